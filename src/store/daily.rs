//! Which daily puzzles have been solved. The bests say so, since a daily is named for its date.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::{Best, Home, Notices, stars, stored};
use crate::built_in::DATE_IN_NAMES;
use crate::rules::{Level, Rules, Scenery};
use crate::solvers::puzzle::{self, Recipe};
use crate::text::{Language, trn};

/// No daily puzzle's best takes more bytes than this, so a larger file need not be played.
const LARGEST_FILE: u64 = 4096;

/// The puzzle for `date`. The error is fit to show.
pub(crate) async fn daily_level(date: Date) -> Result<Level, String> {
    let level = puzzle::generate(&Recipe::daily(date)).await.map_err(|error| error.to_string())?;
    let scenery = Scenery::picked_by(date.day_of_year() as u64);
    Ok(Level { name: date.strftime(DATE_IN_NAMES).to_string(), scenery: Some(scenery), ..level })
}

/// How many days `count`, from `last` back to the first that does not.
pub(super) fn days_in_a_row(last: Date, counts: impl Fn(Date) -> bool) -> usize {
    let days = std::iter::successors(Some(last), |date| date.yesterday().ok());
    days.take_while(|&date| counts(date)).count()
}

/// A streak in words.
pub(crate) fn in_a_row(days: usize) -> String {
    trn!("{n} day in a row", "{n} days in a row", days)
}

/// The date whose puzzle `level` is, going by its name and its size.
pub(crate) fn date_of(level: &Level) -> Option<Date> {
    let date = Date::strptime(DATE_IN_NAMES, &level.name).ok().filter(|date| date.year() > 0)?;
    let recipe = Recipe::daily(date);
    let size = [level.field.rows(), level.field.cols()];
    (level.rules == Rules::Fill && size == [recipe.rows + 2, recipe.cols + 2]).then_some(date)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SolvedDay {
    pub(crate) stars: usize,
    /// A puzzle that was solved too late is no part of a streak.
    pub(crate) is_late: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct DailyLog {
    solved: BTreeMap<Date, SolvedDay>,
    /// The puzzles that were begun on their day, and are unfinished.
    begun: BTreeSet<Date>,
}

/// The runs in `folder` that are of a daily puzzle, with their dates.
fn dailies_in(folder: &Path, home: &Home, notices: &mut Notices) -> Vec<(Date, Best)> {
    let storage = home.storage();
    let may_be_daily = |path: &&PathBuf| {
        crate::text::stem(path).starts_with(Rules::Fill.name())
            && storage.stamp(path).is_some_and(|stamp| stamp.size <= LARGEST_FILE)
    };
    let daily = |path: &PathBuf| {
        let best = stored::load_or_complain(storage, path, Best::parse, notices)?;
        Some((date_of(&best.run.level)?, best))
    };
    stored::snake_files(storage, folder).iter().filter(may_be_daily).filter_map(daily).collect()
}

impl DailyLog {
    pub(crate) fn read(home: &Home, notices: &mut Notices) -> Self {
        let solved =
            dailies_in(&home.bests(), home, notices).into_iter().filter_map(|(date, best)| {
                let stars = stars(&best.run.level, best.score, best.aids.hinted)?;
                Some((date, SolvedDay { stars, is_late: best.is_late }))
            });
        let attempts = dailies_in(&home.unfinished(), home, notices).into_iter();
        let begun = attempts.filter(|(_, attempt)| !attempt.is_late).map(|(date, _)| date);
        Self { solved: solved.collect(), begun: begun.collect() }
    }

    pub(crate) fn day(&self, date: Date) -> Option<SolvedDay> {
        self.solved.get(&date).copied()
    }

    pub(crate) fn solved(&self) -> usize {
        self.solved.len()
    }

    /// Yesterday, if its puzzle was begun in time and is not solved yet. It counts for one more day.
    pub(crate) fn overnight(&self, today: Date) -> Option<Date> {
        today.yesterday().ok().filter(|date| self.begun.contains(date) && self.day(*date).is_none())
    }

    /// Whether solving the puzzle of `date` would add nothing to a streak.
    pub(crate) fn is_late(&self, date: Date, today: Date) -> bool {
        date < today && self.overnight(today) != Some(date)
    }

    /// The days in a row that end with `last`.
    fn run_up_to(&self, last: Date) -> usize {
        days_in_a_row(last, |date| self.day(date).is_some_and(|day| !day.is_late))
    }

    /// It is not broken by a day that can still be solved in time.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let open = self.overnight(today).unwrap_or(today);
        self.run_up_to(today).max(open.yesterday().map_or(0, |date| self.run_up_to(date)))
    }

    pub(crate) fn longest_streak(&self) -> usize {
        self.solved.keys().map(|&date| self.run_up_to(date)).max().unwrap_or(0)
    }

    /// A line to send to a friend, once the day is solved. It says nothing of the route.
    pub(crate) fn result_line(&self, date: Date) -> Option<String> {
        let day = self.day(date)?;
        let stars = "★".repeat(day.stars) + &"☆".repeat(super::MOST_STARS - day.stars);
        let how = if day.stars == super::MOST_STARS { "no hints" } else { "with hints" };
        let streak = match self.run_up_to(date) {
            0 | 1 => String::new(),
            days => format!(", {}", Language::ENGLISH.speak(|| in_a_row(days))),
        };
        let difficulty = Recipe::daily(date).difficulty.name();
        Some(format!("snakefield daily {date} ({difficulty}) {stars} {how}{streak}"))
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::{Date, date};

    use super::DATE_IN_NAMES;

    #[test]
    fn a_date_keeps_its_spelling_as_a_name_and_is_read_back() {
        let name = |day: Date| day.strftime(DATE_IN_NAMES).to_string();
        let read = |name: &str| Date::strptime(DATE_IN_NAMES, name).ok();
        assert_eq!(
            [date(2026, 3, 9), date(987, 12, 31)].map(name),
            ["9 March 2026", "31 December 987"]
        );
        for day in date(2028, 1, 1).series(1.day()).take(366).chain([date(987, 12, 31)]) {
            assert_eq!(read(&name(day)), Some(day));
        }
        assert_eq!(["30 February 2028", "1 May", "First Steps"].map(read), [None; 3]);
    }
}
