//! The motion that is shown between a game's ticks.

use std::f32::consts::PI;

use crate::app::outbox::Sound;
use crate::rules::{
    Cell, Direction, Event, Game, MAX_SEATS, Meal, Outcome, SnakeTick, SnakeView, Tick, TripEvent,
};
use crate::scene::{Motion, SnakeMotion};

/// The seconds a step below which the small effects are left out.
pub(super) const HURRIED: f32 = 0.025;
const BUMP_SECONDS: f32 = 0.2;
const RIPEN_SECONDS: f32 = 0.25;
const RIPPLE_SECONDS: f32 = 0.35;
const FLARE_SECONDS: f32 = 0.35;
const OPENING_SECONDS: f32 = 0.4;
const FADE_SECONDS: f32 = 0.35;

/// Of the sounds that the snakes make in one tick, only the first of these is played.
const SOUNDS: [Sound; 12] = [
    Sound::Crash,
    Sound::Perfect,
    Sound::Leave,
    Sound::Open,
    Sound::Door,
    Sound::Key,
    Sound::Golden,
    Sound::Boulder,
    Sound::Eat,
    Sound::Portal,
    Sound::Bump,
    Sound::Rise,
];

/// Each effect holds the seconds that it has left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Animator {
    tick_left: f32,
    /// The length of the tick under way.
    period: f32,
    snakes: [SnakeAnimator; MAX_SEATS],
    new_foods: usize,
    ripening: f32,
    opening: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct SnakeAnimator {
    glides: bool,
    bump: Option<(Direction, f32)>,
    swallowed: Option<Cell>,
    was_golden: bool,
    ripples: [Option<Cell>; 2],
    rippling: f32,
    flaring: f32,
    took_key: bool,
    fading: f32,
}

fn run_down(left: &mut f32, seconds: f32) {
    *left = (*left - seconds).max(0.0);
}

impl Animator {
    pub(super) fn elapse(&mut self, seconds: f32) {
        for left in [&mut self.tick_left, &mut self.ripening, &mut self.opening] {
            run_down(left, seconds);
        }
        self.snakes.iter_mut().for_each(|snake| snake.elapse(seconds));
    }

    /// Shows a tick of `period` seconds, of which `left` are still to come. Returns its sound.
    pub(super) fn tick(
        &mut self,
        tick: &Tick,
        period: f32,
        left: f32,
        game: &Game,
    ) -> Option<Sound> {
        self.tick_left = left;
        self.period = period;
        // A hurried snake would be through a door that could still be seen, and would eat each food
        // before it had grown enough to be seen.
        let is_leisurely = period > HURRIED;
        let mut sounds: [Option<Sound>; MAX_SEATS] = [None; MAX_SEATS];
        for (seat, &report) in tick.snakes().iter().enumerate() {
            sounds[seat] = self.snakes[seat].tick(report, game.snake_at(seat), is_leisurely);
        }
        if sounds.contains(&Some(Sound::Door)) {
            self.opening = if is_leisurely { OPENING_SECONDS } else { 0.0 };
        }
        let meals = tick.snakes().iter().filter_map(|report| report.meal);
        if let Some(count) = meals.map(|meal| usize::from(meal.new_foods)).reduce(|a, b| a + b) {
            self.new_foods = count;
            self.ripening = if is_leisurely { RIPEN_SECONDS } else { 0.0 };
        }
        if tick.first().event.moved() && game.outcome() == Some(Outcome::Filled) {
            return Some(Sound::Win);
        }
        SOUNDS.into_iter().find(|&sound| sounds.contains(&Some(sound)))
    }

    pub(super) fn is_active(&self) -> bool {
        self.tick_left > 0.0
            || self.ripening > 0.0
            || self.opening > 0.0
            || self.snakes.iter().any(SnakeAnimator::is_active)
    }

    pub(super) fn motion(&self, game: &Game) -> Motion {
        let lag =
            if self.period > 0.0 { (self.tick_left / self.period).clamp(0.0, 1.0) } else { 0.0 };
        let mut motion = Motion {
            new_foods: self.new_foods,
            unripe: (self.ripening / RIPEN_SECONDS).powi(2),
            doors_left: self.opening / OPENING_SECONDS,
            ..Motion::default()
        };
        for snake in game.snakes() {
            motion.snakes[snake.seat()] = self.snakes[snake.seat()].motion(snake, lag);
        }
        motion
    }
}

impl SnakeAnimator {
    fn elapse(&mut self, seconds: f32) {
        self.bump = self
            .bump
            .map(|(direction, left)| (direction, left - seconds))
            .filter(|&(_, left)| left > 0.0);
        for left in [&mut self.rippling, &mut self.flaring, &mut self.fading] {
            run_down(left, seconds);
        }
    }

