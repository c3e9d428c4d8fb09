use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use super::rewrite;
use crate::format::{Overrides, read_run};
use crate::replay::Run;
use crate::rules::testing::{any_turns, seeded, turns};
use crate::rules::{Cell, Entry, Level, Terrain, Turn};

const LISTED: &str = "# Case 1\n7 10  # size\n2\n3,6  # the rock\n1,1\n0,2\n3\nD 3  # in\nR 6  # too far\nD 2\n# The end\n";
const ONE_LINE: &str = "7 10  1 (3, 6)  0,2  3  down3 right6 down2 // one line";
const SNAKE: &str = "name: Yard\n# top\n\nWWGWWWWWWW\nW........W\nW........W\nW.....O..W\nW........W\nW........W\nWWWWWWWWWW\n\nturns: D 3, R 6,  # first\n  D 2\n# last\n";

fn edited(text: &str, edit: impl FnOnce(&mut Level, &mut Vec<Turn>)) -> Option<String> {
    let run = read_run(text.as_bytes()).unwrap();
    let mut turns = run.turns().to_vec();
    let mut level = Level::clone(&run.level);
    edit(&mut level, &mut turns);
    let bytes = rewrite(text.as_bytes(), &Overrides::default(), &Run::new(level, turns))?;
    Some(String::from_utf8(bytes).unwrap())
}

fn with_turns(text: &str, wanted: &str) -> String {
    edited(text, |_, old| *old = turns(wanted)).unwrap()
}

fn move_rock(level: &mut Level, _: &mut Vec<Turn>) {
    level.field.set(Cell::new(3, 6), Terrain::Floor);
    level.field.set(Cell::new(4, 5), Terrain::Obstacle);
}

#[test]
fn a_changed_value_is_all_that_changes() {
    assert_eq!(with_turns(LISTED, "D3 R2 D2"), LISTED.replace("R 6", "R 2"));
    assert_eq!(with_turns(ONE_LINE, "D3 R2 D2"), ONE_LINE.replace("right6", "right2"));
    assert_eq!(with_turns(SNAKE, "D3 L6 D2"), SNAKE.replace("R 6", "L 6"));
    assert_eq!(edited(LISTED, move_rock).unwrap(), LISTED.replace("3,6", "4,5"));
    assert_eq!(edited(ONE_LINE, move_rock).unwrap(), ONE_LINE.replace("(3, 6)", "(4, 5)"));
    let moved = SNAKE.replace("W.....O..W\nW........W", "W........W\nW....O...W");
    assert_eq!(edited(SNAKE, move_rock).unwrap(), moved);
}

#[test]
fn a_comment_stays_with_its_turn() {
    let more = LISTED.replace("3\nD 3  # in\n", "5\nD 3  # in\nL 1\nD 1\n");
    assert_eq!(with_turns(LISTED, "D3 L1 D1 R6 D2"), more);
    assert_eq!(with_turns(&more, "D3 R6 D2"), LISTED);
    assert!(with_turns(LISTED, "D3 D2").ends_with("2\nD 3  # in\n# too far\nD 2\n# The end\n"));
    assert_eq!(with_turns(SNAKE, "D3 L1 R6 D2"), SNAKE.replace("D 3, ", "D 3, L 1, "));
}

#[test]
fn a_level_gains_turns_and_slides_stay_one_word() {
    assert_eq!(with_turns("WWWW\nG..W\nWWWW\n", "R1 R1"), "WWWW\nG..W\nWWWW\n\nturns: R 1, R 1\n");
    let fill = "rules: fill\nturns: RDL\n\n#####\nG...#\n#...#\n#####";
    assert_eq!(with_turns(fill, "R U D L U"), fill.replace("RDL", "RUDLU"));
    let moved = edited(fill, |level, _| level.set_entry(Entry::Gate(Cell::new(2, 0)))).unwrap();
    assert_eq!(moved, fill.replace("G...#\n#", "#...#\nG"));
}

#[test]
fn line_ends_and_the_byte_order_mark_stay() {
    let windows = format!("\u{FEFF}{}", LISTED.replace('\n', "\r\n"));
    assert_eq!(with_turns(&windows, "D3 R2 D2"), windows.replace("R 6", "R 2"));
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    assert_eq!(
        edited(LISTED, |level, _| _ = level.field.set(Cell::new(5, 5), Terrain::Bridge)),
        None
    );
    assert_eq!(edited("x=2&y=2&board=.X..", |_, _| ()), None);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_edit_is_written_back_with_every_comment(
        text in prop::sample::select(vec![LISTED, ONE_LINE, SNAKE, "7 10 0 0,2 0", "7\n10\n0\n0,2\n0"]),
        kept in 0..4usize,
        more in any_turns(),
        rocks in prop::collection::vec((2..6usize, 1..9usize), 0..6),
    ) {
        let mut wanted = None;
        let written = edited(text, |level, old| {
            old.splice(old.len().min(1)..old.len().min(1 + kept), more);
            old.splice(..0, turns("D1").into_iter().take(usize::from(kept != 1 || text.ends_with('0'))));
            for cell in rocks.into_iter().map(|(row, col)| Cell::new(row, col)) {
                let terrain = if level.field.is_floor(cell) { Terrain::Obstacle } else { Terrain::Floor };
                level.field.set(cell, terrain);
            }
            wanted = Some((level.map(), old.clone()));
        });
        let written = written.unwrap();
        let run = read_run(written.as_bytes()).unwrap();
        prop_assert_eq!(Some((run.level.map(), run.turns().to_vec())), wanted);
        for comment in text.lines().filter_map(|line| line.split_once(['#', '/'])) {
            prop_assert!(written.contains(comment.1), "{written}");
        }
    }
}
