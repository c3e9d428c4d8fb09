//! Deduction on its own, since on small boards backtracking would always be there first.

use super::{brute_force, fill, random_level, verdict, wins, with_entry};
use crate::progress::finish;
use crate::rules::{Cell, Entry, Level, SplitMix64, Terrain};
use crate::solvers::budget::without_limit;
use crate::solvers::puzzle::backtrack::{Backtracker, SearchStep, Walker};
use crate::solvers::puzzle::board::{Finding, PlainBoard};
use crate::solvers::puzzle::deduce::Deducer;
use crate::solvers::puzzle::islands::Islands;
use crate::solvers::puzzle::sat::Team;
use crate::solvers::puzzle::walk::PlainWalk;
use crate::solvers::puzzle::{Difficulty, Recipe, TileSet, Verdict, generate};

fn islands_of(board: &PlainBoard) -> Islands {
    without_limit(async |budget| Islands::find(board, budget).await)
}

/// Whether deduction finds a route, which is checked. The members of the team take short turns.
/// `None` if the floor is not in one piece.
fn deduces_a_route(level: &Level, team_size: usize) -> Option<bool> {
    let board = PlainBoard::new(&level.field, level.entry().cell());
    islands_of(&board).leave_floor_whole(&board).then_some(())?;
    let team = Team::new(team_size);
    let members = (0..).map_while(|number| team.member(number));
    let mut deducers: Vec<Deducer> =
        members.map(|member| Deducer::new(&board, member, || false).unwrap()).collect();
    // On a small board, the usual limit would never be reached.
    deducers.iter_mut().for_each(|deducer| deducer.limit_retreats(board.open_count() % 8 * 10));
    match (0..).find_map(|turn| deducers[turn % team_size].search(30)).unwrap() {
        Finding::Route(route) => {
            assert!(wins(level, board.cell(route.start), &route.turns()), "{level:?}");
            Some(true)
        }
        Finding::NoRoute => Some(false),
    }
}

fn backtracks_to_a_route(level: &Level) -> bool {
    let board = PlainBoard::new(&level.field, level.entry().cell());
    let islands = islands_of(&board);
    let mut search = Backtracker::new(PlainWalk::new(&board, &islands), board.starts());
    while !search.walk().is_filled() && search.step() != SearchStep::Exhausted {}
    search.walk().is_filled()
}

#[test]
fn agrees_with_brute_force() {
    let mut dice = SplitMix64::new(3);
    for case in 0..6000 {
        let level = random_level(7, &mut dice);
        let solvable = deduces_a_route(&level, 1 + case % 3).unwrap_or(false);
        assert_eq!(solvable, brute_force(&level), "{level:?}");
    }
}

#[test]
fn an_answer_with_a_circle_of_ever_later_cells_is_mended() {
    for map in ["W...... W...... .....W. ...W...", "...... ...WW. W..... W..... W....."] {
        assert_eq!(deduces_a_route(&fill(map), 1), Some(true), "{map}");
    }
}

#[test]
fn agrees_with_backtracking_on_boards_too_large_for_brute_force() {
    let mut dice = SplitMix64::new(4);
    for seed in 0..12 {
        let recipe = Recipe {
            cols: 18,
            rows: 15,
            difficulty: Difficulty::Medium,
            seed,
            unbeatable: false,
            tiles: TileSet::NONE,
        };
        let generated = finish(generate(&recipe)).unwrap();
        assert_eq!(deduces_a_route(&generated, 1), Some(true));
        for case in 0..20 {
            let mut level = with_entry(&generated, Entry::Free);
            for terrain in [Terrain::Floor, Terrain::Obstacle] {
                level.field.set(Cell::new(1 + dice.below(15), 1 + dice.below(18)), terrain);
            }
            let Some(solvable) = deduces_a_route(&level, 1 + case % 4) else { continue };
            assert_eq!(solvable, backtracks_to_a_route(&level), "{level:?}");
            let raced = verdict(&level, 1 + case % 3);
            assert_eq!(matches!(raced, Verdict::Solved(_)), solvable, "{level:?}");
            assert_ne!(raced, Verdict::Unknown);
        }
    }
}
