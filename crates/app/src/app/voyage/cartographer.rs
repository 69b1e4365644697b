//! Has the chart's sheets and the treasure maps drawn, a few at a time, and keeps them.

use std::collections::BTreeMap;

use skerry_maps::encode_png;
use skerry_scene::{ChartSquare, Drawing, draw_treasure_map, tiles_under};
use skerry_sim::{Control, Goal};
use skerry_world::{TilePos, TileRect};

use super::Standpoint;
use super::ids::Id;
use super::marks::place_names;
use crate::limits::{MAX_CHART_JOBS, MAX_CHART_SHEETS_KEPT, MAX_CHART_WINDOW};
use crate::pending::Pending;
use crate::pictures::data_url;
use crate::{
    ChartMark, ChartPoint, ChartSheet, ChartView, ChartWindow, DataUrl, Jobs, Notice, Thumbnail,
};

/// CSS pixels beyond the window that are drawn too, so that a short drag finds them ready.
const OVERHANG: f64 = 96.0;

#[derive(Default)]
pub(super) struct Cartographer {
    window: Option<ChartWindow>,
    /// The squares in the window of which anything has been seen, and the tiles under it.
    wanted: Vec<ChartSquare>,
    tiles: Option<TileRect>,
    /// The last set of squares that was whole. It stays until the next is, so a zoom leaves no gap.
    backdrop: Vec<ChartSquare>,
    sheets: BTreeMap<ChartSquare, Sheet>,
    drawing: Vec<(ChartSquare, u64, Pending<Drawn>)>,
    /// Counts the surveys, to tell which sheet was last wanted longest ago.
    surveys: u64,
    /// By their spots.
    maps: Vec<(TilePos, Picture)>,
}

struct Sheet {
    edition: u64,
    drawn: Drawn,
    wanted_at: u64,
}

/// With no image if it could not be drawn, so that it is not tried for ever.
#[derive(Default)]
struct Drawn {
    image: Option<DataUrl>,
    names: Vec<ChartMark>,
}

enum Picture {
    Drawing(Pending<Option<DataUrl>>),
    Done(Option<DataUrl>),
}

impl Cartographer {
    pub fn look_at(&mut self, window: Option<ChartWindow>) -> Result<(), Notice> {
        window.and_then(|window| window.centre).map(ChartPoint::in_world).transpose()?;
        // Not `clamp`, which lets through a number that is not one.
        let within = |value: f64, [least, most]: [f64; 2]| least.max(value).min(most);
        self.window = window.map(|it| ChartWindow {
            zoom: within(it.zoom, ChartSquare::ZOOMS),
            width: within(it.width, [1.0, MAX_CHART_WINDOW]),
            height: within(it.height, [1.0, MAX_CHART_WINDOW]),
            ..it
        });
        Ok(())
    }

    /// Whether any picture has been finished.
    pub fn collect(&mut self) -> bool {
        let mut has_news = false;
        self.drawing.retain(|(square, edition, job)| {
            let Some(drawn) = job.poll() else { return true };
            let (drawn, wanted_at) = (drawn.unwrap_or_default(), self.surveys);
            self.sheets.insert(*square, Sheet { edition: *edition, drawn, wanted_at });
            has_news = true;
            false
        });
        for (_, picture) in &mut self.maps {
            if let Picture::Drawing(job) = picture
                && let Some(image) = job.poll()
            {
                (*picture, has_news) = (Picture::Done(image.unwrap_or_default()), true);
            }
        }
        has_news
    }

    /// Starts on whatever is missing or out of date. `density` is pixels to a CSS pixel.
    pub fn commission(&mut self, here: Standpoint, density: u8, jobs: &mut dyn Jobs) {
        self.maps.retain(|(spot, _)| here.me.purse.map(*spot).is_some());
        for &map in &here.me.purse.maps {
            if self.maps.iter().all(|(spot, _)| *spot != map.spot) {
                let terrain = here.state.terrain().clone();
                let draw = move || image_of(&draw_treasure_map(&terrain, &map));
                self.maps.push((
                    map.spot,
                    Picture::Drawing(Pending::new(draw, |job| jobs.spawn_long(job))),
                ));
            }
        }
        self.commission_sheets(here, density, jobs);
    }

