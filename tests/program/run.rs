//! `run`.

use std::fs;

use serde_json::json;

use crate::support::{Desk, MAP, PROGRAM, Ran, SCRIPT, files_under, has_tools, project};

#[test]
fn every_case_prints_its_map_byte_for_byte() {
    let desk = Desk::new();
    let scripts = files_under(&project("tests/cases"), "txt");
    assert_eq!(scripts.len(), 12);
    for script in scripts {
        let from_file: Ran = desk.command(PROGRAM).arg("run").arg(&script).output().unwrap().into();
        let from_stdin: Ran = desk
            .command(PROGRAM)
            .arg("run")
            .stdin(fs::File::open(&script).unwrap())
            .output()
            .unwrap()
            .into();
        let map = fs::read_to_string(script.with_extension("map")).unwrap();
        assert_eq!([from_file.ok(), from_stdin.ok()], [map.clone(), map], "{script:?}");
    }
}

#[test]
fn json_has_every_field() {
    let desk = Desk::new();
    let expected = json!({
        "rules": "gate", "outcome": "stopped", "rows": 7, "cols": 10, "length": 10, "steps": 10,
        "score": 10, "head": [5, 7], "map": MAP.lines().collect::<Vec<_>>(),
        "foods": [], "winner": null, "wrap": false, "modes": [], "goal": null,
        "snakes": [{"seat": 1, "alive": true, "heading": "R", "score": 10, "head": [5, 7]}],
    });
    assert_eq!(desk.run("run script.txt --json").json(), expected);
    desk.write("free.coil", "x=2&y=1&board=..");
    assert_eq!(desk.run("run free.coil --json").json()["head"], json!(null));
}

#[test]
fn flags_take_the_place_of_keys() {
    let desk = Desk::new();
    assert_eq!(desk.run("run script.txt --turns D2 --json").json()["steps"], 2);
    assert_eq!(desk.run("run script.txt --rules fill --turns DR --json").json()["steps"], 11);
    assert_eq!(desk.run("run script.txt --rules classic --json").json()["outcome"], "crash");
    assert_eq!(desk.run("run script.txt --step 4 --json").json()["head"], json!([3, 3]));
}

#[test]
fn food_falls_where_the_documented_draw_says() {
    let desk = Desk::new();
    let food = |flags: &str| {
        let map = desk.run(&format!("run classic {flags}")).ok();
        map.find('F').map(|at| (at / 43, at % 43)).unwrap()
    };
    assert_eq!([food(""), food("--seed 0"), food("--seed 7")], [(6, 7), (6, 7), (20, 33)]);
}

#[test]
fn the_map_and_the_run_can_be_written_and_read_back() {
    let desk = Desk::new();
    assert_eq!(desk.run("run script.txt -o map.txt -o run.snake").ok(), MAP);
    assert_eq!([desk.text("map.txt"), desk.run("run run.snake").ok()], [MAP; 2]);
    assert_eq!(desk.run("run map.txt").ok(), MAP.replace('S', "."));
}

#[test]
fn an_error_shows_the_file_the_line_and_the_cause() {
    let desk = Desk::new();
    desk.write("bad.txt", SCRIPT.replace("0,2", "0,9"));
    let ran = desk
        .run("run bad.txt")
        .fails(1, "at a corner")
        .fails(1, "bad.txt:5:1")
        .fails(1, "5 | 0,9\n  | ^^^");
    assert_eq!(ran.stdout, "");
    desk.run("run script.txt --turns X1").fails(1, "--turns:1:1");
    desk.run("run bolder-garden").fails(1, "did you mean `boulder-garden`");
    desk.run("run script.txt --theme papr -o a.png").fails(1, "did you mean `paper`");
}

#[test]
fn a_warning_goes_to_standard_error_alone() {
    let ran = Desk::new()
        .run("run script.txt --turns D9")
        .fails(0, "warning: turn 1 is stopped by a wall after 5 of 9");
    assert_eq!(ran.stdout.lines().count(), 7);
}

