//! The one loop that moves a game on: its clock, where its ticks come from, and its stage.
//!
//! Play, puzzles, matches, replays and the menu differ only in the source: a [`Live`] game with
//! someone in each seat, or a [`Playback`].

mod live;
mod seat_driver;
mod steering;
#[cfg(test)]
mod tests;
mod thinker;

pub(super) use live::{Live, SECONDS_A_STEP};

use super::context::Context;
use super::jobs::Jobs;
use super::outbox::Sound;
use super::stage::Stage;
use super::ui::{Rect, Ui};
use crate::replay::Playback;
use crate::rules::{Direction, Game, SnakeView, Tick};

/// More ticks than this in a frame are skipped over, where the source can do that.
const MOST_TICKS_SHOWN: u64 = 1024;
/// The fewest seconds between the notes of a snake that is moving. Any closer, they would be a buzz.
const NOTE_GAP: f64 = 0.06;
/// A snake with fewer seconds a step than this has a note only where it stops.
const SHORTEST_SOUNDED_STEP: f32 = 0.025;

pub(super) trait TickSource {
    fn game(&self) -> &Game;

    /// Whether there is a tick to play, once it is due.
    fn has_tick(&self) -> bool;

    fn tick(&mut self) -> Option<Tick>;

    /// The seconds that the last tick takes at normal speed.
    fn period(&self) -> f32 {
        tick_seconds(self.game())
    }

    /// The seconds for which the next tick is held back once it is due, in case a key still comes.
    fn grace(&self) -> f32 {
        0.0
    }

    /// The way that a lone player has steered. Showing it answers a key before the next tick does.
    fn glance(&self) -> Option<Direction> {
        None
    }

    /// Starts the jobs that it needs, and takes in what they have done.
    fn think(&mut self, _jobs: &Jobs) {}

    /// Jumps over up to `ticks`, leaving one to play. Says whether it could.
    fn skip(&mut self, _ticks: u64) -> bool {
        false
    }
}

fn tick_seconds(game: &Game) -> f32 {
    game.wait_ms() as f32 / 1000.0
}

/// The note for how full the field is.
fn step_sound(game: &Game) -> Sound {
    let (covered, floor) = match game.trip() {
        Some(trip) => (trip.covered, trip.leg().floor()),
        None => (game.snakes().map(SnakeView::length).sum(), game.floor()),
    };
    Sound::Step { covered, floor }
}

impl TickSource for Playback {
    fn game(&self) -> &Game {
        self.game()
    }

    fn has_tick(&self) -> bool {
        !self.is_at_end()
    }

    fn tick(&mut self) -> Option<Tick> {
        self.tick()
    }

    fn skip(&mut self, ticks: u64) -> bool {
        self.seek(self.position().saturating_add(ticks).min(self.duration().saturating_sub(1)));
        true
    }
}

pub(super) struct Session<Source> {
    pub(super) source: Source,
    pub(super) stage: Stage,
    /// Whether the clock runs.
    pub(super) running: bool,
    /// A multiple of the normal speed. It may be infinite.
    pub(super) speed: f32,
    pub(super) is_silent: bool,
    clock: Clock,
    /// Whether the field has filled or emptied since the last note, and when that was played.
    owes_note: bool,
    noted_at: f64,
}

impl<Source: TickSource> Session<Source> {
    pub(super) fn new(source: Source) -> Self {
        Self {
            source,
            stage: Stage::new(),
            running: true,
            speed: 1.0,
            is_silent: false,
            clock: Clock::default(),
            owes_note: false,
            noted_at: f64::NEG_INFINITY,
        }
    }

    pub(super) fn game(&self) -> &Game {
        self.source.game()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.running && self.source.has_tick()
    }

