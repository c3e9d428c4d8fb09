//! Makes the fields of a trip before the snake comes to them.
//!
//! A level never changes. So a job makes one with more fields, and plays the same turns on it.

use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::session::{Live, Session};
use crate::replay::{Recorder, Run};
use crate::rules::{Direction, RuleError};
use crate::solvers::trip;

/// More are made once no more than this many lie ahead.
const FEWEST_AHEAD: usize = 3;
const FIELDS_AT_ONCE: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Growth {
    job: Job<Result<Recorder, RuleError>>,
    /// How many fields there were when more were last asked for.
    asked_at: usize,
}

impl Growth {
    /// Says whether the snake may go on. It must not come to the end of the map while a job is
    /// still making more.
    pub(super) fn keep_ahead(&mut self, session: &mut Session<Live>, ctx: &Context) -> bool {
        if let Some(longer) = self.job.take().and_then(|made| ctx.outbox.or_trouble(made)) {
            take_over(session, longer, ctx);
        }
        let recorder = &session.source.recorder;
        let Some(trip) = recorder.game().trip() else { return true };
        let count = trip.itinerary.legs.len();
        let ahead = count - 1 - trip.index;
        if ahead <= FEWEST_AHEAD
            && std::mem::replace(&mut self.asked_at, count) != count
            && trip::can_grow(recorder.game())
        {
            let Run { level, scripts } = recorder.run();
            self.job = ctx.jobs.spawn("Making the next fields", async move |_| {
                let longer = trip::grown(&level, count + FIELDS_AT_ONCE).await?;
                Recorder::resume(Run::with_scripts(longer, scripts))
            });
        }
        ahead > 0 || !self.job.is_pending()
    }
}

/// Plays on `longer` the ticks that went by while it was made, and puts it in the session.
fn take_over(session: &mut Session<Live>, mut longer: Recorder, ctx: &Context) {
    let recorder = &mut session.source.recorder;
    let missed = recorder.game().duration() - longer.game().duration();
    let moves: Vec<Direction> = recorder.latest_moves().take(missed as usize).collect();
    moves.into_iter().rev().for_each(|direction| _ = longer.step(direction));
    ctx.jobs.discard(std::mem::replace(recorder, longer));
    session.stage.redraw_all();
}
