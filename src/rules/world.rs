//! All of a game but its snakes.

use std::sync::Arc;

use super::food::FoodSupply;
use super::{Cell, Field, Level, Ruleset, Topology};

#[derive(Clone, Debug)]
pub(super) struct World {
    pub(super) level: Arc<Level>,
    pub(super) ruleset: &'static Ruleset,
    /// As [`Level::wraps`], which is too slow to ask at every step.
    pub(super) wraps: bool,
    /// The floor cells of the field, covered or not.
    pub(super) floor: usize,
    /// Empty under rules that have no food.
    pub(super) food: FoodSupply,
}

impl World {
    /// A world in which no food has fallen yet.
    pub(super) fn new(level: Arc<Level>) -> Self {
        Self {
            ruleset: level.ruleset(),
            wraps: level.wraps(),
            floor: level.field.floor_count(),
            food: FoodSupply::new(0, &[]),
            level,
        }
    }

    /// Drops the first food, on floor that can be reached from `origins` and is not `covered`.
    pub(super) fn supply_food(&mut self, origins: Vec<Cell>, covered: impl Iterator<Item = Cell>) {
        let field = &self.level.field;
        let mut free = self.topology().reachable_from(origins);
        for cell in covered {
            free[field.index(cell)] = false;
        }
        self.food = FoodSupply::new(self.level.classic.seed.unwrap_or(0), &free);
        for _ in 0..self.level.classic.food {
            self.food.drop_food(field);
        }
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

    /// Tells the food supply that a snake has come to `cell`, or gone from it.
    #[inline(always)]
    pub(super) fn set_covered(&mut self, cell: Cell, covered: bool) {
        if self.ruleset.has_food() {
            self.food.set_free(self.level.field.index(cell), !covered);
        }
    }

    /// Takes the food on `cell`, and returns where the next one fell if there was room.
    pub(super) fn eat(&mut self, cell: Cell) -> Option<Cell> {
        self.food.remove(cell);
        self.food.drop_food(&self.level.field)
    }
}
