//! Field, level and game. No I/O, clock or graphics.

mod body;
mod error;
mod event;
mod exercise;
mod extras;
mod field;
mod flood;
mod food;
mod game;
mod grid;
mod keys;
mod level;
mod locks;
mod modes;
mod random;
mod ruleset;
mod runner;
mod scenery;
mod script;
mod seat;
mod snake;
mod terrain;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod tick;
mod tiles;
mod topology;
mod trip;
mod turn_words;
mod validate;
mod warnings;
mod world;

pub use error::RuleError;
pub use event::{Blocker, Event, Outcome};
pub use exercise::{create_field, play_game};
pub use field::Field;
pub use game::{Game, SnakeView};
pub use grid::{Cell, Direction};
pub use level::{ClassicOptions, Entry, Level};
pub use ruleset::Rules;
pub use script::{Script, Turn};
pub use seat::Seat;
pub use terrain::Terrain;
pub use tick::Tick;

pub(crate) use body::{Segment, Warp};
pub(crate) use event::Death;
pub(crate) use extras::{Comments, Extras};
pub(crate) use field::MAX_SIDE;
pub(crate) use flood::{Flood, UnlockingFlood};
pub(crate) use game::{Checkpoint, MAX_STEPS, POINTS_PER_FOOD, POINTS_PER_GOLDEN_FRUIT};
pub(crate) use grid::{Lane, PackedLane, Patch};
pub(crate) use level::{DEFAULT_TICK_MS, FOODS, GOALS, LENGTHS, TICKS_MS, USUAL_GOAL};
pub(crate) use locks::Locks;
pub(crate) use modes::{GoldenFruit, Mode, Modes, UnknownMode};
pub(crate) use random::SplitMix64;
pub(crate) use ruleset::{Goal, Growth, Hit, Movement, Ruleset, Score};
pub(crate) use runner::{ScriptRunner, Stretch};
pub(crate) use scenery::Scenery;
pub(crate) use script::{TurnEnd, TurnReport};
pub(crate) use seat::{MAX_SEATS, Seats};
pub(crate) use tick::{Meal, Orders, SnakeTick};
pub(crate) use tiles::Tiles;
pub(crate) use topology::Topology;
pub(crate) use trip::{
    GRACE_MS, Itinerary, LIVES, Leg, LooseField, Loss, MAX_FIELDS, PATCH_SIDES, Phase, Trip,
    TripEvent,
};
pub(crate) use validate::Problem;
pub(crate) use warnings::{ScriptWarning, ScriptWarnings};
