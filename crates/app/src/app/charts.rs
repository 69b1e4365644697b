//! The maps that a lobby offers: pictures of them, and the boards of saved campaigns.

use std::collections::BTreeMap;

use skerry_battle::{Arena, ArenaKind};
use skerry_lockstep::GameId;
use skerry_maps::Pictures;
use skerry_protocol::decode_campaign;
use skerry_scene::Gallery;
use skerry_sim::{Board, Name, Venue};

use super::App;
use super::campaign::{Home, Reading, board_id};
use crate::limits::{PREVIEW_SIZE, THUMBNAIL_SIZE};
use crate::pending::Pending;
use crate::pictures::{data_url, thumbnail_png};
use crate::same::Same;
use crate::workshop::{Holding, Plan};
use crate::{
    BoardOffer, CampaignBoards, DataUrl, Notice, StorageError, StorageRequest, StoredGame,
    StoredShelf, Thumbnail,
};

/// The id of the picture of the lobby's own map.
const CHOSEN: &str = "chosen";
/// Each kind of arena is pictured by one of them.
const SAMPLE_SEED: u32 = 1;

#[derive(Default)]
pub(super) struct Charts {
    /// None for one that could not be drawn.
    pictures: BTreeMap<&'static str, Option<DataUrl>>,
    /// The map that was last drawn, and how far its own pictures had come.
    drawn: Option<(Same<Venue>, u64)>,
    drawing: Option<Pending<(&'static str, Option<DataUrl>)>>,
    pub boards: Option<CampaignBoards>,
    /// The campaign whose boards have been asked for.
    listing: Option<GameId>,
}

impl Charts {
    pub fn pictures(&self) -> Vec<Thumbnail> {
        let picture = |(&id, image): (&&str, &Option<DataUrl>)| {
            Some(Thumbnail { id: id.into(), image: image.clone()? })
        };
        self.pictures.iter().filter_map(picture).collect()
    }
}

impl App {
    /// One at a time, and only for a page that is showing a lobby.
    pub(super) fn tend_charts(&mut self) {
        let charts = &mut self.charts;
        if let Some(Ok((id, image))) = Pending::take(&mut charts.drawing) {
            charts.pictures.insert(id, image);
            self.presenter.stir();
        }
        let lobby = self.session.as_ref().and_then(|session| session.state()?.lobby());
        let is_free = charts.drawing.is_none() && self.presenter.wants_pictures();
        let Some(lobby) = lobby.filter(|it| is_free && it.contest().is_none()) else { return };
        let spawn = |job| self.ports.jobs.spawn_long(job);
        let chosen = Some((Same::of(&lobby.venue), self.album.revision));
        let undrawn =
            ArenaKind::ALL.into_iter().find(|it| !charts.pictures.contains_key(it.name()));
        if charts.drawn != chosen {
            let (venue, gallery) = (lobby.venue.clone(), self.album.gallery().clone());
            let draw = move || (CHOSEN, picture(&venue.board, gallery, PREVIEW_SIZE));
            (charts.drawn, charts.drawing) = (chosen, Some(Pending::new(draw, spawn)));
        } else if let Some(kind) = undrawn {
            let draw = move || {
                let sample = Venue::grown(Arena::new(kind, SAMPLE_SEED, 2, 0)).ok();
                (
                    kind.name(),
                    sample.and_then(|it| picture(&it.board, Gallery::default(), THUMBNAIL_SIZE)),
                )
            };
            charts.pictures.insert(kind.name(), None);
            charts.drawing = Some(Pending::new(draw, spawn));
        }
    }

    pub(super) fn list_boards(&mut self, save: &str) -> Result<(), Notice> {
        let game = self.saved_campaign(save)?;
        self.ports.storage.submit(StorageRequest::Load(game));
        self.charts.listing = Some(game);
        Ok(())
    }

    /// Call with every save that has been read.
    pub(super) fn offer_boards(
        &mut self,
        game: GameId,
        stored: &Result<StoredGame, StorageError>,
    ) -> Result<(), Notice> {
        if self.charts.listing.take_if(|wanted| *wanted == game).is_none() {
            return Ok(());
        }
        let tabletop = stored.as_ref().map_err(Clone::clone)?.tabletop.as_ref();
        let stored = tabletop.and_then(|it| it.campaign.as_ref()).ok_or(Notice::NotGameMaster)?;
        let campaign = decode_campaign(&stored.head)
            .map_err(|cause| Notice::SaveDamaged { detail: cause.to_string() })?;
        let boards = campaign.boards.iter().filter(|it| !it.deleted).map(|it| BoardOffer {
            id: it.id.0.to_string(),
            name: it.name.to_string(),
            image: stored.covers.get(&it.id).map(|cover| data_url(&cover.thumbnail)),
        });
        self.charts.boards =
            Some(CampaignBoards { save: game.to_string(), boards: boards.collect() });
        Ok(())
    }

    pub(super) fn fetch_board(&mut self, save: &str, board: &str) -> Result<(), Notice> {
        let listed =
            self.charts.boards.iter().filter(|it| it.save == save).flat_map(|it| &it.boards);
        let offer =
            { listed }.find(|it| it.id == board).ok_or_else(|| Notice::no_such("board", board))?;
        let (game, name) = (self.saved_campaign(save)?, Name::new(&offer.name)?);
        self.ports.storage.submit(StorageRequest::LoadBoards(game, vec![board_id(board)?]));
        self.desk.readings.push_back(Reading::Field(name));
        Ok(())
    }

    pub(super) fn board_fetched(&mut self, name: Name, shelf: StoredShelf) -> Result<(), Notice> {
        self.make_board(Plan::Copy(Holding::Stored(name, shelf)), None, Home::Lobby)?;
        self.desk.holds_requests = true;
        Ok(())
    }

    fn saved_campaign(&self, save: &str) -> Result<GameId, Notice> {
        let game = Some(self.library.find(save)?).filter(|&game| self.library.has_campaign(game));
        game.ok_or(Notice::NotGameMaster)
    }
}

fn picture(board: &Board, gallery: Gallery, size: [u32; 2]) -> Option<DataUrl> {
    thumbnail_png(board, &Pictures::default(), gallery, size).ok().as_deref().map(data_url)
}
