//! Offers the unsaved work that earlier editors left.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, Next};
use crate::app::screens::Screen;
use crate::app::screens::page::page;
use crate::app::stage::Thumbnail;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::built_in;
use crate::editor::EditorKind;
use crate::replay::Run;
use crate::store::{DraftOrigin, Recovered};
use crate::text::{file_name, shown_path, tr};

pub(in crate::app) struct Recover {
    /// The newest first.
    found: Vec<Recovered>,
    shown: usize,
    /// What to edit if the offer is declined.
    otherwise: Option<EditorStart>,
    /// Of the draft that is shown, once that has been asked for.
    picture: Option<Thumbnail>,
}

impl Recover {
    /// An offer of the drafts that are wanted, if there are any.
    pub(in crate::app) fn find(
        data: &UserData,
        is_wanted: impl Fn(&DraftOrigin) -> bool,
    ) -> Option<Self> {
        let mut found = data.drafts();
        found.retain(|draft| is_wanted(&draft.origin));
        (!found.is_empty()).then(|| Self { found, shown: 0, otherwise: None, picture: None })
    }

    pub(in crate::app) fn or_else(self, start: EditorStart) -> Self {
        Self { otherwise: Some(start), ..self }
    }

    fn describe(&mut self, ui: &mut Ui, ctx: &Context, body: &mut Rect) {
        let Recovered { level, turns, origin, .. } = &self.found[self.shown];
        let path = origin.target.as_ref().map(|target| &target.path);
        let name = path.filter(|_| level.name.is_empty()).map(|path| file_name(path));
        let name = name.unwrap_or_else(|| built_in::title(level));
        let words = tr!("“{name}” was in the editor and has not been saved.", name);
        ui.paragraph(body, &words, Ink::dim(TextSize::Large));
        if let Some(path) = path {
            let words = tr!("Its file is {path}", path = shown_path(path));
            ui.paragraph(body, &words, Ink::dim(TextSize::Small));
        }
        let picture = self.picture.get_or_insert_with(|| {
            let level = Arc::new(level.clone());
            let turns = turns.clone().filter(|_| origin.kind == EditorKind::Script);
            let run = turns.map(|turns| Arc::new(Run::new(Arc::clone(&level), turns)));
            Thumbnail::new(level, run)
        });
        picture.show(ui, body.inset(space::MEDIUM), &ctx.jobs);
    }

    fn show_another(&mut self, index: isize) {
        self.shown = index.rem_euclid(self.found.len().max(1) as isize) as usize;
        self.picture = None;
    }

    fn decline(&mut self) -> Next {
        self.otherwise.take().map(Destination::Editor).map_or(Next::Back, Next::replace)
    }
}

impl Screen for Recover {
    fn scope(&self) -> Scope {
        Scope::Recover
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, tr!("You have unsaved work"), 760.0);
        if self.found.is_empty() {
            return back;
        }
        let [restore, later, discard] = ui.low_row(&mut body, height::ROW).columns();
        ui.enter_zone(Zone::Main);
        let restores = ui.tab(restore, Button::main(tr!("Resume")));
        let keeps = ui.tab(later, Button::keyless(tr!("Keep it for later")));
        let discards = ui.tab(discard, Button::new(tr!("Throw it away"), Command::Erase));
        if self.found.len() > 1 {
            let label = tr!(
                "Next draft ({number} of {count})",
                number = self.shown + 1,
                count = self.found.len()
            );
            let next = Button::new(&label, Command::Next).repeating();
            if ui.button(ui.low_row(&mut body, height::ROW), next) {
                self.show_another(self.shown as isize + 1);
            }
        }
        self.describe(ui, ctx, &mut body);
        if restores {
            // The others are let go, so that their own editors can be opened.
            let draft = std::mem::take(&mut self.found).swap_remove(self.shown);
            return Next::replace(Destination::Editor(EditorStart::Recovered(Box::new(draft))));
        }
        if discards && ctx.confirms(Command::Erase, tr!("Do that again to throw this draft away."))
        {
            let mut draft = self.found.remove(self.shown);
            ctx.jobs.save(move || draft.slot.discard());
            self.show_another(self.shown as isize);
        }
        if keeps || !back.stays() || self.found.is_empty() { self.decline() } else { Next::Stay }
    }
}
