//! Writing a script in the window, and the ways to open one.

use std::fs;

use super::Driver;
use crate::app::Opening;

const SCRIPT: &str = "# Case 1\n7 10\n1\n3,6  # rock\n0,2\n3\nD 3\nR 6  # too far\nD 2\n";
const SIZE: [usize; 2] = [7, 10];

/// In the script editor, on the first turn of a file that was opened from the menu.
pub(super) fn editing_file(name: &str, text: impl AsRef<[u8]>) -> Driver {
    let mut driver = Driver::open(Opening::Menu);
    fs::write(driver.path(name), text).unwrap();
    driver.keys("o").type_text(&name[..3]).sees(name).keys("Enter Home e").sees("Insert");
    driver
}

fn saved(driver: &mut Driver, name: &str) -> String {
    driver.keys("ctrl+s").wait(0.1).sees("Saved");
    fs::read_to_string(driver.path(name)).unwrap()
}

#[test]
fn a_count_is_changed_and_the_rest_follows_and_is_saved_with_its_comments() {
    let mut driver = editing_file("case.txt", SCRIPT);
    driver.sees("stopped by an obstacle").keys("Down 2").sees("R 2").sees("NOT SAVED");
    assert!(!driver.shows("stopped by an obstacle"));
    assert_eq!(saved(&mut driver, "case.txt"), SCRIPT.replace("R 6", "R 2"));
    driver.keys("Escape").wait(0.5).sees("R 2").sees("More");
}

#[test]
fn turns_are_typed_inserted_deleted_and_undone() {
    let mut driver = editing_file("case.txt", SCRIPT);
    driver.keys("End Enter r 1 0 Backspace u 4").sees("R 1").sees("U 4");
    driver.keys("ctrl+z").sees("R 1");
    assert!(!driver.shows("U 4"));
    driver.keys("ctrl+y Home Down Delete Left");
    let wanted = "# Case 1\n7 10\n1\n3,6  # rock\n0,2\n4\nD 3\n# too far\nD 1\nR 1\nU 4\n";
    let text = saved(&mut driver, "case.txt");
    assert_eq!(
        text.replace("  # too far", "").replace("# too far\n", ""),
        wanted.replace("# too far\n", "")
    );
    assert!(text.contains("# too far"));
    driver.keys("Home l").sees("The first turn must lead in").sees("D 3");
}

#[test]
fn the_route_an_obstacle_and_the_gate_are_dragged() {
    let mut driver = editing_file("case.txt", SCRIPT);
    driver.drag_through(SIZE, &[[3, 4], [2, 4]]);
    driver.sees("D 2").sees("R 6");
    driver.drag_through(SIZE, &[[3, 6], [2, 7], [2, 6]]);
    driver.sees("stopped by an obstacle after 3 of 6");
    driver.drag_through(SIZE, &[[4, 5], [4, 6], [4, 8], [4, 7]]);
    driver.drag_through(SIZE, &[[0, 2], [0, 1]]);
    let wanted = "# Case 1\n7 10\n1\n2,6  # rock\n0,1\n4\nD 2\nR 6  # too far\nD 2\nR 2\n";
    assert_eq!(saved(&mut driver, "case.txt"), wanted);
    driver.keys("ctrl+z ctrl+z ctrl+z ctrl+z");
    assert_eq!(saved(&mut driver, "case.txt"), SCRIPT);
}

#[test]
fn a_new_script_is_typed_and_saved_as_a_numeric_one() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("6 5 ctrl+n Down Left Up Enter").type_text("d3r6");
    driver.keys("ctrl+s").sees("Save as").keys(&"Backspace ".repeat(20));
    driver.type_text("mine.in").keys("Enter").wait(0.1).sees("mine");
    assert_eq!(
        fs::read_to_string(driver.path("levels/mine.in")).unwrap(),
        "8\n12\n0\n0,2\n2\nD 3\nR 6\n"
    );
}

#[test]
fn a_picture_is_left_alone_and_gets_a_neighbour() {
    let mut png = Vec::new();
    let run = crate::read_run(SCRIPT.as_bytes()).unwrap();
    crate::export(&run, crate::Format::Png, &Default::default(), &mut png).unwrap();
    let mut driver = editing_file("shot.png", &png);
    driver.sees("this is a copy").keys("Right ctrl+s").wait(0.1).sees("Saved");
    assert_eq!(fs::read(driver.path("shot.png")).unwrap(), png);
    assert!(fs::read_to_string(driver.path("shot.snake")).unwrap().contains("turns: D 4, R 6"));
    driver.keys("Space Escape Escape").wait(0.5).sees("More").sees("D 4");
}

#[test]
fn the_menu_opens_a_pasted_map_or_script_and_refuses_other_text() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("ctrl+v").sees("The clipboard has no text");
    for (text, sign) in [(SCRIPT, "More"), ("WWWW\nG..W\nWWWW", "THINK")] {
        driver.platform.clipboard.replace(text.to_owned());
        driver.keys("ctrl+v").sees(sign).keys("Home Escape").sees("Journey");
    }
    driver.platform.clipboard.replace("Dear all".to_owned());
    driver.keys("ctrl+v").sees("Could not open what was pasted");
}

#[test]
fn saving_a_transcript_says_that_its_map_no_longer_holds() {
    let map = crate::read_run(SCRIPT.as_bytes()).unwrap().play().unwrap().map();
    let mut driver = editing_file("case.txt", format!("{SCRIPT}{map}"));
    driver.keys("Down 2 ctrl+s").wait(0.1).sees("printed map differs");
}

#[test]
fn a_map_that_is_saved_as_a_numeric_script_becomes_one() {
    let mut driver = editing_file("map.txt", "WWWW\nG..W\nWWWW\nturns: R 2");
    driver.keys("shift+ctrl+s Backspace Backspace Backspace i n Enter").wait(0.1);
    assert_eq!(fs::read_to_string(driver.path("map.in")).unwrap(), "3\n4\n0\n1,0\n1\nR 2\n");
}
