//! Saves or copies a picture, a film or a code, beside a preview. The rarer choices are folded away.

mod options;
mod preview;
mod print;
mod shown;

use std::sync::Arc;

use super::page::{key_legend, page, picture_and_choices};
use super::{Screen, help, sharing};
use crate::app::context::Context;
use crate::app::exports;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::Next;
use crate::app::ui::{Button, Rect, Ui, Zone, height};
use crate::app::user_data::UserData;
use crate::export::{self, Booklet, ExportOptions, Format};
use crate::replay::Snapshot;
use crate::rules::Rules;
use crate::scene::Theme;
use crate::store;
use crate::text::{tr, trn};
use preview::Preview;
pub(in crate::app) use print::PrintScreen;
use shown::Shown;

const OPTIONS_WIDTH: f32 = 330.0;
const LONGEST_NAME: usize = 48;

pub(in crate::app) struct ShareScreen {
    /// As it was when this screen was opened.
    whole: Arc<Snapshot>,
    shown: Shown,
    /// What `shown` makes of it.
    subject: Arc<Snapshot>,
    next_subject: Job<Option<Arc<Snapshot>>>,
    themes: Vec<Theme>,
    title: String,
    /// Without its extension. It is made up when the screen is first shown.
    file_name: Option<String>,
    is_unfolded: bool,
    has_saved: bool,
    preview: Preview,
}

impl ShareScreen {
    pub(in crate::app) fn new(whole: Arc<Snapshot>, data: &UserData) -> Self {
        Self {
            subject: Arc::clone(&whole),
            whole,
            shown: Shown::All,
            next_subject: Job::default(),
            themes: data.outbox.with_notices(|notices| store::all_themes(&data.home, notices)),
            title: String::new(),
            file_name: None,
            is_unfolded: false,
            has_saved: false,
            preview: Preview::default(),
        }
    }

    fn choose_subject(&mut self, ui: &mut Ui, ctx: &Context, row: Rect) {
        if let Some(step) = ui.stepper(row, tr!("Shows"), &self.shown.words(&self.whole)) {
            self.shown = self.shown.stepped(step, &self.whole);
            let (shown, whole, outbox) = (self.shown, Arc::clone(&self.whole), ctx.outbox.clone());
            self.next_subject = ctx.jobs.fetch("Playing the run", async move |progress| {
                outbox.or_trouble(shown.of(whole, progress).await)
            });
        }
    }

    /// Returns the command that was given.
    fn panel(&mut self, ui: &mut Ui, ctx: &mut Context, room: &mut Rect) -> Option<Command> {
        let save = tr!("Save {format}", format = ctx.preferences.format.extension().to_uppercase());
        let save = (room.row(height::MAIN), Button::new(&save, Command::Screenshot).lit(true));
        let [picture, code] = ui.row(room, height::ROW).columns();
        let mut command = ui.buttons([save]);
        for (place, button) in [
            (picture, Button::new(tr!("Copy picture"), Command::CopyPicture)),
            (code, Button::new(sharing::copy_code_label(), Command::CopyCode)),
        ] {
            command = command.or(ui.keycaps(place, &[button]));
        }
        let usual = || exports::usual_name(&self.whole, &ctx.preferences.picture);
        let name = self.file_name.get_or_insert_with(usual);
        ui.text_field(ui.row(room, height::BUTTON), tr!("Name"), name, LONGEST_NAME);
        if options::format(ui, ui.row(room, height::BUTTON), &mut ctx.preferences) {
            self.preview.outdate();
        }
        if options::timing(ui, room, &mut ctx.preferences, &self.subject) {
            self.preview.outdate();
        }
        let more = if self.is_unfolded { tr!("Fewer choices") } else { tr!("More choices") };
        self.is_unfolded ^= ui.button(ui.row(room, height::BUTTON), Button::keyless(more));
        if self.is_unfolded {
            self.choices(ui, ctx, room);
            let copy_map = Button::new(tr!("Copy the map as text"), Command::CopyMap);
            command = command.or(ui.buttons([(ui.row(room, height::COMPACT), copy_map)]));
        }
        if self.has_saved {
            folder_button(ui, ctx, room);
        }
        command.or_else(|| ui.pressed_among(&[Command::CopyMap]))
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
            self.preview.outdate();
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, ctx: &Context, room: Rect) {
        let (subject, format) = (Arc::clone(&self.subject), ctx.preferences.format);
        let options = options::in_force(format, &ctx.preferences.picture);
        self.preview.show(ui, ctx, room, async move |size| {
            if format == Format::Pdf {
                let booklet = Booklet::of(&subject, &options).await?;
                return Ok((
                    booklet.preview(size).await,
                    trn!("{n} page", "{n} pages", booklet.page_count()),
                ));
            }
            let is_one_field = format.is_animated() || format.is_still() && !options.strip;
            let pixels =
                export::picture_size(&subject.game, format, &options.listing_turns(&subject));
            let pixels = pixels.ok().filter(|_| is_one_field);
            let words = pixels.map(|(wide, high)| format!("{wide} × {high} px"));
            Ok((export::preview(&subject, &options, size).await?, words.unwrap_or_default()))
        });
    }
}

fn folder_button(ui: &mut Ui, ctx: &Context, room: &mut Rect) {
    if ctx.platform.page().is_none()
        && ui.button(ui.row(room, height::BUTTON), Button::keyless(tr!("Open its folder")))
    {
        ctx.outbox.or_trouble(ctx.platform.show_folder(&ctx.data.home.pictures));
    }
}

impl Screen for ShareScreen {
    fn scope(&self) -> Scope {
        Scope::Share
    }

    fn help(&self) -> Option<Rules> {
        Some(help::rules_of(&self.whole.run.level))
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, tr!("Share"), 1300.0);
        key_legend(ui, &mut body);
        let (body, column) = picture_and_choices(ui, body, OPTIONS_WIDTH);
        ui.enter_zone(Zone::Main);
        let command = ui.always_scrolling(column, |ui, room| self.panel(ui, ctx, room));
        if let Some(subject) = self.next_subject.take().flatten() {
            self.subject = subject;
            self.preview.outdate();
        }
        self.show_preview(ui, ctx, body);
        match command {
            Some(Command::Screenshot) => {
                self.has_saved = true;
                let subject = Arc::clone(&self.subject).into();
                ctx.exports.save(subject, &ctx.preferences, self.file_name.clone());
                Next::Stay
            }
            Some(command) => sharing::run_command(command, Arc::clone(&self.subject), ctx),
            None => back,
        }
    }

    /// A title is for one picture, where the other choices last.
    fn leave(&mut self, ctx: &mut Context) {
        ctx.preferences.picture.title = None;
    }
}
