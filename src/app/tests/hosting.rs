//! What the screens do differently on a web page. `tests/browser` drives the page itself.

use std::sync::Arc;

use super::{Driver, TestPlatform, in_editor, playing, thinking};
use crate::app::Opening;
use crate::app::hosting::Arrival;
use crate::format::{Solution, read_run, share_code};
use crate::store::{DraftSlot, Unfinished};

const SCRIPT: &str = "7 10 1 3,6 0,2 3 D 3 R 6 D 2";

fn on_a_page(opening: Opening) -> Driver {
    let home = Arc::new(tempfile::tempdir().unwrap());
    let platform = TestPlatform { page: Some(Default::default()), ..TestPlatform::at(home.path()) };
    Driver::on(platform, home, opening)
}

fn code() -> String {
    share_code(&read_run(SCRIPT.as_bytes()).unwrap(), Solution::Hidden).unwrap()
}

#[test]
fn a_link_plays_is_copied_and_gives_way_to_a_menu_that_never_closes() {
    let mut driver = on_a_page(Opening::Link(code()));
    driver.keys("End ctrl+d").sees("A link to the run is on the clipboard");
    assert_eq!(
        *driver.platform.clipboard.borrow(),
        format!("https://example.org/game/#{}", code())
    );
    for _ in 0..4 {
        driver.keys("Escape");
    }
    assert!(driver.sees("Journey").shows("Settings"));
}

#[test]
fn a_bad_link_leads_to_the_menu_and_says_why() {
    let cut_short = code()[..40].to_owned();
    for (fragment, cause) in [(cut_short, "cut short"), (SCRIPT.to_owned(), "is not the code")] {
        on_a_page(Opening::Link(fragment)).sees("Journey").sees("this link").sees(cause);
    }
}

#[test]
fn a_game_waits_under_a_link_that_arrives() {
    let mut driver = on_a_page(playing(SCRIPT));
    driver.keys("Down").app.receive(Arrival::Link(code()));
    driver.sees("More").keys("End");
    assert!((0..3).any(|_| driver.keys("Escape").shows("Paused")));
}

#[test]
fn the_page_is_asked_for_files_and_the_clipboard() {
    let mut driver = on_a_page(Opening::Menu);
    driver.keys("o Enter ctrl+v Escape").sees("Journey").keys("6 ctrl+n ctrl+n 4");
    let asked = driver.platform.page.as_ref().unwrap().take();
    assert_eq!(asked, ["a file", "a paste", "a file to edit"]);
}

#[test]
fn hiding_the_page_saves_an_attempt_and_a_draft_at_once() {
    let mut driver = on_a_page(thinking(SCRIPT));
    driver.input(crate::app::Input::Key(super::press("Down")));
    let attempts = |driver: &Driver| Unfinished::all(&driver.platform.home, &mut vec![]).len();
    assert_eq!(attempts(&driver), 0);
    driver.app.hide();
    assert_eq!(attempts(&driver), 1);

    let mut driver = on_a_page(in_editor(SCRIPT));
    driver.keys("o Right Down Space").app.hide();
    let home = driver.platform.home.clone();
    // With no chance to close.
    drop(driver.app);
    assert!(DraftSlot::recover(&home, &mut vec![]).pop().is_some());
}

#[test]
fn a_link_offers_the_drafts_of_its_script_and_no_other() {
    let mut driver = on_a_page(Opening::Link(code()));
    driver.keys("Home e Right").sees("D 4");
    let mut driver = driver.relaunch(Opening::Link(code()));
    driver.sees("unsaved work").keys("Enter").sees("D 4").sees("NOT SAVED");
    let other = share_code(&read_run(b"3 5 0 1,0 1 R 2").unwrap(), Solution::Hidden).unwrap();
    driver.relaunch(Opening::Link(other)).sees("More");
}

#[test]
fn a_backup_is_offered_once_and_only_when_there_is_something_to_lose() {
    let mut driver = on_a_page(Opening::Menu);
    driver.keys("s Escape").sees("Journey");
    std::fs::create_dir_all(driver.path("levels")).unwrap();
    std::fs::write(driver.path("levels/mine.snake"), "H..").unwrap();
    driver.keys("s Escape").sees("may erase").click("Back up").sees("snakefield-backup-");
    driver.keys("s Escape").sees("Journey");
}
