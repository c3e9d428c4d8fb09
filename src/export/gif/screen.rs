//! What a GIF's viewer has on screen, and which of its pixels the next frame must hold.

use gif::{DisposalMethod, Frame};

use super::lzw::Lzw;
use super::palette::{Palette, UNCHANGED};
use crate::export::projector::FrameSink;
use crate::progress::pause;
use crate::scene::{Area, Bitmap};

const WORD: usize = u64::BITS as usize;
const ROWS_BETWEEN_PAUSES: usize = 64;

/// Places in it count from the picture's top left corner.
pub(super) struct GifScreen {
    picture: Area,
    palette: Palette,
    /// A palette index for each pixel.
    pixels: Vec<u8>,
    /// A bit for each pixel that has changed. Each row begins a new word.
    changed: Vec<u64>,
    /// For each row, the first and the last column that has changed.
    extents: Vec<Option<(usize, usize)>>,
    changed_rows: Vec<usize>,
}

impl GifScreen {
    pub(super) fn new(picture: Area, palette: Palette) -> Self {
        Self {
            picture,
            palette,
            pixels: vec![UNCHANGED; picture.width * picture.height],
            changed: vec![0; picture.width.div_ceil(WORD) * picture.height],
            extents: vec![None; picture.height],
            changed_rows: Vec::new(),
        }
    }

    /// The changes since the last frame, already compressed.
    pub(super) async fn take_frame(&mut self) -> Frame<'static> {
        let mut rows = std::mem::take(&mut self.changed_rows);
        rows.sort_unstable();
        let rows: Vec<(usize, (usize, usize))> =
            rows.into_iter().filter_map(|y| Some((y, self.extents[y].take()?))).collect();
        let bounds = (rows.iter())
            .map(|&(y, (first, last))| Area::new(first as isize, y as isize, last + 1 - first, 1))
            .reduce(Area::union)
            .unwrap_or(Area::new(0, 0, 1, 1));
        let width = self.picture.width;
        let mut lzw = Lzw::new();
        let mut written = 0;
        for batch in rows.chunks(ROWS_BETWEEN_PAUSES) {
            for &(y, (first, last)) in batch {
                for word in first / WORD..=last / WORD {
                    let mut bits =
                        std::mem::take(&mut self.changed[y * width.div_ceil(WORD) + word]);
                    while bits != 0 {
                        let x = word * WORD + bits.trailing_zeros() as usize;
                        let offset = bounds.offset(x as isize, y as isize);
                        lzw.skip(offset - written);
                        lzw.push(self.pixels[y * width + x]);
                        written = offset + 1;
                        bits &= bits - 1;
                    }
                }
            }
            pause().await;
        }
        lzw.skip(bounds.width * bounds.height - written);
        Frame {
            left: bounds.x as u16,
            top: bounds.y as u16,
            width: bounds.width as u16,
            height: bounds.height as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: lzw.finish().into(),
            ..Frame::default()
        }
    }
}

impl FrameSink for GifScreen {
    fn show(&mut self, part: &Bitmap) {
        let width = self.picture.width;
        let left = part.area.x.abs_diff(self.picture.x);
        let top = part.area.y.abs_diff(self.picture.y);
        for (y, row) in (top..).zip(part.pixels.chunks_exact(part.area.width)) {
            let shown = &mut self.pixels[y * width..];
            let changed = &mut self.changed[y * width.div_ceil(WORD)..];
            let mut extent = self.extents[y];
            for (x, &pixel) in (left..).zip(row) {
                let index = self.palette.index(pixel);
                if std::mem::replace(&mut shown[x], index) != index {
                    changed[x / WORD] |= 1 << (x % WORD);
                    extent =
                        Some(extent.map_or((x, x), |(first, last)| (first.min(x), last.max(x))));
                }
            }
            if std::mem::replace(&mut self.extents[y], extent).is_none() && extent.is_some() {
                self.changed_rows.push(y);
            }
        }
    }
}
