//! The cells in view, stamped from the atlas into one texture that outlives the frame.
//!
//! A frame then costs one quad and the few cells that changed, however large the field is. Drawing
//! every tile as its own quad takes several times as long without a graphics card.

use std::sync::Arc;

use super::Viewport;
use super::camera::SMALLEST_TILE;
use crate::app::ui::{Quad, Rect, Surface, Texture};
use crate::rules::Cell;
use crate::scene::{Area, Atlas, Bitmap, Look, Scene, Theme};

/// The most steps that an overview catches up on by repainting only around the snake's ends.
const FEW_STEPS: u64 = 48;
/// It also repaints one of this many bands with each step, since a classic snake's shades drift.
const BANDS: usize = 32;

/// What a scene shows, in enough detail to tell how much of it can have changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Moment {
    /// Changes whenever the scene does by other means than steps.
    pub(super) take: u64,
    pub(super) steps: u64,
    /// The head and the tail.
    pub(super) ends: [Option<Cell>; 2],
}

#[derive(Debug)]
pub(in crate::app) struct FieldLayer {
    pub(in crate::app) surface: Surface,
    atlas: Atlas,
    /// What each tile of the surface shows, in row order.
    looks: Vec<Option<Look>>,
    /// What the surface shows when it is an overview.
    overview: Option<(Moment, Sampling)>,
    band: usize,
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

    /// The pixels that show the cells within `reach` of `cell`.
    fn around(&self, cell: Cell, reach: usize) -> Area {
        let x =
            (cell.col as isize - self.cells.x) * self.width as isize / self.cells.width as isize;
        let y =
            (cell.row as isize - self.cells.y) * self.height as isize / self.cells.height as isize;
        Area::new(x, y, 2 * reach + 1, 2 * reach + 1).shifted(-(reach as isize), -(reach as isize))
    }

    fn paint(&self, scene: &Scene, atlas: &Atlas, area: Area, target: &mut Bitmap) {
        let cols: Vec<usize> =
            (area.x..area.right()).map(|x| self.cell(x as usize, 0).col).collect();
        target.each_row(area, area, |pixels, offset| {
            let row = self.cell(0, area.y as usize + offset / area.width).row;
            for (pixel, &col) in pixels.iter_mut().zip(&cols) {
                *pixel = atlas.flat(scene.look(Cell::new(row, col))).opaque();
            }
        });
    }
}

impl FieldLayer {
    pub(in crate::app) fn new(theme: Arc<Theme>) -> Self {
        Self {
            surface: Surface::new(1, 1),
            atlas: Atlas::new(theme, 1),
            looks: Vec::new(),
            overview: None,
            band: 0,
        }
    }

    /// Brings the surface up to date, and returns the quad that shows it.
    pub(super) fn update(&mut self, scene: &Scene, view: &Viewport, moment: Moment) -> Quad {
        // The number of cells stays the same while the camera pans, and so the texture's size does.
        let span = |first: f32, room: f32, cells: usize| -> (isize, usize) {
            let count = ((room / view.tile).ceil() as usize).saturating_add(1).min(cells);
            ((first as usize).min(cells - count) as isize, count)
        };
        let [left, top] = view.cells_to([view.port.x, view.port.y]);
        let (x, width) = span(left, view.port.width, scene.cols());
        let (y, height) = span(top, view.port.height, scene.rows());
        let cells = Area::new(x, y, width, height);
        if view.tile >= SMALLEST_TILE {
            self.stamp_tiles(scene, cells, view.tile as usize);
        } else {
            self.sample(scene, cells, view.tile, moment);
        }
        let corner = view.square(x as f32, y as f32);
        let area = self.surface.bitmap.area;
        Quad {
            texture: Texture::Field,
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

    fn stamp_tiles(&mut self, scene: &Scene, cells: Area, tile: usize) {
        let size = Area::new(0, 0, cells.width * tile, cells.height * tile);
        if self.overview.take().is_some()
            || self.atlas.tile() != tile
            || self.surface.bitmap.area != size
        {
            self.atlas = Atlas::new(Arc::clone(self.atlas.theme()), tile);
            self.surface = Surface::new(size.width, size.height);
            self.looks = vec![None; cells.width * cells.height];
        }
        for (row, shown) in self.looks.chunks_exact_mut(cells.width).enumerate() {
            let mut changed: Option<Area> = None;
            for (col, shown) in shown.iter_mut().enumerate() {
                let look = scene.look(Cell::new(cells.y as usize + row, cells.x as usize + col));
                if shown.replace(look) != Some(look) {
                    let area = Area::new((col * tile) as isize, (row * tile) as isize, tile, tile);
                    self.atlas.stamp(look, area.x, area.y, &mut self.surface.bitmap);
                    changed = Some(changed.map_or(area, |so_far| so_far.union(area)));
                }
            }
            changed.into_iter().for_each(|area| self.surface.touch(area));
        }
    }

    fn sample(&mut self, scene: &Scene, cells: Area, tile: f32, moment: Moment) {
        let pixels = |cells: usize| ((cells as f32 * tile.min(1.0)).round() as usize).max(1);
        let sampling = Sampling { cells, width: pixels(cells.width), height: pixels(cells.height) };
        let whole = Area::new(0, 0, sampling.width, sampling.height);
        if self.surface.bitmap.area != whole {
            self.surface = Surface::new(whole.width, whole.height);
        }
        let steps_since = (self.overview.replace((moment, sampling)))
            .filter(|&(before, same)| before.take == moment.take && same == sampling)
            .and_then(|(before, _)| moment.steps.checked_sub(before.steps));
        let stale = match steps_since {
            Some(0) => Vec::new(),
            Some(steps @ ..=FEW_STEPS) => {
                self.band = (self.band + 1) % BANDS;
                let height = whole.height.div_ceil(BANDS);
                let ends = moment
                    .ends
                    .into_iter()
                    .flatten()
                    .map(|end| sampling.around(end, steps as usize + 2));
                ends.chain([Area { y: (self.band * height) as isize, height, ..whole }]).collect()
            }
            _ => vec![whole],
        };
        for area in stale.into_iter().filter_map(|area| area.overlap(whole)) {
            sampling.paint(scene, &self.atlas, area, &mut self.surface.bitmap);
            self.surface.touch(area);
        }
    }
}

/// A whole scene, as large as fits in `width` by `height` pixels.
pub(super) fn miniature(scene: &Scene, theme: &Arc<Theme>, width: usize, height: usize) -> Bitmap {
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
