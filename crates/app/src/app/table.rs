//! Requests at the table, as commands that the rules check like any other.

use base64::prelude::{BASE64_STANDARD, Engine};
use skerry_maps::make_token;
use skerry_scene::{Choice, InputEvent};
use skerry_sim::limits::MAX_NOTES_BYTES;
use skerry_sim::{
    self as sim, Area, BlobId, Drag, Figure, Fog, Name, Piece, PieceId, PlayerId, Portrait, Status,
    TableCommand, TurnCommand,
};
use skerry_world::{Action, Edit, NO_CEILING, Shape, TilePos, TileRef};

use super::App;
use super::editor::piece_id;
use crate::limits::MAX_TOKEN_FILE_BYTES;
use crate::pending::Pending;
use crate::{Notice, PieceChange, TableRequest};

/// A token that is being cut from a picture.
pub(super) struct Cutting {
    wearer: Wearer,
    token: Pending<Result<(BlobId, Vec<u8>), String>>,
}

enum Wearer {
    Piece(PieceId),
    /// The piece tool, with this name.
    Tool(Name),
}

/// What a front end with no page can do at a table, or on their island.
pub(super) enum Errand {
    Paint { at: TilePos, tile: String },
    Place { at: TilePos, name: String, hidden: bool },
    Undo,
}

impl App {
    pub(super) fn at_table(&mut self, request: TableRequest) -> Result<(), Notice> {
        let table = self.viewed()?.table().ok_or(Notice::NotAtTable)?;
        let area = |place: u32| {
            let area = table.board.areas.get(place as usize).cloned();
            area.ok_or_else(|| Notice::no_such("area", &place.to_string()))
        };
        let command = match request {
            TableRequest::ChangePiece { piece, change } => {
                TableCommand::ChangePiece(piece_id(&piece)?, change.try_into()?)
            }
            TableRequest::RemovePiece { piece } => TableCommand::RemovePiece(piece_id(&piece)?),
            TableRequest::MakeToken { piece, name, picture } => {
                let wearer = match piece {
                    Some(piece) => Wearer::Piece(piece_id(&piece)?),
                    None => Wearer::Tool(
                        Name::new(&name).or_else(|_| Ok::<_, Notice>(self.profile()?.name))?,
                    ),
                };
                return self.cut_token(wearer, picture);
            }
            TableRequest::GivePieces { from, to } => {
                TableCommand::GivePieces { from: player(&from)?, to: player(&to)? }
            }
            TableRequest::LetBuild { player: id, allowed } => {
                TableCommand::LetBuild(player(&id)?, allowed)
            }
            TableRequest::LetAllBuild { allowed } => TableCommand::LetAllBuild(allowed),
            TableRequest::ShowAvatars { shown } => TableCommand::ShowAvatars(shown),
            TableRequest::Gather => TableCommand::Gather,
            TableRequest::ReturnToArrival => TableCommand::Return,
            TableRequest::FogAll { covered } => {
                TableCommand::FogAll(if covered { Fog::Cover } else { Fog::Lift })
            }
            TableRequest::SetBackdrop { backdrop } => TableCommand::SetBackdrop(backdrop.into()),
            TableRequest::RenameArea { area: place, name } => {
                let was = area(place)?;
                let now = Area { name: Name::new(&name)?, ..was.clone() };
                TableCommand::ChangeArea { was: Some(was), now: Some(now) }
            }
            TableRequest::RemoveArea { area: place } => {
                TableCommand::ChangeArea { was: Some(area(place)?), now: None }
            }
            TableRequest::NextTurn => TableCommand::Turns(TurnCommand::Next),
            TableRequest::PreviousTurn => TableCommand::Turns(TurnCommand::Previous),
            TableRequest::ClearTurns => TableCommand::Turns(TurnCommand::Clear),
            TableRequest::RollInitiative { pieces } => {
                for piece in pieces {
                    let rolled = sim::PieceChange::Initiative(Some(self.chance.initiative()));
                    self.order(TableCommand::ChangePiece(piece_id(&piece)?, rolled));
                }
                return Ok(());
            }
            TableRequest::SetExtraTurn { name, initiative } => {
                TableCommand::Turns(TurnCommand::Extra(Name::new(&name)?, initiative))
            }
            TableRequest::SetBoardNotes { text } => {
                let (text, keeper) = (notes(&text)?, self.keeper()?);
                return Ok(keeper.set_notes(keeper.campaign().in_hand, text)?);
            }
            TableRequest::SetOwnNotes { text } => {
                let seat = &mut self.session_in_play()?.seat;
                (seat.notes, seat.is_touched) = (notes(&text)?.into(), true);
                return Ok(());
            }
        };
        self.order(command);
        Ok(())
    }

