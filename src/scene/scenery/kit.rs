//! A scenery's files, which are compiled in and read when it is first drawn.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use include_dir::{Dir, File, include_dir};
use serde::Deserialize;

use super::art::Art;
use super::life::Life;
use super::outline::EdgeCoat;
use super::{Mass, Outline, Piece};
use crate::rules::Scenery;
use crate::scene::{Colour, Theme};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sceneries");

/// The colour of a whole cell, where it is too small for art.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::scene) struct Flats {
    pub(in crate::scene) floor: Colour,
    pub(in crate::scene) wall: Colour,
    pub(in crate::scene) obstacle: Colour,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Kit {
    /// The two colours of the ground's chequer.
    pub(crate) ground: [Colour; 2],
    pub(in crate::scene) overview: Flats,
    /// These take the place of a theme's.
    pub(in crate::scene) window: BTreeMap<String, Colour>,
    pub(super) life: Life,
    trail: Vec<EdgeCoat>,
    pool: Vec<EdgeCoat>,
    wall: Vec<EdgeCoat>,
    #[serde(skip)]
    pub(super) art: Art,
}

impl Kit {
    /// A test draws all of every scenery.
    #[inline]
    pub(crate) fn of(scenery: Scenery) -> &'static Self {
        static KITS: [OnceLock<Kit>; Scenery::ALL.len()] = [const { OnceLock::new() }; _];
        KITS[scenery.index()].get_or_init(|| Self::read(scenery))
    }

    fn read(scenery: Scenery) -> Self {
        let text = |name: &str| {
            let file = FILES.get_file(format!("{}/{name}", scenery.name()));
            file.and_then(File::contents_utf8).expect("a scenery has both of its files")
        };
        let colours = toml::from_str(text("scenery.toml")).expect("a scenery's colours are valid");
        Self { art: Art::read(text("art.svg")).expect("a scenery's art is valid"), ..colours }
    }

    /// What lies beyond the outer wall. Fields in several sceneries share the theme's own background.
    pub(super) fn backdrop(&self, is_one_of_many: bool, theme: &Theme) -> Colour {
        match is_one_of_many {
            true => theme.window().background,
            false => *self.window.get("background").expect("a scenery has a background"),
        }
    }

    /// The coats of `mass`, bottom first.
    pub(super) fn coats(&self, mass: Mass) -> &[EdgeCoat] {
        match mass {
            Mass::Trail => &self.trail,
            Mass::Pool => &self.pool,
            Mass::Wall => &self.wall,
        }
    }

    /// SVG elements for every coat of a mass.
    pub(crate) fn painted(&self, mass: Mass, outline: &Outline) -> String {
        self.coats(mass).iter().map(|coat| outline.painted(coat)).collect()
    }

    pub(in crate::scene) fn markup(&self, piece: Piece, theme: &Theme) -> String {
        let (choices, number) = match piece {
            Piece::Coats(mass, quarters) => return self.painted(mass, &quarters.outline()),
            Piece::Backdrop { side, is_one_of_many } => {
                return format!(
                    "<path d=\"M50 0h50v100H50z\" transform=\"rotate({} 50 50)\" fill=\"{}\"/>",
                    90 * side as usize,
                    self.backdrop(is_one_of_many, theme)
                );
            }
            Piece::Floor(number) => (&self.art.floor, number),
            Piece::Obstacle(number) => (&self.art.obstacle, number),
            Piece::Trim(mass, quarters, number) => (self.art.trims(mass, quarters), number),
        };
        choices.pictures[usize::from(number)].to_owned()
    }
}
