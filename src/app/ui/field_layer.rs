//! The cells in view, stamped from the atlas into one texture that outlives the frame.
//!
//! A frame then costs one quad and the few cells that changed, however large the field is. Drawing
//! every tile as its own quad takes several times as long without a graphics card.
//!
//! The art for a new field or size takes several frames to rasterise, so a job does that.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Quad, Rect, SMALLEST_TILE, Surface, Texture, Viewport};
use crate::app::jobs::{Job, Jobs};
use crate::progress::pause;
use crate::rules::Cell;
use crate::scene::{Area, Atlas, Bitmap, Look, Orientation, Redraw, Scene, Theme};

/// The seconds that are worth waiting for art, since a small field's takes no longer.
const MOMENT: f64 = 0.002;
/// The cells that a job rasterises between two pauses.
const CELLS_AT_ONCE: usize = 8;

#[derive(Debug)]
pub(super) struct FieldLayer {
    texture: Texture,
    pub(super) surface: Surface,
    atlas: Atlas,
    /// What each tile of the surface shows, in row order. An overview has none.
    looks: Vec<Option<Look>>,
    shown: Option<Framing>,
    /// With the art for `shown`. Until it comes, the old art is stretched, or cells are flat colours.
    coming: Job<Atlas>,
    /// Whether what is coming is the first art of its field.
    is_first: bool,
}

/// Whose cells the surface shows, which of them, and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Framing {
    stage: u64,
    /// Here and below, cells are counted as they are shown.
    cells: Area,
    tile: f32,
    orientation: Orientation,
}

/// Which cells an overview shows, one to a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sampling {
    /// In cells.
    cells: Area,
    width: usize,
    height: usize,
}

impl Sampling {
    /// Spread so that the first and the last cell are both shown, and with them the outer wall.
    fn cell(&self, x: usize, y: usize) -> Cell {
        let spread =
            |at: usize, pixels: usize, cells: usize| at * (cells - 1) / (pixels - 1).max(1);
        let Area { x: left, y: top, width, height } = self.cells;
        Cell::new(
            top as usize + spread(y, self.height, height),
            left as usize + spread(x, self.width, width),
        )
    }

    /// The pixel that shows `cell`, if one does.
    fn pixel_of(&self, cell: Cell) -> Option<Area> {
        let gather = |at: usize, first: isize, pixels: usize, cells: usize| {
            let pixel =
                (at.checked_sub(first as usize)? * (pixels - 1)).div_ceil((cells - 1).max(1));
            (pixel < pixels).then_some(pixel)
        };
        let x = gather(cell.col, self.cells.x, self.width, self.cells.width)?;
        let y = gather(cell.row, self.cells.y, self.height, self.cells.height)?;
        (self.cell(x, y) == cell).then(|| Area::new(x as isize, y as isize, 1, 1))
    }

    fn paint(&self, scene: &Scene, atlas: &Atlas, area: Area, target: &mut Bitmap) {
        let scene = &scene.under(atlas.theme());
        let cols: Vec<usize> =
            (area.x..area.right()).map(|x| self.cell(x as usize, 0).col).collect();
        target.each_row(area, area, |pixels, offset| {
            let row = self.cell(0, area.y as usize + offset / area.width).row;
            for (pixel, &col) in pixels.iter_mut().zip(&cols) {
                *pixel =
                    atlas.flat(scene, scene.orientation.field_cell(Cell::new(row, col))).opaque();
            }
        });
    }
}

impl FieldLayer {
    pub(super) fn new(theme: Arc<Theme>, texture: Texture) -> Self {
        Self {
            texture,
            surface: Surface::new(1, 1),
            atlas: Atlas::new(theme, 1),
            looks: Vec::new(),
            shown: None,
            coming: Job::default(),
            is_first: false,
        }
    }

