//! A moment of a game, kept so that the game can be put back there.

use super::Game;
use crate::rules::body::{Body, SavedBody};
use crate::rules::food::SavedFood;
use crate::rules::keys::TakenKeys;
use crate::rules::modes::{Boulders, Golden, Pairs};
use crate::rules::snake::Snake;
use crate::rules::world::World;
use crate::rules::{Cell, Trip};

/// It is much smaller than a copy of the game: at most a bit a cell, or a byte a cell of snake.
#[derive(Debug)]
pub(crate) struct Checkpoint {
    /// Each snake with an empty body, and the body that it had.
    snakes: Vec<(Snake, SavedBody)>,
    food: SavedFood,
    keys: TakenKeys,
    boulders: Boulders,
    pairs: Pairs,
    golden: Golden,
    trip: Option<Box<Trip>>,
    ticks: u64,
}

impl Checkpoint {
    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        let bodies: usize = self.snakes.iter().map(|(_, body)| body.bytes()).sum();
        let boulders = self.boulders.cells().len() * size_of::<Cell>();
        size_of::<Self>() + boulders + size_of_val(&self.snakes[..]) + bodies + self.keys.bytes()
    }
}

impl Game {
    pub(crate) fn checkpoint(&mut self) -> Checkpoint {
        // Spelled out, so that a part of the world that changes in play cannot be forgotten here.
        let World {
            level: _,
            ruleset: _,
            wraps: _,
            modes: _,
            is_plain: _,
            floor: _,
            food,
            keys,
            boulders,
            pairs,
            golden,
            trip,
            ticks,
        } = &self.world;
        let save =
            |snake: &mut Snake| (Snake { body: Body::default(), ..*snake }, snake.body.save());
        Checkpoint {
            snakes: self.snakes.iter_mut().map(save).collect(),
            food: food.save(),
            keys: keys.clone(),
            boulders: boulders.clone(),
            pairs: pairs.clone(),
            golden: golden.clone(),
            trip: trip.clone(),
            ticks: *ticks,
        }
    }

    /// Goes back or forward to a checkpoint of this game, or of the one that it is a copy of.
    /// Since then, the game must have been played along no other route than the first time.
    pub(crate) fn restore(&mut self, checkpoint: &Checkpoint) {
        self.mark_covered(false);
        self.world.keys.clone_from(&checkpoint.keys);
        self.world.boulders.clone_from(&checkpoint.boulders);
        self.world.pairs.clone_from(&checkpoint.pairs);
        self.world.golden.clone_from(&checkpoint.golden);
        self.world.trip.clone_from(&checkpoint.trip);
        self.world.ticks = checkpoint.ticks;
        let doors_open = self.world.are_doors_open();
        self.world.food.restore(&checkpoint.food, &self.world.level.field, doors_open);
        for (snake, (saved, body)) in self.snakes.iter_mut().zip(&checkpoint.snakes) {
            snake.body.restore(body, self.world.topology());
            *snake = Snake { body: std::mem::take(&mut snake.body), ..*saved };
        }
        self.mark_covered(true);
    }

    /// Tells the food supply of the boulders and the bodies.
    fn mark_covered(&mut self, covered: bool) {
        for boulder in self.world.boulders.cells() {
            self.world.food.set_free(self.world.level.field.index(boulder), !covered);
        }
        let present = self.snakes.iter().filter(|snake| !snake.has_vanished);
        for lane in present.flat_map(|snake| snake.body.queued_lanes()) {
            self.world.set_covered(lane, covered);
        }
    }
}
