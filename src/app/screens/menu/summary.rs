//! What the menu says of the player's progress.

use std::collections::HashMap;

use jiff::civil::Date;

use crate::app::chosen::ChosenLevel;
use crate::app::user_data::UserData;
use crate::built_in;
use crate::built_in::{BuiltIn, Shelf};
use crate::store::{DailyLog, MOST_STARS, Settings, in_a_row};
use crate::text::{grouped, tr};

/// More than a first look at the game earns.
const STARS_WORTH_KEEPING: usize = 9;

pub(super) struct Summary {
    /// Those that are earned, and all that there are.
    pub(super) stars: [usize; 2],
    /// A line for each card.
    pub(super) journey: String,
    pub(super) endless: String,
    pub(super) classic: String,
    pub(super) daily: DailyLog,
    /// Whether losing what is stored would hurt.
    pub(super) is_worth_keeping: bool,
}

impl Summary {
    pub(super) fn read(settings: &Settings, today: Date, data: &UserData) -> Self {
        let starred = Shelf::Gate.levels().chain(Shelf::Fill.levels());
        // Finding a level's best means reading the level, which a first visit need not wait for.
        let has_bests = data.has_bests();
        let stars_on = |level: &BuiltIn| if has_bests { data.stars_on(level) } else { 0 };
        let stars: HashMap<&str, usize> = starred.map(|it| (it.name, stars_on(it))).collect();
        let is_solved = |level: &BuiltIn| stars[level.name] > 0;

        let bookmark = settings.bookmarks.on(Shelf::Gate);
        let next = Shelf::Gate.up_next(bookmark, |it| data.is_in_progress(it), is_solved);
        let named = |chosen: ChosenLevel| {
            format!("{}, {}", next.place_words(), built_in::title(&chosen.level))
        };
        let journey = match ChosenLevel::built_in(next).map(named) {
            Some(level) if data.is_in_progress(next) => tr!("Resume: {level}", level),
            Some(level) if !is_solved(next) => tr!("Next: {level}", level),
            _ => tr!("Every level has a star").to_owned(),
        };
        let open_field = settings.classic.level().ok();
        let paused = open_field.as_ref().and_then(|level| data.in_progress(level));
        let classic = match (paused, open_field.and_then(|level| data.best(&level))) {
            (Some((paused, _)), _) => tr!("Paused at {score}", score = grouped(paused.score)),
            (None, Some(best)) => tr!("Best {score}", score = grouped(best.score)),
            (None, None) => tr!("Eat, grow, and hit nothing").to_owned(),
        };
        let stars = [stars.values().sum(), stars.len() * MOST_STARS];
        let log = data.trip_log();
        let best = log.best_score().map(|best| tr!("Best {score}", score = grouped(best)));
        let endless = match (data.waiting_trip(), best) {
            (Some(left), _) => tr!("Resume from {score}", score = grouped(left.score)),
            (None, Some(best)) if log.has_played(today) => match log.streak(today) {
                0 | 1 => best,
                days => format!("{best}  ·  {}", in_a_row(days)),
            },
            (None, Some(best)) => format!("{best}  ·  {}", tr!("today's trip is waiting")),
            (None, None) => tr!("One snake, field after field").to_owned(),
        };
        let daily = data.daily_log();
        let is_worth_keeping = stars[0] >= STARS_WORTH_KEEPING
            || daily.streak(today).max(log.streak(today)) > 1
            || data.has_levels();
        Self { stars, journey, endless, classic, daily, is_worth_keeping }
    }
}
