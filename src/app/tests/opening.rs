//! Screens that take time to open.

use super::Driver;
use crate::app::Opening;

/// The largest and hardest new puzzle, which takes many frames to make.
fn generating() -> Driver {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys(
        "4 ctrl+n Down Right Right Right Right Down Right Right Right Right Down Right Up Up Up Enter",
    );
    assert!(driver.app.stack.is_waiting());
    driver
}

#[test]
fn a_slow_screen_says_so_and_can_be_called_off() {
    let mut driver = generating();
    driver.frame(0.5).sees("Making a puzzle…").keys("Escape").wait(0.1);
    assert!(driver.shows("Difficulty") && !driver.shows("Making a puzzle…"));
    assert!(!driver.app.stack.is_waiting());
}

#[test]
fn keys_that_come_at_once_reach_the_new_screen_and_later_ones_do_not() {
    generating().keys("F1").sees("Cover every cell. There is no clock.");
    let mut driver = generating();
    driver.frame(0.5).keys("F1").sees("HARD").wait(0.1).sees("0%");
}

#[test]
fn an_early_escape_cancels_a_wait_that_turns_out_long_and_the_focus_stays_where_it_was() {
    let mut driver = generating();
    driver.keys("Escape").frame(0.5).sees("Difficulty");
    assert!(!driver.app.stack.is_waiting());
    driver.keys("Enter").frame(0.5).keys("Enter").sees("Making a puzzle…").keys("Escape Enter");
    assert!(driver.app.stack.is_waiting(), "another puzzle is made");
}
