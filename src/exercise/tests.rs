use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::{any, prop, prop_assert_eq, proptest};

use super::assumptions::Breach;
use super::mistake::Mistake;
use super::walker::Walker;
use super::{Case, Comparison, Letters, breaches, cases, compare};
use crate::replay::Run;
use crate::rules::testing::play_with_warnings;
use crate::rules::testing::{level, seeded, turns, wandering};
use crate::rules::{Blocker, Game, Rules, TurnEnd};

const FIELD: &str = "WWGWWWWWWW W........W W........W W.....O..W W........W W........W WWWWWWWWWW";

fn example(script: &str) -> Run {
    Run::new(level(Rules::Gate, FIELD), turns(script))
}

fn map_of(run: &Run) -> String {
    run.play().unwrap().map()
}

fn compared(run: &Run, printed: &Letters) -> Comparison {
    compare(&run.play().unwrap(), run.turns(), &Letters::of(&map_of(run)), printed)
}

fn with_mistake(run: &Run, mistake: Option<Mistake>) -> Letters {
    Walker::new(&run.level, mistake).unwrap().after(run.turns()).map
}

/// The main rules that a case covers, by the engine's own account.
fn witnessed(run: &Run) -> BTreeSet<&'static str> {
    let mut game = Game::new(Arc::clone(&run.level)).unwrap();
    let turns = run.turns();
    let mut seen = BTreeSet::new();
    for (index, turn) in turns.iter().enumerate() {
        let mut last = None;
        game.play_and_report(&[*turn], |_, stretch| last = Some(stretch.report)).unwrap();
        let Some(report) = last else { break };
        let ahead = std::iter::successors(game.head(), |&cell| {
            game.field().neighbour(cell, turn.direction, false)
        });
        let mut dropped = ahead.skip(1).take((turn.count - report.moved) as usize);
        seen.extend(match report.end {
            TurnEnd::Blocked(Blocker::Obstacle) if dropped.any(|cell| game.letter(cell) == 'S') => {
                Some("an obstacle that shields the body")
            }
            TurnEnd::Blocked(Blocker::Obstacle) if report.moved == 0 => Some("an obstacle at once"),
            TurnEnd::Blocked(Blocker::Obstacle) => Some("an obstacle partway"),
            TurnEnd::Collided(_) if index + 1 == turns.len() => None,
            TurnEnd::Collided(_) if report.moved == 0 => Some("a self-hit at once"),
            TurnEnd::Collided(_) => Some("a self-hit with turns left"),
            _ => None,
        });
    }
    seen
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_walker_with_no_mistake_plays_as_the_engine_does(choices in prop::collection::vec(any::<u8>(), 0..40)) {
        let level = level(Rules::Gate, FIELD);
        let run = Run::new(level.clone(), wandering(&level, &choices));
        prop_assert_eq!(with_mistake(&run, None), Letters::of(&map_of(&run)));
    }
}

#[test]
fn any_count_of_cases_keeps_the_assumptions_and_covers_every_rule() {
    for (count, seed) in (1..=5).chain([14]).flat_map(|count| (0..4).map(move |seed| (count, seed)))
    {
        let mut rules = BTreeSet::new();
        let mut sides = BTreeSet::new();
        for Case { run, covers, .. } in cases(count, seed) {
            assert_eq!(breaches(&run.level, run.turns(), 1).unwrap(), []);
            let mut game = Game::new(Arc::clone(&run.level)).unwrap();
            assert_eq!(play_with_warnings(&mut game, run.turns()).unwrap().first, []);
            let said = covers
                .into_iter()
                .filter(|words| words.starts_with("an ") || words.contains("hit"));
            assert_eq!(said.collect::<BTreeSet<_>>(), witnessed(&run));
            rules.extend(witnessed(&run));
            sides.insert(run.level.inward());
        }
        let expected = if count < 4 { (4, count) } else { (5, 4) };
        assert_eq!((rules.len(), sides.len()), expected, "{count} from {seed}");
    }
}

