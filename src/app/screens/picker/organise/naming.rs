//! Asks for the name of a level or a pack.

use std::path::PathBuf;

use crate::app::keymap::Command;
use crate::app::screens::page::page;
use crate::app::ui::{Button, Ui, Zone, height};
use crate::text::tr;

const LONGEST_NAME: usize = 48;

pub(super) enum Named {
    Level(PathBuf),
    Pack(PathBuf),
    NewPack,
}

pub(super) struct Naming {
    named: Named,
    typed: String,
    has_begun: bool,
}

impl Naming {
    pub(super) fn new(named: Named, typed: String) -> Self {
        Self { named, typed, has_begun: false }
    }

    pub(super) fn answer(self) -> (Named, String) {
        (self.named, self.typed.trim().to_owned())
    }

    /// Gives [`Command::Proceed`] once there is a name, or [`Command::Back`].
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Command> {
        let (title, label) = match self.named {
            Named::Level(_) => (tr!("Rename the level"), tr!("Rename")),
            Named::Pack(_) => (tr!("Rename the pack"), tr!("Rename")),
            Named::NewPack => (tr!("A new pack"), tr!("Choose its levels")),
        };
        let (mut body, back) = page(ui, title, 560.0);
        ui.enter_zone(Zone::Main);
        if !std::mem::replace(&mut self.has_begun, true) {
            ui.select_all(&self.typed);
        }
        ui.text_field(ui.row(&mut body, height::ROW), tr!("Name"), &mut self.typed, LONGEST_NAME);
        let has_name = !self.typed.trim().is_empty();
        let button = Button::new(label, Command::Confirm).lit(has_name);
        let is_used = ui.button(ui.row(&mut body, height::ROW), button);
        match back.stays() {
            true => (is_used && has_name).then_some(Command::Proceed),
            false => Some(Command::Back),
        }
    }
}
