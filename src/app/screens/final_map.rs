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
use crate::built_in;
use crate::replay::Snapshot;
use crate::rules::Game;
use crate::scene::{Colour, Icon};

pub(super) struct FinalMap {
    pub(super) snapshot: Arc<Snapshot>,
    pub(super) stage: Stage,
    pub(super) result: ResultPanel,
    pub(super) marks_missed: bool,
    pub(super) title: String,
    label: String,
}

impl FinalMap {
    /// `stage` carries on whatever motion the game ended in.
    pub(super) fn new(snapshot: Arc<Snapshot>, stage: Stage, label: String) -> Self {
        let result = ResultPanel::default();
        let title = built_in::title(snapshot.game.level());
        Self { snapshot, stage, result, title, marks_missed: false, label }
    }

    /// `ways` are the buttons that go above Back. Returns the command that was given.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        mut ways: Vec<Row>,
    ) -> Option<Command> {
        let game = &self.snapshot.game;
        let mut hud = Hud::new(ui, game.field());
        if self.result.elapse(ui, ctx) {
            self.stage.celebrate();
        }
        self.stage.is_lively = ctx.shows_ornaments();
        self.stage.elapse(ui.elapsed());
        self.stage.lay_out(ui, hud.field, game.field());
        self.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);
        hud.named(ui, &self.label, &self.title);
        self.result.show(ui, &mut hud, game);
        ways.push(vec![Button::back()]);
        let command = (hud.buttons(ui, &ways).or_else(|| sharing::key(ui)))
            .or_else(|| ui.pressed_among(&[Command::Save, Command::CopyMap]));
        // Last, since a trip that pulls back covers the rest at first.
        self.stage.draw_game(ui, ctx.settings().reduced_motion, game, &ctx.jobs);
        if self.marks_missed {
            mark_missed(ui, &self.stage, game);
        }
        command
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
