//! The game's clock, and the motion that is shown between its ticks.

use std::f32::consts::PI;

use crate::app::outbox::Sound;
use crate::rules::{Cell, Direction, Event, Game, Outcome};
use crate::scene::Motion;

/// The seconds a step below which the small effects are left out.
pub(super) const HURRIED: f32 = 0.025;
const BUMP_SECONDS: f32 = 0.2;
const RIPEN_SECONDS: f32 = 0.25;
const FLARE_SECONDS: f32 = 0.35;

/// Each effect holds the seconds that it has left.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::app) struct Animator {
    /// Until the next tick. It goes below 0 when that is overdue, so that no time is lost.
    until_tick: f32,
    /// The length of the tick under way.
    period: f32,
    glides: bool,
    bump: Option<(Direction, f32)>,
    swallowed: Option<Cell>,
    ripening: f32,
    flaring: f32,
}

impl Animator {
    /// Time builds up towards more ticks only while the game is `running`.
    pub(in crate::app) fn elapse(&mut self, seconds: f32, running: bool) {
        // A snake that sets off from rest has no time to make up.
        let moving = running && self.until_tick > 0.0;
        self.until_tick =
            if moving { self.until_tick - seconds } else { (self.until_tick - seconds).max(0.0) };
        self.bump = self
            .bump
            .map(|(direction, left)| (direction, left - seconds))
            .filter(|&(_, left)| left > 0.0);
        self.ripening = (self.ripening - seconds).max(0.0);
        self.flaring = (self.flaring - seconds).max(0.0);
    }

    pub(in crate::app) fn is_due(&self) -> bool {
        self.until_tick <= 0.0
    }

    /// How many ticks of `period` seconds are due.
    pub(in crate::app) fn ticks_due(&self, period: f32) -> u64 {
        if self.is_due() { ((-self.until_tick / period) as u64).saturating_add(1) } else { 0 }
    }

    /// Gives up on ticks that a frame had no time for.
    pub(in crate::app) fn drop_overdue_ticks(&mut self) {
        self.until_tick = self.until_tick.max(f32::MIN_POSITIVE);
    }

    /// Starts a tick of `period` seconds that shows `event`, and returns its sound.
    pub(in crate::app) fn tick(
        &mut self,
        event: Event,
        direction: Direction,
        period: f32,
        game: &Game,
    ) -> Option<Sound> {
        self.until_tick += period;
        self.period = period;
        self.glides = event.moved();
        let sound = match event {
            Event::Ate => {
                self.swallowed = game.head();
                // A hurried snake would eat each food before it had grown enough to be seen.
                self.ripening = if period > HURRIED { RIPEN_SECONDS } else { 0.0 };
                Some(Sound::Eat)
            }
            Event::Blocked(_) => Some(Sound::Bump),
            Event::Collided(_) => {
                self.flaring = FLARE_SECONDS;
                Some(Sound::Crash)
            }
            _ => {
                self.swallowed = self.swallowed.filter(|&cell| Some(cell) != game.head());
                None
            }
        };
        if matches!(event, Event::Blocked(_) | Event::Collided(_)) {
            self.bump = Some((direction, BUMP_SECONDS));
        }
        if event.moved() && game.outcome() == Some(Outcome::Filled) {
            Some(Sound::Win)
        } else {
            sound
        }
    }

    pub(in crate::app) fn is_active(&self) -> bool {
        self.until_tick > 0.0 || self.bump.is_some() || self.ripening > 0.0 || self.flaring > 0.0
    }

    pub(super) fn motion(&self, game: &Game) -> Motion {
        let lag = if self.glides && self.period > 0.0 {
            (self.until_tick / self.period).clamp(0.0, 1.0)
        } else {
            0.0
        };
        Motion {
            lag,
            nudge: self
                .bump
                .map(|(direction, left)| (direction, 0.16 * (PI * left / BUMP_SECONDS).sin())),
            swallowed: self.swallowed.filter(|_| game.outcome().is_none() || lag > 0.0),
            unripe: (self.ripening / RIPEN_SECONDS).powi(2),
            flare: 0.9 * (self.flaring / FLARE_SECONDS).powi(2),
        }
    }
}
