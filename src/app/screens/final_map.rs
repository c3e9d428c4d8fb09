//! The whole field from above, how the game ended, and the ways to keep it.

use std::sync::Arc;

use super::hud::{Hud, Row};
use super::result_panel::ResultPanel;
use super::sharing;
use crate::app::context::Context;
use crate::app::input::PointerButton;
use crate::app::keymap::Command;
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ui};
use crate::export::Format;
use crate::replay::Snapshot;
use crate::rules::Game;
use crate::scene::{self, Colour, Icon};

/// The buttons that lead on from a final map.
pub(super) struct ResultButtons<'a> {
    pub(super) main: Button<'a>,
    /// Under the main one, until the rest is unfolded.
    pub(super) usual: Vec<Button<'a>>,
    /// Folded away with the choices for a picture.
    pub(super) rare: Vec<Button<'a>>,
}

pub(super) struct FinalMap {
    pub(super) snapshot: Arc<Snapshot>,
    pub(super) stage: Stage,
    pub(super) result: ResultPanel,
    pub(super) marks_missed: bool,
    pub(super) title: String,
    label: String,
    is_unfolded: bool,
}

impl FinalMap {
    /// `stage` carries on whatever motion the game ended in.
    pub(super) fn new(snapshot: Arc<Snapshot>, stage: Stage, label: String) -> Self {
        let result = ResultPanel::default();
        let title = scene::title(snapshot.game.level());
        Self { snapshot, stage, result, title, marks_missed: false, label, is_unfolded: false }
    }

    /// Returns the command that was given, unless it has dealt with that itself.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        ctx: &mut Context,
        ways: ResultButtons,
    ) -> Option<Command> {
        let game = &self.snapshot.game;
        let mut hud = Hud::new(ui, game.field());
        if self.result.elapse(ui, ctx) {
            self.stage.celebrate();
        }
        self.stage.elapse(ui.elapsed());
        self.stage.lay_out(ui, hud.field, game.field());
        self.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);
        hud.named(ui, &self.label, &self.title);
        self.result.show(ui, &mut hud, game);
        let command = self.buttons(ui, ctx, &mut hud, ways);
        // Last, since a trip that pulls back covers the rest at first.
        self.stage.draw_game(ui, ctx.settings().reduced_motion, game, &ctx.jobs);
        if self.marks_missed {
            mark_missed(ui, &self.stage, game);
        }
        self.run_command(command?, ctx)
    }

    fn buttons(
        &self,
        ui: &mut Ui,
        ctx: &Context,
        hud: &mut Hud,
        ways: ResultButtons,
    ) -> Option<Command> {
        let save = match ctx.preferences.format {
            Format::Png => "Save picture".to_owned(),
            format => format!("Save {}", format.extension().to_uppercase()),
        };
        let folds_replay = ways.rare.iter().any(|button| button.command == Some(Command::Replay));
        let more = match (self.is_unfolded, folds_replay) {
            (true, _) => "Fewer choices",
            (false, true) => "Replay and more",
            (false, false) => "Copy and more",
        };
        let usual: Vec<Row> = ways.usual.into_iter().map(|button| vec![button]).collect();
        let rare: Vec<Row> = vec![
            ways.rare,
            vec![Button::new("Picture options", Command::PictureOptions)],
            vec![Button::new("Copy picture", Command::CopyPicture)],
            vec![Button::new(sharing::COPY_CODE, Command::CopyCode)],
            vec![Button::new("Copy map", Command::CopyMap)],
        ];
        let [save, more, back] =
            [(save.as_str(), Command::Save), (more, Command::More), ("Back", Command::Back)]
                .map(|(label, command)| vec![Button::new(label, command)]);
        let folded = [&usual[..], &[save, more.clone(), back]].concat();
        let unfolded = [&rare[..], &[more]].concat();
        let (shown, hidden) =
            if self.is_unfolded { (unfolded, folded) } else { (folded, unfolded) };
        let mut rows = [&[vec![ways.main.lit(true)]], &shown[..]].concat();
        rows.retain(|row| !row.is_empty());
        (hud.buttons(ui, &rows))
            .or_else(|| ui.hidden_buttons(&hidden.concat()))
            .or_else(|| ui.pressed_among(&[Command::Screenshot]))
    }

    /// Returns a command that is not its own.
    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Option<Command> {
        let game = &self.snapshot.game;
        match command {
            Command::Save | Command::Screenshot => ctx.save_picture(Arc::clone(&self.snapshot)),
            Command::More => self.is_unfolded ^= true,
            Command::CopyMap => {
                ctx.outbox.copy(game.map(), "The map is on the clipboard.");
            }
            _ => return Some(command),
        }
        None
    }
}

fn mark_missed(ui: &mut Ui, stage: &Stage, game: &Game) {
    let are_few = game.floor() - game.length() <= (game.floor() / 5).max(6);
    let icon = if are_few { Icon::Missed } else { Icon::Shade };
    for cell in stage.cells_to_mark(ui) {
        if game.field().lanes_on(cell).any(|lane| !game.is_covered(lane.index)) {
            stage.icon_on(ui, cell, icon, Colour::WHITE);
        }
    }
}
