//! Shorthand for tests that need a level but no file reader.

use std::ops::Range;

use proptest::prelude::{Strategy, any, prop, prop_oneof};
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::{
    Cell, Direction, Entry, Field, Game, Level, Mode, Modes, Orders, Rules, Seat, SplitMix64,
    Terrain, Turn,
};

/// A level from map rows that white space separates.
pub(crate) fn level(rules: Rules, map: &str) -> Level {
    let rows: Vec<&str> = map.split_whitespace().collect();
    let mut field = Field::open(rows.len(), rows[0].len()).unwrap();
    let mut entries = vec![];
    for (cell, letter) in field.cells().zip(rows.concat().chars()) {
        let terrain = match letter {
            'G' => Terrain::Wall,
            _ => Terrain::of_letter(letter as u8).unwrap_or(Terrain::Floor),
        };
        field.set(cell, terrain);
        match letter {
            'G' => entries.push(Entry::Gate(cell)),
            'H' => entries.push(Entry::Start(cell)),
            _ => (),
        }
    }
    let mut level = Level::new(rules, field, Entry::Free);
    level.set_seats(entries.into_iter().map(|entry| Seat { entry, heading: Direction::Right }));
    level
}

/// Turns from text such as `D3 R6`, or `D R` for slides.
pub(crate) fn turns(text: &str) -> Vec<Turn> {
    let turn = |word: &str| {
        let direction = Direction::ALL.into_iter().find(|way| word.starts_with(way.letter()));
        Turn::new(direction.unwrap(), word[1..].parse().unwrap_or(1))
    };
    text.split_whitespace().map(turn).collect()
}

/// A direction for a trip: mostly a safe one, but now and then into a wall or the body.
pub(crate) fn roam(game: &Game, random: &mut SplitMix64) -> Direction {
    let is_stopped = game.trip().is_some_and(|trip| trip.is_stopped);
    let wait =
        Direction::ALL.into_iter().find(|&way| game.ahead(way).is_err_and(super::Blocker::is_wall));
    let to_exit = game.trip().and_then(|trip| game.way_to(trip.leg().exit)).map(|way| way[0].0);
    let open: Vec<Direction> = game.open_ways().collect();
    match random.below(60) {
        0 => Direction::ALL[random.below(4)],
        1..58 if is_stopped => wait.unwrap_or(game.heading()),
        _ => to_exit.or(open.get(random.below(open.len())).copied()).unwrap_or(game.heading()),
    }
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    // Most random levels and files are not valid, and a test must get as many valid ones as it asks for.
    let max_global_rejects = 20 * cases;
    Config {
        cases,
        max_global_rejects,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

/// One of `samples`, with a few stretches replaced by any bytes, by marks that mean something in
/// a file, or by a stretch of a sample. Bytes that were all random would never get past line 1.
pub(crate) fn mutated(samples: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let sample = || prop::sample::select(samples).prop_map(str::as_bytes);
    let stretch = (sample(), any::<Index>(), 1..40usize).prop_map(|(bytes, start, length)| {
        bytes.iter().copied().skip(start.index(bytes.len())).take(length).collect()
    });
    let marks = prop::collection::vec(prop::sample::select(&b"\n\r #:=,.-[]{}'\"0129"[..]), 0..3);
    let patch = prop_oneof![prop::collection::vec(any::<u8>(), 1..3), marks, stretch];
    let edits = prop::collection::vec((any::<Index>(), 0..3usize, patch), 1..3);
    (sample(), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.to_vec();
        for (place, length, patch) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), patch);
        }
        bytes
    })
}

pub(crate) fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(Direction::ALL.to_vec())
}

pub(crate) fn any_turns() -> impl Strategy<Value = Vec<Turn>> {
    let turn = (any_direction(), 0..5u32).prop_map(|(way, count)| Turn::new(way, count));
    prop::collection::vec(turn, 0..30)
}

/// A small valid level for one snake under any rules, with a gate or a start, walled or not.
pub(crate) fn any_level() -> impl Strategy<Value = Level> {
    any_level_of(&[Rules::Gate, Rules::Classic, Rules::Fill], 3..8)
}

