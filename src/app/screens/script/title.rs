//! Asks for a script's title.

use std::sync::Arc;

use crate::app::keymap::Command;
use crate::app::screens::page::page;
use crate::app::ui::{Button, Ink, TextSize, Ui, Zone, height, space};
use crate::editor::EditedScript;
use crate::replay::Run;
use crate::text::tr;

const LONGEST_TITLE: usize = 60;

/// Says whether the form is done with. Back keeps what was typed too, since undo can take it back.
pub(super) fn ask(ui: &mut Ui, typed: &mut String) -> bool {
    let (mut body, back) = page(ui, tr!("The script's title"), 640.0);
    ui.enter_zone(Zone::Main);
    ui.text_field(ui.row(&mut body, height::ROW), tr!("Title"), typed, LONGEST_TITLE);
    let done = Button::new(tr!("Done"), Command::Confirm).lit(true);
    let is_done = ui.button(ui.row(&mut body, height::ROW), done);
    body.cut_top(space::SMALL);
    let about = tr!("It is shown in the player and in captions, and is kept in a .snake file.");
    ui.paragraph(&mut body, about, Ink::dim(TextSize::Body));
    is_done || !back.stays()
}

/// The error is fit to show.
pub(super) fn give(script: &mut EditedScript, title: &str) -> Result<(), String> {
    let mut run = Run::clone(script.run());
    title.trim().clone_into(&mut Arc::make_mut(&mut run.level).name);
    script.begin_edit();
    script.replace(run)
}
