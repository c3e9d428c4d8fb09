//! A trip's rules, on two small fields.

use super::{Loss, Phase};
use crate::rules::testing::turns;
use crate::rules::{Direction, Game, Outcome};

/// Each field has 6 cells and a mark of 4. The first has 14 ticks.
const TRIP: &str = "rules: endless
field-size: 6x4

WWWWWWWWWWWW
G...WWW...E.
W...E.....WW
WWWWWWWWWWWW
";
const PERFECT: &str = "R1 D1 R1 U1 R1 D1 R1";

fn after(script: &str) -> Game {
    let mut game = Game::new(crate::read_run(TRIP.as_bytes()).unwrap().level).unwrap();
    for turn in turns(script) {
        (0..turn.count).for_each(|_| _ = game.step(turn.direction));
    }
    game
}

#[test]
fn leaving_scores_the_time_that_is_left_and_a_perfect_field_far_more() {
    assert_eq!(after("R3 D1 R1").score(), 4 * 10 + 9 * 15);
    assert_eq!(after(PERFECT).score(), 6 * 10 + 7 * 15 + 6 * 30);
}

#[test]
fn the_snake_is_carried_into_the_next_field_whatever_its_orders() {
    let game = after(&format!("{PERFECT} U3"));
    let trip = game.trip().unwrap();
    assert_eq!((trip.index, trip.covered, &trip.finished[..]), (1, 1, &[true][..]));
    assert_eq!((game.length(), game.heading()), (10, Direction::Right));
}

#[test]
fn a_wall_does_no_harm_but_the_clock_runs_on() {
    let game = after("R3 U5");
    let trip = game.trip().unwrap();
    assert_eq!((trip.lives(), trip.ticks_left, game.length()), (3, 6, 3));
    assert!(!after("R1 U8").may_be_perfect() && after("R1 U7").may_be_perfect());
}

#[test]
fn each_mistake_costs_a_life_and_the_snake_draws_back_to_the_gate() {
    for (script, loss) in
        [("R2 L1", Loss::SelfHit), ("R2 D1 L1", Loss::ShutIn), ("R1 U13", Loss::OutOfTime)]
    {
        let hurt = after(script);
        assert_eq!(hurt.trip().unwrap().phase, Phase::Hurt(loss), "{script}");
        let again = format!("{script} D{}", hurt.length());
        let back = after(&again);
        let trip = back.trip().unwrap();
        assert_eq!((trip.phase, trip.lives(), trip.ticks_left), (Phase::InGate, 2, 14), "{script}");
        assert_eq!(after(&format!("{again} {PERFECT}")).score(), hurt.score() + 345);
    }
}

#[test]
fn the_third_mistake_ends_the_trip_where_it_happened() {
    let game = after("R100");
    assert_eq!((game.outcome(), game.length()), (Some(Outcome::OutOfTime), 3));
    assert_eq!(game.trip().unwrap().losses, [0, 0, 0]);
}

#[test]
fn a_trip_stops_where_its_map_does() {
    let game = after(&format!("{PERFECT} R3 U1 R1 D1 R1 U1 R50"));
    assert_eq!(game.outcome(), Some(Outcome::Stopped));
    assert_eq!(game.trip().unwrap().perfect_fields(), 2);
}

#[test]
fn a_hand_edited_trip_that_makes_no_sense_is_told_why() {
    for (old, new, words) in [
        ("6x4", "5x4", "must divide into whole fields"),
        ("6x4", "six", "`field-size` must be"),
        ("rules: endless", "rules: gate", "gate rules cannot play"),
        ("G...", "W...", "needs a gate"),
        ("W...E.", "W.....", "field 1 of the trip cannot be played: no straight passage"),
        ("W...E.", "W...EW", "field 1 of the trip cannot be played: its outer wall has no gap"),
        ("W...E.", "....E.", "one gap too many"),
        ("W...E.", "WE..E.", "a second exit"),
        ("W...E.", "W1..E.", "exactly twice"),
        ("W...E.", "WD..E.", "a door has no key"),
        ("G...", "GO..", "field 1 of the trip cannot be played"),
        ("E.....WW", "E.W...WW", "no gate leads into the field"),
        ("W...E.\nW", "W...EW\nW", "field 2 of the trip cannot be played"),
    ] {
        let (head, tail) = TRIP.rsplit_once(old).unwrap();
        let text = [head, new, tail].concat();
        let error = crate::read_run(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(words), "{new}: {error}");
    }
}
