//! Sending a run to be beaten, and beating one.

use super::{Driver, playing};
use crate::format::{Challenge, challenge_code, read_run};

const LANE: &str = "name: Lane\ntick: 50\nWWWWWWW\nG.....W\nWWWWWWW\n";
const PUZZLE: &str = "name: Hook\nrules: fill\nH..\n...\n";

fn challenge(run: &str, kind: Challenge) -> String {
    challenge_code(&read_run(run.as_bytes()).unwrap(), kind).unwrap()
}

#[test]
fn a_race_says_who_won_and_is_sent_back() {
    let mut second = Driver::pasting(&challenge(&format!("{LANE}turns: R 3"), Challenge::Race));
    second.sees("3 of 5 cells").fits_every_window().keys("Enter").sees("Friend 3");
    second
        .keys("Right")
        .wait(1.5)
        .sees("You win!")
        .sees("You 5, your friend 3")
        .fits_every_window();

    let mut first = Driver::pasting(&second.sees("Send it back").keys("Enter").copied());
    first.sees("5 of 5 cells").keys("Enter Right").wait(0.06).end_game().sees("Your friend wins");
    first.keys("r Right").wait(1.5).sees("A draw");
}

#[test]
fn a_classic_run_that_arrives_is_raced_on_its_seed_and_its_score_is_not_believed() {
    let level = "rules: classic\nseed: 7\ntick: 50\nx-score: 9999\n..H......";
    let theirs = read_run(format!("{level}\nturns: R 6").as_bytes()).unwrap().play().unwrap();
    let mut driver = Driver::pasting(&format!("{level}\nturns: R 6"));
    driver
        .sees("Race it")
        .fits_every_window()
        .click("Race it")
        .keys("Right")
        .wait(0.1)
        .sees("Neck and neck");
    driver
        .wait(2.0)
        .sees("A draw")
        .sees(&format!("your friend {}", theirs.score()))
        .fits_every_window();
    assert_eq!(driver.games()[0].run.level.classic.seed, Some(7));
}

#[test]
fn a_puzzle_s_route_is_hidden_until_it_is_solved() {
    let mut sender = Driver::open(playing(PUZZLE));
    assert!(!sender.keys("Right End").wait(0.5).shows("Challenge"));
    sender.keys("Space Down Left").wait(2.0).fits_every_window().click("Challenge");

    let mut driver = Driver::pasting(&sender.copied());
    driver.sees("Solve it").fits_every_window().keys("ctrl+r ctrl+k").sees("It is kept");
    assert!(!driver.shows("Watch") && driver.shows("Solve it"));
    let kept = std::fs::read_to_string(driver.path("levels/hook.snake")).unwrap();
    assert!(!kept.contains("turns") && !kept.contains("solution"), "{kept}");
    assert!(!driver.keys("Enter Down End").sees("Not solved yet").shows("Watch theirs"));
    driver.keys("Space Right Up Left").wait(2.0).sees("You both did it!").sees("Watch theirs");
    driver
        .fits_every_window()
        .keys("Escape")
        .sees("A challenge")
        .click("Watch theirs")
        .sees("More");
}

#[test]
fn a_route_that_was_found_with_no_clock_has_no_ghost_at_either_pace() {
    let mut driver = Driver::pasting(&challenge(&format!("{LANE}turns: R 4"), Challenge::Puzzle));
    driver.sees("Can you match it?").keys("Enter f").sees("THINK").keys("Right End");
    assert!(!driver.sees("Your friend wins").shows("Watch theirs"));
}

#[test]
fn the_autopilot_neither_wins_a_race_nor_sets_one() {
    let level = "rules: classic\ntick: 5\n....\n..H.\n....\n....";
    let mut driver = Driver::pasting(&challenge(&format!("{level}\nturns: R 1"), Challenge::Race));
    driver.sees("Race it").keys("Enter t");
    while driver.games().is_empty() {
        driver.wait(0.1);
    }
    driver.wait(0.2).sees("Assisted play");
    assert!(!driver.shows("You win") && !driver.shows("Challenge") && !driver.shows("Send it"));
}
