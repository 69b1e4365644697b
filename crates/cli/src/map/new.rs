//! `map new`: a board from a world, from a recipe, or from those that come with Skerry.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use skerry_app::ExportFormat;
use skerry_maps::export::Format as FileFormat;
use skerry_maps::{Info, Showcase};
use skerry_sim::{Board, Name};
use skerry_world::limits::MAX_BOARD_SIDE;
use skerry_world::{BoardSize, Climate, Recipe, Seed, Terrain, WORLD_LIMIT};

use super::{Out, describe, task};
use crate::Outcome;
use crate::output::Format;
use crate::place::{Place, Size};
use crate::world::terrain;

/// For a file whose own name will not do.
const PLAIN_NAME: &str = "New board";

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(value_name = "OUT.skerry")]
    out: PathBuf,
    /// Any text
    #[arg(long, allow_hyphen_values = true, required_unless_present = "shipped")]
    seed: Option<String>,
    /// The corner with the least x and y, in the world's tiles [default: the spawn in the middle]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, conflicts_with = "recipe")]
    at: Option<Place>,
    /// In tiles
    #[arg(long, value_name = "WxH", default_value = "64x64")]
    size: Size,
    /// Copy a board that comes with Skerry
    #[arg(long, value_name = "BOARD", value_parser = shipped(), conflicts_with_all = ["seed", "at", "size", "recipe"])]
    shipped: Option<Showcase>,
    /// The board's name [default: the file's, or a shipped board's own]
    #[arg(long, allow_hyphen_values = true)]
    name: Option<String>,
    #[command(flatten)]
    island: Island,
}

#[derive(Args, Default, PartialEq)]
#[group(id = "recipe")]
#[command(next_help_heading = "Growing land to fit the board, as the app does")]
struct Island {
    /// Grow it with the usual settings. Any option below also grows it
    #[arg(long)]
    grow: bool,
    /// How much of the board is land
    #[arg(long, value_name = "PERCENT", value_parser = super::percent())]
    land: Option<u8>,
    /// From level meadows to cliffs and peaks
    #[arg(long, value_name = "PERCENT", value_parser = super::percent())]
    ruggedness: Option<u8>,
    /// How much of the fertile land is wooded
    #[arg(long, value_name = "PERCENT", value_parser = super::percent())]
    forest: Option<u8>,
    #[arg(long, value_parser = super::climate())]
    climate: Option<Climate>,
}

fn shipped() -> impl TypedValueParser<Value = Showcase> {
    PossibleValuesParser::new(Showcase::ALL.map(Showcase::name))
        .try_map(|name| Showcase::named(&name).ok_or("there is no such board"))
}

pub fn run(arguments: Arguments, format: Format) -> Outcome {
    let out = &arguments.out;
    let target = Out::ending_in(FileFormat::Skerry, out)?;
    let info = task::run("Making", |progress| {
        let board =
            arguments.board().map_err(|cause| format!("could not make {out:?}: {cause}"))?;
        let info = Info::of(&board);
        target.write_map(&board.into(), ExportFormat::Skerry, &progress.part(0.7, 1.0))?;
        Ok(info)
    })?;
    format.print(&info, describe(&info))
}

impl Arguments {
    fn board(&self) -> Outcome<Board> {
        let name = self.name.as_deref().map(Name::new).transpose()?;
        let board = match self.shipped {
            Some(shipped) => shipped.board(),
            None => {
                let stem = self.out.file_stem().unwrap_or_default().to_string_lossy();
                Board::new(Name::new(&stem).or_else(|_| Name::new(PLAIN_NAME))?, self.terrain()?)
            }
        };
        Ok(Board { name: name.unwrap_or(board.name), ..board })
    }

    fn terrain(&self) -> Outcome<Terrain> {
        let seed = self.seed.as_deref().unwrap_or_default();
        let [width, height] = self.size.within(MAX_BOARD_SIDE, "tiles")?;
        let size = BoardSize::new(width.into(), height.into())?;
        if self.island != Island::default() {
            return Ok(self.island.over(Recipe::new(Seed::new(seed)?, size)).grow());
        }
        let (world, middle) = (terrain(seed)?, size.rect().middle());
        let corner = self.at.map(Place::tile).transpose()?;
        let corner = corner.unwrap_or_else(|| world.spawn().beach.offset(-middle.x, -middle.y));
        if !size.at(corner).in_world() {
            return Err(
                format!("that area runs outside the world, which ends at {WORLD_LIMIT}").into()
            );
        }
        Ok(world.cut(corner, size))
    }
}

impl Island {
    fn over(&self, usual: Recipe) -> Recipe {
        Recipe {
            land: self.land.unwrap_or(usual.land),
            ruggedness: self.ruggedness.unwrap_or(usual.ruggedness),
            forest: self.forest.unwrap_or(usual.forest),
            climate: self.climate.unwrap_or(usual.climate),
            ..usual
        }
    }
}
