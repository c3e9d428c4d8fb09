//! Play, pause, step, seek and speed.

use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space, stepped};
use crate::replay::Playback;
use crate::rules::Event;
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

        let toggle = if self.playing { "Pause" } else { "Play" };
        let buttons = [
            Button::new("Start", Command::First).repeating(),
            Button::new("− Turn", Command::PageUp).repeating(),
            Button::new("− Step", Command::StepBack).repeating(),
            Button::new(toggle, Command::Play).lit(true),
            Button::new("+ Step", Command::StepOn).repeating(),
            Button::new("+ Turn", Command::PageDown).repeating(),
            Button::new("End", Command::Last).repeating(),
            Button::new("Slower", Command::Slower),
            Button::new("Faster", Command::Faster),
        ];
        let mut command = ui.pressed(Command::Pause).then_some(Command::Play);
        ui.enter_zone(Zone::Main);
        for (place, button) in room.cut_bottom(height::ROW).columns::<9>().into_iter().zip(buttons)
        {
            if ui.keycap(place, button) {
                command = button.command;
            }
        }
        ui.enter_zone(Zone::Frame);
        if let Some(share) = dragged {
            self.seek((f64::from(share) * duration as f64).round() as u64, stage);
        }
        match command {
            Some(Command::First) => self.seek(0, stage),
            Some(Command::PageUp) => self.seek(self.playback.previous_turn_end(), stage),
            Some(Command::StepBack) => self.seek(position.saturating_sub(1), stage),
            Some(Command::Play) if self.playing => self.playing = false,
            Some(Command::Play) => self.play(stage),
            Some(Command::StepOn) => {
                self.seek(position, stage);
                self.tick(HAND_STEP, stage, ctx);
            }
            Some(Command::PageDown) => self.seek(self.playback.next_turn_end(), stage),
            Some(Command::Last) => self.seek(duration, stage),
            Some(Command::Slower) => self.change_speed(-1, stage),
            Some(Command::Faster) => self.change_speed(1, stage),
            _ => (),
        }
    }

    fn change_speed(&mut self, step: isize, stage: &mut Stage) {
        self.speed = stepped(SPEEDS, self.speed, step);
        stage.cut();
    }
}