    /// In a frame, plays the ticks that are due.
    pub(super) fn advance(&mut self, ui: &Ui, ctx: &Context) {
        self.source.think(&ctx.jobs);
        if !ui.is_drawing() {
            return;
        }
        self.clock.elapse(ui.elapsed(), self.is_moving());
        self.stage.elapse(ui.elapsed());

        while self.is_moving() && self.clock.is_due(self.source.grace()) {
            let backlog = self.clock.backlog(self.source.period() / self.speed);
            if backlog > MOST_TICKS_SHOWN && self.source.skip(backlog) {
                self.stage.redraw_all();
                self.clock.drop_overdue_ticks();
                self.tick(Some(0.0), ctx);
            } else {
                self.tick(None, ctx);
            }
        }
        let is_leisurely = self.source.period() / self.speed >= SHORTEST_SOUNDED_STEP;
        let has_room = is_leisurely && ctx.now >= self.noted_at + NOTE_GAP;
        if self.owes_note && (has_room || !self.is_moving()) {
            self.sound_step(ctx);
        }
        self.source.think(&ctx.jobs);
    }

    /// Plays the note of the position that the game is in.
    pub(super) fn sound_step(&mut self, ctx: &Context) {
        (self.owes_note, self.noted_at) = (false, ctx.now);
        self.sound(step_sound(self.game()), ctx);
    }

    fn sound(&self, sound: Sound, ctx: &Context) {
        if !self.is_silent {
            ctx.outbox.sound(sound);
        }
    }

    /// Plays one tick now, shown over `seconds` or else at the session's speed.
    pub(super) fn tick(&mut self, seconds: Option<f32>, ctx: &Context) {
        let before = step_sound(self.game());
        let Some(tick) = self.source.tick() else { return };
        self.owes_note |= step_sound(self.game()) != before;
        let period = seconds.unwrap_or(self.source.period() / self.speed);
        let left = self.clock.start_tick(period);
        if let Some(sound) = self.stage.show_tick(&tick, period, left, self.source.game()) {
            self.sound(sound, ctx);
        }
    }

    /// Makes the next tick due now.
    pub(super) fn hurry(&mut self) {
        self.clock = Clock::default();
    }

    /// Forgets all motion, after the game has jumped or been replaced.
    pub(super) fn reset_motion(&mut self) {
        self.clock = Clock::default();
        self.stage.reset_motion();
    }

    /// Places the field in `room`, and draws the game on it.
    pub(super) fn show(&mut self, ui: &mut Ui, ctx: &Context, room: Rect) {
        self.stage.lay_out(ui, room, self.source.game().field());
        self.stage.is_lively = ctx.shows_ornaments();
        self.stage.glance = self.source.glance().filter(|_| self.is_moving());
        self.stage.draw_game(ui, ctx.settings().reduced_motion, self.source.game(), &ctx.jobs);
        if self.is_moving() {
            ui.animate();
        }
    }
}

/// When a game's next tick is due.
#[derive(Clone, Copy, Debug, Default)]
struct Clock {
    /// In seconds. It goes below 0 when a tick is overdue, so that no time is lost.
    until_tick: f32,
    /// How long the tick has been due.
    overdue: f32,
}

impl Clock {
    /// Time builds up towards more ticks only while the game is `moving`.
    fn elapse(&mut self, seconds: f32, moving: bool) {
        // A snake that sets off from rest has no time to make up.
        let keeps_debt = moving && self.until_tick > 0.0;
        self.overdue += (seconds - self.until_tick.max(0.0)).max(0.0);
        self.until_tick -= seconds;
        if !keeps_debt {
            self.until_tick = self.until_tick.max(0.0);
        }
    }

    fn is_due(self, grace: f32) -> bool {
        self.until_tick <= 0.0 && self.overdue >= grace
    }

    /// How many more ticks of `period` seconds are due, after the one that is.
    fn backlog(self, period: f32) -> u64 {
        if period > 0.0 { (-self.until_tick / period) as u64 } else { u64::MAX }
    }

    /// Starts a tick of `period` seconds, and returns how many of them are still to come.
    fn start_tick(&mut self, period: f32) -> f32 {
        self.until_tick += period;
        self.overdue = 0.0;
        self.until_tick
    }

    /// Gives up on ticks that a frame had no time for.
    fn drop_overdue_ticks(&mut self) {
        self.until_tick = self.until_tick.max(f32::MIN_POSITIVE);
    }
}
