use std::sync::Arc;

use proptest::prelude::{Strategy, any, prop};
use proptest::proptest;

use super::course::{Course, Found};
use super::exact::Exact;
use super::longest::longest_within;
use super::search::Aim;
use super::{Longest, RouteHint, hint, longest};
use crate::progress::{Progress, finish};
use crate::replay::Run;
use crate::rules::testing::{any_tiled_level, level, seeded, turns, wandering};
use crate::rules::{Cell, Direction, Entry, Field, Game, Level, Rules, SplitMix64, Terrain};
use crate::solvers::budget::{Budget, Effort, Work};

/// The longest snake that any steps lead to, by asking the game alone.
fn brute_force(game: &Game) -> usize {
    let mut best = game.length();
    for direction in Direction::ALL {
        let is_allowed = game.only_way_in().is_none_or(|inward| inward == direction);
        if is_allowed && game.outcome().is_none() && game.ahead(direction).is_ok() {
            let mut next = game.clone();
            next.step(direction);
            best = best.max(brute_force(&next));
        }
        if best == game.floor() {
            break;
        }
    }
    best
}

/// Searches, and checks that the turns lead to the length.
fn solve(game: &Game, aim: Aim, work: Work) -> Longest {
    let found = finish(longest_within(game, Vec::new(), aim, Budget::of_work(work)));
    let mut end = game.clone();
    end.play(&found.turns).unwrap();
    assert_eq!(end.length(), found.length);
    found
}

/// The exact search with no help, which the other searches would seldom leave anything to do.
fn exact_length(game: &Game) -> usize {
    let budget = &mut Budget::of_work(Work::MAX);
    let course = finish(Course::of(game, game.head_lane().unwrap(), budget)).unwrap();
    let mut found = Found::new(Vec::new(), course.graph.len());
    finish(Exact::new(&course).go_on(1 << 40, &mut found, budget)).unwrap();
    game.length() + found.bound
}

fn assert_agrees_with_brute_force(game: &Game) {
    let truth = brute_force(game);
    let map = game.level().map() + "\n" + &game.map();
    assert!(solve(game, Aim::Bound, u64::MAX).upper_bound >= truth, "the bound on\n{map}");
    let found = solve(game, Aim::FewTurns, u64::MAX);
    assert_eq!((found.length, found.upper_bound), (truth, truth), "the search on\n{map}");
    if game.outcome().is_none() {
        assert_eq!(exact_length(game), truth, "the exact search on\n{map}");
    }
}

/// A walled field with a gate, on which each of `letters` falls at random.
fn scattered(rows: usize, cols: usize, letters: &str, random: &mut SplitMix64) -> Level {
    let mut field = Field::walled(rows + 2, cols + 2).unwrap();
    for letter in letters.bytes() {
        let cell = Cell::new(1 + random.below(rows), 1 + random.below(cols));
        field.set(cell, Terrain::of_letter(letter).unwrap());
    }
    Level::new(Rules::Gate, field, Entry::Gate(Cell::new(0, 1 + random.below(cols))))
}

fn advice(level: &Level, played: &str) -> RouteHint {
    let run = Run::new(level.clone(), turns(played));
    finish(hint(&run, &Effort::until_cancelled(&Progress::default())))
}

