//! `sheet`: many levels or runs, side by side in one picture.

use std::io;
use std::path::PathBuf;

use clap::Args;
use clap::builder::Resettable;

use super::arguments::ReadArgs;
use super::misuse::wrong_usage;
use super::output::{Outputs, cannot_write, warn_of_title};
use super::packs::{self, Item};
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::values::{self, OutputFile};
use crate::export::{ExportOptions, Gallery};
use crate::files::{Disk, Storage};
use crate::format::Diagnostic;
use crate::progress::{Progress, finish};
use crate::text::{reason, shown_path};

#[derive(Debug, Args)]
#[command(
    mut_arg("outputs", |it| it.required(true).value_parser(values::sheet_output()).help("Write the sheet, as .png or .svg")),
    mut_arg("title", |it| it.help("Write this over the sheet")),
    mut_arg("tile", |it| it.help("Pixels a cell [default: whatever makes the fields about one size]")),
    mut_arg("columns", |it| it.requires(Resettable::Reset).help("How many panels stand in a row")),
    mut_args(|it| {
        let has_no_use = ["force", "caption", "strip", "bare", "duration", "max_size", "once"].contains(&it.get_id().as_str());
        it.hide(has_no_use)
    })
)]
pub(super) struct SheetArgs {
    /// Paths, or names of levels or packs
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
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
    let outputs = Outputs::new(&args.saving, &args.reading.order, None)?;
    outputs.check_replacing(|| None)?;
    let mut gallery = Gallery::default();
    let mut status = Ok(());
    for file in &args.files {
        let add_one = |item: Item| add(&item, &outputs, &mut gallery);
        status = packs::for_each(file, &args.reading.overrides(), add_one).and(status);
        if gallery.is_overfull() {
            break;
        }
    }
    // A sheet with a gap in it might be handed out unnoticed.
    status?;
    let titles: Vec<String> = args.saving.title.iter().cloned().chain(gallery.titles()).collect();
    let page = gallery.into_sheet(&outputs.options).map_err(terminal::fail)?;
    let write = |OutputFile { path, format }: &OutputFile| -> Result<(), Failed> {
        let work = |progress: &Progress| -> io::Result<()> {
            let mut file = Disk.create(path)?;
            finish(page.write(*format, None, progress, &mut file))?;
            file.commit().map(drop)
        };
        titles.iter().for_each(|title| warn_of_title(title, path, *format));
        terminal::with_progress(&shown_path(path), work).map_err(|error| cannot_write(path, &error))
    };
    args.saving.outputs.iter().map(write).fold(Ok(()), Result::and)
}

fn add(item: &Item, outputs: &Outputs, gallery: &mut Gallery) -> Result<(), Failed> {
    if gallery.is_overfull() {
        return Ok(());
    }
    let outputs = outputs.for_input(&item.origin);
    outputs.check_paths()?;
    let end = item.play()?.into_snapshot().map_err(io::Error::other);
    let options = ExportOptions { title: None, ..outputs.options.clone() };
    end.and_then(|end| outputs.moment(end))
        .and_then(|snapshot| finish(gallery.add_game(snapshot, &options)))
        .map_err(|error| item.refuse(Diagnostic::new(reason(&error))))
}
