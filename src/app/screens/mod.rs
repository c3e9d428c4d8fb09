//! Each screen of the game.

mod backup;
mod calendar;
mod challenge;
mod classic_setup;
mod document;
mod editor;
mod final_map;
mod game;
mod help;
mod hud;
mod journey;
mod keeping;
mod list;
mod menu;
mod mode_card;
mod note;
mod open_file;
mod page;
mod picker;
mod puzzle_setup;
mod records;
mod reload;
mod replay;
mod result_panel;
mod results;
mod scoreboard;
mod script;
mod settings;
mod share;
mod sharing;
mod speed;
mod turn_list;
mod versus;

pub(super) use backup::{BackupOffer, RestoredScreen};
pub(super) use calendar::Calendar;
pub(super) use challenge::ChallengeScreen;
pub(super) use classic_setup::ClassicSetup;
pub(super) use document::{OpenedWork, Recover};
pub(super) use editor::{EditorScreen, StartFrom};
pub(super) use game::{Attempt, Play, Puzzle, Think, TripScreen};
pub(super) use help::Help;
pub(super) use journey::{Ending, Journey};
pub(super) use menu::Menu;
pub(super) use open_file::{OpenFile, OpenOnPage};
pub(super) use picker::{Organise, Picker};
pub(super) use puzzle_setup::PuzzleSetup;
pub(super) use records::Records;
pub(super) use replay::ReplayScreen;
pub(super) use results::Results;
pub(super) use script::{NewScript, ScriptScreen};
pub(super) use settings::SettingsScreen;
pub(super) use share::{PrintScreen, ShareScreen};
pub(super) use versus::{Round, VersusSetup};

use super::context::Context;
use super::input::Device;
use super::keymap::{Command, Scope};
use super::navigation::{Destination, Next};
use super::outbox::Tune;
use super::ui::Ui;
use crate::rules::{Rules, Scenery};
use crate::text::tr;

/// Plain state, so that a job can make one.
pub(super) trait Screen: Send {
    /// Which keys are in force.
    fn scope(&self) -> Scope;

    /// What the window around the field takes its colours from.
    fn scenery(&self) -> Option<Scenery> {
        None
    }

    /// With none, the music stays in the scenery that it was in.
    fn tune(&self) -> Option<Tune> {
        self.scenery().map(Tune::calm)
    }

    /// Only one editor is open at a time.
    fn is_editor(&self) -> bool {
        false
    }

    /// The page of the help that its key opens, unless the screen answers that key itself.
    fn help(&self) -> Option<Rules> {
        Some(Rules::Gate)
    }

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
        ctx.outbox.news(if ctx.settings().muted { tr!("Sound off") } else { tr!("Sound on") });
    }
}

/// Runs `screen` once, and then opens the help if it has left that key unused.
pub(super) fn run(screen: &mut dyn Screen, ui: &mut Ui, ctx: &mut Context) -> Next {
    let next = screen.update(ui, ctx);
    let asked = screen.help().filter(|_| ui.pressed(Command::Help));
    next.or(asked.map(Destination::Help).map_or(Next::Stay, Next::open))
}

/// Says so while the focus has borrowed the arrows, since they then no longer do what they did.
/// A pad is told how to borrow them, since it has too few buttons for every command.
pub(super) fn walking_legend(ui: &Ui) -> Option<String> {
    let [confirm, walk] = [Command::Confirm, Command::Walk].map(|key| ui.keymap.label(key));
    if ui.keymap.scope().walks() || walk.is_empty() {
        None
    } else if ui.is_walking() && ui.is_compact() {
        Some(tr!("{confirm} to use     {walk} when done", confirm, walk))
    } else if ui.is_walking() {
        Some(tr!("← ↑ ↓ → to choose     {confirm} to use     {walk} when done", confirm, walk))
    } else {
        matches!(ui.keymap.device, Device::Pad(_)).then(|| tr!("{walk} reaches every button", walk))
    }
}
