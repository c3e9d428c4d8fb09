//! Other games' levels, however they are wrapped.

use super::{clean_map, opened, refusal, warnings};
use crate::format::{Overrides, Played, read_and_play};
use crate::rules::{Cell, Entry, Outcome, Rules};

const BOARD: &str = "WWWWW W..OW W...W WWWWW";

#[test]
fn a_coil_board_is_found_in_any_wrapping() {
    for input in [
        r#"<embed width="600" FlashVars="x=3&amp;y=2&amp;board=..X..." height="400">"#,
        "https://example.org/coil/#play?board=..X...&y=2&x=3",
        "vars=x%3D3%26y%3D2%26board%3D..X...%26level%3D1",
        "let width = 3;\nlet height = 2;\nlet boardStr = '..X' +\n  '...';",
        r#"{"x": 3, "y": 2, "board": ["..X", "..."]}"#,
        "board=..X...\nx=3\ny=2",
    ] {
        assert_eq!(clean_map(input), BOARD, "{input}");
    }
    let page = "<html>\n<p>Board: 1 2 3 4 5 6</p>\n<a href='?x=3&y=2&board=..X...'>\n</html>";
    assert_eq!(opened(page).level().name, "Coil 3 x 2");
    assert_eq!(
        warnings(page),
        [
            "line 1: lines 1 to 2 are no part of the level, and were skipped",
            "line 4: this line is no part of the level, and was skipped"
        ]
    );
    assert_eq!(clean_map("# from x=3&y=2&board=..X...\nx-from: x=3&y=2&board=..X...\nH."), "H.");
    assert!(refusal("x=3&y=2&board=..O...").to_string().contains("unknown board letter `O`"));
}

#[test]
fn a_grid_of_x_and_dots_is_a_board() {
    for size in ["", "2 3\n", "3 2\n", "3x2\n\n", "2,3 # rows first\n"] {
        let input = format!("{size}..X\n...\n");
        let document = opened(&input);
        assert_eq!(clean_map(&input), BOARD, "{input}");
        assert_eq!((document.level().rules, document.writes_back_whole()), (Rules::Fill, false));
    }
    assert_eq!(clean_map("1 2\n.."), "WWWW W..W WWWW");
    assert!(refusal("3 3\n..X\n...").to_string().contains("has 2 rows of 3 cells"));
}

fn with_turns(input: &str, turns: &str, start: Option<Cell>) -> Result<Played, String> {
    let overrides = Overrides {
        turns: [Some(turns.to_owned()), None, None, None],
        start,
        ..Overrides::default()
    };
    read_and_play(input.as_bytes(), &overrides).map_err(|error| error.to_string())
}

#[test]
fn an_answer_counts_from_inside_any_wall() {
    for (input, start) in
        [("..X\n...", Cell::new(2, 3)), ("rules: fill\n..O\n...", Cell::new(1, 2))]
    {
        let played = with_turns(input, "x=2&y=1&path=LUR", None).unwrap();
        assert_eq!(played.document.level().entry(), Entry::Picked(start));
        assert_eq!(played.game.unwrap().outcome(), Some(Outcome::Filled));
    }
    for (input, turns, start, words) in [
        ("..X", "x=2&y=0&path=L", None, "not a free cell"),
        ("..X", "x=0&y=0&qpath=R", None, "no `path=`"),
        ("..X", "x=0&y=0&path=R", Some(Cell::new(1, 2)), "--start differs"),
        ("..X", "R", Some(Cell::new(0, 0)), "not on the floor"),
        ("H..", "R 1", Some(Cell::new(0, 1)), "the level starts at 0,0"),
    ] {
        let error = with_turns(input, turns, start).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn an_nsnake_level_needs_no_start_or_wall() {
    assert_eq!(clean_map("start\n####\n#  #\n####\nend"), "WWWW WH.W WWWW");
    assert_eq!(clean_map("start\n    \n  # \nend"), ".... .HW.");
    assert!(refusal("start\n###\n###\nend").to_string().contains("1,1 is not floor"));
    assert_eq!(opened("author = Me\nstart\n@ \nend").level().author.as_deref(), Some("Me"));
    assert!(warnings("start\n @ #\n\n   #\nend")[0].starts_with("line 3: this line is empty"));
}

#[test]
fn wrapping_is_offered_only_where_it_reaches_all_the_floor() {
    assert!(warnings("start\n#####\n @#  \n#####\nend")[0].ends_with("pass --wrap to join them"));
    assert_eq!(warnings("start\n#####\n @# #\n#####\nend"), [""; 0]);
}
