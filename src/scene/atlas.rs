//! Paints scenes at one tile size. Each piece of art is rasterised when it is first needed.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::drawing::{Cutout, VectorPainter, rasterise};
use super::scenery::Flats;
use super::{Area, Bitmap, Colour, GridLines, Kit, Look, Plot, Prop, Scene, Skin, Sprite, Theme};
use crate::rules::Cell;

/// Below this many pixels a cell is one flat colour, since its art would only be mud.
const SMALLEST_ART: usize = 4;
/// Larger tiles are drawn as vectors. Kept as pixels, their sprites would take gigabytes for a
/// field of nine cells.
pub(crate) const LARGEST_STAMPED_TILE: usize = 512;
/// The pixels of finished cells that are kept before starting afresh.
const CACHED_PIXELS: usize = 2 << 20;

/// A sprite's pixels, ready for any tint: a pixel is `base` plus `tinted` times the tint.
#[derive(Debug)]
pub(crate) struct Layer {
    pub(crate) side: usize,
    /// Premultiplied.
    base: Vec<[u8; 4]>,
    /// Empty if the sprite takes no tint.
    tinted: Vec<u8>,
}

impl Layer {
    pub(crate) fn new(sprite: Sprite, theme: &Theme, tile: usize) -> Self {
        let markup = sprite.markup(theme);
        let side = tile + 2 * sprite.overhang(tile);
        let margin = 100.0 * sprite.overhang(tile) as f32 / tile as f32;
        let draw = |tint: &str| -> Vec<[u8; 4]> {
            let view = format!("{0} {0} {1} {1}", -margin, 100.0 + 2.0 * margin);
            let head =
                format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view}' color='{tint}'>");
            rasterise(&format!("{head}{markup}</svg>"), side)
        };
        let base = draw("black");
        // Blending is linear, so what white adds over black is the tint's share of each pixel.
        let in_white = if markup.contains("currentColor") { draw("white") } else { Vec::new() };
        let tinted =
            in_white.iter().zip(&base).map(|(white, black)| white[1].saturating_sub(black[1]));
        Self { side, tinted: tinted.collect(), base }
    }

    #[inline]
    fn pixel(&self, index: usize, tint: Colour) -> [u8; 4] {
        let mut pixel = self.base[index];
        let share = self.tinted.get(index).copied().unwrap_or(0);
        for (channel, tint) in pixel.iter_mut().zip(tint.0) {
            *channel = channel.saturating_add(scaled(tint, share));
        }
        pixel
    }

    /// Lays the pixels from `start` on over `row`.
    fn blend(&self, start: usize, tint: Colour, row: &mut [[u8; 4]]) {
        for (index, below) in (start..).zip(row) {
            if self.base[index][3] > 0 {
                lay_over(below, self.pixel(index, tint));
            }
        }
    }

    /// The pixels are not premultiplied, as a graphics card's usual blending wants them.
    pub(crate) fn straight_pixels(&self, tint: Colour) -> Vec<[u8; 4]> {
        (0..self.base.len()).map(|index| straighten(self.pixel(index, tint))).collect()
    }
}

/// Blends `above` onto `below`. Both are premultiplied.
#[inline]
pub(crate) fn lay_over(below: &mut [u8; 4], above: [u8; 4]) {
    match above[3] {
        0 => (),
        u8::MAX => *below = above,
        alpha => {
            for channel in 0..4 {
                below[channel] = above[channel].saturating_add(scaled(below[channel], 255 - alpha));
            }
        }
    }
}

fn scaled(value: u8, share: u8) -> u8 {
    ((u32::from(value) * u32::from(share) + 127) / 255) as u8
}

