//! The window's one atlas of glyphs, sprites and thumbnails.

use rustc_hash::FxHashMap;

use crate::scene::{Area, Bitmap, Colour, Glyph, Sprite};

const SMALLEST_SIDE: usize = 1024;
const LARGEST_SIDE: usize = 4096;

/// Pixels that the window mirrors in a texture.
#[derive(Debug, Default)]
pub(crate) struct Surface {
    pub(crate) bitmap: Bitmap,
    /// What has changed since the window last took it.
    pub(crate) changed: Vec<Area>,
}

impl Surface {
    pub(crate) fn new(width: usize, height: usize) -> Self {
        let area = Area::new(0, 0, width, height);
        Self { bitmap: Bitmap::new(area), changed: vec![area] }
    }

    /// The pixels of `area`, row after row.
    pub(crate) fn bytes(&self, area: Area) -> Vec<u8> {
        let bitmap = &self.bitmap;
        let mut bytes: Vec<u8> = Vec::with_capacity(area.width * area.height * 4);
        for y in area.y..area.bottom() {
            bytes.extend_from_slice(
                bitmap.pixels[bitmap.area.offset(area.x, y)..][..area.width].as_flattened(),
            );
        }
        bytes
    }

    /// Notes a change. Many small uploads cost more than one large one.
    pub(crate) fn touch(&mut self, area: Area) {
        if self.changed.len() == 16 {
            self.changed = self.changed.drain(..).reduce(Area::union).into_iter().collect();
        }
        if !self.changed.first().is_some_and(|first| first.union(area) == *first) {
            self.changed.extend(area.overlap(self.bitmap.area));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SheetItem {
    White,
    Glyph(Glyph),
    Sprite { sprite: Sprite, tile: usize, tint: Colour },
    Thumbnail(u64),
}

/// Where an item is on the sheet, and where it lies from its own origin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub(super) on_sheet: Area,
    pub(super) own: Area,
}

/// Items are packed on shelves. When it is full it starts afresh, and grows if it must.
#[derive(Debug)]
pub(super) struct Sheet {
    pub(super) surface: Surface,
    placed: FxHashMap<SheetItem, Placed>,
    /// The free rest of each shelf.
    shelves: Vec<Area>,
    overflowed: bool,
    /// Whether everything on it was put there in this frame.
    fresh: bool,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(SMALLEST_SIDE)
    }
}

impl Sheet {
    fn new(side: usize) -> Self {
        let surface = Surface::new(side, side);
        Self {
            surface,
            placed: FxHashMap::default(),
            shelves: Vec::new(),
            overflowed: false,
            fresh: true,
        }
    }

    pub(super) fn find(
        &mut self,
        item: SheetItem,
        draw: impl FnOnce() -> Bitmap,
    ) -> Option<Placed> {
        if let Some(&placed) = self.placed.get(&item) {
            return Some(placed);
        }
        let image = draw();
        let Some(on_sheet) = self.make_room(image.area.width, image.area.height) else {
            self.overflowed = true;
            return None;
        };
        self.surface.bitmap.stamp(on_sheet, &image.pixels);
        self.surface.touch(on_sheet);
        let placed = Placed { on_sheet, own: image.area };
        self.placed.insert(item, placed);
        Some(placed)
    }

    fn make_room(&mut self, width: usize, height: usize) -> Option<Area> {
        // A pixel is left between items, so that none bleeds into its neighbour when it is scaled.
        let side = self.surface.bitmap.area.width;
        let tall = (height + 1).next_multiple_of(8);
        let suits =
            |shelf: &Area| shelf.width > width && (tall..=tall * 3 / 2).contains(&shelf.height);
        let index = self.shelves.iter().position(suits).or_else(|| {
            let top = self.shelves.last().map_or(0, |shelf| shelf.bottom());
            let fits = top as usize + tall <= side && width < side;
            self.shelves.extend(fits.then_some(Area::new(0, top, side, tall)));
            fits.then(|| self.shelves.len() - 1)
        })?;
        let shelf = &mut self.shelves[index];
        let room = Area { width, height, ..*shelf };
        shelf.x = room.right() + 1;
        shelf.width = shelf.width - width - 1;
        Some(room)
    }

    /// Whether the frame found room for everything. If not, it can be drawn again.
    pub(super) fn end_frame(&mut self) -> bool {
        let side = self.surface.bitmap.area.width;
        let can_improve = self.overflowed && !(self.fresh && side == LARGEST_SIDE);
        if can_improve {
            *self = Self::new(if self.fresh { side * 2 } else { side });
        } else {
            self.fresh = false;
            self.overflowed = false;
        }
        !can_improve
    }
}
