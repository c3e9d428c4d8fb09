//! A level as it was chosen: where it came from, what follows it, and whether it counts.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::Effect;
use super::context::Context;
use crate::puzzle::Recipe;
use crate::replay::{Run, Snapshot};
use crate::rules::{Entry, Goal, Level, Outcome};
use crate::store::{self, Best, BuiltIn, Shelf};

#[derive(Clone, Copy, Debug)]
pub(super) enum LevelSource {
    BuiltIn(&'static BuiltIn),
    Generated(Recipe),
    Daily,
    /// The classic field that the player's options describe.
    OpenField,
    /// The editor is trying it out.
    Trial,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct ChosenLevel {
    pub(super) level: Arc<Level>,
    pub(super) source: LevelSource,
}

/// A game that has ended, as the final screen shows it.
#[derive(Clone, Debug)]
pub(super) struct FinishedGame {
    pub(super) chosen: ChosenLevel,
    pub(super) run: Run,
    pub(super) time: f64,
    pub(super) stars: Option<usize>,
    /// The best score on the level, counting this game.
    pub(super) best: Option<u64>,
    /// A few words on how the result counts.
    pub(super) remark: Option<&'static str>,
}

/// How much of a game was the player's own doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Credit {
    Own,
    Hinted,
    /// It was taken over from a replay, or flown by the autopilot.
    Borrowed,
}

/// A seed that differs each time, and is short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

/// `level` with its start free again, whatever a stored run or solution picked.
pub(super) fn with_free_start(mut level: Arc<Level>) -> Arc<Level> {
    if let Entry::Picked(_) = level.entry {
        let level = Arc::make_mut(&mut level);
        level.entry = Entry::Free;
        level.solution = None;
    }
    level
}

impl ChosenLevel {
    pub(super) fn new(level: Arc<Level>, source: LevelSource) -> Self {
        Self { level: with_free_start(level), source }
    }

    pub(super) fn built_in(entry: &'static BuiltIn) -> Option<Self> {
        Some(Self::new(Arc::clone(entry.open()?.level()), LevelSource::BuiltIn(entry)))
    }

    pub(super) fn is_trial(&self) -> bool {
        matches!(self.source, LevelSource::Trial)
    }

    /// The small line above the level's name.
    pub(super) fn label(&self) -> String {
        let place = match self.source {
            LevelSource::BuiltIn(entry) if entry.shelf == Shelf::Demos => "demo".to_owned(),
            LevelSource::BuiltIn(entry) => format!("level {}", entry.number),
            LevelSource::Generated(recipe) => recipe.difficulty.name().to_owned(),
            LevelSource::Daily => "daily puzzle".to_owned(),
            LevelSource::Trial => "trying out".to_owned(),
            LevelSource::OpenField | LevelSource::Other => {
                return self.level.rules.name().to_uppercase();
            }
        };
        format!("{}  ·  {place}", self.level.rules).to_uppercase()
    }

    /// The level for one game: seeded, and with no solution for a saved picture to give away.
    pub(super) fn for_new_game(&self) -> Arc<Level> {
        let mut level = Level { solution: None, ..Level::clone(&self.level) };
        if level.ruleset().has_food() {
            level.classic.seed.get_or_insert_with(fresh_seed);
        }
        Arc::new(level)
    }

    /// Reports a game that has ended, and scores it.
    pub(super) fn finish(
        &self,
        snapshot: &Arc<Snapshot>,
        credit: Credit,
        ctx: &mut Context,
    ) -> FinishedGame {
        let game = &snapshot.game;
        let hinted = credit == Credit::Hinted;
        let won = game.outcome() == Some(Outcome::Filled);
        let counts = credit != Credit::Borrowed && !self.is_trial();
        let scores = counts
            && game.steps() > 0
            && game.score() > 0
            && (won || game.ruleset().goal != Goal::CoverAll);
        let is_best = scores
            && ctx.bests.offer(
                &self.level,
                Best::new(snapshot.run.clone(), game, hinted),
                &mut ctx.notices,
            );
        let finished = FinishedGame {
            chosen: self.clone(),
            run: snapshot.run.clone(),
            // Two games can end within one frame.
            time: ctx.finished.back().map_or(ctx.now, |last| ctx.now.max(last.time.next_up())),
            stars: store::stars(&self.level, game.score(), hinted).filter(|_| counts),
            best: ctx.bests.get(&self.level, &mut ctx.notices).map(|best| best.score),
            remark: match credit {
                Credit::Borrowed => Some("This game sets no best."),
                Credit::Hinted if won => Some("Solved with hints."),
                _ => is_best.then_some("Your best yet!"),
            },
        };
        if game.steps() > 0 {
            if self.is_trial() {
                ctx.trial = Some(snapshot.run.clone());
            }
            ctx.effects.push(Effect::GameEnded(Arc::clone(snapshot)));
            ctx.remember(finished.clone());
        }
        finished
    }
}
