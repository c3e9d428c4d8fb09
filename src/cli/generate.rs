//! `generate`.

use clap::Args;

use super::terminal::{self, Failed};
use super::values::{self, Size};
use crate::format;
use crate::progress::finish;
use crate::solvers::puzzle::{self, Difficulty, Grade, Recipe, TileSet};
use crate::store::fresh_seed;

#[derive(Debug, Args)]
pub(super) struct GenerateArgs {
    /// Floor cells, without the outer wall
    #[arg(long, value_name = "COLSxROWS", default_value = "8x8", value_parser = values::size)]
    size: Size,
    /// easy, medium or hard
    #[arg(long, default_value = "medium", value_parser = values::difficulty)]
    difficulty: Difficulty,
    /// The same seed gives the same level [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::whole)]
    seed: Option<u64>,
    /// Make a level that looks fair, and is proved to have no solution
    #[arg(long)]
    unbeatable: bool,
    /// Any of portals, bridges, one-ways, keys and exit, with commas, or all [default with no list: the seed picks]
    #[arg(long, value_name = "LIST", value_parser = values::tiles)]
    tiles: Option<Option<TileSet>>,
}

pub(super) fn generate(args: &GenerateArgs) -> Result<(), Failed> {
    let &GenerateArgs { size, difficulty, seed, unbeatable, tiles } = args;
    let seed = seed.unwrap_or_else(fresh_seed);
    let tiles = tiles.map_or(TileSet::NONE, |list| list.unwrap_or(TileSet::picked_by(seed)));
    let recipe = Recipe { cols: size.cols, rows: size.rows, difficulty, seed, unbeatable, tiles };
    let mut level = finish(puzzle::generate(&recipe)).map_err(terminal::fail)?;
    let mut flags = format!(
        "--size {}x{} --difficulty {} --seed {seed}",
        size.cols,
        size.rows,
        difficulty.name()
    );
    if tiles != TileSet::NONE {
        flags += &format!(" --tiles {}", tiles.names());
    }
    let missing = tiles.missing_from(&level.field);
    if missing != TileSet::NONE {
        terminal::note(format_args!(
            "warning: the nearest level found at this size is without {}: try a larger size or another seed",
            missing.names().replace(',', ", ")
        ));
    }
    level.comments.push(&format!(
        " snakefield generate {flags}{}",
        if unbeatable { " --unbeatable" } else { "" }
    ));
    if let Some(Grade { effort, difficulty: graded }) =
        puzzle::grade(&level).filter(|_| !unbeatable)
    {
        level.extras.push("x-grade", &format!("{}, effort {effort:.1}", graded.name()));
        if graded != difficulty {
            terminal::note(format_args!(
                "warning: the nearest level found at this size is {}",
                graded.name()
            ));
        }
    }
    terminal::print(format::write_snake(&level, None).map_err(terminal::fail)?)
}
