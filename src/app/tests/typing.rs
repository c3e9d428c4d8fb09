//! Text fields, and a script's title.

use std::fs;

use super::{Driver, in_editor};
use crate::app::{Opening, PointerButton};

/// In the editor's field for a level's name.
fn naming(name: &str) -> Driver {
    let mut driver = Driver::open(in_editor("WWWWW\nG...W\nWWWWW\n"));
    driver.keys("F3").type_text(name);
    driver
}

#[test]
fn keys_move_the_caret_select_and_delete() {
    for (keys, expected) in [
        ("Left Left x", "één twxee"),
        ("Home Delete x End Backspace", "xén twe"),
        ("shift+Left shift+Left o", "één two"),
        ("ctrl+Left x", "één xtwee"),
        ("Home shift+ctrl+Right Backspace", "twee"),
        ("ctrl+Backspace x", "één x"),
        ("ctrl+a Left x ctrl+a Right y", "xéén tweey"),
        ("ctrl+a x", "x"),
        ("shift+ctrl+Left ctrl+x Home ctrl+v ctrl+v End Backspace", "tweetweeéén"),
    ] {
        let mut driver = naming("één twee");
        assert!(driver.keys(keys).texts().contains(&expected), "{keys}: {:?}", driver.texts());
    }
}

#[test]
fn a_paste_is_one_line_of_plain_text_that_fits() {
    let mut driver = naming("");
    driver.platform.clipboard.replace(format!(" a\u{1b}b{}\nmore", "c".repeat(100)));
    driver.keys("ctrl+v ctrl+a ctrl+c");
    let kept = driver.platform.clipboard.borrow().clone();
    assert!(
        kept.starts_with('a') && !kept.contains('\u{1b}') && kept.chars().count() == 60,
        "{kept}"
    );
}

#[test]
fn a_drag_selects() {
    let mut driver = naming("abc");
    let texts = &driver.app.canvas.log.texts;
    let place = texts.iter().rfind(|(text, _)| text == "abc").unwrap().1;
    let y = place.centre()[1];
    driver.drag(PointerButton::Left, [place.right(), y], [place.x, y]).type_text("z");
    assert!(driver.texts().contains(&"z"), "{:?}", driver.texts());
}

#[test]
fn a_script_is_given_a_title_and_a_numeric_one_is_then_saved_as_a_snake_file() {
    let mut driver = Driver::open(Opening::Menu);
    let numeric = "5 5 0 0,2 1 D 2";
    fs::write(driver.path("walk.txt"), numeric).unwrap();
    driver.keys("o").type_text("walk.txt").keys("Enter").sees("Share").keys("e").sees("Save as");
    driver.click("Title").type_text("Long walk").keys("Enter").sees("NOT SAVED").sees("Long walk");
    driver.keys("ctrl+s").sees("It will be saved as").keys("Enter").sees("Saved");
    assert!(fs::read_to_string(driver.path("walk.snake")).unwrap().contains("name: Long walk"));
    assert_eq!(fs::read_to_string(driver.path("walk.txt")).unwrap(), numeric);
}
