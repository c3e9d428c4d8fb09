use proptest::prelude::{prop_assert_eq, proptest};

use crate::rules::Direction;
use crate::rules::testing::{any_level, seeded};
use crate::solvers::puzzle::board::PuzzleBoard;
use crate::solvers::puzzle::solve::as_fill;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_step_on_the_board_leads_where_the_game_says(level in any_level()) {
        let level = as_fill(&level, level.entry());
        let board = PuzzleBoard::new(&level.field, None);
        prop_assert_eq!(board.open_count(), level.field.floor_count());
        for spot in board.open_spots() {
            for direction in Direction::ALL {
                let next = board.beside(spot, direction);
                let on_board = board.open()[next].then(|| board.cell(next));
                prop_assert_eq!(on_board, level.topology().step(level.field.lane(board.cell(spot), direction), direction).ok().map(|lane| lane.cell));
            }
        }
    }
}
