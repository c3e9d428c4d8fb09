//! All of a game but its snakes.

use std::sync::Arc;

use super::food::FoodSupply;
use super::keys::Keys;
use super::{Cell, Field, Lane, Level, Ruleset, Terrain, Topology};

#[derive(Clone, Debug)]
pub(super) struct World {
    pub(super) level: Arc<Level>,
    pub(super) ruleset: &'static Ruleset,
    /// As [`Level::wraps`], which is too slow to ask at every step.
    pub(super) wraps: bool,
    /// Without any, a step is spared all questions about them.
    pub(super) has_tiles: bool,
    /// The lanes of floor, covered or not.
    pub(super) floor: usize,
    /// Empty under rules that have no food.
    pub(super) food: FoodSupply,
    pub(super) keys: Keys,
}

impl World {
    /// A world in which no food has fallen yet.
    pub(super) fn new(level: Arc<Level>) -> Self {
        Self {
            ruleset: level.ruleset(),
            wraps: level.wraps(),
            floor: level.field.floor_count(),
            has_tiles: level.field.has_tiles(),
            food: FoodSupply::new(0, &[], &[]),
            keys: Keys::of(&level.field),
            level,
        }
    }

    /// Drops the first food, on plain floor that can be reached from `origins` and is not `covered`.
    pub(super) fn supply_food(&mut self, origins: &[Lane], covered: impl Iterator<Item = Lane>) {
        let field = &self.level.field;
        let plain_floor = |doors_open: bool| {
            let mut cells = self.topology().reachable_from(origins.iter().copied(), doors_open);
            cells.truncate(field.terrain().len());
            for (cell, &terrain) in cells.iter_mut().zip(field.terrain()) {
                *cell &= terrain == Terrain::Floor;
            }
            cells
        };
        let mut free = plain_floor(false);
        let mut behind_doors =
            if field.tiles().doors.is_empty() { Vec::new() } else { plain_floor(true) };
        for (behind, &before) in behind_doors.iter_mut().zip(&free) {
            *behind &= !before;
        }
        for lane in covered {
            free[lane.index] = false;
        }
        self.food = FoodSupply::new(self.level.classic.seed.unwrap_or(0), &free, &behind_doors);
        self.top_up_food();
    }

    /// Drops food until there is as much as the level asks for, or no room.
    fn top_up_food(&mut self) {
        for _ in self.food.foods().len()..self.level.classic.food {
            self.food.drop_food(&self.level.field);
        }
    }

    pub(super) fn are_doors_open(&self) -> bool {
        self.keys.left() == 0
    }

    /// Whether no food is left, and none can come.
    #[inline(always)]
    pub(super) fn is_out_of_food(&self) -> bool {
        self.food.foods().is_empty()
            && (self.are_doors_open() || !self.food.has_floor_behind_doors())
    }

    /// A head has come to `lane`. Says whether it took one there.
    pub(super) fn take_any_key(&mut self, lane: Lane) -> bool {
        let field = &self.level.field;
        let takes = field.terrain_of(lane) == Terrain::Key && self.keys.take(field, lane.index);
        if takes && self.are_doors_open() && self.food.has_floor_behind_doors() {
            self.food.set_doors_open(true);
            self.top_up_food();
        }
        takes
    }

    #[inline(always)]
    pub(super) fn field(&self) -> &Field {
        &self.level.field
    }

    #[inline(always)]
    pub(super) fn topology(&self) -> Topology<'_> {
        Topology::new(self.field(), self.wraps)
    }

    #[inline(always)]
    pub(super) fn has_food_on(&self, cell: Cell) -> bool {
        self.food.foods().contains(&cell)
    }

    /// Tells the food supply that a snake has come to `lane`, or gone from it.
    #[inline(always)]
    pub(super) fn set_covered(&mut self, lane: Lane, covered: bool) {
        if self.ruleset.has_food()
            && (!self.has_tiles || self.field().terrain_of(lane) == Terrain::Floor)
        {
            self.food.set_free(lane.index, !covered);
        }
    }

    /// Takes the food on `cell`, and returns where the next one fell if there was room.
    pub(super) fn eat(&mut self, cell: Cell) -> Option<Cell> {
        self.food.remove(cell);
        self.food.drop_food(&self.level.field)
    }
}
