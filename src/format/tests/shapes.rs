//! What makes a line a row, and a file a map or a script.

use super::{MAP, SCRIPT, clean_map, ended, opened, refusal, warnings};
use crate::format::{FileKind, Overrides, read};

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
    assert_eq!(opened(format!("####\n#..#\n####\n{SCRIPT}")).kind, FileKind::Numeric);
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
        assert_eq!(opened(input).kind, FileKind::Snake, "{input}");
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

#[test]
fn a_second_map_is_an_error_at_its_first_row() {
    for (input, line) in [
        ("X..\n...\n\n...\n.X.", 4),
        ("X..\n...\n// second\n....\n.X..", 4),
        ("rules: classic\nH..\n...\n\n..H\n...", 5),
        ("rules: classic\nWWWW\nWH.W\nWWWW\n\nWWWW\nW.HW\nWWWW", 6),
        ("WGWW\nW..W\nWWWW\n\nWWWWW\nW...W\nWWWWW", 5),
        ("####\n\n#H.#\n\n####\n\n\n####\n\n#.H#\n\n####", 8),
        ("####\n#H.#\n####\n\n####\n#.H#\n####", 5),
        ("WWWW\nWH.W\nWWWW\n\nH...\n....", 5),
        ("┏━━━┓\n┃.◀.┃\n┗━━━┛\n\n┏━━━┓\n┃.▶.┃\n┗━━━┛", 5),
    ] {
        let error = refusal(input).to_string();
        assert!(error.starts_with(&format!("line {line}: a second map")), "{input}: {error}");
    }
}

#[test]
fn a_gap_does_not_part_a_map_that_is_whole_only_with_both_halves() {
    for (input, rows) in [
        ("H..\n...\n\n...\n...", 4),
        ("rules: duel\nWWWW\nWH.W\n\nW.HW\nWWWW", 4),
        ("WWWW\nWH1W\nWWWW\nWWWW\nW1.W\nWWWW", 6),
        ("X..\n\n...\n\n...\n\n.X.", 6),
    ] {
        assert_eq!(clean_map(input).split(' ').count(), rows, "{input}");
    }
}

#[test]
fn turns_that_would_fit_as_the_first_row_are_refused_until_a_blank_line_settles_it() {
    for (turns, doubtful) in [("rules: fill\nturns: R", "DDD"), ("turns: R 1", "D11")] {
        let error = refusal(format!("{turns}\n{doubtful}\nH.K")).to_string();
        assert!(error.contains("could be turns, or a row"), "{error}");
        assert_eq!(opened(format!("{turns}\n{doubtful}\n\nH.K")).level().field.rows(), 1);
        assert_eq!(opened(format!("{turns}\n\n{doubtful}\nH.K")).level().field.rows(), 2);
    }
}

#[test]
fn a_frame_of_hashes_is_a_map_whatever_is_in_it() {
    for top in ["", "3 5\n", "name: Maze\n"] {
        for sign in ['*', '@', 'P'] {
            let error = refusal(format!("{top}#####\n# {sign} #\n#####\n")).to_string();
            assert!(error.contains(&format!("letter `{sign}`; write `H`")), "{error}");
        }
    }
    assert_eq!(clean_map("rules: fill\n#####\n#   #\n#####"), "WWWWW W...W WWWWW");
    let under_a_banner = refusal("########\n# Case #\n########\n7 10").to_string();
    assert!(under_a_banner.contains("cut short"), "{under_a_banner}");
}
