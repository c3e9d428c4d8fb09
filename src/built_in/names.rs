//! What a level is called in the current language. Its own name, which is stored, never changes.

use jiff::civil::Date;

use super::BuiltIn;
use crate::rules::Level;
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
        _ => made_up_title(&level.name).unwrap_or_else(|| printable(&level.name)),
    }
}

pub(crate) fn tip(level: &Level) -> Option<&str> {
    level.tip.as_deref().map(|tip| translated(Some("tip"), tip))
}

fn is_built_in(level: &Level) -> bool {
    let original = BuiltIn::named(&level.name.replace('\'', "")).and_then(BuiltIn::open);
    original.is_some_and(|original| original.level().field == level.field)
}

/// For a level that was generated.
fn made_up_title(name: &str) -> Option<String> {
    let date_in = |text: &str| {
        let date = Date::strptime(DATE_IN_NAMES, text).ok()?;
        (date.strftime(DATE_IN_NAMES).to_string() == text).then(|| whole_date(date))
    };
    if let Some(date) = name.strip_prefix(DAILY_TRIP).and_then(date_in) {
        return Some(tr!("Trip of {date}", date));
    }
    let (word, figures) = name.split_once(' ')?;
    let are_figures = figures.starts_with(|letter: char| letter.is_ascii_digit())
        && figures.chars().all(|letter| letter.is_ascii_digit() || " x()".contains(letter));
    match word {
        "Trip" if are_figures => Some(tr!("Trip {number}", number = figures)),
        "Puzzle" if are_figures => Some(tr!("Puzzle {number}", number = figures)),
        "Classic" if are_figures => Some(tr!("Classic {size}", size = figures)),
        _ => date_in(name),
    }
}
