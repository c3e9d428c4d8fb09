//! SVG that is ready to be rasterised.

use resvg::usvg::{Options, Resolvers, Tree};
use tiny_skia::{PixmapMut, Rect, Transform};

#[derive(Debug)]
pub(super) struct Drawing(Tree);

impl Drawing {
    /// The art is compiled in, and a test draws all of it.
    pub(super) fn parse(svg: &str) -> Self {
        let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default());
        Self(tree.expect("the art is valid SVG"))
    }

    pub(super) fn width(&self) -> f32 {
        self.0.size().width()
    }

    /// Nothing is painted outside this.
    pub(super) fn bounds(&self) -> Option<Rect> {
        self.0.root().abs_stroke_bounding_box()
    }

    pub(super) fn render(&self, place: Transform, target: &mut PixmapMut) {
        resvg::render(&self.0, place, target);
    }
}
