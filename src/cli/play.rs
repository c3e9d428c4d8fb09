//! What `play` opens: which level, and who plays it.

use std::sync::Arc;

use super::arguments::PlayArgs;
use super::input::{self, Origin};
use super::terminal::{self, Failed};
use crate::app::Opening;
use crate::format::{Document, Overrides};
use crate::rules::{Level, MAX_SEATS, MEDALS_KEY, Rules};
use crate::seats::{Keys, Patience, Who, check_seats};
use crate::solvers::rival::Skill;
use crate::store::{self, BuiltIn, Pace, Shelf};

pub(super) fn open_level(args: &PlayArgs) -> Result<(Origin, Document), Failed> {
    let origin = match &args.level {
        Some(level) => input::find(level)?,
        None => Origin::BuiltIn(first_level(args)?),
    };
    let seats = Some(args.seats.len()).filter(|&count| count > 1);
    let document = origin.open(&Overrides { seats, level_only: true, ..args.keys.overrides() })?;
    Ok((origin, document))
}

/// The first built-in level that suits the flags.
fn first_level(args: &PlayArgs) -> Result<&'static BuiltIn, Failed> {
    let needs_food = args.keys.modes.is_some() || matches!(args.seats[..], [Who::Computer(_)]);
    let usual = if needs_food { Rules::Classic } else { Rules::Gate };
    let seats = args.seats.len();
    let shelf = if seats > 1 { Shelf::Versus } else { Shelf::of(args.keys.rules.unwrap_or(usual)) };
    let has_room = |entry: &BuiltIn| {
        seats < 2 || entry.open().is_some_and(|arena| arena.level().seat_count() == seats)
    };
    let first = store::built_in().iter().find(|entry| entry.shelf == shelf && has_room(entry));
    first.ok_or_else(|| {
        terminal::fail(format_args!("a match has at most {MAX_SEATS} seats, and not {seats}"))
    })
}

/// `level` as it is played with no flags.
pub(super) fn usual_opening(origin: &Origin, level: &Arc<Level>) -> Opening {
    match level.is_match() {
        true => Opening::Match {
            level: Arc::clone(level),
            seats: usual_seats(level),
            patience: Patience::default(),
        },
        false => alone(origin, Arc::clone(level), Pace::Rush),
    }
}

pub(super) fn opening(
    args: &PlayArgs,
    origin: &Origin,
    level: &Arc<Level>,
) -> Result<Opening, Failed> {
    let seats = if args.seats.is_empty() { usual_seats(level) } else { args.seats.clone() };
    check_seats(&seats, level).map_err(|error| origin.refuse(&error))?;
    warn_of_idle_flags(args, &seats, level);
    let mut level = Arc::clone(level);
    if !matches!(seats[..], [Who::Person(_)]) {
        return Ok(Opening::Match { level, seats, patience: args.patience.patience() });
    }
    // An arena's medals are set for its own options.
    if args.keys.change_the_game() && level.extra(MEDALS_KEY).is_some() {
        Arc::make_mut(&mut level).extras.remove(MEDALS_KEY);
    }
    Ok(alone(origin, level, args.pace.unwrap_or(Pace::Rush)))
}

fn usual_seats(level: &Level) -> Vec<Who> {
    let mut seats = vec![Who::Person(Keys::Arrows)];
    seats.resize(level.seat_count(), Who::Computer(Skill::Medium));
    seats
}

fn alone(origin: &Origin, level: Arc<Level>, pace: Pace) -> Opening {
    // Under other rules it is no longer that level of the series.
    let entry = match origin {
        &Origin::BuiltIn(entry) if entry.shelf == Shelf::of(level.rules) => Some(entry),
        _ => None,
    };
    Opening::Play(level, entry, pace)
}

fn warn_of_idle_flags(args: &PlayArgs, seats: &[Who], level: &Level) {
    if args.pace.is_some() && !level.ruleset().has_paces() {
        terminal::note(format_args!("warning: --pace does nothing under {} rules", level.rules));
    } else if args.pace.is_some() && seats.iter().any(Who::is_program) {
        terminal::note("warning: --pace does nothing for a program");
    }
    if let [who @ Who::Person(Keys::Ijkl | Keys::Keypad)] = seats {
        terminal::note(format_args!(
            "warning: a lone snake is steered with the keys in the settings, and not `{who}`"
        ));
    }
}
