//! Levels and runs of several snakes.

use std::sync::Arc;

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use super::{clean_map, ended, opened, refusal, warnings};
use crate::format::{
    FileKind, Overrides, read, read_and_play, read_unchecked, write_contest, write_run, write_snake,
};
use crate::replay::Recorder;
use crate::rules::Direction::{Down, Left, Right, Up};
use crate::rules::testing::{any_match, seeded, skirmish};
use crate::rules::{Direction, Level, Outcome, Rules, SplitMix64, Terrain};

const GATES: &str = "WWWWWW\nG....G\nWWWWWW\n";
const CONTEST: &str = "6 4\n######\n#2   #\n# # 1#\n######\n";

fn headings(level: &Level) -> Vec<Direction> {
    level.seats().map(|seat| seat.heading).collect()
}

fn seated(seats: usize) -> Overrides {
    Overrides { seats: Some(seats), ..Overrides::default() }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_match_saves_as_a_run_that_ends_the_same_way(mut level in any_match(), seed in any::<u64>()) {
        // A map does not say what a gate was cut into.
        for gate in level.seats().filter_map(|seat| seat.entry.gate()).collect::<Vec<_>>() {
            level.field.set(gate, Terrain::Wall);
        }
        let as_level = opened(write_snake(&level, None).unwrap());
        prop_assert_eq!((&**as_level.level(), &as_level.turns()), (&level, &None));
        let mut recorder = Recorder::new(Arc::new(level)).unwrap();
        let mut random = SplitMix64::new(seed);
        for _ in 0..random.below(80) {
            recorder.tick(skirmish(recorder.game(), &mut random));
        }
        recorder.stop();
        let text = write_run(&recorder.run()).unwrap();
        prop_assert!(text.starts_with("format: 3\n"));
        let again = ended(text);
        prop_assert_eq!(&*again.run, &recorder.run());
        prop_assert_eq!(again.game.map(), recorder.game().map());
        prop_assert_eq!(again.game.winning_seat(), recorder.game().winning_seat());
    }
}

#[test]
fn every_start_faces_the_heading_unless_it_has_its_own() {
    let file = opened("rules: duel\nheading: up\nHeading-3: L\nWGWW\nH..H\n.H..\n");
    assert_eq!(headings(file.level()), [Down, Up, Left, Up]);
}

#[test]
fn the_turns_of_any_seat_may_span_lines_or_stand_above_the_map() {
    let end = ended(format!("rules: duel\nturns-2: L 1,\n  L 1\n\n{GATES}turns: R 1, U 1\n"));
    assert_eq!(end.game.winning_seat(), Some(1));
}

#[test]
fn a_first_step_that_is_not_inward_is_fatal() {
    assert_eq!(
        ended(format!("rules: duel\n{GATES}turns: U 1\nturns-2: L 1")).game.winning_seat(),
        Some(1)
    );
}

#[test]
fn a_seat_with_no_turns_stops_the_match_unless_it_forfeits() {
    let file = format!("rules: duel\n{GATES}turns-2: L 1\n");
    assert_eq!(ended(&file).game.outcome(), Some(Outcome::Stopped));
    assert_eq!(ended(format!("{file}forfeits: 1")).game.winning_seat(), Some(1));
    let flag =
        Overrides { turns: [Some("D 1".to_owned()), None, None, None], ..Overrides::default() };
    assert_eq!(
        read_and_play(file.as_bytes(), &flag).unwrap().game.unwrap().winning_seat(),
        Some(1)
    );
}

#[test]
fn a_map_with_two_gates_is_a_duel_unless_it_names_other_rules() {
    assert_eq!(opened(GATES).level().rules, Rules::Duel);
    assert!(warnings(GATES)[0].contains("has several starts, so duel rules are used"));
    let error = refusal(format!("rules: gate\n{GATES}")).to_string();
    assert!(error.contains("already has a gate or start, at 1,0"), "{error}");
    assert!(error.contains("`rules: duel`"), "{error}");
}

