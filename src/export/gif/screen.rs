//! What a GIF's viewer has on screen, and which of its pixels the next frame must hold.

use gif::{DisposalMethod, Frame};

use super::lzw::Lzw;
use super::palette::{Palette, UNCHANGED};
use crate::export::animator::FrameSink;
use crate::progress::pause;
use crate::scene::{Area, Bitmap};

const WORD: usize = u64::BITS as usize;
const ROWS_BETWEEN_PAUSES: usize = 64;

/// Coordinates count from the picture's top left corner.
pub(super) struct GifScreen {
    picture: Area,
    palette: Palette,
    /// A palette index for each pixel.
    pixels: Vec<u8>,
    /// A bit for each pixel that has changed. Each row begins a new word.
    changed: Vec<u64>,
    /// The smallest rectangle that holds every changed pixel.
    bounds: Option<Area>,
}

impl GifScreen {
    pub(super) fn new(picture: Area, palette: Palette) -> Self {
        Self {
            picture,
            palette,
            pixels: vec![UNCHANGED; picture.width * picture.height],
            changed: vec![0; picture.width.div_ceil(WORD) * picture.height],
            bounds: None,
        }
    }

    /// The changes since the last frame, already compressed.
    pub(super) async fn take_frame(&mut self) -> Frame<'static> {
        let bounds = self.bounds.take().unwrap_or(Area::new(0, 0, 1, 1));
        let width = self.picture.width;
        let (rows, cols) = bounds.tiles(1);
        let mut lzw = Lzw::new();
        let mut written = 0;
        for y in rows {
            for word in cols.start / WORD..cols.end.div_ceil(WORD) {
                let mut bits = std::mem::take(&mut self.changed[y * width.div_ceil(WORD) + word]);
                while bits != 0 {
                    let x = word * WORD + bits.trailing_zeros() as usize;
                    let offset = bounds.offset(x as isize, y as isize);
                    lzw.skip(offset - written);
                    lzw.push(self.pixels[y * width + x]);
                    written = offset + 1;
                    bits &= bits - 1;
                }
            }
            if y.is_multiple_of(ROWS_BETWEEN_PAUSES) {
                pause().await;
            }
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
            let mut extent: Option<(usize, usize)> = None;
            for (x, &pixel) in (left..).zip(row) {
                let index = self.palette.index(pixel);
                if std::mem::replace(&mut shown[x], index) != index {
                    changed[x / WORD] |= 1 << (x % WORD);
                    extent = Some((extent.map_or(x, |(first, _)| first), x));
                }
            }
            if let Some((first, last)) = extent {
                let area = Area::new(first as isize, y as isize, last + 1 - first, 1);
                self.bounds = Some(self.bounds.map_or(area, |bounds| bounds.union(area)));
            }
        }
    }
}
