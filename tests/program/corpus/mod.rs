//! Holds the desktop's build to the frozen games. `tests/browser` does the same for a browser's.

mod format_2;
mod format_3;
mod games;

use std::collections::BTreeMap;
use std::fs;

use crate::support::{Desk, files_under, project};

#[track_caller]
fn hold_to(file: &str, count: usize, play: impl Fn(&str) -> String) {
    let recorded = fs::read_to_string(project("tests/fixtures/corpus").join(file)).unwrap();
    assert_eq!(recorded.lines().count(), count);
    for line in recorded.lines() {
        let (name, expected) = line.split_once(' ').unwrap();
        assert_eq!(play(name), expected, "{name}");
    }
}

#[test]
fn seeded_games_go_as_they_did() {
    hold_to("seeded.txt", 4000, games::seeded);
}

#[test]
fn built_in_levels_go_as_they_did() {
    let files: BTreeMap<String, Vec<u8>> = files_under(&project("levels"), "snake")
        .iter()
        .map(|path| {
            let name = path.file_stem().unwrap().to_str().unwrap();
            (name.to_owned(), fs::read(path).unwrap())
        })
        .collect();
    hold_to("built-in.txt", 104, |name| games::built_in(name, &files[name]));
}

#[test]
fn seeds_generate_the_puzzles_that_they_did() {
    let desk = Desk::new();
    hold_to("generated.txt", 24, |name| {
        let [size, difficulty, seed] = name.split('/').collect::<Vec<_>>()[..] else { panic!() };
        let kind = match difficulty {
            "unbeatable" => "--unbeatable".to_owned(),
            _ => format!("--difficulty {difficulty}"),
        };
        let printed = desk.run(&format!("generate --size {size} {kind} --seed {seed}")).stdout;
        games::generated(printed.as_bytes())
    });
}

#[test]
fn games_with_tiles_and_modes_go_as_they_did() {
    hold_to("format-2/alone.txt", 3000, format_2::alone);
}

#[test]
fn matches_go_as_they_did() {
    hold_to("format-2/matches.txt", 1000, format_2::seeded_match);
}

#[test]
fn every_level_of_format_2_goes_as_it_did() {
    hold_to("format-2/built-in.txt", 247, format_2::built_in);
}

#[test]
fn the_levels_that_format_3_added_go_as_they_did() {
    hold_to("format-3/built-in.txt", 18, format_2::built_in);
    assert_eq!(snakefield::Level::built_in_names().count(), 247 + 18, "record the new ones");
}

#[test]
fn trips_go_as_they_did() {
    hold_to("format-3/trips.txt", 200, format_3::trip);
}

#[test]
fn seeds_generate_the_tiled_puzzles_that_they_did() {
    let desk = Desk::new();
    hold_to("format-2/generated.txt", 14, |name| {
        let (tiles, seed) = name.split_once('/').unwrap();
        let tiles = tiles.replace("any", "");
        let printed = desk.run(&format!("generate --size 8x7 --seed {seed} --tiles {tiles}"));
        games::generated(printed.stdout.as_bytes())
    });
}

#[test]
fn seeds_make_the_trips_that_they_do_in_a_browser() {
    let desk = Desk::new();
    hold_to("trips.txt", 6, |seed| {
        desk.run(&format!("autopilot endless --seed {seed} --fields 16 -o {seed}.snake")).ok();
        games::generated(&desk.read(&format!("{seed}.snake")))
    });
}
