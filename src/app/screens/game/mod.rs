//! The screens on which a game is played: against the clock, at Think pace, as a puzzle or as a trip.

mod attempt;
mod ghost;
mod hints;
mod keeper;
mod outlook;
mod play;
mod puzzle;
mod route_hint;
mod route_pen;
mod think;
mod trip;
mod tutor;

pub(in crate::app) use attempt::Attempt;
pub(super) use keeper::forget_stored;
pub(in crate::app) use play::Play;
pub(in crate::app) use puzzle::Puzzle;
pub(in crate::app) use think::Think;
pub(in crate::app) use trip::TripScreen;
pub(super) use trip::trip_after;

use std::cmp::Ordering;

use crate::app::chosen::{ChosenLevel, Credit, LevelSource};
use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::navigation::{Destination, Next};
use crate::app::screens::note::Note;
use crate::app::session::{Live, Session};
use crate::app::stage::Stage;
use crate::app::ui::Button;
use crate::rules::{Cell, Direction, Game, Goal};
use crate::store::Pace;
use crate::text::tr;

/// What is asked before leaving a game that is not stored.
fn giving_up() -> &'static str {
    tr!("Do that again to give up this game.")
}

/// What is said under a [`free_hint`].
fn free_hint_words() -> &'static str {
    tr!("It is the only way, so this hint is free.")
}

/// The one way that the snake can go, if there is just one and any other hint would have a price.
fn free_hint(chosen: &ChosenLevel, credit: Credit, game: &Game) -> Option<Direction> {
    let mut ways = game.open_ways();
    ways.next().filter(|_| ways.next().is_none() && chosen.charges_for_hints(credit))
}

/// Its label gives the price of a hint.
fn hint_button(chosen: &ChosenLevel, credit: Credit, game: &Game) -> Button<'static> {
    let label = match game.ruleset().goal {
        _ if credit.aids().is_some_and(|aids| aids.hinted) => tr!("Hint, paid for"),
        _ if !chosen.charges_for_hints(credit) => tr!("Hint"),
        _ if free_hint(chosen, credit, game).is_some() => tr!("Hint, free"),
        Goal::CoverAll => tr!("Hint, costs two stars"),
        Goal::CoverMost | Goal::Eat | Goal::Outlast | Goal::Travel => tr!("Hint, costs a star"),
    };
    Button::new(label, Command::Hint)
}

/// Whether to give a hint now. One that costs stars is asked for twice.
fn grants_hint(chosen: &ChosenLevel, credit: Credit, game: &Game, ctx: &mut Context) -> bool {
    let is_free = !chosen.charges_for_hints(credit) || free_hint(chosen, credit, game).is_some();
    let question = if game.ruleset().goal == Goal::CoverAll {
        tr!("Do that again to pay two stars.")
    } else {
        tr!("Do that again to pay a star.")
    };
    is_free || ctx.confirms(Command::Hint, question)
}

fn refusal_note(stage: &Stage) -> Option<Note> {
    Some(Note::new(tr!("That portal is blocked"), stage.refusal_words()?))
}

fn pace_button(pace: Pace) -> Button<'static> {
    let label = match pace {
        Pace::Think => tr!("Switch to Rush"),
        Pace::Rush => tr!("Switch to Think"),
    };
    Button::new(label, Command::Pace)
}

/// The same level at the other pace, which becomes the usual one.
fn switch_pace(chosen: &ChosenLevel, ctx: &mut Context) -> Next {
    // A challenge is played at its sender's pace.
    if chosen.rival.is_some() {
        return Next::Stay;
    }
    let pace = chosen.pace.other();
    ctx.preferences.set_pace(pace);
    Next::replace(Destination::Game(chosen.clone().at(pace)))
}

pub(super) fn race_button(chosen: &ChosenLevel) -> Button<'static> {
    Button::new(
        if chosen.races_best { tr!("Stop racing") } else { tr!("Race your best") },
        Command::Race,
    )
}

/// The same level with its ghost, or without it if it had one.
pub(super) fn switch_race(chosen: &ChosenLevel) -> Next {
    Next::replace(Destination::Game(chosen.clone().racing(!chosen.races_best)))
}

/// Stops the game and has it scored against the `best` that it began with. Returns the way to its
/// result.
fn end_game(
    session: &mut Session<Live>,
    chosen: &ChosenLevel,
    credit: Credit,
    best: Option<u64>,
    ctx: &mut Context,
) -> Destination {
    let snapshot = session.source.stop();
    if let LevelSource::BuiltIn(entry) = chosen.source
        && snapshot.game.steps() > 0
    {
        ctx.preferences.place_bookmark(entry);
    }
    let finished = ctx.finished.add(chosen, &snapshot, credit, best);
    Destination::Results(finished, snapshot, Box::new(session.stage.clone()))
}

/// The direction in which `target` mostly lies.
fn towards(head: Cell, target: Cell) -> Option<Direction> {
    match head.row.abs_diff(target.row).cmp(&head.col.abs_diff(target.col)) {
        Ordering::Equal => None,
        Ordering::Greater if target.row > head.row => Some(Direction::Down),
        Ordering::Greater => Some(Direction::Up),
        Ordering::Less if target.col > head.col => Some(Direction::Right),
        Ordering::Less => Some(Direction::Left),
    }
}
