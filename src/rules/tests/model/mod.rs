//! The rules again, written for obviousness on a grid of letters, and held against the engine.

mod matches;
mod modes;
mod trips;

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::TestCaseResult;

use crate::rules::testing::{
    any_level, any_level_with_modes, any_tiled_level, any_turns, foraging, seeded, wandering,
};
use crate::rules::{Cell, Direction, Entry, Game, Level, Mode, Outcome, Rules, SplitMix64, Turn};
use modes::ModeState;

type Coordinates = (isize, isize);
/// With whether it is the lane down a bridge.
type Spot = (Coordinates, bool);

#[derive(PartialEq)]
enum Stop {
    Wall,
    Body,
}

struct Model {
    level: Level,
    /// The level's letters, which never change.
    grid: Vec<Vec<char>>,
    /// Tail first.
    body: Vec<Spot>,
    /// The steps between its cells, the head's last, each with whether it jumps between fruit.
    links: Vec<(Direction, bool)>,
    start: Spot,
    /// The cells to cover before the exit opens.
    mark: usize,
    head: Spot,
    heading: Direction,
    keys: Vec<Coordinates>,
    foods: Vec<Coordinates>,
    wanted: usize,
    steps: u64,
    points: u64,
    modes: ModeState,
    random: SplitMix64,
    outcome: Option<Outcome>,
}

impl Model {
    fn new(level: &Level) -> Self {
        let grid = level.map().replace('H', ".").lines().map(|row| row.chars().collect()).collect();
        let start = level.entry().cell().unwrap();
        let start = ((start.row as isize, start.col as isize), false);
        let classic = level.rules == Rules::Classic;
        let mut model = Self {
            level: level.clone(),
            grid,
            body: vec![],
            links: vec![(level.classic.heading, false); level.classic.length],
            start,
            mark: 0,
            head: start,
            heading: level.inward().unwrap_or(level.classic.heading),
            keys: vec![],
            foods: vec![],
            wanted: if classic { level.classic.length } else { usize::MAX },
            steps: 0,
            points: 0,
            modes: ModeState::new(level.classic.seed.unwrap_or(0)),
            random: SplitMix64::new(level.classic.seed.unwrap_or(0)),
            outcome: None,
        };
        model.keys = model.all("K");
        model.mark = model.floor().saturating_sub(1);
        let mut spot = start;
        while model.at(spot.0) == '.'
            && !model.body.contains(&spot)
            && model.body.len() < if classic { model.wanted } else { 1 }
        {
            model.body.insert(0, spot);
            spot.0 = model.next(spot.0, level.classic.heading.opposite());
        }
        model.top_up_food();
        model.judge();
        model
    }

    fn at(&self, (row, col): Coordinates) -> char {
        *self.grid.get(row as usize).and_then(|line| line.get(col as usize)).unwrap_or(&'W')
    }

    /// The cells that have any of these letters, in row order.
    fn all(&self, letters: &str) -> Vec<Coordinates> {
        let cells = self.level.field.cells().map(|cell| (cell.row as isize, cell.col as isize));
        cells.filter(|&cell| letters.contains(self.at(cell))).collect()
    }

    fn floor(&self) -> usize {
        self.all(".+<>^vKDE").len() + self.all("+").len()
    }

    fn next(&self, (row, col): Coordinates, way: Direction) -> Coordinates {
        let row = row + way.delta().0;
        let col = col + way.delta().1;
        let rows = self.grid.len() as isize;
        let cols = self.grid[0].len() as isize;
        if self.level.wraps() { (row.rem_euclid(rows), col.rem_euclid(cols)) } else { (row, col) }
    }

    /// The first two questions about a step: the side of a bridge, and portals.
    fn aim(&self, (cell, is_down): Spot, way: Direction) -> Option<Spot> {
        let goes_down = way.delta().0 != 0;
        if self.at(cell) == '+' && is_down != goes_down {
            return None;
        }
        let next = self.beyond(cell, way);
        Some((next, self.at(next) == '+' && goes_down))
    }

