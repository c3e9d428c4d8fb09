//! The safety rule, checked against the tours that it promises.

use proptest::prelude::{any, prop_assume, proptest};

use super::Planner;
use crate::rules::testing::seeded;
use crate::rules::{ClassicOptions, Game, Level, SplitMix64};
use crate::solvers::graph::Node;
use crate::solvers::pilot::arena::Arena;
use crate::solvers::pilot::lattice::Lattice;
use crate::solvers::pilot::snapshot::{PlayerView, Snapshot};
use crate::solvers::pilot::tests::tiles::any_tiled_arena;
use crate::solvers::pilot::tour::TourBuilder;

fn safe_exits(planner: &Planner) -> Vec<Node> {
    let occupancy = &planner.occupancy;
    let ways = occupancy.tracks.junctions[occupancy.head].ways_on();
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
) -> (Arena, Snapshot, Planner) {
    let options = ClassicOptions { length: 1, wrap, ..ClassicOptions::default() };
    let game = Game::new(Level::open_classic(cols, rows, options).unwrap()).unwrap();
    let arena = Arena::new(&PlayerView::of(&game), game.locks());
    let snapshot = Snapshot::seen(&PlayerView::of(&game), &arena, None).unwrap();
    let lattice = Lattice::fitting(&arena, &snapshot);
    let tour = TourBuilder::new(&arena, lattice, &snapshot, random).build().unwrap();
    let planner = Planner::new(&arena, lattice, &tour, &snapshot);
    (arena, snapshot, planner)
}

/// The rest of a tour of the whole floor, which ends with the body.
#[track_caller]
fn whole_lap(arena: &Arena, snapshot: &Snapshot, planner: &Planner) -> Vec<Node> {
    let lap: Vec<Node> = planner.tour(arena, snapshot).loops.lap(snapshot.head).collect();
    assert_eq!(lap.len(), arena.floor().len());
    assert!(lap.ends_with(&snapshot.body));
    lap
}

/// Fills a field, and checks for a tour at every meal. Returns how many steps were taken on credit.
fn steps_on_credit(seed: u64, is_steady: bool) -> usize {
    let mut random = SplitMix64::new(seed);
    let rows = 6 + random.below(5);
    let wrap = seed % 3 == 2;
    let (arena, mut snapshot, mut planner) = new_snake(8, rows, wrap, &mut random);
    snapshot.is_steady = is_steady;
    let mut on_credit = 0;
    while snapshot.full_length < arena.floor().len() {
        let mut free = arena.floor().to_vec();
        free.retain(|node| !snapshot.body.contains(node));
        snapshot.foods = (0..=seed % 2).map(|_| free[random.below(free.len())]).collect();
        snapshot.foods.dedup();
        snapshot.targets.clone_from(&snapshot.foods);
        let length = snapshot.full_length;
        planner.drop_route();
        while snapshot.full_length == length {
            let safe = safe_exits(&planner);
            let Some(next) = planner.advance(&arena) else {
                planner.plan_to_food(&arena, &snapshot);
                continue;
            };
            assert!(!snapshot.body.contains(&next));
            // On a field that wraps, the tour may go on where the rule refuses both exits.
            on_credit += usize::from(!wrap && !safe.contains(&next));
            snapshot = snapshot.after(&[next]);
        }
        whole_lap(&arena, &snapshot, &planner);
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
        let (arena, mut snapshot, mut planner) = new_snake(2 * cols, rows, wrap, &mut random);

        while snapshot.full_length < arena.floor().len() {
            let lap = whole_lap(&arena, &snapshot, &planner);

            // Only on a field that wraps can the rule refuse both exits.
            let exits = safe_exits(&planner);
            assert!(wrap || !exits.is_empty());
            let next = exits.get(random.below(exits.len())).copied().unwrap_or(lap[0]);
            assert!(!snapshot.body.contains(&next));

            snapshot.foods = if random.below(5) == 0 { vec![next] } else { Vec::new() };
            snapshot = snapshot.after(&[next]);
            planner.occupancy.step(next);
            planner.occupancy.grow_to(snapshot.full_length);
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
        // A game with no room for food ends while the snake is still in the gate.
        prop_assume!(game.length() > 0);
        let arena = Arena::new(&PlayerView::of(&game), game.locks());
        let mut random = SplitMix64::new(seed);
        let mut snapshot = Snapshot::seen(&PlayerView::of(&game), &arena, None).unwrap();
        let lattice = Lattice::fitting(&arena, &snapshot);
        let mut builder = TourBuilder::new(&arena, lattice, &snapshot, &mut random);
        let tour = builder.build().map(|tour| builder.lengthen(tour));
        prop_assume!(tour.is_some());
        let tour = tour.unwrap();
        let mut planner = Planner::new(&arena, lattice, &tour, &snapshot);

        while snapshot.full_length.max(2) < tour.length {
            let loops = planner.tour(&arena, &snapshot).loops;
            let lap: Vec<Node> = loops.lap(snapshot.head).collect();
            assert_eq!(lap.len(), tour.length);
            assert!(lap.ends_with(&snapshot.body));
            assert!(lap.iter().all(|&node| arena.has_step(node, loops.next[node])));

            let exits = safe_exits(&planner);
            let next = exits.get(random.below(exits.len())).copied().unwrap_or(lap[0]);
            snapshot.foods = if random.below(5) == 0 { vec![next] } else { Vec::new() };
            snapshot = snapshot.after(&[next]);
            planner.occupancy.step(next);
            planner.occupancy.grow_to(snapshot.full_length);
        }
    }
}
