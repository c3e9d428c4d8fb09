//! The ways into the editor: something new, or unsaved work from before.

use std::path::PathBuf;

use super::EditorScreen;
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::screens::page::{key_legend, page, section};
use crate::app::screens::picker::Picker;
use crate::app::screens::setup::NewPuzzle;
use crate::app::screens::{Screen, or_notice};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, TextSize, Ui, Zone, height, space};
use crate::editor::Draft;
use crate::files;
use crate::scene;
use crate::store::{DraftSlot, Recovered};
use crate::text::shown_path;

const LONGEST_PATH: usize = 1024;

/// What a new level starts from. The level that was being edited waits underneath.
#[derive(Default)]
pub(super) struct StartFrom {
    path: String,
}

impl StartFrom {
    fn open_file(&self) -> Result<(Draft, Option<PathBuf>), String> {
        let path: PathBuf = self.path.trim().into();
        let refuse = |cause: String| format!("could not open {}: {cause}", shown_path(&path));
        let bytes = files::read(&path).map_err(|error| refuse(files::reason(&error)))?;
        let (draft, is_native) = Draft::open(&bytes).map_err(|error| refuse(error.to_string()))?;
        Ok((draft, is_native.then_some(path)))
    }
}

impl Screen for StartFrom {
    fn scope(&self) -> Scope {
        Scope::StartFrom
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let mut body = page(ui, ctx, "Start from", 560.0);
        key_legend(ui, &mut body);
        ui.enter_zone(Zone::Main);
        let mut opened: Option<(Draft, Option<PathBuf>)> = None;
        if ui.button(body.row(height::ROW), Button::new("An empty field", Command::NewLevel)) {
            opened = or_notice(Draft::empty(), ctx).map(|draft| (draft, None));
        }
        if ui.button(body.row(height::ROW), Button::new("A generated puzzle", Command::NewPuzzle)) {
            ctx.replace(NewPuzzle::new(true));
        }
        if ui.button(
            body.row(height::ROW),
            Button::new("A built-in level, or one of yours", Command::Levels),
        ) {
            let picker = Picker::for_editor(ctx);
            ctx.replace(picker);
        }
        body.cut_top(space::MEDIUM);
        section(ui, &mut body, "Any file that the game can read");
        ui.text_field(body.row(height::ROW), "Path", &mut self.path, LONGEST_PATH);
        if ui.button(body.row(height::ROW), Button::new("Open the file", Command::Confirm)) {
            opened = or_notice(self.open_file(), ctx);
        }
        if let Some((draft, target)) = opened {
            let screen = EditorScreen::new(draft, target, ctx);
            ctx.replace(screen);
        }
    }
}

/// Offers unsaved work that an earlier editor left.
pub(in crate::app) struct Recover {
    found: Option<Recovered>,
    /// What to edit if the offer is declined.
    otherwise: Option<EditorScreen>,
    stage: Stage,
}

impl Recover {
    pub(in crate::app) fn find(ctx: &mut Context) -> Option<Self> {
        let found = DraftSlot::recover(&ctx.home, &mut ctx.notices)?;
        Some(Self { found: Some(found), otherwise: None, stage: Stage::new() })
    }

    pub(super) fn or_else(self, screen: EditorScreen) -> Self {
        Self { otherwise: Some(screen), ..self }
    }
}

impl Screen for Recover {
    fn scope(&self) -> Scope {
        Scope::Recover
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let mut body = page(ui, ctx, "You have unsaved work", 760.0);
        let goes_back = ctx.navigation.take().is_some();
        let Some(found) = &mut self.found else { return };
        let name = scene::title(&found.level);
        ui.text(
            body.row(TextSize::Large.line()),
            &format!("“{name}” was in the editor and has not been saved."),
            Ink::dim(TextSize::Large),
        );
        let [restore, later, discard] = body.low_row(height::ROW).columns();
        self.stage.lay_out(ui, body.inset(space::MEDIUM), &found.level.field);
        self.stage.draw_level(ui, &found.level);

        ui.enter_zone(Zone::Main);
        let restores = ui.button(restore, Button::main("Go on with it"));
        let keeps = ui.button(later, Button::new("Keep it for later", Command::KeepForLater));
        let discards = ui.button(discard, Button::new("Throw it away", Command::Erase));
        if discards {
            found.slot.discard();
        }
        let declines = keeps || discards || goes_back;
        let screen = if restores {
            self.found.take().map(|found| EditorScreen::recovered(found, ctx))
        } else if declines {
            self.otherwise.take()
        } else {
            return;
        };
        match screen {
            Some(screen) => ctx.replace(screen),
            None => ctx.back(),
        }
    }
}
