//! A scene, a host and the wire between them.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::DVec2;
use skerry_frame::{Frame, Point, Sprite};
use skerry_scene::{InputEvent, PointerKind, Scene, Viewport};
use skerry_sim::{Angle, Avatar, Command, Control, Name, Player, PlayerId, Ship, State, Walker};
use skerry_world::{Generator, GeneratorVersion, Pos, RegionBuilder, Seed, Terrain, Tile, TilePos};

pub const ME: PlayerId = PlayerId([1; 32]);
pub const BEN: PlayerId = PlayerId([2; 32]);
pub const WINDOW: Viewport = Viewport { size: [1280, 720], pixel_ratio: 1.0 };
pub const MIDDLE: [f32; 2] = [640.0, 360.0];
const TICK: f64 = 0.05;

pub fn generated() -> Terrain {
    Terrain::new(Generator::new(GeneratorVersion::V1, Seed::new("scene").unwrap()))
}

/// Level ground up to `shore` in x and sea beyond it, with a plateau five steps high off to one side.
fn coast(shore: TilePos) -> Terrain {
    let mut terrain = generated();
    for region in (0..49).map(|i| shore.region().offset(i % 7 - 3, i / 7 - 3)) {
        let mut builder = RegionBuilder::default();
        for tile in (0..1024).map(|column| region.tile(column)) {
            let height = match (tile.x - shore.x, tile.y - shore.y) {
                (1.., _) => -3,
                (-9..=-5, 6..=10) => 5,
                _ => 0,
            };
            builder.push(Tile::Sand, -8, height);
            builder.end_column();
        }
        terrain.set_region(region, Arc::new(builder.finish()));
    }
    terrain
}

pub fn join(name: &str) -> Command {
    Command::Join { name: Name::new(name).unwrap(), avatar: Avatar::default(), beside: None }
}

/// I stand on the shore, and my ship lies three tiles off it.
pub fn on_the_shore(shore: TilePos) -> State {
    let (name, ship) =
        (Name::new("Me").unwrap(), Ship::new(shore.offset(3, 0).centre(), Angle::new(0)));
    let ashore = Some(Walker { at: shore.centre(), facing: Angle::new(0), anchor: ship.at });
    let mut parts = State::new(coast(shore), name.clone(), ME).to_parts();
    let (avatar, control, balls) = (Avatar::default(), Control::Idle, Vec::new());
    parts.players.push(Player {
        id: ME,
        name,
        avatar,
        colour: 0,
        present: true,
        ashore,
        ship,
        control,
        balls,
        duty: Default::default(),
        purse: Default::default(),
    });
    parts.charter.entry = skerry_sim::Entry::Anyone;
    State::from_parts(parts).unwrap()
}

/// Seconds each way, the most that is added to that at random, and frames a second.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub latency: f64,
    pub jitter: f64,
    pub frame_rate: f64,
}

impl Link {
    pub const HOST: Self = Self { latency: 0.0, jitter: 0.0, frame_rate: 60.0 };
}

pub struct Table {
    pub scene: Scene,
    pub host: State,
    pub now: f64,
    pub link: Link,
    /// Every command that the scene has sent.
    pub sent: Vec<Command>,
    next_tick: f64,
    up: VecDeque<(f64, Command)>,
    /// Each with how many of my commands it includes.
    down: VecDeque<(f64, State, usize)>,
    applied: usize,
    noise: u64,
}

impl Table {
    pub fn new() -> Self {
        Self::over(Link::HOST, on_the_shore(TilePos::new(0, 0)))
    }

    pub fn over(link: Link, host: State) -> Self {
        let (mut scene, now) = (Scene::new(host.terrain().clone(), WINDOW), 100.0);
        scene.enter_game(ME, &host, now);
        let (sent, up, down) = Default::default();
        let mut table = Self {
            scene,
            host,
            now,
            link,
            sent,
            next_tick: now + 0.013,
            up,
            down,
            applied: 0,
            noise: 1,
        };
        table.wait(1.5);
        table
    }

