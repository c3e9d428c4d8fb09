//! What can be seen of a game.

use std::sync::Arc;

use super::Game;
use crate::rules::food::FoodSupply;
use crate::rules::{Cell, Direction, Field, Level, Outcome, Rules, Ruleset, Score, Segment};

const POINTS_PER_FOOD: u64 = 10;

impl Game {
    /// The level being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Where the head is: in the gate before the first step, and nowhere before a start is picked.
    #[inline]
    pub fn head(&self) -> Option<Cell> {
        self.snake.head().or_else(|| self.level.entry.gate())
    }

    /// The floor cells that the snake lies on.
    pub fn length(&self) -> usize {
        self.snake.length()
    }

    /// The cells moved. A blocked or fatal attempt is not one.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Points under classic rules, else the length.
    pub fn score(&self) -> u64 {
        match self.ruleset().score {
            Score::Points => self.eaten * POINTS_PER_FOOD,
            Score::Length => self.length() as u64,
        }
    }

    /// The cells with food on them.
    pub fn foods(&self) -> &[Cell] {
        self.food.as_ref().map_or(&[], FoodSupply::foods)
    }

    /// The field from above, one letter a cell, each row ended by a line feed.
    pub fn map(&self) -> String {
        let gate = self.level.entry.gate().map(|cell| (cell, b'G'));
        let marks = self.foods().iter().map(|&food| (food, b'F')).chain(gate);
        self.field().map(|index| self.snake.covers(index), marks)
    }

    /// Whether the rules ended the game, and not the player or the end of a script.
    pub(crate) fn ended_by_itself(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome != Outcome::Stopped)
    }

    pub(crate) fn field(&self) -> &Field {
        &self.level.field
    }

    pub(crate) fn rules(&self) -> Rules {
        self.level.rules
    }

    pub(crate) fn ruleset(&self) -> &'static Ruleset {
        self.level.ruleset()
    }

    pub(crate) fn tail(&self) -> Option<Cell> {
        self.snake.tail()
    }

    /// The part of the body on `cell`, which must be within the field.
    #[inline]
    pub(crate) fn segment(&self, cell: Cell) -> Option<Segment> {
        self.snake.segment(cell)
    }

    pub(crate) fn facing(&self) -> Direction {
        self.facing
    }

    /// The length that the snake has, or will have once it has unrolled.
    pub(crate) fn full_length(&self) -> usize {
        self.full_length
    }

    /// The floor cells of the field, covered or not.
    pub(crate) fn floor(&self) -> usize {
        self.floor
    }

    /// The straight stretches travelled, which players know as turns.
    pub(crate) fn legs(&self) -> u64 {
        self.legs
    }

    /// The cell that the tail left on the last step, and what lay there.
    pub(crate) fn vacated(&self) -> Option<(Cell, Segment)> {
        self.vacated
    }

    /// The direction of the fatal step.
    pub(crate) fn collision(&self) -> Option<Direction> {
        self.collision
    }
}
