//! What stands beside the player's field: its figures, its turns and its buttons.

use super::{ReplayScreen, presenter};
use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::screens::{hud, keeping, sharing};
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, height, space};
use crate::scene;
use crate::text::tr;

const HEADING_HEIGHT: f32 = TextSize::Tiny.line() + TextSize::Heading.line();
const UPRIGHT_BAR_WIDTH: f32 = 180.0;

impl ReplayScreen {
    /// Returns the command that was given.
    pub(super) fn panel(&mut self, ui: &mut Ui, ctx: &Context, mut panel: Rect) -> Option<Command> {
        let mut head = panel.row(if ui.is_compact() { hud::STRIP_HEIGHT } else { HEADING_HEIGHT });
        let bar = match ui.layout() {
            Layout::Upright => head.cut_right(UPRIGHT_BAR_WIDTH).cut_bottom(height::FINGER),
            _ => ui.low_row(&mut panel, height::ROW),
        };
        hud::heading(ui, &mut head, &self.label(), &self.title());
        let mut used = self.bar(ui, bar);
        if self.playlist.slides.len() > 1 {
            let files = [
                Button::new(tr!("Previous file"), Command::Previous),
                Button::new(tr!("Next file"), Command::Next),
            ];
            used = used.or(ui.keycaps(ui.low_row(&mut panel, height::ROW), &files));
        }
        let offers = self.offers();
        if !offers.is_empty() {
            used = used.or(ui.keycaps(ui.low_row(&mut panel, height::ROW), &offers));
        }
        if self.manner.is_presented && !ui.is_compact() {
            presenter::show(ui, panel, &self.session.source);
        } else if self.shows_buttons {
            used = used.or(ui.scrolling(panel, |ui, room| self.more_choices(ui, ctx, room)));
        } else {
            self.figures(ui, &mut panel);
            self.turns(ui, panel);
        }
        let switches = self.switches().map(|(button, _)| button);
        (used.or_else(|| ui.hidden_buttons(&[&switches[..], &self.rare_buttons(ctx)].concat())))
            .or_else(|| ui.pressed_among(&[Command::Restart]))
            .or_else(|| sharing::key(ui))
    }

    /// What can be done with a run that came from elsewhere.
    fn offers(&self) -> Vec<Button<'static>> {
        if !self.keepable.has_arrived() || self.manner.is_presented {
            return Vec::new();
        }
        let playback = &self.session.source;
        let can_race = playback.game().ruleset().has_clock
            && !playback.game().is_match()
            && playback.total_steps() > 0;
        let race = can_race.then_some(Button::new(tr!("Race it"), Command::Race).lit(true));
        race.into_iter().chain(keeping::button(&self.keepable)).collect()
    }

    fn bar(&mut self, ui: &mut Ui, bar: Rect) -> Option<Command> {
        if self.manner.is_presented {
            return ui.keycaps(bar, &[Button::back()]);
        }
        let [more, share, back] = bar.columns();
        let other = if self.shows_buttons { tr!("Turns") } else { tr!("More") };
        self.shows_buttons ^= ui.keycap(more, Button::keyless(other));
        let share = ui.keycaps(share, &[Button::share()]);
        ui.keycaps(back, &[Button::back()]).or(share)
    }

    fn more_choices(&self, ui: &mut Ui, ctx: &Context, room: &mut Rect) -> Option<Command> {
        let mut buttons = self.rare_buttons(ctx);
        // The presenter's large type has no room on a phone.
        buttons.retain(|button| button.command != Some(Command::Present) || !ui.is_compact());
        let mut used = ui.keycap_grid(room, &buttons);
        for (button, is_on) in self.switches() {
            if ui.switch(ui.row(room, height::BUTTON), button, is_on) {
                used = button.command;
            }
        }
        used
    }

    fn switches(&self) -> [(Button<'static>, bool); 3] {
        [
            (Button::new(tr!("Loop"), Command::Loop), self.manner.looping),
            (Button::new(tr!("Rulers"), Command::Rulers), self.manner.rulers),
            (Button::new(tr!("Letters"), Command::Letters), self.manner.letters),
        ]
    }

    fn rare_buttons(&self, ctx: &Context) -> Vec<Button<'static>> {
        let mut buttons: Vec<Button> = Vec::new();
        if !self.session.game().counts_ticks() && !self.manner.is_presented {
            buttons.extend((!ctx.has_editor).then_some(Button::new(tr!("Edit"), Command::Edit)));
            buttons.push(Button::new(tr!("Take over"), Command::TakeOver));
        }
        buttons.push(Button::new(tr!("Final map"), Command::Proceed));
        buttons.push(Button::new(tr!("Present"), Command::Present));
        if !self.playlist.slides.is_empty() && ctx.platform.page().is_none() {
            buttons.push(Button::new(tr!("Worksheet"), Command::Print));
        }
        buttons
    }

    fn turns(&mut self, ui: &mut Ui, room: Rect) {
        let playback = &self.session.source;
        if let Some(turn) = self.turn_list.show(ui, room, playback, playback.current_turn()) {
            self.session.seek(playback.end_of_turn(turn));
        }
    }

    fn figures(&self, ui: &mut Ui, panel: &mut Rect) {
        let game = self.session.game();
        if ui.is_compact() {
            let figures = scene::figures(game).map(|(name, value)| format!("{name} {value}"));
            let ending = self
                .session
                .source
                .is_at_end()
                .then(|| scene::ending_among(game, ui.seat_names(None)));
            let words = ending.unwrap_or_else(|| figures.join("  ·  "));
            let line = panel.cut_top(TextSize::Large.line());
            return ui.text(line, &words, Ink::bold(TextSize::Small));
        }
        let places = panel.row(height::ROW).columns::<3>();
        for ((name, value), mut place) in scene::figures(game).into_iter().zip(places) {
            ui.text(place.cut_top(TextSize::Tiny.line()), name, Ink::dim(TextSize::Small));
            place.cut_right(space::TIGHT);
            ui.text(place, &value, Ink::bold(TextSize::Subheading));
        }
        // The line keeps its room, so that the turns stay put when the run ends.
        let line = panel.row(TextSize::Body.line());
        if self.session.source.is_at_end() {
            let ending = scene::ending_among(game, ui.seat_names(None));
            ui.text(line, &ending, Ink::bold(TextSize::Body));
        }
    }
}
