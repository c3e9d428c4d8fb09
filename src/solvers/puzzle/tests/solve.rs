use proptest::prelude::{prop_assert_eq, proptest};

use super::{brute_force, fill, random_level, verdict, wins};
use crate::clock;
use crate::progress::{Progress, finish};
use crate::rules::testing::{any_level, level, seeded, turns};
use crate::rules::{Cell, Direction, Entry, Field, Level, MAX_SIDE, Rules, SplitMix64};
use crate::solvers::puzzle::board::PlainBoard;
use crate::solvers::puzzle::solve::{Solution, as_fill};
use crate::solvers::puzzle::{Effort, Verdict, solve};

#[test]
fn agrees_with_brute_force() {
    let mut dice = SplitMix64::new(1);
    let mut solvable = 0;
    for case in 0..6000 {
        let level = random_level(7, &mut dice);
        match verdict(&level, 1 + case % 2) {
            Verdict::Solved(Solution { start, turns }) => {
                assert!(wins(&level, start, &turns), "{level:?}");
                solvable += 1;
            }
            Verdict::Unsolvable => assert!(!brute_force(&level), "{level:?}"),
            Verdict::Unknown => panic!("no verdict on {level:?}"),
        }
    }
    assert!((1500..4500).contains(&solvable), "{solvable} is not a fair mix");
}

#[test]
fn any_rules_are_solved_as_fill() {
    let expected = Solution { start: Cell::new(0, 1), turns: turns("D R U") };
    for rules in Rules::ALL {
        let level = level(rules, "WGWW W..W W..W WWWW");
        assert_eq!(verdict(&level, 1), Verdict::Solved(expected.clone()));
    }
}

#[test]
fn a_single_cell_needs_no_move() {
    let expected = Verdict::Solved(Solution { start: Cell::new(0, 0), turns: Vec::new() });
    assert_eq!(verdict(&fill("."), 0), expected);
    assert_eq!(verdict(&fill("H"), 1), expected);
}

#[test]
fn floor_that_is_missing_or_out_of_reach_is_unsolvable() {
    for map in ["WW WW", "H.W..", "..W..", ".W W."] {
        assert_eq!(verdict(&fill(map), 1), Verdict::Unsolvable, "{map}");
    }
}

#[test]
fn a_search_that_may_not_run_proves_nothing() {
    let level = fill("... ... ...");
    let progress = Progress::default();
    let late =
        Effort { threads: 2, deadline: Some(clock::now()), progress: &progress, is_lavish: false };
    assert_eq!(finish(solve(&level, &late)), Verdict::Unknown);
    progress.cancel();
    assert_eq!(finish(solve(&level, &Effort { deadline: None, ..late })), Verdict::Unknown);
}

#[test]
fn progress_is_complete_with_the_verdict() {
    let progress = Progress::default();
    finish(solve(
        &fill("... ... ..."),
        &Effort { threads: 1, deadline: None, progress: &progress, is_lavish: false },
    ));
    assert_eq!(progress.fraction(), 1.0);
}

#[test]
fn a_field_of_the_greatest_width_is_solved() {
    let level = Level::new(Rules::Fill, Field::open(100, MAX_SIDE).unwrap(), Entry::Free);
    assert!(matches!(verdict(&level, 2), Verdict::Solved(_)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_step_on_the_board_leads_where_the_game_says(level in any_level()) {
        let level = as_fill(&level, level.entry());
        let board = PlainBoard::new(&level.field, None);
        prop_assert_eq!(board.open_count(), level.field.floor_count());
        for spot in board.open_spots() {
            for direction in Direction::ALL {
                let next = board.beside(spot, direction);
                let on_board = board.open()[next].then(|| board.cell(next));
                let from = level.field.lane(board.cell(spot), direction);
                let in_game = level.topology().step(from, direction).ok().map(|lane| lane.cell);
                prop_assert_eq!(on_board, in_game);
            }
        }
    }
}
