//! Turns SVG into pixels, through resvg.

use resvg::usvg::{Options, Resolvers, Tree};
use tiny_skia::{Pixmap, Transform};

use super::atlas::lay_over;
use super::{Area, Bitmap};

/// The art is compiled in, and a test draws all of it.
pub(super) fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default(), &Resolvers::default()).expect("the art is valid SVG")
}

/// A square SVG as premultiplied pixels.
pub(super) fn rasterise(svg: &str, side: usize) -> Vec<[u8; 4]> {
    let drawing = parse(svg);
    let Some(mut pixmap) = Pixmap::new(side as u32, side as u32) else {
        return vec![[0; 4]; side * side];
    };
    let scale = side as f32 / drawing.size().width();
    resvg::render(&drawing, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.data().as_chunks::<4>().0.to_vec()
}

/// A piece of scenery as premultiplied pixels, cut down to those that it paints. They are placed
/// about the piece's corner.
#[derive(Debug, Default)]
pub(super) struct Cutout(Bitmap);

impl Cutout {
    /// The part of `markup` within `reach`, at `tile` pixels to a cell.
    pub(super) fn new(markup: &str, reach: Area, tile: usize) -> Self {
        let head = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>";
        let drawing = parse(&format!("{head}{markup}</svg>"));
        let scale = tile as f32 / 100.0;
        let Some(bounds) = drawing.root().abs_stroke_bounding_box() else { return Self::default() };
        let [x, y] = [bounds.left(), bounds.top()].map(|at| (at * scale).floor() as isize);
        let [right, bottom] =
            [bounds.right(), bounds.bottom()].map(|at| (at * scale).ceil() as isize);
        let painted = Area::new(x, y, right.abs_diff(x), bottom.abs_diff(y));
        let Some(area) = painted.overlap(reach) else { return Self::default() };
        let mut pixmap =
            Pixmap::new(area.width as u32, area.height as u32).expect("an overlap has a size");
        let place =
            Transform::from_scale(scale, scale).post_translate(-area.x as f32, -area.y as f32);
        resvg::render(&drawing, place, &mut pixmap.as_mut());
        Self(Bitmap { area, pixels: pixmap.data().as_chunks::<4>().0.to_vec() })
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
