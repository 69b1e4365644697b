//! The key that makes a game master. It belongs to the campaign, not to a device.

use std::fmt;

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};

use crate::PlayerId;

/// The secret half: any random bytes. It is only ever in the campaign and its backups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CampaignKey(pub [u8; 32]);

/// The public half, which the table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MasterKey(pub [u8; 32]);

/// A signature of one player's id, so it is of no use to anyone who overhears it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof(pub [u8; 64]);

impl CampaignKey {
    pub fn public(&self) -> MasterKey {
        MasterKey(SigningKey::from_bytes(&self.0).verifying_key().to_bytes())
    }

    pub fn prove(&self, player: PlayerId) -> Proof {
        Proof(SigningKey::from_bytes(&self.0).sign(&statement(player)).to_bytes())
    }
}

impl fmt::Debug for CampaignKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("CampaignKey(secret)")
    }
}

impl MasterKey {
    pub fn accepts(&self, player: PlayerId, proof: &Proof) -> bool {
        let signature = Signature::from_bytes(&proof.0);
        VerifyingKey::from_bytes(&self.0)
            .is_ok_and(|key| key.verify_strict(&statement(player), &signature).is_ok())
    }
}

fn statement(player: PlayerId) -> [u8; 32] {
    blake3::derive_key("skerry game master", &player.0)
}
