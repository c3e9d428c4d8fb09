//! The rules again, written for obviousness on a grid of letters, and held against the engine.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use crate::rules::testing::{any_level, any_turns, seeded};
use crate::rules::{Cell, Direction, Entry, Game, Level, Outcome, Rules, SplitMix64, Turn};

type Coordinates = (isize, isize);

struct Model {
    level: Level,
    grid: Vec<Vec<char>>,
    /// Tail first.
    body: Vec<Coordinates>,
    head: Coordinates,
    wanted: usize,
    steps: u64,
    random: SplitMix64,
    outcome: Option<Outcome>,
}

impl Model {
    fn new(level: &Level) -> Self {
        let grid = level.map().replace('H', ".").lines().map(|row| row.chars().collect()).collect();
        let start = level.entry.cell().unwrap();
        let classic = level.rules == Rules::Classic;
        let mut model = Self {
            level: level.clone(),
            grid,
            body: vec![],
            head: (start.row as isize, start.col as isize),
            wanted: if classic { level.classic.length } else { usize::MAX },
            steps: 0,
            random: SplitMix64::new(level.classic.seed.unwrap_or(0)),
            outcome: None,
        };
        let mut spot = model.head;
        while model.at(spot) == '.' && model.body.len() < if classic { model.wanted } else { 1 } {
            model.put(spot, 'S');
            model.body.insert(0, spot);
            spot = model.next(spot, level.classic.heading.opposite());
        }
        for _ in 0..if classic { level.classic.food } else { 0 } {
            model.drop_food();
        }
        model.judge();
        model
    }

    fn at(&self, (row, col): Coordinates) -> char {
        *self.grid.get(row as usize).and_then(|line| line.get(col as usize)).unwrap_or(&'W')
    }

    fn put(&mut self, (row, col): Coordinates, letter: char) {
        self.grid[row as usize][col as usize] = letter;
    }

    fn next(&self, (row, col): Coordinates, way: Direction) -> Coordinates {
        let row = row + way.delta().0;
        let col = col + way.delta().1;
        let rows = self.grid.len() as isize;
        let cols = self.grid[0].len() as isize;
        if self.level.wraps() { (row.rem_euclid(rows), col.rem_euclid(cols)) } else { (row, col) }
    }

    fn drop_food(&mut self) {
        let first = self.level.first_floor().unwrap();
        let mut seen = vec![(first.row as isize, first.col as isize)];
        let mut visited = 0;
        while let Some(&spot) = seen.get(visited) {
            visited += 1;
            for next in Direction::ALL.map(|way| self.next(spot, way)) {
                if ".SF".contains(self.at(next)) && !seen.contains(&next) {
                    seen.push(next);
                }
            }
        }
        seen.retain(|&spot| self.at(spot) == '.');
        seen.sort();
        if !seen.is_empty() {
            let chosen = seen[self.random.below(seen.len())];
            self.put(chosen, 'F');
        }
    }

    fn enclosed(&self) -> bool {
        Direction::ALL.iter().all(|&way| self.at(self.next(self.head, way)) != '.')
    }

    fn judge(&mut self) {
        let goal = if self.level.rules == Rules::Classic { 'F' } else { '.' };
        if !self.grid.concat().contains(&goal) {
            self.outcome = Some(Outcome::Filled);
        } else if self.level.rules == Rules::Fill && self.enclosed() {
            self.outcome = Some(Outcome::Trapped);
        }
    }

    /// Whether the turn may go on.
    fn step(&mut self, way: Direction) -> bool {
        let next = self.next(self.head, way);
        let growing = self.body.len() < self.wanted;
        let tail_leaves = !growing && self.body.len() > 2 && self.body[0] == next;
        let letter = if tail_leaves { '.' } else { self.at(next) };
        if !".F".contains(letter) {
            let body = letter == 'S' || (letter == 'G' && growing);
            self.outcome = match self.level.rules {
                Rules::Fill => None,
                _ if body => Some(Outcome::SelfHit),
                Rules::Classic => Some(Outcome::Crash),
                Rules::Gate => self.enclosed().then_some(Outcome::Trapped),
            };
            return false;
        }
        if letter != 'F' && !growing {
            let tail = self.body.remove(0);
            self.put(tail, '.');
        }
        self.put(next, 'S');
        self.body.push(next);
        self.head = next;
        self.steps += 1;
        if letter == 'F' {
            self.wanted += 1;
            self.drop_food();
        }
        self.judge();
        true
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_engine_agrees_with_the_model(level in any_level(), mut turns in any_turns()) {
        if let Entry::Gate(_) = level.entry {
            turns.insert(0, Turn::new(level.inward().unwrap(), 1));
        }
        let mut model = Model::new(&level);
        for turn in &turns {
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
        game.play(&turns).unwrap();
        watched.play(&turns).unwrap();
        prop_assert!(game.field().cells().all(|cell| game.segment(cell) == watched.segment(cell)));
        let spot = |cell: Cell| (cell.row as isize, cell.col as isize);
        prop_assert!(game.body().map(spot).eq(model.body.iter().copied().rev()));
        let body: Vec<Coordinates> = game.body_from_tail().map(spot).collect();
        prop_assert_eq!(&body, &model.body);
        let map: String = model.grid.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        prop_assert_eq!(game.map(), map);
        prop_assert_eq!(game.outcome(), model.outcome);
        prop_assert_eq!(game.steps(), model.steps);
        prop_assert_eq!(game.length(), model.body.len());
    }
}
