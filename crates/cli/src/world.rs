//! `shot` and `world hash`: a look at a world, with no game running.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use skerry_scene::Shot;
use skerry_sim::{Avatar, Command, Name, PlayerId, State};
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain, WORLD_LIMIT};

use crate::Outcome;
use crate::limits::{MAX_PICTURE_SIDE, MAX_PICTURE_TIME, MAX_SURVEY_SIDE, MAX_SURVEY_TILES};
use crate::output::{Format, hex};
use crate::place::{Place, Size};

/// The only player of a [`new_game`].
pub const SAILOR: PlayerId = PlayerId([0; 32]);

#[derive(Args)]
pub struct ShotArguments {
    #[arg(value_name = "OUT.png")]
    out: PathBuf,
    /// Any text
    #[arg(long, allow_hyphen_values = true)]
    seed: String,
    /// The middle of the picture, in tiles [default: the spawn]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    at: Option<Place>,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    size: Size,
    /// Since the game began, for the hour and the weather: night falls at about 480
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0, allow_negative_numbers = true)]
    time: f64,
}

#[derive(Args)]
pub struct HashArguments {
    /// Any text
    #[arg(long, allow_hyphen_values = true)]
    seed: String,
    /// The corner with the least x and y, in tiles
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    at: Place,
    /// In tiles
    #[arg(long, value_name = "WxH")]
    size: Size,
}

pub fn shot(ShotArguments { out, seed, at, size, time }: ShotArguments, format: Format) -> Outcome {
    if !out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(format!("the picture is a PNG, so {out:?} should end in .png").into());
    }
    let size @ [width, height] = size.within(MAX_PICTURE_SIDE, "pixels")?;
    if !(0.0..=MAX_PICTURE_TIME).contains(&time) {
        return Err(format!("the time must be from 0 to {MAX_PICTURE_TIME} seconds").into());
    }
    let centre = at.map(Place::pos).transpose()?;
    let shot = Shot { centre, time, sky_ahead: time, ..Shot::new(size) };
    skerry_native::render_png(&out, &skerry_scene::still(&new_game(&seed)?, &shot))?;
    let path = out.display().to_string();
    format.print(json!({ "path": path, "width": width, "height": height }), &path)
}

pub fn hash(HashArguments { seed, at, size }: HashArguments, format: Format) -> Outcome {
    let [width, height] = size.within(MAX_SURVEY_SIDE, "tiles")?;
    let tiles = u64::from(width) * u64::from(height);
    if tiles > MAX_SURVEY_TILES {
        return Err(format!("the size is {tiles} tiles, and the most is {MAX_SURVEY_TILES}").into());
    }
    let corner = at.pos()?.tile();
    if !corner.offset(i64::from(width) - 1, i64::from(height) - 1).in_world() {
        return Err(format!("that area runs outside the world, which ends at {WORLD_LIMIT}").into());
    }
    let survey = terrain(&seed)?.survey(corner, width, height);
    let (hash, land) = (hex(&survey.hash), survey.land_tiles as f64 / tiles as f64);
    let text = format_args!("{hash}  {:.1}% land", land * 100.0);
    format.print(json!({ "hash": hash, "land": land }), text)
}

pub fn terrain(seed: &str) -> Outcome<Terrain> {
    Ok(Terrain::new(Generator::new(GeneratorVersion::LATEST, Seed::new(seed)?)))
}

/// A game as it starts, with [`SAILOR`] on the beach.
pub fn new_game(seed: &str) -> Outcome<State> {
    new_game_of(SAILOR, seed)
}

pub fn new_game_of(player: PlayerId, seed: &str) -> Outcome<State> {
    let name = Name::new("Sailor")?;
    let mut state = State::new(terrain(seed)?, name.clone(), player);
    state.apply(player, &Command::Join { name, avatar: Avatar::default(), beside: None });
    Ok(state)
}
