//! GNOME Nibbles' levels. These maps are the project's own.

use super::{clean_map, map_of, opened, refusal, warnings};
use crate::format::{FileKind, Overrides, read};
use crate::rules::{Cell, Direction, Entry, Rules};

const YARD: &str = "┏━━━━┓\n┃..◀.┃\n┃▶.╋.┃\n┗━━━━┛\n";

/// A map whose rows are parted by spaces.
fn file(rows: &str) -> String {
    rows.replace(' ', "\n")
}

fn map(rows: &str) -> String {
    map_of(file(rows))
}

/// A board of that game's size.
fn full_size() -> String {
    let wall = "━".repeat(92) + "\n";
    let room = format!("┃{}┃\n", ".".repeat(90)).repeat(64);
    format!("{wall}{}{wall}", room.replacen('.', "▶", 1))
}

#[test]
fn both_spellings_give_one_arena_that_starts_at_the_first_start() {
    let document = opened(YARD);
    assert_eq!((document.kind, document.level().rules), (FileKind::Nibbles, Rules::Classic));
    assert_eq!(clean_map(YARD), "WWWWWW W..H.W W..W.W WWWWWW");
    assert_eq!(opened(file("fccccg baanab bpalab dcccce")).level(), document.level());
    let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    for (start, way) in "▲◀▼▶mnop".chars().zip(ways.into_iter().cycle()) {
        assert_eq!(opened(YARD.replace('◀', &start.to_string())).level().classic.heading, way);
    }
}

#[test]
fn it_wraps_only_where_opposite_edges_are_both_open() {
    for (rows, wraps) in
        [("━.━ ┃▶┃ ━.━", true), ("━━━ .▶. ━━━", true), ("━.━ .▶┃ ━━━", false), ("..▶ ...", true)]
    {
        assert_eq!(opened(file(rows)).level().classic.wrap, wraps, "{rows}");
    }
}

#[test]
fn a_pair_of_warps_is_crossed_from_every_side_in_the_same_lane() {
    let input = file("▶........ .++...... .+R...... ......++. ......+R. .........");
    assert_eq!(warnings(&input), [""; 0]);
    let document = opened(input);
    let topology = document.level().topology();
    for lane in 0..2 {
        for (from, way, to) in [
            (Cell::new(1 + lane, 0), Direction::Right, Cell::new(3 + lane, 8)),
            (Cell::new(0, 1 + lane), Direction::Down, Cell::new(5, 6 + lane)),
        ] {
            let across = |from: Cell, way: Direction| {
                topology.leads_to(topology.leads_to(from, way).unwrap(), way)
            };
            assert_eq!((across(from, way), across(to, way.opposite())), (Some(to), Some(from)));
        }
    }
}

#[test]
fn one_way_warps_that_lead_to_each_other_are_a_pair() {
    let rows = "▶.......... .++.....++. .+Rs...r+S. ...........";
    assert_eq!(clean_map(file(rows)), "H.......... .2......2.. ..1......1. ...........");
}

#[test]
fn one_warning_names_every_warp_that_differs() {
    let rows = "▶............... ..R..Q..S....Q.. ................ ....r......t....";
    assert_eq!(map(rows), "H............... ..1............. ................ ....1...........");
    assert_eq!(
        warnings(file(rows)),
        ["line 2: unlike in Nibbles, one-way warps work both ways (R); warps to a random place \
          are floor (Q); warps with an end missing are floor (S, t)"]
    );
}

#[test]
fn a_pair_is_narrowed_when_portals_run_out_or_a_corner_is_taken() {
    let (warps, gap) = ("....R....S....T....U....V", ".".repeat(25));
    let five_pairs = format!("▶{} {warps} {gap} {warps}", &gap[1..]);
    assert!(warnings(file(&five_pairs))[0].ends_with("one cell wide (V)"));
    assert!(map(&five_pairs).starts_with("H..6....7....8....9...... ....1....2....3....4....5"));
    assert_eq!(map("▶....... .R....R."), "H....... .1....1.");
    assert_eq!(map("━..▶.... .R....R."), "W..H.... .1....1.");
}

#[test]
fn damage_is_refused_at_its_place() {
    let full = full_size();
    let first_rows = |count: usize| full.split_inclusive('\n').take(count).collect::<String>();
    assert_eq!(warnings(&full), [""; 0]);
    for (input, line, words) in [
        (YARD.replace('╋', "7"), 3, "unknown letter `7`"),
        (YARD.replace('╋', ""), 3, "has 5 cells, and not 6"),
        (YARD.replace(['◀', '▶'], "."), 4, "has no start"),
        (file("▶...R... ........"), 1, "R is partly outside"),
        (file("▶........... ..R...R...r."), 2, "R has a third end"),
        (full.replacen('━', "", 1), 1, "has 91 cells, and not 92"),
        (first_rows(40), 40, "has 40 rows, and not 66"),
        (full.clone() + &first_rows(2), 67, "has 68 rows"),
    ] {
        let error = refusal(&input);
        assert!(error.to_string().contains(words) && error.line() == Some(line), "{error}");
    }
    let error = refusal(&full.as_bytes()[..first_rows(9).len() + 1]);
    assert!(error.to_string().contains("the file is not UTF-8"), "{error}");
}

#[test]
fn a_start_can_be_given_and_a_title_is_named() {
    let overrides = Overrides { start: Some(Cell::new(1, 1)), ..Overrides::default() };
    let document = read(YARD.replace(['◀', '▶'], ".").as_bytes(), &overrides).unwrap();
    assert_eq!(document.level().entry(), Entry::Start(Cell::new(1, 1)));
    assert_eq!(
        warnings(format!("My first level\n\n{YARD}")),
        ["line 1: this line is no part of the level, and was skipped"]
    );
}

#[test]
fn a_banner_makes_no_other_file_a_nibbles_level() {
    let banner = "┏━━━━━┓\n┣━━━━━┫\n┗━━━━━┛\n";
    assert_eq!(opened(format!("{banner}3 5  0  1,0  1  R 2")).kind, FileKind::Numeric);
    assert_eq!(opened(format!("{banner}\nh...\n....")).kind, FileKind::Snake);
    assert!(!refusal("━━━━━\nname: Yard\nWWWW\nWH?W\nWWWW").to_string().contains("Nibbles"));
}
