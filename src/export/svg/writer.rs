//! The SVG that is being written, and the ids of what it defines.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::io::{self, Write};

use fnv::FnvHasher;

use crate::scene::{Skin, Sprite, Theme};

/// A cell is this many units wide, as in the art.
pub(super) const UNITS: usize = 100;
/// Letters in the part of an id that is the picture's own: 47 bits.
const PREFIX_LETTERS: usize = 10;

pub(super) struct SvgWriter<'a> {
    pub(super) out: &'a mut dyn Write,
    pub(super) theme: &'a Theme,
    /// Pictures inline in one page share its ids, so each begins its own differently.
    prefix: String,
    ids_given: usize,
    sprites: BTreeMap<Sprite, String>,
}

impl<'a> SvgWriter<'a> {
    /// `identity` must differ between any two pictures that do.
    pub(super) fn new(
        out: &'a mut dyn Write,
        theme: &'a Theme,
        identity: impl Iterator<Item = String>,
    ) -> Self {
        // Unlike the standard hashers, this one is the same on every platform.
        let mut hasher = FnvHasher::default();
        for part in identity {
            hasher.write(part.as_bytes());
            hasher.write_u8(0);
        }
        let digits = std::iter::successors(Some(hasher.finish()), |rest| Some(rest / 26));
        let prefix = digits.take(PREFIX_LETTERS).map(|rest| char::from(b'a' + (rest % 26) as u8));
        Self { out, theme, prefix: prefix.collect(), ids_given: 0, sprites: BTreeMap::new() }
    }

    pub(super) fn new_id(&mut self) -> String {
        self.ids_given += 1;
        format!("{}{}", self.prefix, self.ids_given)
    }

    /// `at` counts cells.
    pub(super) fn place(
        &mut self,
        sprite: Sprite,
        at: [f32; 2],
        shade: Option<(Skin, u8)>,
    ) -> io::Result<()> {
        if !self.sprites.contains_key(&sprite) {
            let id = self.new_id();
            writeln!(self.out, "<defs><g id=\"{id}\">{}</g></defs>", sprite.markup(self.theme))?;
            self.sprites.insert(sprite, id);
        }
        let [x, y] = at.map(|cells| cells * UNITS as f32);
        write!(self.out, "<use xlink:href=\"#{}\" x=\"{x}\" y=\"{y}\"", self.sprites[&sprite])?;
        if let Some((skin, shade)) = shade {
            write!(self.out, " color=\"{}\"", self.theme.tint(skin, shade))?;
        }
        writeln!(self.out, "/>")
    }
}
