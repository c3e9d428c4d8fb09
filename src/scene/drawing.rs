//! Turns SVG into pixels, through resvg.

use std::sync::Arc;

use resvg::usvg::{Options, Tree};
use rustc_hash::FxHashMap;
use tiny_skia::{PixmapMut, Transform};

use super::atlas::lay_over;
use super::{Area, Bitmap, Colour, Prop, Sprite, Theme};

/// The art is compiled in, and a test draws all of it.
pub(super) fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default()).expect("the art is valid SVG")
}

/// Parses SVG elements that are 100 units to a cell. `tint` is their `currentColor`.
fn parse_art(markup: &str, tint: Colour) -> Tree {
    parse(&format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' color='{tint}'>{markup}</svg>"
    ))
}

/// Draws over `target`. `place` maps the drawing's units to the picture that `target` is part of.
fn render(drawing: &Tree, place: Transform, target: &mut Bitmap) {
    let Area { x, y, width, height } = target.area;
    let bytes = target.pixels.as_flattened_mut();
    if let Some(mut pixmap) = PixmapMut::from_bytes(bytes, width as u32, height as u32) {
        resvg::render(drawing, place.post_translate(-x as f32, -y as f32), &mut pixmap);
    }
}

/// A square SVG as premultiplied pixels.
pub(super) fn rasterise(svg: &str, side: usize) -> Vec<[u8; 4]> {
    let drawing = parse(svg);
    let scale = side as f32 / drawing.size().width();
    let mut bitmap = Bitmap::new(Area::new(0, 0, side, side));
    render(&drawing, Transform::from_scale(scale, scale), &mut bitmap);
    bitmap.pixels
}

/// A piece of scenery as premultiplied pixels, cut down to those that it paints. They are placed
/// about the piece's corner.
#[derive(Debug, Default)]
pub(super) struct Cutout(Bitmap);

impl Cutout {
    /// The part of `markup` within `reach`, at `tile` pixels to a cell.
    pub(super) fn new(markup: &str, reach: Area, tile: usize) -> Self {
        let drawing = parse_art(markup, Colour::WHITE);
        let scale = tile as f32 / 100.0;
        let bounds = drawing.root().abs_stroke_bounding_box();
        let [x, y] = [bounds.left(), bounds.top()].map(|at| (at * scale).floor() as isize);
        let [right, bottom] =
            [bounds.right(), bounds.bottom()].map(|at| (at * scale).ceil() as isize);
        let painted = Area::new(x, y, right.abs_diff(x), bottom.abs_diff(y));
        let Some(area) = painted.overlap(reach) else { return Self::default() };
        let mut bitmap = Bitmap::new(area);
        render(&drawing, Transform::from_scale(scale, scale), &mut bitmap);
        Self(bitmap)
    }

    /// Lays it over `target`, with its corner at `x`, `y`.
    pub(super) fn blend(&self, [x, y]: [isize; 2], target: &mut Bitmap) {
        let area = self.0.area.shifted(x, y);
        target.each_row(area, area, |row, start| {
            for (below, above) in row.iter_mut().zip(&self.0.pixels[start..]) {
                lay_over(below, *above);
            }
        });
    }
}

/// Draws sprites straight onto a picture, and keeps none of their pixels.
#[derive(Debug)]
pub(super) struct VectorPainter {
    theme: Arc<Theme>,
    tile: usize,
    /// Each sprite in each tint that has been asked for.
    drawings: FxHashMap<(Sprite, Colour), Tree>,
}

impl VectorPainter {
    pub(super) fn new(theme: Arc<Theme>, tile: usize) -> Self {
        Self { theme, tile, drawings: FxHashMap::default() }
    }

    /// Paints the part of `prop` that is within `field`.
    pub(super) fn paint_prop(
        &mut self,
        prop: &Prop,
        tint: Colour,
        field: Area,
        target: &mut Bitmap,
    ) {
        let footprint = prop.footprint(self.tile);
        let Some(clip) = footprint.overlap(field) else { return };
        let overhang = prop.sprite.overhang(self.tile) as isize;
        let place = (self.placed(footprint.x + overhang, footprint.y + overhang))
            .pre_translate(50.0, 50.0)
            .pre_rotate(prop.twist.to_degrees())
            .pre_scale(prop.scale, prop.scale)
            .pre_translate(-50.0, -50.0);
        self.draw(prop.sprite, tint, place, clip, target);
    }

    /// Maps the units of the art to pixels, for art whose 0, 0 is at `x`, `y`.
    pub(super) fn placed(&self, x: isize, y: isize) -> Transform {
        let scale = self.tile as f32 / 100.0;
        Transform::from_scale(scale, scale).post_translate(x as f32, y as f32)
    }

    /// Draws the part within `clip` of a sprite, which `place` puts on the field.
    pub(super) fn draw(
        &mut self,
        sprite: Sprite,
        tint: Colour,
        place: Transform,
        clip: Area,
        target: &mut Bitmap,
    ) {
        let Some(area) = clip.overlap(target.area) else { return };
        let parse = || parse_art(&sprite.markup(&self.theme), tint);
        let drawing = self.drawings.entry((sprite, tint)).or_insert_with(parse);
        // resvg cannot clip to a rectangle of its target, so it is given a copy of that part.
        let mut part = Bitmap::new(area);
        part.stamp(target.area, &target.pixels);
        render(drawing, place, &mut part);
        target.stamp(area, &part.pixels);
    }
}
