//! Where a field's tiles are, so that no step has to search for one.

use super::Terrain;

/// Each list holds places in row order, rising.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tiles {
    pub(crate) bridges: Vec<u32>,
    pub(crate) keys: Vec<u32>,
    pub(crate) doors: Vec<u32>,
    /// A valid level has at most one, and no more than two are listed.
    pub(crate) exits: Vec<u32>,
    /// For each digit from 1. A valid level has none or two, and no more than three are listed.
    pub(crate) portals: [Vec<u32>; 9],
    pub(crate) one_way_count: usize,
    /// The cells of plain floor.
    pub(crate) plain_count: usize,
}

impl Tiles {
    pub(super) fn find(cells: &[Terrain]) -> Self {
        // Most stretches of most fields have no tile, and are passed over many cells at a time.
        const STRETCH: usize = 128;
        let mut tiles = Self::default();
        for (stretch, first) in cells.chunks(STRETCH).zip((0..).step_by(STRETCH)) {
            let count = |is_counted: fn(Terrain) -> bool| {
                stretch.iter().map(|&cell| u8::from(is_counted(cell))).sum::<u8>()
            };
            tiles.plain_count += usize::from(count(|cell| cell == Terrain::Floor));
            if count(Terrain::is_tile) > 0 {
                (first..).zip(stretch).for_each(|(index, &terrain)| tiles.add(index, terrain));
            }
        }
        tiles
    }

    fn add(&mut self, index: u32, terrain: Terrain) {
        match (terrain, terrain.portal_digit()) {
            (Terrain::Bridge, _) => self.bridges.push(index),
            (Terrain::Key, _) => self.keys.push(index),
            (Terrain::Door, _) => self.doors.push(index),
            (Terrain::Exit, _) if self.exits.len() < 2 => self.exits.push(index),
            (_, Some(digit)) => {
                let ends = &mut self.portals[usize::from(digit - 1)];
                ends.extend((ends.len() < 3).then_some(index));
            }
            _ => self.one_way_count += usize::from(terrain.arrow().is_some()),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.floor_count() == self.plain_count && !self.has_portals()
    }

    pub(crate) fn has_portals(&self) -> bool {
        self.portals.iter().any(|ends| !ends.is_empty())
    }

    /// All that a snake can cover, with a bridge's lanes counted singly.
    pub(super) fn floor_count(&self) -> usize {
        let single = self.keys.len() + self.doors.len() + self.exits.len() + self.one_way_count;
        self.plain_count + single + 2 * self.bridges.len()
    }

    /// The other end of the portal with `digit` that is at `index`.
    pub(super) fn twin(&self, digit: u8, index: usize) -> Option<usize> {
        match self.portals[usize::from(digit - 1)][..] {
            [one, other] => Some(if one as usize == index { other } else { one } as usize),
            _ => None,
        }
    }
}
