//! Maps with tiles, whose rows can look like words and numbers.

use proptest::prelude::{prop, prop_assert_eq, proptest};

use super::{map_of, opened};
use crate::format::{
    Overrides, Severity, read, read_and_play, read_unchecked, write_numeric, write_snake,
};
use crate::rules::Rules;
use crate::rules::testing::{any_tiled_level, level, seeded};

#[test]
fn tiles_are_read_in_either_case_with_spaces_and_amid_walls_of_hashes() {
    for text in [
        "WWWWWW\nG+1vKW\nW1DE<W\nWWWWWW",
        "wwwwww\ng+1Vkw\nw1de<w\nWWWWWW",
        "W W W W W W\nG + 1 v K W\nW 1 D E < W\nW W W W W W",
        "######\nG+1vK#\n#1DE<#\n######",
        "# # # # # #\nG + 1 v K #\n# 1 D E < #\n# # # # # #",
    ] {
        assert_eq!(map_of(text), "WWWWWW G+1vKW W1DE<W WWWWWW", "{text}");
    }
}

#[test]
fn rows_that_look_like_numbers_or_turns_are_rows_where_they_fit() {
    for map in ["12\nH.\n21", "H.K\nD11", "DK\nH.", "1..1\nH...\n2332", "HKD.", "<<<\nH.^"] {
        assert_eq!(map_of(map), map.replace('\n', " "));
    }
}

#[test]
fn a_title_or_a_comment_in_the_tiles_letters_is_no_row() {
    for title in ["v1.2", "Week 1", "e.g.", "DEED\n", "2024\n", "1."] {
        let document = opened(format!("{title}\nWWWW\nG..W\nWWWW"));
        assert_eq!((document.level().field.rows(), document.warnings.len()), (3, 1), "{title}");
    }
    assert_eq!(map_of("H... # 1\n.... # 2"), "H... ....");
}

#[test]
fn a_bad_tile_is_pointed_at() {
    for (text, place) in [
        ("H..\n.7.", ":2:2"),
        ("H..\n..D", ":2:3"),
        ("rules: classic\nH.E", ":2:3"),
        ("HE\nE.", ":2:1"),
    ] {
        let error = read(text.as_bytes(), &Overrides::default()).unwrap_err();
        let shown = error.render(Severity::Error, "map", false);
        assert!(shown.contains(place), "{shown}");
    }
}

#[test]
fn a_script_is_told_which_tile_stopped_it() {
    let played = read_and_play(b"H.D\nK..\nturns: R 2", &Overrides::default()).unwrap();
    assert!(
        played.document.warnings[0].to_string().contains("stopped by a shut door after 1 of 2")
    );
}

#[test]
fn a_numeric_script_cannot_hold_tiles() {
    let tiled = level(Rules::Gate, "WGW WKW WWW");
    assert!(write_numeric(&tiled, &[], Default::default()).unwrap_err().contains("tile"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_letters_at_all_come_back_as_they_were_written(rows in prop::collection::vec("[.WO+KDE>v<^129]{3}", 1..4), cols in 1..4usize) {
        let rows: Vec<_> = rows.iter().map(|row| &row[..cols]).collect();
        let drawn = level(Rules::Fill, &rows.join(" "));
        prop_assert_eq!(read_unchecked(write_snake(&drawn, None).unwrap().as_bytes()).unwrap().level, drawn);
    }

    #[test]
    fn a_bare_map_is_read_whole_or_says_what_it_left_out(level in any_tiled_level()) {
        if let Ok(document) = read(level.map().as_bytes(), &Overrides::default()) && document.warnings.is_empty() {
            prop_assert_eq!(document.level().map(), level.map());
        }
    }
}
