//! Walking the screens by focus, and the keys that buttons show.

use super::{Driver, in_editor, playing};
use crate::app::Opening;

const SQUARE: &str = "rules: fill\nH..\n...\n...\n";

#[test]
fn a_button_shows_the_key_that_works_after_its_letter_is_bound_to_a_direction() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("s").click("Right").keys("h");
    let mut driver = driver.relaunch(playing(SQUARE));
    driver.keys("h").wait(0.5).sees("33%").sees("Shift+H Hint").keys("shift+h").sees("Go down");
    driver.keys("F1").sees("Shift+H gives a hint");
}

#[test]
fn the_picker_is_walked_from_its_cards_to_its_tabs_and_its_buttons() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("6 1 Up Enter").sees("New puzzle");
    let second = &crate::built_in::Shelf::Fill.chapters()[1];
    driver
        .keys("Left Down Enter")
        .sees(&crate::Level::built_in(second.levels[0].name).unwrap().name);
    driver.keys("Home Down Down Down Right Enter").sees("EDITOR");
}

#[test]
fn walking_pauses_a_game_and_using_a_button_gives_the_arrows_back() {
    let mut driver = Driver::playing("tick: 100\nWWWWWW\nG....W\nW....W\nWWWWWW");
    driver
        .keys("Right")
        .keys("Tab")
        .sees("Paused")
        .sees("Esc when done")
        .keys("Down Up Enter")
        .wait(0.5);
    assert!(!driver.shows("when done"));
    assert_eq!(driver.keys("Down").turns(), "R1 D1");
}

#[test]
fn the_final_map_is_walked_and_no_key_restarts_meanwhile() {
    let mut driver = Driver::playing(SQUARE);
    driver.keys("Right Escape").wait(1.0).keys("F6 x Up Up Enter");
    driver.sees("More choices");
}

#[test]
fn the_editors_toolbar_is_reached_from_its_settings() {
    let mut driver = Driver::open(in_editor(SQUARE));
    driver.keys("F3 Up Left Left Left Enter").sees("level.snake");
}
