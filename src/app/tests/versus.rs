//! Matches in the window.

use super::{Driver, level_of};
use crate::app::{Input, Key, Opening, Press};
use crate::rules::testing::turns;
use crate::rules::{Direction, Outcome, Rules};
use crate::scene::Sprite;
use crate::seats::Patience;

pub(super) const COUNTDOWN: f32 = 2.15;
pub(super) const YARD: &str = "rules: duel\ntick: 100\n\nWWWWWWWWWW\nG........W\nW........W\nW........W\nW........G\nWWWWWWWWWW";

pub(super) fn sitting(level: &str, seats: &str) -> Driver {
    let seats = seats.split(',').map(|who| who.parse().unwrap()).collect();
    Driver::open(Opening::Match {
        level: level_of(level),
        seats,
        patience: Patience::default(),
        keepable: Default::default(),
    })
}

#[test]
fn two_keys_lead_from_the_menu_to_a_match_against_the_computer() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("5 Enter").sees("round 1").sees("You in 3").sees("Computer, easy");
    driver.wait(COUNTDOWN + 5.0).sees("Blue wins the round").wait(6.0).sees("You ran into Blue.");
    assert_eq!(driver.games()[0].game.seat_count(), 2);
    assert!(driver.records().is_empty());
}

#[test]
fn each_person_has_a_queue_of_keys_of_their_own() {
    let mut driver = sitting(YARD, "wasd,arrows");
    driver.wait(COUNTDOWN).keys("s Up d Left s Up").wait(2.0);
    let played = (*driver.games()[0].run).clone();
    assert_eq!(played.turns(), turns("R1 D1 R1 D3"));
    assert_eq!(played.scripts[1].turns, turns("L1 U1 L1 U3"));
    driver.wait(4.0).sees("Nobody wins the round");
}

#[test]
fn four_people_share_the_keyboard() {
    let arena = "rules: duel\ntick: 100\n\nWWWWWWWWW\nG.......G\nW.......W\nW.......W\nG.......G\nWWWWWWWWW";
    let mut driver = sitting(arena, "ijkl,keypad,wasd,arrows");
    driver.wait(COUNTDOWN).keys("i s Down");
    driver.input(Input::Key(Press::of(Key::Keypad('5')))).wait(0.5);
    assert_eq!(driver.games()[0].game.winning_seat(), Some(1));
}

#[test]
fn keys_that_are_tried_in_the_countdown_kill_nobody() {
    let mut driver = sitting("rules: duel\ntick: 100\n\nH......\n.......\n......H", "wasd,arrows");
    driver
        .keys("s d w Right")
        .wait(COUNTDOWN + 0.1)
        .keys("Escape")
        .sees("Paused")
        .keys("Escape Escape");
    let played = (*driver.games()[0].run).clone();
    assert_eq!((played.turns()[0], played.scripts[1].turns[0]), (turns("R2")[0], turns("L2")[0]));
}

#[test]
fn three_rounds_win_the_match_and_enter_starts_a_rematch() {
    let mut driver = sitting(YARD, "wasd,arrows");
    for round in 1..=3 {
        driver.sees(&format!("Round {round}")).wait(COUNTDOWN).keys("w").wait(0.3);
        driver.sees(if round < 3 { "Blue wins the round" } else { "Blue wins the match" });
        driver.sees(if round < 3 { "Next round" } else { "Rematch" }).keys("Enter");
    }
    driver.sees("Round 1").wait(COUNTDOWN).keys("w").wait(0.3).sees("wins the round");
}

#[test]
fn a_round_is_shown_again_and_can_be_saved_and_scrubbed() {
    let mut driver = sitting(YARD, "wasd,arrows");
    driver
        .wait(COUNTDOWN + 0.3)
        .keys("w")
        .wait(1.8)
        .sees("Slow motion: how it ended")
        .sees("wins the round");
    driver.wait(3.0).sees("Pink hit a wall").keys("ctrl+s").wait(0.5);
    let saved = crate::format::read_run(&std::fs::read(&driver.pictures()[0]).unwrap()).unwrap();
    assert_eq!(saved.play().unwrap().winning_seat(), Some(1));
    driver.keys("ctrl+r End").sees("5 of 5").keys("Left").sees("4 of 5");
    assert!(!driver.click("More").sees("Rulers").shows("Take over"));
    driver.keys("Escape ctrl+p").sees("Save PNG").keys("Escape").sees("Next round");
}

#[test]
fn losing_the_focus_pauses_and_play_resumes_with_a_countdown() {
    let mut driver = sitting(YARD, "wasd,arrows");
    driver.input(Input::Focus(false)).wait(5.0).sees("starts in 3").input(Input::Focus(true));
    driver.wait(COUNTDOWN).input(Input::Focus(false)).wait(3.0).sees("Paused");
    driver.input(Input::Focus(true)).keys("Space").wait(2.0);
    assert!(driver.games().is_empty());
    driver.wait(1.5);
    assert_eq!(driver.games()[0].game.outcome(), Some(Outcome::Draw));
}

#[test]
fn with_nobody_at_the_keys_the_rounds_follow_by_themselves() {
    let mut driver = sitting(&YARD.replace("100", "10"), "easy,medium");
    driver.wait(COUNTDOWN + 8.0);
    assert!(driver.games().len() >= 2);
}

#[test]
fn the_set_up_is_remembered_and_classic_rules_get_a_goal() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("5 Down Right Right Down Down Left").sees("Gridlock").click("Windmill");
    driver.click("Rules").sees("Eat and grow");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.keys("5 Enter").sees("Windmill").sees("Keypad");
    driver.wait(COUNTDOWN + 0.2).sees("0 of 100 points").keys("Escape Escape");
    let level = &driver.games()[0].run.level;
    assert_eq!((level.rules, level.seat_count()), (Rules::Classic, 4));
}

#[test]
fn in_the_countdown_escape_pauses_and_the_arrow_shows_the_way_that_was_chosen() {
    let mut driver = sitting("rules: duel\n\nH......\n.......\n......H", "wasd,arrows");
    driver.keys("s Up Escape").sees("Paused");
    let arrows = driver.app.canvas.log.sprites.iter().filter_map(|(sprite, _)| match sprite {
        Sprite::Pointer(way) => Some(*way),
        _ => None,
    });
    assert!(arrows.eq([Direction::Down, Direction::Up]));
}

#[test]
fn no_key_zooms_a_field_that_people_are_playing_on() {
    let mut driver = sitting(YARD, "keypad,arrows");
    let field = driver.wait(COUNTDOWN).field();
    assert_eq!(driver.keys("+ + + +").field(), field);
}

#[test]
fn between_rounds_one_escape_does_not_throw_the_match_away() {
    let mut driver = sitting(YARD, "wasd,arrows");
    driver.wait(COUNTDOWN).keys("w").wait(0.3).keys("Escape").sees("again to leave");
    assert!(!driver.wait(6.0).keys("Escape").app.is_done());
    assert!(driver.keys("Escape").app.is_done());
}
