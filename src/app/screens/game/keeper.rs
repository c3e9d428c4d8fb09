//! Keeps a game against the clock whenever it stands still: its score, and its place to go on from.

use std::sync::Arc;

use crate::app::chosen::{ChosenLevel, Credit};
use crate::app::context::Context;
use crate::app::user_data::UserData;
use crate::replay::{Recorder, Run};
use crate::rules::RuleError;
use crate::store::{Best, Pace};

#[derive(Debug, Default)]
pub(super) struct Keeper {
    /// The duration and the credit of what is stored, if this game is.
    kept: Option<(u64, Credit)>,
}

impl Keeper {
    /// The game that was left on this level, if one was.
    pub(super) fn load(
        chosen: &ChosenLevel,
        data: &UserData,
    ) -> Result<Option<(Self, Recorder, Credit)>, RuleError> {
        let stored = can_wait(chosen).then(|| data.unfinished(Pace::Rush, &chosen.level));
        let Some(Best { run, aids, .. }) = stored.flatten() else {
            return Ok(None);
        };
        // A trip has the fields that it has come to.
        let level = match run.level.ruleset().travels() {
            true => Arc::clone(&run.level),
            false => chosen.for_new_game(run.level.classic.seed.unwrap_or(0)),
        };
        let recorder = Recorder::resume(Run::with_scripts(level, run.scripts))?;
        let credit = Credit::Own(aids);
        Ok(Some((Self { kept: Some((recorder.game().duration(), credit)) }, recorder, credit)))
    }

    /// Stores the game, unless nothing is new in it.
    pub(super) fn keep(
        &mut self,
        chosen: &ChosenLevel,
        recorder: &Recorder,
        credit: Credit,
        ctx: &Context,
    ) {
        let game = recorder.game();
        let counts = !chosen.is_trial() && game.steps() > 0 && game.outcome().is_none();
        let Some(aids) = credit.aids().filter(|_| counts) else { return };
        if self.kept.replace((game.duration(), credit)) == Some((game.duration(), credit)) {
            return;
        }
        let so_far = Best::new(recorder.run_to_keep(), game, aids);
        let (level, data) = (Arc::clone(&chosen.level), ctx.data.clone());
        let waits = can_wait(chosen);
        ctx.jobs.save(move || {
            if waits {
                data.set_unfinished(Pace::Rush, &level, Some(&so_far));
            }
            if so_far.score > 0 {
                data.offer_best(&level, so_far);
            }
        });
    }

    /// The game will not go on from where it was stored. Its score stands.
    pub(super) fn forget(&mut self, chosen: &ChosenLevel, ctx: &Context) {
        if self.kept.take().is_some() {
            forget_stored(chosen, ctx);
        }
    }
}

pub(in crate::app::screens) fn forget_stored(chosen: &ChosenLevel, ctx: &Context) {
    if can_wait(chosen) {
        let (level, data) = (Arc::clone(&chosen.level), ctx.data.clone());
        ctx.jobs.save(move || data.set_unfinished(Pace::Rush, &level, None));
    }
}

/// Whether a game with this `credit` can be left and taken up again.
pub(super) fn is_stored(chosen: &ChosenLevel, credit: Credit) -> bool {
    credit != Credit::Borrowed && can_wait(chosen)
}

/// Whether the game is stored to go on with. A race keeps only its score, so that it never takes
/// the place of a game that waits.
fn can_wait(chosen: &ChosenLevel) -> bool {
    !chosen.is_trial() && !chosen.is_race()
}
