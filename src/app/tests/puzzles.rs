//! Fill puzzles in the window.

use super::{Driver, level_of};
use crate::app::{Opening, PointerButton, Show};
use crate::replay::Playback;
use crate::rules::{Cell, Entry};

/// `RDLUR` solves it.
const SQUARE: &str = "rules: fill\nH..\n...\n...\n";
const UNSOLVABLE: &str = "rules: fill\n.H.\n...\n...\n";

#[test]
fn undo_redo_and_a_restart_that_can_be_undone() {
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Right Down Left").wait(1.0).sees("77%");
    driver.keys("u ctrl+z").sees("33%").keys("y").sees("55%").keys("r").sees("11%");
    driver.keys("u Left Up Right").wait(1.0).sees("filled the field");
    assert_eq!(crate::format::spell_turns(&driver.games()[0].run.turns()), "RDLUR");
}

#[test]
fn a_half_done_puzzle_is_there_next_time() {
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Right Down");
    let mut driver = driver.relaunch(Opening::Play(level_of(SQUARE), None));
    driver.sees("55%").keys("u").sees("33%").keys("Down Left Up Right").wait(1.0).sees("100%");
    driver.relaunch(Opening::Play(level_of(SQUARE), None)).sees("11%");
}

#[test]
fn a_hint_says_what_to_undo_and_marks_the_win() {
    let mut driver = Driver::playing(UNSOLVABLE);
    driver.keys("Down Right Up").wait(1.0);
    assert!(driver.sees("No move is left").games().is_empty());
    driver.keys("h").sees("has no solution");
    let mut driver = Driver::playing("rules: fill\nH..\n...\n.OO\n");
    driver.keys("h").sees("Go right").keys("Down h").sees("Undo 1 move");
    let mut driver = Driver::playing(SQUARE);
    driver
        .keys("Right h")
        .sees("Go down")
        .keys("Down Left Up Right")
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
        driver.sees("filled the field").games()[0].run.level.entry,
        Entry::Picked(Cell::new(1, 2))
    );
}

#[test]
fn a_hint_does_not_hide_the_cell_that_it_marks() {
    let walls = "WWWWWWWWW\n".repeat(7);
    for (map, is_low) in
        [(format!("{walls}WWWW..WWW"), true), (format!("WWWW..WWW\n{walls}"), false)]
    {
        let mut driver = Driver::playing(&format!("rules: fill\n{map}"));
        assert_eq!(driver.keys("h").place_of("Start on the marked cell")[1] < 360.0, is_low);
    }
}

#[test]
fn the_daily_puzzle_is_the_same_all_day_and_new_ones_are_made() {
    let opened = |keys: &str, label: &str| {
        let mut driver = Driver::open(Opening::Menu);
        driver.keys(keys).sees(label).keys("Up Down Left Right").wait(1.0).keys("Escape");
        driver.games()[0].run.level.map()
    };
    assert_eq!(opened("f Enter", "DAILY PUZZLE"), opened("f Enter", "DAILY PUZZLE"));
    assert_eq!(
        opened("f Right Enter Down Left Up Enter", "MEDIUM").lines().next().unwrap().len(),
        9
    );
}

#[test]
fn a_puzzle_taken_over_from_a_demo_keeps_its_progress_and_leaves_your_own_attempt_alone() {
    let run = crate::format::read_run(format!("{SQUARE}turns: RDLUR").as_bytes()).unwrap();
    let show = Show::of(Playback::new(run).unwrap());
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Down");
    let mut driver = driver.relaunch(Opening::Show(Box::new(show)));
    driver.keys("Home PageDown t Down").wait(1.0).keys("Escape").sees("Back to the puzzle");
    driver.keys("x").sees("Undo").sees("55%").keys("Left").wait(1.0).sees("77%");
    driver.relaunch(Opening::Play(level_of(SQUARE), None)).sees("33%");
}

#[test]
fn a_move_is_kept_though_the_help_opens_at_once_and_the_program_is_killed() {
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Right F1").wait(0.5);
    let home = driver.home.clone();
    drop(driver);
    Driver::in_home(home, Opening::Play(level_of(SQUARE), None)).sees("33%");
}

#[test]
fn a_new_puzzle_has_the_tiles_that_were_switched_on() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("f Right Enter").click("Portals").click("Play").sees("MEDIUM");
    driver.keys("Up Down Left Right").wait(1.0).keys("Escape");
    assert!(driver.games()[0].run.level.field.tiles().has_portals());
}