fn any_level_of(rules: &[Rules], sides: Range<usize>) -> impl Strategy<Value = Level> + use<> {
    let shape = (sides.clone(), sides, any::<bool>(), prop::collection::vec(0..64usize, 0..5));
    let options = (any::<u64>(), 1..6usize, any_direction(), 1..4usize, any::<bool>());
    let rules = prop::sample::select(rules.to_vec());
    (rules, shape, 0..64usize, options)
        .prop_map(|(rules, (rows, cols, walled, obstacles), entry, options)| {
            let make = if walled { Field::walled } else { Field::open };
            let mut field = make(rows, cols).unwrap();
            for index in obstacles {
                field.set(field.cell_at(index % (rows * cols)), Terrain::Obstacle);
            }
            let cell = field.cell_at(entry % (rows * cols));
            let on_wall = field.get(cell) == Some(Terrain::Wall);
            let entry = if on_wall { Entry::Gate(cell) } else { Entry::Start(cell) };
            let mut level = Level::new(rules, field, entry);
            if rules.ruleset().has_food() {
                let (seed, length, heading, food, wrap) = options;
                level.classic = super::ClassicOptions {
                    seed: Some(seed),
                    length,
                    heading,
                    food,
                    wrap,
                    modes: Modes::NONE,
                };
            }
            level
        })
        .prop_filter("a valid level", |level| level.validate().is_ok())
}

/// As [`any_level`], with a few tiles of any kinds.
pub(crate) fn any_tiled_level() -> impl Strategy<Value = Level> {
    with_tiles(any_level())
}

fn with_tiles(levels: impl Strategy<Value = Level>) -> impl Strategy<Value = Level> {
    const SETS: [&str; 14] =
        ["11", "22", "33", "+", "+", "++", ">", "v", "<", "^", "K", "KD", "KDD", "E"];
    let set = (prop::sample::select(SETS.to_vec()), any::<[u8; 3]>());
    (levels, prop::collection::vec(set, 1..6)).prop_map(|(mut level, sets)| {
        for (letters, places) in sets {
            let mut tiled = level.clone();
            for (letter, place) in letters.bytes().zip(places) {
                let cell = tiled.field.cell_at(usize::from(place) % tiled.field.terrain().len());
                tiled.field.set(cell, Terrain::of_letter(letter).unwrap());
            }
            if tiled.validate().is_ok() {
                level = tiled;
            }
        }
        level
    })
}

pub(crate) fn any_modes() -> impl Strategy<Value = Modes> {
    prop::sample::subsequence(Mode::ALL.to_vec(), 0..=Mode::ALL.len()).prop_map(Modes::from_iter)
}

/// A classic level in any modes, with tiles or without, and often with room for boulders.
pub(crate) fn any_level_with_modes() -> impl Strategy<Value = Level> {
    let classic = || any_level_of(&[Rules::Classic], 3..11);
    (prop_oneof![classic(), with_tiles(classic())], any_modes()).prop_map(|(mut level, modes)| {
        level.classic.modes = modes;
        level
    })
}

/// An open way that mostly leads towards food, since modes show nothing until the snake eats.
pub(crate) fn forage(game: &Game, random: &mut SplitMix64) -> Direction {
    let mut cost = |way: Direction| {
        let cell = game.ahead(way).unwrap();
        let distance = |food: &Cell| cell.row.abs_diff(food.row) + cell.col.abs_diff(food.col);
        game.foods().iter().map(distance).min().unwrap_or(0) + random.below(4)
    };
    game.open_ways().min_by_key(|&way| cost(way)).unwrap_or(game.heading())
}

/// Up to `ticks` of [`forage`], with a few keys at random wherever they cannot kill.
pub(crate) fn foraging(level: &Level, seed: u64, ticks: usize) -> Vec<Turn> {
    let mut game = Game::new(level.clone()).unwrap();
    let mut random = SplitMix64::new(seed);
    let mut turns = vec![];
    while turns.len() < ticks && game.outcome().is_none() {
        let is_careless =
            game.modes().contains(Mode::Peaceful) && game.steps() > 0 && random.below(6) == 0;
        let way =
            if is_careless { Direction::ALL[random.below(4)] } else { forage(&game, &mut random) };
        game.step(way);
        turns.push(Turn::new(way, 1));
    }
    turns
}

