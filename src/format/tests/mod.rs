mod accounting;
mod errors;
mod foreign;
mod forms;
mod matches;
mod nibbles;
mod numbers;
mod packs;
mod pictures;
mod playing;
mod printed;
mod round_trip;
mod shapes;
mod tiles;
mod transcripts;

use super::{Diagnostic, Document, Overrides, Played, read, read_and_play};
use crate::replay::Snapshot;

const SCRIPT: &str = "7\n10\n1\n3,6\n0,2\n4\nD 3\nR 6\nD 2\nR 2\n";
const MAP: &str =
    "WWGWWWWWWW\nW.S......W\nW.S......W\nW.SSSSO..W\nW....S...W\nW....SSS.W\nWWWWWWWWWW\n";

fn snake_file() -> String {
    format!(
        "name: Level #3\nrules: gate\n\n{}\nturns: D 3, R 6,\n  D 2, R 2\n",
        MAP.replace('S', ".")
    )
}

#[track_caller]
fn played(input: impl AsRef<[u8]>) -> Played {
    let shown = String::from_utf8_lossy(input.as_ref()).into_owned();
    read_and_play(input.as_ref(), &Overrides::default())
        .unwrap_or_else(|error| panic!("{error}\n{shown}"))
}

#[track_caller]
fn opened(input: impl AsRef<[u8]>) -> Document {
    played(input).document
}

#[track_caller]
fn ended(input: impl AsRef<[u8]>) -> Snapshot {
    played(input).into_snapshot().unwrap()
}

#[track_caller]
fn warnings(input: impl AsRef<[u8]>) -> Vec<String> {
    opened(input).warnings.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn refusal(input: impl AsRef<[u8]>) -> Diagnostic {
    read(input.as_ref(), &Overrides::default()).map(|document| document.level().map()).unwrap_err()
}

/// The level's map, with its rows on one line.
#[track_caller]
fn map_of(input: impl AsRef<[u8]>) -> String {
    opened(input).level().map().trim_end().replace('\n', " ")
}

/// The same, from an input that earns no warning.
#[track_caller]
fn clean_map(input: impl AsRef<[u8]>) -> String {
    assert_eq!(warnings(&input), [""; 0], "{}", String::from_utf8_lossy(input.as_ref()));
    map_of(input)
}
