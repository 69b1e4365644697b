//! A claimed island seen as a board, so that the editor can work on it.
//!
//! The board is made of the world's own regions, and counts its tiles from the first of them.

use skerry_sim::{
    Board, BoardId, Claim, Command, MasterKey, Refusal, State, Table, TableCommand, TradeCommand,
    TradeRefusal,
};
use skerry_world::{BoardSize, Edit, REGION_SIZE, Shape, Terrain, TilePos, TileRect};

#[derive(Clone)]
pub(crate) struct Plot {
    /// In the world, and along regions' borders.
    rect: TileRect,
    /// With no terrain.
    blank: Board,
    size: BoardSize,
}

impl Plot {
    /// The editor's camera starts over `at`.
    pub fn new(state: &State, claim: &Claim, at: TilePos) -> Option<Self> {
        let [least, most] =
            [claim.bounds.least(), claim.bounds.most()].map(|it| it.region().origin());
        let rect = TileRect::between(least, most.offset(REGION_SIZE - 1, REGION_SIZE - 1));
        let speck = Terrain::empty(BoardSize::new(1, 1).ok()?);
        let arrival = rect.clamp(at).offset(-least.x, -least.y);
        let blank = Board { arrival, ..Board::new(state.name().clone(), speck) };
        Some(Self { rect, blank, size: rect.size().ok()? })
    }

    /// The world's tile that is the board's (0, 0).
    pub fn corner(&self) -> TilePos {
        self.rect.least()
    }

    pub fn table(&self, world: &Terrain) -> Table {
        let (mut terrain, first) = (Terrain::empty(self.size), self.corner().region());
        for pos in self.rect.regions() {
            terrain.set_region(pos.offset(-first.x, -first.y), world.region(pos));
        }
        let board = Board { terrain, ..self.blank.clone() };
        let mut table = Table::new(BoardId(0), board, MasterKey([0; 32]));
        table.shows_avatars = false;
        table
    }

    /// The world, with a board put back in its place.
    pub fn restored(&self, board: &Terrain, world: &Terrain) -> Terrain {
        let (mut restored, first) = (world.clone(), self.corner().region());
        for pos in self.rect.regions() {
            let region = board.region(pos.offset(-first.x, -first.y));
            if region != world.region(pos) {
                restored.set_region(pos, region);
            }
        }
        restored
    }

    /// What a command for the board asks of the world.
    pub fn command(&self, command: TableCommand) -> Result<Command, Refusal> {
        let tile = |tile: TilePos| self.corner().offset(tile.x, tile.y);
        let rect = |rect: TileRect| TileRect::between(tile(rect.least()), tile(rect.most()));
        let shape_in_world = |shape| match shape {
            Shape::Stroke { points, size } => {
                Shape::Stroke { points: points.into_iter().map(tile).collect(), size }
            }
            Shape::Rectangle(it) => Shape::Rectangle(rect(it)),
            Shape::Outline(it) => Shape::Outline(rect(it)),
            Shape::Flood(start) => Shape::Flood(tile(start)),
        };
        let command = match command {
            TableCommand::Edit(Edit::Draw { shape, action, ceiling }, drag) => TradeCommand::Build(
                Edit::Draw { shape: shape_in_world(shape), action, ceiling },
                drag,
            ),
            TableCommand::Edit(Edit::Move { from, to, turns }, drag) => {
                TradeCommand::Build(Edit::Move { from: rect(from), to: tile(to), turns }, drag)
            }
            TableCommand::Edit(Edit::Paste { .. }, _) => return Err(TradeRefusal::NoPasting.into()),
            TableCommand::Undo => TradeCommand::Undo,
            TableCommand::Redo => TradeCommand::Redo,
            TableCommand::CancelDrag => TradeCommand::CancelDrag,
            // Such as a ping, which an island has no use for.
            _ => return Err(Refusal::Unchanged),
        };
        Ok(command.into())
    }
}
