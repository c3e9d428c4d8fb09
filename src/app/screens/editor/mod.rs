//! The level editor's screen.

mod checks;
mod drawing;
mod panel;
mod start;
mod tools;

use std::sync::Arc;

pub(in crate::app) use start::StartFrom;

use super::document::{Document, OpenedWork};
use super::{Screen, hud, sharing};
use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::context::Context;
use crate::app::keymap::Scope;
use crate::app::navigation::{Destination, Next};
use crate::app::stage::Stage;
use crate::app::ui::{Ui, height};
use crate::app::user_data::UserData;
use crate::editor::Editor;
use crate::replay::Snapshot;
use crate::rules::{Rules, Scenery};
use crate::text::tr;
use checks::Checks;
use drawing::Pen;
use panel::Pane;

pub(in crate::app) struct EditorScreen {
    document: Document<Editor>,
    pen: Pen,
    pane: Pane,
    /// The name as it is being typed, spaces at its end and all.
    typed_name: String,
    checks: Checks,
    /// The last try, and the revision that it was played on.
    trial: Option<(Arc<Snapshot>, u64)>,
    stage: Stage,
    shown_revision: u64,
}

impl EditorScreen {
    /// The error is fit to show.
    pub(in crate::app) fn open(opened: OpenedWork, data: &UserData) -> Result<Self, String> {
        let document = Document::<Editor>::open(opened, data)?;
        let level = &document.work.draft().level;
        Ok(Self {
            pen: Pen::new(&level.field),
            typed_name: level.name.clone(),
            pane: Pane::Draw,
            checks: Checks::default(),
            trial: None,
            stage: Stage::new(),
            shown_revision: 0,
            document,
        })
    }

    fn edit(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut room, panel) = hud::beside(ui);
        let toolbar = ui.row(&mut room, height::ROW);
        let status = room.cut_bottom(checks::HEIGHT);
        self.stage.rulers = !ui.is_compact();
        if std::mem::replace(&mut self.shown_revision, self.document.work.revision())
            != self.document.work.revision()
        {
            self.stage.reset_motion();
        }
        self.stage.lay_out(ui, room, &self.document.work.draft().level.field);
        self.stage.draw_level(ui, &self.document.work.draft().level);
        self.checks.update(&self.document.work, ctx);
        self.checks.mark(ui, &self.stage, &self.document.work);
        self.pen.draw(ui, &self.stage, &self.document.work);
        self.checks.report(ui, status, self.pen.cursor);

        // The panel sees keys first, since a name that is being typed wants all of them.
        let next = self.panel(ui, ctx, panel).or(self.toolbar(ui, ctx, toolbar));
        let shared = sharing::key(ui).map(|command| self.share(command, ctx));
        self.stage.camera_controls(ui, &[]);
        self.pen.follow_pointer(ui, &self.stage, &mut self.document.work);
        if !ui.is_walking() {
            self.pen.follow_keys(ui, &mut self.stage, &mut self.document.work);
        }
        shared.unwrap_or(next)
    }

    fn try_out(&mut self, ctx: &mut Context) -> Next {
        ctx.finished.trial = None;
        let level = Arc::clone(&self.document.work.draft().level);
        let chosen = ChosenLevel::new(level, LevelSource::Trial).at(ctx.settings().pace);
        Next::open(Destination::Game(chosen))
    }
}

impl Screen for EditorScreen {
    fn scope(&self) -> Scope {
        match self.pane {
            _ if self.document.is_asking_where() => Scope::Page,
            Pane::Draw => Scope::EditorDrawing,
            Pane::Level | Pane::Runs => Scope::EditorPanel,
        }
    }

    fn scenery(&self) -> Option<Scenery> {
        self.document.work.draft().level.scenery
    }

    fn is_editor(&self) -> bool {
        true
    }

    fn help(&self) -> Option<Rules> {
        None
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if self.document.follow_file(ui, ctx) {
            self.pen.lift();
        }
        let next = if self.document.show_form(ui, ctx) { Next::Stay } else { self.edit(ui, ctx) };
        self.document.keep_draft(ui, ctx, !next.stays());
        next
    }

    fn resume(&mut self, ctx: &mut Context) -> Next {
        if let Some(trial) = ctx.finished.trial.take() {
            self.trial = Some((trial, self.document.work.revision()));
            ctx.outbox
                .news(tr!("Under Runs, you can keep that try as the level's turns or solution."));
        }
        Next::Stay
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.document.close(ctx);
    }
}
