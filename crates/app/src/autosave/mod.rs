//! Keeps games on disk: about once a second, whatever has changed, one write at a time.

mod reading;
mod tabletop;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use skerry_lockstep::{Epoch, GameId};
use skerry_protocol::{encode_player, encode_root, voyage_changes};
use skerry_sim::{Board, BoardId, Campaign, Name, Player, State};
use skerry_world::{Region, RegionPos};

pub(crate) use self::reading::read_game;
pub(crate) use self::tabletop::{
    Belongings, Boards, hash_ahead, open_boards, read_shelf, shelf_changes,
};
use crate::limits::SAVE_INTERVAL;
use crate::{Mode, SaveBatch, SaveHeader, Storage, StorageRequest, defer};

/// A game as it stood at one tick.
#[derive(Clone)]
pub(crate) struct Moment {
    pub state: State,
    pub epoch: Epoch,
    /// Where the other members were last reached.
    pub contacts: Vec<String>,
    pub belongings: Belongings,
}

impl Moment {
    /// One that no other device knows of.
    pub fn private(state: State, epoch: Epoch) -> Self {
        Self { state, epoch, contacts: Vec::new(), belongings: Belongings::default() }
    }
}

/// Holds a game from its first turn until its last is on disk, which may be after it was left.
#[derive(Default)]
pub(crate) struct Autosave(BTreeMap<GameId, Slot>);

#[derive(Default)]
struct Slot {
    unsaved: Option<Moment>,
    writing: Option<Moment>,
    /// What the storage is known to hold. Without it, the next write is whole.
    on_disk: Option<Moment>,
    /// The same for each open board of a campaign.
    boards: Boards,
    due: Duration,
    /// How many writes are to finish before a flush is over. They do not wait until `due`.
    owed: u8,
    failing: bool,
    /// `writing` was worked out for a storage that has since been replaced.
    is_outdated: bool,
    left: bool,
    /// The game that this was set aside from, which is not written until this is safe.
    aside_from: Option<GameId>,
}

/// What a finished write held.
#[derive(Default)]
pub(crate) struct Written {
    /// The name of the game, if it is one that was set aside.
    pub set_aside: Option<String>,
    pub campaign: Option<Campaign>,
}

impl Autosave {
    /// A board has been read, so only what changes in it from now on need be written.
    pub fn note_stored(&mut self, game: GameId, id: BoardId, board: Board) {
        self.0.entry(game).or_default().boards.insert(id, board);
    }

    pub fn offer(&mut self, game: GameId, moment: Moment) {
        let slot = self.0.entry(game).or_default();
        let campaign = moment.belongings.campaign.as_ref();
        slot.boards.retain(|&id, _| campaign.is_some_and(|campaign| campaign.board(id).is_some()));
        (slot.unsaved, slot.left) = (Some(moment), false);
    }

    /// The game's last moment is written without waiting for the interval.
    pub fn leave(&mut self, game: GameId) {
        if let Some(slot) = self.0.get_mut(&game) {
            (slot.left, slot.due) = (true, Duration::ZERO);
        }
    }

    pub fn set_aside(&mut self, from: GameId, copy: GameId, moment: Moment) {
        let slot =
            Slot { unsaved: Some(moment), left: true, aside_from: Some(from), ..Slot::default() };
        self.0.insert(copy, slot);
    }

    pub fn forget(&mut self, game: GameId) {
        self.0.remove(&game);
    }

    /// A moment that is later than the one on disk.
    pub fn pending(&self, game: GameId) -> Option<Moment> {
        self.0.get(&game).and_then(|slot| slot.unsaved.clone().or_else(|| slot.writing.clone()))
    }

    pub fn holds_named(&self, name: &Name) -> bool {
        let mut moments = self.0.values().flat_map(|slot| slot.unsaved.iter().chain(&slot.writing));
        moments.any(|moment| moment.state.name() == name)
    }

    /// Has all that was offered so far written at once.
    pub fn flush(&mut self) {
        for slot in self.0.values_mut() {
            slot.owed = u8::from(slot.unsaved.is_some()) + u8::from(slot.writing.is_some());
        }
    }

    /// A write that fails ends a flush too: waiting would not help.
    pub fn is_flushed(&self) -> bool {
        self.0.values().all(|slot| slot.owed == 0)
    }

    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_failing(&self) -> bool {
        self.0.values().any(|slot| slot.failing)
    }

    pub fn write_due(&mut self, now: Duration, storage: &mut dyn Storage) {
        let held: Vec<_> = self.0.values().filter_map(|slot| slot.aside_from).collect();
        for (&game, slot) in &mut self.0 {
            let is_time = slot.due <= now || slot.owed > 0;
            let is_due = slot.writing.is_none() && is_time && !held.contains(&game);
            if let Some(moment) = slot.unsaved.take_if(|_| is_due) {
                let batch = batch(game, &moment, slot.on_disk.as_ref(), &slot.boards);
                storage.submit(StorageRequest::Save(batch.into()));
                (slot.writing, slot.due) = (Some(moment), now + SAVE_INTERVAL);
            }
        }
        self.0.retain(|_, slot| !slot.left || slot.unsaved.is_some() || slot.writing.is_some());
    }

    pub fn written(&mut self, game: GameId) -> Written {
        let Some(slot) = self.0.get_mut(&game) else { return Written::default() };
        (slot.on_disk, slot.failing) = (slot.writing.take(), false);
        slot.owed = slot.owed.saturating_sub(1);
        let Some(Moment { state, belongings, .. }) = &slot.on_disk else {
            return Written::default();
        };
        slot.boards.extend(belongings.open_boards().map(|(id, board)| (id, board.clone())));
        let set_aside = slot.aside_from.take().map(|_| state.name().to_string());
        Written { set_aside, campaign: belongings.campaign.clone() }
    }

