//! Gate games against the clock: rewinding, and the badge.

use super::{Driver, playing};
use crate::app::PointerButton;
use crate::rules::Outcome;
use crate::scene::Icon;

/// A wall ends each of its turns.
const RING: &str = "tick: 20\nWWWWW\nG...W\nW...W\nWWWWW\n";

fn steer<'a>(driver: &'a mut Driver, keys: &str) -> &'a mut Driver {
    keys.split(' ').fold(driver, |driver, key| driver.keys(key).wait(0.3))
}

#[test]
fn backspace_rewinds_a_turn_and_waits() {
    let mut driver = Driver::playing(RING);
    steer(&mut driver, "Right Up Down Backspace").wait(1.0).sees("3 of 6").sees("Steer with");
    assert!(driver.games().is_empty());
    steer(&mut driver, "Backspace").sees("0 of 6").keys("Backspace").sees("0 of 6");
}

#[test]
fn a_fatal_key_is_taken_back_alone() {
    let mut driver = Driver::playing("tick: 20\nWWWWW\nG...W\nWO..W\nW..OW\nWWWWW\n");
    steer(&mut driver, "Right Down Left Up").sees("ran into itself");
    assert_eq!(driver.games()[0].game.outcome(), Some(Outcome::SelfHit));
    steer(&mut driver, "Backspace").sees("5 of 7");
    steer(&mut driver, "Down Left").sees("Perfect").sees("An undo cost the Rush badge");
    assert_eq!(driver.records(), [(Some(3), false)]);
}

#[test]
fn every_star_with_no_rewind_earns_a_badge_that_a_later_game_keeps() {
    let mut driver = Driver::playing(RING);
    steer(&mut driver, "Right Down Backspace Down Left").sees("Perfect");
    assert_eq!(driver.records(), [(Some(3), false)]);
    steer(&mut driver, "Enter Right Down Left").sees("Rush badge");
    steer(&mut driver, "Enter f Right Right Right Down Left Left").sees("THINK").sees("Perfect");
    assert_eq!(driver.records(), [(Some(3), true)]);
}

#[test]
fn cells_that_are_cut_off_are_marked_against_the_clock_too() {
    let mut driver = Driver::open(playing("tick: 20\nW.WW\nG..W\nWW.W\nWWWW"));
    steer(&mut driver, "Right").sees("One cell is cut off");
    assert_eq!(driver.marked(Icon::CutOff, [4, 4]), [[0, 1]]);
}

#[test]
fn a_game_that_is_rewound_to_its_start_or_restarted_can_still_earn_the_badge() {
    for undoing in ["Right Backspace", "Right Down Backspace r"] {
        let mut driver = Driver::playing(RING);
        steer(steer(&mut driver, undoing), "Right Down Left").sees("Rush badge: no undo");
    }
}

#[test]
fn a_press_on_the_field_steers() {
    let mut driver = Driver::playing(RING);
    for (row, col) in [(1, 3), (2, 3), (2, 1)] {
        let place = driver.cell(row, col, [4, 5]);
        driver.drag(PointerButton::Left, place, place).wait(0.3);
    }
    driver.sees("filled the field");
}
