use std::collections::HashSet;

use super::{JourneyMap, Stop};
use crate::replay::Run;
use crate::rules::{Level, Scenery};
use crate::scene::Sprite;

/// The first `count` built-in levels, with a route on those that `is_solved` picks.
fn stops(count: usize, is_solved: impl Fn(usize) -> bool) -> Vec<Stop> {
    let stop = |(index, name)| {
        let level = Level::built_in(name).unwrap();
        let run = Run::new(level.clone(), level.solution.clone().unwrap());
        Stop { route: is_solved(index).then(|| run.play().unwrap()), level: level.into() }
    };
    Level::built_in_names().take(count).enumerate().map(stop).collect()
}

fn heads(map: &JourneyMap) -> usize {
    map.scene().props().iter().filter(|prop| matches!(prop.sprite, Sprite::Head(..))).count()
}

#[test]
fn no_roads_cross_and_nearly_all_begin_beside_the_level_before() {
    let all = stops(108, |_| true);
    let mut strays = 0;
    for (stops, columns) in all
        .chunks(18)
        .flat_map(|it| [2, 3, 5, 6].map(|columns| (it, columns)))
        .chain([(&all[..], 9)])
    {
        let map = JourneyMap::new(&[(Scenery::ALL[0], stops)], columns).unwrap();
        let mut seen = HashSet::new();
        for pair in map.sites.windows(2) {
            let road = &map.snake[pair[0].body.end..=pair[1].body.start];
            let is_beside = pair[0].patch.cells().any(|cell| cell.distance(road[0].0) == 1);
            strays += usize::from(!is_beside);
            assert!(road.windows(2).all(|two| two[0].0.distance(two[1].0) == 1));
            assert!(
                road.iter().all(|&(cell, _)| seen.insert(cell)),
                "{columns} {:?}",
                pair[1].gate
            );
        }
        assert_eq!(heads(&map), 1);
    }
    assert!(strays <= 5, "{strays}");
}

#[test]
fn the_snake_waits_in_the_gate_after_each_run_of_solved_levels() {
    let map = |is_solved: fn(usize) -> bool| {
        JourneyMap::new(&[(Scenery::ALL[0], &stops(8, is_solved))], 3).unwrap()
    };
    assert_eq!(
        [|_| false, |it| it < 3, |it| it == 4].map(|it: fn(usize) -> bool| heads(&map(it))),
        [1, 1, 2]
    );
    let begun = map(|it| it < 3);
    let lengths: Vec<usize> = begun.sites.iter().map(|site| site.body.len()).collect();
    assert_eq!((lengths[0], &lengths[3..]), (21, &[1, 0, 0, 0, 0][..]));
}
