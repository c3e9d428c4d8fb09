//! Games that have ended: how each counts, and the last few to look back at.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use super::chosen::{ChosenLevel, Credit, LevelSource, Position};
use super::jobs::Jobs;
use super::outbox::Effect;
use super::user_data::UserData;
use crate::replay::{Run, Snapshot};
use crate::rules::{Game, Goal, Outcome};
use crate::store::{self, Best, MOST_STARS, Marks};
use crate::text::tr;

/// How many finished games can still be reached.
const GAMES_KEPT: usize = 8;

/// How a game counts for the player.
#[derive(Clone, Debug, Default)]
pub(super) struct Standing {
    /// Stars, or on an arena medals.
    pub(super) prizes: Option<usize>,
    pub(super) marks: Option<Marks>,
    pub(super) is_hinted: bool,
    pub(super) has_badge: bool,
    /// The best score on the level, counting this game.
    pub(super) best: Option<u64>,
    /// A few words on how the result counts.
    pub(super) remark: Option<String>,
    /// Whether every usual level in its chapter of the journey now has a star.
    pub(super) finishes_chapter: bool,
    /// For a daily puzzle that has been solved, or a day's trip.
    pub(super) result_line: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) struct FinishedGame {
    pub(super) position: Position,
    /// Whether the player broke it off, so that its last turn was no mistake.
    pub(super) was_stopped: bool,
    /// Whether that was by going back, and not by finishing it.
    pub(super) was_only_left: bool,
    /// It rises from each game to the next.
    number: u64,
    /// Set by the job that stores the best.
    standing: Arc<OnceLock<Standing>>,
}

impl FinishedGame {
    /// There is none for the moment that scoring takes.
    pub(super) fn standing(&self) -> Option<&Standing> {
        self.standing.get()
    }
}

pub(super) struct FinishedGames {
    /// Oldest first.
    recent: VecDeque<FinishedGame>,
    count: u64,
    /// How the editor's level was last tried.
    pub(super) trial: Option<Arc<Snapshot>>,
    jobs: Jobs,
    data: UserData,
}

impl FinishedGames {
    pub(super) fn new(jobs: Jobs, data: UserData) -> Self {
        Self { recent: VecDeque::new(), count: 0, trial: None, jobs, data }
    }

    /// Scores and reports a game that has just ended. `old_best` is the best from before it began,
    /// since its own score may have been stored on the way.
    pub(super) fn add(
        &mut self,
        chosen: &ChosenLevel,
        snapshot: &Arc<Snapshot>,
        credit: Credit,
        old_best: Option<u64>,
    ) -> FinishedGame {
        self.count += 1;
        let finished = FinishedGame {
            position: Position { chosen: chosen.clone(), run: snapshot.run.clone(), credit },
            was_stopped: snapshot.game.outcome() == Some(Outcome::Stopped),
            was_only_left: false,
            number: self.count,
            standing: Arc::default(),
        };
        self.jobs.save({
            let chosen = chosen.clone();
            let snapshot = Arc::clone(snapshot);
            let data = self.data.clone();
            let standing = Arc::clone(&finished.standing);
            move || _ = standing.set(score(&chosen, &snapshot, credit, old_best, &data))
        });
        if snapshot.game.duration() > 0 {
            if chosen.is_trial() && !snapshot.game.is_match() {
                self.trial = Some(Arc::clone(snapshot));
            }
            self.data.outbox.effect(Effect::GameEnded(Arc::clone(snapshot)));
            if self.recent.len() == GAMES_KEPT {
                self.recent.pop_front();
            }
            self.recent.push_back(finished.clone());
        }
        finished
    }

    pub(super) fn last(&self) -> Option<&FinishedGame> {
        self.recent.back()
    }

    pub(super) fn before(&self, later: &FinishedGame) -> Option<&FinishedGame> {
        self.recent.iter().rev().find(|game| game.number < later.number)
    }
}

/// Stores the game if it is the best on its level.
fn score(
    chosen: &ChosenLevel,
    snapshot: &Snapshot,
    credit: Credit,
    old_best: Option<u64>,
    data: &UserData,
) -> Standing {
    let Snapshot { run, game, .. } = snapshot;
    let level = &chosen.level;
    if game.is_match() {
        return Standing::default();
    }
    let best = || data.best(level).map(|best| best.score);
    let Some(aids) = credit.aids().filter(|_| !chosen.is_trial()) else {
        let words = match game.trip() {
            Some(_) => tr!("A trip from a file is not recorded"),
            None => tr!("Assisted play is not recorded"),
        };
        let remark = (credit == Credit::Borrowed).then(|| words.to_owned());
        return Standing { best: best(), remark, ..Standing::default() };
    };
    let won = game.outcome() == Some(Outcome::Filled);
    let scores =
        game.steps() > 0 && game.score() > 0 && (won || game.ruleset().goal != Goal::CoverAll);
    let is_late = chosen.is_late();
    let is_stored =
        scores && data.offer_best(level, Best::new(Run::clone(run), game, aids).late(is_late));
    let stands = won && !is_stored && matches!(chosen.source, LevelSource::Daily { .. });
    let score = Some(game.score());
    let is_best = is_stored || scores && old_best < score && best() == score;
    if game.trip().is_some() {
        return trip_standing(game, is_best && old_best.is_some(), is_best, data);
    }
    let prizes = store::prizes(level, game.score(), aids.hinted);
    let marks = store::with_found_routes(&data.home, || Marks::of(level));
    // A longest route leaves nothing to go on with at the other pace either.
    if level.ruleset().has_paces() && marks.is_some_and(|marks| game.score() >= marks.top()) {
        data.set_unfinished(chosen.pace.other(), level, None);
    }
    let remark = match prizes {
        _ if stands => Some(tr!("Your first solve stands")),
        Some(MOST_STARS) if chosen.is_timed() && aids.unhurried => {
            Some(tr!("An undo cost the Rush badge"))
        }
        Some(0) if !game.ruleset().has_food() => None,
        _ => is_best.then_some(tr!("Your best yet!")),
    };
    let mut standing = Standing {
        prizes,
        marks,
        is_hinted: aids.hinted,
        has_badge: store::has_rush_badge(level, prizes, aids),
        best: best(),
        remark: remark.map(str::to_owned),
        finishes_chapter: matches!(
            chosen.source,
            LevelSource::BuiltIn(entry) if data.has_finished(entry.place().0)
        ),
        result_line: None,
    };
    if let LevelSource::Daily { date, .. } = chosen.source
        && won
    {
        let log = data.daily_log();
        standing.result_line = log.result_line(date);
        if !is_late && !stands {
            standing.remark = Some(store::in_a_row(log.streak(date)));
        }
    }
    standing
}

/// A trip stands among all trips. `is_best` if it is the best on its seed.
fn trip_standing(game: &Game, beats_ghost: bool, is_best: bool, data: &UserData) -> Standing {
    let log = data.trip_log();
    let seed = game.level().classic.seed;
    let place = log.best.iter().position(|trip| is_best && Some(trip.seed) == seed);
    let remark = match place {
        Some(0) => Some(tr!("Your best yet!").to_owned()),
        _ if beats_ghost => Some(tr!("You beat your ghost!").to_owned()),
        place => place.map(|place| tr!("Number {place} of your best trips", place = place + 1)),
    };
    Standing {
        best: log.best_score(),
        remark,
        result_line: log.result_line(game).filter(|_| is_best),
        ..Standing::default()
    }
}