    /// From 0 to 1.
    pub fn random(&mut self) -> f64 {
        self.noise = self
            .noise
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.noise >> 40) as f64 / f64::from(1 << 24)
    }

    fn delay(&mut self) -> f64 {
        self.link.latency + self.link.jitter * self.random()
    }

    /// The host's clock stops for a while, and it does not make up for that.
    pub fn stall_host(&mut self, seconds: f64) {
        self.next_tick += seconds;
    }

    /// Turns already sent are held up for a while, as behind a lost packet, and then all arrive.
    pub fn lose_a_packet(&mut self, seconds: f64) {
        let (arrival, ..) = self.down.front_mut().unwrap();
        *arrival += seconds;
    }

    /// One frame: input is sent, turns arrive in order, and the picture is drawn.
    pub fn step(&mut self) -> &Frame {
        self.now += 1.0 / self.link.frame_rate;
        for command in self.scene.take_commands(self.now) {
            let arrival = self.now + self.delay();
            self.sent.push(command.clone());
            self.up.push_back((arrival, command));
        }
        while self.next_tick <= self.now {
            // A host ticks in its own frame, after that frame's input.
            let time = if self.link.latency == 0.0 { self.now } else { self.next_tick };
            while let Some((_, command)) = self.up.pop_front_if(|(arrival, _)| *arrival <= time) {
                self.host.apply(ME, &command);
                self.applied += 1;
            }
            self.host.tick();
            let arrival = time + self.delay();
            self.down.push_back((arrival, self.host.clone(), self.applied));
            self.next_tick += TICK;
        }
        while let Some((_, state, applied)) =
            self.down.pop_front_if(|(arrival, ..)| *arrival <= self.now)
        {
            let unconfirmed = &self.sent[applied..];
            let at_table = unconfirmed.iter().filter(|it| matches!(it, Command::Table(_))).count();
            self.scene.confirm_table(&state, unconfirmed.len() - at_table, at_table, self.now);
        }
        // A board is cheap to build, unlike a world.
        let builds = self.host.board().is_some();
        self.scene.draw(self.now, &mut |job| {
            if builds {
                job()
            }
        })
    }

    /// Draws frames for that long, and returns what `look` saw in each.
    pub fn watch<T>(&mut self, seconds: f64, mut look: impl FnMut(&Frame) -> T) -> Vec<T> {
        (0..(seconds * self.link.frame_rate).ceil() as u32).map(|_| look(self.step())).collect()
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.watch(seconds, |_| ());
        self
    }

    pub fn input(&mut self, event: InputEvent) -> &mut Self {
        self.scene.input(&event, self.now);
        self
    }

    pub fn press(&mut self, code: &str) -> &mut Self {
        self.input(InputEvent::KeyDown { code: code.into() })
    }

    pub fn release(&mut self, code: &str) -> &mut Self {
        self.input(InputEvent::KeyUp { code: code.into() })
    }

    pub fn tap(&mut self, code: &str) -> &mut Self {
        self.press(code).release(code).wait(0.2)
    }

    pub fn touch(&mut self, id: i32, at: [f32; 2]) -> &mut Self {
        self.input(InputEvent::PointerDown { id, at, button: 0, kind: PointerKind::Touch })
    }

    pub fn click(&mut self, at: [f32; 2]) -> &mut Self {
        self.input(InputEvent::PointerDown { id: 1, at, button: 0, kind: PointerKind::Mouse })
            .wait(0.08);
        self.input(InputEvent::PointerUp { id: 1, at }).wait(0.05)
    }

    /// Where a place is on screen, in CSS pixels.
    pub fn on_screen(&self, place: Pos, z: f32) -> [f32; 2] {
        let view = self.scene.frame().view;
        let near = tiles(place) - DVec2::new(view.origin[0] as f64, view.origin[1] as f64);
        view.to_screen(Point::new(near.x as f32, near.y as f32, z))
            .map(|pixels| pixels / view.pixel_ratio)
    }

    pub fn me(&self) -> &Player {
        self.host.player(ME).unwrap()
    }
}

pub fn tiles(place: Pos) -> DVec2 {
    DVec2::new(place.x as f64, place.y as f64) / 1024.0
}

pub fn in_world(frame: &Frame, point: Point) -> DVec2 {
    DVec2::new(
        frame.view.origin[0] as f64 + f64::from(point.x),
        frame.view.origin[1] as f64 + f64::from(point.y),
    )
}

/// The frame's sprites whose names in the atlas start with `name`.
pub fn sprites<'a>(frame: &'a Frame, name: &'a str) -> impl Iterator<Item = &'a Sprite> {
    frame.sprites.iter().filter(move |drawn| {
        let mut named =
            skerry_atlas::manifest().sprites.iter().filter(|(full, _)| full.starts_with(name));
        named.any(|(_, sprite)| {
            (sprite.first..sprite.first + sprite.headings * sprite.steps).contains(&drawn.frame)
        })
    })
}

pub fn my_sprite(frame: &Frame) -> &Sprite {
    frame.sprites.iter().find(|sprite| sprite.silhouette).unwrap()
}

pub fn my_place(frame: &Frame) -> DVec2 {
    in_world(frame, my_sprite(frame).at)
}
