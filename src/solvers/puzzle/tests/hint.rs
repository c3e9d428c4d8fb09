use super::{
    after, brute_force, can_be_won, fill, legal_moves, likely_tiled_level, random_level, with_entry,
};
use crate::progress::{Progress, finish};
use crate::rules::testing::turns;
use crate::rules::{Direction, Entry, Level, SplitMix64, Turn};
use crate::solvers::puzzle::{Effort, Hint, hint};

fn advice(level: &Level, moves: &[Turn]) -> Hint {
    finish(hint(
        level,
        moves,
        &Effort { threads: 1, deadline: None, progress: &Progress::default(), is_lavish: false },
    ))
}

/// Up to `count` legal moves.
fn wander(level: &Level, count: usize, dice: &mut SplitMix64) -> Vec<Turn> {
    let mut moves = Vec::new();
    for _ in 0..count {
        let choices = legal_moves(&after(level, &moves));
        moves.extend(choices.get(dice.below(choices.len())));
    }
    moves
}

#[test]
fn every_hint_is_true() {
    check_hints(random_level);
}

#[test]
fn every_hint_is_true_with_tiles() {
    check_hints(likely_tiled_level);
}

#[test]
fn a_hint_knows_what_has_become_of_the_tiles() {
    let has_key = fill("HK. W.D");
    assert_eq!(advice(&has_key, &turns("R")), Hint::Move(Direction::Down));
    let crossed = fill("WW.. H.+. WW.W");
    assert_eq!(advice(&crossed, &turns("R U L")), Hint::Move(Direction::Down));
    // The lane down ends at the edge, so it must be covered last.
    let short_lane = fill("H.^ .+.");
    assert_eq!(advice(&short_lane, &turns("R D")), Hint::Undo(2));
    assert_eq!(advice(&short_lane, &turns("D R U L")), Hint::Move(Direction::Down));
}

fn check_hints(any_level: fn(usize, &mut SplitMix64) -> Level) {
    let mut dice = SplitMix64::new(2);
    let mut kinds = std::collections::HashSet::new();
    for _ in 0..4000 {
        let mut level = any_level(6, &mut dice);
        let moves = wander(&level, dice.below(8), &mut dice);
        // Right by luck on some levels, and wrong on most.
        level.solution = Some(wander(&level, 12, &mut dice));
        let is_winnable = |moves: &[Turn]| can_be_won(&after(&level, moves));
        let hint = advice(&level, &moves);
        kinds.insert(std::mem::discriminant(&hint));
        let picked = matches!(level.entry(), Entry::Picked(_));
        let holds = match hint {
            Hint::Start(cell) => brute_force(&with_entry(&level, Entry::Picked(cell))),
            Hint::Move(way) => {
                legal_moves(&after(&level, &moves)).contains(&Turn::slide(way))
                    && is_winnable(&[&moves[..], &[Turn::slide(way)]].concat())
            }
            Hint::Undo(count) => {
                let kept = moves.len() - count;
                is_winnable(&moves[..kept]) && !is_winnable(&moves[..=kept])
            }
            Hint::OtherStart => {
                picked && !brute_force(&level) && brute_force(&with_entry(&level, Entry::Free))
            }
            Hint::Unsolvable if picked => !brute_force(&with_entry(&level, Entry::Free)),
            Hint::Unsolvable => !brute_force(&level),
            Hint::Unknown => after(&level, &moves).length() == level.field.floor_count(),
        };
        assert!(holds, "{hint:?} after {moves:?} in {level:?}");
    }
    assert_eq!(kinds.len(), 6);
}

#[test]
fn a_stored_solution_needs_no_search() {
    let progress = Progress::default();
    progress.cancel();
    let effort = Effort { threads: 1, deadline: None, progress: &progress, is_lavish: false };
    let mut level = fill("H.. ... ...");
    assert_eq!(finish(hint(&level, &turns("D"), &effort)), Hint::Unknown);
    level.solution = Some(turns("D D R U L D"));
    assert_eq!(finish(hint(&level, &turns("D"), &effort)), Hint::Move(Direction::Right));
}