/// A gate game that is some way in, and has little enough floor left for brute force.
fn any_small_position() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<u8>(), 0..8);
    (any_tiled_level(), choices).prop_filter_map("a small game", |(level, choices)| {
        let level = Level::new(Rules::Gate, level.field.clone(), level.entry());
        let mut game = Game::new(level.clone()).ok()?;
        game.play(&wandering(&level, &choices)).unwrap();
        (game.floor() - game.length() <= 24).then_some(game)
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_position_agrees_with_brute_force(game in any_small_position()) {
        assert_agrees_with_brute_force(&game);
    }
}

#[test]
fn every_mix_of_tiles_agrees_with_brute_force() {
    const SETS: [&str; 12] =
        ["O", "OO", "OOO", "11", "22", "+", "++", "><", "v^", "KD", "KKDD", "E"];
    let mut random = SplitMix64::new(1);
    let mut boards = 0;
    while boards < 3000 {
        let letters: String = (0..1 + random.below(4)).map(|_| SETS[random.below(12)]).collect();
        let level = scattered(2 + random.below(4), 3 + random.below(3), &letters, &mut random);
        let Ok(mut game) = Game::new(level.clone()) else { continue };
        let choices = random.next_u64().to_le_bytes();
        game.play(&wandering(&level, &choices[..boards % 2 * random.below(8)])).unwrap();
        assert_agrees_with_brute_force(&game);
        boards += 1;
    }
}

/// So no better solution can ever raise a mark, and take a star from a stored best.
#[test]
fn every_built_in_solution_is_proved_the_longest() {
    let levels = Level::built_in_names().filter_map(Level::built_in);
    let solved: Vec<Level> =
        levels.filter(|level| level.rules == Rules::Gate && level.solution.is_some()).collect();
    assert!(solved.len() >= 29);
    for level in solved.into_iter().map(Arc::new) {
        let stored = Run::new(Arc::clone(&level), level.solution.clone().unwrap()).play().unwrap();
        let found = solve(&Game::new(Arc::clone(&level)).unwrap(), Aim::Length, 50_000_000);
        assert_eq!([found.length, found.upper_bound], [stored.length(); 2], "{}", level.name);
    }
}

#[test]
fn a_big_field_comes_near_its_bound_the_same_way_each_time() {
    for (tiles, percent) in [("", 99), ("1122++++KKDD><^vE", 97)] {
        let level = scattered(60, 60, &("O".repeat(360) + tiles), &mut SplitMix64::new(3));
        let game = Game::new(level).unwrap();
        let found = solve(&game, Aim::FewTurns, 12_000_000);
        assert!(found.length * 100 >= found.upper_bound * percent, "{tiles}: {}", found.length);
        assert_eq!(found, solve(&game, Aim::FewTurns, 12_000_000));
    }
}

#[test]
fn melting_finds_a_way_among_many_obstacles_or_one_ways() {
    for letters in ["O".repeat(800), "><^v".repeat(60)] {
        let mut random = SplitMix64::new(1);
        let mut games =
            std::iter::repeat_with(|| Game::new(scattered(50, 50, &letters, &mut random)));
        let is_roomy = |game: &Game| solve(game, Aim::Bound, u64::MAX).upper_bound > 1000;
        let game = games.find_map(|game| game.ok().filter(is_roomy)).unwrap();
        let [cold, melted] = [19_000_000, 50_000_000].map(|work| solve(&game, Aim::Length, work));
        assert!(melted.length * 100 > cold.length * 101, "{} {}", melted.length, cold.length);
    }
}

#[test]
fn the_longest_route_has_few_turns() {
    let game = Game::new(Level::built_in("front-lawn").unwrap()).unwrap();
    assert!(solve(&game, Aim::FewTurns, u64::MAX).turns.len() <= 17);
}

#[test]
fn a_search_that_is_called_off_claims_no_proof() {
    let game = Game::new(scattered(150, 150, &"O".repeat(2000), &mut SplitMix64::new(3))).unwrap();
    let progress = Progress::default();
    progress.cancel();
    let found = finish(longest(&game, &Effort::until_cancelled(&progress)));
    assert!(found.length < found.upper_bound);
}

#[test]
fn a_hint_follows_the_stored_solution_unless_it_finds_a_longer_route() {
    let whole = Level { solution: Some(turns("R1 D1 R1 U1")), ..level(Rules::Gate, "H.. O..") };
    assert_eq!(advice(&whole, "R1").turns, turns("D1 R1 U1"));
    let yard = Level { solution: Some(turns("R2 D1 L1")), ..level(Rules::Gate, "H.. ...") };
    let on_route = advice(&yard, "R1 U1 R1");
    assert_eq!((on_route.turns, on_route.length, on_route.is_proved), (turns("D1 L2"), 6, true));
    let astray = advice(&yard, "D1");
    assert_eq!(
        (astray.direction, astray.length, astray.is_proved),
        (Some(Direction::Right), 6, true)
    );
    assert_eq!(advice(&yard, "R2 D1 L1").direction, Some(Direction::Left));
    assert_eq!(advice(&yard, "R1 L1").direction, None);
}
