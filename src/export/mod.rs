//! A game becomes a picture, a film, a map or a run file. All of it runs on the CPU, with no window.

mod animator;
mod camera;
mod caption;
#[cfg(not(target_family = "wasm"))]
mod film;
mod gallery;
mod gif;
mod label;
mod layout;
mod lesson;
mod options;
mod page;
mod paper;
#[cfg(not(target_family = "wasm"))]
mod pdf;
mod png;
mod poster;
mod preview;
mod raster;
mod strip;
mod svg;
mod turn_marks;
mod written;

use std::borrow::Cow;
use std::io::{self, Write};

pub use options::{ExportOptions, Format};

pub(crate) use caption::{title, title_fault};
#[cfg(not(target_family = "wasm"))]
pub(crate) use film::find_ffmpeg;
pub(crate) use gallery::Gallery;
pub(crate) use layout::picture_size;
pub(crate) use lesson::why_not_presented;
pub(crate) use options::{Paper, PictureOption};
pub(crate) use paper::{Booklet, Task, Worksheet};
pub(crate) use poster::Poster;
pub(crate) use preview::preview;
pub(crate) use written::Written;

use crate::format::{Solution, handed_over, invalid, write_numeric, write_played};
use crate::progress::{Progress, finish};
use crate::replay::{Run, Snapshot};

/// Plays `run` and writes its final field to `out`. The same run always gives the same bytes.
///
/// A PNG or an SVG holds the level and the turns that it shows, and no comments or other solution.
///
/// ```
/// use snakefield::{ExportOptions, Format, export, read_run};
///
/// let run = read_run(b"3 5  0  1,0  1  R 2")?;
/// let mut png = Vec::new();
/// export(&run, Format::Png, &ExportOptions::default(), &mut png)?;
/// assert_eq!(read_run(&png)?, run);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the run cannot be played, the picture would pass 16,384 px a side, `ffmpeg` is
/// missing or fails at a film, a field is too large for a page, or `out` fails.
pub fn export(
    run: &Run,
    format: Format,
    options: &ExportOptions,
    out: &mut dyn Write,
) -> io::Result<()> {
    let snapshot = Snapshot::at_end(run.clone()).map_err(invalid)?;
    finish(write(&snapshot, format, options, &Progress::default(), out)).map(drop)
}

pub(crate) async fn write(
    snapshot: &Snapshot,
    format: Format,
    options: &ExportOptions,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<Written> {
    // A `.snake` file is there to be read, so it keeps all that its level has.
    let snapshot =
        if format == Format::Snake { Cow::Borrowed(snapshot) } else { options.shown(snapshot)? };
    let Snapshot { run, game, .. } = &*snapshot;
    let options = &options.listing_turns(&snapshot);
    let text = match format {
        Format::Png | Format::Svg => {
            let page = page::Page::of(&snapshot, options).await?;
            let held = || handed_over(run, Solution::Hidden);
            return page
                .write(format, (!options.bare).then(held).transpose()?, progress, out)
                .await;
        }
        Format::Pdf => return Booklet::of(&snapshot, options).await?.write(progress, out).await,
        Format::Gif => return gif::write(&snapshot, options, progress, out).await,
        #[cfg(target_family = "wasm")]
        Format::Mp4 | Format::Webm => return Err(invalid("a browser cannot make a film")),
        #[cfg(not(target_family = "wasm"))]
        Format::Mp4 | Format::Webm => {
            return film::write(&snapshot, format, options, progress, out).await;
        }
        Format::Text => game.map(),
        Format::Snake => write_played(&run.level, &run.scripts)?,
        Format::Numeric => {
            write_numeric(&run.level, run.turns(), options.size_order).map_err(invalid)?
        }
    };
    written::CountingWriter::readable(out).write_all(text.as_bytes())?;
    Ok(Written { bytes: text.len() as u64, ..Written::default() })
}
