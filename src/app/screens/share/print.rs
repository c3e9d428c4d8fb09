//! Saves a pack or a playlist as pages to print, beside a preview of the first.

use std::io;
use std::sync::Arc;

use super::preview::Preview;
use super::{LONGEST_NAME, OPTIONS_WIDTH, folder_button, options};
use crate::app::context::Context;
use crate::app::exports::Printable;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::Next;
use crate::app::screens::Screen;
use crate::app::screens::page::{key_legend, page, picture_and_choices};
use crate::app::ui::{Button, Rect, Ui, Zone, height};
use crate::export::ExportOptions;
use crate::scene::Theme;
use crate::text::{tr, trn};

pub(in crate::app) struct PrintScreen {
    printable: Printable,
    title: String,
    /// In line art, and in the colours of other pictures.
    line_art: Arc<Theme>,
    is_in_colour: bool,
    has_rulers: bool,
    has_saved: bool,
    preview: Preview,
}

impl PrintScreen {
    pub(in crate::app) fn new(printable: Printable) -> Self {
        Self {
            title: printable.pack_name.clone().unwrap_or_else(|| tr!("Worksheet").to_owned()),
            has_rulers: printable.runs.iter().any(|run| !run.is_level),
            printable,
            line_art: Theme::print().into(),
            is_in_colour: false,
            has_saved: false,
            preview: Preview::default(),
        }
    }

    fn options(&self, ctx: &Context) -> ExportOptions {
        let usual = &ctx.preferences.picture;
        ExportOptions {
            theme: Arc::clone(if self.is_in_colour { &usual.theme } else { &self.line_art }),
            title: Some(self.title.trim().to_owned()),
            rulers: self.has_rulers,
            paper: usual.paper,
            language: usual.language,
            ..ExportOptions::default()
        }
    }

    /// Says whether Save was used.
    fn choices(&mut self, ui: &mut Ui, ctx: &mut Context, room: &mut Rect) -> bool {
        let saves = ui.button(
            room.row(height::MAIN),
            Button::new(tr!("Save PDF"), Command::Screenshot).lit(true),
        );
        let mut has_changed = ui.text_field(
            ui.row(room, height::BUTTON),
            tr!("Title"),
            &mut self.title,
            LONGEST_NAME,
        );
        has_changed |= options::paper(ui, room, &mut ctx.preferences.picture);
        for (label, is_on) in [
            (tr!("Answers at the end"), &mut self.printable.with_answers),
            (tr!("Rulers"), &mut self.has_rulers),
            (tr!("In colour"), &mut self.is_in_colour),
        ] {
            let is_flipped =
                ui.switch(ui.row(room, height::COMPACT), Button::keyless(label), *is_on);
            *is_on ^= is_flipped;
            has_changed |= is_flipped;
        }
        if has_changed {
            self.preview.outdate();
        }
        if self.has_saved {
            folder_button(ui, ctx, room);
        }
        saves
    }
}

impl Screen for PrintScreen {
    fn scope(&self) -> Scope {
        Scope::Share
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, tr!("Print"), 1000.0);
        key_legend(ui, &mut body);
        let (body, column) = picture_and_choices(ui, body, OPTIONS_WIDTH);
        ui.enter_zone(Zone::Main);
        if ui.always_scrolling(column, |ui, room| self.choices(ui, ctx, room)) {
            self.has_saved = true;
            ctx.exports.save_booklet(self.printable.clone(), self.options(ctx));
        }
        let (printable, options) = (self.printable.clone(), self.options(ctx));
        self.preview.show(ui, ctx, body, async move |size| -> io::Result<_> {
            let booklet = printable.booklet(&options).await?;
            Ok((booklet.preview(size).await, trn!("{n} page", "{n} pages", booklet.page_count())))
        });
        back
    }
}
