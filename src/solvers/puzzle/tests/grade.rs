//! Grades, some of them against one worked out from its definition in the game itself.

use super::{fill, legal_moves, likely_tiled_level, with_entry};
use crate::rules::{
    Direction, Entry, Field, Game, Lane, Level, Outcome, Rules, SplitMix64, Terrain,
};
use crate::solvers::puzzle::grade::Survey;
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

/// Whether the careful player sees nothing wrong.
fn passes_a_glance(game: &Game) -> bool {
    let field = game.field();
    let is_exit = |lane: Lane| field.terrain_of(lane) == Terrain::Exit;
    let step =
        |from: Lane, way: Direction| game.topology().step(from, way).ok().filter(|&to| to != from);
    let may_end = |lane: Lane| {
        field.tiles().exits.is_empty()
            || Direction::ALL.into_iter().filter_map(|way| step(lane, way)).any(is_exit)
    };
    let free: Vec<Lane> = field
        .floor_lanes()
        .filter(|&lane| !game.is_covered(lane.index) && !is_exit(lane))
        .collect();
    if free.is_empty() {
        return game.outcome() == Some(Outcome::Filled) || may_end(game.head_lane().unwrap());
    }
    let links: Vec<(Lane, Direction, Lane)> = (free.iter())
        .flat_map(|&from| Direction::ALL.map(|way| Some((from, way, step(from, way)?))))
        .flatten()
        .filter(|(.., to)| free.contains(to))
        .collect();

    let mut piece = vec![free[0]];
    while let Some(&(from, _, to)) =
        links.iter().find(|(from, _, to)| piece.contains(from) != piece.contains(to))
    {
        piece.push(if piece.contains(&from) { to } else { from });
    }
    let outs = |lane: Lane| links.iter().filter(move |link| link.0 == lane).map(|link| link.1);
    let ins =
        |lane: Lane| links.iter().filter(move |link| link.2 == lane).map(|link| link.1.opposite());
    let can_be_passed = |lane: Lane| ins(lane).any(|from| outs(lane).any(|to| to != from));
    let fits = |first: Lane, last: Lane| {
        (free.len() == 1 || outs(first).count() > 0)
            && may_end(last)
            && (last == first || ins(last).count() > 0 || can_be_passed(last))
            && free.iter().all(|&lane| lane == first || lane == last || can_be_passed(lane))
    };
    let mut firsts = Direction::ALL.into_iter().filter_map(|way| game.lane_ahead(way).ok());
    piece.len() == free.len() && firsts.any(|first| free.iter().any(|&last| fits(first, last)))
}

fn after_each_move(game: &Game) -> Vec<Game> {
    let play = |turn| {
        let mut next = game.clone();
        next.play(&[turn]).unwrap();
        next
    };
    legal_moves(game).into_iter().map(play).collect()
}

/// Whether one of the `choices` wins, and the moves undone, on average over every order of them.
fn explore(choices: Vec<Game>) -> (bool, f64) {
    let results: Vec<(bool, f64)> = (choices.into_iter().filter(passes_a_glance))
        .map(|game| match game.outcome() {
            Some(Outcome::Filled) => (true, 0.0),
            _ => explore(after_each_move(&game)),
        })
        .collect();
    let winners = results.iter().filter(|&&(wins, _)| wins).count() as f64;
    let expected = |&(wins, undone): &(bool, f64)| {
        if wins { undone / winners } else { (1.0 + undone) / (winners + 1.0) }
    };
    (winners > 0.0, results.iter().map(expected).sum())
}

fn openings(level: &Level) -> Vec<Game> {
    let entries = match level.entry() {
        Entry::Free => level.field.cells().map(Entry::Picked).collect(),
        entry => vec![entry],
    };
    entries.into_iter().filter_map(|entry| Game::new(with_entry(level, entry)).ok()).collect()
}

#[test]
fn with_tiles_it_agrees_with_the_definition() {
    let mut dice = SplitMix64::new(7);
    let mut with_wrong_moves = 0;
    for _ in 0..1500 {
        let level = likely_tiled_level(6, &mut dice);
        let (wins, undone) = explore(openings(&level));
        let survey = Survey::of(&level, u64::MAX).unwrap();
        assert!(
            (survey.undone - undone).abs() < 1e-6,
            "{survey:?} {undone} {:?}\n{}",
            level.entry(),
            level.map()
        );
        assert_eq!(survey.reach == 1.0, wins);
        with_wrong_moves += usize::from(wins && undone > 0.0);
    }
    assert!(with_wrong_moves >= 100, "only {with_wrong_moves} had a wrong move");
}
