//! A snake game with scripted runs, puzzles and pictures of the final field.
//!
//! The library builds a field, plays it, solves puzzles, reads and writes runs, and exports them.
//!
//! ```
//! use snakefield::Direction::{Down, Right};
//! use snakefield::{Cell, ExportOptions, Format, Run, Turn, create_field, export, play_game};
//!
//! let field = create_field(10, 7, &[Cell::new(3, 6)])?;
//! let turns = vec![Turn::new(Down, 3), Turn::new(Right, 6)];
//! let game = play_game(field, Cell::new(0, 2), &turns)?;
//! assert_eq!(game.map().lines().nth(3), Some("W.SSSSO..W"));
//!
//! let run = Run::new(game.level().clone(), turns);
//! let mut svg = Vec::new();
//! export(&run, Format::Svg, &ExportOptions::default(), &mut svg)?;
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Do the programming exercise | [`create_field`], [`play_game`] |
//! | Play any rules a step at a time | [`Level`], [`Game::step`] |
//! | Play a match | [`Level::set_seats`], [`Game::tick`], [`Game::snakes`], [`Run::with_scripts`] |
//! | Get a built-in level | [`Level::built_in`], [`Level::built_in_names`] |
//! | Solve a fill puzzle, or find the longest gate route | [`solve_level`] |
//! | Let the computer play classic rules | [`Autopilot`] |
//! | Read and write files | [`read_run`], [`write_run`], [`write_numeric_script`] |
//! | Seek in a run | [`Playback`] |
//! | Make a picture | [`export`](export()) |

// Much is there for the command line alone. The desktop's build finds what nothing uses.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
mod built_in;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod clock;
mod editor;
mod exercise;
mod export;
mod files;
mod format;
#[cfg(not(target_family = "wasm"))]
mod process;
mod progress;
mod replay;
mod rules;
mod scene;
mod seats;
mod solvers;
mod store;
mod text;
#[cfg(any(test, feature = "tools"))]
#[doc(hidden)]
pub mod tools;
mod window;

#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub use cli::main;
pub use export::{ExportOptions, Format, export};
pub use format::{Diagnostic, read_run, read_runs, write_numeric_script, write_run};
pub use replay::{Playback, Run};
pub use rules::{
    Blocker, Cell, ClassicOptions, Direction, Entry, Event, Field, Game, Level, Outcome, RuleError,
    Rules, Script, Seat, SnakeView, Terrain, Tick, Turn, create_field, play_game,
};
pub use scene::Theme;
pub use solvers::pilot::Autopilot;
#[doc(hidden)]
#[cfg(target_family = "wasm")]
pub use solvers::puzzle::generate_for_corpus;
pub use solvers::route::{Answer, SolveError, SolveOptions, SolveStatus, solve_level};
#[doc(hidden)]
#[cfg(target_family = "wasm")]
pub use solvers::trip::trip_for_corpus;
#[doc(hidden)]
#[cfg(target_family = "wasm")]
pub use window::main;
