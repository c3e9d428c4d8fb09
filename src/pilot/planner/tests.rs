//! The safety rule, checked against the tours that it promises.

use proptest::prelude::{any, proptest};

use super::Planner;
use crate::pilot::View;
use crate::pilot::board::{Board, Spot};
use crate::pilot::lattice::Lattice;
use crate::pilot::position::Position;
use crate::pilot::tile_tests::any_tiled_arena;
use crate::pilot::tour::TourBuilder;
use crate::rules::testing::seeded;
use crate::rules::{ClassicOptions, Game, Level, SplitMix64};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_safe_steps_leave_a_tour_of_the_whole_field(
        (cols, rows) in (2..6usize, 4..10usize),
        wrap in any::<bool>(),
        seed in any::<u64>(),
    ) {
        let options = ClassicOptions { length: 1, wrap, ..ClassicOptions::default() };
        let game = Game::new(Level::open_classic(2 * cols, rows, options).unwrap()).unwrap();
        let board = Board::new(&View::of(&game), true);
        let mut position = Position::seen(&View::of(&game), &board, None).unwrap();
        let mut random = SplitMix64::new(seed);
        let lattice = Lattice::fitting(&board, &position);
        let tour = TourBuilder::new(&board, lattice, &position, &mut random).build().unwrap();
        let mut planner = Planner::new(&board, lattice, &tour, &position);

        while position.full_length < board.floor().len() {
            let lap: Vec<Spot> = planner.tour(&board, &position).loops.lap(position.head).collect();
            assert_eq!(lap.len(), board.floor().len());
            assert!(lap.ends_with(&position.body));

            // Only on a field that wraps can the rule refuse both exits.
            let exits: Vec<Spot> = planner.safe_exits().into_iter().flatten().collect();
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

            let exits: Vec<Spot> = planner.safe_exits().into_iter().flatten().collect();
            let next = exits.get(random.below(exits.len())).copied().unwrap_or(lap[0]);
            position.foods = if random.below(5) == 0 { vec![next] } else { Vec::new() };
            position = position.after(&[next]);
            planner.occupancy.step(next);
            planner.occupancy.grow_to(position.full_length);
        }
    }
}
