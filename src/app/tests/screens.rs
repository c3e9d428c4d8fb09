//! The menu, the picker, settings and the final screen.

use std::fs;

use super::Driver;
use crate::app::{Effect, Input, Opening, Pace};
use crate::export::{ExportOptions, Format, export};

const LANE: &str = "name: Lane\ntick: 20\nWWWWWW\nG....W\nWWWWWW\nsolution: R 4\n";

fn sounds(driver: &Driver) -> usize {
    driver.effects.iter().filter(|effect| matches!(effect, Effect::Sound(..))).count()
}

#[test]
fn a_best_is_shown_in_the_picker_after_a_relaunch_and_can_be_watched_by_mouse() {
    let mut driver = Driver::playing(LANE);
    driver.keys("Right").wait(1.0).sees("Your best yet!");
    fs::create_dir(driver.path("levels")).unwrap();
    fs::write(driver.path("levels/lane.snake"), LANE).unwrap();
    let mut driver = driver.relaunch(Opening::Menu);
    driver.click("Levels").click("Yours").sees("Best 100%").click("Watch your best").sees("REPLAY");
}

#[test]
fn the_menu_goes_on_to_the_first_level_with_no_star() {
    let mut driver = Driver::open(Opening::Menu);
    driver.sees("Front Lawn").keys("Enter");
    let solution = crate::store::built_in()[0].open().unwrap().show().unwrap();
    for turn in &solution.turns {
        driver.keys(&format!("{:?}", turn.direction));
        // The key comes in the last tick of the turn before, and this waits for the last of its own.
        let tick = solution.level.tick_ms as f32 / 1000.0;
        (0..turn.count * 2)
            .for_each(|_| _ = driver.frame(tick / 2.0 - super::FRAME / turn.count as f32 / 2.0));
    }
    driver
        .wait(1.0)
        .sees("100%")
        .keys("n")
        .sees("Fish Pond")
        .keys("Escape Escape")
        .sees("Play  ·  Fish Pond");
}

#[test]
fn the_final_screen_saves_what_the_library_exports_under_fresh_names() {
    let mut driver = Driver::playing(LANE);
    driver.keys("Right").wait(1.0).keys("ctrl+s").sees("snakefield-lane.png");
    driver.click("Save image").sees("snakefield-lane-2.png");
    driver.keys("ctrl+e ctrl+t ctrl+k ctrl+s ctrl+c").sees("snakefield-lane.svg");
    let sized = ExportOptions { tile: Some(64), caption: true, ..ExportOptions::default() };
    for (name, format, options) in
        [("lane-2.png", Format::Png, ExportOptions::default()), ("lane.svg", Format::Svg, sized)]
    {
        let mut expected = vec![];
        export(&driver.games()[0].run.to_run(), format, &options, &mut expected).unwrap();
        assert!(fs::read(driver.path(format!("pictures/snakefield-{name}"))).unwrap() == expected);
    }
    assert!(driver.platform.clipboard.borrow().contains("GSSSSW"));
}

#[test]
fn a_failed_save_says_why_and_keeps_the_screen() {
    let mut driver = Driver::playing(LANE);
    fs::write(driver.path("pictures"), "").unwrap();
    driver.keys("Escape ctrl+s").sees("Could not save in").sees("File exists").sees("Play again");
}

#[test]
fn settings_are_kept_and_muting_silences() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("s Right Down Enter");
    assert!(sounds(&driver) > 0);
    let mut driver = driver.relaunch(Opening::Menu);
    assert_eq!(driver.wait(0.5).app.pace(), Pace::OnInput, "reduced motion stills the menu");
    driver.keys("ctrl+m s").sees("Paper");
    assert_eq!(sounds(&driver), 0);
}

#[test]
fn classic_options_shape_the_game() {
    let mut driver = Driver::open(Opening::Menu);
    driver
        .keys("c o Down Left Down Right Down Right Down Right Down Right Down Down Enter")
        .keys("Right");
    let level = driver.keys("Escape").games()[0].run.level.clone();
    assert_eq!((level.field.cols(), level.field.rows(), level.tick_ms), (36, 24, 130));
    assert!(level.classic.wrap && level.classic.food == 2 && level.classic.seed.is_some());
}

#[test]
fn an_unfocused_menu_rests() {
    let mut driver = Driver::open(Opening::Menu);
    assert_eq!(driver.wait(0.5).app.pace(), Pace::Now);
    assert_eq!(driver.input(Input::Focus(false)).wait(0.5).app.pace(), Pace::OnInput);
}

#[test]
fn a_game_that_the_autopilot_flew_sets_no_best() {
    let mut driver = Driver::playing("rules: classic\ntick: 5\n....\n..H.\n....\n....");
    driver.keys("Tab");
    while driver.games().is_empty() {
        driver.wait(0.1);
    }
    driver.sees("filled the field").wait(1.0).sees("sets no best");
    assert!(!driver.path("bests").exists());
}

#[test]
fn no_label_is_cut_short_at_any_window_size() {
    for size in [[640.0, 480.0], [1280.0, 720.0], [800.0, 1200.0], [3840.0, 2160.0]] {
        let mut driver = Driver::open(Opening::Menu);
        driver.input(Input::Resized(size));
        let tour = ",Enter,Right,Escape,x ctrl+l,Escape Escape Escape c,o,Escape a,Escape Escape s,Escape F1,2,3,4,\
            Escape l,2,3,Right Right Enter,Escape Escape 4 Right Enter End,Escape,Escape Escape e,F3 Down Right,F4,ctrl+n";
        for keys in tour.split(',') {
            let texts = driver.keys(keys).texts();
            assert!(
                texts.len() > 4 && !texts.iter().any(|text| text.len() > 3 && text.ends_with('…')),
                "{size:?} {texts:?}"
            );
        }
    }
}
