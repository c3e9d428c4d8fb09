//! After a round: the field stands still, its deciding moment is shown again slowly, and it stands
//! still once more.

use std::sync::Arc;

use super::frame::Status;
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::series::Series;
use crate::app::session::Session;
use crate::app::ui::Ui;
use crate::replay::{Moment, Playback, Snapshot};
use crate::rules::Game;
use crate::scene;
use crate::text::{capitalised, tr};

/// The seconds that the field stands still before the replay, and at its end.
const BEFORE_REPLAY: f32 = 1.4;
const AFTER_REPLAY: f32 = 0.9;
const REPLAY_SPEED: f32 = 0.5;

enum ReplayPhase {
    Waiting(Job<Option<(Box<Session<Playback>>, Moment)>>),
    Replaying(Box<Session<Playback>>, Moment),
    Settled,
}

pub(super) struct Aftermath {
    pub(super) snapshot: Arc<Snapshot>,
    phase: ReplayPhase,
    /// The seconds for which nothing has moved.
    still: f32,
}

impl Aftermath {
    pub(super) fn new(snapshot: Arc<Snapshot>, ctx: &Context) -> Self {
        let run = snapshot.run.clone();
        let phase = if snapshot.game.is_match() {
            ReplayPhase::Waiting(ctx.jobs.spawn("The slow motion", async move |progress| {
                let mut playback = Playback::prepare(run, progress).await.ok()?;
                let moment = playback.seek_deciding_moment()?;
                let mut session = Session::new(playback);
                session.speed = REPLAY_SPEED;
                Some((Box::new(session), moment))
            }))
        } else {
            ReplayPhase::Settled
        };
        Self { snapshot, phase, still: 0.0 }
    }

    pub(super) fn elapse(&mut self, ui: &mut Ui, ctx: &Context) {
        self.still += ui.elapsed();
        match &mut self.phase {
            ReplayPhase::Waiting(job) if self.still > BEFORE_REPLAY => match job.take() {
                Some(Some((session, moment))) => {
                    self.phase = ReplayPhase::Replaying(session, moment)
                }
                _ if job.is_pending() => (),
                _ => self.settle(),
            },
            ReplayPhase::Replaying(session, moment) => {
                session.running = session.source.position() < moment.ticks.end;
                if session.running {
                    self.still = 0.0;
                }
                session.advance(ui, ctx);
                if self.still > AFTER_REPLAY {
                    self.settle();
                }
            }
            ReplayPhase::Waiting(_) => (),
            ReplayPhase::Settled => return,
        }
        ui.animate();
    }

    fn settle(&mut self) {
        self.phase = ReplayPhase::Settled;
        self.still = 0.0;
    }

    /// The seconds since all was shown, which only count while frames are drawn.
    pub(super) fn settled_for(&self) -> f32 {
        if matches!(self.phase, ReplayPhase::Settled) { self.still } else { 0.0 }
    }

    /// What to draw in place of the final field.
    pub(super) fn replay(&mut self) -> Option<&mut Session<Playback>> {
        match &mut self.phase {
            ReplayPhase::Replaying(session, _) => Some(session),
            _ => None,
        }
    }

    /// The game as it is on the screen.
    pub(super) fn shown_game(&self) -> &Game {
        match &self.phase {
            ReplayPhase::Replaying(session, _) => session.game(),
            _ => &self.snapshot.game,
        }
    }

    /// A `forfeit` explains more than the game itself can.
    pub(super) fn status(&self, ui: &Ui, series: &Series, forfeit: Option<&str>) -> Status {
        let game = &self.snapshot.game;
        let names = ui.seat_names(series.only_person());
        let detail = match &self.phase {
            ReplayPhase::Replaying(_, Moment { shut_in: Some(seat), .. }) => {
                match names.is_you(*seat) {
                    true => tr!("Slow motion: where you were shut in.").to_owned(),
                    false => tr!("Slow motion: where {name} was shut in.", name = names.of(*seat)),
                }
            }
            ReplayPhase::Replaying(..) => tr!("Slow motion: how it ended.").to_owned(),
            _ => forfeit.map_or_else(|| scene::reason_for_ending(game, names), str::to_owned),
        };
        let Some(winner) = game.winning_seat() else {
            let [(name, figure), ..] = scene::figures(game);
            let title = if game.is_match() {
                tr!("Nobody wins the round").to_owned()
            } else {
                format!("{name}: {figure}")
            };
            return Status::new(title, detail);
        };
        let name = capitalised(&names.of(winner));
        let title = match (names.is_you(winner), series.champion()) {
            (true, Some(_)) => tr!("You win the match!").to_owned(),
            (true, None) => tr!("You win the round!").to_owned(),
            (false, Some(_)) => tr!("{name} wins the match", name),
            (false, None) => tr!("{name} wins the round", name),
        };
        let status = Status::new(title, detail);
        // A seat's own colour may be too faint for words, as on paper.
        let colour = ui.canvas.theme.seat_colour(winner).mix(ui.colours.text, 0.25);
        if series.champion().is_some() { status.announced(colour) } else { status }
    }
}
