//! Drawn maps, and games on them.

use std::sync::Arc;

use skerry_sim::{
    Angle, Avatar, Command, Control, Decree, Entry, Length, Name, Pace, Parts, PirateId, Player,
    PlayerId, Post, Ship, State, Walker,
};
use skerry_world::{Generator, GeneratorVersion, Pos, RegionBuilder, Seed, Terrain, Tile, TilePos};

pub const ADA: PlayerId = PlayerId([1; 32]);
pub const BEN: PlayerId = PlayerId([2; 32]);
pub const CY: PlayerId = PlayerId([3; 32]);
/// Along +x and +y, which are right and down on a drawn map.
pub const EAST: Angle = Angle::new(0);
pub const SOUTH: Angle = Angle::new(256);
pub const WEST: Angle = Angle::new(512);
pub const NORTH: Angle = Angle::new(768);

pub fn generated(seed: &str) -> Terrain {
    Terrain::new(Generator::new(GeneratorVersion::V1, Seed::new(seed).unwrap()))
}

/// A map with its top left at `corner`, in two regions of open sea each way. `.` is sea, `*` a sea
/// rock, a digit is land of that height, and `T` a tree on a beach.
pub fn drawn_at(corner: TilePos, rows: &[&str]) -> Terrain {
    let mut terrain = generated("drawn");
    for region in (0..25).map(|i| corner.region().offset(i % 5 - 2, i / 5 - 2)) {
        let mut builder = RegionBuilder::default();
        for tile in (0..1024).map(|column| region.tile(column)) {
            let row = rows.get((tile.y - corner.y) as usize).map_or(&[][..], |row| row.as_bytes());
            let (height, overlay) = match row.get((tile.x - corner.x) as usize).unwrap_or(&b'.') {
                b'.' => (-3, None),
                b'*' => (-3, Some(Tile::SeaRock)),
                b'T' => (0, Some(Tile::Palm)),
                digit => (i16::from(digit - b'0'), None),
            };
            builder.push(Tile::Sand, -8, height);
            overlay.into_iter().for_each(|tile| builder.push(tile, height, height + 1));
            builder.end_column();
        }
        terrain.set_region(region, Arc::new(builder.finish()));
    }
    terrain
}

