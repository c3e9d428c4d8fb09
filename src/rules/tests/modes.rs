//! What holds in any combination of modes, whatever the model says.

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use crate::rules::testing::{any_level_with_modes, forage, level, seeded, turns};
use crate::rules::{
    Blocker, Cell, ClassicOptions, Direction, Event, Game, Lane, Level, Mode, Modes, Outcome,
    Rules, SplitMix64, Terrain,
};

fn open(cols: usize, rows: usize, modes: &str, seed: u64) -> Game {
    let options =
        ClassicOptions { seed: Some(seed), modes: modes.parse().unwrap(), ..Default::default() };
    Game::new(Level::open_classic(cols, rows, options).unwrap()).unwrap()
}

/// For each lane, whether it can be reached from `from`, with `game`'s boulders in the way or not.
fn reached(game: &Game, from: Lane, minds_boulders: bool) -> Vec<bool> {
    game.topology().flood([from], |lane, way| {
        let next = game.topology().step(lane, way).ok()?;
        (!minds_boulders || !game.has_boulder_on(next.cell)).then_some(next)
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn there_is_always_food_and_boulders_cut_nothing_off(
        level in any_level_with_modes(),
        seed in any::<u64>(),
    ) {
        let mut game = Game::new(level).unwrap();
        let mut random = SplitMix64::new(seed);
        while game.outcome().is_none() && game.steps() < 200 {
            prop_assert!(!game.foods().is_empty() || game.keys_left() > 0);
            let tick = game.tick([forage(&game, &mut random)]);
            if tick.first().meal.is_some_and(|meal| meal.boulder().is_some()) {
                let head = game.head_lane().unwrap();
                let [before, after] = [false, true].map(|minds| reached(&game, head, minds));
                for lane in game.field().floor_lanes() {
                    let is_boulder = game.has_boulder_on(lane.cell);
                    prop_assert_eq!(after[lane.index], before[lane.index] && !is_boulder);
                }
            }
        }
    }
}

#[test]
fn a_full_field_ends_the_game_in_every_combination() {
    for bits in 0..1 << Mode::ALL.len() {
        let modes: Modes =
            Mode::ALL.into_iter().filter(|&mode| bits >> mode as u8 & 1 == 1).collect();
        let mut wins = 0;
        for seed in 0..60 {
            let mut game = open(4, 3, &modes.to_string(), seed);
            let mut random = SplitMix64::new(seed);
            while game.outcome().is_none() && game.steps() < 200 {
                game.step(forage(&game, &mut random));
                let is_full = !game.map().contains(['.', 'F']);
                assert_eq!(game.outcome() == Some(Outcome::Filled), is_full, "{modes}");
                wins += usize::from(is_full);
            }
        }
        assert!(wins > 0, "{modes}");
    }
}

#[test]
fn a_peaceful_snake_waits_and_ends_only_with_no_way_on() {
    let mut corridor = level(Rules::Classic, "..H..O.. ....W...");
    corridor.classic.modes = "peaceful".parse().unwrap();
    let mut game = Game::new(corridor).unwrap();
    assert_eq!(game.step(Direction::Left), Event::Blocked(Blocker::Body));
    assert_eq!(game.step(Direction::Up), Event::Blocked(Blocker::Wall));
    assert_eq!(game.outcome(), None);
    game.play(&turns("R9")).unwrap();
    assert_eq!((game.head(), game.outcome()), (Some(Cell::new(0, 4)), Some(Outcome::Trapped)));
}

#[test]
fn speed_up_takes_three_hundredths_off_for_each_meal_down_to_a_floor() {
    let ticks = |tick: usize| {
        [0, 1, 10, 20, 999].map(|meals| Modes::from_iter([Mode::SpeedUp]).tick_ms(tick, meals))
    };
    assert_eq!(ticks(150), [150, 146, 105, 60, 60]);
    assert_eq!(ticks(60), [60, 59, 42, 40, 40]);
    assert_eq!(ticks(20), [20; 5]);
    assert_eq!(Modes::NONE.tick_ms(150, 30), 150);
}

#[test]
fn a_boulder_is_an_obstacle() {
    let mut hits = 0;
    for seed in 0..10 {
        let mut game = open(12, 12, "boulders", seed);
        let mut random = SplitMix64::new(seed);
        while game.step(forage(&game, &mut random)).moved() {
            for way in Direction::ALL {
                let cell = game.topology().leads_to(game.head().unwrap(), way).unwrap();
                if game.terrain(cell) == Some(Terrain::Obstacle) {
                    assert_eq!(game.clone().step(way), Event::Collided(Blocker::Obstacle));
                    hits += 1;
                }
            }
        }
    }
    assert!(hits > 0);
}

#[test]
fn modes_are_spelled_in_one_order_and_read_in_any() {
    let modes: Modes = "Speed-Up twin,twin , peaceful".parse().unwrap();
    assert_eq!(modes.to_string(), "peaceful, twin, speed-up");
    assert_eq!(Modes::NONE.to_string().parse(), Ok(Modes::NONE));
    assert!("twin, none".parse::<Modes>().is_err());
}
