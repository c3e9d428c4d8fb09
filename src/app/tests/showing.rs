//! The player.

use std::fs;

use super::Driver;
use crate::app::{Input, Opening, PointerButton, Show, Watch};
use crate::files::Disk;
use crate::format::{Overrides, read_run};
use crate::replay::{Playback, Snapshot};

/// Ten ticks and eight steps: the second turn is stopped, the fifth is fatal and the sixth is left over.
const SCRIPT: &str = "7 10 1 3,6 0,2 6 D 3 R 6 U 1 L 1 D 2 R 1";

fn show(script: &str) -> Show {
    Show::of(Playback::new(read_run(script.as_bytes()).unwrap()).unwrap())
}

fn paused() -> Driver {
    let mut driver = Driver::open(Opening::Show(Box::new(show(SCRIPT))));
    driver.keys("Home");
    driver
}

#[test]
fn the_script_tells_what_became_of_each_turn() {
    paused().sees("stopped by an obstacle after 3 of 6").sees("ran into itself").sees("not played");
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
    let mut driver = Driver::open(Opening::Show(Box::new(Show { looping: true, ..show(SCRIPT) })));
    driver.wait(1.6).sees("8 of 8").wait(0.9).sees("3 of 8");
    let mut driver =
        Driver::open(Opening::Show(Box::new(Show { exit_at_end: true, ..show(SCRIPT) })));
    assert!(driver.wait(3.0).app.is_done() && driver.games().len() == 1);
}

#[test]
fn the_cell_under_the_pointer_shows_its_coordinates_and_rulers_number_the_field() {
    let mut driver = paused();
    assert!(!driver.shows("0 1 2 3 4 5 6 7 8 9"));
    let place = driver.keys("r").sees("0 1 2 3 4 5 6 7 8 9").cell(3, 6, [7, 10]);
    driver.input(Input::PointerMoved(place)).sees("row 3, column 6");
}

#[test]
fn taking_over_makes_a_new_run_that_sets_no_best() {
    let mut driver = paused();
    assert_eq!(driver.keys("Right Right t").keys("Left").turns(), "D2 L1");
    assert!(driver.shows("Assisted: not recorded") && !driver.path("bests").exists());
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
        let flagged = Snapshot::at_end(shown.run().clone()).unwrap().rewound_to(steps).unwrap();
        assert_eq!(flagged.game.map(), shown.game().map(), "{tick}");
    }
}

#[test]
fn the_script_names_the_tile_that_stopped_a_turn() {
    let mut driver =
        Driver::open(Opening::Show(Box::new(show("H.DK\n.+.E\n..<.\nturns: R3 D1 R1 D1 R1"))));
    driver.sees("stopped by a shut door after 1 of 3").sees("a bridge's side").sees("a one-way");
}
