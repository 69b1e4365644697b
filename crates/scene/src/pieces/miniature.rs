//! One piece as it is drawn: its figure or token, and the gauge and badges over it.

use glam::{DVec2, DVec3, Vec2};
use skerry_atlas::{Rect, manifest};
use skerry_frame::{Cutout, Marker, Projection, Sprite, Stance, View};
use skerry_sim::{Health, Piece, Portrait};
use skerry_world::TerrainReader;

use crate::Gallery;
use crate::space::{PIXEL, corner_of, floor_at, to_point};
use crate::stage::{ART, Canvas, INK, looping, with_opacity};

/// In steps.
const BASE_HEIGHT: f64 = 2.0 * PIXEL;
/// In tiles, for each tile of a piece: just outside its base.
const RING_RADIUS: f32 = 0.58;
/// Art pixels: the gauge's length on a piece of one tile, and the room that it and a badge take.
const GAUGE_LENGTH: f64 = 12.0;
const GAUGE_ROOM: f64 = 5.0;
const BADGE_ROOM: f64 = 11.0;
const BADGES_IN_A_ROW: usize = 4;
/// A gauge's colour, by the least share of health that has it.
const GAUGE_COLOURS: [(f64, [u8; 3]); 3] =
    [(0.5, [110, 214, 112]), (0.25, [250, 200, 70]), (0.0, [240, 84, 70])];

#[derive(Clone, Copy)]
pub(crate) struct Miniature<'a> {
    pub piece: &'a Piece,
    /// The middle of its base.
    pub at: DVec3,
    /// The height that its shadow falls on.
    pub ground: f64,
    /// In turns.
    pub heading: f64,
    pub opacity: f64,
    pub flash: f64,
}

impl<'a> Miniature<'a> {
    /// Where the board has it.
    pub fn at_rest(piece: &'a Piece, terrain: &mut TerrainReader) -> Self {
        let at = standing_place(piece, piece.at, terrain);
        let heading = f64::from(piece.facing) / 4.0;
        Self { piece, at, ground: at.z, heading, opacity: 1.0, flash: 0.0 }
    }

    /// `beat` keeps a crowd from breathing as one.
    pub fn draw(&self, canvas: &mut Canvas, gallery: &Gallery, beat: f64, silhouette: bool) {
        let (art, scale) = self.art();
        let frame = looping(art, self.heading, canvas.frame.time + beat);
        canvas.frame.sprites.push(Sprite {
            ramp: ART.team(self.piece.colour).ramp,
            opacity: self.opacity as f32,
            flash: self.flash as f32,
            scale,
            shadow: (self.opacity >= 1.0).then_some(self.ground as f32),
            silhouette,
            ..Sprite::new(canvas.point(self.at), frame)
        });
        let Portrait::Token(picture) = self.piece.portrait else { return };
        let Some(page) = gallery.get(picture) else { return };
        let Token { side, rise } = token(canvas.frame.view.projection);
        let [width, height] = page.size().map(|pixels| pixels as u16);
        let on_base = self.at + DVec3::Z * BASE_HEIGHT * f64::from(scale);
        let at = canvas.frame.view.snap(canvas.point(on_base));
        canvas.frame.cutouts.push(Cutout {
            page: page.clone(),
            rect: [0, 0, width, height],
            at,
            stance: Stance::Standing,
            offset: [-side / 2.0 * scale, -f32::from(rise) * scale],
            size: [side * scale; 2],
            opacity: self.opacity as f32,
        });
    }

    pub fn draw_ring(&self, canvas: &mut Canvas, colour: [u8; 3]) {
        let at = canvas.frame.view.snap(canvas.point(self.at.with_z(self.ground)));
        let radius = RING_RADIUS * f32::from(self.piece.size);
        canvas.frame.markers.push(Marker { at, radius, colour: with_opacity(colour, 1.0) });
    }

    /// Draws its gauge and badges, and returns the place over them.
    pub fn draw_condition(&self, canvas: &mut Canvas) -> DVec3 {
        let mut rise = 1.0;
        if let Some(health) = self.piece.health {
            self.draw_gauge(canvas, health, rise + GAUGE_ROOM / 2.0);
            rise += GAUGE_ROOM;
        }
        let count = self.piece.statuses.len();
        for (index, &status) in self.piece.statuses.iter().enumerate() {
            let (row, column) = (index / BADGES_IN_A_ROW, index % BADGES_IN_A_ROW);
            let in_row = (count - row * BADGES_IN_A_ROW).min(BADGES_IN_A_ROW);
            let right = (column as f64 - (in_row - 1) as f64 / 2.0) * BADGE_ROOM;
            let at = self.overhead(&canvas.frame.view, right, rise + row as f64 * BADGE_ROOM);
            canvas.sprite(at, looping(ART.status(status), 0.0, canvas.frame.time));
        }
        rise += count.div_ceil(BADGES_IN_A_ROW) as f64 * BADGE_ROOM;
        self.overhead(&canvas.frame.view, 0.0, rise)
    }