    fn commission_sheets(&mut self, here: Standpoint, density: u8, jobs: &mut dyn Jobs) {
        (self.wanted, self.tiles, self.surveys) = (Vec::new(), None, self.surveys + 1);
        let Some(window) = self.window else { return self.backdrop.clear() };
        let centre = window.centre.unwrap_or(ChartPoint::of(here.me.at()));
        let [across, down] =
            [window.width, window.height].map(|it| (it / 2.0 + OVERHANG) / window.zoom);
        let (from, to) =
            ([centre.x - across, centre.y - down], [centre.x + across, centre.y + down]);
        self.tiles = Some(tiles_under(from, to));

        let (chart, terrain) = (&here.state.voyage().ledger.chart, here.state.terrain());
        let mut stale = Vec::new();
        for square in ChartSquare::covering(from, to, window.zoom) {
            let Some(edition) = square.edition(chart, terrain) else { continue };
            self.wanted.push(square);
            let kept = self.sheets.get_mut(&square).map(|sheet| {
                sheet.wanted_at = self.surveys;
                sheet.edition
            });
            if kept != Some(edition) && self.drawing.iter().all(|it| it.0 != square) {
                stale.push((kept.is_some(), square, edition));
            }
        }
        stale.sort_by_key(|&(has_picture, ..)| has_picture);
        for (_, square, edition) in stale.into_iter().take(MAX_CHART_JOBS - self.drawing.len()) {
            let (chart, terrain) = (chart.clone(), terrain.clone());
            let draw = move || Drawn {
                image: image_of(&square.draw(&chart, &terrain, density)),
                names: place_names(square, &chart, &terrain),
            };
            self.drawing.push((square, edition, Pending::new(draw, |job| jobs.spawn_long(job))));
        }
        if self.is_whole() {
            self.backdrop.clone_from(&self.wanted);
        }
        while self.sheets.len() > MAX_CHART_SHEETS_KEPT.max(self.wanted.len()) {
            let oldest =
                self.sheets.iter().min_by_key(|(_, sheet)| sheet.wanted_at).map(|it| *it.0);
            self.sheets.retain(|square, _| Some(*square) != oldest);
        }
    }

    pub fn treasure_pictures(&self) -> Vec<Thumbnail> {
        let thumbnail = |(spot, picture): &(TilePos, Picture)| match picture {
            Picture::Done(Some(image)) => {
                Some(Thumbnail { id: Id::Map(*spot).to_string(), image: image.clone() })
            }
            _ => None,
        };
        self.maps.iter().filter_map(thumbnail).collect()
    }

    pub fn chart(&self, here: Standpoint) -> Option<ChartView> {
        let bound_for = match &here.me.control {
            Control::Journey(journey) => match journey.goal {
                Goal::Place(at) | Goal::Inland(at) => Some(ChartPoint::of(at)),
                Goal::Ship => None,
            },
            _ => None,
        };
        self.window.map(|_| ChartView {
            here: ChartPoint::of(here.me.at()),
            bound_for,
            zoom_range: ChartSquare::ZOOMS,
            drawing: !self.is_whole(),
        })
    }

    pub fn sheets(&self) -> Vec<ChartSheet> {
        let sheet = |(square, drawn): (ChartSquare, &Drawn)| {
            let ([x, y], id) =
                (square.corner(), format!("{}:{},{}", square.level, square.x, square.y));
            Some(ChartSheet {
                id,
                corner: ChartPoint { x, y },
                side: square.side(),
                image: drawn.image.clone()?,
            })
        };
        self.on_show().filter_map(sheet).collect()
    }

    pub fn marks(&self, here: Standpoint) -> Vec<ChartMark> {
        let mut marks = self.tiles.map(|tiles| here.marks(tiles)).unwrap_or_default();
        for name in self.on_show().flat_map(|(_, drawn)| &drawn.names) {
            // A sea lies on many sheets, and is named once.
            if !marks.iter().any(|mark| {
                mark.id == name.id || (mark.kind, &mark.name) == (name.kind, &name.name)
            }) {
                marks.push(name.clone());
            }
        }
        marks
    }

    fn is_whole(&self) -> bool {
        self.wanted.iter().all(|square| self.sheets.contains_key(square))
    }

    /// Washes darken where they overlap, so two levels are never shown together.
    fn on_show(&self) -> impl Iterator<Item = (ChartSquare, &Drawn)> {
        let level = |squares: &[ChartSquare]| squares.first().map(|square| square.level);
        let is_zooming = level(&self.backdrop).is_some_and(|old| Some(old) != level(&self.wanted));
        let mut squares = if is_zooming { self.backdrop.clone() } else { self.wanted.clone() };
        squares.sort();
        squares.into_iter().filter_map(|square| Some((square, &self.sheets.get(&square)?.drawn)))
    }
}

fn image_of(drawing: &Drawing) -> Option<DataUrl> {
    encode_png(drawing.size, &drawing.rgba).ok().as_deref().map(data_url)
}
