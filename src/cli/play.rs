//! What `play` opens: which level, and who plays it.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::game_flags::{KeyArgs, PatienceArgs};
use super::input::{self, Origin};
use super::packs::Input;
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::values;
use crate::app::Opening;
use crate::built_in::{BuiltIn, Shelf};
use crate::format::{Diagnostic, Overrides, Pack};
use crate::replay::Run;
use crate::rules::{Level, MAX_SEATS, Rules};
use crate::seats::{Keys, Patience, Who, check_seats};
use crate::solvers::rival::Skill;
use crate::store::{Bests, Home, Notices, OpenPack, Pace, PackPlace, SettingsFile, Unfinished};
use crate::text::stem;

#[derive(Debug, Args)]
pub(super) struct PlayArgs {
    /// A path, a name from `snakefield levels`, or `endless` [default: the journey's next level, or one that suits the flags]
    pub(super) level: Option<PathBuf>,
    /// Under gate rules: `think`, a step at a time with undo, or `rush`, against the clock [default: as you last chose]
    #[arg(long, value_parser = values::pace)]
    pub(super) pace: Option<Pace>,
    /// Once for each seat: arrows, wasd, ijkl, keypad, pad1 to pad4, easy, medium, hard, bot:COMMAND or tron:COMMAND [default: arrows, and medium in the rest]
    #[arg(long = "seat", value_name = "WHO")]
    pub(super) seats: Vec<Who>,
    #[command(flatten)]
    pub(super) patience: PatienceArgs,
    #[command(flatten)]
    pub(super) keys: KeyArgs,
    #[command(flatten)]
    pub(super) saving: SaveArgs,
}

pub(super) fn find_level(
    args: &PlayArgs,
    notices: &mut Notices,
) -> Result<(Input, Overrides), Failed> {
    let origin = match &args.level {
        Some(level) => input::find(level)?,
        None if args.keys.rules == Some(Rules::Endless) => Origin::Endless,
        None => Origin::BuiltIn(usual_level(args, notices)?),
    };
    let seats = Some(args.seats.len()).filter(|&count| count > 1);
    let overrides = Overrides { seats, level_only: true, ..args.keys.overrides() };
    Ok((Input::read(origin, &overrides)?, overrides))
}

/// It begins at the level that `overrides` ask for, if they do.
pub(super) fn pack_opening(
    pack: Pack,
    origin: &Origin,
    overrides: &Overrides,
    pace: Option<Pace>,
    notices: &mut Notices,
) -> Result<Opening, Failed> {
    let wanted = overrides.level.map(|number| pack.levels.get(number - 1));
    let fault = match wanted {
        Some(Some(level)) => level.read(overrides).err(),
        Some(None) => Some(pack.no_such_level(overrides.level)),
        None => pack.levels.is_empty().then(|| pack.no_such_level(None)),
    };
    if let Some(error) = fault {
        return Err(origin.refuse(&error));
    }
    let (name, place) = match origin {
        Origin::Folder(path) => (String::new(), PackPlace::Folder(path.clone())),
        Origin::File(path) if origin.is_from_elsewhere() => (stem(path), PackPlace::Elsewhere),
        Origin::File(path) => (stem(path), PackPlace::File(path.clone())),
        _ => (String::new(), PackPlace::Elsewhere),
    };
    let pack = OpenPack::with(overrides, pack, &name, place, notices);
    if pack.levels.is_empty() {
        terminal::warn_of(notices);
        return Err(origin.refuse(&Diagnostic::new("none of its levels can be opened")));
    }
    let first = pack.levels.iter().position(|level| level.number == overrides.level);
    Ok(Opening::Pack(pack, first, pace))
}

/// The built-in level that suits the flags.
fn usual_level(args: &PlayArgs, notices: &mut Notices) -> Result<&'static BuiltIn, Failed> {
    let needs_food = args.keys.modes.is_some() || matches!(args.seats[..], [Who::Computer(_)]);
    let usual = if needs_food { Rules::Classic } else { Rules::Gate };
    let seats = args.seats.len();
    let shelf = if seats > 1 { Shelf::Versus } else { Shelf::of(args.keys.rules.unwrap_or(usual)) };
    let has_room = |entry: &BuiltIn| {
        seats < 2 || entry.open().is_some_and(|arena| arena.level().seat_count() == seats)
    };
    let first = match shelf {
        Shelf::Gate | Shelf::Fill => Some(up_next(shelf, notices)),
        Shelf::Classic => BuiltIn::named("classic"),
        Shelf::Versus | Shelf::Demos => shelf.levels().find(|entry| has_room(entry)),
    };
    first.ok_or_else(|| {
        terminal::fail(format_args!("a match has at most {MAX_SEATS} seats, and not {seats}"))
    })
}

/// The level that the menu would offer.
fn up_next(shelf: Shelf, notices: &mut Notices) -> &'static BuiltIn {
    let home = Home::locate();
    let settings = SettingsFile::open(&home, notices);
    let bests = Bests::new(&home);
    let mut more = Notices::new();
    let next = shelf.up_next(
        settings.get().bookmarks.on(shelf),
        |entry| entry.open().and_then(|it| Unfinished::find(&home, it.level(), notices)).is_some(),
        |entry| bests.stars_on(entry, &mut more) > 0,
    );
    notices.append(&mut more);
    next
}

/// The pace at which the menu would open `level`.
fn usual_pace(level: &Level, notices: &mut Notices) -> Pace {
    let home = Home::locate();
    let waiting = Unfinished::find(&home, level, notices).map(|(_, pace)| pace);
    SettingsFile::open(&home, notices).get().pace.unless_paused(waiting)
}

/// `level` as it is played with no flags.
pub(super) fn usual_opening(origin: &Origin, level: &Arc<Level>, notices: &mut Notices) -> Opening {
    if let Origin::Endless = origin {
        return Opening::Trip(None);
    }
    let seats = usual_seats(level);
    seated(origin, Arc::clone(level), seats, Patience::default(), usual_pace(level, notices))
}

pub(super) fn opening(
    args: &PlayArgs,
    origin: &Origin,
    level: &Arc<Level>,
    notices: &mut Notices,
) -> Result<Opening, Failed> {
    let seats = if args.seats.is_empty() { usual_seats(level) } else { args.seats.clone() };
    check_seats(&seats, level).map_err(|error| origin.refuse(&error))?;
    warn_of_idle_flags(args, &seats, level);
    if let Origin::Endless = origin {
        return Ok(Opening::Trip(args.keys.seed));
    }
    let mut level = Arc::clone(level);
    // An arena's medals are set for its own options.
    if args.keys.change_the_game() {
        Arc::make_mut(&mut level).medals = None;
    }
    let pace = args.pace.unwrap_or_else(|| usual_pace(&level, notices));
    Ok(seated(origin, level, seats, args.patience.patience(), pace))
}

fn usual_seats(level: &Level) -> Vec<Who> {
    let mut seats = vec![Who::Person(Keys::Arrows)];
    seats.resize(level.seat_count(), Who::Computer(Skill::Medium));
    seats
}

fn seated(
    origin: &Origin,
    level: Arc<Level>,
    seats: Vec<Who>,
    patience: Patience,
    pace: Pace,
) -> Opening {
    if !matches!(seats[..], [Who::Person(_)]) {
        let keepable = origin.keepable(Run::new(Arc::clone(&level), Vec::new()));
        return Opening::Match { level, seats, patience, keepable };
    }
    if origin.is_from_elsewhere() {
        return Opening::Visit(level, pace);
    }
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
