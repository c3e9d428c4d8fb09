//! The safety rule, checked against the tours that it promises.

use proptest::prelude::{any, proptest};

use super::Planner;
use crate::rules::testing::seeded;
use crate::rules::{ClassicOptions, Game, Level, SplitMix64};
use crate::solvers::pilot::View;
use crate::solvers::pilot::board::{Board, Spot};
use crate::solvers::pilot::lattice::Lattice;
use crate::solvers::pilot::position::Position;
use crate::solvers::pilot::tile_tests::any_tiled_arena;
use crate::solvers::pilot::tour::TourBuilder;

fn safe_exits(planner: &Planner) -> Vec<Spot> {
    let occupancy = &planner.occupancy;
    let ways = occupancy.lanes.junctions[occupancy.head].ways_on();
    ways.filter(|&(hand, _)| occupancy.wait(occupancy, occupancy.head, hand, occupancy.now) == 0)
        .map(|(_, exit)| exit)
        .collect()
}

/// A snake of length 1 on an open field, with a planner for it.
fn new_snake(
    cols: usize,
    rows: usize,
    wrap: bool,
    random: &mut SplitMix64,
) -> (Board, Position, Planner) {
    let options = ClassicOptions { length: 1, wrap, ..ClassicOptions::default() };
    let game = Game::new(Level::open_classic(cols, rows, options).unwrap()).unwrap();
    let board = Board::new(&View::of(&game), true);
    let position = Position::seen(&View::of(&game), &board, None).unwrap();
    let lattice = Lattice::fitting(&board, &position);
    let tour = TourBuilder::new(&board, lattice, &position, random).build().unwrap();
    let planner = Planner::new(&board, lattice, &tour, &position);
    (board, position, planner)
}

/// The rest of a tour of the whole floor, which ends with the body.
#[track_caller]
fn whole_lap(board: &Board, position: &Position, planner: &mut Planner) -> Vec<Spot> {
    let lap: Vec<Spot> = planner.tour(board, position).loops.lap(position.head).collect();
    assert_eq!(lap.len(), board.floor().len());
    assert!(lap.ends_with(&position.body));
    lap
}

/// Fills a field, and checks for a tour at every meal. Returns how many steps were taken on credit.
fn steps_on_credit(seed: u64, is_steady: bool) -> usize {
    let mut random = SplitMix64::new(seed);
    let rows = 6 + random.below(5);
    let wrap = seed % 3 == 2;
    let (board, mut position, mut planner) = new_snake(8, rows, wrap, &mut random);
    position.is_steady = is_steady;
    let mut on_credit = 0;
    while position.full_length < board.floor().len() {
        let mut free = board.floor().to_vec();
        free.retain(|spot| !position.body.contains(spot));
        position.foods = (0..=seed % 2).map(|_| free[random.below(free.len())]).collect();
        position.foods.dedup();
        position.targets.clone_from(&position.foods);
        let length = position.full_length;
        planner.drop_route();
        while position.full_length == length {
            let safe = safe_exits(&planner);
            let Some(next) = planner.advance(&board) else {
                planner.plan_to_food(&board, &position);
                continue;
            };
            assert!(!position.body.contains(&next));
            // On a field that wraps, the tour may go on where the rule refuses both exits.
            on_credit += usize::from(!wrap && !safe.contains(&next));
            position = position.after(&[next]);
        }
        whole_lap(&board, &position, &mut planner);
    }
    on_credit
}

#[test]
fn debts_are_paid_by_every_meal() {
    let on_credit: usize = (0..30).map(|seed| steps_on_credit(seed, true)).sum();
    assert!(on_credit > 100, "only {on_credit} steps on credit");
}

#[test]
fn no_debt_is_run_up_while_a_plan_could_be_cut_short() {
    for seed in 0..6 {
        assert_eq!(steps_on_credit(seed, false), 0);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_safe_steps_leave_a_tour_of_the_whole_field(
        (cols, rows) in (2..6usize, 4..10usize),
        wrap in any::<bool>(),
        seed in any::<u64>(),
    ) {
        let mut random = SplitMix64::new(seed);
        let (board, mut position, mut planner) = new_snake(2 * cols, rows, wrap, &mut random);

        while position.full_length < board.floor().len() {
            let lap = whole_lap(&board, &position, &mut planner);

            // Only on a field that wraps can the rule refuse both exits.
            let exits = safe_exits(&planner);
            assert!(wrap || !exits.is_empty());
            let next = exits.get(random.below(exits.len())).copied().unwrap_or(lap[0]);
            assert!(!position.body.contains(&next));

            position.foods = if random.below(5) == 0 { vec![next] } else { Vec::new() };
            position = position.after(&[next]);
            planner.occupancy.step(next);
            planner.occupancy.grow_to(position.full_length);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn with_tiles_any_safe_steps_leave_a_tour_as_long(
        level in any_tiled_arena(),
        seed in any::<u64>(),
    ) {
        let mut game = Game::new(level).unwrap();
        if game.length() == 0 {
            game.step(game.heading());
        }
        let board = Board::new(&View::of(&game), false);
        let mut random = SplitMix64::new(seed);
        let Some(mut position) = Position::seen(&View::of(&game), &board, None) else {
            return Ok(());
        };
        let lattice = Lattice::fitting(&board, &position);
        let mut builder = TourBuilder::new(&board, lattice, &position, &mut random);
        let Some(tour) = builder.build().map(|tour| builder.lengthen(tour)) else { return Ok(()) };
        let mut planner = Planner::new(&board, lattice, &tour, &position);

        while position.full_length.max(2) < tour.length {
            let loops = planner.tour(&board, &position).loops;
            let lap: Vec<Spot> = loops.lap(position.head).collect();
            assert_eq!(lap.len(), tour.length);
            assert!(lap.ends_with(&position.body));
            assert!(lap.iter().all(|&spot| board.has_step(spot, loops.next[spot])));

            let exits = safe_exits(&planner);
            let next = exits.get(random.below(exits.len())).copied().unwrap_or(lap[0]);
            position.foods = if random.below(5) == 0 { vec![next] } else { Vec::new() };
            position = position.after(&[next]);
            planner.occupancy.step(next);
            planner.occupancy.grow_to(position.full_length);
        }
    }
}
