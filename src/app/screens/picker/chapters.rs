//! Choosing among the picker's pages: in a sidebar, or where room is short by a stepper.

use super::Picker;
use crate::app::keymap::Command;
use crate::app::navigation::Tab;
use crate::app::screens::list::Selection;
use crate::app::screens::page::prize_total;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, space};
use crate::store::Prize;
use crate::text::{tr, trn};

impl Picker {
    fn turn_to(&mut self, ui: &mut Ui, page: usize) {
        self.page = page;
        self.selection = Selection::at(self.pages[page].first_unsolved());
        ui.refocus();
    }

    fn prize(&self) -> Prize {
        if self.tab == Tab::Classic { Prize::Medal } else { Prize::Star }
    }

    /// The stars of a pack that has the picker to itself, at the right of `room`.
    pub(super) fn pack_total(&self, ui: &mut Ui, room: &mut Rect) {
        let [earned, all] = self.pages[self.page].prizes();
        if self.lone_pack.is_some() && all > 0 {
            prize_total(ui, room, Prize::Star, [earned, all], TextSize::Subheading);
        }
    }

    /// The page that is `step` pages on, or the one that a key asks for.
    fn turned(&self, ui: &mut Ui, step: Option<isize>) -> Option<usize> {
        let by_key = ui.take(|command| match command {
            Command::PageUp => Some(-1),
            Command::PageDown => Some(1),
            _ => None,
        });
        Some((self.page as isize + step.or(by_key)?).rem_euclid(self.pages.len() as isize) as usize)
    }

    pub(super) fn chapter_stepper(&mut self, ui: &mut Ui, row: Rect) {
        let name = &self.pages[self.page].name;
        if self.pages.len() == 1 {
            let mut row = row;
            self.pack_total(ui, &mut row);
            return ui.text(row, name, Ink::bold(TextSize::Subheading));
        }
        let [earned, all] = self.pages[self.page].prizes();
        let label = match self.prize() {
            _ if all == 0 || self.tab == Tab::Yours => {
                tr!("{count} of {all}", count = self.page + 1, all = self.pages.len())
            }
            Prize::Star => trn!("{earned} of {n} star", "{earned} of {n} stars", all, earned),
            Prize::Medal => trn!("{earned} of {n} medal", "{earned} of {n} medals", all, earned),
        };
        let step = ui.stepper(
            Rect { width: row.width.min(if ui.is_compact() { 280.0 } else { 560.0 }), ..row },
            &label,
            name,
        );
        if let Some(page) = self.turned(ui, step) {
            self.turn_to(ui, page);
        }
    }

    pub(super) fn sidebar(&mut self, ui: &mut Ui, mut room: Rect) {
        let count = self.pages.len();
        let pitch = ((room.height + space::TIGHT) / count as f32).min(68.0);
        let mut chosen = self.turned(ui, None);
        for (index, page) in self.pages.iter().enumerate() {
            let place = room.row(pitch - space::TIGHT);
            let card = ui.card_button(place, Button::keyless(&page.name));
            chosen = chosen.or(card.is_used.then_some(index));
            if index == self.page && !card.is_focused {
                ui.rounded(place, 9.0, ui.colours.hover.mix(ui.colours.accent, 0.16));
            }
            let mut inside = place.middle(place.width - 2.0 * space::SMALL, 40.0);
            let colour = if index == self.page { ui.colours.accent } else { ui.colours.text };
            let ink = Ink::bold(TextSize::Body).colour(colour);
            ui.text(inside.cut_top(TextSize::Body.line()), &page.name, ink);
            let [earned, all] = page.prizes();
            if all > 0 {
                prize_total(ui, &mut inside, self.prize(), [earned, all], TextSize::Small);
                inside.cut_right(space::TIGHT);
                let track = Rect { width: 62.0, ..inside };
                ui.bar(track.middle(track.width, 5.0), earned as f32 / all as f32);
            }
        }
        if let Some(page) = chosen {
            self.turn_to(ui, page);
        }
    }
}
