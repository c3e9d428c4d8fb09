//! The fonts, and which of their glyphs make a text. cosmic-text shapes it, and finds a font on the
//! system for any letter that ours lack.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::fontdb::{self, Source};
use cosmic_text::{
    Align, Attrs, AttrsList, Family, Font, FontSystem, Hinting, LayoutGlyph, LayoutLine, ShapeLine,
    Shaping, Weight, Wrap,
};
use rustc_hash::FxHashMap;

use crate::text::printable_char;

const FILES: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/NotoSans-Regular.ttf"),
    include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
];
/// Ours go by a name of their own, so that a system's Noto Sans is never taken for them.
const FAMILY: &str = "snakefield";
/// No screen or picture has room for more, and a name in a file can be of any length.
const MOST_LETTERS: usize = 2000;
const MOST_REMEMBERED: usize = 2048;

static SHAPER: LazyLock<Mutex<Shaper>> = LazyLock::new(|| Mutex::new(Shaper::new()));

fn shaper() -> MutexGuard<'static, Shaper> {
    SHAPER.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn weight(bold: bool) -> u16 {
    if bold { Weight::BOLD.0 } else { Weight::NORMAL.0 }
}

/// A font's file, and which of the fonts in it is meant.
pub(crate) struct FontFile {
    font: Arc<Font>,
    pub(crate) index: u32,
}

impl FontFile {
    pub(crate) fn of(id: fontdb::ID, bold: bool) -> Option<Self> {
        let fonts = &mut shaper().fonts;
        let index = fonts.db().face(id)?.index;
        Some(Self { font: fonts.get_font(id, Weight(weight(bold)))?, index })
    }
}

impl AsRef<[u8]> for FontFile {
    fn as_ref(&self) -> &[u8] {
        self.font.data()
    }
}

/// A text at the size of one pixel to the em.
pub(crate) struct Shaped {
    /// What the glyphs' ranges count in.
    pub(crate) text: String,
    /// On one line.
    pub(crate) glyphs: Vec<LayoutGlyph>,
    pub(super) width: f32,
    words: ShapeLine,
}

impl Shaped {
    pub(super) fn of(text: &str, bold: bool) -> Arc<Self> {
        let end = text.char_indices().nth(MOST_LETTERS).map_or(text.len(), |(end, _)| end);
        shaper().shape(&text[..end], bold)
    }

    fn new(fonts: &mut FontSystem, text: &str, bold: bool) -> Self {
        // The shaper takes one paragraph, and panics at some that have more.
        let text: String = text.chars().map(printable_char).collect();
        let plain = Attrs::new().family(Family::Name(FAMILY)).weight(Weight(weight(bold)));
        let mut attributes = AttrsList::new(&plain);
        // The window draws bolder arrows than the font's, which take a whole em whichever way they point.
        for (start, arrow) in text.match_indices(['↑', '↓']) {
            attributes.add_span(start..start + arrow.len(), &plain.clone().letter_spacing(0.5));
        }
        let words = ShapeLine::new(fonts, &text, &attributes, Shaping::Advanced, 1);
        // With `Wrap::None` it loses the digits that begin a line of Hebrew or Arabic.
        let line = lay_out(&words, None, Wrap::Word).pop();
        let (width, glyphs) = line.map(|line| (line.w, line.glyphs)).unwrap_or_default();
        Self { text, glyphs, width, words }
    }

    /// The letters that no font has.
    pub(super) fn lacking(&self) -> impl Iterator<Item = &str> {
        let boxes = self.glyphs.iter().filter(|glyph| glyph.glyph_id == 0);
        let clusters: BTreeSet<[usize; 2]> = boxes.map(|glyph| [glyph.start, glyph.end]).collect();
        clusters.into_iter().map(|[start, end]| &self.text[start..end])
    }

