//! What an export came to, in figures and in words.

use std::fmt;
use std::io::{self, Write};

use crate::files;
use crate::scene::Area;
use crate::text::{grouped, tr, trn};

/// The size of an export, which is displayed as "630×330 px, 196 frames, 4.7 MB".
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Written {
    pub(crate) bytes: u64,
    /// The width and height of a picture.
    pub(crate) pixels: Option<(usize, usize)>,
    pub(crate) frames: Option<u64>,
    /// There is none unless a GIF was too large at first.
    pub(super) cuts: Option<Cuts>,
}

/// What was cut to fit a GIF's budget. Each pair is the value before the cuts and after them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cuts {
    pub(super) budget: u64,
    pub(super) tile: [usize; 2],
    pub(super) frames: [u64; 2],
}

impl Written {
    pub(super) fn picture(bytes: u64, picture: Area) -> Self {
        Self { bytes, pixels: Some((picture.width, picture.height)), ..Self::default() }
    }

    pub(crate) fn is_over_budget(&self) -> bool {
        self.cuts.is_some_and(|cuts| self.bytes > cuts.budget)
    }

    /// A sentence on what gave way to the budget, if anything did.
    pub(crate) fn budget_note(&self) -> Option<String> {
        let Cuts { budget, tile, frames } = self.cuts?;
        let budget = file_size(budget);
        if self.is_over_budget() {
            return Some(tr!("It does not fit in {budget} at this size of picture.", budget));
        }
        let ([frames, fewer], [tile, smaller]) = (frames.map(grouped), tile);
        Some(match (frames != fewer, tile != smaller) {
            (true, true) => tr!(
                "To fit in {budget}, it cut the frames from {frames} to {fewer} and the tile from {tile} to {smaller} px.",
                budget,
                frames,
                fewer,
                tile,
                smaller
            ),
            (true, false) => tr!(
                "To fit in {budget}, it cut the frames from {frames} to {fewer}.",
                budget,
                frames,
                fewer
            ),
            (false, _) => tr!(
                "To fit in {budget}, it cut the tile from {tile} to {smaller} px.",
                budget,
                tile,
                smaller
            ),
        })
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((width, height)) = self.pixels {
            write!(f, "{width}×{height} px, ")?;
        }
        if let Some(frames) = self.frames {
            write!(f, "{}, ", trn!("{n} frame", "{n} frames", frames))?;
        }
        f.write_str(&file_size(self.bytes))
    }
}

fn file_size(bytes: u64) -> String {
    match bytes {
        0..1000 => trn!("{n} byte", "{n} bytes", bytes),
        1000..999_500 => tr!("{size} kB", size = (bytes + 500) / 1000),
        _ => tr!("{size} MB", size = (bytes as f64 / 1e5).round() / 10.0),
    }
}

/// Counts the bytes that pass through it.
pub(super) struct CountingWriter<'a> {
    out: &'a mut dyn Write,
    pub(super) written: u64,
    most: u64,
}

impl<'a> CountingWriter<'a> {
    /// A writer that fails once the file has grown too large to be read back.
    pub(super) fn readable(out: &'a mut dyn Write) -> Self {
        Self::within(files::MAX_INPUT, out)
    }

    /// A writer that fails with `FileTooLarge` rather than take more than `most` bytes.
    pub(super) fn within(most: u64, out: &'a mut dyn Write) -> Self {
        Self { out, written: 0, most }
    }
}

impl Write for CountingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.written + bytes.len() as u64 > self.most {
            return Err(files::too_large());
        }
        self.out.write(bytes).inspect(|&count| self.written += count as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
