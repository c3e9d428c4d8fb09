//! Where a slide would go, without making it.

use rustc_hash::FxHashSet;

use super::Game;
use crate::rules::{Cell, Direction};

impl Game {
    /// The cells that an endless snake would cover if it went in `direction` until it was stopped.
    pub(crate) fn slide_cells(&self, direction: Direction) -> Vec<Cell> {
        let field = self.field();
        let mut cells: Vec<Cell> = Vec::new();
        // Portals can bring a slide back onto itself.
        let mut laid: FxHashSet<usize> = FxHashSet::default();
        let mut locks = self.locks();
        let mut head = self.head_lane();
        while let Some(next) = head.and_then(|from| self.topology().step(from, direction).ok()) {
            let terrain = field.terrain_of(next);
            if !locks.lets_in(terrain) || self.is_covered(next.index) || !laid.insert(next.index) {
                break;
            }
            locks = locks.after_covering(terrain);
            cells.push(next.cell);
            head = Some(next);
        }
        cells
    }
}
