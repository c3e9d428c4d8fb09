//! Every line of an input is data, a comment beyond doubt, a map in a transcript, or named in a warning.

use std::sync::Arc;

use proptest::prelude::{Strategy, prop, prop_assert, prop_assert_eq, prop_assume, proptest};

use super::{MAP, SCRIPT, opened, warnings};
use crate::format::decode::Piece;
use crate::format::map::is_printed_row;
use crate::format::{Diagnostic, Document, FileKind, Overrides, read, write_snake};
use crate::replay::Run;
use crate::rules::Comments;
use crate::rules::testing::{any_level, seeded};

/// One for each reader, in which every line matters.
const SAMPLES: [&str; 10] = [
    SCRIPT,
    "Rows: 7\nColumns: 10\nObstacles: 0\nGate: 0,2\nTurns: 1\nD 3",
    "name: A\nWGWW\nW..W\nWWWW\nturns: D 1,\nR 1",
    "rules: fill\n....\n.O..\n....",
    "####\n#H.#\n####",
    "rules: classic\n####\n.H..\n####",
    "..X.\n....",
    "x=4&y=2&board=.X..\n....",
    "var width = 4;\nvar height = 1;\nvar boardStr = '.X..';",
    "name=Yard\nstart\n####\n#@ #\n####\nend",
];
const SCRAPS: [&str; 22] = [
    "#",
    "#",
    "##",
    "####",
    ".",
    "..",
    "....",
    "W",
    "WW",
    "O",
    "X",
    "H",
    " ",
    " ",
    "7",
    "D",
    "R 1",
    "Fog",
    "note",
    "two words",
    "// ",
    ",",
];

fn any_line() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(&SCRAPS[..]), 0..4)
        .prop_map(|scraps| scraps.concat())
}

fn reading(lines: &[String]) -> Option<Document> {
    read(lines.join("\n").as_bytes(), &Overrides::default()).ok()
}

/// What was read, and how many lines were warned of: one of those may step in for a row that is removed.
fn data(lines: &[String]) -> Option<(Run, usize)> {
    let document = reading(lines)?;
    let of_lines =
        || document.warnings.iter().filter(|it| !it.to_string().contains("prompts do not"));
    let is_named = |&number: &usize| of_lines().any(|warning| names(warning, number));
    let named = (1..=lines.len())
        .filter(|&number| !lines[number - 1].trim().is_empty())
        .filter(is_named)
        .count();
    let named = named + document.warnings.iter().filter(|it| it.line().is_none()).count();
    let mut run = document.into_run();
    Arc::make_mut(&mut run.level).comments = Comments::default();
    Some((run, named))
}

fn names(warning: &Diagnostic, number: usize) -> bool {
    let text = warning.to_string();
    let stated_end =
        text.split_once(" to ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    let end = if text.contains("the rest") { Some(usize::MAX) } else { stated_end };
    warning.line().is_some_and(|first| (first..=end.unwrap_or(first)).contains(&number))
}

fn is_comment_beyond_doubt(line: &str, document: &Document) -> bool {
    let letters = line.split("//").next().unwrap().replace([' ', ','], "");
    let could_be_row = document.kind == FileKind::Snake
        && letters.len() == document.level().field.cols()
        && letters.chars().all(|letter| "#.WOXH".contains(letter));
    letters.is_empty() || letters.starts_with('#') && !could_be_row
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn no_line_is_dropped_in_silence(
        sample in prop::sample::select(&SAMPLES[..]),
        additions in prop::collection::vec((0..12usize, any_line()), 1..4),
    ) {
        let mut lines: Vec<String> = sample.lines().map(str::to_owned).collect();
        for (place, line) in additions {
            lines.insert(place % (lines.len() + 1), line);
        }
        let document = reading(&lines);
        prop_assume!(document.is_some());
        let document = document.unwrap();
        let whole = data(&lines);
        for (index, line) in lines.iter().enumerate() {
            let is_data = data(&[&lines[..index], &lines[index + 1..]].concat()) != whole;
            let is_named = document.warnings.iter().any(|warning| names(warning, index + 1));
            let is_printed = document.kind == FileKind::Numeric && is_printed_row(Piece::whole(line).split_comment().0);
            prop_assert!(is_data || is_named || is_printed || is_comment_beyond_doubt(line, &document), "line {} of {lines:?}", index + 1);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_written_comment_is_never_anything_else(
        mut level in any_level(),
        comments in prop::collection::vec(any_line(), 1..5),
    ) {
        let rows = level.map().replace('W', "#");
        let others = [" x=1&y=1&board=.", "<svg><metadata>", " 7 10 0 0,2 0", "format: 4"];
        let all = comments.iter().map(String::as_str).chain(rows.lines().map(|row| &row[1..])).chain(others);
        all.for_each(|comment| level.comments.push(comment.trim_end()));
        let document = opened(write_snake(&level, None).unwrap());
        prop_assert!(document.writes_back_whole(), "{:?}", document.warnings);
        prop_assert_eq!(&**document.level(), &level);
    }
}

#[test]
fn every_sample_is_clean() {
    for sample in SAMPLES {
        assert_eq!(warnings(sample), [""; 0], "{sample}");
    }
}

#[test]
fn skipped_lines_are_named_together_and_never_flood() {
    assert_eq!(
        warnings(format!("One\nTwo\n\nThree\n{MAP}")),
        ["line 1: lines 1 to 4 were taken for a title and skipped"]
    );
    let many = warnings(format!("3 3 0 0,1 50\n{}", "D 0\nand so on\n".repeat(50)));
    assert_eq!(many[10..], ["line 23: 40 more lines skipped, among lines 23 to 101"]);
}

#[test]
fn what_follows_a_script_is_named_unless_it_is_the_printed_map() {
    assert_eq!(warnings(format!("{SCRIPT}{MAP}")), [""; 0]);
    assert_eq!(
        warnings(format!("{SCRIPT}{MAP}U 1\n")),
        ["line 18: this line goes on after the script, and that was skipped"]
    );
    assert_eq!(warnings(format!("{SCRIPT}END\n")).len(), 1);
}