    /// Whether it is drawn within `slack` CSS pixels of a pointer.
    pub fn is_under(&self, view: &View, pointer: Vec2, slack: f32) -> bool {
        let (picture, scale) = self.picture(view.projection);
        let feet = Vec2::from(view.to_screen(to_point(view, self.at)));
        let offset = (pointer * view.pixel_ratio - feet) / view.scale / scale;
        let least = -Vec2::from(picture.anchor.map(f32::from));
        let nearest = offset.clamp(least, least + Vec2::from(picture.size.map(f32::from)));
        nearest.distance(offset) * scale * view.scale <= slack * view.pixel_ratio
    }

    /// So many art pixels right of and above the top of its head.
    pub fn overhead(&self, view: &View, right: f64, up: f64) -> DVec3 {
        let rise = |projection| {
            let (picture, scale) = self.picture(projection);
            f64::from(f32::from(picture.anchor[1]) * scale) + up
        };
        // From above, height moves nothing up the screen.
        let down =
            if view.projection == Projection::TopDown { -rise(view.projection) } else { 0.0 };
        let aside = view.projection.unproject([right.round() as f32, down as f32], 0.0);
        self.at + DVec3::new(aside.x.into(), aside.y.into(), rise(Projection::Isometric) * PIXEL)
    }

    fn draw_gauge(&self, canvas: &mut Canvas, health: Health, up: f64) {
        let view = canvas.frame.view;
        let share = (f64::from(health.now) / f64::from(health.most.max(1))).min(1.0);
        let half = GAUGE_LENGTH * f64::from(self.piece.size).sqrt() / 2.0;
        let [from, to] = [-half, half].map(|right| self.overhead(&view, right, up));
        let pixel = view.scale / view.pixel_ratio;
        canvas.line([from, to], 3.5 * pixel, INK, 0.85 * self.opacity);
        if let Some((_, colour)) = GAUGE_COLOURS.iter().find(|(least, _)| share > *least) {
            canvas.line([from, from.lerp(to, share)], 2.0 * pixel, *colour, self.opacity);
        }
    }

    /// Its sprite, and how many times its baked size that is drawn.
    fn art(&self) -> (skerry_atlas::Sprite, f32) {
        let size = f32::from(self.piece.size);
        match self.piece.portrait {
            Portrait::Figure(figure) => (ART.figure(figure), size / f32::from(figure.usual_size())),
            Portrait::Token(_) => (ART.base, size),
        }
    }

    /// The rectangle that it fills, and its scale.
    fn picture(&self, projection: Projection) -> (Rect, f32) {
        let (art, scale) = self.art();
        let frame = manifest().frames.get(usize::from(art.frame(self.heading as f32, 0)));
        let frame = frame.copied().unwrap_or_default();
        let mut body = match projection {
            Projection::Isometric => frame.isometric.body,
            Projection::TopDown => frame.top_down.body,
        };
        if let Portrait::Token(_) = self.piece.portrait {
            let taller = (token(projection).rise - body.anchor[1]).max(0);
            body.anchor[1] += taller;
            body.size[1] += taller as u16;
        }
        (body, scale)
    }
}

/// In art pixels, for a piece of one tile.
struct Token {
    side: f32,
    /// From the middle of the base to the picture's top edge.
    rise: i16,
}

/// It stands on its base, or from above lies within the base's rim.
const fn token(projection: Projection) -> Token {
    match projection {
        Projection::Isometric => Token { side: 20.0, rise: 20 },
        Projection::TopDown => Token { side: 12.0, rise: 6 },
    }
}

/// The middle of a piece's base if its least corner were on `corner`: on the highest floor under it.
pub(crate) fn standing_place(
    piece: &Piece,
    corner: skerry_world::TilePos,
    terrain: &mut TerrainReader,
) -> DVec3 {
    let size = i64::from(piece.size.max(1));
    let floors = (0..size * size)
        .map(|index| floor_at(terrain, corner.offset(index % size, index / size), piece.ceiling));
    (corner_of(corner) + DVec2::splat(size as f64 / 2.0)).extend(floors.max().unwrap_or(0).into())
}
