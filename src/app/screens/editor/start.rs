//! The ways to begin another level.

use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, Next, Purpose, Tab};
use crate::app::screens::Screen;
use crate::app::screens::page::{key_legend, page};
use crate::app::ui::{Button, Ui, Zone, height};
use crate::text::tr;

/// What a new level starts from. The level that was being edited waits underneath until then.
pub(in crate::app) struct StartFrom;

impl Screen for StartFrom {
    fn scope(&self) -> Scope {
        Scope::Setup
    }

    fn update(&mut self, ui: &mut Ui, _: &mut Context) -> Next {
        let (mut body, next) = page(ui, tr!("Start from"), 560.0);
        key_legend(ui, &mut body);
        ui.enter_zone(Zone::Main);
        let choices = [
            Button::new(tr!("An empty field"), Command::Choose(0)),
            Button::new(tr!("A generated puzzle"), Command::Choose(1)),
            Button::new(tr!("A built-in level, or one of yours"), Command::Choose(2)),
            Button::new(tr!("Any file that the game can read"), Command::Choose(3)),
        ];
        let placed = choices.map(|choice| (ui.row(&mut body, height::ROW), choice));
        let chosen = ui.buttons(placed);
        Next::replace(match chosen {
            Some(Command::Choose(0)) => Destination::Editor(EditorStart::Empty),
            Some(Command::Choose(1)) => Destination::PuzzleSetup(Purpose::Edit),
            Some(Command::Choose(2)) => Destination::Picker(Tab::Gate.into(), Purpose::Edit),
            Some(Command::Choose(3)) => Destination::OpenFile(Purpose::Edit),
            _ => return next,
        })
    }
}
