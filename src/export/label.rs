//! The text around a field: its lists, and drawing its lines.

use rustc_hash::FxHashMap;

use crate::scene::{Area, Bitmap, Colour, Glyph, SetGlyph, TextStyle};

/// A line of text, from the left end of its baseline.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Label {
    pub(super) text: String,
    pub(super) x: isize,
    pub(super) y: isize,
    pub(super) style: TextStyle,
    pub(super) colour: Colour,
}

impl Label {
    /// All the pixels that it may touch, however high its accents are.
    pub(super) fn reach(&self) -> Area {
        let size = usize::from(self.style.size);
        let width = self.style.width(&self.text) as usize;
        Area::new(self.x - size as isize, self.y - 2 * size as isize, width + 2 * size, 3 * size)
    }
}

/// Draws labels, and rasterises each glyph only once.
#[derive(Default)]
pub(super) struct GlyphCache(FxHashMap<Glyph, Option<(Area, Vec<u8>)>>);

impl GlyphCache {
    /// `target` is premultiplied.
    pub(super) fn write(&mut self, label: &Label, target: &mut Bitmap) {
        let reach = 2 * label.style.size as isize;
        if !(target.area.y - reach..target.area.bottom() + reach).contains(&label.y) {
            return;
        }
        for SetGlyph { glyph, place: [x, y], .. } in label.style.glyphs(&label.text) {
            let Some((area, ink)) = self.0.entry(glyph).or_insert_with(|| glyph.rasterise()) else {
                continue;
            };
            let area = area.shifted(label.x + x, label.y + y);
            target.each_row(area, area, |row, start| {
                for (pixel, &ink) in row.iter_mut().zip(&ink[start..]) {
                    let share = f32::from(ink) / 255.0;
                    for (below, above) in pixel.iter_mut().zip(label.colour.opaque()) {
                        let from = f32::from(*below);
                        *below = (from + (f32::from(above) - from) * share).round() as u8;
                    }
                }
            });
        }
    }
}

/// The lines of a list whose items are parted by `joint`. An item is broken only if it is wider than
/// `room` by itself.
pub(super) fn list_lines(list: &str, joint: &str, style: TextStyle, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in list.split(joint) {
        match lines.last_mut() {
            Some(line) if style.width(&format!("{line}{joint}{item}")) <= room => {
                line.extend([joint, item]);
            }
            _ => lines.extend(style.wrap(item, room)),
        }
    }
    lines
}
