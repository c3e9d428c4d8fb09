//! Codes, the clipboard, and the choices for a picture.

use std::fs;

use super::{Driver, in_editor};
use crate::app::{Opening, Show};
use crate::format::read_run;
use crate::replay::Playback;

const SCRIPT: &str = "7 10 1 3,6 0,2 3 D 3 R 6 D 2";

fn showing() -> Driver {
    let playback = Playback::new(read_run(SCRIPT.as_bytes()).unwrap()).unwrap();
    let mut driver = Driver::open(Opening::Show(Box::new(Show::of(playback))));
    driver.keys("End");
    driver
}

fn copied(driver: &mut Driver) -> crate::Run {
    driver.click("Share").click("Copy code").wait(0.1).sees("code is on the clipboard");
    read_run(driver.platform.clipboard.borrow().as_bytes()).unwrap()
}

#[test]
fn a_code_is_copied_in_the_player_on_the_result_and_in_the_editor() {
    let run = read_run(SCRIPT.as_bytes()).unwrap();
    assert_eq!(copied(showing().keys("PageUp")), run);
    let mut played = Driver::playing(SCRIPT);
    assert_eq!(copied(played.keys("Down").wait(0.2).keys("Escape Escape")).turns().len(), 1);
    let mut editor = Driver::open(in_editor(SCRIPT));
    let level = copied(&mut editor);
    assert_eq!((&level.level, level.turns().len()), (&run.level, 0));
}

#[test]
fn a_code_that_is_pasted_on_the_menu_plays() {
    let code = crate::format::share_code(
        &read_run(SCRIPT.as_bytes()).unwrap(),
        crate::format::Solution::Hidden,
    )
    .unwrap();
    let mut driver = Driver::open(Opening::Menu);
    driver.platform.clipboard.replace(format!("https://example.org/#{code}"));
    driver.keys("ctrl+v End").sees("stopped by an obstacle after 3 of 6");
}

#[test]
fn a_copied_picture_is_the_png_that_would_be_saved() {
    let mut driver = showing();
    driver.keys("ctrl+b F12").wait(0.5).sees("The picture is on the clipboard");
    assert_eq!(
        *driver.platform.copied_picture.lock().unwrap(),
        fs::read(&driver.pictures()[0]).unwrap()
    );
}

#[test]
fn the_picture_screen_saves_an_earlier_turn_with_a_title_in_a_theme_of_its_own() {
    let mut driver = showing();
    let window = driver.app.canvas.theme.clone();
    driver
        .keys("ctrl+p")
        .click("Format")
        .keys("@More_choices Down Left")
        .sees("After turn 2")
        .click("Theme");
    driver.keys(&"Down ".repeat(8)).keys("A & B ctrl+s").wait(0.5).sees("Saved");
    let svg = fs::read_to_string(&driver.pictures()[0]).unwrap();
    assert!(svg.contains("A&amp;B"));
    assert_eq!(read_run(svg.as_bytes()).unwrap().turns().len(), 2);
    assert_eq!(driver.app.canvas.theme, window);
    assert_ne!(driver.app.ctx.preferences.picture.theme, window);
}

#[test]
fn the_level_alone_is_handed_over_with_no_solution_first_cell_or_drawn_seed() {
    let inside = |driver: &mut Driver| {
        driver.keys("ctrl+d").sees("code is on the clipboard").keys("ctrl+b").sees("picture is on");
        let picture = driver.platform.copied_picture.lock().unwrap().clone();
        let code = driver.platform.clipboard.borrow().clone();
        let [one, other] = [&picture[..], code.as_bytes()]
            .map(|bytes| crate::format::read(bytes, &Default::default()).unwrap());
        assert_eq!((one.level(), &one.turns(), &other.turns()), (other.level(), &None, &None));
        (picture, one.level().clone())
    };
    let editing = |text: &str| Driver::open(in_editor(text));
    let empty = "rules: fill\nWWWWW\nW...W\nWWWWW\n";
    let kept = format!("# secret\nx-note: secret\n{empty}start: 1,3\nsolution: L");
    let plain = inside(&mut editing(empty));
    assert!(inside(&mut editing(&kept)) == plain);
    assert!(inside(editing(&kept).keys("ctrl+p @More_choices").sees("The level")) == plain);

    let mut driver = Driver::playing("rules: classic\nWWWWWWW\nW..H..W\nWWWWWWW\n");
    driver.keys("Right").wait(1.0).keys("ctrl+p @More_choices").click("Shows").sees("The level");
    assert_eq!(inside(&mut driver).1.classic.seed, None);
}

#[test]
fn a_turn_that_was_cut_short_is_handed_over_as_it_was_written() {
    let script = "7 10 1 3,6 0,2 4 D 3 R 6 D 2 R 2";
    let mut driver = Driver::open(Opening::Menu);
    driver.platform.clipboard.replace(script.to_owned());
    driver.keys("ctrl+v").sees("Share").keys("Home PageDown PageDown");
    driver.keys("F12").sees("Saved");
    let saved = crate::read_run(&std::fs::read(&driver.pictures()[0]).unwrap()).unwrap();
    driver
        .keys("End ctrl+p @More_choices")
        .click("Shows")
        .keys("Left Left Left")
        .sees("After turn 2");
    driver.keys("ctrl+d").sees("on the clipboard");
    let copied = crate::read_run(driver.platform.clipboard.borrow().as_bytes()).unwrap();
    let wanted = crate::rules::testing::turns("D3 R6");
    assert_eq!([saved.turns(), copied.turns()], [wanted.clone(), wanted]);
}

#[test]
fn share_saves_under_a_name_that_is_typed_and_then_opens_its_folder() {
    let mut driver = showing();
    driver.keys("ctrl+p").sees("Save PNG");
    assert!(!driver.shows("Open its folder") && !driver.shows("Theme"));
    driver.click("Name").keys("ctrl+a").type_text("../Week 3.PNG").keys("ctrl+s").sees("Saved");
    assert_eq!(driver.pictures(), [driver.path("pictures/week-3.png")]);
    driver.click("Open its folder");
    assert_eq!(*driver.platform.shown_folder.borrow(), driver.path("pictures"));
}