#[test]
fn a_key_or_a_seat_that_nothing_would_play_is_refused_at_its_line_but_opens_in_the_editor() {
    for (file, line, words) in [
        ("rules: duel\nH..H\nturns-3: R 1", 3, "`turns-3` names seat 3, but the map has 2 seats"),
        ("rules: duel\nheading-4: up\nH..H", 2, "`heading-4` names seat 4"),
        ("rules: duel\nH..H\nforfeits: 1, 3", 3, "`forfeits` names seat 3"),
        ("rules: duel\nH..H\nsolution: R 1", 3, "a match has no solution"),
        ("rules: duel\ngoal: 50\nH..H", 2, "`goal` needs classic rules"),
        ("rules: classic\ngoal: 50\nH...", 2, "`goal` is for a match, but the map has 1 seat"),
        ("H...\nturns-2: R 1", 2, "`turns-2` is for a match"),
        ("rules: duel\nH...\nturns-2: R 1", 2, "duel rules need 2 to 4"),
        ("rules: duel\nH.HH\nH..H", 3, "at 1,3 is one too many"),
    ] {
        let error = refusal(file);
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(read_unchecked(file.as_bytes()).is_ok(), "{file}");
    }
    for seats in ["0", "5", "one"] {
        let error = refusal(format!("rules: duel\nH..H\nforfeits: {seats}")).to_string();
        assert!(error.contains("must be seats from 1 to 4"), "{error}");
    }
}

#[test]
fn a_title_may_start_with_a_key_of_matches() {
    assert!(warnings("goal of the day\nH...")[0].contains("title"));
}

#[test]
fn a_contests_map_is_a_duel_with_seats_in_row_order() {
    let indented: String = CONTEST.lines().map(|line| format!("  {line} \r\n")).collect();
    for text in [CONTEST, &indented, &format!("```\n{CONTEST}```\n")] {
        assert_eq!(clean_map(text), "WWWWWW WH...W W.W.HW WWWWWW");
    }
    let document = opened("5 3\n#####\n#2 1#\n#####");
    assert_eq!((document.kind, document.level().rules), (FileKind::Contest, Rules::Duel));
    assert_eq!(headings(document.level()), [Right, Left]);
    assert_eq!(clean_map("3 2\n1  \n  2\n"), "H.. ..H");
    assert_eq!(opened("3 5\n#####\n#####\n#####\n#####\n0 1,0 1 R 2").kind, FileKind::Numeric);
}

#[test]
fn a_faulty_contest_map_is_refused_as_one() {
    for (from, to, words) in [
        ("6 4", "4 6", "has 6 cells, and not 4"),
        ("6 4", "6 5", "has 4 rows, and not 5"),
        ("6 4", "6 3", "more than 3 rows"),
        ("6 4", "6 5000", "at most 4096"),
        ("#2", "#1", "a second `1`"),
        ("#2", "# ", "has no `2`"),
        ("#2 ", "#2?", "unknown map letter `?`"),
    ] {
        let error = refusal(CONTEST.replace(from, to)).to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn the_first_starts_of_a_nibbles_level_are_its_seats() {
    let file = "┏━━━━━┓\n┃▼...◀┃\n┃..▲..┃\n┗━━━━━┛\n";
    let open = |seats: usize| read(file.as_bytes(), &seated(seats));
    assert_eq!(headings(opened(file).level()), [Down]);
    assert_eq!(headings(open(2).unwrap().level()), [Down, Left]);
    assert!(open(4).unwrap_err().to_string().contains("3 starts, too few for 4 seats"));
}

#[test]
fn slips_in_a_match_are_named() {
    let read = |text: &str| crate::format::read(text.as_bytes(), &Default::default());
    let warning = |text: &str| read(text).unwrap().warnings[0].to_string();
    assert!(
        warning("rules: duel\nwrap: yes\nH..H").contains("`wrap` does nothing under duel rules")
    );
    assert!(warning("rules: duel\nH..H\nturns: R 1").contains("seat 2 has no turns"));
    let unknown = read("rules: duel\nH..H\nturns-1: R 1").unwrap_err();
    assert!(format!("{unknown:?}").contains("`turns`"), "{unknown:?}");
}

#[test]
fn a_duel_arena_under_classic_rules_gets_a_goal_and_a_food_for_each_snake() {
    let overrides =
        crate::format::Overrides { rules: Some(crate::Rules::Classic), ..Default::default() };
    let arena = crate::format::read(b"rules: duel\nH..H\n....", &overrides).unwrap();
    assert_eq!((arena.level().goal, arena.level().classic.food), (Some(100), 2));
}

#[test]
fn a_contests_program_is_shown_no_floor_that_its_next_step_would_die_on() {
    let game = ended("rules: duel\n>H<.\n.v.H").game;
    assert_eq!(write_contest(&game, 0), "4 2\n#1# \n   2\n");
}
