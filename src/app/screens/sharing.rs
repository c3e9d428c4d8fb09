//! The ways to pass a run on, which every screen that shows one has.

use crate::app::context::Context;
use crate::app::exports::{Shared, Subject};
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next};
use crate::app::platform::{IN_BROWSER, WebPage};
use crate::app::ui::Ui;
use crate::text::tr;

/// The label of [`Command::CopyCode`].
pub(super) fn copy_code_label() -> &'static str {
    if IN_BROWSER { tr!("Copy link") } else { tr!("Copy code") }
}

const COMMANDS: [Command; 4] =
    [Command::CopyCode, Command::CopyPicture, Command::Share, Command::Screenshot];

/// Their keys work whether or not a button shows them.
pub(super) fn key(ui: &mut Ui) -> Option<Command> {
    ui.pressed_among(&COMMANDS)
}

/// Any other command does nothing.
pub(super) fn run_command(
    command: Command,
    subject: impl Into<Subject>,
    ctx: &mut Context,
) -> Next {
    let subject = subject.into();
    match command {
        Command::CopyCode => copy_code(Shared::Shown(subject), ctx),
        Command::CopyPicture => {
            let options = ctx.preferences.picture.clone();
            ctx.exports.copy(subject, options, ctx.platform.picture_copier());
        }
        Command::Share => return Next::open(Destination::Share(subject)),
        Command::CopyMap => ctx.exports.copy_map(subject),
        Command::Save | Command::Screenshot => ctx.exports.save(subject, &ctx.preferences, None),
        _ => (),
    }
    Next::Stay
}

/// In a browser it is a link.
pub(super) fn copy_code(shared: Shared, ctx: &mut Context) {
    let paste_key = ctx.keymap(Scope::Menu).key_label(Command::Paste);
    ctx.exports.copy_code(shared, ctx.platform.page().map(WebPage::address), paste_key);
}
