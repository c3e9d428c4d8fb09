//! Keeps a game against the clock whenever it stands still: its score, and its place to go on from.

use std::sync::Arc;

use crate::app::chosen::{ChosenLevel, Credit};
use crate::app::context::Context;
use crate::app::user_data::UserData;
use crate::replay::{Recorder, Run};
use crate::rules::RuleError;
use crate::store::{Best, Pace, Unfinished};

#[derive(Debug, Default)]
pub(super) struct Keeper {
    /// The steps and the credit of what is stored, if this game is.
    kept: Option<(u64, Credit)>,
}

impl Keeper {
    /// The game that was left on this level, if one was.
    pub(super) fn load(
        chosen: &ChosenLevel,
        data: &UserData,
    ) -> Result<Option<(Self, Recorder, Credit)>, RuleError> {
        let load = |store: Unfinished| data.outbox.with_notices(|notices| store.get(notices));
        let Some(Best { run, aids, .. }) = store_for(chosen, data).and_then(load) else {
            return Ok(None);
        };
        let level = chosen.for_new_game(run.level.classic.seed.unwrap_or(0));
        let recorder = Recorder::resume(Run::with_scripts(level, run.scripts))?;
        let credit = Credit::Own(aids);
        Ok(Some((Self { kept: Some((recorder.game().steps(), credit)) }, recorder, credit)))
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
        if self.kept.replace((game.steps(), credit)) == Some((game.steps(), credit)) {
            return;
        }
        let so_far = Best::new(recorder.run(), game, aids);
        let (level, data) = (Arc::clone(&chosen.level), ctx.data.clone());
        let store = store_for(chosen, &data);
        ctx.jobs.save(move || {
            if let Some(store) = store {
                data.outbox.with_notices(|notices| store.set(Some(&so_far), notices));
            }
            if so_far.score > 0 {
                data.offer_best(&level, so_far);
            }
        });
    }

    /// The game will not go on from where it was stored. Its score stands.
    pub(super) fn forget(&mut self, chosen: &ChosenLevel, ctx: &Context) {
        if let Some(store) = self.kept.take().and_then(|_| store_for(chosen, &ctx.data)) {
            let outbox = ctx.outbox.clone();
            ctx.jobs.save(move || outbox.with_notices(|notices| store.set(None, notices)));
        }
    }
}

/// A race keeps only its score, so that it never takes the place of a game that waits.
fn store_for(chosen: &ChosenLevel, data: &UserData) -> Option<Unfinished> {
    (!chosen.is_trial() && !chosen.races_best)
        .then(|| Unfinished::at(Pace::Rush, &data.home, &chosen.level))
}
