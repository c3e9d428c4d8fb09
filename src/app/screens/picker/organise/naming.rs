//! Asks for the name of a level or a pack.

use std::path::PathBuf;

use crate::app::keymap::Command;
use crate::app::screens::page::page;
use crate::app::ui::{Button, Ui, Zone, height};

const LONGEST_NAME: usize = 48;

pub(super) enum Named {
    Level(PathBuf),
    Pack(PathBuf),
    NewPack,
}

pub(super) struct Naming {
    named: Named,
    typed: String,
}

impl Naming {
    pub(super) fn new(named: Named, typed: String) -> Self {
        Self { named, typed }
    }

    pub(super) fn answer(self) -> (Named, String) {
        (self.named, self.typed.trim().to_owned())
    }

    /// Gives [`Command::Proceed`] once there is a name, or [`Command::Back`].
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Command> {
        let (title, label) = match self.named {
            Named::Level(_) => ("Rename the level", "Rename"),
            Named::Pack(_) => ("Rename the pack", "Rename"),
            Named::NewPack => ("A new pack", "Choose its levels"),
        };
        let (mut body, back) = page(ui, title, 560.0);
        ui.enter_zone(Zone::Main);
        ui.text_field(ui.row(&mut body, height::ROW), "Name", &mut self.typed, LONGEST_NAME);
        let has_name = !self.typed.trim().is_empty();
        let button = Button::new(label, Command::Confirm).lit(has_name);
        let is_used = ui.button(ui.row(&mut body, height::ROW), button);
        match back.stays() {
            true => (is_used && has_name).then_some(Command::Proceed),
            false => Some(Command::Back),
        }
    }
}
