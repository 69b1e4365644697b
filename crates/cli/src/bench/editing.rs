//! What an edit costs the game master's real app, from the pointer to the shared state and its hash.

use std::time::{Duration, Instant};

use skerry_app::{EditorRequest, Opening, PointerPhase, Request, Tool};
use skerry_protocol::Wire;
use skerry_sim::{Board, Command, Drag, TICKS_PER_SECOND, TableCommand};
use skerry_world::limits::MAX_BOARD_SIDE;
use skerry_world::{
    Action, BoardSize, Change, Edit, NO_CEILING, Shape, Stack, Terrain, Tile, TilePos,
};

use super::Figure;
use super::board::{VIEWPORT, mouse, wooded};
use super::party::Party;
use crate::Outcome;

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
const STROKES: usize = 101;
const BRUSH_SIZE: u8 = 5;
/// The stroke's length on screen: about ten tiles.
const STROKE_PIXELS: f32 = 300.0;
const FILLS: usize = 7;
/// 100,000 tiles.
const MEADOW: [u64; 2] = [400, 250];
/// Laid in turn, so that each edit changes every tile.
const PAINTS: [Tile; 2] = [Tile::Sand, Tile::Grass];

pub fn brush_stroke() -> Outcome<Vec<Figure>> {
    let mut figures = Vec::new();
    for side in [64, MAX_BOARD_SIDE] {
        let mut desk = Desk::at(wooded(side)?, Tool::Brush)?;
        desk.ask(EditorRequest::SetBrushSize { size: BRUSH_SIZE });
        figures.extend(desk.edit_often(&format!("brush_stroke_{side}"), STROKES, STROKE_PIXELS)?);
    }
    Ok(figures)
}

pub fn fill() -> Outcome<Vec<Figure>> {
    let mut board = with_meadow(&wooded(MAX_BOARD_SIDE)?)?;
    let mut desk = Desk::at(board.clone(), Tool::Fill)?;
    let mut figures = desk.edit_often("fill", FILLS, 0.0)?;

    // The same as the last of those fills, as the hash then shows.
    let shape = Shape::Flood(board.rect().middle());
    let tiles = shape.tiles(&board.terrain, NO_CEILING).len();
    let action = Action::Paint(PAINTS[(FILLS - 1) % 2].into());
    let edit = Edit::Draw { shape, action, ceiling: NO_CEILING };
    edit.apply(&mut board.terrain, &mut Change::default())?;
    if board.content_hash() != desk.hash()? {
        return Err("the fill did not cover the meadow".into());
    }
    let bytes = Command::from(TableCommand::Edit(edit, Drag::Begins)).encode().len();
    figures.push(Figure::new("fill_tiles", tiles as f64, "tiles"));
    figures.push(Figure::new("fill_command", bytes as f64, "bytes"));
    Ok(figures)
}

/// Level grass within a rim of rock, in the middle.
fn with_meadow(board: &Board) -> Outcome<Board> {
    let ([width, height], middle) = (MEADOW, board.rect().middle());
    let corner = middle.offset(-(width as i64) / 2, -(height as i64) / 2);
    let (meadow, mut reader) = (BoardSize::new(width, height)?.at(corner), board.terrain.reader());
    let terrain = Terrain::board(board.rect().size()?, |tile, stack| {
        *stack = match (meadow.contains(tile), meadow.grown(1).contains(tile)) {
            (true, _) => Stack::ground(Tile::Grass, 2),
            (false, true) => Stack::ground(Tile::Rock, 3),
            (false, false) => reader.stack(tile),
        }
    });
    Ok(Board::new(board.name.clone(), terrain))
}

/// A game master, alone at a table, with a tool in hand.
struct Desk(Party);

impl Desk {
    fn at(board: Board, tool: Tool) -> Outcome<Self> {
        let TilePos { x, y } = board.rect().middle();
        let mut desk = Self(Party::gather_at(Opening::Board(board.into()), 1)?);
        desk.0.members[0].app.set_viewport(VIEWPORT);
        desk.draw();
        desk.ask(EditorRequest::UseTool { tool });
        desk.ask(EditorRequest::CentreOn { x: x as i32, y: y as i32 });
        for _ in 0..2 * TICKS_PER_SECOND {
            desk.0.play(TICK)?;
            desk.draw();
        }
        Ok(desk)
    }

    fn ask(&mut self, request: EditorRequest) {
        self.0.members[0].app.request(Request::Editor(request));
    }

    fn draw(&mut self) -> Duration {
        self.0.members[0].draw(self.0.now)
    }

    fn hash(&self) -> Outcome<[u8; 32]> {
        Ok(self.0.members[0].app.state().ok_or("the game has ended")?.map)
    }

    /// The edit, and apart from it the next complete frame, which meshes what it changed.
    fn edit_often(&mut self, name: &str, runs: usize, pixels: f32) -> Outcome<Vec<Figure>> {
        let mut meshes = Vec::new();
        let edits = Figure::median_ms(name, runs, || {
            self.ask(EditorRequest::ChooseTile { tile: PAINTS[meshes.len() % 2].name().into() });
            self.0.play(TICK)?;
            let time = self.drag(pixels)?;
            meshes.push(self.draw());
            Ok(time)
        })?;
        let meshes = Figure::median_ms(&format!("{name}_mesh"), runs, || Ok(meshes.remove(0)))?;
        Ok(vec![edits, meshes])
    }

    /// All the time that the app takes until the shared board's hash has changed.
    fn drag(&mut self, pixels: f32) -> Outcome<Duration> {
        let [x, y] = VIEWPORT.size.map(|side| side as f32 / 2.0);
        let (before, busy, mut hashing) = (self.hash()?, self.0.members[0].busy, Duration::ZERO);
        let (from, to) = ([x - pixels / 2.0, y], [x + pixels / 2.0, y]);
        let phases = [(PointerPhase::Down, from), (PointerPhase::Move, to), (PointerPhase::Up, to)];
        self.0.members[0].input(&phases.map(|(phase, at)| mouse(phase, 0, at)));
        for _ in 0..TICKS_PER_SECOND {
            self.0.play(TICK)?;
            let (started, after) = (Instant::now(), self.hash()?);
            hashing += started.elapsed();
            if after != before {
                return Ok(self.0.members[0].busy - busy + hashing);
            }
        }
        Err("the edit changed nothing".into())
    }
}