    fn beyond(&self, cell: Coordinates, way: Direction) -> Coordinates {
        let mut next = self.next(cell, way);
        while self.at(next).is_ascii_digit() {
            let ends = self.all(&self.at(next).to_string());
            next = self.next(if ends[0] == next { ends[1] } else { ends[0] }, way);
        }
        next
    }

    /// The last question.
    fn lets_in(&self, cell: Coordinates, way: Direction, doors_open: bool) -> bool {
        match self.at(cell) {
            '.' | '+' | 'K' => true,
            'D' => doors_open,
            'E' => self.body.len() >= self.mark,
            letter => letter == ['>', 'v', '<', '^'][way as usize],
        }
    }

    fn ahead(&self, way: Direction) -> Result<Spot, Stop> {
        let next = self.aim(self.head, way).ok_or(Stop::Wall)?;
        let growing = self.body.len() < self.wanted;
        let reverses = self.links.last() == Some(&(way.opposite(), false)) && self.body.len() > 1;
        let tail_leaves = !growing && !reverses && self.body[0] == next;
        if (self.body.contains(&next) && !tail_leaves) || (self.at(next.0) == 'G' && growing) {
            return Err(Stop::Body);
        }
        let is_open = self.lets_in(next.0, way, self.keys.is_empty());
        if is_open && !self.modes.boulders.contains(&next.0) { Ok(next) } else { Err(Stop::Wall) }
    }

    /// The plain floor that the snake could reach from its start, were its body gone.
    fn pasture(&self, doors_open: bool) -> Vec<Coordinates> {
        let inside = self.level.inward().and_then(|inward| self.aim(self.start, inward));
        let mut seen = vec![inside.unwrap_or(self.start)];
        let mut visited = 0;
        while let Some(&spot) = seen.get(visited) {
            visited += 1;
            for way in Direction::ALL {
                let next = self.aim(spot, way).filter(|next| self.lets_in(next.0, way, doors_open));
                seen.extend(next.filter(|next| !seen.contains(next)));
            }
        }
        self.all(".").into_iter().filter(|&cell| seen.contains(&(cell, false))).collect()
    }

    fn free(&self) -> Vec<Coordinates> {
        let mut free = self.pasture(self.keys.is_empty());
        free.retain(|&cell| !self.body.contains(&(cell, false)) && !self.foods.contains(&cell));
        free.retain(|cell| !self.modes.boulders.contains(cell));
        free
    }

    fn drop_food(&mut self) {
        let free = self.free();
        if !free.is_empty() {
            let cell = free[self.random.below(free.len())];
            self.foods.push(cell);
            self.drop_partner(cell);
        }
    }

    fn top_up_food(&mut self) {
        if self.level.rules == Rules::Classic {
            (self.servings()..self.level.classic.food).for_each(|_| self.drop_food());
        }
    }

    fn enclosed(&self) -> bool {
        Direction::ALL.iter().all(|&way| self.ahead(way).is_err())
    }

    fn judge(&mut self) {
        let filled = match self.level.rules {
            Rules::Classic => {
                self.foods.is_empty() && self.pasture(self.keys.is_empty()) == self.pasture(true)
            }
            _ => self.body.len() == self.floor(),
        };
        if filled {
            self.outcome = Some(Outcome::Filled);
        } else if self.level.rules == Rules::Fill && self.enclosed() {
            self.outcome = Some(Outcome::Trapped);
        }
    }

