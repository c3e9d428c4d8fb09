//! What makes a line a row, and a file a map or a script.

use super::{MAP, SCRIPT, clean_map, ended, opened, refusal, warnings};
use crate::format::{Kind, Overrides, read};

#[test]
fn hashes_are_walls_in_a_map_with_no_w() {
    for input in [
        "#####\n#H..#\n#####",
        "# My level\n#####\n#H..# # the start\n# a note\n##### // the end\n#\n",
        "#####\n\n#H..#\n\n#####\n",
        "# # # # #\n# H . . #\n# # # # #\nturns: R 1",
        "\"#####\",,\n\"#H..#\",,\n\"#####\",,\n",
        "format: 1\n#####\n#H..#\n#####\ntick: 90",
    ] {
        assert_eq!(clean_map(input), "WWWWW WH..W WWWWW", "{input}");
    }
    assert_eq!(clean_map("H.#\n.#. # so\n#.. #note"), "H.W .W. W..");
    assert_eq!(clean_map("H..# the top\n...#end"), "H.. ...");
    assert_eq!(clean_map("XXXX\nXH.X"), "OOOO OH.O");
}

#[test]
fn a_slip_in_a_row_of_hashes_is_an_error() {
    for (input, line) in [
        ("####\n#H..#\n#...#\n#####", 1),
        ("#####\n#H..#\n#..#\n#####", 3),
        ("#####\n#H..#\n#.z.#\n#####", 3),
        ("#####\n#H..#\n# * #\n#####", 3),
        ("WWWWW\nWH#.W\nWWWWW", 2),
    ] {
        assert_eq!(refusal(input).line(), Some(line), "{input}");
    }
}

#[test]
fn a_comment_that_could_be_a_row_is_named() {
    for (input, line, rows) in [
        ("WWWW\nWH.W\n#..W\nWWWW", 3, 3),
        ("####\n\nH...\n....", 1, 2),
        ("H...\n#....\n....", 2, 2),
        ("###\nH...", 1, 1),
        ("#### top wall\n#H.#\n####", 1, 2),
        ("#..#\nname: A\nH...", 1, 1),
    ] {
        let document = opened(input);
        assert!(
            warnings(input)[0].starts_with(&format!("line {line}: this line looks like a row")),
            "{input}"
        );
        assert_eq!((document.level().field.rows(), document.writes_back_whole()), (rows, false));
    }
}

#[test]
fn words_in_map_letters_are_titles_unless_they_fit_the_map() {
    for title in ["HW", "SOS", "DEKE", "GOOSE\nFOG", "..........", "WWWW"] {
        for clean in [SCRIPT, &SCRIPT.replace('\n', " ")] {
            let input = format!("{title}\n{clean}");
            assert_eq!(
                (ended(&input).game.map().as_str(), warnings(&input).len()),
                (MAP, 1),
                "{input}"
            );
        }
    }
    assert_eq!(
        warnings(format!("HW\n{MAP}")),
        ["line 1: this line was taken for a title and skipped"]
    );
    assert_eq!(clean_map("HO\n.."), "HO ..");
    assert_eq!(opened(format!("####\n#..#\n####\n{SCRIPT}")).kind, Kind::Numeric);
}

#[test]
fn a_row_is_known_by_its_neighbours_whatever_its_letters() {
    for (input, line, cause) in [
        ("1..2\nH...\n....", 1, "no twin"),
        ("DEKE\nH...", 1, "a second one"),
        ("H...\n1201", 2, "unknown map letter"),
        ("123456\nH.....", 1, "no twin"),
    ] {
        let error = refusal(input);
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{error}");
    }
    for input in
        ["7 10\nH..\n...", "0 1 2 3 4 5\nH . . . . .", "rules: fill\nturns: R\n  DDD\nH..\n..."]
    {
        assert_eq!(opened(input).kind, Kind::Snake, "{input}");
    }
}

#[test]
fn spaces_are_floor_in_a_frame_of_hashes() {
    assert_eq!(
        clean_map("name: Maze\n#####\n#H  #\n# # #\n#####\nturns: R 1"),
        "WWWWW WH..W W.W.W WWWWW"
    );
    let under_a_banner = opened("#######\n# Hog #\n#######\n\n#####\n#H..#\n#...#\n#####");
    assert_eq!(under_a_banner.level().field.cols(), 5);
}

#[test]
fn a_row_of_hashes_with_a_slip_in_it_never_goes_without_a_word() {
    for input in
        ["H....\n#.P.0\n.....", "H....\n#1+1\n.....", "######\n#H...#\n#  *  #\n#....#\n######"]
    {
        let read = read(input.as_bytes(), &Overrides::default());
        assert!(read.map_or(true, |document| !document.warnings.is_empty()), "{input}");
    }
}

#[test]
fn comments_titles_and_sizes_beside_a_map_with_no_walls_stay_out_of_it() {
    for input in [
        "H...\n....\n\n# ...",
        "# ...\nH...\n....",
        "H... #\n.... #",
        "# v1.\nH...\n....",
        "H...  # 1.\n....  # 2.",
        "desk\nH...\n....",
        "Week\nH...\n....",
        "WEEK 1...\nH...\n....",
        "12x4\nH...\n....",
    ] {
        assert_eq!(opened(input).level().map(), "H...\n....\n", "{input}");
    }
}

#[test]
fn a_map_among_keys_gets_no_added_wall_and_notes_with_headings_are_not_saved_over() {
    assert_eq!(clean_map("rules: fill\n....\n.X.."), ".... .O..");
    assert!(!opened("# Notes\n\n## The lane\n\nWWWW\nG..W\nWWWW").writes_back_whole());
}

#[test]
fn a_prompt_in_camel_case_names_its_size() {
    let document = opened("Enter fieldLength: 6\nEnter fieldWidth: 5\n0\n0 2\n1\nD 1");
    assert_eq!((document.level().field.rows(), document.level().field.cols()), (5, 6));
}
