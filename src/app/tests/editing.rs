//! The editor's screen.

use std::fs;

use super::{Driver, in_editor, level_of};
use crate::app::{Input, Opening, PointerButton};
use crate::format::read_run;

pub(super) const ROOM: &str =
    "# mine\nname: Room\ntick: 20\nWWWWWW\nG....W\nW....W\nW....W\nWWWWWW\n";

pub(super) fn editing() -> Driver {
    Driver::open(in_editor(ROOM))
}

fn drag(driver: &mut Driver, button: PointerButton, from: (usize, usize), to: (usize, usize)) {
    let [from, to] = [from, to].map(|(row, col)| driver.cell(row, col, [5, 6]));
    driver.drag(button, from, to);
}

fn saved(driver: &mut Driver, name: &str) -> String {
    driver.keys("ctrl+s").sees(name);
    fs::read_to_string(driver.path("levels").join(name)).unwrap()
}

#[test]
fn mouse_and_keyboard_draw_the_same_level() {
    let mut by_mouse = editing();
    by_mouse.click("Wall").keys("s s s m");
    drag(&mut by_mouse, PointerButton::Left, (2, 1), (3, 1));
    by_mouse.keys("m m m m");
    drag(&mut by_mouse, PointerButton::Right, (2, 4), (2, 4));
    let mut by_keys = editing();
    by_keys.keys("w Left Left shift+Down Right Right Right Space Left Space Delete");
    let text = saved(&mut by_mouse, "room.snake");
    assert!(text.contains("# mine") && text.contains("G....W\nWW...W\nWW..WW"), "{text}");
    assert_eq!(saved(&mut by_keys, "room.snake"), text);
}

#[test]
fn problems_show_as_they_are_drawn_and_stop_a_save() {
    let mut driver = editing();
    drag(&mut driver, PointerButton::Left, (1, 3), (3, 3));
    driver.sees("3 floor cells cannot be reached").keys("ctrl+z").sees("Ready to play").keys("g");
    drag(&mut driver, PointerButton::Left, (0, 0), (0, 0));
    driver.sees("at a corner").keys("ctrl+s").sees("Not saved");
}

#[test]
fn moving_the_gate_or_the_start_leaves_no_trail() {
    let mut driver = editing();
    drag(driver.keys("h"), PointerButton::Left, (4, 2), (2, 2));
    drag(driver.keys("g"), PointerButton::Left, (1, 0), (2, 3));
    driver.keys("Right Right Space");
    assert!(saved(&mut driver, "room.snake").contains("WWWWWW\nW....W\nW....G\nW....W\nWWWWWW"));
}

#[test]
fn a_fill_level_has_a_live_badge() {
    let mut driver = editing();
    driver.keys("F3 Down Right Right").sees("Solvable").keys("F2");
    drag(&mut driver, PointerButton::Left, (2, 2), (2, 2));
    driver.sees("Unsolvable");
}

#[test]
fn a_try_is_kept_broken_and_saved_as_a_numeric_script() {
    let mut driver = editing();
    driver.keys("F5 f").keys("Right").wait(0.5).keys("Escape Escape F4");
    driver.keys("@try_as_turns @try_as_solution @numeric").sees("room.txt");
    assert_eq!(
        fs::read_to_string(driver.path("levels/room.txt")).unwrap(),
        "5\n6\n0\n1,0\n1\nR 5\n"
    );
    assert!(saved(&mut driver, "room.snake").ends_with("solution: R 5\nturns: R 5\n"));
    drag(&mut driver, PointerButton::Left, (1, 3), (1, 3));
    driver.sees("broke the turns").sees("broke the solution");
}

#[test]
fn unsaved_work_survives_a_crash_and_is_offered_again() {
    let mut driver = editing();
    driver.keys("F3 Backspace Backspace Backspace Backspace Я Space 2").wait(0.5);
    let home = driver.home.clone();
    drop(driver);
    let mut driver = Driver::in_home(home, in_editor(ROOM));
    driver.sees("unsaved work").keys("Escape").sees("Room");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.sees("unsaved work").keys("Enter").sees("NOT SAVED");
    assert_eq!(read_run(saved(&mut driver, "я-2.snake").as_bytes()).unwrap().level.name, "Я 2");
    driver.keys("Escape 6").sees("Я 2");
    assert!(!driver.relaunch(Opening::Menu).shows("unsaved work"));
}

#[test]
fn a_file_in_another_format_is_never_saved_over() {
    let mut driver = editing();
    let script = driver.path("s.txt");
    fs::write(&script, "3 5 0 1,0 1 R 2").unwrap();
    driver.keys("ctrl+n 4").type_text(script.to_str().unwrap()).keys("Enter");
    assert!(saved(&mut driver, "level.snake").contains("turns: R 2"));
    assert_eq!(fs::read_to_string(script).unwrap(), "3 5 0 1,0 1 R 2");
}

#[test]
fn a_level_of_yours_is_edited_as_its_file_now_is_and_not_as_it_was_listed() {
    let mut driver = Driver::open(Opening::Menu);
    fs::create_dir(driver.path("levels")).unwrap();
    fs::write(driver.path("levels/room.snake"), ROOM).unwrap();
    driver.keys("6").sees("Room");
    fs::write(driver.path("levels/room.snake"), ROOM.replace("Room", "Hall")).unwrap();
    driver.keys("e").sees("Hall").keys("Escape").sees("Yours").sees("Hall");
}

#[test]
fn a_stroke_that_is_let_go_outside_the_window_ends_where_it_left() {
    for shape in ["", "s"] {
        let mut driver = editing();
        let [from, to, later] =
            [(2, 1), (2, 2), (3, 4)].map(|(row, col)| driver.cell(row, col, [5, 6]));
        driver
            .keys(shape)
            .input(Input::PointerMoved(from))
            .input(Input::ButtonDown(PointerButton::Left));
        driver
            .input(Input::PointerMoved(to))
            .input(Input::DragLost)
            .input(Input::PointerMoved(later));
        assert!(saved(&mut driver, "room.snake").contains("G....W\nWOO..W\nW....W"), "{shape}");
    }
}

#[test]
fn every_tile_has_a_brush_and_its_faults_show_as_it_is_drawn() {
    let mut driver = editing();
    driver
        .keys("p Space")
        .sees("has no twin")
        .sees("Portal 1")
        .keys("Right Space")
        .sees("Portal 2");
    driver.keys("d Up Space").sees("needs a key").keys("k Left Space b Left Space");
    driver.keys("a a Down Space x Down Space Right Space");
    assert!(saved(&mut driver, "room.snake").contains("G.+KDW\nW.v11W\nW..E.W"));
    driver.keys("F3 Down Right").sees("would never open");
}

#[test]
fn a_gate_level_shows_its_longest_route_which_can_be_kept() {
    let mut driver = editing();
    driver
        .sees("Longest: 12 of 12")
        .keys("Space")
        .sees(" of 11")
        .keys("ctrl+z")
        .sees("12 of 12")
        .keys("F4 @solver's");
    let level = level_of(&saved(&mut driver, "room.snake"));
    let solution = crate::replay::Run::new(level.clone(), level.solution.clone().unwrap());
    assert_eq!(solution.play().unwrap().length(), 12);
}
