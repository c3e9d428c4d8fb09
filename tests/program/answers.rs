//! Inputs that invite a wrong answer, through the real program.

use std::fs;

use crate::support::{Desk, project};

/// A desk with these samples on it.
fn desk_with(names: &[&str]) -> Desk {
    let desk = Desk::new();
    for name in names {
        desk.write(name, fs::read(project("tests/fixtures/faults").join(name)).unwrap());
    }
    desk
}

#[test]
fn every_command_reads_a_map_that_names_no_rules_alike() {
    let desk = desk_with(&["bare-map.txt"]);
    let solved = desk.run("solve bare-map.txt --json").json();
    assert_eq!([&solved["rules"], &solved["status"]], ["gate", "solved"]);
    assert!(desk.run("check bare-map.txt").ok().contains("gate rules"));

    desk.write("no-start.txt", "...\n.O.\n");
    desk.write("two-starts.txt", "H..\n..H\n");
    for (file, rules, player) in [
        ("no-start.txt", "fill", "solve"),
        ("two-starts.txt", "duel", "match --seat easy --seat easy"),
    ] {
        for command in ["check", "run", "share", player] {
            desk.run(&format!("{command} {file}")).fails(0, &format!("so {rules} rules are used"));
        }
    }
}

#[test]
fn a_second_map_is_refused_by_every_command() {
    let desk = desk_with(&["two-boards.txt"]);
    desk.write("arenas.txt", "rules: classic\nWWWW\nWH.W\nWWWW\n\nWWWW\nW.HW\nWWWW\n");
    for command in ["solve", "check", "run"] {
        desk.run(&format!("{command} two-boards.txt")).fails(1, "two-boards.txt:7:1");
        desk.run(&format!("{command} arenas.txt")).fails(1, "a second map begins here");
    }
}

#[test]
fn a_doubtful_line_of_a_map_is_named() {
    let desk = desk_with(&["star-start.txt", "row-under-turns.snake"]);
    desk.run("check star-start.txt").fails(1, "unknown map letter `*`").fails(1, "write `H`");
    desk.run("run row-under-turns.snake").fails(1, "`DDD` could be turns, or a row");
}

#[test]
fn a_file_that_is_not_utf_8_plays_with_a_warning() {
    let desk = Desk::new();
    desk.write("garden.snake", b"name: \xD1\xE0\xE4\nH..\nturns: R 1\n");
    assert_eq!(desk.run("run garden.snake").fails(0, "is not UTF-8").stdout, "SS.\n");
}

#[test]
fn keys_and_flags_that_do_nothing_are_named() {
    let desk = desk_with(&["bad-medals.snake"]);
    desk.run("check bad-medals.snake").fails(0, "`x-medals` is not three rising numbers");
    desk.write("wrap.snake", "rules: gate\nwrap: yes\nH..\n");
    desk.run("check wrap.snake").fails(0, "`wrap` does nothing under gate rules");
    desk.run("run wrap.snake --rules classic").ok();
    desk.run("run script.txt --wrap").fails(0, "--wrap does nothing under gate rules");
    desk.run("run script.txt --seed 1").fails(0, "--seed does nothing under gate rules");
    desk.run("run classic --wrap").fails(0, "walls close every edge");
    desk.run("match open-circuit --seat easy --seat easy --seed 1").ok();
}

#[test]
fn a_count_of_0_hides_no_reversal_from_a_strict_check() {
    let desk = Desk::new();
    desk.write("back.txt", "7 10 0 0,2 3 D 3, R 0, U 1");
    desk.run("check --strict back.txt").fails(1, "turn 3 is opposite to turn 1");
    desk.write("aside.txt", "7 10 0 0,2 4 D 3, R 0, R 1, U 1");
    desk.run("check --strict aside.txt").ok();
}

#[test]
fn a_match_in_which_nobody_moves_reaches_the_limit_of_steps() {
    let desk = desk_with(&["blocked-match.snake"]);
    desk.run("check blocked-match.snake").fails(1, "limit of 100 million steps");
    desk.write(
        "longest.snake",
        desk.text("blocked-match.snake").replace("4000000000", "100000000"),
    );
    assert!(desk.run("check longest.snake").ok().contains("last 100,000,000 ticks"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_is_told_of_wrapping_modes_and_the_goal() {
    let desk = Desk::new();
    desk.write(
        "open.snake",
        "rules: classic\nwrap: yes\nmodes: twin, golden\ngoal: 30\nH...\n...H\n",
    );
    desk.shell("snakefield match open.snake --seat 'bot:head -n 1 > line.json' --seat easy");
    let line: serde_json::Value = serde_json::from_slice(&desk.read("line.json")).unwrap();
    assert_eq!(
        [&line["wrap"], &line["modes"], &line["goal"]],
        [&serde_json::json!(true), &serde_json::json!(["twin", "golden"]), &serde_json::json!(30)]
    );
}

#[test]
fn an_answer_with_rows_too_many_is_wrong() {
    let desk = desk_with(&["small-script.txt", "answer-extra-rows.txt"]);
    let ran = desk.run("run small-script.txt --compare answer-extra-rows.txt").fails(3, "");
    assert!(ran.stdout.contains("has 7 rows and 4 columns, but should have 5"), "{}", ran.stdout);
}

#[test]
fn a_misplaced_gate_and_a_missing_snake_are_told_as_they_are() {
    let desk = desk_with(&["side-gate-script.txt", "answer-no-snake.txt"]);
    let text =
        desk.run("run side-gate-script.txt --compare answer-no-snake.txt").fails(3, "").stdout;
    let findings = "The gate is misplaced: it is at 0,2, and belongs at 2,0.\nNo snake is drawn.\n";
    assert!(text.contains(findings) && !text.contains("Perhaps"), "{text}");
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_never_ends_is_a_wrong_answer() {
    let ran = Desk::new().shell("yes again | snakefield run script.txt --compare - --json");
    let report: serde_json::Value = serde_json::from_str(&ran.fails(3, "").stdout).unwrap();
    assert_eq!(
        report["causes"],
        serde_json::json!(["the output never ends: it goes on past 128 MiB"])
    );
    assert_ne!(report["differences"], serde_json::json!([]));
}

#[test]
fn a_transcript_gives_the_map_that_was_meant() {
    let straight = "WWGWWWW\nW.S...W\nW.S...W\nW.....W\nWWWWWWW\n";
    for (name, map) in [
        ("prompts-german.txt", straight),
        ("prompts-map-midway.txt", straight),
        ("prompts-with-example.txt", "WWGWWWW\nW.S...W\nW.SSSOW\nW.....W\nWWWWWWW\n"),
        ("prompts-each-row.txt", "WWGWWWWWW\nW.S.....W\nW.S.....W\nW.......W\nWWWWWWWWW\n"),
    ] {
        assert_eq!(desk_with(&[name]).run(&format!("run {name}")).ok(), map, "{name}");
    }
}

#[test]
fn a_point_that_could_mean_either_is_named() {
    let ran = desk_with(&["prompts-xy.txt"]).run("run prompts-xy.txt");
    ran.fails(1, "this point's row or column").fails(1, "prompts-xy.txt:4:18");
}
