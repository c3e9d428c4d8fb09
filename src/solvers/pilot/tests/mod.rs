//! Whole games, played as the commands and the window play them.

pub(super) mod tiles;

use proptest::prelude::{any, prop, prop_assert_eq, proptest};

use super::{Autopilot, refusal};
use crate::rules::testing::{any_direction, any_level, any_level_with_modes, level, seeded, turns};
use crate::rules::{
    ClassicOptions, Direction, Entry, Event, Game, Level, Modes, Outcome, Rules, SplitMix64,
};

fn open(cols: usize, rows: usize, length: usize, seed: u64) -> Level {
    let options = ClassicOptions { length, seed: Some(seed), ..ClassicOptions::default() };
    Level::open_classic(cols, rows, options).unwrap()
}

fn classic(map: &str, seed: u64) -> Level {
    let mut level = level(Rules::Classic, map);
    level.classic.seed = Some(seed);
    level
}

/// Lets a new pilot play to the end, and checks that it neither dies nor circles for long.
#[track_caller]
fn fly(mut game: Game, mut before_step: impl FnMut(&Game, Direction)) -> Game {
    let mut pilot = Autopilot::new(&game);
    let mut last_meal = game.steps();
    // It may wait as long for a key as for food.
    let patience = (8 * game.floor() as u64 + 100) * (1 + game.keys_left().min(1) as u64);
    while let Some(direction) = pilot.choose(&game) {
        before_step(&game, direction);
        let keys = game.keys_left();
        match game.step(direction) {
            Event::Moved if game.keys_left() < keys => last_meal = game.steps(),
            Event::Ate => last_meal = game.steps(),
            event => assert_eq!(event, Event::Moved, "\n{}", game.map()),
        }
        assert!(game.steps() - last_meal < patience, "\n{}", game.map());
    }
    game
}

#[track_caller]
fn play(level: Level) -> Game {
    fly(Game::new(level).unwrap(), |_, _| ())
}

#[track_caller]
fn assert_won(game: &Game) {
    assert_eq!(game.outcome(), Some(Outcome::Filled), "{:?}\n{}", game.level(), game.map());
}

/// A game in which a careless player has chased food until the snake is `length` long.
fn chased(level: &Level, length: usize, random: &mut SplitMix64) -> Game {
    let mut game = Game::new(level.clone()).unwrap();
    while game.length() < length {
        let food = game.foods()[0];
        let step = |direction| {
            let cell = game.ahead(direction).ok()?;
            let distance = cell.row.abs_diff(food.row) + cell.col.abs_diff(food.col);
            Some((distance + random.below(4), direction))
        };
        match Direction::ALL.into_iter().filter_map(step).min() {
            Some((_, direction)) => _ = game.step(direction),
            None => game = Game::new(level.clone()).unwrap(),
        }
    }
    game
}

#[test]
fn the_benchmark_is_won_within_target_and_without_touching_the_tail() {
    let keeps_off_tail =
        |game: &Game, direction| assert_ne!(game.ahead(direction).ok(), game.tail());
    let mut steps = 0;
    for seed in 0..3 {
        let game = fly(Game::new(open(30, 30, 1, seed)).unwrap(), keeps_off_tail);
        assert_won(&game);
        steps += game.steps();
    }
    assert!(steps <= 3 * 41_000, "{steps} steps in three games");
}

#[test]
fn the_default_field_is_won() {
    assert_won(&play(open(40, 20, 3, 0)));
}

#[test]
fn open_fields_of_any_shape_are_won() {
    for (cols, rows) in (4..=9).flat_map(|cols| (4..=9).map(move |rows| (cols, rows))) {
        for (length, food, wrap) in [(1, 1, false), (3, 9, false), (6, 2, false), (4, 3, true)] {
            let options = ClassicOptions { length, food, wrap, ..ClassicOptions::default() };
            assert_won(&play(Level::open_classic(cols, rows, options).unwrap()));
        }
    }
}

#[test]
fn even_fields_are_won_from_every_start_and_gate() {
    for (cols, rows) in [(4, 4), (5, 4), (4, 5), (6, 7)] {
        let mut level = open(cols, rows, 3, 1);
        for cell in level.field.cells() {
            let on_floor = level.field.is_floor(cell);
            level.set_entry(if on_floor { Entry::Start(cell) } else { Entry::Gate(cell) });
            for heading in Direction::ALL {
                level.classic.heading = heading;
                if level.validate().is_ok() {
                    assert_won(&play(level.clone()));
                }
            }
        }
    }
}

#[test]
fn the_smallest_fields_are_won() {
    for (cols, rows, length) in [(2, 2, 1), (2, 2, 3), (3, 2, 2), (2, 7, 1), (3, 3, 1)] {
        assert_won(&play(open(cols, rows, length, 0)));
    }
}

#[test]
fn a_snake_longer_than_the_field_unrolls_over_all_of_it() {
    let mut level = classic("WGWWWW W....W W....W W....W W....W WWWWWW", 0);
    level.classic.length = 1_000_000;
    assert_won(&play(level));
}

#[test]
fn rooms_are_toured_through_narrow_doors() {
    let map = "....W.... H........ ....W.... ....W.... ......... ....W....";
    for seed in 0..10 {
        let game = play(classic(map, seed));
        assert!(game.length() + 2 >= game.floor(), "\n{}", game.map());
    }
}

#[test]
fn a_room_that_no_tour_can_enter_is_visited_while_the_snake_is_short() {
    let map = "......W...... H.....W...... ............. ......W...... ......W...... ......W......";
    for seed in 0..10 {
        let game = play(classic(map, seed));
        assert!(game.length() >= 15, "\n{}", game.map());
    }
}

