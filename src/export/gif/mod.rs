//! Animated GIF, kept within a budget by giving up frames and pixels.

mod frames;
mod lzw;
mod palette;
mod screen;

use std::io::{self, Write};

use super::animator::Timeline;
use super::layout::{Layout, SMALLEST_WRITTEN_TILE};
use super::written::{CountingWriter, Cuts};
use super::{ExportOptions, Format, Written};
use crate::progress::Progress;
use crate::replay::Snapshot;
use frames::{Estimate, Frames, SHORTEST_FRAME};

/// The share of the budget to aim for, and the most that an estimate may come to.
const AIM: f64 = 0.93;
const SAFE: f64 = 0.98;
/// How much of a cut falls on the frames, as a power of it. The rest falls on the tile.
const FRAMES_PART: f64 = 0.65;
/// Measured: the bytes grow about as this power of the tile.
const TILE_POWER: f64 = 1.3;
/// Frames go no further apart than this many milliseconds, until the tile is this small.
const SLOWEST_FRAME: u64 = 200;
const SMALL_TILE: usize = 6;
/// Every trial of a larger picture costs as much as the GIF itself, so it is not cut to fit.
const MOST_PIXELS_CUT: usize = 4096 * 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct GifSize {
    tile: usize,
    /// The number of frames, not counting the last, which is held.
    frames: u64,
}

impl GifSize {
    /// A size that should take `share` of these bytes. The frames and the tile shrink together
    /// as far as `modest`, then the frames alone, and then the tile, to no less than `least`.
    fn cut(self, share: f64, modest: Self, least: Self) -> Self {
        let weight = |size: Self| size.frames as f64 * (size.tile as f64).powf(TILE_POWER);
        let wanted = share * weight(self);
        let with_frames = |size: Self, share: f64, least: u64| {
            let frames = (size.frames as f64 * share) as u64;
            Self { frames: frames.max(least).min(size.frames), ..size }
        };
        let with_tile = |size: Self, least: usize| {
            let tile = size.tile as f64 * (wanted / weight(size)).powf(1.0 / TILE_POWER);
            Self { tile: (tile.round() as usize).max(least).min(size.tile), ..size }
        };
        let size = with_frames(self, share.powf(FRAMES_PART), modest.frames);
        let size = with_tile(size, modest.tile);
        let size = with_frames(size, wanted / weight(size), least.frames);
        match size {
            _ if size != self => size,
            _ => with_tile(Self { tile: (size.tile - 1).max(least.tile), ..size }, least.tile),
        }
    }
}

pub(super) async fn write(
    snapshot: &Snapshot,
    options: &ExportOptions,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<Written> {
    let Layout { tile, picture: asked, .. } = Layout::new(&snapshot.game, Format::Gif, options)?;
    let timeline = &mut Timeline::new(snapshot, options).await?;
    let frames_at =
        |milliseconds: u64| (timeline.shown_ms / milliseconds).max(1).min(timeline.ticks);
    let wanted = GifSize { tile, frames: frames_at(10 * SHORTEST_FRAME) };
    let least_tile = if options.has_writing() { SMALLEST_WRITTEN_TILE } else { 1 };
    let least = GifSize { tile: options.tile.unwrap_or(least_tile), frames: wanted.frames.min(1) };
    let modest = GifSize { tile: least.tile.max(SMALL_TILE), frames: frames_at(SLOWEST_FRAME) };
    let budget = (options.max_size * 1e6) as u64;

    let out = &mut CountingWriter::within(u64::MAX, out);
    let mut size = wanted;
    let mut is_hopeless = options.tile.is_some() && asked.width * asked.height > MOST_PIXELS_CUT;
    let mut cuts_made = 0;
    let (picture, others) = loop {
        let resized = ExportOptions { tile: Some(size.tile), ..options.clone() };
        let layout = Layout::new(&snapshot.game, Format::Gif, &resized)?;
        let frames = Frames::new(timeline, &layout, options, size.frames).await;
        let done = (layout.picture, frames.besides_steps(timeline));
        if is_hopeless {
            frames.write(timeline, progress, out).await?;
            break done;
        }
        // Most GIFs fit at once, and are spared an estimate.
        if size == wanted && write_within(budget, &frames, timeline, progress, out).await? {
            break done;
        }
        let Estimate { first, total } = frames.estimate(timeline).await;
        let is_worth_trying =
            total as f64 <= SAFE * budget as f64 || size == least && first <= budget;
        if size != wanted
            && is_worth_trying
            && write_within(budget, &frames, timeline, progress, out).await?
        {
            break done;
        }
        is_hopeless = size == least || size.tile == least.tile && first > budget;
        if is_hopeless {
            // It will be too large anyway, and so may as well move.
            size.frames = modest.frames;
        } else {
            // Where cuts save less than they should, they grow bolder.
            let share = (AIM * budget as f64 / total.max(budget) as f64).powi(1 + cuts_made / 3);
            size = size.cut(share, modest, least);
            cuts_made += 1;
        }
    };
    let cuts = Cuts {
        budget,
        tile: [wanted.tile, size.tile],
        frames: [wanted.frames, size.frames].map(|frames| frames.saturating_add_signed(others)),
    };
    Ok(Written {
        frames: Some(cuts.frames[1]),
        cuts: (size != wanted || out.written > budget).then_some(cuts),
        ..Written::picture(out.written, picture)
    })
}

/// Writes the GIF only if it fits in `budget`, and says whether it did.
async fn write_within(
    budget: u64,
    frames: &Frames<'_>,
    timeline: &mut Timeline<'_>,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<bool> {
    let mut gif: Vec<u8> = Vec::new();
    match frames.write(timeline, progress, &mut CountingWriter::within(budget, &mut gif)).await {
        Ok(()) => out.write_all(&gif).map(|()| true),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(false),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use super::GifSize;

    #[test]
    fn cuts_however_slight_come_down_to_the_least_size() {
        let modest = GifSize { tile: 6, frames: 100 };
        let least = GifSize { tile: 1, frames: 1 };
        for share in [0.0, 0.3, 0.93] {
            let mut size = GifSize { tile: 32, frames: 500 };
            while size != least {
                let next = size.cut(share, modest, least);
                assert!(
                    next != size && next.tile <= size.tile && next.frames <= size.frames,
                    "{size:?}"
                );
                size = next;
            }
        }
    }
}
