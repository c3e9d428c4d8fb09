//! Text as glyphs, measured and rasterised the same way for the window and for captions.

use std::fmt::Write as _;
use std::sync::Arc;

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve, Point, VariableFont, point};
use cosmic_text::{LayoutGlyph, Wrap, fontdb};

use super::Area;
use super::shaper::{FontFile, Shaped, weight};

/// Glyphs are placed to this fraction of a pixel, which keeps small text evenly spaced.
const PHASES: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TextStyle {
    /// Pixels to the em.
    pub(crate) size: u16,
    pub(crate) bold: bool,
}

/// All that decides a glyph's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    font: fontdb::ID,
    id: u16,
    style: TextStyle,
    phase: u8,
}

/// A glyph of a text.
pub(crate) struct SetGlyph {
    pub(crate) glyph: Glyph,
    /// The first that it stands for.
    pub(crate) letter: Option<char>,
    /// In whole pixels from the left end of the baseline.
    pub(crate) place: [isize; 2],
}

impl TextStyle {
    pub(crate) fn shaped(self, text: &str) -> Arc<Shaped> {
        Shaped::of(text, self.bold)
    }

    fn em(self) -> f32 {
        f32::from(self.size)
    }

    /// In pixels from the left end of the baseline.
    fn place(self, glyph: &LayoutGlyph) -> [f32; 2] {
        [glyph.x + glyph.x_offset, glyph.y - glyph.y_offset].map(|ems| ems * self.em())
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.shaped(text).width * self.em()
    }

    /// In pixels from the left, before the byte at `place`. Some scripts run from right to left.
    pub(crate) fn caret(self, text: &str, place: usize) -> f32 {
        self.shaped(text).caret(place) * self.em()
    }

    /// `text`, ending in an ellipsis if it would be wider than `room`.
    pub(crate) fn fit(self, text: &str, room: f32) -> String {
        let shaped = self.shaped(text);
        if shaped.width * self.em() <= room + 0.5 {
            return shaped.text.clone();
        }
        let lines = shaped.lines((room - self.width("…")) / self.em(), Wrap::Glyph);
        lines.into_iter().take(1).chain(["…".to_owned()]).collect()
    }

    /// Breaks between words, and within one such as a path only when it must.
    pub(crate) fn wrap(self, text: &str, room: f32) -> Vec<String> {
        self.shaped(text).lines(room / self.em(), Wrap::WordOrGlyph)
    }

    /// The letters of `text` that would be empty boxes.
    pub(crate) fn lacking(self, text: &str) -> String {
        self.shaped(text).lacking().collect()
    }

    pub(crate) fn glyphs(self, text: &str) -> impl Iterator<Item = SetGlyph> {
        let shaped = self.shaped(text);
        (0..shaped.glyphs.len()).map(move |index| {
            let glyph = &shaped.glyphs[index];
            let [x, y] = self.place(glyph);
            let snapped = (x * PHASES).round() / PHASES;
            let phase = ((snapped - snapped.floor()) * PHASES).round() as u8;
            SetGlyph {
                glyph: Glyph { font: glyph.font_id, id: glyph.glyph_id, style: self, phase },
                letter: shaped.text[glyph.start..].chars().next(),
                place: [snapped.floor() as isize, y.round() as isize],
            }
        })
    }

    /// Gives `draw` a font, and the pixels to its unit.
    fn with_font<T>(self, id: fontdb::ID, draw: impl FnOnce(&FontRef, f32) -> T) -> Option<T> {
        let file = FontFile::of(id, self.bold)?;
        let mut font = FontRef::try_from_slice_and_index(file.as_ref(), file.index).ok()?;
        font.set_variation(b"wght", f32::from(weight(self.bold)));
        Some(draw(&font, self.em() / font.units_per_em()?))
    }

    /// SVG path data for `text` from the origin, or `None` if no font has one of its letters.
    pub(crate) fn outline(self, text: &str) -> Option<String> {
        let mut path = String::new();
        for glyph in &self.shaped(text).glyphs {
            let id = Some(GlyphId(glyph.glyph_id)).filter(|id| id.0 != 0)?;
            let (outline, scale) =
                self.with_font(glyph.font_id, |font, scale| (font.outline(id), scale))?;
            let [x, y] = self.place(glyph);
            let place = |at: &Point| format!(" {:.2} {:.2}", x + at.x * scale, y - at.y * scale);
            let mut last: Option<Point> = None;
            for curve in outline.map(|outline| outline.curves).unwrap_or_default() {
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
        let origin = point(f32::from(self.phase) / PHASES, 0.0);
        let outlined = self.style.with_font(self.font, |font, scale| {
            let height = font.height_unscaled() * scale;
            font.outline_glyph(GlyphId(self.id).with_scale_and_position(height, origin))
        })??;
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
