//! Keys and flags that ask for something which the level cannot do.
//!
//! They earn warnings, and not errors, since files that hold them have been stored. A key that has
//! its default value asks for nothing.

use super::keys::{HEADINGS, X_MEDALS};
use super::outline::Outline;
use super::{Diagnostic, Overrides};
use crate::rules::{ClassicOptions, Level};

const ALL_WALLED: &str = "does nothing, since walls close every edge";
const TRIP_SETS_SPEED: &str = "does nothing, since each field of a trip has its own speed";
const OPEN_AN_EDGE: &str = "leave floor at both ends of a row or a column";

/// A key that serves the file's own rules is not named when a flag changes them.
pub(super) fn keys(outline: &Outline, level: &Level, overrides: &Overrides) -> Vec<Diagnostic> {
    let mut warnings: Vec<Diagnostic> = Vec::new();
    let mut warn = |name: &str, fault: &str, help: &str| {
        let at = |span| outline.source.at(span, format!("`{name}` {fault}")).help(help);
        warnings.extend(outline.keys.get(name).map(|value| at(value.span())));
    };
    let options = level.classic;
    let usual = ClassicOptions::default();
    if !outline.may_eat(level) {
        let fault = format!("does nothing under {} rules", level.rules);
        for (name, asks) in [
            // In a match it also seeds the computer.
            ("seed", !level.is_match() && !level.ruleset().travels()),
            ("length", options.length != usual.length),
            ("food", options.food != usual.food),
            ("wrap", options.wrap),
            ("medals", true),
            (X_MEDALS, true),
        ] {
            if asks {
                warn(name, &fault, "write `rules: classic`, or remove it");
            }
        }
    } else if level.medals.is_none() {
        let help = "give the points for bronze, silver and gold, as in `150 300 650`";
        warn(X_MEDALS, "is not three rising numbers, so there are no medals", help);
    }
    if level.ruleset().travels() {
        warn("tick", TRIP_SETS_SPEED, "remove it");
        warn("scenery", "does nothing in a trip", "list those of its fields as `sceneries`");
    } else {
        warn("sceneries", "does nothing outside a trip", "name one as `scenery`");
    }
    if level.wraps() && !level.field.has_open_edges() && !overrides.wrap {
        warn("wrap", ALL_WALLED, OPEN_AN_EDGE);
    }
    let has_only_gates = level.seats().all(|seat| seat.entry.gate().is_some());
    for (seat, name) in level.seats().zip(HEADINGS) {
        // `heading` also serves the other seats, and every classic level states it.
        let is_needed = name == "heading" && (!has_only_gates || options.heading == usual.heading);
        let asked = outline.keys.heading(name).ok().flatten();
        if seat.entry.gate().is_some() && asked != Some(seat.heading) && !is_needed {
            warn(name, "does nothing, since a snake in a gate faces inward", "remove it");
        }
    }
    warnings
}

pub(super) fn flags(overrides: &Overrides, level: &Level) -> Vec<Diagnostic> {
    let mut warnings: Vec<Diagnostic> = Vec::new();
    let is_own_seed = level.ruleset().travels() && overrides.seed == level.classic.seed;
    for (flag, is_given) in
        [("--seed", overrides.seed.is_some() && !is_own_seed), ("--wrap", overrides.wrap)]
    {
        if is_given && !level.ruleset().has_food() {
            let message = format!("{flag} does nothing under {} rules", level.rules);
            let help = match level.ruleset().travels() {
                true => "a saved trip has its fields already, so leave it out",
                false => "add `--rules classic`, or leave it out",
            };
            warnings.push(Diagnostic::new(message).help(help));
        }
    }
    if overrides.tick_ms.is_some() && level.ruleset().travels() {
        warnings.push(Diagnostic::new(format!("--tick {TRIP_SETS_SPEED}")).help("leave it out"));
    }
    if overrides.wrap && level.wraps() && !level.field.has_open_edges() {
        warnings.push(Diagnostic::new(format!("--wrap {ALL_WALLED}")).help(OPEN_AN_EDGE));
    }
    warnings
}
