//! Numbers are read in the order that their prompts give, and quoted as they were typed.

use super::{MAP, SCRIPT, ended, refusal, warnings};
use crate::format::decode::Piece;
use crate::format::diagnostic::Source;
use crate::format::turns::WrittenScript;
use crate::format::{Overrides, read_and_play};
use crate::rules::Rules;
use crate::rules::testing::level;

#[test]
fn prompts_that_name_the_sizes_decide_their_order() {
    for size in [
        "Length: 10\nWidth: 7",
        "Width: 7\nLength: 10",
        "Width: 10\nHeight: 7",
        "Height: 7\nLength: 10",
        "Columns: 10\nRows: 7",
        "Columns: 10\n7",
        "Enter the length and width: 10 7",
        "Size (columns x rows): 10 7",
        "Enter rows and columns: 7 10",
        "Enter the length (rows): 7\nEnter the width (columns): 10",
        "Enter the length\n> 10\nEnter the width\n> 7",
        "Field length\n10\nField width\n7",
        "columns,rows\n10,7",
        "Columns of the temple\n7 10",
    ] {
        assert_eq!(ended(SCRIPT.replacen("7\n10", size, 1)).game.map(), MAP, "{size}");
    }
}

#[test]
fn prompts_decide_the_order_of_a_point_too() {
    for points in [
        "Obstacles (col,row): 1\n6,3\n2,0",
        "1\nObstacle (column, row): 6,3\nGate (row, column): 0,2",
        "1\n3,6\nGate column: 2\nGate row: 0",
        "1\n3,6\nGate, in a side column or in the top row: 0,2",
    ] {
        assert_eq!(ended(SCRIPT.replacen("1\n3,6\n0,2", points, 1)).game.map(), MAP, "{points}");
    }
}

#[test]
fn no_message_quotes_a_number_that_was_not_typed() {
    let templates = [
        "N 10 0 0,2 0",
        "7 10 N 3,6",
        "7 10 1 N,6 0,2 0",
        "7 10 0 0,N 0",
        "7 10 0 0,2 N D 1",
        "7 10 0 0,2 1 D N",
        "H.\n..\nturns: R N",
        "format: N\nH.",
        "tick: N\nH.",
        "seed: N\nH.",
        "rules: fill\n..\nstart: N,0",
        "x=N&y=1&board=.",
    ];
    for template in templates {
        let input = template.replace('N', &"9".repeat(40));
        let said = match read_and_play(input.as_bytes(), &Overrides::default()) {
            Ok(_) => warnings(&input).concat(),
            Err(error) => error.to_string(),
        };
        // A limit that is stated as one is no quotation.
        let said = said.replace(&format!("0 to {}", u64::MAX), "").replace(',', "");
        assert!(
            !said.is_empty() && !said.contains("42949") && !said.contains("18446"),
            "{template}: {said}"
        );
    }
}

#[test]
fn a_turn_back_is_blamed_on_the_turn_that_did_not_move() {
    assert_eq!(
        warnings("7 10 1 3,3 0,2 4 D 3 R 2 U 1 L 1"),
        ["line 1: turn 3 runs the snake into itself, because turn 2 was blocked without moving"]
    );
    assert!(warnings("7 10 1 4,2 0,2 3 D 3 D 1 U 1")[0].contains("turn 3 reverses"));
    assert!(warnings("7 10 1 2,3 0,2 4 D 2 R 1 D 1 U 1")[0].contains("turn 4 reverses"));
}

#[test]
fn turns_beyond_the_limit_are_refused() {
    let text = "R 1, R 0,\nR 1";
    let read = |room: usize| {
        WrittenScript::with_room(Source::file(text), room)
            .read(Piece::whole(text), &level(Rules::Gate, "H.."))
    };
    assert_eq!(read(3).unwrap().turns().len(), 3);
    assert_eq!(read(2).unwrap_err().to_string(), "line 2: a file holds at most 33,554,432 turns");
    let slides = WrittenScript::with_room(Source::file("RDL"), 2);
    assert!(slides.read(Piece::whole("RDL"), &level(Rules::Fill, "H..")).is_err());
    assert!(refusal("7 10 1 70000,6").to_string().contains("outside the field: it is `70000`"));
}
