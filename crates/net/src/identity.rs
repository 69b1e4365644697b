//! A player's key pair, and the id that it proves.

use libp2p::PeerId;
use libp2p::identity::{Keypair, ed25519};
use skerry_app::PlayerId;

#[derive(Clone)]
pub struct Identity(pub(crate) Keypair);

impl Identity {
    pub fn generate() -> Self {
        Self(Keypair::generate_ed25519())
    }

    /// The same secret always makes the same player.
    pub fn from_secret(secret: [u8; 32]) -> Self {
        match ed25519::SecretKey::try_from_bytes(secret) {
            Ok(secret) => Self(ed25519::Keypair::from(secret).into()),
            Err(_) => unreachable!("any 32 bytes are an Ed25519 secret"),
        }
    }

    pub fn player(&self) -> PlayerId {
        player_of(self.0.public().to_peer_id())
    }
}

/// A peer id holds the public key, and the Noise handshake proves it.
pub(crate) fn player_of(peer: PeerId) -> PlayerId {
    PlayerId::from_public_key(&peer.to_bytes())
}
