//! The ways into the editor: something new, or unsaved work from before.

use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, Next, Purpose, Tab};
use crate::app::screens::Screen;
use crate::app::screens::page::{key_legend, page};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::scene;
use crate::store::{DraftSlot, Recovered};
use crate::text::shown_path;

/// What a new level starts from. The level that was being edited waits underneath.
pub(in crate::app) struct StartFrom;

impl Screen for StartFrom {
    fn scope(&self) -> Scope {
        Scope::StartFrom
    }

    fn update(&mut self, ui: &mut Ui, _: &mut Context) -> Next {
        let (mut body, next) = page(ui, "Start from", 560.0);
        key_legend(ui, &mut body);
        ui.enter_zone(Zone::Main);
        let choices = [
            Button::new("An empty field", Command::NewLevel),
            Button::new("A generated puzzle", Command::NewPuzzle),
            Button::new("A built-in level, or one of yours", Command::Levels),
            Button::new("Any file that the game can read", Command::Open),
        ];
        let placed = choices.map(|choice| (ui.row(&mut body, height::ROW), choice));
        let chosen = ui.buttons(placed);
        Next::replace(match chosen {
            Some(Command::NewLevel) => Destination::Editor(EditorStart::Empty),
            Some(Command::NewPuzzle) => Destination::PuzzleSetup(Purpose::Edit),
            Some(Command::Levels) => Destination::Picker(Tab::Gate.into(), Purpose::Edit),
            Some(Command::Open) => Destination::OpenFile(Purpose::Edit),
            _ => return next,
        })
    }
}

/// Offers unsaved work that an earlier editor left.
pub(in crate::app) struct Recover {
    found: Option<Recovered>,
    /// What to edit if the offer is declined.
    otherwise: Option<EditorStart>,
    stage: Stage,
}

impl Recover {
    pub(in crate::app) fn find(data: &UserData) -> Option<Self> {
        let found = data.outbox.with_notices(|notices| DraftSlot::recover(&data.home, notices))?;
        Some(Self { found: Some(found), otherwise: None, stage: Stage::new() })
    }

    pub(in crate::app) fn or_else(self, start: EditorStart) -> Self {
        Self { otherwise: Some(start), ..self }
    }
}

impl Screen for Recover {
    fn scope(&self) -> Scope {
        Scope::Recover
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, "You have unsaved work", 760.0);
        let Some(found) = &self.found else { return back };
        let file =
            found.target.as_ref().filter(|_| found.is_script).and_then(|it| it.path.file_name());
        let name =
            file.map_or_else(|| scene::title(&found.level), |file| shown_path(file.as_ref()));
        ui.paragraph(
            &mut body,
            &format!("“{name}” was in the editor and has not been saved."),
            Ink::dim(TextSize::Large),
        );
        let [restore, later, discard] = ui.low_row(&mut body, height::ROW).columns();
        self.stage.lay_out(ui, body.inset(space::MEDIUM), &found.level.field);
        self.stage.draw_level(ui, &found.level);

        ui.enter_zone(Zone::Main);
        let restores = ui.tab(restore, Button::main("Go on with it"));
        let keeps = ui.tab(later, Button::new("Keep it for later", Command::KeepForLater));
        let discards = ui.tab(discard, Button::new("Throw it away", Command::Erase));
        if discards && let Some(mut found) = self.found.take() {
            ctx.jobs.save(move || found.slot.discard());
        }
        if let Some(script) = self.found.take_if(|found| restores && found.is_script) {
            return Next::replace(Destination::RecoveredScript(Box::new(script)));
        }
        let start = if restores {
            self.found.take().map(Box::new).map(EditorStart::Recovered)
        } else if keeps || discards || !back.stays() {
            self.otherwise.take()
        } else {
            return Next::Stay;
        };
        start.map(Destination::Editor).map_or(Next::Back, Next::replace)
    }
}
