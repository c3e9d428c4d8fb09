//! The player's trips. Each seed has a best, as a level does, and a list tells on which days that
//! day's trip was played.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::bests::SCORE_KEY;
use super::daily::days_in_a_row;
use super::stored::{self, Fault};
use super::{Best, Home, Notices, in_a_row};
use crate::built_in::{DAILY_TRIP, DATE_IN_NAMES};
use crate::format::{self, Overrides};
use crate::rules::{Game, Level, Rules};
use crate::text::{Language, counted, grouped, reason, shown_path, tr};

/// Nearly every trip has a seed of its own, so only the best and the latest are kept.
const BEST_KEPT: usize = 10;
const LATEST_KEPT: usize = 20;
/// A line to send has a sign for each of at most so many fields.
const MOST_SIGNS: usize = 40;

/// The date in digits, as in 20260309.
pub(crate) fn daily_trip_seed(date: Date) -> u64 {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()];
    [year, month, day].into_iter().fold(0, |seed, part| 100 * seed + u64::from(part.unsigned_abs()))
}

/// Only a trip that was begun on its day has this name.
pub(crate) fn daily_trip_name(date: Date) -> String {
    format!("{DAILY_TRIP}{}", date.strftime(DATE_IN_NAMES))
}

pub(crate) fn date_of_trip(level: &Level) -> Option<Date> {
    let date = Date::strptime(DATE_IN_NAMES, level.name.strip_prefix(DAILY_TRIP)?).ok()?;
    (level.ruleset().travels() && level.classic.seed == Some(daily_trip_seed(date))).then_some(date)
}

/// The files of trips in `folder`, the latest first.
pub(super) fn trip_files(home: &Home, folder: &Path) -> Vec<PathBuf> {
    let mut paths = stored::latest_first(home.storage(), folder);
    paths.retain(|path| crate::text::stem(path).starts_with(Rules::Endless.name()));
    paths
}

/// The trip that was last left unfinished.
pub(crate) fn waiting_trip(home: &Home, notices: &mut Notices) -> Option<Best> {
    let load =
        |path: &PathBuf| stored::load_or_complain(home.storage(), path, Best::parse, notices);
    trip_files(home, &home.paused()).iter().find_map(load)
}

/// What the file of a best says of itself, which is known without playing it.
#[derive(Clone, Debug)]
pub(crate) struct StoredTrip {
    pub(crate) seed: u64,
    pub(crate) score: u64,
    path: PathBuf,
}

impl StoredTrip {
    fn parse(bytes: &[u8], path: &Path) -> Result<Self, Fault> {
        let document = format::read(bytes, &Overrides::default())?;
        let level = document.level();
        let score = level.extras.get(SCORE_KEY).and_then(|score| score.parse().ok());
        let score = score.ok_or_else(|| Fault::Damaged("it has no score".to_owned()))?;
        Ok(Self { seed: level.classic.seed.unwrap_or(0), score, path: path.to_owned() })
    }

    pub(crate) fn load(&self, home: &Home, notices: &mut Notices) -> Option<Best> {
        stored::load_or_complain(home.storage(), &self.path, Best::parse, notices)
    }
}

/// The latest first.
fn stored_trips(home: &Home, notices: &mut Notices) -> Vec<StoredTrip> {
    let read = |path: &PathBuf| {
        let parse = |bytes: &[u8]| StoredTrip::parse(bytes, path);
        stored::load_or_complain(home.storage(), path, parse, notices)
    };
    trip_files(home, &home.bests()).iter().filter_map(read).collect()
}

/// Of two with one score, the earlier ranks higher.
fn best_of(trips: &[StoredTrip]) -> Vec<StoredTrip> {
    let mut best: Vec<StoredTrip> = trips.iter().rev().cloned().collect();
    best.sort_by_key(|trip| Reverse(trip.score));
    best.truncate(BEST_KEPT);
    best
}

pub(super) fn parse_days(bytes: &[u8]) -> Result<BTreeSet<Date>, Fault> {
    let text = format::decode(bytes)?;
    let day =
        |word: &str| word.parse().map_err(|_| Fault::Damaged("it is no list of dates".to_owned()));
    text.split_whitespace().map(day).collect()
}

/// Call this once a trip on `level` has been offered as a best. It marks the day of a daily one,
/// and drops the trips that are neither among the best nor among the latest.
pub(crate) fn note_trip(home: &Home, level: &Level, notices: &mut Notices) {
    let path = home.trip_days();
    if let Some(Err(error)) = date_of_trip(level).map(|date| add_days(home, [date].into(), notices))
    {
        notices.push(tr!(
            "Could not save your streak to {path}: {cause}.",
            path = shown_path(&path),
            cause = reason(&error)
        ));
    }
    let trips = stored_trips(home, notices);
    let best = best_of(&trips);
    for trip in trips.iter().skip(LATEST_KEPT) {
        if best.iter().all(|kept| kept.path != trip.path) {
            // One that cannot be removed does no harm.
            _ = home.storage().remove(&trip.path);
        }
    }
}

/// Returns how many were new.
pub(super) fn add_days(
    home: &Home,
    dates: BTreeSet<Date>,
    notices: &mut Notices,
) -> io::Result<usize> {
    let (storage, path) = (home.storage(), home.trip_days());
    let _lock = stored::lock_folder_of(storage, &path)?;
    let mut days = stored::load(storage, &path, parse_days, notices)?.unwrap_or_default();
    let added = dates.into_iter().filter(|&date| days.insert(date)).count();
    if added > 0 {
        let lines: Vec<String> = days.iter().map(|day| format!("{day}\n")).collect();
        storage.write(&path, lines.concat().as_bytes())?;
    }
    Ok(added)
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TripLog {
    /// The ten best, the best first.
    pub(crate) best: Vec<StoredTrip>,
    days: BTreeSet<Date>,
}

impl TripLog {
    pub(crate) fn read(home: &Home, notices: &mut Notices) -> Self {
        let days = stored::load_or_complain(home.storage(), &home.trip_days(), parse_days, notices);
        Self { best: best_of(&stored_trips(home, notices)), days: days.unwrap_or_default() }
    }

    pub(crate) fn best_score(&self) -> Option<u64> {
        self.best.first().map(|trip| trip.score)
    }

    pub(crate) fn has_played(&self, date: Date) -> bool {
        self.days.contains(&date)
    }

    /// It is not broken by a day that is not over.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let up_to = |last: Date| days_in_a_row(last, |date| self.has_played(date));
        up_to(today).max(today.yesterday().map_or(0, up_to))
    }

    /// A line to send to a friend, if `game` is a day's trip. A star is a perfect field.
    /// It is in English, like all that is handed over.
    pub(crate) fn result_line(&self, game: &Game) -> Option<String> {
        Language::ENGLISH.speak(|| self.result_words(game))
    }

    fn result_words(&self, game: &Game) -> Option<String> {
        let date = date_of_trip(game.level())?;
        let finished = &game.trip()?.finished;
        let sign = |&is_perfect: &bool| if is_perfect { '★' } else { '☆' };
        let signs = finished.iter().take(MOST_SIGNS).map(sign);
        let signs: String = signs.chain((finished.len() > MOST_SIGNS).then_some('…')).collect();
        let fields = format!("{} {signs}", counted(finished.len() as u64, "field"));
        let streak = match self.streak(date) {
            0 | 1 => String::new(),
            days => format!(", {}", in_a_row(days)),
        };
        let score = grouped(game.score());
        Some(format!("snakefield trip {date}: {score} points, {}{streak}", fields.trim_end()))
    }
}
