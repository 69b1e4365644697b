//! Tabletop's rules, on a small meadow.

mod avatars;
mod measuring;
mod rights;
mod undoing;

use skerry_sim::TableCommand::*;
use skerry_sim::*;
use skerry_world::{Action, BoardSize, NO_CEILING, Shape, Stack, Terrain, Tile, TilePos, TileRect};

use crate::kit::{ADA, BEN, join, name};

const CAT: PlayerId = PlayerId([3; 32]);
const KEY: CampaignKey = CampaignKey([9; 32]);
const HERO: PieceId = PieceId(1);

fn tile(x: i64, y: i64) -> TilePos {
    TilePos::new(x, y)
}

fn rect(least: [i64; 2], most: [i64; 2]) -> TileRect {
    TileRect::between(tile(least[0], least[1]), tile(most[0], most[1]))
}

fn meadow(side: u64) -> Board {
    let size = BoardSize::new(side, side).unwrap();
    Board::new(name("Meadow"), Terrain::board(size, |_, it| *it = Stack::ground(Tile::Grass, 1)))
}

fn draw(shape: Shape, action: Action, drag: Drag) -> TableCommand {
    Edit(skerry_world::Edit::Draw { shape, action, ceiling: NO_CEILING }, drag)
}

fn paint(area: TileRect, with: Tile) -> TableCommand {
    draw(Shape::Rectangle(area), Action::Paint(with.into()), Drag::Begins)
}

fn wall(area: TileRect) -> TableCommand {
    draw(Shape::Outline(area), Action::Paint(Tile::DungeonWall.into()), Drag::Begins)
}

fn fog(shape: Shape, fog: skerry_sim::Fog) -> TableCommand {
    TableCommand::Fog { shape, ceiling: NO_CEILING, fog, drag: Drag::Begins }
}

fn piece_of(owner: PlayerId, at: TilePos) -> Piece {
    Piece {
        owners: [owner].into(),
        ..Piece::new(name("Hero"), Portrait::Figure(Figure::Knight), at)
    }
}

fn move_to(id: PieceId, to: TilePos) -> TableCommand {
    ChangePiece(id, PieceChange::Move { to, ceiling: NO_CEILING })
}

/// Ada is the game master, and Ben and Cat are her guests.
#[derive(Clone)]
struct Sitting(State);

impl Sitting {
    fn new() -> Self {
        let table = Table::new(BoardId(1), meadow(40), KEY.public());
        let mut state = State::tabletop(name("Evening"), ADA, table);
        state.apply(ADA, &join("Ada"));
        state.apply(ADA, &Command::Decree(Decree::SetEntry(Entry::Anyone)));
        state.apply(BEN, &join("Ben"));
        state.apply(CAT, &join("Cat"));
        Self(state)
    }

    #[track_caller]
    fn order(&mut self, by: PlayerId, command: impl Into<Command>) -> &mut Self {
        let command = command.into();
        self.0.check(by, &command).unwrap();
        self.0.apply(by, &command);
        self
    }

    #[track_caller]
    fn refuses(&mut self, by: PlayerId, command: impl Into<Command>, why: impl Into<Refusal>) {
        let (command, before) = (command.into(), self.0.hash());
        assert_eq!(self.0.check(by, &command), Err(why.into()), "{command:?}");
        self.0.apply(by, &command);
        assert_eq!(self.0.hash(), before);
    }

    fn run(&mut self, ticks: u64) -> &mut Self {
        (0..ticks).for_each(|_| self.0.tick());
        self
    }

    fn table(&self) -> &Table {
        self.0.table().unwrap()
    }

    fn board(&self) -> &Board {
        &self.table().board
    }

    fn ground(&self, x: i64, y: i64) -> Tile {
        self.0.terrain().surface(tile(x, y)).ground
    }

    fn place_of(&self, id: PlayerId) -> TilePos {
        self.0.player(id).unwrap().at().tile()
    }
}
