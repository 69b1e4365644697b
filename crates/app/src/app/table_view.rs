//! The table and the campaign as one player's page shows them.

use std::collections::BTreeSet;

use skerry_sim::{
    Board, Content, Cursor, Entrant, Listing, Piece, PieceId, Player, Portrait, State, Table,
    TableCommand, TurnCommand,
};

use super::App;
use super::editor::token_id;
use crate::{
    AreaView, BoardView, CampaignView, Notes, OwnTiles, PieceView, TablePlayer, TableView,
    Thumbnail, TurnView, size_of_board,
};

impl App {
    pub(super) fn campaign_view(&self) -> Option<CampaignView> {
        let ((_, campaign), seat) = (self.campaign_in_play().ok()?, &self.session.as_ref()?.seat);
        let showing = seat.keeper.as_ref()?.showing();
        let view = |&Listing { id, ref name, deleted, ref content }: &Listing| {
            let covered = || seat.artist.covers.get(&id).map(|cover| cover.size);
            let [width, height] =
                campaign.board(id).map(size_of_board).or_else(covered).unwrap_or_default();
            BoardView {
                id: id.0.to_string(),
                name: name.to_string(),
                width,
                height,
                shown: id == campaign.shown,
                open: id == campaign.in_hand,
                busy: showing == Some(id)
                    || (id == campaign.in_hand && *content == Content::Shelved),
                deleted,
                damage: if let Content::Damaged(cause) = content {
                    Some(cause.to_string())
                } else {
                    None
                },
            }
        };
        Some(CampaignView { boards: campaign.boards.iter().map(view).collect() })
    }

    pub(super) fn table_view(&self) -> Option<TableView> {
        let board = self.board_in_hand()?;
        let [width, height] = size_of_board(board);
        let bare = TableView {
            board: String::new(),
            name: board.name.to_string(),
            width,
            height,
            backdrop: board.backdrop.into(),
            private: false,
            game_master: false,
            game_master_present: false,
            own_colour: 0,
            has_fog: !board.fog.is_empty(),
            all_build: false,
            shows_avatars: false,
            players: Vec::new(),
            round: 0,
            turns: Vec::new(),
            may_step_turns: false,
        };
        let (Ok(state), Ok(shared)) = (self.viewed(), self.playing()) else { return Some(bare) };
        let table = state.table()?;
        let private = self.campaign_in_play().is_ok_and(|(_, it)| it.shown != table.board_id);
        let next = TableCommand::Turns(TurnCommand::Next).into();
        Some(TableView {
            board: table.board_id.0.to_string(),
            private,
            game_master: self.campaign_in_play().is_ok(),
            game_master_present: state.is_present(state.owner()),
            own_colour: shared.player(self.me).map_or(0, |me| me.colour),
            all_build: table.all_build,
            shows_avatars: if private { shared.table()? } else { table }.shows_avatars,
            players: players(state, table),
            round: table.turns.round,
            turns: turns(table),
            may_step_turns: state.check(self.me, &next).is_ok(),
            ..bare
        })
    }

    pub(super) fn piece_views(&self) -> Vec<PieceView> {
        let Some(board) = self.board_in_hand() else { return Vec::new() };
        let view = |(id, piece): (&PieceId, &std::sync::Arc<Piece>)| PieceView {
            id: id.0.to_string(),
            name: piece.name.to_string(),
            portrait: piece.portrait.into(),
            size: piece.size,
            colour: piece.colour,
            owners: piece.owners.iter().map(ToString::to_string).collect(),
            health: piece.health.map(Into::into),
            statuses: piece.statuses.iter().map(|status| status.name().into()).collect(),
            initiative: piece.initiative,
            hidden: piece.hidden,
            fogged: piece.footprint().tiles().all(|tile| board.fog.contains(tile)),
            may_change: self.viewed().is_ok_and(|state| state.may_move(self.me, piece)),
        };
        board.pieces.iter().map(view).collect()
    }

    pub(super) fn token_views(&self) -> Vec<Thumbnail> {
        let pieces = self.board_in_hand().into_iter().flat_map(|board| board.pieces.values());
        let in_tool = self.scene.board_hud().and_then(|hud| hud.options.piece);
        let portraits =
            pieces.map(|piece| piece.portrait).chain(in_tool.map(|piece| piece.portrait));
        let tokens: BTreeSet<_> = portraits.filter_map(token).collect();
        let view = |id| Some(Thumbnail { id: token_id(id), image: self.album.icon(id)?.clone() });
        tokens.into_iter().filter_map(view).collect()
    }

    pub(super) fn area_views(&self) -> Vec<AreaView> {
        let Some(board) = self.board_in_hand() else { return Vec::new() };
        let sees_secrets = self.sees_secrets();
        (0..)
            .zip(board.areas.iter())
            .filter(|(_, area)| sees_secrets || !board.fog.contains(area.rect.middle()))
            .map(|(place, area)| AreaView {
                place,
                name: area.name.to_string(),
                rect: area.rect.into(),
            })
            .collect()
    }

    /// True for a game master who is not viewing as a player.
    pub(super) fn sees_secrets(&self) -> bool {
        self.campaign_in_play().is_ok() && self.session.iter().all(|it| !it.seat.as_player)
    }

    pub(super) fn own_tiles(&self) -> OwnTiles {
        self.board_in_hand().map(|board| self.album.own_tiles(board)).unwrap_or_default()
    }

    pub(super) fn notes(&self) -> Option<Notes> {
        self.viewed().ok()?.table()?;
        let own = self.session.as_ref()?.seat.notes.to_string();
        Some(Notes { board: self.noted_board().map(|board| board.notes.to_string()), own })
    }

    pub(super) fn noted_board(&self) -> Option<&Board> {
        let (_, campaign) = self.campaign_in_play().ok().filter(|_| self.sees_secrets())?;
        campaign.board(campaign.in_hand)
    }
}

pub(super) fn token(portrait: Portrait) -> Option<skerry_sim::BlobId> {
    match portrait {
        Portrait::Token(picture) => Some(picture),
        Portrait::Figure(_) => None,
    }
}

/// The absent are listed too, since their pieces can be given to their new device.
fn players(state: &State, table: &Table) -> Vec<TablePlayer> {
    let view = |player: &Player| TablePlayer {
        id: player.id.to_string(),
        name: player.name.to_string(),
        present: player.present,
        game_master: player.id == state.owner(),
        builder: table.builders.contains(&player.id),
    };
    let (present, absent): (Vec<_>, Vec<_>) = state.players().iter().partition(|it| it.present);
    let listed = present.into_iter().chain(absent).take(crate::limits::MAX_TABLE_PLAYERS_LISTED);
    let mut players: Vec<_> = listed.map(|player| view(player)).collect();
    players.sort_by_cached_key(|it| (!it.game_master, !it.present, it.name.to_lowercase()));
    players
}

fn turns(table: &Table) -> Vec<TurnView> {
    let view = |Cursor { initiative, entrant }| {
        let (piece, name) = match &entrant {
            Entrant::Piece(id) => (Some(id.0.to_string()), &table.board.pieces.get(id)?.name),
            Entrant::Extra(name) => (None, name),
        };
        let current = table.whose_turn() == Some(&entrant);
        Some(TurnView { piece, name: name.to_string(), initiative, current })
    };
    table.order().into_iter().filter_map(view).collect()
}
