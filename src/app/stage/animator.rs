//! The motion that is shown between a game's ticks.

use std::f32::consts::PI;

use crate::app::outbox::Sound;
use crate::rules::{Cell, Direction, Event, Game, Meal, Outcome, SnakeTick};
use crate::scene::Motion;

/// The seconds a step below which the small effects are left out.
pub(super) const HURRIED: f32 = 0.025;
const BUMP_SECONDS: f32 = 0.2;
const RIPEN_SECONDS: f32 = 0.25;
const RIPPLE_SECONDS: f32 = 0.35;
const FLARE_SECONDS: f32 = 0.35;
const OPENING_SECONDS: f32 = 0.4;

/// Each effect holds the seconds that it has left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Animator {
    tick_left: f32,
    /// The length of the tick under way.
    period: f32,
    glides: bool,
    bump: Option<(Direction, f32)>,
    swallowed: Option<Cell>,
    last_meal: Option<Meal>,
    ripening: f32,
    ripples: [Option<Cell>; 2],
    rippling: f32,
    flaring: f32,
    took_key: bool,
    opening: f32,
}

impl Animator {
    pub(super) fn elapse(&mut self, seconds: f32) {
        self.tick_left = (self.tick_left - seconds).max(0.0);
        self.bump = self
            .bump
            .map(|(direction, left)| (direction, left - seconds))
            .filter(|&(_, left)| left > 0.0);
        self.ripening = (self.ripening - seconds).max(0.0);
        self.rippling = (self.rippling - seconds).max(0.0);
        self.flaring = (self.flaring - seconds).max(0.0);
        self.opening = (self.opening - seconds).max(0.0);
    }

    /// Shows a tick of `period` seconds, of which `left` are still to come. Returns its sound.
    pub(super) fn tick(
        &mut self,
        snake: SnakeTick,
        period: f32,
        left: f32,
        game: &Game,
    ) -> Option<Sound> {
        let SnakeTick { direction, event, took_key, meal, .. } = snake;
        self.tick_left = left;
        self.period = period;
        self.glides = event.moved() && !snake.swapped();
        self.took_key = took_key;
        let opens_doors =
            took_key && game.keys_left() == 0 && !game.field().tiles().doors.is_empty();
        let sound = match event {
            _ if opens_doors => {
                // A hurried snake would be through a door that could still be seen.
                self.opening = if period > HURRIED { OPENING_SECONDS } else { 0.0 };
                Some(Sound::Door)
            }
            _ if took_key => Some(Sound::Key),
            Event::Ate => meal.map(|meal| self.eat(meal, game)),
            Event::Blocked(_) => Some(Sound::Bump),
            Event::Collided(_) => {
                self.flaring = FLARE_SECONDS;
                Some(Sound::Crash)
            }
            _ => {
                self.swallowed = self.swallowed.filter(|&cell| Some(cell) != game.head());
                game.has_just_dived().then_some(Sound::Portal)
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

    fn eat(&mut self, meal: Meal, game: &Game) -> Sound {
        let has_jumped = meal.swapped || game.has_just_warped();
        self.swallowed = game.head().filter(|_| !has_jumped);
        self.last_meal = Some(meal);
        self.ripples = [game.head().filter(|_| meal.swapped), meal.boulder()];
        // A hurried snake would eat each food before it had grown enough to be seen.
        let is_leisurely = self.period > HURRIED;
        self.ripening = if is_leisurely { RIPEN_SECONDS } else { 0.0 };
        self.rippling =
            if is_leisurely && self.ripples != [None; 2] { RIPPLE_SECONDS } else { 0.0 };
        if meal.is_golden {
            Sound::Golden
        } else if meal.boulder().is_some() {
            Sound::Boulder
        } else if game.has_just_warped() {
            Sound::Portal
        } else {
            Sound::Eat
        }
    }

    pub(super) fn is_active(&self) -> bool {
        self.tick_left > 0.0
            || self.bump.is_some()
            || self.ripening > 0.0
            || self.rippling > 0.0
            || self.flaring > 0.0
            || self.opening > 0.0
    }

    pub(super) fn motion(&self, game: &Game) -> Motion {
        let lag = if self.glides && self.period > 0.0 {
            (self.tick_left / self.period).clamp(0.0, 1.0)
        } else {
            0.0
        };
        Motion {
            lag,
            nudge: self
                .bump
                .map(|(direction, left)| (direction, 0.16 * (PI * left / BUMP_SECONDS).sin())),
            swallowed: self.swallowed.filter(|_| game.outcome().is_none() || lag > 0.0),
            was_golden: self.last_meal.is_some_and(|meal| meal.is_golden),
            new_foods: self.last_meal.map_or(0, |meal| meal.new_foods.into()),
            ripples: self.ripples,
            ripple_left: (self.rippling / RIPPLE_SECONDS).powi(2),
            unripe: (self.ripening / RIPEN_SECONDS).powi(2),
            took_key: self.took_key,
            doors_left: self.opening / OPENING_SECONDS,
            flare: 0.9 * (self.flaring / FLARE_SECONDS).powi(2),
        }
    }
}