#[test]
fn four_cases_expose_the_mistakes_about_the_body_wherever_they_say_so() {
    for seed in 0..8 {
        let four: Vec<Case> = cases(4, seed).collect();
        for (words, mistake) in [
            ("a self-hit at once", Mistake::SkipsTurnIntoBody),
            ("a turn that ends facing the body", Mistake::EndsFacingBody),
        ] {
            let claims: Vec<&Case> = four.iter().filter(|it| it.covers.contains(&words)).collect();
            let exposes = |it: &&Case| with_mistake(&it.run, Some(mistake)) != Letters::of(&it.map);
            assert!(!claims.is_empty() && claims.iter().all(exposes), "{words} from {seed}");
        }
    }
}

#[test]
fn no_case_earns_a_warning_for_floor_that_cannot_be_reached() {
    assert!(cases(80, 5).all(|case| case.run.level.problem().is_none()));
}

#[test]
fn more_cases_from_a_seed_begin_with_the_same_ones() {
    assert!(cases(4, 1).eq(cases(9, 1).take(4)));
    assert!(cases(4, 1).ne(cases(4, 2)));
}

#[test]
fn a_dozen_cases_expose_every_mistake_and_it_is_named() {
    let dozen: Vec<Case> = cases(12, 1).collect();
    for mistake in Mistake::ALL {
        let names_it = |Case { run, .. }: &Case| {
            compared(run, &with_mistake(run, Some(mistake)))
                .causes
                .iter()
                .any(|cause| cause == mistake.words())
        };
        assert!(dozen.iter().any(names_it), "{mistake:?}");
    }
}

#[test]
fn breaches_come_in_order_and_unplayed_turns_hit_no_wall() {
    let run = example("D9 R2 L1 R9");
    let wall = (0, Breach::HitsWall { moved: 5 });
    let opposite = |index: usize| (index, Breach::OpposesTheOneBefore);
    assert_eq!(breaches(&run.level, run.turns(), 9).unwrap(), [wall, opposite(2), opposite(3)]);
    assert_eq!(breaches(&run.level, run.turns(), 1).unwrap(), [wall]);
}

#[test]
fn a_route_that_no_mistake_explains_is_blamed_where_it_leaves_the_right_one() {
    let run = example("D1 R3 D3 L2 D1");
    for (theirs, turn) in
        [("D1 R4 D1", 2), ("D1 R2 D3", 2), ("D1 R3 D3 R2", 4), ("D1 R3 D3 L2 D1 R3", 5)]
    {
        let comparison = compared(&run, &Letters::of(&map_of(&example(theirs))));
        assert_eq!((comparison.blame.unwrap().turn, comparison.causes), (turn, vec![]), "{theirs}");
    }
}

#[test]
fn a_right_snake_in_a_wrong_map_blames_no_turn() {
    let run = example("D3 R6 D2 R2");
    let map = map_of(&run);
    let column =
        |col: usize| -> String { map.lines().map(|row| &row[col..=col]).chain(["\n"]).collect() };
    for (printed, cause) in [
        (map.replace('G', "S"), "it stays `G`"),
        (map.replace('S', "*"), "`*` is printed in place of `S`"),
        (map.replace('O', "."), "obstacles are not printed"),
        (map.replace("SSO", "SS.").replacen("S......", "S.....O", 1), "in the wrong cells"),
        (map.lines().rev().collect::<Vec<_>>().join("\n"), "upside down"),
        ((0..10).map(column).collect(), "transposed"),
        ("WWWWWWW\n".repeat(10), "other order"),
        ("WWWWWWWWWWWW\n".repeat(9), "walls are added"),
    ] {
        let Comparison { blame, causes, differences, .. } = compared(&run, &Letters::of(&printed));
        assert!(blame.is_none() && !differences.is_empty(), "{printed}");
        assert!(causes.len() == 1 && causes[0].contains(cause), "{causes:?}");
    }
}
