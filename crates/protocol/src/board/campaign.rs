//! A campaign's own record: its key and its list of boards.

use std::collections::BTreeSet;

use prost::Message;
use skerry_sim::limits::MAX_BOARDS;
use skerry_sim::{BoardId, Campaign, CampaignKey, Content, Listing};

use crate::envelope::{decode_within, open, seal};
use crate::error::{Result, exact, within};
use crate::limits::MAX_CAMPAIGN_RECORD_BYTES;
use crate::pb::record::Body;
use crate::values::read_name;
use crate::{DecodeError, pb};

/// It holds the secret key, and none of what is on the boards.
pub fn encode_campaign(campaign: &Campaign) -> Vec<u8> {
    let Campaign { name, key, boards, shown, in_hand, work } = campaign;
    let listing = |Listing { id, name, deleted, content: _ }: &Listing| pb::campaign::Listing {
        id: id.0,
        name: name.to_string(),
        deleted: *deleted,
    };
    let campaign = pb::Campaign {
        name: name.to_string(),
        key: key.0.into(),
        boards: boards.iter().map(listing).collect(),
        shown: shown.0,
        in_hand: in_hand.0,
        work: *work,
    };
    seal(Body::Campaign(campaign.encode_to_vec()))
}

/// Every board is [`Content::Shelved`].
pub fn decode_campaign(record: &[u8]) -> Result<Campaign> {
    let Body::Campaign(bytes) = open(record)? else {
        return Err(DecodeError::Missing("a campaign's record"));
    };
    let campaign: pb::Campaign = decode_within(&bytes, MAX_CAMPAIGN_RECORD_BYTES)?;
    within("a campaign's count of boards", campaign.boards.len(), MAX_BOARDS)?;
    let ids = BTreeSet::from_iter(campaign.boards.iter().map(|listing| listing.id));
    if ids.len() != campaign.boards.len()
        || ![campaign.shown, campaign.in_hand].iter().all(|id| ids.contains(id))
    {
        return Err(DecodeError::Invalid("a campaign's list of boards"));
    }
    let listing = |pb::campaign::Listing { id, name, deleted }| {
        Ok(Listing { id: BoardId(id), name: read_name(&name)?, deleted, content: Content::Shelved })
    };
    Ok(Campaign {
        name: read_name(&campaign.name)?,
        key: CampaignKey(exact("a campaign's key", &campaign.key)?),
        boards: campaign.boards.into_iter().map(listing).collect::<Result<_>>()?,
        shown: BoardId(campaign.shown),
        in_hand: BoardId(campaign.in_hand),
        work: campaign.work,
    })
}
