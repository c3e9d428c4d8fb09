//! A game becomes a picture, a film, a map or a run file. All of it runs on the CPU, with no window.

mod caption;
#[cfg(not(target_family = "wasm"))]
mod film;
mod gallery;
mod gif;
mod label;
mod layout;
mod options;
mod page;
mod png;
mod preview;
mod projector;
mod raster;
mod stale;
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
pub(crate) use options::PictureOption;
pub(crate) use preview::preview;
pub(crate) use written::Written;

use crate::format::{Solution, handed_over, write_numeric, write_played};
use crate::progress::{Progress, finish};
use crate::replay::{Run, SharedRun, Snapshot};
use crate::rules::Turn;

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
/// missing or fails at a film, or `out` fails.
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
    let Snapshot { run, game } = &*snapshot;
    let options = &options.listing_turns(&snapshot);
    let text = match format {
        Format::Png | Format::Svg => {
            let page = page::Page::of(&snapshot, options).await?;
            let held = || handed_over(&run.level, &turns_of(run)?, run.others(), Solution::Hidden);
            return page
                .write(format, (!options.bare).then(held).transpose()?, progress, out)
                .await;
        }
        Format::Gif => return gif::write(&snapshot, options, progress, out).await,
        #[cfg(target_family = "wasm")]
        Format::Mp4 | Format::Webm => return Err(invalid("a browser cannot make a film")),
        #[cfg(not(target_family = "wasm"))]
        Format::Mp4 | Format::Webm => {
            return film::write(&snapshot, format, options, progress, out).await;
        }
        Format::Text => game.map(),
        Format::Snake => write_played(&run.level, &turns_of(run)?, run.others())?,
        Format::Numeric => {
            write_numeric(&run.level, &run.turns(), options.size_order).map_err(invalid)?
        }
    };
    written::Counted::readable(out).write_all(text.as_bytes())?;
    Ok(Written { bytes: text.len() as u64, ..Written::default() })
}

/// At least the memory that `snapshot` and an export of it take together.
pub(crate) fn memory_needed(snapshot: &Snapshot, format: Format, options: &ExportOptions) -> usize {
    const FOR_SPRITES_AND_CHECKPOINTS: usize = 32 << 20;
    // Panels take what their number calls for, and ffmpeg has a use for every core.
    if format.is_film() || options.strip && format.is_still() {
        return usize::MAX;
    }
    let level = &snapshot.run.level;
    let turns = snapshot.run.turns_held() + level.solution.as_ref().map_or(0, Vec::len);
    let for_picture = match layout::Layout::new(&snapshot.game, format, options) {
        Ok(layout) if matches!(format, Format::Png | Format::Gif) => {
            let rows = if format == Format::Gif { layout.picture.height / 2 } else { 0 };
            // A few hundred sprites, as many again for a scenery, a strip, and a GIF's screen.
            let for_each_pixel_of_a_tile = if level.scenery.is_some() { 2000 } else { 1000 };
            for_each_pixel_of_a_tile * layout.tile.min(raster::LARGEST_STAMPED_TILE).pow(2)
                + 4 * layout.picture.width * (rows + raster::LARGEST_STAMPED_TILE)
        }
        _ => 0,
    };
    FOR_SPRITES_AND_CHECKPOINTS + 24 * level.field.terrain().len() + 40 * turns + for_picture
}

fn turns_of(run: &SharedRun) -> io::Result<Cow<'_, [Turn]>> {
    // A step turn is written as at least `R 1,`, so more than this are not worth copying.
    if !run.level.ruleset().slides() && run.turn_count() as u64 > crate::files::MAX_INPUT / 4 {
        return Err(crate::files::too_large());
    }
    Ok(run.turns())
}

fn invalid(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, cause)
}