    /// Brings the surface up to date, and returns the quad that shows it. `redraw` is what has
    /// changed since the stage with the number `stage` was last drawn.
    pub(super) fn update(
        &mut self,
        scene: &Scene,
        view: &Viewport,
        stage: u64,
        redraw: Redraw,
        jobs: &Jobs,
    ) -> Quad {
        // The number of cells stays the same while the camera pans, and so the texture's size does.
        let span = |first: f32, room: f32, cells: usize| -> (isize, usize) {
            let count = ((room / view.tile).ceil() as usize).saturating_add(1).min(cells);
            ((first as usize).min(cells - count) as isize, count)
        };
        let [left, top] = view.cells_to([view.port.x, view.port.y]);
        let orientation = view.orientation;
        let scene = &scene.oriented(orientation);
        let [cols, rows] = orientation.shown_size([scene.cols(), scene.rows()]);
        let (x, width) = span(left, view.port.width, cols);
        let (y, height) = span(top, view.port.height, rows);
        let cells = Area::new(x, y, width, height);
        let framing = Framing { stage, cells, tile: view.tile, orientation };
        let before = self.shown.replace(framing);
        if before.is_none_or(|before| (before.stage, before.tile) != (stage, view.tile)) {
            self.order_art(scene, framing, before.is_some_and(|it| it.stage == stage), jobs);
        }
        let redraw = match (self.coming.take(), redraw) {
            (Some(atlas), _) => {
                self.atlas = atlas;
                self.looks.clear();
                Redraw::Everything
            }
            (None, Redraw::Cells(changed)) if before == Some(framing) => Redraw::Cells(
                changed.into_iter().map(|cell| orientation.shown_cell(cell)).collect(),
            ),
            _ => Redraw::Everything,
        };
        if view.tile < SMALLEST_TILE || self.is_waiting() && self.looks.is_empty() {
            self.sample(scene, cells, view.tile, redraw);
        } else {
            self.stamp_tiles(scene, cells, redraw);
        }
        let corner = view.shown_square([x as f32, y as f32]);
        let area = self.surface.bitmap.area;
        Quad {
            texture: self.texture,
            target: Rect::new(
                corner.x,
                corner.y,
                (width as f32 * view.tile).round(),
                (height as f32 * view.tile).round(),
            ),
            source: Rect::new(0.0, 0.0, area.width as f32, area.height as f32),
            colour: [u8::MAX; 4],
            twist: 0.0,
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.coming.is_pending()
    }

    /// Whether it has only flat colours to show of a field that has just come.
    pub(super) fn is_blank(&self) -> bool {
        self.is_waiting() && self.is_first
    }

    fn order_art(&mut self, scene: &Scene, framing: Framing, is_same_stage: bool, jobs: &Jobs) {
        let (cells, tile) = (framing.cells, framing.tile as usize);
        let was_blank = self.is_blank();
        self.coming = Job::default();
        if framing.tile < SMALLEST_TILE {
            return;
        }
        let scene = scene.under(self.atlas.theme());
        let cols = cells.x as usize..cells.right() as usize;
        let row = |row: usize| cols.clone().map(move |col| Cell::new(row, col));
        let in_view = (cells.y as usize..cells.bottom() as usize).flat_map(row);
        let looks: Vec<Look> =
            in_view.map(|cell| scene.look(scene.orientation.field_cell(cell))).collect();
        // A result, or a game that begins again, has the same field on another stage.
        let alike = self.looks.iter().zip(&looks).filter(|&(old, new)| {
            old.is_some_and(|it| it.plot == new.plot && it.fixture == new.fixture)
        });
        let is_known =
            is_same_stage || self.looks.len() == looks.len() && 2 * alike.count() > looks.len();
        let has_tile = self.atlas.tile() == tile;
        if is_known && has_tile && !self.looks.is_empty() {
            return;
        }
        self.is_first = was_blank || !is_known;
        // Much larger tiles would make too large a surface.
        if !is_known || self.atlas.tile() > 2 * tile {
            self.looks.clear();
        }
        let mut atlas = Atlas::new(Arc::clone(self.atlas.theme()), tile);
        if has_tile {
            std::mem::swap(&mut atlas, &mut self.atlas);
        }
        self.coming = jobs.spawn("Drawing the field", async move |_| {
            let distinct: FxHashSet<Look> = looks.into_iter().collect();
            for (count, look) in (1_usize..).zip(distinct) {
                atlas.stamp(look, 0, 0, &mut Bitmap::default());
                if count.is_multiple_of(CELLS_AT_ONCE) {
                    pause().await;
                }
            }
            atlas
        });
        jobs.wait(&mut self.coming, MOMENT);
    }

    pub(super) fn prepare(&mut self, scene: &Scene, cell: Cell) {
        if !self.looks.is_empty() {
            let look = scene.under(self.atlas.theme()).look(cell);
            self.atlas.stamp(look, 0, 0, &mut Bitmap::default());
        }
    }

    fn stamp_tiles(&mut self, scene: &Scene, cells: Area, redraw: Redraw) {
        let tile = self.atlas.tile();
        let size = Area::new(0, 0, cells.width * tile, cells.height * tile);
        if self.looks.is_empty() || self.surface.bitmap.area != size {
            self.surface = Surface::new(size.width, size.height);
            self.looks = vec![None; cells.width * cells.height];
        }
        let rows = cells.y as usize..cells.bottom() as usize;
        let cols = cells.x as usize..cells.right() as usize;
        match redraw {
            Redraw::Everything => {
                for row in rows {
                    self.stamp_row(scene, cells, cols.clone().map(|col| Cell::new(row, col)));
                }
            }
            Redraw::Cells(mut changed) => {
                changed.retain(|cell| rows.contains(&cell.row) && cols.contains(&cell.col));
                for row in changed.chunk_by(|one, next| one.row == next.row) {
                    self.stamp_row(scene, cells, row.iter().copied());
                }
            }
        }
    }

    /// A tile that already looks right is left, which spares most of them when the camera pans.
    fn stamp_row(&mut self, scene: &Scene, in_view: Area, row: impl Iterator<Item = Cell>) {
        let scene = scene.under(self.atlas.theme());
        let tile = self.atlas.tile();
        let mut stamped: Option<Area> = None;
        for cell in row {
            let look = scene.look(scene.orientation.field_cell(cell));
            let across = cell.col - in_view.x as usize;
            let down = cell.row - in_view.y as usize;
            if self.looks[down * in_view.width + across].replace(look) != Some(look) {
                let area = Area::new((across * tile) as isize, (down * tile) as isize, tile, tile);
                self.atlas.stamp(look, area.x, area.y, &mut self.surface.bitmap);
                stamped = Some(stamped.map_or(area, |so_far| so_far.union(area)));
            }
        }
        if let Some(area) = stamped {
            self.surface.touch(area);
        }
    }

    fn sample(&mut self, scene: &Scene, cells: Area, tile: f32, redraw: Redraw) {
        self.looks.clear();
        let pixels = |cells: usize| ((cells as f32 * tile.min(1.0)).round() as usize).max(1);
        let sampling = Sampling { cells, width: pixels(cells.width), height: pixels(cells.height) };
        let whole = Area::new(0, 0, sampling.width, sampling.height);
        if self.surface.bitmap.area != whole {
            self.surface = Surface::new(whole.width, whole.height);
        }
        let stale: Vec<Area> = match redraw {
            Redraw::Everything => vec![whole],
            Redraw::Cells(changed) => {
                changed.into_iter().filter_map(|cell| sampling.pixel_of(cell)).collect()
            }
        };
        for area in stale {
            sampling.paint(scene, &self.atlas, area, &mut self.surface.bitmap);
            self.surface.touch(area);
        }
    }
}

/// A whole scene, as large as fits in `width` by `height` pixels.
pub(in crate::app) fn miniature(
    scene: &Scene,
    theme: &Arc<Theme>,
    width: usize,
    height: usize,
) -> Bitmap {
    let cols = scene.cols();
    let rows = scene.rows();
    let fitting = (width as f32 / cols as f32).min(height as f32 / rows as f32);
    let side = |cells: usize, tile: f32| ((cells as f32 * tile) as usize).max(1);
    let blank = |tile: f32| Bitmap::new(Area::new(0, 0, side(cols, tile), side(rows, tile)));
    if fitting < 1.5 {
        let mut image = blank(fitting);
        let sampling = Sampling {
            cells: Area::new(0, 0, cols, rows),
            width: image.area.width,
            height: image.area.height,
        };
        sampling.paint(scene, &Atlas::new(Arc::clone(theme), 1), image.area, &mut image);
        return image;
    }
    // Small tiles are painted larger and shrunk, since whole pixels would waste much of the room.
    let tile = if fitting < 20.0 { (fitting * 3.0).ceil() } else { fitting.floor() };
    let mut image = blank(tile);
    Atlas::new(Arc::clone(theme), tile as usize).paint(scene, &mut image);
    if tile <= fitting { image } else { image.shrunk(side(cols, fitting), side(rows, fitting)) }
}
