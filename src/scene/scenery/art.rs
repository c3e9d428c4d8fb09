//! A scenery's `art.svg`: a sheet of groups, each with a `class` that says where it is used.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::piece::Quarters;
use super::{GridPoint, Mass};
use crate::rules::SplitMix64;

/// The pictures that may stand in one kind of place.
#[derive(Debug, Default)]
pub(super) struct Choices {
    pub(super) pictures: Vec<&'static str>,
    /// Where each has a fire, in cells.
    pub(super) flames: Vec<Option<[f32; 2]>>,
    /// Each picture's number, as many times as its `data-weight` says. An empty one is `None`.
    lots: Vec<Option<u8>>,
}

impl Choices {
    fn add(&mut self, markup: &'static str, weight: usize, flame: Option<[f32; 2]>) {
        let lot = (!markup.is_empty()).then_some(self.pictures.len() as u8);
        self.pictures.extend(lot.map(|_| markup));
        self.flames.extend(lot.map(|_| flame));
        self.lots.extend(std::iter::repeat_n(lot, weight));
    }

    /// Picks a picture that looks random, but is always the same for a point and a `stream`.
    #[inline]
    fn pick(&self, [x, y]: GridPoint, stream: u64) -> Option<u8> {
        let draw = |x: isize, y: isize, attempt: u64| {
            let seed =
                attempt << 40 | stream << 32 | u64::from(y as u16) << 16 | u64::from(x as u16);
            let noise = SplitMix64::new(seed).next_u64() as u16;
            *self.lots.get((usize::from(noise) * self.lots.len()) >> u16::BITS)?
        };
        let first = draw(x, y, 0)?;
        // Twins side by side are what gives a pattern away, so they are drawn again.
        let has_twin = [draw(x - 1, y, 0), draw(x, y - 1, 0)].contains(&Some(first));
        if has_twin { draw(x, y, 1) } else { Some(first) }
    }
}

#[derive(Debug, Default)]
pub(super) struct Art {
    pub(super) floor: Choices,
    pub(super) obstacle: Choices,
    trims: [[Choices; Quarters::COUNT]; Mass::ALL.len()],
}

impl Art {
    /// A group's own `transform` only lays the sheet out, and is left behind.
    pub(super) fn read(sheet: &'static str) -> Option<Self> {
        let mut art = Self::default();
        let mut reader = Reader::from_str(sheet);
        loop {
            match reader.read_event().ok()? {
                Event::Start(group) if group.name().into_inner() == "g" => {
                    let attribute = |name: &str| Some(group.try_get_attribute(name).ok()??.value);
                    let weight = attribute("data-weight").map_or(Ok(1), |weight| weight.parse());
                    let flame = attribute("data-flame").and_then(|place| {
                        let (x, y) = place.split_once(' ')?;
                        Some([x.parse::<f32>().ok()? / 100.0, y.parse::<f32>().ok()? / 100.0])
                    });
                    let inside = reader.read_to_end(group.name()).ok()?;
                    let markup = sheet[inside.start as usize..inside.end as usize].trim();
                    art.choices_for(&attribute("class")?)?.add(markup, weight.ok()?, flame);
                }
                Event::Eof => return Some(art),
                _ => (),
            }
        }
    }

    fn choices_for(&mut self, class: &str) -> Option<&mut Choices> {
        match class {
            "floor" => Some(&mut self.floor),
            "obstacle" => Some(&mut self.obstacle),
            _ => {
                let (name, map) = class.split_once(' ')?;
                let mass = Mass::ALL.into_iter().find(|mass| mass.name() == name)?;
                Some(&mut self.trims[mass as usize][Quarters::drawn_as(map)?.index()])
            }
        }
    }

    pub(super) fn floor_at(&self, cell: GridPoint) -> Option<u8> {
        self.floor.pick(cell, 0)
    }

    pub(super) fn obstacle_at(&self, cell: GridPoint) -> Option<u8> {
        self.obstacle.pick(cell, 1)
    }

    #[inline]
    pub(super) fn trim_at(&self, mass: Mass, quarters: Quarters, corner: GridPoint) -> Option<u8> {
        self.trims(mass, quarters).pick(corner, 2 + mass as u64)
    }

    #[inline]
    pub(super) fn trims(&self, mass: Mass, quarters: Quarters) -> &Choices {
        &self.trims[mass as usize][quarters.index()]
    }
}
