//! The flags that make a picture a figure, and sheets of many.

use crate::exports::{Image, READERS};
use crate::support::{Desk, PROGRAM, Ran, has_tools, project};

/// Its fifth turn is blocked at once.
const EVENTFUL: &str = "7 10  1 3,6  0,2  6  D 3  R 6  U 1  R 1  D 2  U 1";
const PUZZLE: &str = "name: Loop\nrules: fill\n\nWWWW\nG..W\nW..W\nWWWW\n\nsolution: RDL\n";

/// What a reader could select in an SVG.
fn texts(desk: &Desk, name: &str) -> Vec<String> {
    let inside = |rest: &str| rest.split(['>', '<']).nth(1).unwrap().to_owned();
    desk.text(name).split("<text ").skip(1).map(inside).collect()
}

/// The cells, as row and column, whose pixels differ.
fn changed_cells(one: &Image, other: &Image, tile: usize) -> Vec<(usize, usize)> {
    let pixels = (0..one.height).flat_map(|y| (0..one.width).map(move |x| (x, y)));
    let changed = pixels.filter(|&(x, y)| one.at(x, y) != other.at(x, y));
    let mut cells: Vec<_> = changed.map(|(x, y)| (y / tile, x / tile)).collect();
    cells.sort();
    cells.dedup();
    cells
}

#[test]
fn a_turn_is_a_moment_of_the_run() {
    let desk = Desk::new();
    for (turn, step) in [(0, 0), (1, 3), (2, 6), (3, 8), (4, 10), (99, 10)] {
        let [by_turn, by_step] = [format!("--turn {turn}"), format!("--step {step}")]
            .map(|flag| desk.run(&format!("run script.txt {flag}")).ok());
        assert_eq!(by_turn, by_step, "turn {turn}");
    }
    desk.run("run script.txt --turn 2 --caption -o a.svg -o a.in").ok();
    assert!(texts(&desk, "a.svg")[2].starts_with("After turn 2."));
    assert_eq!(desk.text("a.in"), "7\n10\n1\n3,6\n0,2\n2\nD 3\nR 6\n");
    desk.run("run script.txt --turn 0 --caption -o a.svg").ok();
    assert_eq!(texts(&desk, "a.svg"), ["script", "D 3, R 6, D 2, R 2"]);
    desk.run("run overhand -o b.in").fails(1, "needs gate rules");
    assert!(!desk.path("b.in").exists());
}

#[test]
fn numbers_stand_where_turns_begin_and_a_mark_where_one_was_cut_short() {
    if has_tools(&READERS) {
        let desk = Desk::new();
        desk.run("run script.txt --tile 20 -o plain.png").ok();
        desk.run("run script.txt --tile 20 --number-turns -o numbered.png").ok();
        let [plain, numbered] =
            ["plain", "numbered"].map(|it| Image::decoded(&desk, &format!("pngtopnm {it}.png")));
        let expected = [(0, 2), (1, 2), (3, 2), (3, 3), (3, 5), (3, 6), (4, 5), (5, 5), (5, 6)];
        assert_eq!(changed_cells(&plain, &numbered, 20), expected);
    }
}

#[test]
fn every_flag_looks_the_same_in_png_and_svg() {
    if !has_tools(&READERS) {
        return;
    }
    let desk = Desk::new();
    desk.write("match.snake", std::fs::read(project("docs/pictures/match.snake")).unwrap());
    for command in [
        "run script.txt --letters --number-turns --rulers --title Figure",
        "run script.txt --strip --caption --theme paper --columns 3",
        "run script.txt --theme print --letters",
        "run match.snake --number-turns --theme print",
        "run garden-walk --transparent --caption",
        "sheet script.txt front-lawn whirlpool --rulers --title Three",
    ] {
        desk.run(&format!("{command} --tile 24 -o a.png -o a.svg")).ok();
        let png = Image::decoded(&desk, "pngtopnm -mix -background white a.png");
        let svg = Image::decoded(&desk, "rsvg-convert -b white a.svg | pngtopnm");
        // Hatching is all edges, which each renderer smooths in its own way.
        let most = if command.contains("print") { 4.0 } else { 1.5 };
        assert!(png.distance(&svg) < most, "{command}: {}", png.distance(&svg));
    }
}

