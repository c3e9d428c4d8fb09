//! A match with no modes, as the manual words it. Each snake is the model of a lone one, and the
//! engine is asked only where the food and the keys are.

use proptest::prelude::{Strategy, any, prop_assert_eq, proptest};

use super::{Model, Spot};
use crate::rules::testing::{any_match, seeded, skirmish};
use crate::rules::{Cell, Direction, Game, Level, Modes, Rules, SplitMix64};

struct Contender {
    model: Model,
    is_alive: bool,
}

/// It takes the starting bodies from `game`.
fn contenders(game: &Game) -> Vec<Contender> {
    let spot = |cell: Cell| ((cell.row as isize, cell.col as isize), false);
    let seats = game.level().seats().zip(game.snakes());
    let contender = seats.map(|(seat, snake)| {
        let mut level = Level::clone(game.level());
        level.set_seats([seat]);
        let mut model = Model::new(&level);
        model.body = snake.lanes_from_tail().map(|lane| spot(lane.cell)).collect();
        Contender { model, is_alive: true }
    });
    contender.collect()
}

/// Where each living snake is going, unless the ground, a shut door or its own neck stops it.
fn aims(snakes: &[Contender], ways: &[Direction], doors_open: bool) -> Vec<Option<Spot>> {
    let aim = |(Contender { model, is_alive }, &way): (&Contender, &Direction)| {
        let misses_gate = model.body.is_empty() && way != model.heading;
        let reverses = model.body.len() > 1 && way == model.heading.opposite();
        let to = model.aim(model.head, way).filter(|to| model.lets_in(to.0, way, doors_open));
        to.filter(|_| *is_alive && !misses_gate && !reverses)
    };
    snakes.iter().zip(ways).map(aim).collect()
}

fn tick(snakes: &mut [Contender], ways: &[Direction], game: &Game) {
    let is_classic = game.rules() == Rules::Classic;
    let foods: Vec<_> = game.foods().iter().map(|it| (it.row as isize, it.col as isize)).collect();
    let aims = aims(snakes, ways, game.keys_left() == 0);
    let heads: Vec<Spot> = snakes.iter().map(|snake| snake.model.head).collect();
    for (Contender { model, is_alive }, to) in snakes.iter_mut().zip(&aims) {
        if to.is_some_and(|to| foods.contains(&to.0)) {
            model.wanted += 1;
        } else if *is_alive && model.body.len() == model.wanted {
            model.body.remove(0);
        }
    }
    let bodies: Vec<Spot> = snakes.iter().flat_map(|snake| snake.model.body.clone()).collect();
    for (seat, Contender { model, is_alive }) in snakes.iter_mut().enumerate() {
        let meets = |other: usize| {
            let swaps = aims[other] == Some(heads[seat]) && aims[seat] == Some(heads[other]);
            other != seat && (aims[other] == aims[seat] || swaps)
        };
        match aims[seat].filter(|to| !bodies.contains(to) && !(0..aims.len()).any(meets)) {
            Some(to) => {
                model.body.push(to);
                model.head = to;
                model.heading = ways[seat];
            }
            None => *is_alive = false,
        }
        if is_classic && !*is_alive {
            model.body.clear();
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_match_agrees_with_the_model(
        level in any_match().prop_map(|mut level| { level.classic.modes = Modes::NONE; level }),
        seed in any::<u64>(),
    ) {
        let mut game = Game::new(level).unwrap();
        let mut snakes = contenders(&game);
        let mut random = SplitMix64::new(seed);
        while game.outcome().is_none() && game.duration() < 60 {
            let ways = skirmish(&game, &mut random).map(|way| way.unwrap_or(Direction::Up));
            tick(&mut snakes, &ways, &game);
            game.tick(ways);
            for (snake, Contender { model, is_alive }) in game.snakes().zip(&snakes) {
                let cells = snake.lanes_from_tail().map(|it| (it.cell.row as isize, it.cell.col as isize));
                prop_assert_eq!(snake.is_alive(), *is_alive);
                prop_assert_eq!(cells.collect::<Vec<_>>(), model.body.iter().map(|it| it.0).collect::<Vec<_>>());
            }
        }
    }
}
