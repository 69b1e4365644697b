//! Campaigns: starting one, and the list of its boards.

use std::sync::Arc;

use skerry_lockstep::{Epoch, GameId};
use skerry_maps::Map;
use skerry_sim::{BoardId, Campaign, CampaignError, CampaignKey, Content, Name, State};

use super::App;
use super::copies::numbered;
use super::files::Sequel;
use super::loading::Purpose;
use super::tasks::Outcome;
use crate::autosave::{Belongings, Moment};
use crate::pictures::named_by;
use crate::workshop::{Holding, Made, Plan};
use crate::{
    BoardSource, CampaignRequest, Destination, Entry, Notice, StorageError, StorageRequest,
    StoredShelf, TaskKind,
};

/// Where a board goes once it is made.
pub(super) enum Home {
    /// With an entry, the campaign is listed.
    New(Option<Name>, Option<Entry>),
    /// It is taken in hand, once that campaign is being played.
    Campaign(GameId),
    /// It only joins the list of the campaign that is being played.
    Beside(GameId),
    /// It becomes the map of the Battle that is being arranged.
    Lobby,
}

/// What boards are being read from the storage for.
pub(super) enum Reading {
    /// The keeper wants one.
    Open,
    /// Each is `None` where it is being read.
    Gather(Vec<(BoardId, Name, Option<Map>)>, Sequel),
    /// A lobby wants the one of this name.
    Field(Name),
    /// The game has been left since.
    Nothing,
}

impl App {
    pub(super) fn in_campaign(&mut self, request: CampaignRequest) -> Result<(), Notice> {
        match request {
            CampaignRequest::MakeBoard { into, name, source } => {
                let (home, name) = (self.home(into)?, given(&name)?);
                self.make_board(self.plan(source)?, name, home)?;
            }
            CampaignRequest::PreviewBoard { source: None } => self.desk.previewer.clear(),
            CampaignRequest::PreviewBoard { source: Some(source) } => {
                self.desk.previewer.ask(self.plan(source));
            }
            CampaignRequest::RenameBoard { board, name } => {
                self.keeper()?.rename(board_id(&board)?, Name::new(&name)?)?;
            }
            CampaignRequest::DuplicateBoard { board } => {
                self.gather(&[board_id(&board)?], Sequel::Duplicate)?;
            }
            CampaignRequest::DeleteBoard { board } => {
                self.keeper()?.set_deleted(board_id(&board)?, true)?
            }
            CampaignRequest::RestoreBoard { board } => {
                self.keeper()?.set_deleted(board_id(&board)?, false)?
            }
            CampaignRequest::PurgeBoard { board } => self.keeper()?.purge(board_id(&board)?)?,
            CampaignRequest::OpenBoard { board } => {
                self.keeper()?.take_in_hand(board_id(&board)?)?
            }
            CampaignRequest::ShowBoard { board } => self.keeper()?.show(board_id(&board)?)?,
        }
        Ok(())
    }

    fn home(&mut self, destination: Destination) -> Result<Home, Notice> {
        self.profile()?;
        Ok(match destination {
            Destination::NewCampaign { name } => Home::New(given(&name)?, None),
            Destination::ThisCampaign => Home::Campaign(self.campaign_in_play()?.0),
            Destination::SavedCampaign { save } => {
                let game =
                    Some(self.library.find(&save)?).filter(|&it| self.library.has_campaign(it));
                Home::Campaign(game.ok_or(Notice::NotGameMaster)?)
            }
        })
    }

    pub(super) fn campaign_in_play(&self) -> Result<(GameId, &Campaign), Notice> {
        let is_master = self.playing()?.owner() == self.me;
        let session = self.session.as_ref().filter(|_| is_master);
        let found = session.and_then(|it| Some((it.game?, it.seat.keeper.as_ref()?.campaign())));
        found.ok_or(Notice::NotGameMaster)
    }

    pub(super) fn plan(&self, source: BoardSource) -> Result<Plan, Notice> {
        let exploring = self.playing().ok().filter(|state| state.board().is_none());
        let here = exploring.and_then(|it| Some((it.terrain(), it.player(self.me)?.at().tile())));
        Plan::new(source, here, self.desk.import.as_ref().map(|import| &import.content))
    }

    pub(super) fn make_board(
        &mut self,
        plan: Plan,
        name: Option<Name>,
        home: Home,
    ) -> Result<(), Notice> {
        let title = name.as_ref().map(Name::to_string).unwrap_or_default();
        self.start_task(TaskKind::MakeBoard, title, move |progress| {
            let mut made = plan.make(progress)?;
            made.map.board.name = name.unwrap_or(made.map.board.name);
            Ok(Outcome::Made(made, home))
        })
    }

    pub(super) fn duplicate(&mut self, original: Holding) -> Result<(), Notice> {
        let (game, _) = self.campaign_in_play()?;
        self.make_board(Plan::Copy(original), None, Home::Beside(game))
    }

