//! Text as glyphs, measured and rasterised the same way for the window and for captions.

use std::fmt::Write as _;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve, Point, point};

use super::Area;
use crate::rules::Direction;

/// Glyphs are placed to this fraction of a pixel, which keeps small text evenly spaced.
const PHASES: f32 = 3.0;

const FILES: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/NotoSans-Regular.ttf"),
    include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
];

/// Regular and bold. They are compiled in, and a test reads them.
static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    FILES.map(|bytes| FontRef::try_from_slice(bytes).expect("the built-in fonts are valid"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TextStyle {
    /// Pixels to the em.
    pub(crate) size: u16,
    pub(crate) bold: bool,
}

/// All that decides a glyph's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    id: GlyphId,
    style: TextStyle,
    phase: u8,
}

impl TextStyle {
    /// For a PDF to embed.
    pub(crate) fn font_file(self) -> &'static [u8] {
        FILES[usize::from(self.bold)]
    }

    fn font(self) -> &'static FontRef<'static> {
        &FONTS[usize::from(self.bold)]
    }

    /// Pixels to the font's unit.
    fn scale(self) -> f32 {
        f32::from(self.size) / self.font().units_per_em().expect("the built-in fonts have an em")
    }

    /// Each glyph, with the pen's place before and after it. An arrow gets a whole em, since the
    /// window draws a bolder one than the font's.
    fn pen(self, text: &str) -> impl Iterator<Item = (GlyphId, f32, f32)> {
        let scale = self.scale();
        text.chars().scan(0.0, move |pen: &mut f32, letter| {
            let font = self.font();
            let id = font.glyph_id(letter);
            let before = *pen;
            let is_arrow = Direction::of_arrow(letter).is_some();
            *pen +=
                if is_arrow { f32::from(self.size) } else { font.h_advance_unscaled(id) * scale };
            Some((id, before, *pen))
        })
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.pen(text).last().map_or(0.0, |(_, _, after)| after)
    }

    /// `text`, ending in an ellipsis if it would be wider than `room`.
    pub(crate) fn fit(self, text: &str, room: f32) -> String {
        if self.pen(text).all(|(_, _, after)| after <= room + 0.5) {
            return text.to_owned();
        }
        text.chars().take(self.fitting(text, room - self.width("…"))).chain(['…']).collect()
    }

    /// How many of the letters of `text` fit in `room`.
    pub(crate) fn fitting(self, text: &str, room: f32) -> usize {
        self.pen(text).take_while(|&(_, _, after)| after <= room).count()
    }

    /// Each glyph, with how many whole pixels it is from the start.
    pub(crate) fn glyphs(self, text: &str) -> impl Iterator<Item = (Glyph, isize)> {
        self.pen(text).map(move |(id, x, _)| {
            let snapped = (x * PHASES).round() / PHASES;
            let phase = (snapped.fract() * PHASES).round() as u8;
            (Glyph { id, style: self, phase }, snapped as isize)
        })
    }

    /// SVG path data for `text` from the origin, or `None` if the font lacks one of its letters.
    pub(crate) fn outline(self, text: &str) -> Option<String> {
        let font = self.font();
        let scale = self.scale();
        let mut path = String::new();
        for (id, x, _) in self.pen(text) {
            if id == GlyphId(0) {
                return None;
            }
            let place = |at: &Point| format!(" {:.2} {:.2}", x + at.x * scale, -at.y * scale);
            let mut last: Option<Point> = None;
            for curve in font.outline(id).map(|outline| outline.curves).unwrap_or_default() {
                let (command, points) = match curve {
                    OutlineCurve::Line(from, to) => ('L', vec![from, to]),
                    OutlineCurve::Quad(from, via, to) => ('Q', vec![from, via, to]),
                    OutlineCurve::Cubic(from, first, second, to) => {
                        ('C', vec![from, first, second, to])
                    }
                };
                if last != Some(points[0]) {
                    _ = write!(path, "M{}", place(&points[0]));
                }
                path.push(command);
                path.extend(points[1..].iter().map(place));
                last = points.last().copied();
            }
        }
        Some(path)
    }
}

impl Glyph {
    /// How much of each pixel is inked, and where those pixels lie from the pen on the baseline.
    pub(crate) fn rasterise(self) -> Option<(Area, Vec<u8>)> {
        let font = self.style.font();
        let height = font.height_unscaled() * self.style.scale();
        let origin = point(f32::from(self.phase) / PHASES, 0.0);
        let outlined = font.outline_glyph(self.id.with_scale_and_position(height, origin))?;
        let bounds = outlined.px_bounds();
        let width = bounds.width() as usize;
        let height = bounds.height() as usize;
        let mut ink: Vec<u8> = vec![0; width * height];
        outlined.draw(|x, y, covered| {
            if let Some(pixel) = ink.get_mut(y as usize * width + x as usize) {
                *pixel = (covered * 255.0).round() as u8;
            }
        });
        Some((Area::new(bounds.min.x as isize, bounds.min.y as isize, width, height), ink))
    }
}
