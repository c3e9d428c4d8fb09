//! `generate`.

use super::arguments::GenerateArgs;
use super::terminal::{self, Failed};
use crate::format;
use crate::progress::finish;
use crate::solvers::puzzle::{self, Grade, Recipe, TileSet};
use crate::store::fresh_seed;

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