/// A premultiplied pixel, with its alpha apart from its colour.
pub(crate) fn straighten([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let restore = |value: u8| (u32::from(value) * 255 / u32::from(alpha.max(1))).min(255) as u8;
    [restore(red), restore(green), restore(blue), alpha]
}

/// The program's icon, as RGBA.
pub(crate) fn icon(side: usize) -> Vec<[u8; 4]> {
    rasterise(include_str!("../../assets/icon.svg"), side).into_iter().map(straighten).collect()
}

#[derive(Debug)]
pub(crate) struct Atlas {
    theme: Arc<Theme>,
    tile: usize,
    floors: [Colour; 2],
    has_floor: bool,
    /// The colours of cells that are too small for art.
    flats: Flats,
    flat_gate: Colour,
    background: Colour,
    tile_flats: FxHashMap<Sprite, Colour>,
    /// The colour of each shade of a lone snake.
    shades: Vec<Colour>,
    layers: FxHashMap<Sprite, Layer>,
    cutouts: FxHashMap<Sprite, Cutout>,
    cells: FxHashMap<Look, Vec<[u8; 4]>>,
    /// Draws what is not stamped: very large tiles, and props that are turned or scaled.
    vectors: VectorPainter,
}

impl Atlas {
    pub(crate) fn new(theme: Arc<Theme>, tile: usize) -> Self {
        // In line art a thing may be all outline.
        let flat = |name: &str| theme.colour(if theme.is_line_art() { "outline" } else { name });
        Self {
            tile,
            floors: theme.floors(),
            has_floor: true,
            flats: Flats {
                floor: theme.colour("floor"),
                wall: theme.colour("wall"),
                obstacle: flat("rock"),
            },
            flat_gate: theme.colour("gate"),
            background: theme.window().background,
            tile_flats: Sprite::tiles()
                .filter_map(|tile| Some((tile, tile.flat_colour(&theme)?)))
                .collect(),
            shades: (0..=u8::MAX).map(|shade| theme.shade(shade)).collect(),
            layers: FxHashMap::default(),
            cutouts: FxHashMap::default(),
            cells: FxHashMap::default(),
            vectors: VectorPainter::new(Arc::clone(&theme), tile),
            theme,
        }
    }

    /// With no floor, the pixels are premultiplied, and clear wherever the floor would show.
    pub(crate) fn with_floor(self, has_floor: bool) -> Self {
        Self { has_floor, ..self }
    }

    pub(crate) fn tile(&self) -> usize {
        self.tile
    }

    pub(crate) fn theme(&self) -> &Arc<Theme> {
        &self.theme
    }

    #[inline]
    fn tint(&self, skin: Skin, shade: u8) -> Colour {
        if skin == Skin::Lone {
            self.shades[usize::from(shade)]
        } else {
            self.theme.tint(skin, shade)
        }
    }

    fn layer(&mut self, sprite: Sprite) -> &Layer {
        self.layers.entry(sprite).or_insert_with(|| Layer::new(sprite, &self.theme, self.tile))
    }

    /// A whole cell as one colour. The floor is plain, since so fine a chequer would shimmer.
    #[inline]
    pub(crate) fn flat(&self, scene: &Scene, cell: Cell) -> Colour {
        let Some((_, scenery)) = scene.field_at(cell) else { return self.background };
        let flats = scenery.map_or(&self.flats, |scenery| &Kit::of(scenery).overview);
        let look = scene.plain_look(cell);
        match (look.fixture, look.body) {
            (Some(Sprite::Wall(_)), _) => flats.wall,
            (Some(Sprite::Rock(_) | Sprite::Boulder), _) => flats.obstacle,
            (Some(Sprite::Gate { .. }), _) => self.flat_gate,
            (_, Some((tube, shade))) => self.tint(tube.skin, shade),
            (_, None) => look
                .tile
                .and_then(|tile| self.tile_flats.get(&tile))
                .copied()
                .unwrap_or(flats.floor),
        }
    }

    #[inline]
    fn flat_pixel(&self, scene: &Scene, cell: Cell) -> [u8; 4] {
        if !self.has_floor && scene.plain_look(cell).sprites().next().is_none() {
            return [0; 4];
        }
        self.flat(scene, cell).opaque()
    }

    fn is_stamped(&self) -> bool {
        self.tile <= LARGEST_STAMPED_TILE
    }

    /// Paints each layer of `look` on the area `cell`, bottom first.
    fn compose(&mut self, look: Look, cell: Area, target: &mut Bitmap) {
        let floors = look.plot.map_or(self.floors, |plot| Kit::of(plot.scenery).ground);
        let floor =
            if look.is_void { self.background } else { floors[usize::from(look.alternate)] };
        target.fill(cell, if self.has_floor { floor.opaque() } else { [0; 4] });
        if let Some(plot) = look.plot {
            self.compose_plot(plot, cell, target);
        }
        if let Some(grid) = GridLines::of(&self.theme, self.tile) {
            grid.rule(cell, target);
        }
        for (sprite, shade) in look.sprites() {
            let tint = shade.map_or(Colour::WHITE, |(skin, shade)| self.tint(skin, shade));
            if self.is_stamped() {
                let layer = self.layer(sprite);
                target.each_row(cell, cell, |row, start| layer.blend(start, tint, row));
            } else {
                self.vectors.draw(sprite, tint, self.vectors.placed(cell.x, cell.y), cell, target);
            }
        }
    }

    fn compose_plot(&mut self, plot: Plot, cell: Area, target: &mut Bitmap) {
        let tile = self.tile;
        for (piece, [right, down]) in plot.pieces() {
            if piece.is_ground() && !self.has_floor {
                continue;
            }
            let sprite = Sprite::Scenery(plot.scenery, piece);
            let [x, y] = [cell.x + right * tile as isize, cell.y + down * tile as isize];
            if self.is_stamped() {
                let cut = || Cutout::new(&sprite.markup(&self.theme), piece.reach(tile), tile);
                self.cutouts.entry(sprite).or_insert_with(cut).blend([x, y], target);
            } else if let Some(clip) = piece.reach(tile).shifted(x, y).overlap(cell) {
                self.vectors.draw(sprite, Colour::WHITE, self.vectors.placed(x, y), clip, target);
            }
        }
    }

    /// Paints one cell, whose top left corner is at `x`, `y`.
    #[inline]
    pub(crate) fn stamp(&mut self, look: Look, x: isize, y: isize, target: &mut Bitmap) {
        let area = Area::new(x, y, self.tile, self.tile);
        if let Some(pixels) = self.cells.get(&look) {
            return target.stamp(area, pixels);
        }
        if self.cells.len() * self.tile * self.tile > CACHED_PIXELS {
            self.cells.clear();
        }
        let mut cell = Bitmap::new(area);
        self.compose(look, area, &mut cell);
        target.stamp(area, &cell.pixels);
        self.cells.insert(look, cell.pixels);
    }

    /// Paints whatever part of a scene falls on `target`. The field's corner is at 0, 0.
    pub(crate) fn paint(&mut self, scene: &Scene, target: &mut Bitmap) {
        let scene = &scene.under(&self.theme);
        let tile = self.tile;
        let field = Area::new(0, 0, scene.cols() * tile, scene.rows() * tile);
        let Some(shown) = field.overlap(target.area) else { return };
        let (rows, cols) = shown.tiles(tile);
        let cells = Area::new(cols.start as isize, rows.start as isize, cols.len(), rows.len());
        for row in rows {
            for col in cols.clone() {
                let cell = Cell::new(row, col);
                let area = Area::new((col * tile) as isize, (row * tile) as isize, tile, tile);
                if tile < SMALLEST_ART {
                    target.fill(area, self.flat_pixel(scene, cell));
                } else if self.is_stamped() {
                    self.stamp(scene.look(cell), area.x, area.y, target);
                } else {
                    self.compose(scene.look(cell), area, target);
                }
            }
        }
        scene.props_near(cells).iter().for_each(|prop| self.paint_prop(prop, field, target));
    }

    /// Paints the part of `prop` that is within `field`.
    pub(crate) fn paint_prop(&mut self, prop: &Prop, field: Area, target: &mut Bitmap) {
        let area = prop.footprint(self.tile);
        if area.overlap(target.area).is_none() {
            return;
        }
        let tint = self.tint(prop.skin, prop.shade);
        if prop.is_transformed() || !self.is_stamped() {
            return self.vectors.paint_prop(prop, tint, field, target);
        }
        let layer = self.layer(prop.sprite);
        target.each_row(area, field, |row, start| layer.blend(start, tint, row));
        if matches!(prop.sprite, Sprite::Mark(mark) if mark.is_unique()) {
            self.layers.remove(&prop.sprite);
        }
    }
}
