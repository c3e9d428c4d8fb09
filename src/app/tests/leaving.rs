//! Esc goes one step out, pauses first if a clock runs, and loses nothing.

use super::versus::COUNTDOWN;
use super::{Driver, playing, thinking};
use crate::app::Opening;
use crate::app::keymap::Scope;

const ROOM: &str = "WWWWWWWW\nG......W\nW......W\nW......W\nWWWWWWWW\n";

#[test]
fn every_game_pauses_if_it_has_a_clock_and_then_waits_where_it_was_left() {
    let games = [
        ("1 Enter", "Right", "Finish", false),
        ("1 f Enter", "Right", "Where you left off", true),
        ("2", "", "Resume", true),
        ("3 Enter", "Up", "Where you left off", true),
        ("4 Enter", "Up Down Left Right", "Redo", false),
        ("5 Enter", "", "Resume", true),
    ];
    for (way, moves, sign, has_clock) in games {
        let mut driver = Driver::open(Opening::Menu);
        driver.keys(way).settle();
        driver.wait(if moves.is_empty() { COUNTDOWN } else { 0.0 }).keys(moves).wait(0.3);
        let depth = driver.app.stack.depth();
        if has_clock {
            assert_eq!(driver.keys("Escape").sees("Resume").app.stack.depth(), depth, "{way}");
        }
        driver.wait(1.0).keys("Escape").settle();
        assert_eq!(driver.app.stack.depth(), depth - 1, "{way}");
        driver.keys(way.rsplit(' ').next().unwrap()).sees(sign).keys("Escape").settle();
        let [first, second] = driver.games()[..] else { continue };
        assert_eq!(first.game.map(), second.game.map(), "{way}");
    }
}

#[test]
fn a_game_that_is_the_whole_window_shows_its_map_first_and_is_kept_all_the_same() {
    let mut driver = Driver::playing(ROOM);
    driver.keys("Right").wait(0.2).keys("Escape").sees("Paused").keys("Escape").sees("Share");
    assert!(driver.keys("Escape").app.is_done());
    let mut driver = driver.relaunch(playing(ROOM));
    driver.sees("Where you left off").keys("Down").wait(0.1).keys("Escape Escape Enter");
    driver.sees("Finish").keys("Escape r").sees("to come in");
}

#[test]
fn a_game_that_is_taken_up_and_left_at_once_still_shows_and_reports_its_map() {
    for opening in [playing, thinking] {
        let mut driver = Driver::open(opening(ROOM));
        driver.keys("Right").wait(0.2);
        let mut driver = driver.relaunch(opening(ROOM));
        assert_eq!(driver.keys("Escape").sees("Share").games().len(), 1);
    }
}

#[test]
fn a_match_keeps_its_rounds_until_it_is_restarted() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("5 Enter").wait(COUNTDOWN + 5.0).sees("wins the round").keys("Escape");
    driver.sees("Resume").keys("Enter").sees("round 2").keys("Space Tab Right Enter Enter");
    driver.sees("round 1").keys("Escape Escape");
    assert!(!driver.sees("Versus").shows("Resume"));
}

#[test]
fn a_game_that_cannot_be_kept_is_asked_about() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("6 5 Enter Home Right t").sees("NOT RECORDED").keys("Escape");
    assert_eq!(driver.sees("give up this game").keys("Escape").app.stack.scope(), Scope::Replay);
}

#[test]
fn editors_never_pile_up() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("6 ctrl+n Space ctrl+n Escape").sees("NOT SAVED");
    driver.keys("ctrl+n 1").sees("EDITOR").keys("ctrl+n 3 Enter").sees("First Steps");
    assert_eq!(driver.keys("Escape").sees("Yours").app.stack.depth(), 2);
    driver.keys("5 Enter Home e Space").click("More").sees("Take over");
    assert!(!driver.shows("Edit"));
}

#[test]
fn escape_gives_back_the_arrows_that_tab_borrowed() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("1 Enter Tab").sees("Esc when done").keys("Escape Right").sees("1 of");
}
