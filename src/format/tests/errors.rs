//! Bad input names its line and its cause.

use super::{MAP, SCRIPT, opened, refusal, snake_file, warnings};
use crate::format::Severity;

#[track_caller]
fn expect(input: impl AsRef<[u8]>, line: usize, words: &str) {
    let error = refusal(input);
    assert!(error.line() == Some(line) && error.to_string().contains(words), "{error}");
}

#[test]
fn numeric_scripts() {
    for (from, to, line, words) in [
        ("0,2", "0,0", 5, "at a corner"),
        ("0,2", "2,2", 5, "not in the outer wall"),
        ("3,6", "6,66", 4, "outside the floor"),
        ("3,6", "1,2", 4, "entry is blocked"),
        ("3,6", "3.6", 4, "whole number"),
        ("D 3", "L 3", 7, "must lead in"),
        ("D 3", "X 3", 7, "unknown direction `X`"),
        ("D 3", "dwon 3", 7, "did you mean `down`"),
        ("R 6", "R -6", 8, "cannot be negative"),
        ("R 6", "R", 8, "has no count"),
        ("R 2\n", "", 9, "after 3 of 4 turns"),
        ("10", "4097", 2, "at most 4096"),
        ("10", "ten", 2, "must be a number"),
        ("7\n", "7 rows\n", 1, "start a note with `#`"),
        ("7\n10", "7 x 10", 1, "must be a number"),
        ("10\n", "Spalten 10\n", 2, "end a prompt with `:`"),
    ] {
        expect(SCRIPT.replacen(from, to, 1), line, words);
    }
    expect("7 10 4000000000 3,6", 1, "obstacle 2 is missing");
}

#[test]
fn common_misunderstandings_are_named() {
    expect("7 10 1 6,3 2,0 1 D 3", 1, "swapped in its points");
    expect("10 7 1 3,6 0,2 1 D 3", 1, "swapped in its size");
    expect("7 10 1 4,7 1,3 1 D 3", 1, "counted from 1");
}

#[test]
fn a_slip_is_not_taken_for_a_misunderstanding() {
    for (script, words) in [
        ("7 1O 0 0,2 1 D 3", "the letter O"),
        ("7 10 0 0,2 1 D 1o", "the letter O"),
        ("7x10 0 0,2 1 D 3", "digits alone"),
        ("7 10 1 3,6 0,2 1 R 3", "start with `D`"),
        ("7 10 0 3,6 0,2 1 D 3", "obstacles is 0, but the script lists 1"),
        ("7 10 2 3,6 0,2 1 D 3", "obstacles is 2, but the script lists 1"),
        ("7 10 2 3,6 0,2 0", "obstacles is 2, but the script lists 1"),
        ("7 10 1 3,6 2 D 3 R 6", "or else has no gate"),
        ("7 10 0 0,2 3 D 3, R 6, 2", "a direction and then a count, as in"),
        ("7 10 0 0,2 2 D 1,000 R 2", "no comma or space"),
    ] {
        expect(script, 1, words);
    }
}

#[test]
fn snake_files() {
    for (from, to, line, words) in [
        ("rules", "rulse", 2, "did you mean `rules`"),
        ("gate", "clasic", 2, "did you mean `classic`"),
        ("rules:", "rules =", 2, "takes a colon"),
        ("rules: gate", "Name: again", 2, "given twice"),
        ("rules: gate", "hue: red\nformat: 4", 3, "format 4 is newer"),
        ("rules: gate", "food: 10", 2, "from 1 to 9"),
        ("rules: gate", "rules: fill", 12, "has no count"),
        ("WWGWWWWWWW", "WWGWWWWWW", 4, "row 0 of the map has 9 cells"),
        ("O..W", "O.W", 7, "row 3 of the map"),
        ("O..W", "0..W", 7, "unknown map letter `0`"),
        ("O..W", "H..W", 7, "already has a gate"),
        ("6,\n", "6,\n\n", 14, "no blank line"),
    ] {
        expect(snake_file().replacen(from, to, 1), line, words);
    }
    expect(MAP.replace('G', "W"), 1, "lost its start");
    expect("rules: fill\n...\nturns: R", 3, "nowhere to start");
}

#[test]
fn other_formats() {
    expect("x=3&y=2&board=X....", 1, "has 5 cells, but 3 x 2 makes 6");
    expect("x=2&y=1&board=XX", 1, "no floor");
    expect("x=99999&y=99999&board=.", 1, "at most 4096");
    expect("start\n# @ #\n", 1, "no `end`");
    assert!(refusal("<svg></svg>").to_string().contains("no run inside"));
    assert!(refusal(b"\x89PNG\r\n\x1a\n\0\0").to_string().contains("damaged"));
    assert!(
        refusal(
            [0; 99].map(|zero| zero + 1).iter().chain(&[0, 0, 7]).copied().collect::<Vec<u8>>()
        )
        .to_string()
        .contains("not a text file")
    );
}

#[test]
fn a_report_underlines_the_token_and_passes_on_no_control_characters() {
    let report =
        refusal(SCRIPT.replace("R 6", "R -6 \x1b[2J")).render(Severity::Error, "a\x07.txt", false);
    assert!(
        report.contains("a�.txt:8:3") && report.contains("8 | R -6 �[2J\n  |   ^^"),
        "{report}"
    );
}

#[test]
fn a_key_that_does_nothing_is_named_and_kept() {
    for (file, words) in [
        ("wrap: yes\nH..", "`wrap` does nothing under gate rules"),
        ("seed: 3\nH..", "`seed` does nothing under gate rules"),
        ("length: 5\nrules: fill\nH..", "`length` does nothing under fill rules"),
        ("food: 2\nrules: duel\nH.H", "`food` does nothing under duel rules"),
        ("x-medals: 1 2 3\nH..", "`x-medals` does nothing under gate rules"),
        ("x-medals: 10 30 20\nrules: classic\nH..", "`x-medals` is not three rising"),
        ("x-medals: 10 20 30 40\nrules: classic\nH..", "`x-medals` is not three rising"),
        ("x-medals: gold\nrules: classic\nH..", "`x-medals` is not three rising"),
        ("wrap: yes\nrules: classic\nWWWW\nWH.W\nWWWW", "`wrap` does nothing, since walls"),
        ("heading: up\nWWW\nG.W\nWWW", "`heading` does nothing"),
        ("heading-2: up\nrules: duel\nWWWW\nG..G\nWWWW", "`heading-2` does nothing"),
    ] {
        let said = warnings(file);
        assert!(said.len() == 1 && said[0].starts_with(&format!("line 1: {words}")), "{said:?}");
        assert!(opened(file).writes_back_whole(), "{file}");
    }
    for file in ["wrap: no\nfood: 1\nH..", "rules: classic\nheading: right\nWGW\nW.W\nWWW"] {
        assert_eq!(warnings(file), [""; 0], "{file}");
    }
}

#[test]
fn rich_text_is_named_as_the_cause() {
    let error =
        crate::format::read_run(br"{\rtf1\ansi\ansicpg1252 3 5\ 0\ 1,0\ 1\ R 2}").unwrap_err();
    assert!(error.to_string().contains("rich text"), "{error}");
}
