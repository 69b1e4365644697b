//! Battles. Armies are commanded by mouse, by keyboard alone and by touch, and the host's is checked.

mod looking;
mod ordering;
mod picture;
mod selecting;
mod sounds;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use glam::Vec2;
use skerry_battle::{Battle, Contest, Facing, Instruction, Kind, Order, Side, Spot, Unit, UnitId};
use skerry_scene::{BattleAction, BattleHud, InputEvent, PointerKind};
use skerry_sim::{BattleCommand, Board, Command, Holder, Lobby, Name, PlayerId, State, Venue};
use skerry_world::Pos;

use crate::board::{LAWN, lawn_with};
use crate::kit::{BEN, Link, ME, Table, join};

const BLUE: Side = Side(0);
const RED: Side = Side(1);
const MINIMAP: [f32; 4] = [1000.0, 560.0, 256.0, 128.0];
const SWORDS: [u32; 3] = [0, 1, 2];
const BOWS: [u32; 2] = [3, 4];
const CATAPULT: u32 = 5;
const FOE: u32 = 6;
const ARMY: [u32; 6] = [0, 1, 2, 3, 4, 5];

/// Two rows, a catapult behind them, and a foe who is on the screen but out of everyone's sight.
const SKIRMISH: [(Side, Kind, [i32; 2]); 7] = [
    (BLUE, Kind::Swordsman, [30, 32]),
    (BLUE, Kind::Swordsman, [31, 31]),
    (BLUE, Kind::Swordsman, [32, 30]),
    (BLUE, Kind::Archer, [27, 30]),
    (BLUE, Kind::Archer, [28, 29]),
    (BLUE, Kind::Catapult, [24, 29]),
    (RED, Kind::Knight, [37, 23]),
];

fn tile(x: i32, y: i32) -> Spot {
    Spot::of_tile([x, y])
}

/// A battle with no end and no bots, in which `blue` has the first side.
fn practice(board: &Board, units: &[(Side, Kind, [i32; 2])], blue: PlayerId) -> State {
    let venue = Arc::new(Venue::new(board).unwrap());
    let mut battle = Battle::new(venue.site.ground.clone(), [0, 1, 2, 3, 4, 5, 6, 7]);
    for &(side, kind, at) in units {
        battle.spawn(side, kind, Spot::of_tile(at), Facing::along(Spot::new(1, 0))).unwrap();
    }
    let contest = Arc::new(Contest::practice(battle).unwrap());
    let sides = [(Holder::Player(blue), 1), (Holder::Open, 0)];
    let lobby = Lobby::around(venue, contest, &sides).unwrap();
    let mut state = State::battle(Name::new("Drill").unwrap(), ME, lobby);
    state.apply(ME, &join("Me"));
    state
}

fn meadow() -> Board {
    lawn_with(64, |_, _| {})
}

struct Field(Table);

impl Deref for Field {
    type Target = Table;
    fn deref(&self) -> &Table {
        &self.0
    }
}

impl DerefMut for Field {
    fn deref_mut(&mut self) -> &mut Table {
        &mut self.0
    }
}

impl Field {
    fn new() -> Self {
        Self::of(practice(&meadow(), &SKIRMISH, ME))
    }

    fn watched() -> Self {
        let mut field = Self::of(practice(&meadow(), &SKIRMISH, BEN));
        field.scene.look_at(tile(30, 30));
        field.wait(1.0);
        field
    }

    fn of(state: State) -> Self {
        let mut table = Table::over(Link::HOST, state);
        table.scene.set_minimap(Some(MINIMAP));
        table.step();
        Self(table)
    }

    /// With the whole army selected.
    fn mustered() -> Self {
        let mut field = Self::new();
        field.key("KeyF");
        field
    }

    fn battle(&self) -> &Battle {
        self.host.contest().unwrap().battle()
    }

    fn unit(&self, id: u32) -> Unit {
        *self.battle().unit(UnitId(id)).unwrap()
    }

