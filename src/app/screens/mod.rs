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
mod settings;
mod setup;

pub(super) use editor::{EditorScreen, Recover};
pub(super) use menu::Menu;
pub(super) use replay::ReplayScreen;

use super::chosen::ChosenLevel;
use super::context::{Context, Navigation};
use super::keymap::{Command, Scope};
use super::ui::{Ink, TextSize, Ui, height, space};
use crate::rules::RuleError;
use crate::text::capitalised;

pub(super) trait Screen {
    /// Which keys are in force.
    fn scope(&self) -> Scope;

    /// Lays the screen out, for one input or one frame.
    fn update(&mut self, ui: &mut Ui, ctx: &mut Context);

    /// The screen that was opened over this one has closed.
    fn resume(&mut self, _ctx: &mut Context) {}

    /// The screen is closing, perhaps with the window.
    fn leave(&mut self, _ctx: &mut Context) {}
}

/// Keys that work everywhere.
pub(super) fn global_keys(ui: &mut Ui, ctx: &mut Context) {
    if ui.pressed(Command::FullScreen) {
        ctx.toggle_full_screen();
    }
    if ui.pressed(Command::Mute) {
        ctx.toggle_mute();
        ctx.news.push(if ctx.settings().muted { "Sound off" } else { "Sound on" }.to_owned());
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

/// The screen that plays `chosen`. If there can be none, the player is told why.
pub(super) fn game(chosen: ChosenLevel, ctx: &mut Context) -> Option<Box<dyn Screen>> {
    let screen: Result<Box<dyn Screen>, RuleError> = if chosen.level.ruleset().has_clock {
        play::Play::new(chosen, ctx).map(|screen| Box::new(screen) as _)
    } else {
        puzzle::Puzzle::new(chosen, ctx).map(|screen| Box::new(screen) as _)
    };
    or_notice(screen, ctx)
}

fn open_game(chosen: ChosenLevel, ctx: &mut Context) {
    ctx.navigation = game(chosen, ctx).map(Navigation::Open);
}

fn replace_with_game(chosen: ChosenLevel, ctx: &mut Context) {
    ctx.navigation = game(chosen, ctx).map(Navigation::Replace);
}

/// Shows a failure to the player.
fn or_notice<T>(result: Result<T, impl ToString>, ctx: &mut Context) -> Option<T> {
    result.map_err(|error| ctx.notices.push(capitalised(&error.to_string()))).ok()
}