#[test]
fn rooms_that_only_wrapping_joins_are_filled() {
    let mut level = classic("WWWWWW H.WW.. ..WW.. ..WW.. ..WW.. WWWWWW", 0);
    level.classic.wrap = true;
    assert_won(&play(level));
}

#[test]
fn portals_at_any_two_places_of_a_wrapping_field_never_stall_it() {
    for (rows, cols) in [(3, 5), (4, 3)] {
        let places = (0..rows * cols).filter(|&place| place != 2);
        for (one, other) in
            places.clone().flat_map(|one| places.clone().map(move |other| (one, other)))
        {
            let letter = |place| {
                if place == 2 {
                    'H'
                } else if place == one || place == other {
                    '1'
                } else {
                    '.'
                }
            };
            let map: Vec<String> =
                (0..rows).map(|row| (row * cols..(row + 1) * cols).map(letter).collect()).collect();
            if one < other {
                let mut level = classic(&map.join(" "), 0);
                level.classic.wrap = true;
                assert!(play(level).score() > 0, "{map:?}");
            }
        }
    }
}

#[test]
fn unreachable_floor_is_ignored() {
    assert_won(&play(classic("H...W.. ....W.. ....W.. ....W..", 0)));
}

#[test]
fn it_stops_alive_where_there_is_no_way_on() {
    let game = play(classic("......H......", 0));
    assert_eq!(game.outcome(), None);
}

#[test]
fn games_taken_over_from_a_player_are_won() {
    let mut random = SplitMix64::new(1);
    for seed in 0..20 {
        let game = chased(&open(16, 12, 3, seed), 8 + seed as usize, &mut random);
        assert_won(&fly(game, |_, _| ()));
    }
}

#[test]
fn a_pilot_that_is_overruled_starts_afresh() {
    let mut game = Game::new(open(10, 10, 3, 0)).unwrap();
    let mut pilot = Autopilot::new(&game);
    while let Some(chosen) = pilot.choose(&game) {
        let other =
            Direction::ALL.into_iter().find(|&way| way != chosen && game.ahead(way).is_ok());
        game.step(other.filter(|_| game.steps() < 40 && game.steps() % 7 == 3).unwrap_or(chosen));
    }
    assert_won(&game);
}

#[test]
fn the_same_game_is_played_the_same_way() {
    let moves = || {
        let mut moves = Vec::new();
        let game = Game::new(classic("H...... ..O.... ....... ....O.. .......", 3)).unwrap();
        fly(game, |_, direction| moves.push(direction));
        moves
    };
    assert_eq!(moves(), moves());
}

#[test]
fn food_is_found_beyond_the_guides_horizon() {
    let mut game = Game::new(open(400, 400, 3, 0)).unwrap();
    let mut pilot = Autopilot::new(&game);
    for _ in 0..5_000 {
        game.step(pilot.choose(&game).unwrap());
    }
    assert!(game.length() >= 15, "only {} long", game.length());
}

#[test]
fn a_pocket_is_wound_through_until_the_tail_opens_it() {
    let mut level = classic(&format!("H......... {}", ".......... ".repeat(7)), 0);
    level.classic.length = 29;
    let mut game = Game::new(level).unwrap();
    game.play(&turns("D7 R6 U7 R1")).unwrap();
    assert_won(&fly(game, |_, _| ()));
}

#[test]
fn other_rules_matches_and_finished_games_get_no_move() {
    let mut stopped = Game::new(open(4, 4, 1, 0)).unwrap();
    stopped.stop();
    let gate = Game::new(level(Rules::Gate, "H. ..")).unwrap();
    let two_snakes = Game::new(level(Rules::Classic, "...H.. ...... ...... ...H..")).unwrap();
    for game in [stopped, gate, two_snakes] {
        assert_eq!(Autopilot::new(&game).choose(&game), None);
    }
}

#[test]
fn a_pilot_can_move_to_another_thread() {
    let game = Game::new(open(4, 4, 1, 0)).unwrap();
    let _: Box<dyn Send> = Box::new(Autopilot::new(&game));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_never_dies_and_always_ends(
        mut level in any_level(),
        (seed, length, food, wrap) in (any::<u64>(), 1..12usize, 1..=9usize, any::<bool>()),
        heading in any_direction(),
        opening in prop::collection::vec(any_direction(), 0..40),
    ) {
        level.rules = Rules::Classic;
        let modes = Modes::NONE;
        level.classic = ClassicOptions { seed: Some(seed), length, heading, food, wrap, modes };
        let mut game = Game::new(level).unwrap();
        for direction in opening {
            if game.ahead(direction).is_ok() {
                game.step(direction);
            }
        }
        fly(game, |_, _| ());
    }
}

#[test]
fn open_fields_are_won_however_golden_fruit_come_and_go() {
    let modes = "peaceful, golden, speed-up".parse().unwrap();
    for (cols, rows) in (4..=11).flat_map(|cols| (4..=9).map(move |rows| (cols, rows))) {
        for (seed, food, wrap) in [(0, 1, false), (1, 1, false), (2, 4, false), (3, 2, true)] {
            let options =
                ClassicOptions { seed: Some(seed), food, wrap, modes, ..Default::default() };
            let game = play(Level::open_classic(cols, rows, options).unwrap());
            assert_eq!(game.outcome(), Some(Outcome::Filled), "{options:?}\n{}", game.map());
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// `play` itself checks that no step is blocked or fatal.
    #[test]
    fn it_plays_any_modes_safely_or_makes_no_step(level in any_level_with_modes()) {
        let is_refused = refusal(&level).is_some();
        let game = play(level);
        if is_refused {
            prop_assert_eq!(game.steps(), 0);
        }
    }
}
