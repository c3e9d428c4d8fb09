//! What can be seen of a game, and of its first snake.

use std::sync::Arc;

use super::{Game, phases};
use crate::rules::snake::Snake;
use crate::rules::{
    Blocker, Cell, Direction, Field, Lane, Level, Outcome, Rules, Ruleset, Segment, Terrain,
    Topology,
};

impl Game {
    /// The level being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.world.level
    }

    /// How the game ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.snakes[..] {
            [lone] => lone.outcome,
            _ => self.match_outcome(),
        }
    }

    /// Where the head is: in the gate before the first step, and nowhere before a start is picked.
    #[inline]
    pub fn head(&self) -> Option<Cell> {
        self.head_lane().map(|lane| lane.cell)
    }

    #[inline]
    pub(crate) fn head_lane(&self) -> Option<Lane> {
        self.snake().head()
    }

    /// The last floor cell that the snake lies on, once it lies on any.
    pub fn tail(&self) -> Option<Cell> {
        self.tail_lane().map(|lane| lane.cell)
    }

    pub(crate) fn tail_lane(&self) -> Option<Lane> {
        self.snake_at(0).tail_lane()
    }

    /// The floor cells that the snake lies on, from head to tail. A gate is not one of them, and
    /// a bridge comes once for each lane.
    ///
    /// ```
    /// use snakefield::{Cell, Direction, read_run};
    ///
    /// let game = read_run(b"3 5  0  1,0  1  R 2")?.play()?;
    /// assert_eq!(game.body().collect::<Vec<_>>(), [Cell::new(1, 2), Cell::new(1, 1)]);
    /// assert_eq!(game.tail(), Some(Cell::new(1, 1)));
    /// assert_eq!(game.heading().opposite(), Direction::Left);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn body(&self) -> impl Iterator<Item = Cell> {
        self.snake_at(0).body()
    }

    /// As [`Self::body`], with each lane of a bridge told apart.
    #[cfg(test)]
    pub(crate) fn lanes(&self) -> impl Iterator<Item = Lane> {
        self.snake_at(0).lanes()
    }

    /// The direction of the last step that moved, or before that the way that the level faces the
    /// snake. A blocked or fatal attempt does not change it.
    pub fn heading(&self) -> Direction {
        self.snake().heading
    }

    /// The floor cells that the snake lies on, with a bridge's lanes counted singly.
    pub fn length(&self) -> usize {
        self.snake_at(0).length()
    }

    /// The cells moved. A blocked or fatal attempt is not one.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.snake().steps
    }

    /// How long it has gone on: the ticks of a match or a trip, or else the steps of the snake.
    #[inline]
    pub(crate) fn duration(&self) -> u64 {
        phases::duration(&self.world, &self.snakes)
    }

    /// Points under classic or endless rules, else the length.
    pub fn score(&self) -> u64 {
        self.snake_at(0).score()
    }

    /// The cells with food on them.
    pub fn foods(&self) -> &[Cell] {
        self.world.food.foods()
    }

    /// The field from above, one letter a cell, each row ended by a line feed.
    pub fn map(&self) -> String {
        let gates = self.snakes.iter().filter_map(|snake| Some((snake.gate?.cell, b'G')));
        let marks = self
            .foods()
            .iter()
            .map(|&food| (food, b'F'))
            .chain(gates)
            .chain(self.world.boulders.cells().map(|cell| (cell, Terrain::Obstacle.letter())))
            .chain(self.changed_letters());
        match &self.snakes[..] {
            // A loop for each cell would double the time that a big map takes.
            [lone] => self.field().map(|index| lone.body.covers(index), marks),
            _ => self.field().map(|index| self.is_covered(index), marks),
        }
    }

    /// The letter that [`Self::map`] has for `cell`, which must be within the field.
    pub(crate) fn letter(&self, cell: Cell) -> char {
        let field = self.field();
        let is_covered = |way: Direction| self.is_covered(field.lane(cell, way).index);
        if self.snakes.iter().any(|snake| snake.gate.is_some_and(|gate| gate.cell == cell)) {
            'G'
        } else if self.foods().contains(&cell) {
            'F'
        } else if is_covered(Direction::Right) || is_covered(Direction::Down) {
            'S'
        } else {
            char::from(self.terrain(cell).unwrap_or(Terrain::Wall).letter())
        }
    }

    #[inline(always)]
    pub(super) fn snake(&self) -> &Snake {
        &self.snakes[0]
    }

    /// Whether any snake lies on the lane with this index.
    pub(crate) fn is_covered(&self, index: usize) -> bool {
        self.snakes.iter().any(|snake| snake.covers(index))
    }

    /// Whether the rules ended the game, and not the player or the end of a script.
    pub(crate) fn ended_by_itself(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome != Outcome::Stopped)
    }

    pub(crate) fn field(&self) -> &Field {
        self.world.field()
    }

    pub(crate) fn topology(&self) -> Topology<'_> {
        self.world.topology()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.level().rules
    }

    pub(crate) fn ruleset(&self) -> &'static Ruleset {
        self.world.ruleset
    }

    /// The floor cells of the field, covered or not, without those that boulders have taken.
    pub(crate) fn floor(&self) -> usize {
        self.world.floor - self.world.boulders.cells().len()
    }

    /// The cell that a step would land on, or what is in its way.
    pub(crate) fn ahead(&self, direction: Direction) -> Result<Cell, Blocker> {
        self.lane_ahead(direction).map(|lane| lane.cell)
    }

    pub(crate) fn lane_ahead(&self, direction: Direction) -> Result<Lane, Blocker> {
        self.snake_at(0).lane_ahead(direction)
    }

    /// As [`Self::body`], from tail to head, with each lane of a bridge told apart.
    pub(crate) fn lanes_from_tail(&self) -> impl Iterator<Item = Lane> {
        self.snake_at(0).lanes_from_tail()
    }

    /// The part of the body on `cell`, which must be within the field. On a bridge, the part across.
    #[inline]
    pub(crate) fn segment(&self, cell: Cell) -> Option<Segment> {
        self.snake().body.segment(self.field().index(cell))
    }

    /// The length that the snake has, or will have once it has unrolled.
    pub(crate) fn full_length(&self) -> usize {
        self.snake().full_length
    }

    /// Whether a fill snake is partway through a move.
    pub(crate) fn is_sliding(&self) -> bool {
        phases::is_sliding(&self.world, &self.snakes, 0)
    }

    /// Whether `direction` leads straight back into the neck.
    pub(crate) fn reverses(&self, direction: Direction) -> bool {
        self.snake().reverses(direction)
    }

    /// The straight stretches travelled.
    pub(crate) fn turns_made(&self) -> u64 {
        self.snake().turns_made
    }

    /// The direction of the fatal step.
    pub(crate) fn collision(&self) -> Option<Direction> {
        self.snake().collision
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{any, prop_assert_eq, prop_oneof, proptest};

    use crate::rules::testing::{any_match, any_tiled_level, seeded, skirmish};
    use crate::rules::{Direction, Game, SplitMix64};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn each_letter_is_the_maps(
            level in prop_oneof![any_tiled_level(), any_match()],
            seed in any::<u64>(),
        ) {
            let mut game = Game::new(level).unwrap();
            let mut random = SplitMix64::new(seed);
            for _ in 0..40 {
                let letters: String = game.field().cells().map(|cell| game.letter(cell)).collect();
                prop_assert_eq!(letters, game.map().replace('\n', ""));
                if game.is_match() {
                    game.tick(skirmish(&game, &mut random));
                } else {
                    let way = Direction::ALL[random.below(4)];
                    if game.ahead(way).is_ok() {
                        game.step(way);
                    }
                }
            }
        }
    }
}