#[test]
fn wrong_usage_is_status_2() {
    let desk = Desk::new();
    for arguments in [
        "run --frobnicate",
        "run a b",
        "run script.txt -o a.bmp",
        "run a --tile 0",
        "generate --size 1x9",
        "demo",
    ] {
        desk.run(arguments).fails(2, "error:");
    }
    desk.run("run --rules \x1b[2J").fails(2, "'�[2J'");
}

#[test]
fn a_mistyped_missing_or_misplaced_command_is_named() {
    let desk = Desk::new();
    for (arguments, fault, command) in [
        ("rn script.txt", "no command `rn`", "run"),
        ("export script.txt", "no command `export`", "run"),
        ("--size-order columns,rows run x.txt", "must come first", "run"),
        ("script.txt check", "must come first", "check"),
        ("--json", "need a command", "run"),
        ("script.txt -o a.png", "need a command", "run"),
        ("boulder-garden --pace think", "need a command", "play"),
        ("script.txt garden-walk", "need a command", "demo"),
    ] {
        let usage = format!("did you mean `{command}`?\n\nUsage: snakefield");
        desk.run(arguments).fails(2, fault).fails(2, &usage);
    }
    desk.run("zzzzzz script.txt").fails(2, "no command or level `zzzzzz`");
    desk.run("chek").fails(1, "did you mean `check`?");
    for (own, slip) in [("maze", "mase"), ("caves", "cave")] {
        desk.write(&format!("home/levels/{own}.snake"), "H.\n..\n");
        desk.run(slip).fails(1, &format!("did you mean `{own}`?"));
    }
    desk.run("bolder-garden").fails(1, "did you mean `boulder-garden`?");
}

#[test]
fn a_refused_value_is_answered_with_what_that_command_takes() {
    let desk = Desk::new();
    for (arguments, words) in [
        ("run --tile 0", "a whole number from 1 up"),
        ("cases --count x --out-dir a", "a whole number from 1 to 999"),
        ("run --seed x", "a whole number from 0 up"),
        ("run --turn D3", "--turns"),
        ("sheet script.txt -o a.jpg", "a sheet is a .png, an .svg or a .pdf"),
        ("match open-circuit --seat ./bot.py", "choose from easy"),
        ("play --seat ./bot.py", "did you mean 'bot:./bot.py'?"),
        ("match open-circuit --seat easy --solution", "its own game"),
    ] {
        desk.run(arguments).fails(2, words);
    }
    assert!(!desk.run("match --help").ok().contains("--solution"));
    assert!(desk.run("autopilot --size 4x4").ok().starts_with("Won in "));
}

#[test]
fn at_a_terminal_each_value_is_asked_for_and_asked_again_after_a_bad_one() {
    if !has_tools(&["script"]) || !cfg!(target_os = "linux") {
        return;
    }
    let desk = Desk::new();
    desk.write("typed", SCRIPT.replace("0,2", "0,0\n0,2"));
    let screen = desk.shell("script -qec 'snakefield run > map' /dev/null < typed").ok();
    assert!(
        screen.contains("Enter the number of rows: ") && screen.contains("at a corner"),
        "{screen}"
    );
    assert_eq!((screen.matches("Enter the gate").count(), desk.text("map").as_str()), (2, MAP));
}

#[test]
fn a_batch_does_the_good_files_and_keeps_names_apart() {
    let desk = Desk::new();
    desk.write("other/script.snake", "H.\nturns: R 1");
    desk.write("bad.txt", "7 10 x");
    let ran = desk
        .run("run script.txt bad.txt other/script.snake --out-dir . --format txt")
        .fails(1, "bad.txt:1:6");
    assert_eq!(ran.stdout.lines().count(), 2);
    assert_eq!(
        [desk.text("script.txt"), desk.text("script-2.txt"), desk.text("script-3.txt")],
        [SCRIPT, MAP, "SS\n"]
    );
}