#[test]
fn a_strip_tells_what_became_of_each_turn() {
    let desk = Desk::new();
    desk.write("eventful.txt", EVENTFUL);
    desk.run("run eventful.txt --strip -o a.svg").fails(0, "");
    let expected = "Turn 1: D 3|Moved 3 cells.|Turn 2: R 6|Stopped by an obstacle after 3 of 6.|\
                    Turn 3: U 1|Moved 1 cell.|Turn 4: R 1|Moved 1 cell.|\
                    Turn 5: D 2|Stopped at once by an obstacle.|Turn 6: U 1|Moved 1 cell.";
    assert_eq!(texts(&desk, "a.svg").join("|"), expected);
    desk.run("run eventful.txt --strip --step 4 -o a.svg").fails(0, "");
    assert_eq!(texts(&desk, "a.svg")[2..], ["Turn 2: R 6", "Moved 1 cell."]);
    assert_eq!(desk.run("run a.svg").ok(), desk.run("run script.txt --step 4").ok());

    desk.run("run front-lawn --strip -o b.png").fails(1, "no turn was played");
    desk.write("long.txt", format!("4 3 0 1,0 1001 {}", "R 1 ".repeat(1001)));
    desk.run("run long.txt --strip -o b.png").fails(1, "only the first 1,000 would fit");
}

#[test]
fn a_transparent_picture_has_all_but_the_floor_and_the_background() {
    if has_tools(&READERS) {
        let desk = Desk::new();
        desk.write("garden.snake", "scenery: garden\n\nWWWWW\nG...W\nW...W\nWWWWW\n\nturns: R 3");
        for tile in [2, 20, 520] {
            desk.run(&format!("run garden.snake --transparent --tile {tile} -o a.png")).ok();
            let alpha = Image::decoded(&desk, "pngtopnm -alpha a.png | pamdepth -quiet 255");
            let middle = |row: usize| alpha.at(tile * 5 / 2, row * tile + tile / 2)[0];
            assert_eq!([0, 1, 2, 3].map(middle), [255, 255, 0, 255], "{tile}");
        }
    }
}

#[test]
fn the_print_theme_has_no_flat_grey_whatever_the_scenery() {
    if !has_tools(&READERS) {
        return;
    }
    let desk = Desk::new();
    let files = [
        "docs/pictures/match.snake",
        "docs/pictures/tiles.snake",
        "tests/fixtures/format-2/modes.snake",
    ];
    for file in files {
        desk.write("a.snake", std::fs::read(project(file)).unwrap());
        desk.run("run a.snake --theme print --caption --rulers --tile 64 -o a.png").ok();
        let image = Image::decoded(&desk, "pngtopnm a.png");
        assert!(image.pixels.chunks(3).all(|it| it[0] == it[1] && it[1] == it[2]), "{file}");
        let is_grey = |x: usize, y: usize| (1..255).contains(&image.at(x, y)[0]);
        for (x, y) in (3..image.height).flat_map(|y| (3..image.width).map(move |x| (x, y))) {
            let is_flat = || (0..16).all(|at| image.at(x - at % 4, y - at / 4) == image.at(x, y));
            assert!(!(is_grey(x, y) && is_flat()), "{file} at {x}, {y}");
        }
    }
    desk.run("run script.txt --theme print --tile 20 -o a.png").ok();
    let image = Image::decoded(&desk, "pngtopnm a.png");
    assert_eq!([139, 140, 141].map(|x| image.at(x, 30)[0]), [255, 0, 255]);
}

#[test]
fn a_users_own_theme_called_print_is_still_theirs() {
    let desk = Desk::new();
    desk.write("home/themes/print.toml", "field.floor = '#123456'");
    desk.run("run script.txt --theme print -o a.svg").ok();
    assert!(desk.text("a.svg").contains("#123456"));
}