/// Turns that seldom end a game: each is the step that `choices` picks from those that are open.
pub(crate) fn wandering(level: &Level, choices: &[u8]) -> Vec<Turn> {
    let mut game = Game::new(level.clone()).unwrap();
    let mut turns = vec![];
    for &choice in choices {
        let allowed = |way: &Direction| game.only_way_in().is_none_or(|inward| inward == *way);
        let mut ways: Vec<_> = Direction::ALL.into_iter().filter(allowed).collect();
        if choice % 16 > 0 && ways.iter().any(|&way| game.ahead(way).is_ok()) {
            ways.retain(|&way| game.ahead(way).is_ok());
        }
        turns.push(Turn::new(
            ways[usize::from(choice / 16) % ways.len()],
            1 + u32::from(choice % 16 == 1) * 3,
        ));
        game.play(&turns[turns.len() - 1..]).unwrap();
    }
    turns
}

/// A small valid match under either rules, often with tiles or modes.
pub(crate) fn any_match() -> impl Strategy<Value = Level> {
    let seats = prop::collection::vec((any::<u8>(), any_direction()), 3..8);
    let goal = prop::option::of(10..60usize);
    let options = (2..=4usize, any::<bool>(), any::<bool>(), goal);
    (any_level_with_modes(), seats, options)
        .prop_map(|(mut level, places, (count, is_duel, has_modes, goal))| {
            for (place, heading) in places {
                let cell = level.field.cell_at(usize::from(place) % level.field.terrain().len());
                let is_floor = level.field.is_floor(cell);
                let entry = if is_floor { Entry::Start(cell) } else { Entry::Gate(cell) };
                let mut seated = level.clone();
                seated.set_seats(level.seats().chain([Seat { entry, heading }]));
                let is_new = level.seats().all(|seat| seat.entry.cell() != Some(cell));
                if is_new && seated.seat_count() <= count && seated.validate().is_ok() {
                    level = seated;
                }
            }
            if is_duel {
                level.rules = Rules::Duel;
                let heading = level.classic.heading;
                level.classic = super::ClassicOptions { heading, ..Default::default() };
            } else {
                level.goal = goal;
            }
            if !has_modes {
                level.classic.modes = Modes::NONE;
            }
            level
        })
        .prop_filter("a valid match", |level| level.is_match() && level.validate().is_ok())
}

/// Orders that mostly keep a match going and lead to food, with a slip or a forfeit now and then.
pub(crate) fn skirmish(game: &Game, random: &mut SplitMix64) -> Orders {
    let mut orders: Orders = Default::default();
    for snake in game.snakes() {
        let luck = random.below(80);
        let mut cost = |way: Direction| {
            let cell = snake.lane_ahead(way).unwrap().cell;
            let distance = |food: &Cell| cell.row.abs_diff(food.row) + cell.col.abs_diff(food.col);
            game.foods().iter().map(distance).min().unwrap_or(0) + random.below(4)
        };
        orders[snake.seat()] = match luck {
            0 => None,
            1..5 => Some(Direction::ALL[luck - 1]),
            _ => snake.open_ways().min_by_key(|&way| cost(way)).or(Some(snake.heading())),
        };
    }
    orders
}

/// Plays `turns`, and returns what their author would be told.
pub(crate) fn play_with_warnings(
    game: &mut Game,
    turns: &[Turn],
) -> Result<super::ScriptWarnings, super::RuleError> {
    let mut warnings = super::ScriptWarnings::default();
    game.play_and_report(turns, |game, stretch| warnings.review(game, stretch))?;
    Ok(warnings)
}

impl Game {
    /// A tick in which no snake is given an order.
    pub(crate) fn go_straight_on(&mut self) -> super::Tick {
        self.tick(None::<Direction>)
    }
}
