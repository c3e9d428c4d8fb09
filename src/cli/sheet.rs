//! `sheet`: many levels or runs, side by side in one picture or as a worksheet.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use clap::builder::Resettable;

use super::game_flags::ReadArgs;
use super::misuse::wrong_usage;
use super::output::{Outputs, cannot_write, warn_of_title};
use super::packs::{Input, Item};
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::values::{self, OutputFile};
use crate::export::{ExportOptions, Format, Gallery, Task, Worksheet};
use crate::files::{Disk, Storage};
use crate::format::Diagnostic;
use crate::progress::{Progress, finish};
use crate::replay::Snapshot;
use crate::scene::Theme;
use crate::text::{reason, shown_path};

#[derive(Debug, Args)]
#[command(
    mut_arg("outputs", |it| it.required(true).value_parser(values::sheet_output()).help("Write the sheet, as .png or .svg, or as a worksheet in a .pdf")),
    mut_arg("title", |it| it.help("Write this over the sheet")),
    mut_arg("tile", |it| it.help("Pixels a cell [default: whatever makes the fields about one size]")),
    mut_arg("columns", |it| it.requires(Resettable::Reset).help("How many panels stand in a row")),
    mut_args(|it| {
        let has_no_use = ["force", "caption", "strip", "bare", "duration", "max_size", "once", "present", "speed"].contains(&it.get_id().as_str());
        it.hide(has_no_use)
    })
)]
pub(super) struct SheetArgs {
    /// Paths, or names of levels or packs
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// In a .pdf, add the answers on pages of their own
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    reading: ReadArgs,
    #[command(flatten)]
    saving: SaveArgs,
}

pub(super) fn write(args: &SheetArgs) -> Result<(), Failed> {
    if args.saving.strip {
        wrong_usage(
            "a sheet has a panel for each file; `snakefield run FILE --strip` has one for each turn",
        );
    }
    if args.saving.caption || args.saving.bare {
        wrong_usage(
            "a sheet always has captions and never holds a run, so it takes no --caption or --bare",
        );
    }
    let formats = args.saving.formats();
    if args.answers && !formats.contains(&Format::Pdf) {
        wrong_usage("--answers is only for .pdf; in a picture, --solution shows each level's");
    }
    let outputs = Outputs::new(&args.saving, &args.reading.order, None)?;
    outputs.check_replacing(|| None)?;
    let mut sheets = Sheets {
        gallery: formats.iter().any(|format| format.is_still()).then(Gallery::default),
        worksheet: formats.contains(&Format::Pdf).then(Worksheet::default),
        with_answers: args.answers || (args.saving.solution && !outputs.has_moment()),
        outputs,
    };
    let overrides = args.reading.overrides();
    let mut pack_name: Option<String> = None;
    let mut add_all = |file: &PathBuf| {
        let input = Input::find(file, &overrides)?;
        pack_name = input.pack_name(&overrides).filter(|_| args.files.len() == 1);
        input.items(&overrides)?.iter().map(|item| sheets.add(item)).fold(Ok(()), Result::and)
    };
    // A sheet with a gap in it might be handed out unnoticed.
    args.files.iter().map(&mut add_all).fold(Ok(()), Result::and)?;

    let Sheets { gallery, worksheet, outputs, .. } = sheets;
    let captions = gallery
        .iter()
        .flat_map(Gallery::titles)
        .chain(worksheet.iter().flat_map(Worksheet::titles));
    let titles: BTreeSet<String> = args.saving.title.iter().cloned().chain(captions).collect();
    let page =
        gallery.map(|it| it.into_sheet(&outputs.options)).transpose().map_err(terminal::fail)?;
    let booklet = worksheet.map(|it| it.into_booklet(pack_name.as_deref(), &on_paper(&outputs)));
    let mut pdf: Vec<u8> = Vec::new();
    if let Some(booklet) = booklet.transpose().map_err(terminal::fail)? {
        terminal::with_progress("Printing", |progress| finish(booklet.write(progress, &mut pdf)))
            .map_err(terminal::fail)?;
    }
    let write = |OutputFile { path, format }: &OutputFile| -> Result<(), Failed> {
        let work = |progress: &Progress| -> io::Result<()> {
            let Some(page) = page.as_ref().filter(|_| format.is_still()) else {
                return Disk.write(path, &pdf);
            };
            let mut file = Disk.create(path)?;
            finish(page.write(*format, None, progress, &mut file))?;
            file.commit().map(drop)
        };
        titles.iter().for_each(|title| warn_of_title(title, path, *format));
        terminal::with_progress(&shown_path(path), work).map_err(|error| cannot_write(path, &error))
    };
    args.saving.outputs.iter().map(write).fold(Ok(()), Result::and)
}

/// Whichever of the two the outputs call for.
struct Sheets {
    gallery: Option<Gallery>,
    worksheet: Option<Worksheet>,
    with_answers: bool,
    outputs: Outputs,
}

impl Sheets {
    fn add(&mut self, item: &Item) -> Result<(), Failed> {
        if self.gallery.as_ref().is_some_and(Gallery::is_overfull)
            || self.worksheet.as_ref().is_some_and(Worksheet::is_overfull)
        {
            return Ok(());
        }
        let outputs = self.outputs.for_input(&item.origin);
        outputs.check_paths()?;
        let played = item.play()?;
        let is_level = !played.document.is_run();
        (played.into_snapshot().map_err(io::Error::other))
            .and_then(|end| self.add_game(end, is_level, &outputs))
            .map_err(|error| item.refuse(Diagnostic::new(reason(&error))))
    }

    fn add_game(&mut self, end: Snapshot, is_level: bool, outputs: &Outputs) -> io::Result<()> {
        if let Some(worksheet) = &mut self.worksheet {
            let given = outputs.has_moment().then(|| outputs.moment(end.clone())).transpose()?;
            finish(worksheet.add(
                Task { end: end.clone(), is_level, given },
                self.with_answers,
                &on_paper(outputs),
            ))?;
        }
        let Some(gallery) = &mut self.gallery else { return Ok(()) };
        let options = ExportOptions { title: None, ..outputs.options.clone() };
        finish(gallery.add_game(outputs.moment(end)?, &options))
    }
}

/// A pencil needs a pale floor, unless a theme was asked for.
fn on_paper(outputs: &Outputs) -> ExportOptions {
    let theme = if outputs.names_theme {
        Arc::clone(&outputs.options.theme)
    } else {
        Theme::print().into()
    };
    ExportOptions { theme, ..outputs.options.clone() }
}
