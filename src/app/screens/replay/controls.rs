//! Play, pause, step, seek and speed.

use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::session::Session;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space, stepped};
use crate::replay::Playback;
use crate::text::{grouped, tr, trc};

const SPEEDS: [f32; 12] =
    [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 256.0, 2048.0, 65_536.0, f32::INFINITY];
/// They have keys that repeat, and no buttons.
const SEEKING: [Command; 6] = [
    Command::First,
    Command::PageUp,
    Command::StepBack,
    Command::StepOn,
    Command::PageDown,
    Command::Last,
];
/// A single step by hand is shown in this many seconds.
const HAND_STEP: f32 = 0.09;

const PLAY_WIDTH: f32 = 76.0;
const SPEED_WIDTH: f32 = 132.0;

/// A narrow window has the timeline on a row of its own.
pub(super) fn height(ui: &Ui) -> f32 {
    ui.tall(height::ROW) * if ui.is_compact() { 2.0 } else { 1.0 }
}

impl Session<Playback> {
    /// Jumps, and pauses there.
    pub(super) fn seek(&mut self, position: u64) {
        self.source.seek(position);
        self.running = false;
        self.reset_motion();
    }

    /// Plays on, or from the start if the run is over.
    pub(super) fn play(&mut self) {
        if self.source.is_at_end() {
            self.seek(0);
        }
        self.running = true;
    }

    /// With no `room`, only the keys work.
    pub(super) fn controls(&mut self, ui: &mut Ui, room: Option<Rect>, ctx: &Context) {
        let play = Button::new(
            if self.running { tr!("Pause") } else { trc!("a recording", "Play") },
            Command::Play,
        )
        .lit(true);
        let mut command = ui.pressed(Command::Pause).then_some(Command::Play);
        if let Some(mut room) = room {
            let own_row = ui.is_compact().then(|| room.cut_top(room.height / 2.0));
            ui.enter_zone(Zone::Main);
            command = command.or(ui.keycaps(room.cut_left(PLAY_WIDTH), &[play]));
            let speed = if self.speed.is_finite() {
                format!("{}×", self.speed)
            } else {
                tr!("Max").to_owned()
            };
            if let Some(step) = ui.stepper(room.cut_right(SPEED_WIDTH), "", &speed) {
                self.change_speed(step);
            }
            ui.enter_zone(Zone::Frame);
            room = room.inset_sides(space::TIGHT);
            self.show_count(ui, &mut room);
            let share = self.source.position() as f32 / self.source.duration().max(1) as f32;
            if let Some(share) = ui.timeline(own_row.unwrap_or(room), share) {
                self.seek((f64::from(share) * self.source.duration() as f64).round() as u64);
            }
        }
        let command = (command.or_else(|| SEEKING.into_iter().find(|&it| ui.held(it))))
            .or_else(|| ui.pressed_among(&[Command::Play, Command::Slower, Command::Faster]));
        if let Some(command) = command {
            self.run_command(command, ctx);
        }
    }

    /// As `--step` counts, so an attempt that moves nothing is on the timeline but not in the figure.
    fn show_count(&self, ui: &mut Ui, room: &mut Rect) {
        let steps = grouped(self.game().duration());
        let total = grouped(self.source.total_steps());
        let ink = Ink::dim(TextSize::Small).right();
        let widest =
            ui.width(&tr!("{count} of {all}", count = total, all = total), ink) + space::SMALL;
        ui.text(room.cut_right(widest), &tr!("{count} of {all}", count = steps, all = total), ink);
    }

    fn run_command(&mut self, command: Command, ctx: &Context) {
        let position = self.source.position();
        match command {
            Command::First => self.seek(0),
            Command::PageUp => self.seek(self.source.previous_turn_end()),
            Command::StepBack => self.seek(position.saturating_sub(1)),
            Command::Play if self.running => self.running = false,
            Command::Play => self.play(),
            Command::StepOn => {
                self.seek(position);
                self.tick(Some(HAND_STEP), ctx);
            }
            Command::PageDown => self.seek(self.source.next_turn_end()),
            Command::Last => self.seek(self.source.duration()),
            Command::Slower => self.change_speed(-1),
            Command::Faster => self.change_speed(1),
            _ => (),
        }
    }

    fn change_speed(&mut self, step: isize) {
        self.speed = stepped(SPEEDS, self.speed, step);
        self.reset_motion();
    }
}
