//! Boards. Each tool is worked by mouse, by keyboard alone and by touch, and the host's board is checked.

mod building;
mod gestures;
mod looking;
mod pieces;
mod selecting;
mod table;

use std::sync::Arc;

use skerry_scene::{
    BoardAction, BoardBinding, BoardHud, Choice, InputEvent, Keymap, PointerKind, Tool,
};
use skerry_sim::{
    Board, BoardId, Command, Decree, Entry, Figure, MasterKey, Name, Piece, PieceId, PlayerId,
    Portrait, State, TableCommand,
};
use skerry_world::{BoardSize, NO_CEILING, Stack, Terrain, Tile, TilePos, TileRect, TileRef};

use crate::kit::{BEN, Link, ME, Table, join};

/// The height of the lawn.
pub const LAWN: i16 = 1;
pub const FAR: Link = Link { latency: 0.2, jitter: 0.0, frame_rate: 60.0 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    Keys,
    Touch,
}

pub fn at(x: i64, y: i64) -> TilePos {
    TilePos::new(x, y)
}

pub fn rect(least: (i64, i64), most: (i64, i64)) -> TileRect {
    TileRect::between(at(least.0, least.1), at(most.0, most.1))
}

/// Level grass, with whatever `build` adds to each column.
pub fn lawn_with(side: u64, build: impl Fn(TilePos, &mut Stack)) -> Board {
    let terrain = Terrain::board(BoardSize::new(side, side).unwrap(), |tile, stack| {
        *stack = Stack::ground(Tile::Grass, LAWN);
        build(tile, stack);
    });
    Board::new(Name::new("Lawn").unwrap(), terrain)
}

pub fn lawn() -> Board {
    lawn_with(24, |_, _| {})
}

/// Walls round (4, 4) to (9, 9), with a door at (9, 7), and a roof over it all if asked.
pub fn hut(has_roof: bool) -> Board {
    lawn_with(24, |tile, stack| {
        if rect((4, 4), (9, 9)).contains(tile) {
            if !rect((5, 5), (8, 8)).contains(tile) {
                stack.put(
                    &if tile == at(9, 7) { Tile::StoneDoor } else { Tile::StoneWall }.into(),
                    LAWN,
                );
            }
            if has_roof {
                stack.put(&Tile::TileRoof.into(), LAWN + 4);
            }
        }
    })
}

pub fn with_piece(mut board: Board, id: u64, tile: TilePos, owner: Option<PlayerId>) -> Board {
    let mut piece = Piece::new(
        Name::new(&format!("Knight {id}")).unwrap(),
        Portrait::Figure(Figure::Knight),
        tile,
    );
    piece.owners.extend(owner);
    Arc::make_mut(&mut board.pieces).insert(PieceId(id), Arc::new(piece));
    board
}

/// Ben and I are both there.
pub fn seated(board: Board, master: PlayerId) -> State {
    let table = skerry_sim::Table::new(BoardId(1), board, MasterKey([0; 32]));
    let mut state = State::tabletop(Name::new("Evening").unwrap(), master, table);
    let name = |id| if id == ME { "Me" } else { "Ben" };
    state.apply(master, &join(name(master)));
    state.apply(master, &Command::Decree(Decree::SetEntry(Entry::Anyone)));
    [ME, BEN].into_iter().for_each(|id| state.apply(id, &join(name(id))));
    state
}

pub fn mastering(board: Board) -> Table {
    Table::over(Link::HOST, seated(board, ME))
}

pub fn playing(board: Board) -> Table {
    Table::over(Link::HOST, seated(board, BEN))
}

/// Tells the same story three times, each on a table of its own.
pub fn by_each_hand(set: impl Fn() -> Table, story: impl Fn(&mut Table, Hand)) {
    for hand in [Hand::Mouse, Hand::Keys, Hand::Touch] {
        println!("by {hand:?}");
        story(&mut set(), hand);
    }
}

impl Table {
    pub fn board(&self) -> &Board {
        self.host.board().unwrap()
    }

    pub fn hud(&self) -> BoardHud {
        self.scene.board_hud().unwrap()
    }

    pub fn stack(&self, tile: TilePos) -> Stack {
        self.board().terrain.reader().stack(tile)
    }

    pub fn height(&self, tile: TilePos) -> i16 {
        self.stack(tile).floor(NO_CEILING).unwrap().0
    }

    pub fn top(&self, tile: TilePos) -> Option<TileRef> {
        self.stack(tile).topmost(NO_CEILING).map(|(_, tile)| tile.clone())
    }

