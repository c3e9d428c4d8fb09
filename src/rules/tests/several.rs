//! Games of more than one snake, and what a tick reports.

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use crate::rules::Direction::{Down, Left, Right, Up};
use crate::rules::testing::{any_direction, any_level, level, seeded};
use crate::rules::{Blocker, Cell, Direction, Entry, Event, Game, Outcome, Rules};

const HIT: Event = Event::Collided(Blocker::Body);

/// A snake of `length` at each row, column and heading, on open floor.
fn game(rules: Rules, length: usize, seats: &[(usize, usize, Direction)]) -> Game {
    let mut level = level(rules, &"....... ".repeat(6));
    level.classic.length = length;
    let seat = |&(row, col, heading)| (Entry::Start(Cell::new(row, col)), heading);
    Game::with_seats(level.into(), &seats.iter().map(seat).collect::<Vec<_>>())
}

fn events(game: &mut Game, directions: &[Direction]) -> Vec<Event> {
    game.tick(directions).snakes().iter().map(|snake| snake.event).collect()
}

fn outcomes(game: &Game) -> Vec<Option<Outcome>> {
    game.snakes.iter().map(|snake| snake.outcome).collect()
}

#[test]
fn heads_that_enter_one_cell_both_die_and_neither_covers_it() {
    let mut game = game(Rules::Gate, 1, &[(0, 0, Right), (0, 4, Left)]);
    assert_eq!(events(&mut game, &[Right, Left]), [Event::Moved; 2]);
    assert_eq!(events(&mut game, &[Right, Left]), [HIT; 2]);
    assert!(game.map().starts_with("SS.SS..\n"));
    assert_eq!(outcomes(&game), [Some(Outcome::SelfHit); 2]);
}

#[test]
fn heads_cannot_swap_places() {
    let mut game = game(Rules::Classic, 1, &[(0, 0, Right), (0, 1, Left)]);
    assert_eq!(events(&mut game, &[Right, Left]), [HIT; 2]);
}

#[test]
fn a_snake_dies_on_the_body_of_another_which_is_then_the_last() {
    let mut game = game(Rules::Gate, 1, &[(1, 0, Right), (0, 1, Right)]);
    game.tick(&[Right, Right]);
    assert_eq!(events(&mut game, &[Up, Right]), [HIT, Event::Moved]);
    assert_eq!(outcomes(&game), [Some(Outcome::SelfHit), Some(Outcome::Stopped)]);
}

#[test]
fn two_play_on_when_a_third_has_died() {
    let mut game = game(Rules::Gate, 1, &[(0, 0, Right), (1, 0, Right), (2, 0, Right)]);
    assert_eq!(events(&mut game, &[Down, Right, Right]), [HIT, Event::Moved, Event::Moved]);
    assert_eq!(events(&mut game, &[Right]), [Event::Ignored, Event::Moved, Event::Moved]);
}

#[test]
fn a_tail_makes_way_only_if_its_snake_moves() {
    let seats = [(0, 1, Right), (0, 3, Right)];
    assert_eq!(events(&mut game(Rules::Classic, 2, &seats), &[Right, Right]), [Event::Moved; 2]);
    let crash = Event::Collided(Blocker::Wall);
    assert_eq!(events(&mut game(Rules::Classic, 2, &seats), &[Right, Up]), [HIT, crash]);
    let pile_up = [(0, 1, Right), (0, 3, Right), (0, 5, Left)];
    assert_eq!(events(&mut game(Rules::Classic, 2, &pile_up), &[]), [HIT; 3]);
}

#[test]
fn a_tail_stays_while_its_snake_eats() {
    let mut level = level(Rules::Classic, ".....");
    level.classic.length = 2;
    let seats = [1, 3].map(|col| (Entry::Start(Cell::new(0, col)), Right));
    let mut game = Game::with_seats(level.into(), &seats);
    assert_eq!(game.map(), "SSSSF\n");
    assert_eq!(events(&mut game, &[Right, Right]), [HIT, Event::Ate]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn snakes_never_overlap_and_no_seat_has_the_advantage(
        rules in prop::sample::select(Rules::ALL.to_vec()),
        ticks in prop::collection::vec([any_direction(), any_direction(), any_direction()], 0..20),
    ) {
        let seats = [(2, 2, Right), (3, 3, Left), (2, 4, Down)];
        let mut forwards = game(rules, 1, &seats);
        let mut backwards = game(rules, 1, &[seats[2], seats[1], seats[0]]);
        for [first, second, third] in ticks {
            let mut mirrored = events(&mut backwards, &[third, second, first]);
            mirrored.reverse();
            prop_assert_eq!(events(&mut forwards, &[first, second, third]), mirrored);
            prop_assert_eq!(forwards.map(), backwards.map());
            let lengths: usize = forwards.snakes.iter().map(|snake| snake.body.length()).sum();
            prop_assert_eq!(forwards.map().matches('S').count(), lengths);
        }
    }

    #[test]
    fn a_tick_names_every_cell_that_changed(
        level in any_level(),
        keys in prop::collection::vec(any_direction(), 0..40),
    ) {
        let mut game = Game::new(level).unwrap();
        let contents = |game: &Game, cell| (game.segment(cell), game.terrain(cell));
        for key in keys {
            let before = game.clone();
            if game.reverses(key) {
                continue;
            }
            let tick = game.tick(&[key]);
            let named: Vec<Cell> = tick.changed_cells().collect();
            prop_assert_eq!(named.is_empty(), !tick.first().event.moved());
            for cell in game.field().cells().filter(|cell| !named.contains(cell)) {
                prop_assert!(contents(&before, cell) == contents(&game, cell));
            }
        }
    }
}
