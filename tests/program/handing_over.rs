//! A picture, a code or a link holds what it shows, and nothing else.

use crate::support::Desk;

const PUZZLE: &str = "# private: for the exam\nx-note: secret\nx-tip: Go round.\nx-author: Me\n\
    rules: fill\nWGWW\nW..W\nW..W\nWWWW\nsolution: DRU\n";
const FREE_START: &str = "rules: fill\nWWWWW\nW...W\nWWWWW\nstart: 1,3\nsolution: L\n";

/// The `.snake` text of all that is inside `input`.
fn inside(desk: &Desk, input: &str) -> String {
    desk.run(&format!("run {input} -o inside.snake --force")).ok();
    desk.text("inside.snake")
}

/// What a PNG, an SVG and a code of `input` hold.
fn handed_over(desk: &Desk, input: &str) -> [String; 3] {
    desk.run(&format!("run {input} -o p.png -o p.svg")).ok();
    let code = desk.run(&format!("share {input}")).ok();
    ["p.png", "p.svg", &code].map(|held| inside(desk, held))
}

#[test]
fn an_unplayed_puzzle_is_held_as_its_level_alone() {
    let desk = Desk::new();
    desk.write("puzzle.snake", PUZZLE);
    let level = "format: 3\nrules: fill\nauthor: Me\ntip: Go round.\n\nWGWW\nW..W\nW..W\nWWWW\n";
    assert_eq!(handed_over(&desk, "puzzle.snake"), [level; 3]);
    let svg = desk.text("p.svg");
    assert!(["private", "secret", "DRU", "turns"].iter().all(|word| !svg.contains(word)), "{svg}");
    // A `.snake` file is read by whoever gets it, and by whoever sends it.
    assert!(inside(&desk, "puzzle.snake").contains("solution: DRU"));
}

#[test]
fn a_generated_puzzle_leaves_its_command_line_behind() {
    let desk = Desk::new();
    desk.write("new.snake", desk.run("generate --seed 987").stdout);
    for held in handed_over(&desk, "new.snake") {
        assert!(["generate", "solution", "x-"].iter().all(|it| !held.contains(it)), "{held}");
    }
}

#[test]
fn a_solution_is_held_as_far_as_it_is_shown() {
    let desk = Desk::new();
    desk.write("puzzle.snake", PUZZLE);
    desk.run("run puzzle.snake --solution -o all.svg").ok();
    assert!(inside(&desk, "all.svg").ends_with("solution: DRU\nturns: DRU\n"));
    desk.run("run puzzle.snake --solution --turn 1 -o hint.svg").ok();
    assert!(inside(&desk, "hint.svg").ends_with("WWWW\n\nturns: D\n"));
    desk.run("run puzzle.snake --turns D -o try.svg").ok();
    assert_eq!(inside(&desk, "try.svg"), inside(&desk, "hint.svg"));
    desk.run("run script.txt --turn 0 --caption -o worksheet.png").ok();
    assert!(!inside(&desk, "worksheet.png").contains("turns"));
}

#[test]
fn an_unplayed_arena_is_tied_to_no_seed_but_its_own() {
    let desk = Desk::new();
    for held in handed_over(&desk, "classic") {
        assert!(!held.contains("seed") && !held.contains("turns"), "{held}");
    }
    desk.run("run classic --seed 5 -o own.png").ok();
    assert!(inside(&desk, "own.png").contains("seed: 5\n"));
}

#[test]
fn the_first_cell_of_a_kept_solution_is_neither_drawn_nor_held() {
    let desk = Desk::new();
    desk.write("kept.snake", FREE_START);
    desk.write("empty.snake", "rules: fill\nWWWWW\nW...W\nWWWWW\n");
    let [kept, empty] = ["kept", "empty"].map(|name| {
        let map = desk.run(&format!("run {name}.snake -o a.png -o a.svg -o a.gif -o a.map")).ok();
        desk.write("one.snake", desk.read(&format!("{name}.snake")));
        desk.run("sheet one.snake -o sheet.png").ok();
        let files = ["a.png", "a.svg", "a.gif", "a.map", "sheet.png"].map(|file| desk.read(file));
        (map, desk.run(&format!("share {name}.snake")).ok(), files)
    });
    assert!(kept == empty);
    assert_eq!(desk.run("run kept.snake --solution").ok(), "WWWWW\nWSSSW\nWWWWW\n");
    assert!(inside(&desk, "kept.snake").ends_with("start: 1,3\nsolution: L\n"));
}

#[test]
fn a_numeric_script_is_refused_where_its_map_would_be_another() {
    let desk = Desk::new();
    let walled = "WWGWWW\nW....W\nW.WW.W\nW....W\nWWWWWW\nturns: D 1, R 2\n";
    desk.write("walled.snake", walled);
    desk.run("run walled.snake -o a.map -o a.in").fails(1, "cannot hold inner walls");
    assert!(!desk.path("a.in").exists() && !desk.path("a.map").exists());
    desk.write("rocks.snake", walled.replace(".WW.", ".OO."));
    desk.run("run rocks.snake -o a.in -o a.map").ok();
    assert_eq!(desk.run("run a.in --compare a.map").status, Some(0));
}
