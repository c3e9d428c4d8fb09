//! No command writes over a file that may be a person's work.

use crate::support::{Desk, MAP, native};

const LEVEL: &str = "WWGWW\nW...W\nW.O.W\nWWWWW\n";

#[test]
fn work_is_kept_and_nothing_is_written_until_that_is_forced() {
    let commands = [
        "run script.txt",
        "solve overhand",
        "autopilot --size 4x4",
        "match open-circuit --seat easy --seat easy",
    ];
    for command in commands {
        // Only a gate level can be a numeric script at all.
        let numeric = command.starts_with("run").then_some(("a.in", "3 5 0"));
        let others = [("a.txt", LEVEL), ("a.TXT", "Some notes\n"), ("a.snake", LEVEL)];
        for (name, work) in others.into_iter().chain(numeric) {
            let desk = Desk::new();
            desk.write(name, work);
            desk.run(&format!("{command} -o first.png -o {name}")).fails(1, "--force");
            assert_eq!(desk.text(name), work);
            assert!(!desk.path("first.png").exists());
        }
        let desk = Desk::new();
        desk.write("a.snake", LEVEL);
        desk.run(&format!("{command} -o a.snake --force")).ok();
        assert!(desk.text("a.snake").contains("turns:"));
        assert_eq!(desk.path("").read_dir().unwrap().count(), 2);
    }
}

#[test]
fn the_window_does_not_open_for_a_game_that_could_not_be_saved() {
    let desk = Desk::new();
    desk.write("mine.snake", LEVEL);
    desk.run("play -o mine.snake").fails(1, "--force");
    desk.run("demo script.txt -o mine.snake").fails(1, "--force");
    // Only there can a test take the display away.
    if cfg!(target_os = "linux") {
        desk.run("run script.txt -o same.snake").ok();
        desk.run("demo script.txt -o same.snake").fails(1, "no display");
    }
}

#[test]
fn what_a_command_can_make_again_is_replaced() {
    let desk = Desk::new();
    let printed = "WGW\r\nWSW\r\nWWW\r\n";
    for (name, old) in [("a.txt", printed), ("b.txt", ""), ("c.map", LEVEL), ("d.svg", LEVEL)] {
        desk.write(name, old);
        desk.run(&format!("run script.txt -o {name}")).ok();
        assert!(desk.text(name) == MAP || desk.text(name).starts_with("<svg"), "{name}");
    }
    for _ in 0..2 {
        desk.run("run script.txt -o same.snake -o same.in").ok();
        desk.run("run script.txt whirlpool --out-dir out --format snake").ok();
    }
    desk.run("run script.txt -o script.txt --force").fails(1, "it is the input");
}

#[test]
fn a_batch_writes_nothing_if_it_would_replace_work() {
    let desk = Desk::new();
    desk.write("script.snake", LEVEL);
    let batch = "run whirlpool script.txt --out-dir . --format snake";
    desk.run(batch).fails(1, "--force");
    assert!(desk.text("script.snake") == LEVEL && !desk.path("whirlpool.snake").exists());
    desk.run(&format!("{batch} --force")).ok();
    assert!(desk.text("script.snake").contains("turns: D 3"));
}

#[test]
fn a_name_that_a_batch_made_up_replaces_nothing_even_when_forced() {
    for format in ["txt", "svg", "snake"] {
        let desk = Desk::new();
        desk.write(&format!("out/script-2.{format}"), MAP.replace('O', "."));
        for _ in 0..2 {
            let batch =
                format!("run script.txt script.txt --out-dir out --format {format} --force");
            let wanted = format!("out/script.{format}\nout/script-3.{format}\n");
            assert_eq!(desk.run(&batch).ok(), native(&wanted));
        }
        assert_eq!(desk.text(&format!("out/script-2.{format}")), MAP.replace('O', "."));
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_judged_by_the_file_that_it_leads_to() {
    let desk = Desk::new();
    desk.write("mine.txt", LEVEL);
    std::os::unix::fs::symlink("mine.txt", desk.path("a.png")).unwrap();
    desk.run("run script.txt -o a.png").fails(1, "--force");
    desk.run("sheet script.txt -o a.png").fails(1, "--force");
    assert_eq!(desk.text("mine.txt"), LEVEL);
}