    pub(super) fn house(
        &mut self,
        Made { map, warnings, .. }: Made,
        home: Home,
    ) -> Result<(), Notice> {
        match home {
            Home::New(name, entry) => self.start_campaign(name, map, entry)?,
            Home::Campaign(game) if !self.is_playing(game) => {
                self.resume(game, Purpose::Continue)?;
                self.desk.carried = Some(map);
            }
            Home::Campaign(_) => self.take_up(map)?,
            Home::Beside(game) if self.is_playing(game) => _ = self.add_board(map)?,
            Home::Beside(_) => {}
            Home::Lobby => self.fight_over(map)?,
        }
        for detail in warnings {
            self.notices.post(Notice::ImportWarning { detail });
        }
        Ok(())
    }

    fn start_campaign(
        &mut self,
        name: Option<Name>,
        map: Map,
        entry: Option<Entry>,
    ) -> Result<(), Notice> {
        let (name, key) =
            (name.unwrap_or_else(|| map.board.name.clone()), CampaignKey(self.chance.secret()));
        let campaign = Campaign::new(name.clone(), key, self.chance.board_id(), map.board);
        let state = State::tabletop(name, self.me, campaign.table().ok_or(CampaignError::NotOpen)?);
        let (campaign, pictures) = (Some(campaign), Arc::new(map.pictures));
        let belongings = Belongings { campaign, pictures, ..Belongings::default() };
        let game = self.chance.game_id();
        self.start(game, Moment { belongings, ..Moment::private(state, Epoch::default()) }, entry)
    }

    /// Adds a board to the campaign that is being played, and takes it in hand.
    pub(super) fn take_up(&mut self, map: Map) -> Result<(), Notice> {
        let id = self.add_board(map)?;
        Ok(self.keeper()?.take_in_hand(id)?)
    }

    /// A name that is taken gets a number.
    fn add_board(&mut self, Map { mut board, pictures }: Map) -> Result<BoardId, Notice> {
        let keeper = self.keeper()?;
        let is_free =
            |name: &Name| keeper.campaign().boards.iter().all(|it| it.deleted || it.name != *name);
        let numbered = (2..).map_while(|number| numbered(&board.name, number));
        let name = [board.name.clone()].into_iter().chain(numbered).find(is_free);
        board.name = name.unwrap_or(board.name);
        let id = keeper.add_board(board)?;
        self.album.add(pictures);
        Ok(id)
    }

    /// Gets these boards together, reading those that are shelved, and then goes on.
    pub(super) fn gather(&mut self, ids: &[BoardId], sequel: Sequel) -> Result<(), Notice> {
        let (_, campaign) = self.campaign_in_play()?;
        let find = |&id| {
            let listing = campaign.listing(id).ok_or(CampaignError::NoSuchBoard)?;
            let map = match &listing.content {
                Content::Open(board) => Some(Map {
                    board: board.clone(),
                    pictures: named_by(board, self.album.files()),
                }),
                Content::Shelved | Content::Damaged(_) => None,
            };
            Ok((id, listing.name.clone(), map))
        };
        let boards: Vec<_> = ids.iter().map(find).collect::<Result<_, Notice>>()?;
        let shelved = boards.iter().filter(|(.., map)| map.is_none()).map(|(id, ..)| *id).collect();
        self.read_boards(shelved, Reading::Gather(boards, sequel));
        Ok(())
    }

    pub(super) fn read_boards(&mut self, boards: Vec<BoardId>, reading: Reading) {
        let Some(session) = &self.session else { return };
        if let Some(game) = session.seat.copied_from.or(session.game) {
            self.ports.storage.submit(StorageRequest::LoadBoards(game, boards));
            self.desk.readings.push_back(reading);
        }
    }

    pub(super) fn boards_loaded(
        &mut self,
        stored: Result<Vec<StoredShelf>, StorageError>,
    ) -> Result<(), Notice> {
        match self.desk.readings.pop_front() {
            Some(Reading::Open) => self.decode_board(stored),
            Some(Reading::Gather(boards, sequel)) => {
                let mut shelves = stored?.into_iter();
                let hold = |(id, name, map): (_, _, Option<Map>)| {
                    let stored = || Holding::Stored(name, shelves.next().unwrap_or_default());
                    (id, map.map_or_else(stored, Holding::Open))
                };
                self.go_on(boards.into_iter().map(hold).collect(), sequel)?;
            }
            Some(Reading::Field(name)) => {
                self.board_fetched(name, stored?.pop().unwrap_or_default())?
            }
            Some(Reading::Nothing) | None => {}
        }
        Ok(())
    }
}

pub(super) fn board_id(id: &str) -> Result<BoardId, Notice> {
    Ok(id.parse().map(BoardId).map_err(|_| CampaignError::NoSuchBoard)?)
}

/// None for one that was left empty.
pub(super) fn given(name: &str) -> Result<Option<Name>, Notice> {
    Ok((!name.trim().is_empty()).then(|| Name::new(name)).transpose()?)
}
