//! What holds for the trip of any seed.

use std::collections::HashSet;

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use super::sketch::{COLS, ROWS};
use super::{can_grow, grown, new_trip, outward, perfect_trip, shapes};
use crate::format::{read_run, write_run};
use crate::progress::{Progress, finish};
use crate::replay::{Playback, Recorder};
use crate::rules::testing::{roam, seeded};
use crate::rules::{Direction, Game, LIVES, MAX_FIELDS, Outcome, SplitMix64};

/// All that a player can tell of a trip.
fn state(game: &Game) -> String {
    let trip = game.trip().unwrap();
    let figures = (game.score(), trip.multiplier, trip.ticks_left, trip.phase, game.heading());
    format!("{figures:?} {:?} {:?}\n{}", trip.finished, trip.losses, game.map())
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_field_can_be_covered_whole_in_its_time(seed in any::<u64>()) {
        let run = finish(perfect_trip(seed, 20, &Progress::default())).unwrap();
        let game = run.play().unwrap();
        let trip = game.trip().unwrap();
        prop_assert_eq!((trip.perfect_fields(), trip.lives()), (20, LIVES));
        prop_assert!(!game.map().contains('.'), "{}", game.map());
        let corners: HashSet<_> = trip.itinerary.legs.iter().map(|leg| leg.patch.corner).collect();
        prop_assert_eq!(corners.len(), 20);
    }

    #[test]
    fn a_trip_that_grows_has_the_fields_of_one_made_at_once(seed in any::<u64>(), first in 1..6usize) {
        let short = finish(new_trip(seed, first)).unwrap();
        prop_assert!(can_grow(&Game::new(short.clone()).unwrap()));
        prop_assert_eq!(finish(grown(&short, 7)).unwrap(), finish(new_trip(seed, 7)).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_trip_replays_exactly_from_its_file_and_in_any_order(seed in any::<u64>()) {
        let perfect = read_run(include_bytes!("../../../tests/fixtures/format-3/trip.snake")).unwrap();
        let mut random = SplitMix64::new(seed);
        let ways = perfect.turns().iter().flat_map(|turn| vec![turn.direction; turn.count as usize]);
        let mut ways = ways.take(random.below(500));
        let mut recorder = Recorder::new(perfect.level.clone()).unwrap();
        let mut states = vec![state(recorder.game())];
        while recorder.game().outcome().is_none() {
            recorder.step(ways.next().unwrap_or_else(|| roam(recorder.game(), &mut random)));
            states.push(state(recorder.game()));
        }
        let stored = read_run(write_run(&recorder.run()).unwrap().as_bytes()).unwrap();
        let mut playback = Playback::new(stored).unwrap();
        prop_assert_eq!(playback.duration() as usize, states.len() - 1);
        for position in [states.len() - 1].into_iter().chain((0..8).map(|_| random.below(states.len()))) {
            playback.seek(position as u64);
            prop_assert_eq!(&state(playback.game()), &states[position]);
        }
    }
}

#[test]
fn the_fields_never_overlap_and_the_map_stays_nearly_square() {
    let (mut row, mut col) = (0, 0);
    let mut places = HashSet::from([(row, col)]);
    for index in 0..MAX_FIELDS - 1 {
        let (down, right) = outward(index).delta();
        (row, col) = (row + down, col + right);
        assert!(places.insert((row, col)), "field {index}");
        let reach = row.unsigned_abs().max(col.unsigned_abs());
        assert!(2 * reach <= places.len().isqrt() + 2, "field {index}");
    }
}

#[test]
fn every_shape_is_a_whole_rectangle_that_fits_within_the_walls() {
    for shape in shapes::all() {
        assert_eq!(shape.cells([false; 2]).count(), shape.rows * shape.cols, "{shape:?}");
        assert!(shape.rows + 2 <= ROWS && shape.cols + 2 <= COLS, "{shape:?}");
    }
}

#[test]
fn the_tiles_come_in_one_by_one() {
    let game = Game::new(finish(new_trip(5, 12)).unwrap()).unwrap();
    let legs = &game.trip().unwrap().itinerary.legs;
    let first_with = |letters: &str| {
        let has = |letter: u8| letters.contains(char::from(letter));
        legs.iter().position(|leg| leg.alone.field.terrain().iter().any(|it| has(it.letter())))
    };
    assert_eq!(["+", "<>^v", "D", "1"].map(first_with), [3, 5, 6, 8].map(Some));
}

#[test]
fn only_the_clock_can_harm_a_snake_that_is_never_steered() {
    for seed in 0..40 {
        let mut game = Game::new(finish(new_trip(seed, 1)).unwrap()).unwrap();
        while game.outcome().is_none() {
            game.step(Direction::Right);
        }
        assert_eq!(game.outcome(), Some(Outcome::OutOfTime), "{seed}");
    }
}
