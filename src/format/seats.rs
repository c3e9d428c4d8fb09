//! What a `.snake` file says of its seats, and whether that fits its map and its rules.

use super::keys::{self, HEADINGS, KeyValues, TURNS};
use super::outline::Outline;
use super::turns::WrittenScript;
use super::{Diagnostic, map};
use crate::rules::{Entry, Level, MAX_SEATS, Seat};
use crate::text::counted;

pub(super) const ADD_A_SEAT: &str =
    "each G or H on the map is a seat, numbered from 1 in row order";

/// Gives `level` a seat for each entry. Each faces the level's heading unless it has its own.
pub(super) fn place_seats(
    keys: &KeyValues,
    entries: Vec<Entry>,
    level: &mut Level,
) -> Result<(), Diagnostic> {
    let heading = level.classic.heading;
    let mut seats: Vec<Seat> = entries.into_iter().map(|entry| Seat { entry, heading }).collect();
    for (seat, name) in seats.iter_mut().zip(HEADINGS) {
        seat.heading = keys.heading(name)?.unwrap_or(heading);
    }
    level.set_seats(seats);
    Ok(())
}

/// A warning, if one seat keeps the others from playing their turns.
pub(super) fn missing_turns(scripts: &[WrittenScript]) -> Option<Diagnostic> {
    let seats = (1..).zip(scripts).filter(|(_, written)| !written.script.forfeits);
    let (idle, busy): (Vec<(usize, _)>, Vec<_>) = seats.partition(|(_, it)| it.turns().is_empty());
    let (seat, _) = idle.first().filter(|_| !busy.is_empty())?;
    let message = format!("seat {seat} has no turns, so the match stops before its first tick");
    Some(Diagnostic::new(message).help("give `turns`, `turns-2` and so on, one for each seat"))
}

/// Refuses several snakes under rules for one, most often for a forgotten `rules` line.
pub(super) fn check_rules(outline: &Outline, level: &Level) -> Result<(), Diagnostic> {
    let mut cells = level.seats().filter_map(|seat| seat.entry.cell());
    let (Some(first), Some(second)) = (cells.next(), cells.next()) else { return Ok(()) };
    if level.ruleset().has_matches() {
        return Ok(());
    }
    let span = map::span_of(&outline.grid.rows, outline.grid.spaces_are_floor, second)
        .expect("the entry came from the map");
    let message = format!("the map already has a gate or start, at {first}");
    Err(outline.source.at(span, message).help(format!(
        "under {} rules a level has one G or one H; for a match, write `rules: duel` or `rules: classic`",
        level.rules
    )))
}

/// Refuses a key that nothing would play.
pub(super) fn check_keys(outline: &Outline, level: &Level) -> Result<(), Diagnostic> {
    let refuse = |name: &str, message: String, help: &str| match outline.keys.get(name) {
        Some(value) => Err(outline.source.at(value.span(), message).help(help)),
        None => Ok(()),
    };
    let seats = level.seat_count();
    let has = format!("the map has {}", counted(seats as u64, "seat"));
    if !level.is_match() {
        return keys::of_matches().try_for_each(|name| {
            refuse(name, format!("`{name}` is for a match, but {has}"), ADD_A_SEAT)
        });
    }
    let forfeits = outline.keys.forfeits()?;
    for seat in seats..MAX_SEATS {
        let listing = forfeits[seat].then_some("forfeits");
        for name in [TURNS[seat], HEADINGS[seat]].into_iter().chain(listing) {
            refuse(name, format!("`{name}` names seat {}, but {has}", seat + 1), ADD_A_SEAT)?;
        }
    }
    if !outline.may_eat(level) {
        let message = format!("`goal` needs classic rules, but these are {} rules", level.rules);
        refuse("goal", message, "write `rules: classic`, or remove it")?;
    }
    let help = "a match is recorded in `turns`, `turns-2` and so on";
    refuse("solution", "a match has no solution".to_owned(), help)
}
