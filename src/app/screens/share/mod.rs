//! Every choice for a picture or a film, beside a preview of it.

mod options;
mod shown;

use std::sync::Arc;

use super::page::{key_legend, page, picture_and_choices};
use super::{Screen, help, sharing};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::Next;
use crate::app::stage::unique_id;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::export::{self, ExportOptions};
use crate::replay::Snapshot;
use crate::rules::Rules;
use crate::scene::{Bitmap, Theme};
use crate::store;
use crate::text::{capitalised, reason};
use shown::Shown;

const OPTIONS_WIDTH: f32 = 330.0;

pub(in crate::app) struct PictureScreen {
    /// As it was when this screen was opened.
    whole: Arc<Snapshot>,
    shown: Shown,
    /// What `shown` makes of it.
    subject: Arc<Snapshot>,
    next_subject: Job<Option<Arc<Snapshot>>>,
    themes: Vec<Theme>,
    title: String,
    /// The size in pixels that the preview was last ordered at, unless it is out of date.
    ordered: Option<[usize; 2]>,
    painting: Job<Result<Bitmap, String>>,
    /// With the number that the canvas knows it by, or why there is none.
    preview: Result<(u64, Bitmap), String>,
}

impl PictureScreen {
    pub(in crate::app) fn new(whole: Arc<Snapshot>, data: &UserData) -> Self {
        Self {
            subject: Arc::clone(&whole),
            whole,
            shown: Shown::All,
            next_subject: Job::default(),
            themes: data.outbox.with_notices(|notices| store::all_themes(&data.home, notices)),
            title: String::new(),
            ordered: None,
            painting: Job::default(),
            preview: Err(String::new()),
        }
    }

    fn choose_subject(&mut self, ui: &mut Ui, ctx: &Context, row: Rect) {
        if let Some(step) = ui.stepper(row, "Shows", &self.shown.words(&self.whole)) {
            self.shown = self.shown.stepped(step, &self.whole);
            let (shown, whole, outbox) = (self.shown, Arc::clone(&self.whole), ctx.outbox.clone());
            self.next_subject = ctx.jobs.fetch("Playing the run", async move |progress| {
                outbox.or_trouble(shown.of(whole, progress).await)
            });
        }
        if let Some(subject) = self.next_subject.take().flatten() {
            self.subject = subject;
            self.ordered = None;
        }
    }

    fn choices(&mut self, ui: &mut Ui, ctx: &mut Context, room: &mut Rect) {
        self.choose_subject(ui, ctx, ui.row(room, height::COMPACT));
        let preferences = &mut ctx.preferences;
        let mut has_changed =
            options::show(ui, room, preferences, &self.themes, &self.subject.game);
        if options::title(ui, room, preferences.format, &mut self.title) {
            let title = Some(self.title.trim().to_owned()).filter(|title| !title.is_empty());
            let caption = preferences.picture.caption || title.is_some();
            preferences.picture = ExportOptions { title, caption, ..preferences.picture.clone() };
            has_changed = true;
        }
        if has_changed {
            self.ordered = None;
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, ctx: &Context, mut room: Rect) {
        let format = ctx.preferences.format;
        let options = &ctx.preferences.picture.listing_turns(&self.subject);
        let is_one_field = format.is_animated() || format.is_still() && !options.strip;
        let size = export::picture_size(&self.subject.game, format, options).ok();
        let size = size.filter(|_| is_one_field).map(|(wide, high)| format!("{wide} × {high} px"));
        let line = room.cut_bottom(TextSize::Body.line());
        ui.text(line, &size.unwrap_or_default(), Ink::dim(TextSize::Small).centred());
        if !ui.is_drawing() {
            return;
        }
        if let Some(painted) = self.painting.take() {
            self.preview = painted.map(|picture| (unique_id(), picture));
        }
        let pixels = ui.pixels(room.inset(space::HAIR));
        let size = [pixels.width as usize, pixels.height as usize].map(|side| side.max(1));
        if self.ordered != Some(size) && !self.painting.is_pending() {
            self.ordered = Some(size);
            let subject = Arc::clone(&self.subject);
            let options = options::in_force(format, options);
            self.painting = ctx.jobs.spawn("Drawing the preview", async move |_| {
                export::preview(&subject, &options, size).await.map_err(|error| reason(&error))
            });
        }
        match &self.preview {
            Ok((id, picture)) => ui.canvas.thumbnail(*id, pixels, picture),
            Err(cause) => {
                let ink = Ink::plain(TextSize::Large).colour(ui.colours.danger).centred();
                ui.paragraph(&mut room.middle(room.width, 120.0), &capitalised(cause), ink);
            }
        }
    }
}

impl Screen for PictureScreen {
    fn scope(&self) -> Scope {
        Scope::Picture
    }

    fn help(&self) -> Option<Rules> {
        Some(help::rules_of(&self.whole.run.level))
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, "Picture", 1300.0);
        key_legend(ui, &mut body);
        let (mut body, column) = picture_and_choices(ui, body, OPTIONS_WIDTH);
        ui.enter_zone(Zone::Main);
        ui.scrolling(column, |ui, room| self.choices(ui, ctx, room));
        let save = format!("Save {}", ctx.preferences.format.extension().to_uppercase());
        let buttons = [
            Button::new(&save, Command::Screenshot).lit(true),
            Button::new("Copy picture", Command::CopyPicture),
            Button::new(sharing::COPY_CODE, Command::CopyCode),
        ];
        let command = ui.keycaps(ui.low_row(&mut body, height::ROW), &buttons);
        self.show_preview(ui, ctx, body);
        match command {
            Some(command) => sharing::run_command(command, Arc::clone(&self.subject), ctx),
            None => back,
        }
    }

    /// A title is for one picture, where the other choices last.
    fn leave(&mut self, ctx: &mut Context) {
        ctx.preferences.picture.title = None;
    }
}
