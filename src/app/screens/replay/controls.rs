//! Play, pause, step, seek and speed.

use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::session::Session;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space, stepped};
use crate::replay::Playback;
use crate::text::grouped;

const SPEEDS: [f32; 12] =
    [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 256.0, 2048.0, 65_536.0, f32::INFINITY];
/// A single step by hand is shown in this many seconds.
const HAND_STEP: f32 = 0.09;

pub(super) fn height(ui: &Ui) -> f32 {
    ui.tall(height::COMPACT) + space::HAIR + ui.tall(height::ROW)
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
        let toggle = if self.running { "Pause" } else { "Play" };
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
        if let Some(mut room) = room {
            self.timeline(ui, room.cut_top(ui.tall(height::COMPACT)));
            ui.enter_zone(Zone::Main);
            // Where room is short, the timeline has to do for the two ends.
            let is_end = |it: &Button| matches!(it.command, Some(Command::First | Command::Last));
            let mut shown = buttons.to_vec();
            shown.retain(|it| !(ui.is_compact() && is_end(it)));
            command = command.or(ui.keycaps(room.cut_bottom(ui.tall(height::ROW)), &shown));
            ui.enter_zone(Zone::Frame);
        }
        let command = command.or_else(|| ui.hidden_buttons(&buttons));
        if let Some(command) = command {
            self.run_command(command, ctx);
        }
    }

    fn timeline(&mut self, ui: &mut Ui, mut line: Rect) {
        let position = self.source.position();
        let duration = self.source.duration();
        let speed =
            if self.speed.is_finite() { format!("{}×", self.speed) } else { "Instant".to_owned() };
        // As `--step` counts, so an attempt that moves nothing is on the timeline but not in the figure.
        let steps = grouped(self.game().duration());
        let total = grouped(self.source.total_steps());
        let widest = ui.width(&format!("{total} of {total}"), Ink::dim(TextSize::Small));
        ui.text(line.cut_right(62.0), &speed, Ink::bold(TextSize::Small).right());
        ui.text(
            line.cut_right(widest + space::SMALL),
            &format!("{steps} of {total}"),
            Ink::dim(TextSize::Small).right(),
        );
        if let Some(share) = ui.timeline(line, position as f32 / duration.max(1) as f32) {
            self.seek((f64::from(share) * duration as f64).round() as u64);
        }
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
