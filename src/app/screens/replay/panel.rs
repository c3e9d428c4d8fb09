//! What stands beside the player's field: its figures, its turns and its buttons.

use super::{ReplayScreen, presenter};
use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::navigation::PlaybackKind;
use crate::app::screens::{hud, sharing};
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, height, space};
use crate::scene;

impl ReplayScreen {
    /// Returns the command that was given.
    pub(super) fn panel(&mut self, ui: &mut Ui, ctx: &Context, panel: Rect) -> Option<Command> {
        let rows = self.buttons(ctx);
        let used = if ui.is_compact() {
            self.compact_panel(ui, panel, &rows.concat())
        } else {
            self.roomy_panel(ui, panel, &rows)
        };
        used.or_else(|| ui.hidden_buttons(&rows.concat())).or_else(|| sharing::key(ui))
    }

    fn roomy_panel(&mut self, ui: &mut Ui, mut panel: Rect, rows: &[hud::Row]) -> Option<Command> {
        hud::heading(ui, &mut panel, &self.label(), &self.title());
        let shown = match self.manner.is_presented {
            true => &rows[rows.len() - 1..],
            // A player who looks back at a game has no use for a presenter's aids.
            false if self.kind == PlaybackKind::Replay => &rows[1..],
            false => rows,
        };
        let mut used: Option<Command> = None;
        let mut room =
            panel.cut_bottom(shown.len() as f32 * (height::ROW + space::TIGHT) - space::TIGHT);
        for buttons in shown {
            used = used.or(ui.keycaps(room.row(height::ROW), buttons));
        }
        panel.cut_bottom(space::TIGHT);
        if self.manner.is_presented {
            presenter::show(ui, panel, &self.session.source);
        } else {
            self.figures(ui, &mut panel);
            self.turns(ui, panel);
        }
        used
    }

    fn compact_panel(&mut self, ui: &mut Ui, mut panel: Rect, all: &[Button]) -> Option<Command> {
        let mut head = panel.row(hud::STRIP_HEIGHT);
        let bar = match ui.layout() {
            Layout::Upright => head.cut_right(150.0).cut_bottom(height::FINGER),
            _ => panel.low_row(height::FINGER),
        };
        hud::heading(ui, &mut head, &self.label(), &self.title());
        let [switch, back] = bar.columns();
        let other = if self.shows_buttons { "Turns" } else { "More" };
        self.shows_buttons ^= ui.keycap(switch, Button::keyless(other));
        let (rest, last) = all.split_at(all.len() - 1);
        let used = ui.keycaps(back, last);
        if !self.shows_buttons {
            let ending =
                self.session.source.is_at_end().then(|| scene::ending(self.session.game()));
            let words = ending.unwrap_or_else(|| self.figures_in_a_line());
            let line = panel.cut_top(TextSize::Large.line());
            ui.fitted_text(line, &words, Ink::bold(TextSize::Small));
            self.turns(ui, panel);
            return used;
        }
        // The presenter's large type has no room here.
        let mut rest = rest.to_vec();
        rest.retain(|button| button.command != Some(Command::Present));
        used.or(ui.scrolling(panel, |ui, room| ui.keycap_grid(room, &rest)))
    }

    fn turns(&mut self, ui: &mut Ui, room: Rect) {
        let playback = &self.session.source;
        if let Some(turn) = self.turn_list.show(ui, room, playback, playback.current_turn()) {
            self.session.seek(playback.end_of_turn(turn));
        }
    }

    fn figures_in_a_line(&self) -> String {
        scene::figures(self.session.game())
            .map(|(name, value)| format!("{name} {value}"))
            .join("  ·  ")
    }

    fn figures(&self, ui: &mut Ui, panel: &mut Rect) {
        let game = self.session.game();
        panel.cut_top(space::HAIR);
        let places = panel.row(height::ROW).columns::<3>();
        for ((name, value), mut place) in scene::figures(game).into_iter().zip(places) {
            ui.text(place.cut_top(TextSize::Tiny.line()), name, Ink::dim(TextSize::Small));
            place.cut_right(space::TIGHT);
            ui.fitted_text(place, &value, Ink::bold(TextSize::Subheading));
        }
        // The line keeps its room, so that the turns stay put when the run ends.
        let line = panel.row(TextSize::Body.line());
        if self.session.source.is_at_end() {
            let ending = scene::ending(game);
            ui.fitted_text(line, &ending, Ink::bold(TextSize::Body));
        }
    }

    /// The last row stays in the presenter view.
    fn buttons(&self, ctx: &Context) -> Vec<Vec<Button<'static>>> {
        let manner = self.manner;
        let view = vec![
            Button::new("Loop", Command::Loop).lit(manner.looping),
            Button::new("Rulers", Command::Rulers).lit(manner.rulers),
            Button::new("Letters", Command::Letters).lit(manner.letters),
            Button::new("Present", Command::Present),
        ];
        let save = if self.saves_moment(ctx) { "Save this moment" } else { "Save whole run" };
        let keeping = vec![
            Button::new(save, Command::Screenshot),
            Button::new("Picture", Command::PictureOptions),
        ];
        let passing_on = vec![
            Button::new(sharing::COPY_CODE, Command::CopyCode),
            Button::new("Final map", Command::More),
        ];
        let mut last: Vec<Button> = Vec::new();
        if !self.session.game().counts_ticks() && !manner.is_presented {
            last.extend([
                Button::new("Edit", Command::Edit),
                Button::new("Take over", Command::TakeOver),
            ]);
        }
        let back = match self.skips_to_end() {
            _ if manner.is_presented => "Controls",
            true => "To the end",
            false => "Back",
        };
        last.push(Button::new(back, Command::Back));
        let files = [
            Button::new("Previous file", Command::PreviousFile),
            Button::new("Next file", Command::NextFile),
        ];
        match self.playlist.slides.len() {
            0 | 1 => vec![view, keeping, passing_on, last],
            _ if manner.is_presented => {
                vec![view, keeping, passing_on, [&files[..], &last].concat()]
            }
            _ => vec![files.into(), view, keeping, passing_on, last],
        }
    }
}
