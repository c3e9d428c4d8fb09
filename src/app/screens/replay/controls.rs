//! Play, pause, step, seek and speed.

use crate::app::context::Context;
use crate::app::input::{self, Key};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, height, space, stepped};
use crate::replay::Playback;
use crate::rules::{Direction, Event};
use crate::text::grouped;

pub(super) const HEIGHT: f32 = height::COMPACT + space::HAIR + height::ROW;
const SPEEDS: [f32; 12] =
    [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 256.0, 2048.0, 65_536.0, f32::INFINITY];
/// More ticks than this in a frame are skipped over, not shown one by one.
const MOST_TICKS_SHOWN: u64 = 32;
/// A single step by hand is shown in this many seconds.
const HAND_STEP: f32 = 0.09;

pub(super) struct Transport {
    pub(super) playback: Playback,
    pub(super) playing: bool,
    pub(super) speed: f32,
}

impl Transport {
    pub(super) fn new(playback: Playback, speed: f32) -> Self {
        Self { playback, playing: true, speed }
    }

    /// Jumps, and pauses there.
    pub(super) fn seek(&mut self, position: u64, stage: &mut Stage) {
        self.playback.seek(position);
        self.playing = false;
        stage.cut();
    }

    /// Plays on, or from the start if the run is over.
    pub(super) fn play(&mut self, stage: &mut Stage) {
        if self.playback.is_at_end() {
            self.seek(0, stage);
        }
        self.playing = true;
    }

    fn tick(&mut self, period: f32, stage: &mut Stage, ctx: &mut Context) {
        let event = self.playback.advance();
        if let Some(turn) = self.playback.current_turn().filter(|_| event != Event::Ignored) {
            stage.tick(
                event,
                self.playback.run().turns[turn].direction,
                period,
                self.playback.game(),
                ctx,
            );
        }
    }

    pub(super) fn advance(&mut self, ui: &mut Ui, stage: &mut Stage, ctx: &mut Context) {
        if self.playing {
            ui.animate();
        }
        if !ui.is_drawing() {
            return;
        }
        let running = self.playing && !self.playback.is_at_end();
        stage.animator.elapse(ui.elapsed(), running);
        let period = self.playback.run().level.tick_ms as f32 / 1000.0 / self.speed;
        let due = match running {
            true if period > 0.0 => stage.animator.ticks_due(period),
            true => u64::MAX,
            false => 0,
        };
        let due = due.min(self.playback.duration() - self.playback.position());
        if due > MOST_TICKS_SHOWN {
            self.playback.seek(self.playback.position() + due - 1);
            stage.animator.drop_overdue_ticks();
            self.tick(0.0, stage, ctx);
        } else {
            (0..due).for_each(|_| self.tick(period, stage, ctx));
        }
    }

    pub(super) fn controls(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        stage: &mut Stage,
        ctx: &mut Context,
    ) {
        let position = self.playback.position();
        let duration = self.playback.duration();
        let mut line = room.cut_top(height::COMPACT);
        let speed =
            if self.speed.is_finite() { format!("{}×", self.speed) } else { "Instant".to_owned() };
        let widest = ui.width(&format!("{0} of {0}", grouped(duration)), Ink::dim(TextSize::Small));
        ui.text(line.cut_right(62.0), &speed, Ink::bold(TextSize::Small).right());
        ui.text(
            line.cut_right(widest + 10.0),
            &format!("{} of {}", grouped(position), grouped(duration)),
            Ink::dim(TextSize::Small).right(),
        );
        let dragged = ui.timeline(line, position as f32 / duration.max(1) as f32);

        let arrow = |direction: Direction| input::plain(Key::Arrow(direction));
        let [start, last_turn, last_step, play, next_step, next_turn, end, slower, faster] =
            room.cut_bottom(height::ROW).columns();
        let jumps = [
            (start, Button::new("Start", input::plain(Key::Home)), 0),
            (
                last_turn,
                Button::new("− Turn", input::plain(Key::PageUp)),
                self.playback.previous_turn_end(),
            ),
            (last_step, Button::new("− Step", arrow(Direction::Left)), position.saturating_sub(1)),
            (
                next_turn,
                Button::new("+ Turn", input::plain(Key::PageDown)),
                self.playback.next_turn_end(),
            ),
            (end, Button::new("End", input::plain(Key::End)), duration),
        ];
        let used =
            jumps.into_iter().filter(|&(place, action, _)| ui.keycap(place, action.repeating()));
        let target = used.map(|(_, _, target)| target).last();
        if let Some(target) =
            target.or(dragged.map(|share| (f64::from(share) * duration as f64).round() as u64))
        {
            self.seek(target, stage);
        }
        if ui.keycap(next_step, Button::new("+ Step", arrow(Direction::Right)).repeating()) {
            self.seek(position, stage);
            self.tick(HAND_STEP, stage, ctx);
        }
        let toggle =
            Button::new(if self.playing { "Pause" } else { "Play" }, input::SPACE).lit(true);
        if ui.keycap(play, toggle) || ui.pressed(input::letter(ctx.settings().keys.pause)) {
            if self.playing { self.playing = false } else { self.play(stage) }
        }
        for (place, label, direction, step) in
            [(slower, "Slower", Direction::Down, -1), (faster, "Faster", Direction::Up, 1)]
        {
            if ui.keycap(place, Button::new(label, arrow(direction))) {
                self.speed = stepped(SPEEDS, self.speed, step);
                stage.cut();
            }
        }
    }
}