    pub(super) fn run_errand(&mut self, errand: Errand) -> Result<(), Notice> {
        let state = self.viewed()?;
        let is_on_plot =
            state.plot_of(self.me).is_some() && !matches!(errand, Errand::Place { .. });
        if state.table().is_none() && !is_on_plot {
            return Err(Notice::NotAtTable);
        }
        let command = match errand {
            Errand::Paint { at, tile } => {
                let action = match TileRef::named(&tile) {
                    TileRef::Unknown(_) => return Err(Notice::no_such("tile", &tile)),
                    tile => Action::Paint(tile),
                };
                let shape = Shape::Stroke { points: vec![at], size: 1 };
                TableCommand::Edit(Edit::Draw { shape, action, ceiling: NO_CEILING }, Drag::Begins)
            }
            Errand::Place { at, name, hidden } => {
                let pawn = Piece::new(Name::new(&name)?, Portrait::Figure(Figure::Pawn), at);
                let owners = Some(self.me).filter(|&me| me != state.owner()).into_iter().collect();
                TableCommand::AddPiece(self.chance.piece_id(), Piece { hidden, owners, ..pawn })
            }
            Errand::Undo => TableCommand::Undo,
        };
        self.scene.order(match command {
            TableCommand::Edit(edit, drag) if is_on_plot => {
                sim::TradeCommand::Build(edit, drag).into()
            }
            TableCommand::Undo if is_on_plot => sim::TradeCommand::Undo.into(),
            command => command.into(),
        });
        self.steer();
        Ok(())
    }

    /// Through the scene, which predicts it or gives the refusal. At once, so that each request
    /// meets the board as the one before left it.
    fn order(&mut self, command: TableCommand) {
        self.scene.order(command.into());
        self.steer();
    }

    fn cut_token(&mut self, wearer: Wearer, picture: String) -> Result<(), Notice> {
        if picture.len() > MAX_TOKEN_FILE_BYTES.div_ceil(3) * 4 {
            let detail = format!("its file is over {} MB", MAX_TOKEN_FILE_BYTES >> 20);
            return Err(Notice::PictureInvalid { detail });
        }
        let cut = move || {
            let file = BASE64_STANDARD.decode(picture).map_err(|cause| cause.to_string())?;
            let token = make_token(&file).map_err(|cause| cause.to_string())?;
            Ok((BlobId::of(&token), token))
        };
        let token = Pending::new(cut, |job| self.ports.jobs.spawn(job));
        self.desk.cuttings.push_back(Cutting { wearer, token });
        Ok(())
    }

    pub(super) fn finish_token(&mut self) -> Result<(), Notice> {
        let Some(outcome) = self.desk.cuttings.front().and_then(|cutting| cutting.token.poll())
        else {
            return Ok(());
        };
        let Some(Cutting { wearer, .. }) = self.desk.cuttings.pop_front() else { return Ok(()) };
        let outcome = outcome.unwrap_or_else(|lost| Err(lost.to_string()));
        let (id, bytes) = outcome.map_err(|detail| Notice::PictureInvalid { detail })?;
        self.album.add([(id, bytes.into())]);
        let portrait = Portrait::Token(id);
        match wearer {
            Wearer::Piece(piece) => {
                self.order(TableCommand::ChangePiece(piece, sim::PieceChange::Portrait(portrait)));
            }
            Wearer::Tool(name) => {
                let plain = Piece::new(name, portrait, TilePos::default());
                let piece = match self.scene.board_hud().and_then(|hud| hud.options.piece) {
                    Some(Piece { colour, health, hidden, .. }) => {
                        Piece { colour, health, hidden, ..plain }
                    }
                    None => plain,
                };
                self.tell_scene(InputEvent::Choose(Choice::Piece(piece)));
            }
        }
        Ok(())
    }
}

fn player(id: &str) -> Result<PlayerId, Notice> {
    id.parse().map_err(|_| Notice::NoSuchPlayer)
}

fn notes(text: &str) -> Result<&str, Notice> {
    let too_long = Notice::NotesTooLong { max: MAX_NOTES_BYTES as u32 };
    Some(text).filter(|text| text.len() <= MAX_NOTES_BYTES).ok_or(too_long)
}

impl TryFrom<PieceChange> for sim::PieceChange {
    type Error = Notice;

    fn try_from(change: PieceChange) -> Result<Self, Notice> {
        Ok(match change {
            PieceChange::Name { name } => Self::Name(Name::new(&name)?),
            PieceChange::Portrait { portrait } => Self::Portrait(portrait.try_into()?),
            PieceChange::Size { size } => Self::Size(size),
            PieceChange::Colour { colour } => Self::Colour(colour),
            PieceChange::Health { health } => Self::Health(health.map(Into::into)),
            PieceChange::Mark { status, on } => Self::Mark(
                Status::named(&status).ok_or_else(|| Notice::no_such("status", &status))?,
                on,
            ),
            PieceChange::Initiative { initiative } => Self::Initiative(initiative),
            PieceChange::Owners { owners } => {
                Self::Owners(owners.iter().map(|id| player(id)).collect::<Result<_, _>>()?)
            }
            PieceChange::Hide { hidden } => Self::Hide(hidden),
        })
    }
}
