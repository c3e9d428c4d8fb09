//! The player's best trip on a seed, or a friend's. It sets off afresh beside the snake in each field.

use crate::app::context::Context;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::replay::{Playback, Run};
use crate::rules::{Game, Phase, RuleError};

pub(super) struct TripGhost {
    playback: Playback,
    /// For each field, the position at which its last try there began.
    starts: Vec<u64>,
}

impl TripGhost {
    pub(super) fn new(run: Run) -> Result<Self, RuleError> {
        let mut playback = Playback::new(run)?;
        let mut starts = vec![0];
        while playback.tick().is_some() {
            if let Some(trip) = playback.game().trip().filter(|trip| trip.phase == Phase::InGate) {
                starts.truncate(trip.index);
                starts.push(playback.position());
            }
        }
        playback.seek(0);
        Ok(Self { playback, starts })
    }

    /// Draws it where it was at this time on the field's clock. Returns by how many points `game`
    /// leads it.
    pub(super) fn follow(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        stage: &Stage,
        game: &Game,
    ) -> Option<i64> {
        let trip = game.trip()?;
        let end = self.starts.get(trip.index + 1).copied().unwrap_or(self.playback.duration());
        let ticks = (trip.clock() - trip.ticks_left) as u64;
        let position = self.starts.get(trip.index).map_or(end, |start| (start + ticks).min(end));
        // Once the snake has left the field, the scores to compare are those at its end.
        self.playback.seek(if trip.phase == Phase::Leaving { end } else { position });

        let ghost = self.playback.game();
        let is_here = ghost.trip().is_some_and(|theirs| {
            let is_same =
                theirs.index == trip.index && theirs.leg().alone.field == trip.leg().alone.field;
            is_same && theirs.phase == Phase::OnField && !self.playback.is_at_end()
        });
        if is_here && trip.phase == Phase::OnField {
            stage.draw_ghost(ui, ctx.settings().reduced_motion, game, ghost);
        }
        Some(game.score() as i64 - ghost.score() as i64)
    }
}
