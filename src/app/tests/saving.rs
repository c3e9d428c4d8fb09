//! The editor never loses work: its own, or what another program wrote.

use std::fs;
use std::path::Path;

use super::editing::{ROOM, editing};
use super::{Driver, Opening};
use crate::editor::Draft;
use crate::store::SaveTarget;
use crate::text::reason;

/// Opens `path` through the editor's own page.
fn open(driver: &mut Driver, path: &Path) {
    driver.keys("ctrl+n 4").type_text(path.to_str().unwrap());
    driver.keys("Enter").sees("EDITOR");
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn of_two_editors_on_one_file_the_second_is_told_and_both_survive() {
    let mut first = editing();
    let mut second = Driver::in_home(first.home.clone(), Opening::Menu);
    let path = first.path("room.snake");
    fs::write(&path, ROOM).unwrap();
    open(&mut first, &path);
    open(second.keys("6 ctrl+n"), &path);
    first.keys("Space ctrl+s").sees("Saved").keys("Left Space ctrl+s");
    second
        .keys("w Space ctrl+s")
        .sees("has changed since you opened it")
        .keys("Right Space ctrl+s");
    assert!(text(&path).contains("W.OO.W") && text(first.path("room-2.snake")).contains("W..WWW"));
    assert!(!first.path("room-3.snake").exists());
}

#[test]
fn a_recovered_draft_is_saved_over_its_file_only_if_that_has_not_changed() {
    for changes in [false, true] {
        let mut driver = editing();
        let path = driver.path("room.snake");
        fs::write(&path, ROOM).unwrap();
        open(&mut driver, &path);
        driver.keys("Space");
        let mut driver = driver.relaunch(Opening::Menu);
        if changes {
            fs::write(&path, "newer").unwrap();
        }
        driver.sees("unsaved work").keys("Enter ctrl+s");
        assert_eq!(text(&path) == "newer", changes);
        let saved = text(driver.path(if changes { "room-2.snake" } else { "room.snake" }));
        assert!(saved.contains("W..O.W") && !saved.contains("x-draft"), "{saved}");
    }
}

#[test]
fn notes_with_a_map_in_them_open_as_a_copy() {
    let mut driver = editing();
    let path = driver.path("notes.md");
    let notes = "My notes\nDo not lose these lines\n\n```\nWWGWW\nW...W\nWWWWW\n```\n";
    fs::write(&path, notes).unwrap();
    open(&mut driver, &path);
    driver.keys("ctrl+s").sees("level.snake");
    assert_eq!(text(path), notes);
}

#[test]
fn a_draft_is_kept_whatever_screen_is_on_top() {
    for cover in ["ctrl+n", "F5", "shift+ctrl+s"] {
        let mut driver = editing();
        driver.keys("Space").keys(cover).wait(0.5);
        let home = driver.home.clone();
        drop(driver);
        Driver::in_home(home, Opening::Menu).sees("unsaved work");
    }
}

#[test]
fn a_save_that_fails_names_the_path_and_asks_for_another() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("nodir/x.snake");
    let target = Some(SaveTarget::new_file(path.clone()));
    let mut driver = Driver::open(Opening::Edit(Draft::empty(|_| false).unwrap(), target));
    let no_folder = format!("x.snake: {}", reason(&fs::read(&path).unwrap_err()));
    driver.keys("ctrl+s").sees("Not saved as").sees(&no_folder).sees("Name or path");
    driver.keys("Enter").sees("Saved").sees("EDITOR");
    assert!(text(path).contains("My Level"));
}

#[test]
fn save_as_replaces_no_other_file_and_later_saves_follow_it() {
    let mut driver = editing();
    driver.keys("ctrl+s Space");
    fs::write(driver.path("levels/taken.snake"), "precious").unwrap();
    driver
        .keys("shift+ctrl+s")
        .keys(&"Backspace ".repeat(20))
        .sees("Type a name")
        .type_text("taken");
    driver.keys("Enter").sees("another file has that name");
    driver.keys(&"Backspace ".repeat(20)).type_text("free v1.2");
    driver.keys("Enter").sees("free v1.2.snake").keys("Left Space ctrl+s");
    assert_eq!(text(driver.path("levels/taken.snake")), "precious");
    assert!(text(driver.path("levels/free v1.2.snake")).contains("W.OO.W"));
    assert!(!text(driver.path("levels/room.snake")).contains('O'));
}

#[test]
fn a_copy_of_a_built_in_level_gets_a_name_of_its_own() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("1 e Space ctrl+s").sees("Saved");
    let saved = driver.path("levels").read_dir().unwrap().next().unwrap().unwrap().path();
    let name = saved.file_stem().unwrap().to_str().unwrap();
    assert!(name.contains("first-steps") && crate::Level::built_in(name).is_none(), "{name}");
}

#[test]
fn save_as_takes_the_levels_own_file_however_it_is_spelled_and_knows_the_home_folder() {
    let mut driver = editing();
    driver.keys("ctrl+s Space");
    let spelled = driver.path("levels/./room.snake");
    driver.keys("shift+ctrl+s").keys(&"Backspace ".repeat(20)).type_text(spelled.to_str().unwrap());
    driver.keys("Enter").sees("EDITOR");
    assert!(text(spelled).contains('O'));
    assert!(crate::store::Home::typed_path("~/a.snake").is_absolute());
    assert_eq!(crate::store::Home::typed_path("~a.snake"), Path::new("~a.snake"));
}
