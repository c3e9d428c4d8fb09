//! Both editors keep drafts and spare files by one policy, and the window shows a file's warnings.

use std::fs;

use super::Driver;
use super::editing::{ROOM, editing};
use super::scripts::editing_file;
use crate::app::{Manner, Opening, Playlist, Show, Watch};
use crate::files::Disk;
use crate::format::{self, Overrides};
use crate::replay::Playback;
use crate::rules::Modes;

const SCRIPT: &str = "7 10\n1 3,6\n0,2\n2\nD 3\nR 2\n";
const NEWER: &str = "7 10\n3 3,6 1,7 2,7\n0,2\n4\nD 1\nR 2\nD 4\nL 3\n";

impl Driver {
    fn text(&mut self, name: &str) -> String {
        self.settle();
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn with_level(name: &str, text: impl AsRef<[u8]>) -> Self {
        let mut driver = Self::open(Opening::Menu);
        fs::create_dir(driver.path("levels")).unwrap();
        fs::write(driver.path("levels").join(name), text).unwrap();
        driver.keys("6").sees("Your levels");
        driver
    }
}

#[test]
fn a_script_s_draft_leaves_a_newer_file_alone() {
    let mut driver = editing_file("script.txt", SCRIPT);
    driver.keys("Right");
    let mut driver = driver.relaunch(Opening::Menu);
    fs::write(driver.path("script.txt"), NEWER).unwrap();
    driver.sees("unsaved work").keys("Enter").sees("D 4").keys("ctrl+s").sees("left as it is");
    assert_eq!(driver.text("script.txt"), NEWER);
    let saved = crate::read_run(driver.text("script-2.txt").as_bytes()).unwrap();
    assert_eq!(saved, crate::read_run(SCRIPT.replace("D 3", "D 4").as_bytes()).unwrap());
}

#[test]
fn nothing_in_a_level_can_name_the_file_that_is_written() {
    let mut driver = Driver::open(Opening::Menu);
    let notes = driver.path("notes.txt");
    fs::write(&notes, "mine").unwrap();
    let seen = serde_json::to_value(crate::store::SaveTarget::holding(notes, b"mine")).unwrap();
    let gift = format!("x-draft-of: {}\nx-draft-over: {}\n{ROOM}", seen["path"], seen["seen"]);
    let draft = crate::editor::Draft::new(super::level_of(&gift), None);
    driver = driver.relaunch(Opening::Edit(draft, None));
    driver.keys("Space");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.sees("unsaved work").keys("Enter ctrl+s").sees("Saved");
    assert_eq!(driver.text("notes.txt"), "mine");
    assert!(driver.text("levels/room.snake").contains("W..O.W"));
}

#[test]
fn a_script_that_cannot_be_written_back_whole_opens_as_a_copy() {
    let stray = ["# Урок 1\n".as_bytes(), SCRIPT.as_bytes(), b"# caf\xE9 here\n"].concat();
    let wide = format!("\u{FEFF}{}", SCRIPT.replace('\n', "\r\n"));
    let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [stray, wide] {
        let mut driver = editing_file("case.txt", &bytes);
        driver.sees("so this is a copy").keys("Right ctrl+s").sees("case.snake");
        assert_eq!(fs::read(driver.path("case.txt")).unwrap(), bytes);
        assert!(driver.text("case.snake").contains("turns: D 4, R 2"));
    }
}

#[test]
fn a_level_keeps_its_line_ends_and_one_in_utf_16_opens_as_a_copy() {
    let windows = format!("\u{FEFF}{}", ROOM.replace('\n', "\r\n"));
    let mut driver = Driver::with_level("room.snake", &windows);
    let saved = driver.keys("e Space ctrl+s").sees("Saved").text("levels/room.snake");
    assert!(saved.starts_with('\u{FEFF}') && saved.contains("W..O.W\r\n"), "{saved:?}");

    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut driver = Driver::with_level("room.snake", &wide);
    driver.keys("e Space ctrl+s").sees("room-2.snake");
    assert_eq!(fs::read(driver.path("levels/room.snake")).unwrap(), wide);
}

#[test]
fn a_script_is_saved_as_it_was_shown_whatever_flags_made_it_so() {
    let classic =
        "# mine\nrules: classic\nWWWWWWWWW\nW..H....W\nW.......W\nWWWWWWWWW\nturns: R 3, D 1\n";
    let modes: Option<Modes> = "twin".parse().ok();
    let turns = |turns: &str| Overrides {
        turns: [Some(turns.to_owned()), None, None, None],
        ..Overrides::default()
    };
    for (name, text, overrides, saved) in [
        ("a.snake", classic, Overrides { seed: Some(7), modes, ..Overrides::default() }, "a.snake"),
        ("a.snake", classic, turns("D 1, R 1, U 1"), "a.snake"),
        ("a.txt", SCRIPT, turns("D 1, R 1, D 1"), "a.txt"),
        ("a.txt", SCRIPT, Overrides { tick_ms: Some(20), ..Overrides::default() }, "a.snake"),
    ] {
        let driver = Driver::open(Opening::Menu);
        fs::write(driver.path(name), text).unwrap();
        let mut shown = format::read(text.as_bytes(), &overrides).unwrap().into_run();
        let show = Show {
            playback: Playback::new(shown.clone()).unwrap(),
            watch: Some(Watch::new(driver.path(name), overrides, &Disk)),
            manner: Manner::default(),
            playlist: Playlist::default(),
            keepable: Default::default(),
        };
        let mut driver = driver.relaunch(Opening::Show(Box::new(show)));
        driver.keys("Home e Right ctrl+s Escape").wait(0.5).keys("End");
        shown.turns_mut()[0].count += 1;
        driver.sees("More").sees(&shown.turns()[0].to_string());
        let again = crate::read_run(driver.text(saved).as_bytes()).unwrap();
        assert_eq!((&again.turns(), again.level.tick_ms), (&shown.turns(), shown.level.tick_ms));
        assert_eq!(again.play().unwrap().map(), shown.play().unwrap().map());
        assert_eq!(again.level.modes(), shown.level.modes());
    }
}

#[test]
fn of_two_windows_on_one_script_the_one_that_has_not_saved_keeps_its_draft() {
    let mut first = editing_file("case.txt", SCRIPT);
    let mut second = Driver::in_home(first.home.clone(), Opening::Menu);
    second.keys("o c a s").sees("case.txt").keys("Enter Home e Down 1").sees("R 1");
    first.keys("Right ctrl+s").sees("Saved");
    second.wait(0.5).sees("changed elsewhere").sees("R 1").sees("NOT SAVED");
    second.relaunch(Opening::Menu).sees("unsaved work").keys("Enter").sees("R 1");
}

#[test]
fn a_change_to_a_saved_file_is_an_edit_that_can_be_undone_in_both_editors() {
    let mut script = editing_file("case.txt", SCRIPT);
    fs::write(script.path("case.txt"), NEWER).unwrap();
    assert!(!script.wait(0.5).sees("L 3").shows("NOT SAVED"));
    script.keys("ctrl+z").sees("NOT SAVED").keys("ctrl+s");
    assert_eq!(crate::read_run(script.text("case.txt").as_bytes()).unwrap().turns().len(), 2);

    let mut level = Driver::with_level("room.snake", ROOM);
    level.keys("e").sees("EDITOR");
    fs::write(level.path("levels/room.snake"), ROOM.replace("Room", "Great Hall")).unwrap();
    level.wait(0.5).sees("Great Hall").keys("ctrl+z ctrl+s");
    assert!(level.text("levels/room.snake").contains("name: Room"));
}

#[test]
fn every_draft_can_be_reached_and_none_is_thrown_away_at_one_press() {
    let mut driver = editing();
    driver.keys("Space ctrl+n 1 Space");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.sees("1 of 2");
    let names = if driver.shows("“Room”") {
        ["“Room”", "“My Level”"]
    } else {
        ["“My Level”", "“Room”"]
    };
    driver.keys("n").sees(names[1]).keys("Delete").sees("throw this draft away").sees("2 of 2");
    driver.keys("Delete").sees(names[0]);
    let mut driver = driver.relaunch(Opening::Menu);
    assert!(!driver.sees(names[0]).shows("Next draft"));
}

#[test]
fn a_script_that_is_left_unsaved_is_offered_when_it_is_next_edited() {
    let mut driver = editing_file("case.txt", SCRIPT);
    driver.keys("Right Escape").sees("Your unsaved script is kept").sees("More");
    driver.keys("e").sees("unsaved work").keys("Enter").sees("D 4").keys("ctrl+s");
    assert_eq!(driver.text("case.txt"), SCRIPT.replace("D 3", "D 4"));
    assert!(!driver.relaunch(Opening::Menu).shows("unsaved work"));
}

#[test]
fn a_numeric_script_of_yours_is_edited_in_its_own_file() {
    let mut driver = Driver::with_level("case.txt", SCRIPT);
    driver.keys("e").sees("Insert").keys("Right ctrl+s");
    assert_eq!(driver.text("levels/case.txt"), SCRIPT.replace("D 3", "D 4"));
    assert_eq!(driver.path("levels").read_dir().unwrap().count(), 1);
}

#[test]
fn a_file_s_warnings_are_shown_with_their_lines_however_it_is_opened() {
    let text = format!("{SCRIPT}D 1\n");
    let read = format::read_and_play(text.as_bytes(), &Overrides::default()).unwrap();
    let words = crate::text::capitalised(&read.document.warnings[0].to_string());
    assert!(words.starts_with("Line 7: "), "{words}");

    let mut pasted = Driver::open(Opening::Menu);
    pasted.platform.clipboard.replace(text.clone());
    pasted.keys("ctrl+v").sees("More").sees(&words);
    for keys in ["Enter", "e", "t"] {
        Driver::with_level("case.txt", &text).keys(keys).sees(&words).sees("case.txt");
    }
    let mut watched = Driver::with_level("case.txt", SCRIPT);
    assert!(!watched.keys("Enter").sees("More").shows("Warning"));
    fs::write(watched.path("levels/case.txt"), &text).unwrap();
    watched.wait(0.5).sees(&words);
}

#[test]
fn work_that_no_draft_can_keep_is_not_left_by_one_press_nor_said_to_be_kept() {
    for (mut driver, edit) in [(editing(), "Space"), (editing_file("script.txt", SCRIPT), "Right")]
    {
        _ = fs::remove_dir_all(driver.path("drafts"));
        fs::write(driver.path("drafts"), "").unwrap();
        driver.keys(edit).sees("Could not keep a draft").wait(0.1);
        driver.keys("Escape").sees("lose what is not saved").keys("Escape").settle();
        assert!(!driver.shows("kept as a draft") && !driver.shows("NOT SAVED"));
    }
}

#[test]
fn a_file_that_is_named_is_offered_only_its_own_drafts_and_says_if_it_is_a_copy() {
    let mut driver = editing_file("script.txt", SCRIPT);
    driver.keys("Right");
    let other = driver.path("other.txt");
    fs::write(&other, NEWER).unwrap();
    let mut driver = driver.relaunch(Opening::EditFile(other, Overrides::default()));
    assert!(!driver.sees("so this is a copy").shows("unsaved work"));
}
