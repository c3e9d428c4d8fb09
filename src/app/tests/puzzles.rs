//! Fill puzzles in the window.

use super::{Driver, playing};
use crate::app::{Input, Opening, PointerButton, Show};
use crate::replay::Playback;
use crate::rules::{Cell, Direction, Entry};
use crate::scene::Icon;

/// `RDLUR` solves it.
const SQUARE: &str = "rules: fill\nH..\n...\n...\n";
const UNSOLVABLE: &str = "rules: fill\n.H.\n...\n...\n";

#[test]
fn undo_redo_and_a_restart_that_can_be_undone() {
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Right Down Left").wait(1.0).sees("77%");
    driver.keys("u ctrl+z").sees("33%").keys("y").sees("55%").keys("r").sees("11%");
    driver.keys("u Left Up Right").wait(1.0).sees("filled the field");
    assert_eq!(crate::format::spell_turns(driver.games()[0].run.turns()), "RDLUR");
}

#[test]
fn a_half_done_puzzle_is_there_next_time() {
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Right Down");
    let mut driver = driver.relaunch(playing(SQUARE));
    driver.sees("55%").keys("u").sees("33%").keys("Down Left Up Right").wait(1.0).sees("100%");
    driver.relaunch(playing(SQUARE)).sees("11%");
}

#[test]
fn a_hint_says_what_to_undo_and_marks_the_win() {
    let mut driver = Driver::playing(UNSOLVABLE);
    driver.keys("Down Right Up").wait(1.0);
    assert!(driver.sees("No move is left").games().is_empty());
    driver.keys("h h").sees("has no solution");
    let mut driver = Driver::playing("rules: fill\nH..\n...\n.OO\n");
    driver.keys("h h").sees("Go right").keys("Down h").sees("Undo 1 move");
    let mut driver = Driver::playing(SQUARE);
    driver
        .keys("h h")
        .sees("Go ")
        .keys("Right Down Left Up Right")
        .wait(1.0)
        .sees("Solved with hints");
}

#[test]
fn a_free_start_is_picked_and_played_by_mouse() {
    let mut driver = Driver::playing("rules: fill\n...\n...\n");
    for (row, col) in [(1, 2), (1, 0), (0, 0), (0, 1)] {
        let place = driver.cell(row, col, [2, 3]);
        driver.drag(PointerButton::Left, place, place).wait(0.3);
    }
    assert_eq!(
        driver.sees("filled the field").games()[0].run.level.entry(),
        Entry::Picked(Cell::new(1, 2))
    );
}

#[test]
fn the_slide_under_the_pointer_is_shown_before_it_is_made() {
    let mut driver = Driver::playing(SQUARE);
    let place = driver.cell(1, 0, [3, 3]);
    driver.input(Input::PointerMoved(place)).wait(0.1);
    assert_eq!(driver.marked(Icon::Dot, [3, 3]), [[1, 0]]);
    assert_eq!(driver.marked(Icon::Go(Direction::Down), [3, 3]), [[2, 0]]);
}

#[test]
fn a_forced_slide_is_hinted_for_nothing() {
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Right h").sees("this hint is free");
    driver.keys("Down Left Up Right").wait(1.0);
    assert_eq!(driver.records(), [(Some(3), false)]);
}

#[test]
fn a_forced_slide_in_a_lost_puzzle_is_answered_with_how_far_to_undo() {
    // Only `DRURD` solves it.
    let mut driver = Driver::playing("rules: fill\nH...\n..O.");
    driver.keys("Right").wait(1.0).sees("Hint, free").keys("h").sees("Undo 1 move");
    driver.sees("Hint, free");
}

#[test]
fn a_new_puzzle_that_is_left_waits_under_in_progress() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("4 ctrl+n Down Left Up Enter").sees("MEDIUM").keys("Up Down Left Right").wait(1.0);
    assert_eq!(driver.keys("Escape").games()[0].run.level.field.cols(), 9);
    driver.click("In progress").sees("Other puzzles that you have begun");
}

#[test]
fn a_puzzle_taken_over_from_a_demo_keeps_its_progress_and_leaves_your_own_attempt_alone() {
    let run = crate::format::read_run(format!("{SQUARE}turns: RDLUR").as_bytes()).unwrap();
    let show = Show::of(Playback::new(run).unwrap());
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Down");
    let mut driver = driver.relaunch(Opening::Show(Box::new(show)));
    driver.keys("Home PageDown t Down").wait(1.0).keys("Escape").sees("give up");
    driver.sees("55%").keys("Left").wait(1.0).sees("77%");
    driver.relaunch(playing(SQUARE)).sees("33%");
}

#[test]
fn a_move_is_kept_though_the_help_opens_at_once_and_the_program_is_killed() {
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Right F1").wait(0.5);
    let home = driver.home.clone();
    drop(driver);
    Driver::in_home(home, playing(SQUARE)).sees("33%");
}

#[test]
fn a_new_puzzle_has_the_tiles_that_were_switched_on() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("4 ctrl+n").click("Portals").click("Play").sees("MEDIUM");
    driver.keys("Up Down Left Right").wait(1.0).keys("Escape");
    assert!(driver.games()[0].run.level.field.tiles().has_portals());
}