    /// Row by row.
    pub fn tiles_with(&self, wanted: Tile) -> Vec<TilePos> {
        let has = |&tile: &TilePos| {
            self.stack(tile).cells().iter().any(|it| it.tile.built_in() == Some(wanted))
        };
        self.board().rect().tiles().filter(has).collect()
    }

    pub fn ben_does(&mut self, command: TableCommand) -> &mut Self {
        self.host.check(BEN, &command.clone().into()).unwrap();
        self.host.apply(BEN, &command.into());
        self
    }

    pub fn choose(&mut self, choice: Choice) -> &mut Self {
        self.input(InputEvent::Choose(choice))
    }

    pub fn lay(&mut self, tile: Tile) -> &mut Self {
        self.choose(Choice::Tile(tile.into()))
    }

    /// By its key, or else by its button.
    pub fn act(&mut self, hand: Hand, action: BoardAction) -> &mut Self {
        let keymap = Keymap::default();
        let (_, keys) =
            keymap.board_bindings().find(|(it, _)| *it == BoardBinding::Do(action)).unwrap();
        match hand {
            Hand::Keys => self.press(&keys[0]).release(&keys[0]),
            _ => self.input(InputEvent::Board(action)),
        }
        .wait(0.1)
    }

    pub fn take_up(&mut self, hand: Hand, tool: Tool) -> &mut Self {
        if self.hud().tool != tool {
            self.act(hand, BoardAction::Use(tool));
        }
        self
    }

    /// Where the middle of a tile of the lawn is on screen.
    pub fn over_lawn(&self, tile: TilePos) -> [f32; 2] {
        self.on_screen(tile.centre(), LAWN.into())
    }

    pub fn mouse_down(&mut self, at: [f32; 2], button: u8) -> &mut Self {
        self.input(InputEvent::PointerDown { id: 1, at, button, kind: PointerKind::Mouse })
    }

    pub fn point(&mut self, at: [f32; 2]) -> &mut Self {
        self.input(InputEvent::PointerMove { id: 1, at }).wait(0.02)
    }

    pub fn lift(&mut self, at: [f32; 2]) -> &mut Self {
        self.input(InputEvent::PointerUp { id: 1, at }).wait(0.15)
    }

    pub fn move_to(&mut self, hand: Hand, tile: TilePos) -> &mut Self {
        if hand != Hand::Keys {
            return self.point(self.over_lawn(tile)).wait(0.1);
        }
        loop {
            let cursor = self
                .hud()
                .cursor
                .map(|it| ((tile.x - it.at.x).signum(), (tile.y - it.at.y).signum()));
            let key = match cursor {
                Some((0, 0)) => return self.wait(0.1),
                Some((-1, _)) => "ArrowLeft",
                Some((0, -1)) => "ArrowUp",
                Some((0, _)) => "ArrowDown",
                _ => "ArrowRight",
            };
            self.press(key).release(key);
        }
    }

    pub fn begin(&mut self, hand: Hand, tile: TilePos) -> &mut Self {
        let place = self.over_lawn(tile);
        match hand {
            Hand::Mouse => self.move_to(hand, tile).mouse_down(place, 0),
            Hand::Keys => self.move_to(hand, tile).press("Enter").release("Enter"),
            Hand::Touch => self.touch(1, place),
        }
        .wait(0.05)
    }

    pub fn end(&mut self, hand: Hand, tile: TilePos) -> &mut Self {
        match hand {
            Hand::Keys if self.hud().cursor.unwrap().is_pressed => self.tap("Enter"),
            Hand::Keys => self.wait(0.15),
            _ => self.lift(self.over_lawn(tile)),
        }
    }

    /// From the first tile through each of the others. With only one, it is a click.
    pub fn drag(&mut self, hand: Hand, tiles: &[(i64, i64)]) -> &mut Self {
        let tiles: Vec<_> = tiles.iter().map(|&(x, y)| at(x, y)).collect();
        self.begin(hand, tiles[0]);
        tiles[1..].iter().for_each(|&tile| _ = self.move_to(hand, tile));
        self.end(hand, *tiles.last().unwrap())
    }

    pub fn labels(&self) -> Vec<String> {
        self.scene.frame().labels.iter().map(|label| label.text.to_string()).collect()
    }

    pub fn shows_label(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label == text)
    }

    /// How many props the frame's terrain holds.
    pub fn props_drawn(&self) -> usize {
        assert!(self.scene.is_complete());
        self.scene.frame().regions.iter().map(|mesh| mesh.props.len() + mesh.masonry.len()).sum()
    }
}
