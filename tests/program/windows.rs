//! What only Windows has: `cmd`, job objects and resources. `.ci/wine` checks the rest, which needs
//! a screen or a console.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Desk, MAP, PROGRAM, Ran, project};

/// Both snakes can go right three times, and then both die.
const LANES: &str = "rules: duel\nWWWWWW\nWH...W\nWH...W\nWWWWWW\n";
/// Works for hours, with the file `held` open.
const LINGERS: &str = "snakefield autopilot --size 200x200 --games 10000 > held";

fn in_cmd(desk: &Desk, line: &str) -> Ran {
    desk.command("cmd").args(["/D", "/C"]).raw_arg(line).output().unwrap().into()
}

/// A match between the computer and a batch file of these lines.
fn against(desk: &Desk, lines: &[&str], timeout: &str) -> Command {
    desk.write("level.snake", LANES);
    desk.write("my bots/bot.bat", format!("@echo off\r\n{}\r\n", lines.join("\r\n")));
    let mut command = desk.command(PROGRAM);
    command.args(["match", "level.snake", "--json", "--timeout", timeout]);
    command.args(["--seat", r#"bot:"my bots\bot.bat""#, "--seat", "medium"]);
    command
}

fn until(what: &str, is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn is_released(desk: &Desk) -> bool {
    File::options().read(true).share_mode(0).open(desk.path("held")).is_ok()
}

#[test]
fn cmd_redirects_both_ways_and_sees_the_exit_status() {
    let desk = Desk::new();
    assert_eq!(in_cmd(&desk, "snakefield run < script.txt > map.txt").ok(), "");
    assert_eq!(desk.text("map.txt"), MAP);
    assert_eq!(in_cmd(&desk, "snakefield share script.txt | snakefield run -").ok(), MAP);
    in_cmd(&desk, "snakefield run missing").fails(1, "no such file");
    in_cmd(&desk, "snakefield run --nonsense").fails(2, "error:");
}

#[test]
fn a_batch_file_plays_or_forfeits_with_the_reason() {
    let desk = Desk::new();
    let plays = against(&desk, &["echo R", "echo R", "echo R", "echo R"], "60000").output();
    assert_eq!(Ran::from(plays.unwrap()).json()["forfeits"], json!([0, 0]));
    for (line, timeout, reason) in [
        ("exit 7", "60000", "exited with status 7"),
        ("echo nonsense", "60000", "answered `nonsense`"),
        (LINGERS, "300", "gave no answer within"),
    ] {
        let ran = Ran::from(against(&desk, &[line], timeout).output().unwrap()).fails(0, reason);
        assert_eq!(serde_json::from_str::<Value>(&ran.stdout).unwrap()["wins"], json!([0, 1]));
    }
}

#[test]
fn nothing_that_a_program_starts_outlives_its_game() {
    let desk = Desk::new();
    desk.write("lingers.bat", format!("@{LINGERS}\r\n"));
    // The first `cmd` ends at once, and leaves an orphan.
    let lines = [
        "cmd /C start /B cmd /C lingers.bat",
        ":wait",
        "if not exist held goto wait",
        "echo nonsense",
    ];
    let mut command = against(&desk, &lines, "60000");
    assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    until("the orphan to end", || is_released(&desk));
}

#[test]
fn nothing_outlives_snakefield_though_it_is_killed() {
    let desk = Desk::new();
    let mut child = against(&desk, &[LINGERS], "600000").stdout(Stdio::null()).spawn().unwrap();
    until("the program to start", || desk.path("held").exists());
    child.kill().unwrap();
    child.wait().unwrap();
    until("the program to end", || is_released(&desk));
}

#[test]
fn the_program_holds_its_icon_and_manifest() {
    let program = fs::read(PROGRAM).unwrap();
    let [icon, manifest] = ["icon.ico", "manifest.xml"]
        .map(|name| fs::read(project("assets/windows").join(name)).unwrap());
    // The icon's pictures are stored apart. Its first begins after a directory of 102 bytes.
    for part in [&icon[102..400], &icon[icon.len() - 1000..], &manifest] {
        assert!(program.windows(part.len()).any(|bytes| bytes == part));
    }
}
