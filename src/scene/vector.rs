//! Draws the art straight onto part of a picture, for tiles too large to keep as pixels.

use std::sync::Arc;

use resvg::usvg::Tree;
use rustc_hash::FxHashMap;
use tiny_skia::{PixmapMut, Transform};

use super::{Area, Bitmap, GridLines, Kit, Plot, Prop, Scene, Skin, Sprite, Theme, drawing};
use crate::rules::Cell;

#[derive(Debug)]
pub(crate) struct VectorPainter {
    theme: Arc<Theme>,
    tile: usize,
    has_floor: bool,
    /// Each sprite in each shade that has been asked for.
    drawings: FxHashMap<(Sprite, (Skin, u8)), Tree>,
    /// The part of the target that one sprite may touch.
    scratch: Bitmap,
}

impl VectorPainter {
    pub(crate) fn new(theme: Arc<Theme>, tile: usize) -> Self {
        Self {
            theme,
            tile,
            has_floor: true,
            drawings: FxHashMap::default(),
            scratch: Bitmap::default(),
        }
    }

    /// As [`Atlas::with_floor`](super::Atlas::with_floor).
    pub(crate) fn with_floor(self, has_floor: bool) -> Self {
        Self { has_floor, ..self }
    }

    /// As [`Atlas::paint`](super::Atlas::paint).
    pub(crate) fn paint(&mut self, scene: &Scene, target: &mut Bitmap) {
        let scene = &scene.under(&self.theme);
        let tile = self.tile;
        let field = Area::new(0, 0, scene.cols() * tile, scene.rows() * tile);
        let Some(shown) = field.overlap(target.area) else { return };
        let (rows, cols) = shown.tiles(tile);
        for row in rows {
            for col in cols.clone() {
                let look = scene.look(Cell::new(row, col));
                let area = Area::new((col * tile) as isize, (row * tile) as isize, tile, tile);
                let floors = look.plot.map_or(self.theme.floors(), |it| Kit::of(it.scenery).ground);
                let floor = floors[usize::from(look.alternate)].opaque();
                target.fill(area, if self.has_floor { floor } else { [0; 4] });
                if let Some(grid) = GridLines::of(&self.theme, tile) {
                    grid.rule(area, target);
                }
                if let Some(plot) = look.plot {
                    self.draw_plot(plot, area, target);
                }
                for (sprite, shade) in look.sprites() {
                    self.draw(
                        sprite,
                        shade.unwrap_or_default(),
                        self.placed(area.x, area.y),
                        area,
                        target,
                    );
                }
            }
        }
        scene.props().iter().for_each(|prop| self.paint_prop(prop, field, target));
    }

    /// As [`Atlas::paint_prop`](super::Atlas::paint_prop).
    pub(crate) fn paint_prop(&mut self, prop: &Prop, field: Area, target: &mut Bitmap) {
        let footprint = prop.footprint(self.tile);
        let Some(clip) = footprint.overlap(field) else { return };
        let overhang = prop.sprite.overhang(self.tile) as isize;
        let place = (self.placed(footprint.x + overhang, footprint.y + overhang))
            .pre_translate(50.0, 50.0)
            .pre_rotate(prop.twist.to_degrees())
            .pre_scale(prop.scale, prop.scale)
            .pre_translate(-50.0, -50.0);
        self.draw(prop.sprite, (prop.skin, prop.shade), place, clip, target);
    }

    /// Maps the units of the art to pixels, for art whose 0, 0 is at `x`, `y`.
    fn placed(&self, x: isize, y: isize) -> Transform {
        let scale = self.tile as f32 / 100.0;
        Transform::from_scale(scale, scale).post_translate(x as f32, y as f32)
    }

    fn draw_plot(&mut self, plot: Plot, cell: Area, target: &mut Bitmap) {
        let tile = self.tile as isize;
        for (piece, [right, down]) in plot.pieces() {
            if piece.is_ground() && !self.has_floor {
                continue;
            }
            let [x, y] = [cell.x + right * tile, cell.y + down * tile];
            if let Some(clip) = piece.reach(self.tile).shifted(x, y).overlap(cell) {
                self.draw(
                    Sprite::Scenery(plot.scenery, piece),
                    (Skin::Lone, 0),
                    self.placed(x, y),
                    clip,
                    target,
                );
            }
        }
    }

    /// Draws the part within `clip` of a sprite, which `place` puts on the field.
    fn draw(
        &mut self,
        sprite: Sprite,
        (skin, shade): (Skin, u8),
        place: Transform,
        clip: Area,
        target: &mut Bitmap,
    ) {
        let Some(part) = clip.overlap(target.area) else { return };
        let tree = self.drawings.entry((sprite, (skin, shade))).or_insert_with(|| {
            drawing::parse(&format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' color='{}'>{}</svg>",
                self.theme.tint(skin, shade),
                sprite.markup(&self.theme)
            ))
        });
        let scratch = &mut self.scratch;
        scratch.move_to(part);
        target.each_row(part, part, |row, start| {
            scratch.pixels[start..][..row.len()].copy_from_slice(row)
        });
        let bytes = scratch.pixels.as_flattened_mut();
        let mut pixmap = PixmapMut::from_bytes(bytes, part.width as u32, part.height as u32)
            .expect("the part has a size, and a pixel for each place");
        resvg::render(tree, place.post_translate(-part.x as f32, -part.y as f32), &mut pixmap);
        target.stamp(part, &scratch.pixels);
    }
}
