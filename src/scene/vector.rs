//! Draws the art straight onto part of a picture, for tiles too large to keep as pixels.

use std::sync::Arc;

use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::Tree;
use rustc_hash::FxHashMap;

use super::{Area, Bitmap, Scene, Sprite, Theme, atlas};
use crate::rules::Cell;

pub(crate) struct VectorPainter {
    theme: Arc<Theme>,
    tile: usize,
    /// Each sprite in each shade that has been asked for.
    trees: FxHashMap<(Sprite, u8), Tree>,
    /// The part of the target that one sprite may touch.
    scratch: Bitmap,
}

impl VectorPainter {
    pub(crate) fn new(theme: Arc<Theme>, tile: usize) -> Self {
        Self { theme, tile, trees: FxHashMap::default(), scratch: Bitmap::default() }
    }

    /// As [`Atlas::paint`](super::Atlas::paint).
    pub(crate) fn paint(&mut self, scene: &Scene, target: &mut Bitmap) {
        let tile = self.tile;
        let field = Area::new(0, 0, scene.cols() * tile, scene.rows() * tile);
        let Some(shown) = field.overlap(target.area) else { return };
        let (rows, cols) = shown.tiles(tile);
        for row in rows {
            for col in cols.clone() {
                let look = scene.look(Cell::new(row, col));
                let area = Area::new((col * tile) as isize, (row * tile) as isize, tile, tile);
                let floor = self.theme.colour(if look.alternate { "floor-alt" } else { "floor" });
                target.each_row(area, area, |row, _| row.fill(floor.opaque()));
                for (sprite, shade) in look.sprites() {
                    self.draw(sprite, shade.unwrap_or(0), area, shown, target);
                }
            }
        }
        for prop in scene.props() {
            self.draw(prop.sprite, prop.shade, prop.footprint(tile), shown, target);
        }
    }

    /// Draws the part within `clip` of a sprite that, with its overhang, takes up `footprint`.
    fn draw(
        &mut self,
        sprite: Sprite,
        shade: u8,
        footprint: Area,
        clip: Area,
        target: &mut Bitmap,
    ) {
        let Some(part) = footprint.overlap(clip) else { return };
        let tree = self.trees.entry((sprite, shade)).or_insert_with(|| {
            atlas::parse(&format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' color='{}'>{}</svg>",
                self.theme.shade(shade),
                sprite.markup(&self.theme)
            ))
        });
        let scratch = &mut self.scratch;
        scratch.move_to(part);
        target.each_row(part, part, |row, start| {
            scratch.pixels[start..][..row.len()].copy_from_slice(row)
        });
        let overhang = sprite.overhang(self.tile) as isize;
        let [x, y] = [footprint.x - part.x, footprint.y - part.y].map(|at| (at + overhang) as f32);
        let scale = self.tile as f32 / 100.0;
        let bytes = scratch.pixels.as_flattened_mut();
        let mut pixmap = PixmapMut::from_bytes(bytes, part.width as u32, part.height as u32)
            .expect("the part has a size, and a pixel for each place");
        resvg::render(tree, Transform::from_scale(scale, scale).post_translate(x, y), &mut pixmap);
        target.stamp(part, &scratch.pixels);
    }
}
