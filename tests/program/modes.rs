//! The classic modes, on the command line and in every kind of picture.

use std::fs;

use crate::exports::{Image, READERS};
use crate::scenery::faults;
use crate::support::{Desk, files_under, has_tools, project};

#[test]
fn each_mode_has_a_short_run_of_its_own_in_which_the_snake_lives() {
    let desk = Desk::new();
    let runs = files_under(&project("assets/modes"), "snake");
    assert_eq!(runs.len(), 6);
    for path in runs {
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(&format!("\nmodes: {}\n", path.file_stem().unwrap().display())));
        desk.write("a.snake", text);
        let result = desk.run("run a.snake --json").json();
        assert!(result["outcome"] == "stopped" && result["score"] != 0, "{path:?}");
    }
}

/// A GIF's last frame is made of all that came before, so whatever was left stale shows in it.
#[test]
fn every_mode_looks_the_same_in_every_format() {
    if !has_tools(&READERS) {
        return;
    }
    let desk = Desk::new();
    let mut runs = files_under(&project("assets/modes"), "snake");
    runs.push(project("tests/fixtures/format-2/modes.snake"));
    for path in runs {
        desk.write("a.snake", fs::read(&path).unwrap());
        for flags in ["--step 13", "--duration 0.2 --theme paper"] {
            desk.run(&format!("run a.snake --tile 25 {flags} -o a.png -o a.svg -o a.gif")).ok();
            let png = Image::decoded(&desk, "pngtopnm a.png");
            for reader in
                ["rsvg-convert a.svg | pngtopnm", "gifsicle --unoptimize a.gif '#-1' | giftopnm"]
            {
                let faults = faults(&png, &Image::decoded(&desk, reader));
                assert!(faults < 30, "{path:?} {flags}, {reader}: {faults}");
            }
        }
    }
}

#[test]
fn a_gif_speeds_up_as_the_game_does() {
    if has_tools(&READERS) {
        let desk = Desk::new();
        desk.write("a.snake", fs::read(project("assets/modes/speed-up.snake")).unwrap());
        desk.run("run a.snake --tick 1000 --duration 99 --tile 8 -o a.gif").ok();
        let info = desk.shell("gifsicle --info a.gif").ok();
        let delays: Vec<&str> = info.split("delay ").skip(1).map(|rest| &rest[..4]).collect();
        assert_eq!(delays[..3], ["1.00", "1.00", "0.97"]);
    }
}

#[test]
fn the_flag_takes_the_place_of_the_key_and_needs_classic_rules() {
    let desk = Desk::new();
    desk.write("a.snake", "rules: classic\nmodes: peaceful\n..H.\n....\nturns: U 1");
    let outcome =
        |flags: &str| desk.run(&format!("run a.snake --json {flags}")).json()["outcome"].clone();
    assert_eq!(
        [outcome(""), outcome("--modes none"), outcome("--modes twin")],
        ["stopped", "crash", "crash"]
    );
    desk.run("run a.snake --modes twin,goldne").fails(2, "did you mean `golden`");
    desk.run("run script.txt --modes twin").fails(1, "add `--rules classic`");
    desk.run("run script.txt --modes peaceful --rules classic -o b.snake").ok();
    assert!(desk.text("b.snake").contains("\nmodes: peaceful\n"));
}
