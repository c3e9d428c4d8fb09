use super::fill;
use crate::rules::{Entry, Field, Level, Rules};
use crate::solvers::puzzle::{Difficulty, Grade, grade};

fn moves_undone(map: &str) -> f32 {
    (grade(&fill(map)).unwrap().effort.exp2() * 100.0).round() / 100.0 - 1.0
}

#[test]
fn a_level_with_no_wrong_move_takes_no_effort() {
    let expected = Grade { effort: 0.0, difficulty: Difficulty::Easy };
    assert_eq!(grade(&fill("H.. ... ...")), Some(expected));
}

#[test]
fn a_wrong_choice_counts_by_the_chance_of_trying_it() {
    // Right wins. Down passes the glance, and then has only a move that cuts the floor in two.
    assert_eq!(moves_undone("H.O ... ..."), 0.5);
}

#[test]
fn what_cannot_be_played_or_counted_has_no_grade() {
    assert_eq!(grade(&fill("WW WW")), None);
    let vast = Level::new(Rules::Fill, Field::open(300, 300).unwrap(), Entry::Free);
    assert_eq!(grade(&vast), None);
}