pub fn at(x: i64, y: i64) -> Pos {
    TilePos::new(x, y).centre()
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn join(text: &str) -> Command {
    Command::Join { name: name(text), avatar: Avatar::default(), beside: None }
}

pub fn knock(text: &str) -> Command {
    Command::Knock { name: name(text), avatar: Avatar::default() }
}

pub fn steer(heading: Angle) -> Command {
    Command::Steer { heading, pace: Pace::Walk }
}

pub fn aboard(id: PlayerId, ship: Pos, heading: Angle) -> Player {
    let (name, avatar, ship) = (name("Sailor"), Avatar::default(), Ship::new(ship, heading));
    Player {
        id,
        name,
        avatar,
        colour: 0,
        present: true,
        ashore: None,
        ship,
        control: Control::Idle,
        balls: Vec::new(),
        duty: Default::default(),
        purse: Default::default(),
    }
}

pub fn ashore(id: PlayerId, at: Pos, ship: Pos) -> Player {
    Player { ashore: Some(Walker { at, facing: EAST, anchor: ship }), ..aboard(id, ship, SOUTH) }
}

/// A game that checks after every tick what must always hold.
pub struct Game(pub State);

impl Game {
    /// Ada owns it, and anyone may enter.
    pub fn new(terrain: Terrain, players: impl IntoIterator<Item = Player>) -> Self {
        let mut parts = State::new(terrain, name("Test"), ADA).to_parts();
        parts.charter.entry = Entry::Anyone;
        parts.players.extend(players);
        Self(State::from_parts(parts).unwrap())
    }

    /// The same, with every pirate for hundreds of tiles round a place sunk already.
    pub fn without_lairs(
        terrain: Terrain,
        around: TilePos,
        players: impl IntoIterator<Item = Player>,
    ) -> Self {
        let (mut parts, middle) = (Self::new(terrain, players).0.to_parts(), around.region());
        let beaten = Arc::make_mut(&mut parts.voyage.beaten);
        for square in (0..576).map(|i| middle.offset(i % 24 - 12, i / 24 - 12)) {
            beaten.add_pirate(PirateId { x: square.x, y: square.y });
        }
        Self(State::from_parts(parts).unwrap())
    }

    pub fn on(rows: &[&str], players: impl IntoIterator<Item = Player>) -> Self {
        Self::new(drawn_at(TilePos::new(0, 0), rows), players)
    }

    /// Ada on foot, with her ship out of the way.
    pub fn walking(rows: &[&str], from: Pos) -> Self {
        Self::on(rows, [ashore(ADA, from, at(-20, -20))])
    }

    /// Ada, newly arrived in a generated world.
    pub fn started(seed: &str) -> Self {
        let mut game = Self::new(generated(seed), []);
        game.order(ADA, join("Ada"));
        game
    }

    /// Only into a state that a snapshot could hold.
    pub fn alter(&mut self, change: impl FnOnce(&mut Parts)) -> &mut Self {
        let mut parts = self.0.to_parts();
        change(&mut parts);
        self.0 = State::from_parts(parts).unwrap();
        self
    }

    pub fn player(&self, id: PlayerId) -> &Player {
        self.0.player(id).unwrap()
    }

    pub fn ada(&self) -> &Player {
        self.player(ADA)
    }

    #[track_caller]
    pub fn order(&mut self, id: PlayerId, command: Command) -> &mut Self {
        assert_eq!(self.0.check(id, &command), Ok(()), "{command:?}");
        self.0.apply(id, &command);
        self
    }

    #[track_caller]
    pub fn decree(&mut self, id: PlayerId, decree: Decree) -> &mut Self {
        self.order(id, Command::Decree(decree))
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let before = self.0.clone();
            self.0.tick();
            self.assert_sound();
            for player in self.0.present() {
                // Its own speed, its drift, and the most by which it is eased off what it touches.
                let ship = before.player(player.id).unwrap().ship;
                if ship.is_sunk() {
                    continue;
                }
                let most =
                    ship.rig.speed().percent(135) + ship.drift.length() + Length::centitiles(75);
                assert!(Length::between(ship.at, player.ship.at) <= most, "too fast: {player:?}");
                let Some((from, to)) = before.player(player.id).unwrap().ashore.zip(player.ashore)
                else {
                    continue;
                };
                let height = |walker: Walker| self.0.terrain().surface(walker.at.tile()).height;
                assert!(height(from).abs_diff(height(to)) <= 1, "climbed a cliff: {player:?}");
                assert!(
                    Length::between(from.at, to.at) <= Pace::Run.speed() + Length(4),
                    "too fast: {player:?}"
                );
            }
        }
    }

    /// Runs until Ada's journey is over and her ship is still, and returns how many ticks the journey took.
    #[track_caller]
    pub fn finish_journey(&mut self) -> u32 {
        for ticks in 0..4000 {
            if self.ada().control == Control::Idle {
                self.run(40);
                return ticks;
            }
            self.run(1);
        }
        panic!("the journey never ends: {:?}", self.ada());
    }

    #[track_caller]
    pub fn assert_near(&self, place: Pos, centitiles: i64) {
        let distance = Length::between(self.ada().at(), place);
        assert!(
            distance <= Length::centitiles(centitiles),
            "{distance:?} from {place:?}: {:?}",
            self.ada()
        );
    }

    pub fn assert_sound(&self) {
        let surface = |at: Pos| self.0.terrain().surface(at.tile());
        for player in self.0.present() {
            assert!(
                player.at().in_world() && player.ship.at.in_world(),
                "outside the world: {player:?}"
            );
            assert!(
                player.ashore.is_none_or(|walker| surface(walker.at).is_walkable()),
                "in an obstacle: {player:?}"
            );
            assert_eq!(player.ship, self.player(player.captain()).ship);
            let crew = self.0.crew_of(player.captain());
            assert_eq!(crew.filter(|hand| hand.duty.post == Post::Helm).count(), 1, "{player:?}");
        }
        let afloat = self.0.present().filter(|it| it.has_own_ship_afloat()).map(|it| it.ship);
        let ships: Vec<Ship> =
            afloat.chain(self.0.voyage().pirates.iter().map(|it| it.ship)).collect();
        for (index, ship) in ships.iter().enumerate() {
            assert!(surface(ship.at).is_navigable(), "on land: {ship:?}");
            for other in &ships[..index] {
                assert!(ship.gap_to(other) >= Length::ZERO, "ships overlap: {ship:?} {other:?}");
            }
        }
    }
}
