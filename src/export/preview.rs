//! A PNG as it would look, small enough for a screen to show.

use std::io;

use super::layout::SMALLEST_WRITTEN_TILE;
use super::page::{Page, PagePainter};
use super::{Booklet, ExportOptions};
use crate::progress::pause;
use crate::replay::Snapshot;
use crate::scene::{Area, Bitmap, lay_over};

/// A picture with more pixels is previewed at a smaller tile.
const MOST_PIXELS: usize = 2 << 20;
/// The side and the greys of the squares behind a transparent picture.
const SQUARE: usize = 8;
const GREYS: [u8; 2] = [0x99, 0xbb];

/// The result is opaque, has its corner at 0, 0, and is no larger than `width` by `height`.
pub(crate) async fn preview(
    snapshot: &Snapshot,
    options: &ExportOptions,
    size: [usize; 2],
) -> io::Result<Bitmap> {
    let snapshot = &*options.shown(snapshot)?;
    let options = &options.listing_turns(snapshot);
    let mut page = Page::of(snapshot, options).await?;
    let [across, down] = [page.picture.width, page.picture.height].map(|side| side as f64);
    let excess = (across * down / MOST_PIXELS as f64).sqrt();
    if excess > 1.0 {
        let tile = ((page.panels[0].layout.tile as f64 / excess) as usize).max(1);
        let mut smaller = ExportOptions { tile: Some(tile), ..options.clone() };
        smaller.letters &= tile >= SMALLEST_WRITTEN_TILE;
        smaller.number_turns &= tile >= SMALLEST_WRITTEN_TILE;
        page = Page::of(snapshot, &smaller).await?;
    }
    Ok(shrunk(&page, size).await)
}

impl Booklet {
    pub(crate) fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// As [`preview`], of its first page.
    pub(crate) async fn preview(&self, size: [usize; 2]) -> Bitmap {
        shrunk(&self.pages[0], size).await
    }
}

async fn shrunk(page: &Page<'_>, [width, height]: [usize; 2]) -> Bitmap {
    let mut painter = PagePainter::default();
    let mut whole = Bitmap::new(page.picture);
    for strip in page.strips() {
        whole.stamp(strip, &painter.paint(page, strip).pixels);
        pause().await;
    }
    let [across, down] = [whole.area.width, whole.area.height].map(|side| side as f64);
    let scale = (width as f64 / across).min(height as f64 / down).min(1.0);
    let [width, height] = [across, down].map(|side| ((side * scale) as usize).max(1));
    let over_squares = |(index, pixel): (usize, [u8; 4])| {
        let grey = GREYS[(index % width / SQUARE + index / width / SQUARE) % 2];
        let mut below = [grey, grey, grey, u8::MAX];
        lay_over(&mut below, pixel);
        below
    };
    let pixels = whole.shrunk(width, height).pixels.into_iter().enumerate().map(over_squares);
    Bitmap { area: Area::new(0, 0, width, height), pixels: pixels.collect() }
}

#[cfg(test)]
mod tests {
    use super::{ExportOptions, GREYS, Snapshot, preview};
    use crate::progress::finish;
    use crate::rules::Cell;

    #[test]
    fn it_fits_its_room_and_shows_what_is_clear_and_what_is_marked() {
        let run = crate::format::read_run(b"3 5  0  1,0  1  R 1").unwrap();
        let snapshot = Snapshot::at_end(run).unwrap();
        let shown =
            |options: &ExportOptions| finish(preview(&snapshot, options, [100, 100])).unwrap();
        let clear =
            ExportOptions { transparent: true, tile: Some(500), ..ExportOptions::default() };
        let plain = shown(&clear);
        assert_eq!((plain.area.width, plain.area.height), (100, 60));
        let in_rim_of_bare_cell = plain.area.offset(70, 21);
        assert!(GREYS.contains(&plain.pixels[in_rim_of_bare_cell][0]));
        let marked = shown(&ExportOptions { marked: vec![Cell::new(1, 3)], ..clear.clone() });
        assert_eq!(marked.pixels[in_rim_of_bare_cell], clear.theme.window().text.opaque());
    }
}
