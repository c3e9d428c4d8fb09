//! The first tour, on which the promise to win rests.

use super::TourBuilder;
use crate::rules::{ClassicOptions, Direction, Entry, Game, Level, SplitMix64};
use crate::solvers::pilot::arena::Arena;
use crate::solvers::pilot::lattice::Lattice;
use crate::solvers::pilot::snapshot::{PlayerView, Snapshot};

fn first_tour_length(game: &Game) -> Option<usize> {
    let arena = Arena::new(&PlayerView::of(game), game.locks());
    let snapshot = Snapshot::seen(&PlayerView::of(game), &arena, None)?;
    let lattice = Lattice::fitting(&arena, &snapshot).turned_with(&arena, &snapshot);
    Some(TourBuilder::new(&arena, lattice, &snapshot, &mut SplitMix64::new(0)).build()?.length)
}

#[test]
fn a_new_snake_on_an_even_field_has_a_tour_of_all_of_it() {
    let sizes = (4..=8).flat_map(|cols| (4..=8).map(move |rows| (cols, rows)));
    for (cols, rows) in sizes.filter(|(cols, rows)| cols * rows % 2 == 0) {
        for (length, wrap) in (1..cols.min(rows)).flat_map(|n| [(n, false), (n, true)]) {
            let options = ClassicOptions { length, wrap, ..ClassicOptions::default() };
            let mut level = Level::open_classic(cols, rows, options).unwrap();
            let field = level.field.clone();
            for cell in field.cells().filter(|&cell| field.is_floor(cell)) {
                for heading in Direction::ALL {
                    level.set_entry(Entry::Start(cell));
                    level.classic.heading = heading;
                    let game = Game::new(level.clone()).unwrap();
                    assert_eq!(first_tour_length(&game), Some(cols * rows), "\n{}", game.map());
                }
            }
        }
    }
}
