//! The level editor's screen.

mod autosave;
mod checks;
mod drawing;
mod level_files;
mod panel;
mod start;
mod tools;

use std::path::Path;
use std::sync::Arc;

pub(in crate::app) use start::{Recover, StartFrom};

use super::save_as::{SaveAs, SaveAsAnswer};
use super::{Screen, hud, sharing};
use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, Next};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ui, height, space};
use crate::app::user_data::UserData;
use crate::editor::{Draft, Editor};
use crate::replay::Snapshot;
use crate::rules::{Rules, Scenery};
use crate::store::{DraftSlot, Home, Recovered, SaveTarget};
use crate::text::{reason, shown_path};
use autosave::Autosave;
use checks::Checks;
use drawing::Pen;
use panel::Pane;

const CODE_WIDTH: f32 = 88.0;
const COPY_CODE: Button = Button::new(sharing::COPY_CODE, Command::CopyCode);
const EXTENSIONS: &[&str] = &[".snake"];

pub(in crate::app) struct EditorScreen {
    editor: Editor,
    pen: Pen,
    pane: Pane,
    /// The name as it is being typed, spaces at its end and all.
    typed_name: String,
    checks: Checks,
    autosave: Autosave,
    /// Shown in place of the editor.
    save_as: Option<SaveAs>,
    /// The last try, and the revision that it was played on.
    trial: Option<(Arc<Snapshot>, u64)>,
    stage: Stage,
    shown_revision: u64,
}

impl EditorScreen {
    /// The error is fit to show.
    pub(in crate::app) fn open(start: EditorStart, data: &UserData) -> Result<Self, String> {
        let (draft, target) = match start {
            EditorStart::Empty => (Draft::empty().map_err(|error| error.to_string())?, None),
            EditorStart::Draft { draft, target } => (draft, target),
            EditorStart::Level { level, run } => {
                (Draft::new(level, run.map(|run| run.turns.clone())), None)
            }
            EditorStart::File(path) => read_draft(&path, &data.home)?,
            EditorStart::Recovered(found) => {
                let Recovered { slot, level, turns, target, .. } = *found;
                let autosave = Autosave::new(target, slot, None, data);
                return Ok(Self::new(Draft::new(Arc::new(level), turns), autosave));
            }
        };
        Ok(Self::new(draft, Autosave::new(target, DraftSlot::new(&data.home), Some(0), data)))
    }

    fn new(draft: Draft, autosave: Autosave) -> Self {
        Self {
            pen: Pen::new(&draft.level.field),
            typed_name: draft.level.name.clone(),
            editor: Editor::new(draft),
            pane: Pane::Draw,
            checks: Checks::default(),
            autosave,
            save_as: None,
            trial: None,
            stage: Stage::new(),
            shown_revision: 0,
        }
    }

    fn edit(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut room, panel) = hud::beside(ui);
        let toolbar = ui.row(&mut room, height::ROW);
        let mut status = room.cut_bottom(checks::HEIGHT);
        // A compact layout has this button in its panel.
        let code = (!ui.is_compact()).then(|| {
            status
                .cut_right(CODE_WIDTH + space::SMALL)
                .cut_right(CODE_WIDTH)
                .cut_bottom(height::ROW)
        });
        self.stage.rulers = !ui.is_compact();
        if std::mem::replace(&mut self.shown_revision, self.editor.revision())
            != self.editor.revision()
        {
            self.stage.cut();
        }
        self.stage.lay_out(ui, room, &self.editor.draft().level.field);
        self.stage.draw_level(ui, &self.editor.draft().level);
        self.checks.update(&self.editor, ctx);
        self.checks.mark(ui, &self.stage, &self.editor);
        self.pen.draw(ui, &self.stage, &self.editor);
        self.checks.report(ui, status, self.pen.cursor);

        // The panel sees keys first, since a name that is being typed wants all of them.
        let next = self.panel(ui, ctx, panel).or(self.toolbar(ui, ctx, toolbar));
        let shared = code.and_then(|code| ui.keycaps(code, &[COPY_CODE]));
        let shared = shared.or_else(|| sharing::key(ui)).map(|command| self.share(command, ctx));
        self.stage.camera_controls(ui, &[]);
        self.pen.follow_pointer(ui, &self.stage, &mut self.editor);
        if !ui.is_walking() {
            self.pen.follow_keys(ui, &mut self.stage, &mut self.editor);
        }
        shared.unwrap_or(next)
    }

    fn ask_where_to_save(&mut self, ui: &mut Ui, home: &Home) {
        let new_path = || home.new_level_path(&self.editor.draft().level.name, "snake");
        let path = self.autosave.path.clone().unwrap_or_else(new_path);
        self.save_as = Some(SaveAs::new(&path, &home.levels(), EXTENSIONS));
        ui.refocus();
    }

    fn try_out(&mut self, ctx: &mut Context) -> Next {
        ctx.finished.trial = None;
        let level = Arc::clone(&self.editor.draft().level);
        let chosen = ChosenLevel::new(level, LevelSource::Trial).at(ctx.settings().pace);
        Next::open(Destination::Game(chosen))
    }
}

/// With the file to save to, if it may be saved over.
fn read_draft(path: &Path, home: &Home) -> Result<(Draft, Option<SaveTarget>), String> {
    let refuse = |cause: String| format!("could not open {}: {cause}", shown_path(path));
    let bytes = home.storage().read(path).map_err(|error| refuse(reason(&error)))?;
    let (draft, may_save_over) = Draft::open(&bytes).map_err(|error| refuse(error.to_string()))?;
    Ok((draft, may_save_over.then(|| SaveTarget::holding(path.to_owned(), &bytes))))
}

impl Screen for EditorScreen {
    fn scope(&self) -> Scope {
        match self.pane {
            _ if self.save_as.is_some() => Scope::Page,
            Pane::Draw => Scope::EditorDrawing,
            Pane::Level => Scope::EditorLevel,
            Pane::Runs => Scope::EditorRuns,
        }
    }

    fn scenery(&self) -> Option<Scenery> {
        self.editor.draft().level.scenery
    }

    fn help(&self) -> Option<Rules> {
        None
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let levels = ctx.data.home.levels();
        if let Some(failure) = self.autosave.take_reports() {
            let form = SaveAs::new(&failure.path, &levels, EXTENSIONS);
            self.save_as = Some(form.after_failure(failure.message));
            ui.refocus();
            ui.redraw();
        }
        let mut next = Next::Stay;
        if let Some(form) = &mut self.save_as {
            if let Some(answer) = form.show(ui, &levels) {
                self.save_as = None;
                ui.refocus();
                if let SaveAsAnswer::Save(path) = answer {
                    self.autosave.save_as(path, &self.editor, ctx);
                }
            }
        } else {
            next = self.edit(ui, ctx);
        }
        self.autosave.update(ui, &self.editor, !next.stays(), ctx);
        next
    }

    fn resume(&mut self, ctx: &mut Context) -> Next {
        if let Some(trial) = ctx.finished.trial.take() {
            self.trial = Some((trial, self.editor.revision()));
            ctx.outbox.news("Under Runs, you can keep that try as the level's turns or solution.");
        }
        Next::Stay
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.autosave.close(&self.editor, ctx);
    }
}
