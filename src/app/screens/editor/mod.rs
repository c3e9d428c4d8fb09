//! The level editor's screen.

mod autosave;
mod checks;
mod drawing;
mod panel;
mod start;

use std::path::PathBuf;
use std::sync::Arc;

pub(in crate::app) use start::Recover;

use super::{Screen, hud, open_game};
use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::context::Context;
use crate::app::keymap::Scope;
use crate::app::stage::Stage;
use crate::app::ui::{Ui, height};
use crate::editor::{Draft, Editor};
use crate::replay::Run;
use crate::store::{DraftSlot, Recovered};
use autosave::Autosave;
use checks::Checks;
use drawing::Pen;
use panel::Pane;

pub(in crate::app) struct EditorScreen {
    editor: Editor,
    pen: Pen,
    pane: Pane,
    /// The name as it is being typed, spaces at its end and all.
    typed_name: String,
    checks: Checks,
    autosave: Autosave,
    /// The last try, and the revision that it was played on.
    trial: Option<(Run, u64)>,
    stage: Stage,
    shown_revision: u64,
}

impl EditorScreen {
    /// `target` is the `.snake` file to save to. With none, a new one is made among the user's levels.
    pub(in crate::app) fn new(draft: Draft, target: Option<PathBuf>, ctx: &Context) -> Self {
        let mut stage = Stage::new();
        stage.rulers = true;
        Self {
            pen: Pen::new(&draft.level.field),
            typed_name: draft.level.name.clone(),
            editor: Editor::new(draft),
            pane: Pane::Draw,
            checks: Checks::default(),
            autosave: Autosave::new(target, DraftSlot::new(&ctx.home), Some(0)),
            trial: None,
            stage,
            shown_revision: 0,
        }
    }

    fn recovered(Recovered { slot, level, turns, target }: Recovered, ctx: &Context) -> Self {
        let screen = Self::new(Draft::new(Arc::new(level), turns), None, ctx);
        Self { autosave: Autosave::new(target, slot, None), ..screen }
    }

    /// The editor on `draft`, unless there is unsaved work to offer first.
    pub(in crate::app) fn or_recovery(
        draft: Draft,
        target: Option<PathBuf>,
        ctx: &mut Context,
    ) -> Box<dyn Screen> {
        let screen = Self::new(draft, target, ctx);
        match Recover::find(ctx) {
            Some(offer) => Box::new(offer.or_else(screen)),
            None => Box::new(screen),
        }
    }

    fn try_out(&mut self, ctx: &mut Context) {
        self.autosave.flush(&self.editor, ctx);
        ctx.trial = None;
        open_game(
            ChosenLevel::new(Arc::clone(&self.editor.draft().level), LevelSource::Trial),
            ctx,
        );
    }
}

impl Screen for EditorScreen {
    fn scope(&self) -> Scope {
        match self.pane {
            Pane::Draw => Scope::EditorDrawing,
            Pane::Level => Scope::EditorLevel,
            Pane::Runs => Scope::EditorRuns,
        }
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let (mut room, panel) = hud::beside(ui);
        let toolbar = room.row(height::ROW);
        let status = room.cut_bottom(checks::HEIGHT);
        if std::mem::replace(&mut self.shown_revision, self.editor.revision())
            != self.editor.revision()
        {
            self.stage.cut();
        }
        self.stage.lay_out(ui, room, &self.editor.draft().level.field);
        self.stage.draw_level(ui, &self.editor.draft().level);
        self.checks.update(ui, &self.editor);
        self.checks.mark(ui, &self.stage, &self.editor);
        self.pen.draw(ui, &self.stage, &self.editor);
        self.checks.report(ui, status, self.pen.cursor);

        // The panel sees keys first, since a name that is being typed wants all of them.
        self.panel(ui, ctx, panel);
        self.toolbar(ui, ctx, toolbar);
        self.stage.camera_controls(ui, &self.editor.draft().level.field, &[]);
        self.pen.follow_pointer(ui, &self.stage, &mut self.editor);
        if !ui.is_walking() {
            self.pen.follow_keys(ui, &mut self.stage, &mut self.editor);
        }
        self.autosave.keep_draft(ui, &self.editor, ctx);
    }

    fn resume(&mut self, ctx: &mut Context) {
        if let Some(run) = ctx.trial.take() {
            self.trial = Some((run, self.editor.revision()));
            ctx.news
                .push("To keep that try as the level's turns or solution, press F4.".to_owned());
        }
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.autosave.flush(&self.editor, ctx);
        if !self.autosave.is_saved(&self.editor) {
            ctx.news.push("Your unsaved level is kept, and will be offered again.".to_owned());
        }
    }
}
