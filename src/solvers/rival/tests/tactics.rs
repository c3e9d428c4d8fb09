//! Positions with one right answer.

use super::{SOME_WORK, choose, start};
use crate::rules::Direction::{self, Left, Right, Up};
use crate::rules::testing::level;
use crate::rules::{Game, Rules};
use crate::solvers::rival::{Rival, Skill};

/// What a skill does in the first seat, with each of many seeds.
fn choices(skill: Skill, game: &Game) -> Vec<Direction> {
    (0..30).map(|seed| choose(&mut Rival::new(skill, 0, seed), game, SOME_WORK)).collect()
}

fn always(skill: Skill, game: &Game, direction: Direction) -> bool {
    choices(skill, game).iter().all(|&choice| choice == direction)
}

#[test]
fn only_easy_walks_into_a_pocket() {
    let map = "
        .......H.... .......W.... .......W.... .......W.... .......WWWWW ...........H";
    let game = start(Rules::Duel, map);
    assert!(choices(Skill::Easy, &game).contains(&Right));
    assert!(always(Skill::Medium, &game, Left));
    assert!(always(Skill::Hard, &game, Left));
}

#[test]
fn a_portal_is_a_way_out() {
    let game = start(Rules::Duel, "..H1WWWWW WWWWW1... H.WWWW... WWWWWW...");
    assert!(always(Skill::Medium, &game, Right));
    assert!(always(Skill::Hard, &game, Right));
}

#[test]
fn hard_meets_head_on_only_when_it_would_otherwise_lose() {
    let losing = start(Rules::Duel, "..H.H WWW.W WWW.W");
    let winning = start(Rules::Duel, "......H.H WWWWWWW.W WWWWWWW.W");
    assert!(always(Skill::Hard, &losing, Right));
    assert!(always(Skill::Hard, &winning, Left));
}

#[test]
fn hard_counts_on_the_floor_behind_a_door_whose_key_it_can_take() {
    let game = start(Rules::Duel, "...HKD.... WWWWWW.... H.WWWW....");
    assert!(always(Skill::Hard, &game, Right));
}

#[test]
fn hard_goes_on_eating_while_its_foe_is_shut_in() {
    let mut level = level(Rules::Classic, "H.....WH ......WW ......WW ......WW");
    level.classic.modes = "peaceful".parse().unwrap();
    let mut game = Game::new(level).unwrap();
    let mut rival = Rival::new(Skill::Hard, 0, 0);
    for _ in 0..60 {
        game.tick([choose(&mut rival, &game, 5_000), Up]);
    }
    assert!(game.snake_at(0).score() >= 50);
}

#[test]
fn every_skill_leaves_a_gate_inwards() {
    let game = start(Rules::Duel, "..... ..... ..... ..... .G.G.");
    assert!(Skill::ALL.into_iter().all(|skill| always(skill, &game, Up)));
}