#[test]
fn a_bare_picture_holds_nothing_and_the_solution_can_be_drawn() {
    let desk = Desk::new();
    desk.write("puzzle.snake", PUZZLE);
    desk.run("run puzzle.snake -o full.png -o full.svg").ok();
    desk.run("run puzzle.snake --bare -o bare.png -o bare.svg").ok();
    let has_level = |name: &str| desk.read(name).windows(6).any(|it| it == b"rules:");
    assert_eq!(
        ["full.png", "full.svg", "bare.png", "bare.svg"].map(has_level),
        [true, true, false, false]
    );
    desk.run("run bare.png").fails(1, "not in a sheet or with --bare");
    assert_eq!(desk.run("run puzzle.snake --solution").ok(), "WWWW\nGSSW\nWSSW\nWWWW\n");
    assert_eq!(desk.run("run puzzle.snake --solution --turn 1").ok(), "WWWW\nGSSW\nW..W\nWWWW\n");
    desk.run("run script.txt --solution -o a.png").fails(1, "has no solution");
}

#[test]
fn a_caption_is_named_by_its_title_its_level_or_its_file() {
    let desk = Desk::new();
    desk.write("puzzle.snake", PUZZLE);
    desk.run("run puzzle.snake script.txt --caption --out-dir out --format svg").ok();
    assert_eq!(texts(&desk, "out/puzzle.svg"), ["Loop", "4 rows, 4 columns  ·  Fill rules"]);
    assert_eq!(texts(&desk, "out/script.svg")[0], "script");
    desk.run("run puzzle.snake --title <b>&\u{378} -o a.svg -o a.snake").ok();
    assert_eq!(texts(&desk, "a.svg")[0], "&lt;b&gt;&amp;\u{378}");
    assert_eq!(desk.text("a.svg").matches("textLength").count(), 1);
    assert!(desk.text("a.snake").contains("name: Loop"));
}

#[test]
fn a_caption_contradicts_neither_the_turns_nor_a_size_in_the_name() {
    let desk = Desk::new();
    desk.write("eventful.txt", EVENTFUL);
    desk.run("run eventful.txt --caption -o a.svg").fails(0, "");
    assert!(texts(&desk, "a.svg").concat().ends_with("Bends 4"));
    desk.write("puzzle.snake", desk.run("generate --size 7x4 --seed 1").ok());
    desk.run("run puzzle.snake --caption -o a.svg").ok();
    assert_eq!(texts(&desk, "a.svg"), ["Puzzle 1 (7 x 4)", "Fill rules"]);
}

#[test]
fn a_worksheet_lists_the_turns_and_so_does_the_key_to_their_numbers() {
    let desk = Desk::new();
    desk.run("sheet script.txt --turn 0 -o a.svg").ok();
    assert_eq!(texts(&desk, "a.svg"), ["script", "D 3, R 6, D 2, R 2"]);
    for command in ["sheet script.txt", "run script.txt --caption"] {
        desk.run(&format!("{command} --number-turns -o a.svg")).ok();
        assert_eq!(texts(&desk, "a.svg")[1], "1: D 3  ·  2: R 6  ·  3: D 2  ·  4: R 2");
    }
    desk.write("long.txt", format!("4 3 0 1,0 103 R 1 {}", "R 0 ".repeat(102)));
    desk.run("sheet long.txt --turn 0 -o a.svg").ok();
    let all = texts(&desk, "a.svg").join(" ");
    assert!(all.matches("R 0").count() == 99 && all.ends_with("and 3 more turns"), "{all}");
}

#[test]
fn the_start_of_a_solution_does_not_give_away_the_rest() {
    let desk = Desk::new();
    for command in ["sheet first-steps", "run first-steps --caption --bare"] {
        desk.run(&format!("{command} --solution --turn 1 -o a.svg")).ok();
        assert_eq!(texts(&desk, "a.svg")[1], "R 5");
        desk.run(&format!("{command} --solution --turn 0 -o a.svg")).ok();
        assert!(!desk.text("a.svg").contains("R 5"), "{command}");
    }
}

