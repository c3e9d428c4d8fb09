//! Pixels in memory.

use std::ops::Range;

/// A rectangle of whole pixels. It may start left of or above an image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) x: isize,
    pub(crate) y: isize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Area {
    pub(crate) fn new(x: isize, y: isize, width: usize, height: usize) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) fn right(self) -> isize {
        self.x + self.width as isize
    }

    pub(crate) fn bottom(self) -> isize {
        self.y + self.height as isize
    }

    pub(crate) fn shifted(self, right: isize, down: isize) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        (x < right && y < bottom).then(|| Self::new(x, y, x.abs_diff(right), y.abs_diff(bottom)))
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self::new(x, y, x.abs_diff(right), y.abs_diff(bottom))
    }

    /// The rows and columns of the tiles that it touches. It must not start left of or above them.
    pub(crate) fn tiles(self, tile: usize) -> (Range<usize>, Range<usize>) {
        let span = |from: isize, to: isize| from as usize / tile..(to as usize).div_ceil(tile);
        (span(self.y, self.bottom()), span(self.x, self.right()))
    }

    /// Where the pixel at `x`, `y` is, in an image of this area.
    pub(crate) fn offset(self, x: isize, y: isize) -> usize {
        (y - self.y) as usize * self.width + (x - self.x) as usize
    }
}

/// RGBA pixels that know which part of a larger picture they are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bitmap {
    pub(crate) area: Area,
    pub(crate) pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub(crate) fn new(area: Area) -> Self {
        Self { area, pixels: vec![[0; 4]; area.width * area.height] }
    }

    /// Makes this another part of the picture, keeping its memory. The pixels are left as junk.
    pub(crate) fn move_to(&mut self, area: Area) {
        self.area = area;
        self.pixels.resize(area.width * area.height, [0; 4]);
    }

    /// Calls `paint` with each row of this bitmap that `image` covers within `clip`, and with
    /// that row's offset in an image of that area.
    #[inline]
    pub(crate) fn each_row(
        &mut self,
        image: Area,
        clip: Area,
        mut paint: impl FnMut(&mut [[u8; 4]], usize),
    ) {
        let Some(shared) = self.area.overlap(image).and_then(|area| area.overlap(clip)) else {
            return;
        };
        for y in shared.y..shared.bottom() {
            let start = self.area.offset(shared.x, y);
            paint(&mut self.pixels[start..start + shared.width], image.offset(shared.x, y));
        }
    }

    /// A smaller copy, in which each pixel is the mean of those that it covers.
    pub(crate) fn shrunk(&self, width: usize, height: usize) -> Self {
        let span =
            |at: usize, to: usize, from: usize| at * from / to..((at + 1) * from).div_ceil(to);
        let mean = |index: usize| -> [u8; 4] {
            let columns = span(index % width, width, self.area.width);
            let mut sums = [0; 4];
            let mut count = 0;
            for y in span(index / width, height, self.area.height) {
                for pixel in &self.pixels[y * self.area.width..][columns.clone()] {
                    sums =
                        std::array::from_fn(|channel| sums[channel] + usize::from(pixel[channel]));
                    count += 1;
                }
            }
            sums.map(|sum| (sum / count.max(1)) as u8)
        };
        Self {
            area: Area::new(0, 0, width, height),
            pixels: (0..width * height).map(mean).collect(),
        }
    }

    #[inline]
    pub(crate) fn fill(&mut self, area: Area, pixel: [u8; 4]) {
        self.each_row(area, area, |row, _| row.fill(pixel));
    }

    /// Copies an image of `area` in.
    #[inline]
    pub(crate) fn stamp(&mut self, area: Area, pixels: &[[u8; 4]]) {
        self.each_row(area, area, |row, from| row.copy_from_slice(&pixels[from..from + row.len()]));
    }
}