    /// How many ems from the left a caret stands, when it is before the byte at `place`.
    pub(super) fn caret(&self, place: usize) -> f32 {
        let within = self.glyphs.iter().find(|glyph| (glyph.start..glyph.end).contains(&place));
        let Some(glyph) = within.or(self.glyphs.iter().max_by_key(|glyph| glyph.end)) else {
            return 0.0;
        };
        // One glyph may stand for several letters.
        let share = (place.saturating_sub(glyph.start) as f32
            / (glyph.end - glyph.start).max(1) as f32)
            .min(1.0);
        glyph.x + glyph.w * if glyph.level.is_rtl() { 1.0 - share } else { share }
    }

    /// Its lines in a room of so many ems.
    pub(super) fn lines(&self, room: f32, wrap: Wrap) -> Vec<String> {
        let letters = |line: &LayoutLine| -> Option<Range<usize>> {
            let start = line.glyphs.iter().map(|glyph| glyph.start).min()?;
            Some(start..line.glyphs.iter().map(|glyph| glyph.end).max()?)
        };
        let lines = lay_out(&self.words, Some(room.max(0.0)), wrap);
        let lines = lines.iter().filter_map(letters).map(|range| self.text[range].trim_end());
        lines.filter(|line| !line.is_empty()).map(with_hyphen).collect()
    }
}

/// A soft hyphen shows only at the end of a line.
fn with_hyphen(line: &str) -> String {
    line.strip_suffix('\u{AD}').map_or_else(|| line.to_owned(), |start| format!("{start}-"))
}

fn lay_out(words: &ShapeLine, room: Option<f32>, wrap: Wrap) -> Vec<LayoutLine> {
    words.layout(1.0, room, wrap, Some(Align::Left), None, Hinting::Disabled)
}

struct Shaper {
    fonts: FontSystem,
    has_system_fonts: bool,
    /// Regular and bold. A screen sets the same words in every frame.
    remembered: [FxHashMap<String, Arc<Shaped>>; 2],
}

impl Shaper {
    fn new() -> Self {
        let mut files = fontdb::Database::new();
        for bytes in FILES {
            files.load_font_source(Source::Binary(Arc::new(bytes)));
        }
        let mut fonts = fontdb::Database::new();
        for mut face in files.faces().cloned() {
            face.families.iter_mut().for_each(|(name, _)| FAMILY.clone_into(name));
            fonts.push_face_info(face);
        }
        // The locale chooses between the Chinese, Japanese and Korean forms of a letter.
        let locale = sys_locale::get_locale().unwrap_or_default();
        Self {
            fonts: FontSystem::new_with_locale_and_db(locale, fonts),
            has_system_fonts: false,
            remembered: Default::default(),
        }
    }

    fn shape(&mut self, text: &str, bold: bool) -> Arc<Shaped> {
        if let Some(shaped) = self.remembered[usize::from(bold)].get(text) {
            return Arc::clone(shaped);
        }
        let mut shaped = Shaped::new(&mut self.fonts, text, bold);
        // Listing them takes too long to do at every start.
        if !self.has_system_fonts && shaped.lacking().next().is_some() {
            self.add_system_fonts();
            shaped = Shaped::new(&mut self.fonts, text, bold);
        }
        let remembered = &mut self.remembered[usize::from(bold)];
        if remembered.len() >= MOST_REMEMBERED {
            remembered.clear();
        }
        Arc::clone(remembered.entry(text.to_owned()).or_insert(Arc::new(shaped)))
    }

    fn add_system_fonts(&mut self) {
        self.has_system_fonts = true;
        let fonts = self.fonts.db_mut();
        #[cfg(not(target_family = "wasm"))]
        fonts.load_system_fonts();
        // These have pictures and no outlines, so their letters would be blank.
        let in_colour = fonts.faces().filter(|face| face.post_script_name.contains("ColorEmoji"));
        for id in in_colour.map(|face| face.id).collect::<Vec<_>>() {
            fonts.remove_face(id);
        }
    }
}
