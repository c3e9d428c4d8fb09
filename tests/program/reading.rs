//! Files as other people write them, through the real program.

use serde_json::{Value, json};

use crate::support::{Desk, PROGRAM, Ran, project};

fn run_sample(name: &str, flags: &str) -> Ran {
    let desk = Desk::new();
    let mut command = desk.command(PROGRAM);
    command.current_dir(project("tests/fixtures/faults")).args(["run", name, "--json"]);
    command.args(flags.split_whitespace()).output().unwrap().into()
}

#[test]
fn maps_and_boards_open_with_every_row() {
    let small_board = json!(["WWWW", "W.OW", "W..W", "WWWW"]);
    for (name, map) in [
        ("hash-row-dropped.snake", json!(["...", "...", "W.."])),
        ("hash-walls.txt", json!(["WWWWW", "WS..W", "WWWWW"])),
        ("coil-flashvars.txt", small_board.clone()),
        ("coil-js.txt", small_board),
        ("coil-grid.txt", json!(["WWWWW", "W..OW", "W...W", "WWWWW"])),
    ] {
        assert_eq!(run_sample(name, "").json()["map"], map, "{name}");
    }
    let walled = run_sample("hash-walls-dropped.snake", "").json();
    assert_eq!(
        [&walled["rows"], &walled["map"][0], &walled["map"][3]],
        [&json!(4), &json!("WWWWW"), &json!("WWWWW")]
    );
}

#[test]
fn length_is_columns_and_width_is_rows() {
    let report = run_sample("length-width.txt", "").json();
    assert_eq!([&report["rows"], &report["cols"]], [8, 12]);
}

#[test]
fn warnings_name_the_true_cause() {
    for (name, words) in [
        ("not-a-reversal.txt", "turn 2 was blocked without moving"),
        ("short-title.txt", "taken for a title"),
    ] {
        let ran = run_sample(name, "").fails(0, words);
        assert_eq!(serde_json::from_str::<Value>(&ran.stdout).unwrap()["rows"], 7);
    }
}

#[test]
fn flags_can_give_the_first_cell() {
    for flags in ["--turns x=0&y=0&path=DR", "--start 1,1 --turns DR"] {
        let report = run_sample("coil-js.txt", flags).json();
        assert_eq!([&report["outcome"], &report["head"]], [&json!("filled"), &json!([2, 2])]);
    }
    run_sample("coil-js.txt", "--start 1").fails(2, "a cell is row,column");
}

#[test]
fn the_wrap_that_is_offered_joins_the_edges() {
    let desk = Desk::new();
    desk.write("open.nsnake", "start\n######\n  #   \n######\nend\n");
    desk.run("run open.nsnake").fails(0, "pass --wrap");
    let report = desk.run("run open.nsnake --wrap --start 1,5 --turns R1 --json").json();
    assert_eq!(report["head"], json!([1, 0]));
}
