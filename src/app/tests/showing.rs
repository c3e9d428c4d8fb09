//! The player.

use std::fs;

use super::Driver;
use crate::app::{Input, Manner, Opening, Playlist, PointerButton, Show, Slide, Watch};
use crate::files::Disk;
use crate::format::{Overrides, read_run};
use crate::replay::{Playback, Snapshot};

/// Ten ticks and eight steps: the second turn is stopped, the fifth is fatal and the sixth is left over.
const SCRIPT: &str = "7 10 1 3,6 0,2 6 D 3 R 6 U 1 L 1 D 2 R 1";

fn show(script: &str) -> Show {
    let playback = Playback::new(read_run(script.as_bytes()).unwrap()).unwrap();
    Show { manner: reported(), ..Show::of(playback) }
}

fn reported() -> Manner {
    Manner { reports: true, ..Manner::default() }
}

fn paused() -> Driver {
    let mut driver = Driver::open(Opening::Show(Box::new(show(SCRIPT))));
    driver.keys("Home");
    driver
}

#[test]
fn the_script_tells_what_became_of_each_turn_once_it_is_played() {
    let mut driver = paused();
    assert!(!driver.keys("PageDown Right Right Right").shows("stopped by"));
    driver.keys("Right").sees("stopped by an obstacle after 3 of 6");
    assert!(!driver.shows("ran into itself") && !driver.shows("not played"));
    driver.keys("End").sees("ran into itself").sees("not played");
}

#[test]
fn the_end_keeps_the_turns_and_the_rulers_and_steps_back() {
    let mut driver = paused();
    driver
        .keys("x Space")
        .wait(4.0)
        .sees("The snake ran into itself.")
        .sees("R 6")
        .sees("0 1 2 3 4");
    driver.keys("Left Left").sees("7 of 8");
    driver.keys("Enter").sees("Watch").keys("Left Left").sees("7 of 8");
}

#[test]
fn several_files_are_shown_in_turn_and_each_is_reported_once() {
    let listing = |manner: Manner| {
        let slide = |script: &str| Slide {
            run: read_run(script.as_bytes()).unwrap().into(),
            watch: None,
            is_reported: false,
        };
        let playlist = Playlist {
            slides: vec![slide(SCRIPT), slide("5 5 0 0,2 1 D 2")],
            ..Playlist::default()
        };
        Driver::open(Opening::Show(Box::new(Show { playlist, manner, ..show(SCRIPT) })))
    };
    let mut driver = listing(Manner { starts_paused: true, ..reported() });
    driver.wait(1.0).sees("1 OF 2").sees("0 of 8").keys("End PageDown").wait(1.0).sees("0 of 2");
    driver
        .keys("PageUp")
        .sees("8 of 8")
        .keys("n End n")
        .sees("2 OF 2")
        .keys("b End n End")
        .sees("2 of 2");
    assert_eq!(driver.games().len(), 2);
    let mut driver = listing(Manner { exit_at_end: true, ..reported() });
    assert!(driver.wait(5.0).app.is_done() && driver.games().len() == 2);
}

#[test]
fn the_presenter_view_is_large_and_its_keys_are_the_players() {
    let mut driver = paused();
    driver.keys("v PageDown PageDown").sees("Turn 2 of 6").sees("stopped by an").sees("Next U 1");
    let (_, turn) = driver.app.canvas.log.texts.iter().find(|(text, _)| text == "R 6").unwrap();
    assert!(turn.height > 100.0 && !driver.shows("More"));
    driver.keys("m").sees("W W G W W W W W W W W S W W S W W S S S S O W");
    driver.keys("Escape").sees("More");
}