#[test]
fn a_title_is_shown_whole_or_with_a_warning() {
    let desk = Desk::new();
    let title = ["Trace the route with your pencil"; 5].join(" ");
    for command in ["run script.txt", "run script.txt --strip", "sheet script.txt"] {
        let arguments = command.split(' ').chain(["--title", &title, "-o", "a.svg"]);
        Ran::from(desk.command(PROGRAM).args(arguments).output().unwrap()).ok();
        assert!(texts(&desk, "a.svg").join(" ").contains(&title), "{command}");
        desk.run(&format!("{command} --title {} -o a.svg", "x".repeat(201))).fails(0, "is cut");
        desk.run(&format!("{command} --title a\u{378} --tile 4 -o a.png")).fails(0, "no font here");
    }
    desk.write("named.snake", PUZZLE.replace("Loop", "\u{378}"));
    desk.run("sheet named.snake --tile 4 -o a.png").fails(0, "no font here");
}

#[test]
fn a_small_field_is_centred_over_its_caption() {
    if has_tools(&READERS) {
        let desk = Desk::new();
        desk.run("run script.txt --tile 6 --caption -o a.png").ok();
        let image = Image::decoded(&desk, "pngtopnm a.png");
        let is_field = |&x: &usize| image.at(x, 33) != image.at(0, 0);
        let left = (0..image.width).find(is_field).unwrap();
        let right = (0..image.width).rev().position(|x| is_field(&x)).unwrap();
        assert!(left > 30 && left.abs_diff(right) <= 1, "{left} and {right}");
    }
}

#[test]
fn a_sheet_has_every_file_in_order_or_is_not_written() {
    let desk = Desk::new();
    desk.write("puzzle.snake", PUZZLE);
    desk.run("sheet puzzle.snake script.txt front-lawn --columns 2 --title Week -o a.svg").ok();
    let names = ["Loop", "script", "Front Lawn", "Week"];
    let mut found = texts(&desk, "a.svg");
    found.retain(|text| names.contains(&text.as_str()));
    assert_eq!(found, names);
    assert!(!desk.text("a.svg").contains("solution"));

    desk.run("sheet puzzle.snake missing.txt -o b.png").fails(1, "missing.txt");
    desk.run("sheet puzzle.snake script.txt --solution -o b.png").fails(1, "has no solution");
    assert!(!desk.path("b.png").exists());
    desk.run("run script.txt -o input.png").ok();
    desk.run("sheet puzzle.snake input.png -o input.png").fails(1, "it is the input");
    desk.run("sheet puzzle.snake -o b.gif").fails(2, ".png, an .svg or a .pdf");
}

#[test]
fn a_flag_that_no_output_has_a_use_for_is_refused() {
    let desk = Desk::new();
    desk.run("run script.txt --strip -o a.gif").fails(2, "--strip is only for .png, .svg");
    desk.run("run script.txt --once --out-dir out").fails(2, "--once is only for .gif");
    for command in ["run script.txt", "solve overhand", "autopilot --size 4x4"] {
        desk.run(&format!("{command} --letters")).fails(2, "name a file with -o");
    }
    // Any other system always has a display, and would open the window.
    if cfg!(target_os = "linux") {
        desk.run("demo script.txt --letters").fails(1, "no display");
        desk.run("demo script.txt --theme paper --rulers -o a.map").fails(1, "no display");
    }
    desk.run("run script.txt --columns 2 -o a.png").fails(2, "--strip");
    for flag in ["--tile 9", "--theme paper", "--caption", "--rulers", "--duration 3", "--bare"] {
        desk.run(&format!("run script.txt {flag}")).fails(2, "name a file with -o");
        desk.run(&format!("run script.txt {flag} -o a.snake")).fails(2, "is only for");
    }
    desk.run("run script.txt --duration 3 -o a.png").fails(2, "--duration is only for .gif");
    desk.run("run script.txt --bare -o a.gif").fails(2, "--bare is only for .png, .svg");
    desk.run("sheet script.txt --caption -o a.png").fails(2, "always has captions");
    for line in ["run script.txt --force", "solve overhand --turn 1", "autopilot --step 1"] {
        desk.run(line).fails(2, "name one with -o");
    }
    desk.run("run script.txt --letters --tile 3 -o a.png").fails(1, "at least 8 px");
    desk.run("run script.txt --strip --once --tile 8 -o a.gif -o a.png").ok();
}
