//! Each skill against the one below, on random arenas.

use super::beginner::Beginner;
use crate::progress::finish;
use crate::rules::{Cell, Direction, Entry, Field, Game, Level, Rules, Seat, SplitMix64, Terrain};
use crate::solvers::rival::{Rival, Skill};

const GOAL: usize = 100;
/// A game that lasts this long is going nowhere.
const MAX_TICKS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Computer(Skill),
    Beginner,
}

pub(crate) const EASY: Who = Who::Computer(Skill::Easy);
pub(crate) const MEDIUM: Who = Who::Computer(Skill::Medium);
pub(crate) const HARD: Who = Who::Computer(Skill::Hard);

/// The kind of arena, and how much `hard` may think in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Series {
    rules: Rules,
    seats: usize,
    has_tiles: bool,
    arenas: u64,
    work: u64,
}

impl Series {
    /// A walled field of 13 to 25 cells a side, with scattered obstacles and a start in each corner
    /// that is used.
    pub(crate) fn arena(self, seed: u64) -> Option<Level> {
        let mut random = SplitMix64::new(seed);
        let rows = 13 + random.below(13);
        let cols = 13 + random.below(13);
        let mut field = Field::walled(rows, cols).ok()?;
        let mut letters = "O".repeat(random.below(rows * cols / 12));
        if self.has_tiles {
            letters += "1122++++<>^vKDD";
        }
        for letter in letters.bytes() {
            let cell = Cell::new(2 + random.below(rows - 4), 2 + random.below(cols - 4));
            field.set(cell, Terrain::of_letter(letter)?);
        }
        let mut starts = vec![
            (Cell::new(1, 3), Direction::Right),
            (Cell::new(rows - 2, cols - 4), Direction::Left),
            (Cell::new(3, cols - 2), Direction::Down),
            (Cell::new(rows - 4, 1), Direction::Up),
        ];
        starts.truncate(self.seats);
        starts.sort();
        let mut level = Level::new(self.rules, field, Entry::Free);
        level.set_seats(
            starts.into_iter().map(|(cell, heading)| Seat { entry: Entry::Start(cell), heading }),
        );
        if self.rules.ruleset().has_food() {
            level.classic.seed = Some(seed);
            level.goal = Some(GOAL);
        }
        level.validate().is_ok().then_some(level)
    }

    /// The share of the points that `one` takes from each seat in turn, with `others` in the rest.
    pub(crate) fn share(self, one: Who, others: Who) -> f32 {
        let arenas = (0..).filter_map(|seed| Some((seed, self.arena(seed)?)));
        let mut points = 0.0;
        for (seed, level) in arenas.take(self.arenas as usize) {
            for seat in 0..self.seats {
                let mut seats = vec![others; self.seats];
                seats[seat] = one;
                let game = self.play(&level, &seats, seed);
                points += match game.winning_seat() {
                    Some(winner) => f32::from(winner == seat),
                    None => draw_share(&game, seat),
                };
            }
        }
        points / (self.arenas as usize * self.seats) as f32
    }

    pub(crate) fn play(self, level: &Level, seats: &[Who], seed: u64) -> Game {
        let sit = |(seat, &who): (usize, &Who)| -> Box<dyn FnMut(&Game) -> Direction> {
            let Who::Computer(skill) = who else {
                let mut beginner = Beginner::new(seat, seed);
                return Box::new(move |game| beginner.choose(game));
            };
            let mut rival = Rival::new(skill, seat, seed);
            Box::new(move |game| finish(rival.choose_with_work(game, self.work)))
        };
        let mut players: Vec<_> = seats.iter().enumerate().map(sit).collect();
        let mut game = Game::new(level.clone()).expect("an arena is valid");
        for _ in 0..MAX_TICKS {
            let directions: Vec<Direction> = players.iter_mut().map(|it| it(&game)).collect();
            game.tick(directions);
            if game.outcome().is_some() {
                return game;
            }
        }
        panic!("{seats:?} never finish with seed {seed}:\n{}", game.map());
    }
}

/// Those that lasted longest share the point.
fn draw_share(game: &Game, seat: usize) -> f32 {
    let lasted = |seat: usize| game.snake_at(seat).death().map_or(u64::MAX, |(_, tick)| tick);
    let longest = (0..game.seat_count()).map(lasted).max().unwrap_or(0);
    let sharers = (0..game.seat_count()).filter(|&it| lasted(it) == longest).count();
    f32::from(lasted(seat) == longest) / sharers as f32
}

pub(crate) fn both_rules(seats: usize, has_tiles: bool, arenas: u64, work: u64) -> [Series; 2] {
    [Rules::Duel, Rules::Classic].map(|rules| Series { rules, seats, has_tiles, arenas, work })
}

pub(super) fn print_shares() {
    for (seats, has_tiles, arenas) in [(2, false, 100), (2, true, 50), (4, true, 100)] {
        for series in both_rules(seats, has_tiles, arenas, 50_000) {
            println!("{series:?}");
            for (one, others) in [(EASY, Who::Beginner), (MEDIUM, EASY), (HARD, MEDIUM)] {
                println!("  {one:?} against {others:?}: {:.1}%", 100.0 * series.share(one, others));
            }
        }
    }
    let [unhurried, _] = both_rules(4, true, 100, 1_000_000);
    println!("{unhurried:?}\n  {HARD:?}: {:.1}%", 100.0 * unhurried.share(HARD, MEDIUM));
}
