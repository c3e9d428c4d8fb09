//! Whole games on arenas with portals, bridges, one-ways, keys and doors.

use proptest::prelude::{Strategy, any, prop, proptest};

use super::{classic, fly, play};
use crate::rules::testing::{any_direction, any_tiled_level, seeded};
use crate::rules::{ClassicOptions, Direction, Game, Level, Rules, Terrain};
use crate::solvers::pilot::Autopilot;

const GAMES: u64 = 6;

/// Plays some seeds with one food and some with three, and checks the mean fill.
#[track_caller]
fn assert_fills(name: &str, least: f64, map: &str) {
    let fill = |seed: u64| -> f64 {
        let mut level = classic(map, seed);
        if seed % 3 == 2 {
            level.classic.food = 3;
        }
        let game = play(level);
        game.length() as f64 / game.floor() as f64
    };
    let fills: Vec<f64> = (0..GAMES).map(fill).collect();
    let mean = fills.iter().sum::<f64>() / GAMES as f64;
    println!("{name}: mean fill {mean:.3} of {fills:.2?}");
    assert!(mean >= least, "{name}: {fills:.2?}");
}

#[test]
fn portals_in_the_open_do_not_spoil_a_tour() {
    let map = "................ ..1..........2.. ................ ...H............ ................
               .......3........ ................ ................ ................ .........3......
               ..2..........1.. ................";
    assert_fills("open portals", 0.95, map);
}

#[test]
fn rooms_that_only_portals_join_are_filled() {
    let two = "........W........ ...H....W........ ........W........ ........W....1... ........W........
               ...1....W........ ........W........ ........W........ ........W........ ........W........";
    assert_fills("two portal rooms", 0.9, two);
    let four = "WWW1WWWWWWW2WWW W......W......W W...H..W......W 4......W......4 W......W......W
                W......W......W W......W......W WWWWWWWWWWWWWWW W......W......W W......W......W
                W......W......W 3......W......3 W......W......W W......W......W WWW1WWWWWWW2WWW";
    assert_fills("four portal rooms", 0.85, four);
}

#[test]
fn bridges_are_crossed_both_ways() {
    let scattered = "................ ...H............ ....+......+.... ................ ................
                     .......+........ ................ ..........+..... ...+............ ................
                     ........+....+.. ................";
    assert_fills("scattered bridges", 0.9, scattered);
    let crossing = "WWWWW......WWWWW WWWWW......WWWWW WWWWW...H..WWWWW WWWWW......WWWWW ......W..W......
                    ......W..W...... .......++....... .......++....... ......W..W...... ......W..W......
                    WWWWW......WWWWW WWWWW......WWWWW WWWWW......WWWWW WWWWW......WWWWW";
    assert_fills("flyover", 0.9, crossing);
}

#[test]
fn one_ways_are_followed() {
    let scattered = "................ ...H............ .....>.....v.... ................ ..^.............
                     ........<....... .............^.. ....v........... .........>...... ................
                     ...<........<... ................";
    assert_fills("scattered one-ways", 0.9, scattered);
    let circuit = ".......W....... ...H...>....... .......W....... .......W....... .......W.......
                   .......W....... WW^WWWWWWWWWvWW .......W....... .......W....... .......W.......
                   .......W....... .......<....... .......W.......";
    assert_fills("one-way circuit", 0.85, circuit);
}

#[test]
fn keys_are_fetched_and_the_floor_behind_the_doors_is_filled() {
    let vault = "K.......W........ ...H....W........ ........D........ ........D........ ........W........
                 ........W........ ........W........ ........W........ ........W........ .......KW........";
    assert_fills("vault", 0.95, vault);
    let passage = "......WWW........ ...H..WWW........ .......KD........ ......WWW........ ......WWW........
                   ......WWW........ ......WWW........ .......D......... ......WWW........ ......WWW........";
    assert_fills("key in a passage", 0.95, passage);
}