    /// True for the first failure after a success.
    pub fn failed(&mut self, game: GameId) -> bool {
        let Some(slot) = self.0.get_mut(&game) else { return false };
        slot.rewrite();
        slot.owed = 0;
        !std::mem::replace(&mut slot.failing, true)
    }

    /// The storage has been replaced, so every game in memory is written again, whole.
    pub fn start_over(&mut self) {
        for slot in self.0.values_mut() {
            slot.is_outdated = slot.writing.is_some();
            if !slot.is_outdated {
                slot.rewrite();
            }
        }
    }

    /// True if the write that has just ended counts for nothing, whatever its outcome.
    pub fn redo_if_outdated(&mut self, game: GameId) -> bool {
        let Some(slot) = self.0.get_mut(&game).filter(|slot| slot.is_outdated) else {
            return false;
        };
        slot.rewrite();
        (slot.is_outdated, slot.due) = (false, Duration::ZERO);
        true
    }
}

impl Slot {
    /// Has the latest moment written, with nothing taken to be on disk.
    fn rewrite(&mut self) {
        self.unsaved = self.unsaved.take().or(self.writing.take()).or(self.on_disk.take());
        self.boards.clear();
    }
}

fn batch(game: GameId, moment: &Moment, on_disk: Option<&Moment>, boards: &Boards) -> SaveBatch {
    let tabletop = moment.state.table().map(|_| {
        let (now, on_disk, boards) = (moment.clone(), on_disk.cloned(), boards.clone());
        defer(move || tabletop::changes(&now, on_disk.as_ref(), &boards))
    });
    SaveBatch { tabletop, ..bare_batch(game, moment, on_disk.map(|old| &old.state)) }
}

impl SaveBatch {
    /// What the autosave writes of a game of Explore, over `stored` if that is on disk already.
    pub fn of_voyage(game: GameId, state: &State, stored: Option<&State>) -> Self {
        bare_batch(game, &Moment::private(state.clone(), Epoch(0)), stored)
    }
}

/// A world's edited regions. A board's are stored with the rest of it.
fn edits(state: &State) -> impl Iterator<Item = (&RegionPos, &Arc<Region>)> {
    state.terrain().edited().iter().take_while(|_| state.table().is_none())
}

/// All but a table's board and a campaign.
pub(crate) fn bare_batch(game: GameId, moment: &Moment, on_disk: Option<&State>) -> SaveBatch {
    let Moment { state, epoch, contacts, .. } = moment;
    let edited = state.terrain().edited();
    // A batch cannot take a region away, so a state that has lost one is written whole.
    let on_disk = on_disk.filter(|old| edits(old).all(|(pos, _)| edited.contains_key(pos)));

    let key = |player: &Player| player.id.0.to_vec();
    let changed = state
        .players()
        .iter()
        .filter(|player| on_disk.and_then(|old| old.player(player.id)) != Some(player));
    let gone = on_disk
        .into_iter()
        .flat_map(State::players)
        .filter(|player| state.player(player.id).is_none());
    let written = changed.map(|player| (key(player), Some(encode_player(player))));
    let voyage = voyage_changes(state.voyage(), on_disk.map(State::voyage));
    let entities = written.chain(gone.map(|player| (key(player), None))).chain(voyage).collect();

    let stored = |pos| on_disk.and_then(|old| old.terrain().edited().get(pos));
    let dirty = edits(state)
        .filter(|(pos, region)| !stored(*pos).is_some_and(|old| Arc::ptr_eq(old, region)));
    let seed = state.terrain().origin().1.into();
    SaveBatch {
        header: SaveHeader {
            game,
            name: state.name().to_string(),
            mode: Mode::of(state),
            seed,
            tick: state.ticks(),
            contacts: contacts.clone(),
        },
        root: encode_root(state, *epoch),
        whole: on_disk.is_none(),
        entities,
        regions: dirty.map(|(&pos, region)| (pos, region.clone())).collect(),
        tabletop: None,
    }
}

#[cfg(test)]
mod tests {
    use skerry_sim::PlayerId;
    use skerry_world::{Generator, GeneratorVersion, Seed, Terrain, Tile};

    use super::*;

    fn edit(terrain: &Terrain, x: i32) -> Terrain {
        let (mut terrain, pos) = (terrain.clone(), RegionPos::new(x, 0));
        terrain
            .set_region(pos, Arc::new(terrain.region(pos).with_stack(0, &[(Tile::Rock, -9, 9)])));
        terrain
    }

    /// Whether the batch is whole, and the x of each region in it.
    fn written(from: &Terrain, to: &Terrain) -> (bool, Vec<i32>) {
        let state = |terrain: &Terrain| {
            State::new(terrain.clone(), Name::new("Isles").unwrap(), PlayerId([1; 32]))
        };
        let batch =
            bare_batch(GameId([0; 16]), &Moment::private(state(to), Epoch(0)), Some(&state(from)));
        (batch.whole, batch.regions.iter().map(|(pos, _)| pos.x).collect())
    }

    #[test]
    fn only_dirty_regions_are_written_unless_one_has_gone() {
        let plain =
            Terrain::new(Generator::new(GeneratorVersion::LATEST, Seed::new("edits").unwrap()));
        let one = edit(&plain, 1);
        let two = edit(&one, 2);
        assert_eq!(written(&one, &one), (false, vec![]));
        assert_eq!(written(&one, &two), (false, vec![2]));
        assert_eq!(written(&two, &edit(&two, 1)), (false, vec![1]));
        assert_eq!(written(&two, &one), (true, vec![1]));
    }
}