    fn hud(&self) -> BattleHud {
        self.scene.battle_hud().unwrap()
    }

    fn ground(&self, spot: Spot) -> Vec2 {
        self.on_screen(Pos::new(spot.x.into(), spot.y.into()), LAWN.into()).into()
    }

    fn body(&self, id: u32) -> Vec2 {
        self.ground(self.unit(id).at) - Vec2::Y * 7.0 * self.scene.frame().view.scale
    }

    fn orders(&self) -> Vec<Order> {
        let orders = self.sent.iter().filter_map(|command| match command {
            Command::Battle(BattleCommand::Order { order, .. }) => Some(order.clone()),
            _ => None,
        });
        orders.collect()
    }

    fn last_instruction(&self) -> Instruction {
        self.orders().last().unwrap().instruction
    }

    /// Those who are sent the order to stop.
    fn selected(&mut self) -> Vec<u32> {
        let before = self.sent.len();
        self.act(BattleAction::Stop);
        let orders = self.orders();
        let stop = orders.last().filter(|_| self.sent.len() > before);
        stop.into_iter().flat_map(|order| order.units.ids()).map(|id| id.0).collect()
    }

    fn key(&mut self, code: &str) -> &mut Self {
        self.press(code).release(code).wait(0.08);
        self
    }

    fn act(&mut self, action: BattleAction) -> &mut Self {
        self.input(InputEvent::Battle(action)).wait(0.08);
        self
    }

    fn down(&mut self, pointer: Pointer, at: Vec2) -> &mut Self {
        let (button, kind) = match pointer {
            Pointer::Left => (0, PointerKind::Mouse),
            Pointer::Middle => (1, PointerKind::Mouse),
            Pointer::Right => (2, PointerKind::Mouse),
            Pointer::Finger => (0, PointerKind::Touch),
        };
        self.input(InputEvent::PointerDown { id: 1, at: at.into(), button, kind }).step();
        self
    }

    fn to(&mut self, at: Vec2) -> &mut Self {
        self.input(InputEvent::PointerMove { id: 1, at: at.into() }).wait(0.05);
        self
    }

    fn up(&mut self, at: Vec2) -> &mut Self {
        self.input(InputEvent::PointerUp { id: 1, at: at.into() }).wait(0.08);
        self
    }

    fn hit(&mut self, pointer: Pointer, at: Vec2) -> &mut Self {
        self.down(pointer, at).up(at)
    }

    fn hit_unit(&mut self, pointer: Pointer, id: u32) -> &mut Self {
        self.hit(pointer, self.body(id))
    }

    fn hit_ground(&mut self, pointer: Pointer, spot: Spot) -> &mut Self {
        self.hit(pointer, self.ground(spot))
    }

    fn drag(&mut self, pointer: Pointer, path: &[Vec2]) -> &mut Self {
        self.down(pointer, path[0]);
        path[1..].iter().for_each(|&at| _ = self.to(at));
        self.up(path[path.len() - 1])
    }

    /// Steers the keyboard's cursor on to a tile with the arrows.
    fn steer(&mut self, to: Spot) -> &mut Self {
        for _ in 0..200 {
            let at = Spot::of_tile(self.hud().cursor.unwrap().tile);
            if at == to {
                return self;
            }
            let way = self.ground(to) - self.ground(at);
            let ways = [
                ("ArrowUp", -way.y),
                ("ArrowDown", way.y),
                ("ArrowLeft", -way.x),
                ("ArrowRight", way.x),
            ];
            ways.iter().filter(|(_, pixels)| *pixels > 1.0).for_each(|(key, _)| _ = self.key(key));
        }
        panic!("the cursor never reached {to:?}");
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pointer {
    Left,
    Middle,
    Right,
    Finger,
}

#[track_caller]
fn assert_near(found: Spot, wanted: Spot, within: i32) {
    assert!((found - wanted).is_within(within), "{found:?} is not near {wanted:?}");
}
