//! Games that have ended: how each counts, and the last few to look back at.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use super::chosen::{ChosenLevel, Credit};
use super::jobs::Jobs;
use super::outbox::Effect;
use super::user_data::UserData;
use crate::replay::{SharedRun, Snapshot};
use crate::rules::{Goal, Outcome};
use crate::store::{self, Best};

/// How many finished games can still be reached.
const GAMES_KEPT: usize = 8;

/// How a game counts for the player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    pub(super) stars: Option<usize>,
    /// The best score on the level, counting this game.
    pub(super) best: Option<u64>,
    /// A few words on how the result counts.
    pub(super) remark: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub(super) struct FinishedGame {
    pub(super) chosen: ChosenLevel,
    pub(super) run: SharedRun,
    pub(super) credit: Credit,
    /// It rises from each game to the next.
    number: u64,
    /// Set by the job that stores the best.
    standing: Arc<OnceLock<Standing>>,
}

impl FinishedGame {
    /// It is blank for the moment that scoring takes.
    pub(super) fn standing(&self) -> Standing {
        self.standing.get().copied().unwrap_or_default()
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

    /// Scores and reports a game that has just ended.
    pub(super) fn add(
        &mut self,
        chosen: &ChosenLevel,
        snapshot: &Arc<Snapshot>,
        credit: Credit,
    ) -> FinishedGame {
        self.count += 1;
        let finished = FinishedGame {
            chosen: chosen.clone(),
            run: snapshot.run.clone(),
            credit,
            number: self.count,
            standing: Arc::default(),
        };
        self.jobs.save({
            let chosen = chosen.clone();
            let snapshot = Arc::clone(snapshot);
            let data = self.data.clone();
            let standing = Arc::clone(&finished.standing);
            move || _ = standing.set(score(&chosen, &snapshot, credit, &data))
        });
        if snapshot.game.steps() > 0 {
            if chosen.is_trial() {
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
fn score(chosen: &ChosenLevel, snapshot: &Snapshot, credit: Credit, data: &UserData) -> Standing {
    let Snapshot { run, game } = snapshot;
    let hinted = credit == Credit::Hinted;
    let won = game.outcome() == Some(Outcome::Filled);
    let counts = credit != Credit::Borrowed && !chosen.is_trial();
    let scores = counts
        && game.steps() > 0
        && game.score() > 0
        && (won || game.ruleset().goal != Goal::CoverAll);
    let is_best = scores && data.offer_best(&chosen.level, Best::new(run.to_run(), game, hinted));
    Standing {
        stars: store::stars(&chosen.level, game.score(), hinted).filter(|_| counts),
        best: data.best(&chosen.level).map(|best| best.score),
        remark: match credit {
            Credit::Borrowed => Some("This game sets no best."),
            Credit::Hinted if won => Some("Solved with hints."),
            _ => is_best.then_some("Your best yet!"),
        },
    }
}
