//! The menu, the picker, settings and the final screen.

use std::fs;

use super::Driver;
use crate::app::{Effect, Input, Opening, Wake};
use crate::export::{ExportOptions, Format, export};

const LANE: &str = "name: Lane\ntick: 20\nWWWWWW\nG....W\nWWWWWW\nsolution: R 4\n";

fn sounds(driver: &Driver) -> usize {
    driver.effects.iter().filter(|effect| matches!(effect, Effect::Sound(..))).count()
}

#[test]
fn a_best_is_shown_in_the_picker_after_a_relaunch_and_can_be_watched_by_mouse() {
    let mut driver = Driver::playing(LANE);
    driver.keys("Right").wait(1.0).sees("Rush badge");
    fs::create_dir(driver.path("levels")).unwrap();
    fs::write(driver.path("levels/lane.snake"), LANE).unwrap();
    let mut driver = driver.relaunch(Opening::Menu);
    driver.click("Make").sees("Best 100%").click("Watch your best").sees("More");
}

#[test]
fn the_final_screen_saves_what_the_library_exports_under_fresh_names() {
    let mut driver = Driver::playing(LANE);
    driver.keys("Right").wait(1.0).keys("ctrl+s").sees("snakefield-lane.png");
    driver.click("Share").click("Save PNG").sees("snakefield-lane-2.png");
    let mut expected = vec![];
    export(&driver.games()[0].run, Format::Png, &ExportOptions::default(), &mut expected).unwrap();
    assert!(fs::read(driver.path("pictures/snakefield-lane-2.png")).unwrap() == expected);
    driver.keys("ctrl+c");
    assert!(driver.platform.clipboard.borrow().contains("GSSSSW"));
}

#[test]
fn a_failed_save_says_why_and_keeps_the_screen() {
    let mut driver = Driver::playing(LANE);
    fs::write(driver.path("pictures"), "").unwrap();
    driver.keys("Right").wait(1.0).keys("ctrl+s");
    driver
        .sees("Could not save in")
        .sees(if cfg!(windows) { "already exists" } else { "File exists" })
        .sees("Try again");
}

#[test]
fn settings_are_kept_and_muting_silences() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("s Down Right Down Down Enter");
    assert!(sounds(&driver) > 0);
    let mut driver = driver.relaunch(Opening::Menu);
    assert_eq!(driver.wait(0.5).app.wake(), Wake::OnInput, "reduced motion stills the menu");
    driver.keys("ctrl+m s").sees("Paper");
    assert_eq!(sounds(&driver), 0);
}

#[test]
fn an_unfocused_menu_rests() {
    let mut driver = Driver::open(Opening::Menu);
    assert_eq!(driver.wait(0.5).app.wake(), Wake::Now);
    assert_eq!(driver.input(Input::Focus(false)).wait(0.5).app.wake(), Wake::OnInput);
}

#[test]
fn a_game_that_the_autopilot_flew_sets_no_best() {
    let mut driver = Driver::playing("rules: classic\ntick: 5\n....\n..H.\n....\n....");
    driver.keys("t");
    while driver.games().is_empty() {
        driver.wait(0.1);
    }
    driver.sees("filled the field").wait(1.0).sees("Assisted play is not recorded");
    assert!(!driver.path("bests").exists());
}

#[test]
fn a_screen_that_is_left_alone_comes_to_rest_and_moves_again_for_the_player() {
    for keys in ["", "Right", "3", "5 Enter Space"] {
        let mut driver = Driver::open(Opening::Menu);
        driver.keys(keys);
        for _ in 0..150 {
            driver.frame(0.2);
        }
        assert_eq!(driver.app.wake(), Wake::OnInput, "{keys}");
        driver.input(Input::PointerMoved([1.0, 1.0])).wait(0.1);
        assert_eq!(driver.app.wake(), Wake::Now, "{keys}");
    }
}

#[test]
fn records_lead_back_to_the_last_game() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("3 Enter Up").wait(0.5).end_game().wait(1.0).keys("Escape Escape");
    driver.click("Records").click("Last game").sees("Watch");
}

#[test]
fn the_help_opens_from_every_page_at_the_rules_in_hand() {
    let pages = [
        ("1", "GATE RULES"),
        ("3", "CLASSIC RULES"),
        ("4", "FILL RULES"),
        ("4 ctrl+n", "FILL RULES"),
        ("d", "FILL RULES"),
        ("5", "DUEL RULES"),
        ("5 Enter", "DUEL RULES"),
        ("3 Enter t", "CLASSIC RULES"),
        ("3 Enter t End ctrl+p", "CLASSIC RULES"),
        ("6 5 Enter", "RULES"),
        ("s", "RULES"),
    ];
    for (keys, sign) in pages {
        let mut driver = Driver::open(Opening::Menu);
        driver.keys(keys).keys("F1").sees(sign).keys("F1 Escape");
        assert!(!driver.shows(sign), "{keys}");
    }
}

#[test]
fn one_key_saves_the_picture_in_a_game_and_after_it() {
    let mut driver = Driver::playing(LANE);
    driver.keys("ctrl+s").sees("snakefield-lane.png");
    driver.keys("Right").wait(1.0).keys("ctrl+r").keys("ctrl+s").sees("snakefield-lane-2.png");
    assert!(!driver.shows("F12") && !driver.shows("Rulers"));
}