    /// Whether the turn may go on.
    fn step(&mut self, way: Direction) -> bool {
        let next = match self.ahead(way) {
            Ok(next) => next,
            Err(stop) => {
                self.outcome = match self.level.rules {
                    Rules::Fill => None,
                    _ if self.has(Mode::Peaceful) => self.enclosed().then_some(Outcome::Trapped),
                    _ if stop == Stop::Body => Some(Outcome::SelfHit),
                    Rules::Classic | Rules::Duel => Some(Outcome::Crash),
                    Rules::Gate | Rules::Endless => self.enclosed().then_some(Outcome::Trapped),
                };
                return false;
            }
        };
        let eats = self.foods.contains(&next.0);
        if !eats && self.body.len() == self.wanted {
            self.body.remove(0);
        }
        self.body.push(next);
        self.links.push((way, false));
        self.head = next;
        self.heading = way;
        self.steps += 1;
        if eats {
            self.eat();
        }
        let takes_last_key = self.keys == [next.0];
        self.keys.retain(|&key| key != next.0);
        if takes_last_key && self.pasture(false) != self.pasture(true) {
            self.top_up_food();
        }
        self.count_golden_down();
        self.judge();
        true
    }

    fn map(&self) -> String {
        let letter = |cell: Coordinates| match self.at(cell) {
            _ if self.body.iter().any(|spot| spot.0 == cell) => 'S',
            _ if self.foods.contains(&cell) => 'F',
            _ if self.modes.boulders.contains(&cell) => 'O',
            'K' if !self.keys.contains(&cell) => '.',
            'D' if self.keys.is_empty() => '.',
            letter => letter,
        };
        let row = |row: isize| {
            (0..self.grid[0].len() as isize).map(move |col| letter((row, col))).chain(['\n'])
        };
        (0..self.grid.len() as isize).flat_map(row).collect()
    }
}

fn agree(level: Level, turns: &[Turn]) -> TestCaseResult {
    let mut model = Model::new(&level);
    for turn in turns {
        let count = if level.rules == Rules::Fill { turn.count * 99 } else { turn.count };
        for _ in 0..count {
            if model.outcome.is_some() || !model.step(turn.direction) {
                break;
            }
        }
    }
    // One game is looked at before it is played, and so keeps its body as it goes.
    let mut game = Game::new(level.clone()).unwrap();
    let mut watched = Game::new(level).unwrap();
    watched.keep_segments();
    game.play(turns).unwrap();
    watched.play(turns).unwrap();
    prop_assert!(
        game.field()
            .floor_lanes()
            .all(|lane| game.snake_at(0).segment_in(lane) == watched.snake_at(0).segment_in(lane))
    );
    let spot = |cell: Cell| (cell.row as isize, cell.col as isize);
    let cells: Vec<Coordinates> = model.body.iter().map(|spot| spot.0).collect();
    prop_assert!(game.body().map(spot).eq(cells.iter().copied().rev()));
    prop_assert_eq!(game.lanes_from_tail().map(|lane| spot(lane.cell)).collect::<Vec<_>>(), cells);
    prop_assert_eq!(game.map(), model.map());
    prop_assert_eq!(game.outcome(), model.outcome);
    prop_assert_eq!(game.steps(), model.steps);
    prop_assert_eq!(game.length(), model.body.len());
    prop_assert_eq!(game.keys_left(), model.keys.len());
    prop_assert_eq!(game.heading(), model.heading);
    prop_assert!(game.rules() != Rules::Classic || game.score() == model.points);
    let golden =
        game.golden_fruit().map(|fruit| (spot(fruit.cell), fruit.last_step - game.steps()));
    prop_assert_eq!(golden, model.modes.golden);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_engine_agrees_with_the_model(level in any_level(), mut turns in any_turns()) {
        if let Entry::Gate(_) = level.entry() {
            turns.insert(0, Turn::new(level.inward().unwrap(), 1));
        }
        agree(level, &turns)?;
    }

    #[test]
    fn it_agrees_on_tiles_too(level in any_tiled_level(), choices in prop::collection::vec(any::<u8>(), 0..60)) {
        let turns = wandering(&level, &choices);
        agree(level, &turns)?;
    }
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn it_agrees_in_any_modes(level in any_level_with_modes(), seed in any::<u64>(), ticks in 0..150usize) {
        let turns = foraging(&level, seed, ticks);
        agree(level, &turns)?;
    }
}
