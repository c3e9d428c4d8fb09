//! Keys and flags that ask for something which the level cannot do.
//!
//! They earn warnings, and not errors, since files that hold them have been stored. A key that has
//! its default value asks for nothing.

use super::keys::{HEADINGS, X_MEDALS};
use super::outline::Outline;
use super::{Diagnostic, Overrides};
use crate::rules::{ClassicOptions, Level};

const ALL_WALLED: &str = "does nothing, since walls close every edge";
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
            ("seed", !level.is_match()),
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
    for (flag, is_given) in [("--seed", overrides.seed.is_some()), ("--wrap", overrides.wrap)] {
        if is_given && !level.ruleset().has_food() {
            let message = format!("{flag} does nothing under {} rules", level.rules);
            warnings.push(Diagnostic::new(message).help("add `--rules classic`, or leave it out"));
        }
    }
    if overrides.wrap && level.wraps() && !level.field.has_open_edges() {
        warnings.push(Diagnostic::new(format!("--wrap {ALL_WALLED}")).help(OPEN_AN_EDGE));
    }
    warnings
}
