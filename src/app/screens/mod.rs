//! Each screen of the game.

mod cards;
mod editor;
mod final_map;
mod help;
mod hints;
mod hud;
mod menu;
mod page;
mod picker;
mod play;
mod puzzle;
mod replay;
mod results;
mod route_hint;
mod settings;
mod setup;

pub(super) use editor::{EditorScreen, Recover, StartFrom};
pub(super) use help::Help;
pub(super) use menu::Menu;
pub(super) use picker::Picker;
pub(super) use play::Play;
pub(super) use puzzle::Puzzle;
pub(super) use replay::ReplayScreen;
pub(super) use results::Results;
pub(super) use settings::SettingsScreen;
pub(super) use setup::{ClassicSetup, PuzzleSetup};

use super::context::Context;
use super::keymap::{Command, Scope};
use super::navigation::Next;
use super::ui::{Ink, TextSize, Ui, height, space};

/// Plain state, so that a job can make one.
pub(super) trait Screen: Send {
    /// Which keys are in force.
    fn scope(&self) -> Scope;

    /// Lays the screen out, for one input or one frame, and says where to go next.
    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next;

    /// The screen that was opened over this one has closed.
    fn resume(&mut self, _ctx: &mut Context) -> Next {
        Next::Stay
    }

    /// The screen is closing, perhaps with the window.
    fn leave(&mut self, _ctx: &mut Context) {}
}

/// Keys that work everywhere.
pub(super) fn global_keys(ui: &mut Ui, ctx: &mut Context) {
    if ui.pressed(Command::FullScreen) {
        ctx.preferences.toggle_full_screen();
    }
    if ui.pressed(Command::Mute) {
        ctx.preferences.toggle_mute();
        ctx.outbox.news(if ctx.settings().muted { "Sound off" } else { "Sound on" });
    }
}

/// Says so while the focus has borrowed the arrows, since they then no longer do what they did.
pub(super) fn walking_legend(ui: &mut Ui) {
    if ui.is_walking() && !ui.keymap.scope().walks() {
        let [confirm, walk] = [Command::Confirm, Command::Walk].map(|key| ui.keymap.label(key));
        let text = format!("← ↑ ↓ → choose     {confirm} use     {walk} done");
        let ink = Ink::plain(TextSize::Small).centred();
        let width = ui.width(&text, ink) + 2.0 * space::MEDIUM;
        let place = ui.screen().inset(space::HAIR).cut_top(height::COMPACT - space::SMALL);
        let place = place.middle(width, place.height);
        ui.card(place);
        ui.text(place, &text, ink);
    }
}