#[test]
fn steps_turns_ends_and_the_timeline() {
    let mut driver = paused();
    for (keys, position) in
        [("Right Right", 2), ("Left", 1), ("PageDown PageDown", 6), ("PageUp", 3), ("End", 8)]
    {
        driver.keys(keys).sees(&format!("{position} of 8"));
    }
    driver.click("U 1").sees("7 of 8");
    let [_, y] = driver.place_of("7 of 8");
    driver.drag(PointerButton::Left, [400.0, y], [0.0, 0.0]).sees("0 of 8");
}

#[test]
fn speeds_run_from_a_quarter_to_instant() {
    let mut driver = paused();
    driver.keys("Down Down Down Space").sees("0.25×").wait(1.0).sees("2 of 8");
    driver.keys(&"Up ".repeat(20)).wait(0.1).sees("ran into itself.");
    assert_eq!(driver.games().len(), 1);
}

#[test]
fn a_loop_starts_again_and_exit_closes() {
    let mut driver = Driver::open(Opening::Show(Box::new(Show {
        manner: Manner { looping: true, ..reported() },
        ..show(SCRIPT)
    })));
    driver.wait(1.6).sees("8 of 8").wait(0.9).sees("3 of 8");
    let mut driver = Driver::open(Opening::Show(Box::new(Show {
        manner: Manner { exit_at_end: true, ..reported() },
        ..show(SCRIPT)
    })));
    assert!(driver.wait(3.0).app.is_done() && driver.games().len() == 1);
}

#[test]
fn the_cell_under_the_pointer_shows_its_coordinates_and_rulers_number_the_field() {
    let mut driver = paused();
    assert!(!driver.shows("0 1 2 3 4 5 6 7 8 9"));
    let place = driver.keys("x").sees("0 1 2 3 4 5 6 7 8 9").cell(3, 6, [7, 10]);
    driver.input(Input::PointerMoved(place)).sees("row 3, column 6");
}

#[test]
fn taking_over_makes_a_new_run_that_sets_no_best() {
    let mut driver = paused();
    assert_eq!(driver.keys("Right Right t").keys("Left").turns(), "D2 L1");
    assert!(driver.shows("Assisted play is not recorded") && !driver.path("bests").exists());
    assert_eq!(driver.keys("Escape End t").keys("Up").turns(), "D3 R6 U1 L1 U1");
}

#[test]
fn a_changed_file_is_reloaded_and_a_bad_one_leaves_the_last_good_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("script.txt");
    fs::write(&path, SCRIPT).unwrap();
    let watch = Some(Watch::new(path.clone(), Overrides::default(), &Disk));
    let mut driver = Driver::open(Opening::Show(Box::new(Show { watch, ..show(SCRIPT) })));
    fs::write(&path, SCRIPT.replace("U 1", "Q  1")).unwrap();
    driver.wait(0.3).sees("unknown direction `Q`").sees("of 8");
    fs::write(&path, "7 10 0 0,2 1 D 4").unwrap();
    assert!(!driver.wait(0.3).sees("of 4").shows("unknown direction"));
}

#[test]
fn the_screen_counts_steps_as_the_step_flag_does() {
    let mut driver = paused();
    for tick in 1..=9 {
        let texts = driver.keys("Right").texts();
        let steps: u64 =
            texts.iter().find_map(|text| text.strip_suffix(" of 8")?.parse().ok()).unwrap();
        let mut shown = show(SCRIPT).playback;
        shown.seek(tick);
        let flagged = Snapshot::at_end(shown.run().clone()).unwrap();
        let flagged =
            crate::progress::finish(flagged.after_step(steps)).unwrap().unwrap_or(flagged);
        assert_eq!(flagged.game.map(), shown.game().map(), "{tick}");
    }
}

#[test]
fn the_script_names_the_tile_that_stopped_a_turn() {
    let mut driver =
        Driver::open(Opening::Show(Box::new(show("H.DK\n.+.E\n..<.\nturns: R3 D1 R1 D1 R1"))));
    driver
        .keys("End")
        .sees("stopped by a shut door after 1 of 3")
        .sees("a bridge's side")
        .sees("a one-way");
}
