//! The commands other than `run` that need no window.

use serde_json::json;

use crate::support::{Desk, files_under};

#[test]
fn with_no_display_the_window_commands_point_to_run() {
    let desk = Desk::new();
    if cfg!(target_os = "linux") {
        for arguments in ["", "play", "demo script.txt", "edit"] {
            desk.run(arguments).fails(1, "no display").fails(1, "snakefield run");
        }
        let ran = desk.shell("DISPLAY=not-a-display snakefield play").fails(1, "no display");
        assert_eq!(ran.stderr.lines().count(), 1);
    }
}

#[test]
fn levels_lists_names_first_and_names_a_bad_file() {
    let desk = Desk::new();
    desk.write("home/levels/mine.snake", "name: \u{9b}2J\u{7}\nH..");
    desk.write("home/levels/broken.snake", "H.?");
    let listing = desk.run("levels").fails(0, "broken.snake").stdout;
    let names: Vec<&str> = listing.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert!(
        names.len() > 100
            && names.last() == Some(&"mine")
            && !listing.contains(['\u{9b}', '\u{7}'])
    );
    assert_eq!(desk.run(&format!("check {}", names.join(" "))).ok().lines().count(), names.len());
}

#[test]
fn check_replays_solutions() {
    let desk = Desk::new();
    desk.write("short.snake", "rules: fill\nH.\n..\nsolution: RD");
    desk.write("split.snake", "H.W.");
    let ran = desk
        .run("check short.snake split.snake")
        .fails(1, "cover 3 of 4 cells")
        .fails(1, "0,3 cannot be reached");
    assert!(ran.stdout.starts_with("split.snake: ok"));
}

#[test]
fn solve_gives_each_status_with_exit_0() {
    let desk = Desk::new();
    desk.write("bend.snake", "rules: fill\nH.\nO.");
    desk.write("tee.coil", "x=3&y=2&board=...X.X");
    desk.write("open.coil", format!("x=900&y=900&board={}", ".".repeat(810_000)));
    assert_eq!(
        desk.run("solve bend.snake --json").json(),
        json!({"rules": "fill", "status": "solved", "start": [0, 0], "turns": "RD", "length": null, "upper_bound": null})
    );
    assert_eq!(
        desk.run("solve tee.coil --json").json(),
        json!({"rules": "fill", "status": "unsolvable", "start": null, "turns": null, "length": null, "upper_bound": null})
    );
    assert_eq!(desk.run("solve open.coil --time 0").ok(), "unknown\n");
    desk.write("free.coil", "x=3&y=2&board=X.....");
    desk.run("solve free.coil -o solved.png").ok();
    assert_eq!(desk.run("run solved.png --json").json()["outcome"], "filled");
}

#[test]
fn generate_repeats_for_a_seed_and_keeps_its_word() {
    let desk = Desk::new();
    let level = desk.run("generate --size 9x7 --seed 4").ok();
    assert_eq!(desk.run("generate --size 9x7 --seed 4").ok(), level);
    desk.write("made.snake", level);
    desk.write("unfair.snake", desk.run("generate --unbeatable --seed 4").ok());
    assert!(desk.run("check made.snake").ok().contains("(filled)"));
    assert_eq!(desk.run("run made.snake --json").json()["cols"], 11);
    assert_eq!(desk.run("solve unfair.snake").ok(), "unsolvable\n");
}

#[test]
fn generate_gives_the_tiles_asked_for_or_says_what_is_missing() {
    let desk = Desk::new();
    let level = desk.run("generate --seed 4 --tiles Portal,oneway,exit").ok();
    assert!(level.contains("--tiles portals,one-ways,exit"), "{level}");
    desk.write("made.snake", level);
    assert!(desk.run("check made.snake").ok().contains("(filled)"));
    assert!(desk.run("solve made.snake").ok().starts_with("solved"));
    desk.write("unfair.snake", desk.run("generate --tiles --unbeatable --seed 4").ok());
    assert!(desk.text("unfair.snake").contains("--tiles "));
    assert_eq!(desk.run("solve unfair.snake").ok(), "unsolvable\n");
    assert!(desk.run("generate --size 2x2 --tiles bridges").stderr.contains("without bridges"));
    desk.run("generate --tiles portls").fails(2, "choose from portals");
}

#[test]
fn the_autopilot_wins_and_saves_its_first_game() {
    let desk = Desk::new();
    let report = desk.run("autopilot --size 6x5 --games 20 --json").json();
    assert_eq!((&report["games"], &report["won"]), (&json!(20), &json!(20)));
    assert!(report["sd_steps"].as_f64().unwrap() > 0.0);
    let single = desk.run("autopilot --size 6x5 --seed 9 --json -o game.snake").json();
    assert_eq!(
        desk.run("run game.snake --json").json()["steps"].as_f64(),
        single["mean_steps"].as_f64()
    );
    desk.write("none.snake", "rules: fill\n..\n..");
    desk.run("autopilot none.snake").fails(1, "no gate (G) and no start (H)");
    desk.run("autopilot carousel").fails(1, "`snakefield match` plays it");
    desk.write("fork.snake", "WW.WW\nH....\nWW.WW");
    assert!(desk.run("autopilot fork.snake --length 1").ok().contains("no more progress"));
}

#[test]
fn every_command_has_examples_and_a_place_in_the_extras() {
    let desk = Desk::new();
    desk.run("extras share").ok();
    let manual = desk.text("share/man/man1/snakefield.1");
    let bash = desk.run("completions bash").ok();
    for command in
        "play demo run check levels records backup restore solve generate edit autopilot match completions man extras"
            .split(' ')
    {
        assert!(desk.run(&format!("{command} --help")).ok().contains("Examples:\n"), "{command}");
        assert!(
            manual.contains(&format!(".SH {}", command.to_uppercase())) && bash.contains(command)
        );
    }
    assert_eq!(["desktop", "svg"].map(|kind| files_under(&desk.path("share"), kind).len()), [1, 1]);
}
