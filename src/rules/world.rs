//! All of a game but its snakes.

use std::sync::Arc;

use super::food::FoodSupply;
use super::keys::TakenKeys;
use super::modes::{Boulders, Golden, Pairs};
use super::{
    Cell, Field, Itinerary, Lane, Level, Locks, Mode, Modes, RuleError, Ruleset, Terrain, Topology,
    Trip,
};

#[derive(Clone, Debug)]
pub(super) struct World {
    pub(super) level: Arc<Level>,
    pub(super) ruleset: &'static Ruleset,
    /// As [`Level::wraps`], which is too slow to ask at every step.
    pub(super) wraps: bool,
    pub(super) modes: Modes,
    /// With no tiles and no modes, a step is spared all questions about them.
    pub(super) is_plain: bool,
    /// The lanes of floor, covered or not.
    pub(super) floor: usize,
    /// Empty under rules that have no food.
    pub(super) food: FoodSupply,
    pub(super) keys: TakenKeys,
    /// These three stay empty unless their mode is on.
    pub(super) boulders: Boulders,
    pub(super) pairs: Pairs,
    pub(super) golden: Golden,
    pub(super) trip: Option<Box<Trip>>,
    /// The ticks played, which only a match or a trip counts.
    pub(super) ticks: u64,
}

impl World {
    /// A world in which no food has fallen yet.
    pub(super) fn new(level: Arc<Level>) -> Result<Self, RuleError> {
        let itinerary = level.ruleset().travels().then(|| Itinerary::of(&level)).transpose()?;
        let modes = level.modes();
        let seed = level.classic.seed.unwrap_or(0);
        Ok(Self {
            ruleset: level.ruleset().in_modes(modes),
            wraps: level.wraps(),
            floor: level.field.floor_count(),
            modes,
            is_plain: !level.field.has_tiles() && modes.is_empty(),
            food: FoodSupply::new(0, &[], &[]),
            keys: TakenKeys::of(&level.field),
            boulders: Boulders::new(Mode::Boulders.stream(seed)),
            pairs: Pairs::new(Mode::PortalFruit.stream(seed)),
            golden: Golden::new(Mode::Golden.stream(seed)),
            trip: itinerary.map(|itinerary| Box::new(Trip::new(itinerary))),
            ticks: 0,
            level,
        })
    }

    /// Drops the first food, on plain floor that can be reached from `origins` and is not `covered`.
    pub(super) fn supply_food(&mut self, origins: &[Lane], covered: impl Iterator<Item = Lane>) {
        let field = &self.level.field;
        let plain_floor = |locks: Locks| {
            let mut cells = self.topology().reachable_from(origins.iter().copied(), locks);
            cells.truncate(field.terrain().len());
            for (cell, &terrain) in cells.iter_mut().zip(field.terrain()) {
                *cell &= terrain == Terrain::Floor;
            }
            cells
        };
        let locks = Locks::of(field);
        let mut free = plain_floor(locks);
        let mut behind_doors = if field.tiles().doors.is_empty() {
            Vec::new()
        } else {
            plain_floor(locks.with_doors_open())
        };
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
    pub(super) fn top_up_food(&mut self) {
        let extras = self.pairs.count() + usize::from(self.golden.fruit.is_some());
        for _ in self.food.foods().len() - extras..self.level.classic.food {
            self.serve_food();
        }
    }

    /// Drops one food, or a pair of portal fruit, as far as there is room.
    pub(super) fn serve_food(&mut self) {
        let field = &self.level.field;
        if let Some(first) = self.food.drop_food(field)
            && self.modes.contains(Mode::PortalFruit)
        {
            self.pairs.complete(first, field, &mut self.food);
        }
    }

    /// Takes away a golden fruit whose time is up after step number `step`.
    pub(super) fn spoil_golden_fruit(&mut self, step: u64) {
        if let Some(fruit) = self.golden.fruit.take_if(|fruit| fruit.last_step <= step) {
            self.food.remove(fruit.cell);
            self.food.set_free(self.level.field.index(fruit.cell), true);
            // It may have had the last room for food.
            self.top_up_food();
        }
    }

    /// The keys that keep the door on `cell` shut. Each field of a trip has its own.
    pub(super) fn keys_left_for(&self, cell: Cell) -> usize {
        let field = self.field();
        let Some(Trip { itinerary, .. }) = self.trip.as_deref() else { return self.keys.left() };
        let Some(index) = itinerary.index_at(field, cell) else { return 0 };
        let leg = &itinerary.legs[index];
        let keys = leg.on_map(&leg.alone.field.tiles().keys);
        keys.filter(|&key| !self.keys.is_taken(field, field.index(key))).count()
    }

    /// The keys that keep the doors shut where the snakes are.
    #[inline]
    pub(super) fn keys_left(&self) -> usize {
        self.trip.as_ref().map_or(self.keys.left(), |trip| self.keys_left_for(trip.leg().gate))
    }

    pub(super) fn are_doors_open(&self) -> bool {
        Locks { keys_left: self.keys_left(), ..Locks::OPEN }.lets_in(Terrain::Door)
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
            && (self.is_plain || self.field().terrain_of(lane) == Terrain::Floor)
        {
            self.food.set_free(lane.index, !covered);
        }
    }
}