    fn tick(&mut self, report: SnakeTick, snake: SnakeView, is_leisurely: bool) -> Option<Sound> {
        let SnakeTick { direction, event, took_key, meal, went_out, trip, .. } = report;
        let game = snake.game();
        self.glides = event.moved() && !report.swapped();
        self.took_key = took_key;
        if matches!(event, Event::Blocked(_) | Event::Collided(_))
            && trip != Some(TripEvent::Waited)
        {
            self.bump = Some((direction, BUMP_SECONDS));
        }
        // A scene shows the remains themselves for one tick.
        let died_last_tick = snake.death().is_some_and(|(_, tick)| tick + 1 == game.duration());
        if died_last_tick && snake.remains().is_some() {
            self.fading = FADE_SECONDS;
        }
        let opens_doors = took_key && game.doors().next().is_some() && !game.has_shut_doors();
        let sound = match event {
            _ if opens_doors => Some(Sound::Door),
            _ if took_key => Some(Sound::Key),
            Event::Ate => meal.map(|meal| self.eat(meal, snake, is_leisurely)),
            Event::Moved => {
                self.swallowed = self.swallowed.filter(|&cell| Some(cell) != snake.head());
                snake.has_just_dived().then_some(Sound::Portal)
            }
            Event::Blocked(_) => Some(Sound::Bump),
            Event::Collided(_) => {
                self.flaring = FLARE_SECONDS;
                Some(Sound::Crash)
            }
            Event::DrewBack | Event::Ignored => went_out.then_some(Sound::Crash),
        };
        match trip {
            Some(TripEvent::LostLife(_)) => Some(Sound::Crash),
            Some(TripEvent::Left { is_perfect: true }) => Some(Sound::Perfect),
            Some(TripEvent::Left { is_perfect: false }) => Some(Sound::Leave),
            Some(TripEvent::ExitOpened) => Some(Sound::Open),
            Some(TripEvent::MultiplierRose) => sound.or(Some(Sound::Rise)),
            Some(TripEvent::Waited | TripEvent::Entered | TripEvent::DrewBack) => None,
            None => sound,
        }
    }

    fn eat(&mut self, meal: Meal, snake: SnakeView, is_leisurely: bool) -> Sound {
        let has_jumped = meal.swapped || snake.has_just_warped();
        self.swallowed = snake.head().filter(|_| !has_jumped);
        self.was_golden = meal.is_golden;
        self.ripples = [snake.head().filter(|_| meal.swapped), meal.boulder()];
        self.rippling =
            if is_leisurely && self.ripples != [None; 2] { RIPPLE_SECONDS } else { 0.0 };
        if meal.is_golden {
            Sound::Golden
        } else if meal.boulder().is_some() {
            Sound::Boulder
        } else if snake.has_just_warped() {
            Sound::Portal
        } else {
            Sound::Eat
        }
    }

    fn is_active(&self) -> bool {
        self.bump.is_some() || self.rippling > 0.0 || self.flaring > 0.0 || self.fading > 0.0
    }

    /// `lag` is how much of the tick is still to come.
    fn motion(&self, snake: SnakeView, lag: f32) -> SnakeMotion {
        let lag = if self.glides { lag } else { 0.0 };
        SnakeMotion {
            lag,
            glance: None,
            nudge: self
                .bump
                .map(|(direction, left)| (direction, 0.16 * (PI * left / BUMP_SECONDS).sin())),
            swallowed: self.swallowed.filter(|_| snake.outcome().is_none() || lag > 0.0),
            was_golden: self.was_golden,
            ripples: self.ripples,
            ripple_left: (self.rippling / RIPPLE_SECONDS).powi(2),
            took_key: self.took_key,
            flare: 0.9 * (self.flaring / FLARE_SECONDS).powi(2),
            fade_left: self.fading / FADE_SECONDS,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Animator, FADE_SECONDS, Sound};
    use crate::rules::Direction::{self, Down, Left, Right, Up};
    use crate::rules::testing::level;
    use crate::rules::{Game, Rules};

    #[test]
    fn each_snake_of_a_match_has_its_own_motion_and_a_win_has_no_fanfare() {
        let map = "WWWGWWWWW W.......W G.......G W.......W W.......W WWWWWWWWW";
        let mut game = Game::new(level(Rules::Classic, map)).unwrap();
        let mut animator = Animator::default();
        let mut play = |ways: [Direction; 3]| {
            animator.elapse(FADE_SECONDS);
            let sound = animator.tick(&game.tick(ways), 0.1, 0.05, &game);
            (sound, animator.motion(&game).snakes, game.winning_seat())
        };
        play([Down, Right, Left]);
        let (sound, snakes, _) = play([Up, Down, Left]);
        assert_eq!(sound, Some(Sound::Crash));
        assert_eq!(snakes.map(|snake| snake.lag), [0.0, 0.5, 0.5, 0.0]);
        assert_eq!(snakes.map(|snake| snake.flare > 0.0), [true, false, false, false]);
        let (_, snakes, _) = play([Up, Right, Left]);
        assert_eq!(snakes.map(|snake| snake.fade_left), [1.0, 0.0, 0.0, 0.0]);
        let (sound, snakes, winner) = play([Up, Left, Down]);
        assert_eq!((sound, winner), (Some(Sound::Crash), Some(2)));
        assert_eq!(snakes[0].fade_left, 0.0);
    }
}