#[test]
fn an_arena_with_every_tile_is_filled() {
    let map = "WWWGWWWWWWWWWWWWWW W........W.......W W.....K..D...2...W W..1.....D.......W W........W....+..W
               W....+...W.......W W........W..>....W W..v.....W.......W W.....2..W.....1.W W.K......W.......W
               W........W.......W WWWWWWWWWWWWWWWWWW";
    assert_fills("every tile", 0.9, map);
}

#[test]
fn a_short_snake_takes_a_portal_as_a_short_cut() {
    let rows = format!("{} ", ".".repeat(40)).repeat(2);
    let map = format!("{rows} ..H.1{}1.... {rows} {rows}", ".".repeat(30));
    let mut level = classic(&map, 0);
    let is_far = |game: &Game| game.foods()[0].col > 35;
    let games = (0..100).map(|seed| {
        level.classic.seed = Some(seed);
        Game::new(level.clone()).unwrap()
    });
    let mut game = games.into_iter().find(is_far).unwrap();
    let mut pilot = Autopilot::new(&game);
    while game.score() == 0 {
        game.step(pilot.choose(&game).unwrap());
    }
    assert!(game.steps() < 15, "{} steps", game.steps());
}

#[test]
fn a_key_in_a_trap_is_left_while_there_is_food() {
    let map = "WWWWWWWWWW ........WW ...H....WW ........>K ........WW ........WW ........DW";
    for seed in 0..GAMES {
        let game = play(classic(map, seed));
        assert!(game.length() >= 45, "\n{}", game.map());
    }
}

#[test]
fn it_goes_for_the_key_when_no_food_has_fallen() {
    let mut level = classic("HKD.... WWW.... WWW.... WWW....", 0);
    level.classic.length = 1;
    let game = Game::new(level).unwrap();
    assert_eq!(game.foods(), []);
    let game = fly(game, |_, _| ());
    assert_eq!(game.keys_left(), 0);
    assert!(game.score() > 0);
}

#[test]
fn it_stops_alive_when_a_key_is_out_of_reach() {
    let game = play(classic("H...D..K ....W... ....W... ....W...", 0));
    assert_eq!((game.outcome(), game.keys_left(), game.length()), (None, 1, 16));
}

#[test]
fn a_pilot_can_be_taken_back_to_before_a_one_way_and_a_key() {
    let start = Game::new(classic("H.K>D...... WWWWW...... WWWWW...... WWWWW......", 0)).unwrap();
    let mut pilot = Autopilot::new(&start);
    let mut first_steps = || -> Vec<Direction> {
        let mut game = start.clone();
        let step = |_| pilot.choose(&game).inspect(|&way| _ = game.step(way));
        (0..20).map_while(step).collect()
    };
    let steps = first_steps();
    assert_eq!(steps.len(), 20);
    assert_eq!(first_steps(), steps);
}

/// A small valid level with tiles, under classic rules.
pub(in crate::solvers::pilot) fn any_tiled_arena() -> impl Strategy<Value = Level> {
    let options = (any::<u64>(), 1..8usize, any_direction(), 1..=4usize, any::<bool>());
    (any_tiled_level(), options)
        .prop_map(|(mut level, (seed, length, heading, food, wrap))| {
            for cell in level.field.cells() {
                if level.field.get(cell) == Some(Terrain::Exit) {
                    level.field.set(cell, Terrain::Floor);
                }
            }
            level.rules = Rules::Classic;
            level.classic = ClassicOptions {
                seed: Some(seed),
                length,
                heading,
                food,
                wrap,
                modes: crate::rules::Modes::NONE,
            };
            level
        })
        .prop_filter("a valid level", |level| level.validate().is_ok())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn with_tiles_it_never_dies_and_always_ends(
        level in any_tiled_arena(),
        opening in prop::collection::vec(any_direction(), 0..40),
    ) {
        let mut game = Game::new(level).unwrap();
        for direction in opening {
            if game.ahead(direction).is_ok() {
                game.step(direction);
            }
        }
        let game = fly(game, |_, _| ());
        let is_food = |way: Direction| game.ahead(way).is_ok_and(|to| game.foods().contains(&to));
        let left_food = game.outcome().is_none() && Direction::ALL.into_iter().any(is_food);
        assert!(!left_food, "{:?}\n{}", game.level(), game.map());
    }
}
