//! What a level is called in the current language. Its own name, which is stored, never changes.

use jiff::civil::Date;

use super::BuiltIn;
use crate::rules::{Level, Rules};
use crate::text::{printable, tr, translated, whole_date};

/// Such as `9 March 2026`. Stored bests have their names in this form, so it must never change.
pub(crate) const DATE_IN_NAMES: &str = "%-d %B %-Y";
/// What comes before the date in the name of a day's trip.
pub(crate) const DAILY_TRIP: &str = "Trip of ";

/// The names that the game gives are translated, and those that people give are not.
pub(crate) fn title(level: &Level) -> String {
    match translated(Some("level"), &level.name) {
        _ if level.name.is_empty() => tr!("Untitled").to_owned(),
        name if name != level.name && is_built_in(level) => name.to_owned(),
        _ => made_up_title(level).unwrap_or_else(|| printable(&level.name)),
    }
}

pub(crate) fn tip(level: &Level) -> Option<&str> {
    level.tip.as_deref().map(|tip| translated(Some("tip"), tip))
}

fn is_built_in(level: &Level) -> bool {
    let original = BuiltIn::named(&level.name.replace('\'', "")).and_then(BuiltIn::open);
    original.is_some_and(|original| original.level().field == level.field)
}

/// For a level that has the very name that it would be generated with.
fn made_up_title(level: &Level) -> Option<String> {
    let name = level.name.as_str();
    let date_in = |text: &str| {
        let date = Date::strptime(DATE_IN_NAMES, text).ok()?;
        (date.strftime(DATE_IN_NAMES).to_string() == text).then(|| whole_date(date))
    };
    if let Some(date) = name.strip_prefix(DAILY_TRIP).and_then(date_in) {
        return Some(tr!("Trip of {date}", date));
    }
    let (word, figures) = name.split_once(' ')?;
    let is_like = |form: &str| figures.replace(|letter: char| letter.is_ascii_digit(), "") == form;
    match (word, level.rules) {
        ("Trip", Rules::Endless) if is_like("") => Some(tr!("Trip {number}", number = figures)),
        ("Puzzle", Rules::Fill) if is_like(" ( x )") => {
            Some(tr!("Puzzle {number}", number = figures))
        }
        ("Classic", Rules::Classic) if is_like(" x ") => {
            Some(tr!("Classic {size}", size = figures))
        }
        (_, Rules::Fill) => date_in(name),
        _ => None,
    }
}
