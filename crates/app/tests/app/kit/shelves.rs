//! The part of the storage in memory that holds tables, campaigns and pictures.

use std::collections::BTreeMap;

use skerry_app::*;
use skerry_maps::Pictures;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    pub records: BTreeMap<String, Vec<u8>>,
    pictures: Vec<BlobId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelves {
    pub table: Shelf,
    pub boards: BTreeMap<BoardId, Shelf>,
    pub head: Option<Vec<u8>>,
    lender: Option<BoardId>,
    covers: Covers,
    pictures: Pictures,
    notes: String,
}

impl Shelf {
    fn write(&mut self, changes: &ShelfChanges) {
        if changes.whole {
            self.records.clear();
        }
        for (key, record) in changes.records.clone() {
            self.records.remove(&key);
            self.records.extend(record.map(|record| (key, record)));
        }
        self.pictures = changes.pictures.clone().unwrap_or(self.pictures.clone());
    }
}

impl Shelves {
    /// `original` is the game that the campaign is copied from.
    pub fn write(&mut self, changes: &TabletopChanges, original: Option<Self>) {
        if let Some(Self { boards, covers, pictures, .. }) = original {
            (self.boards, self.covers, self.pictures) = (boards, covers, pictures);
        }
        self.table.write(&changes.table);
        if let Some(campaign) = &changes.campaign {
            (self.head, self.lender) = (Some(campaign.head.clone()), campaign.lender);
            for (id, changes) in &campaign.boards {
                self.boards.entry(*id).or_default().write(changes);
            }
            self.covers.extend(campaign.covers.clone());
        }
        self.pictures.extend(changes.pictures.clone());
        self.notes = changes.notes.as_deref().unwrap_or(&self.notes).into();
    }

    pub fn read(&self) -> StoredTabletop {
        let campaign = self.head.clone().map(|head| StoredCampaign {
            head,
            lender: self.lender.map(|id| (id, self.board(id))),
            covers: self.covers.clone(),
        });
        StoredTabletop { table: self.stored(&self.table), campaign, notes: self.notes.clone() }
    }

    pub fn board(&self, id: BoardId) -> StoredShelf {
        self.boards.get(&id).map(|shelf| self.stored(shelf)).unwrap_or_default()
    }

    fn stored(&self, shelf: &Shelf) -> StoredShelf {
        let mut pictures = self.pictures.clone();
        pictures.retain(|id, _| shelf.pictures.contains(id));
        StoredShelf { records: shelf.records.values().cloned().collect(), pictures }
    }
}
