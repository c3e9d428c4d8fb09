//! Each skill against the one below, on random arenas.

use super::beginner::Beginner;
use crate::progress::finish;
use crate::rules::{Cell, Direction, Entry, Field, Game, Level, Rules, Seat, SplitMix64, Terrain};
use crate::solvers::budget::{Budget, Work};
use crate::solvers::rival::{Rival, Skill};

const GOAL: usize = 100;
/// A game that lasts this long is going nowhere.
const MAX_TICKS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Who {
    Computer(Skill),
    Beginner,
}

const EASY: Who = Who::Computer(Skill::Easy);
const MEDIUM: Who = Who::Computer(Skill::Medium);
const HARD: Who = Who::Computer(Skill::Hard);

/// The kind of arena, and how much `hard` may think in it.
#[derive(Clone, Copy, Debug)]
struct Series {
    rules: Rules,
    seats: usize,
    has_tiles: bool,
    arenas: u64,
    work: Work,
}

impl Series {
    /// A walled field of 13 to 25 cells a side, with scattered obstacles and a start in each corner
    /// that is used.
    fn arena(self, seed: u64) -> Option<Level> {
        let mut random = SplitMix64::new(seed);
        let rows = 13 + random.below(13);
        let cols = 13 + random.below(13);
        let mut field = Field::walled(rows, cols).unwrap();
        let mut letters = "O".repeat(random.below(rows * cols / 12));
        if self.has_tiles {
            letters += "1122++++<>^vKDD";
        }
        for letter in letters.bytes() {
            let cell = Cell::new(2 + random.below(rows - 4), 2 + random.below(cols - 4));
            field.set(cell, Terrain::of_letter(letter).unwrap());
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
    fn share(self, one: Who, others: Who) -> f32 {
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

    fn play(self, level: &Level, seats: &[Who], seed: u64) -> Game {
        let sit = |(seat, &who): (usize, &Who)| -> Box<dyn FnMut(&Game) -> Direction> {
            let Who::Computer(skill) = who else {
                let mut beginner = Beginner::new(seat, seed);
                return Box::new(move |game| beginner.choose(game));
            };
            let mut rival = Rival::new(skill, seat, seed);
            Box::new(move |game| finish(rival.choose_within(game, Budget::of_work(self.work))))
        };
        let mut players: Vec<_> = seats.iter().enumerate().map(sit).collect();
        let mut game = Game::new(level.clone()).unwrap();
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
    let longest = (0..game.seat_count()).map(lasted).max().unwrap();
    let sharers = (0..game.seat_count()).filter(|&it| lasted(it) == longest).count();
    f32::from(lasted(seat) == longest) / sharers as f32
}

fn both_rules(seats: usize, has_tiles: bool, arenas: u64, work: Work) -> [Series; 2] {
    [Rules::Duel, Rules::Classic].map(|rules| Series { rules, seats, has_tiles, arenas, work })
}

#[test]
fn easy_is_a_match_for_the_model_of_a_beginner() {
    for series in both_rules(2, false, 50, 0) {
        let share = series.share(EASY, Who::Beginner);
        assert!((0.35..=0.65).contains(&share), "{share} in {series:?}");
    }
}

#[test]
fn medium_takes_three_points_in_four_from_easy() {
    for series in both_rules(2, false, 20, 0) {
        let share = series.share(MEDIUM, EASY);
        assert!(share >= 0.75, "{share} in {series:?}");
    }
}

#[test]
fn hard_beats_medium_on_a_small_part_of_its_time() {
    for series in both_rules(2, false, 10, 20_000) {
        let share = series.share(HARD, MEDIUM);
        assert!(share >= 0.6, "{share} in {series:?}");
    }
}

#[test]
fn four_of_a_kind_finish_a_game_with_tiles() {
    for series in both_rules(4, true, 1, 5_000) {
        let level = (0..).find_map(|seed| series.arena(seed)).unwrap();
        for who in [EASY, MEDIUM, HARD] {
            assert!(series.play(&level, &[who; 4], 0).snakes().any(|snake| snake.steps() > 20));
        }
    }
}

#[test]
fn a_stand_off_over_food_comes_to_an_end() {
    let [_, classic] = both_rules(2, false, 1, 50_000);
    for (seats, seed) in [([MEDIUM, HARD], 40), ([MEDIUM, MEDIUM], 1)] {
        let game = classic.play(&classic.arena(seed).unwrap(), &seats, seed);
        assert!(game.snake_at(1).steps() < 2000);
    }
}

#[test]
#[ignore = "a measurement for docs/opponents.md, which takes minutes"]
fn print_the_ladder() {
    for (seats, has_tiles, arenas) in [(2, false, 100), (2, true, 50), (4, true, 25)] {
        for series in both_rules(seats, has_tiles, arenas, 50_000) {
            println!("{series:?}");
            for (one, others) in [(EASY, Who::Beginner), (MEDIUM, EASY), (HARD, MEDIUM)] {
                println!("  {one:?} against {others:?}: {:.1}%", 100.0 * series.share(one, others));
            }
        }
    }
}
