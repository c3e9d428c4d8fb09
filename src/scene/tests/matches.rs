//! Scenes of several snakes.

use proptest::prelude::{any, prop, prop_assert, proptest};

use super::{Shown, assert_told_apart_in_grey};
use crate::rules::testing::{any_match, level, seeded, skirmish};
use crate::rules::{Cell, Direction, Game, Level, Orders, Rules, Scenery, SplitMix64};
use crate::scene::sprite::Face;
use crate::scene::{
    Area, Atlas, BadgeSize, Bitmap, Look, Motion, Prop, Scene, Skin, Sprite, Theme, ending,
    figures, swatch,
};

const TWO_GATES: &str = "WWWWWWW W.....W G.....G W.....W WWWWWWW";
const FOUR_GATES: &str = "WWWGWWW W.....W G.....G W.....W WWWGWWW";

/// `ticks` has a word for each, with a letter for each seat. `-` is no order.
fn played(level: Level, ticks: &str) -> Game {
    let mut game = Game::new(level).unwrap();
    for word in ticks.split_whitespace() {
        let mut orders: Orders = Default::default();
        for (order, letter) in orders.iter_mut().zip(word.chars()) {
            *order = Direction::ALL.into_iter().find(|way| way.letter() == letter);
        }
        game.tick(orders);
    }
    game
}

fn duel(map: &str, ticks: &str) -> Game {
    played(level(Rules::Duel, map), ticks)
}

fn skin_on(scene: &Scene, row: usize, col: usize) -> Option<Skin> {
    scene.look(Cell::new(row, col)).body.map(|(tube, _)| tube.skin)
}

fn faces(game: &Game) -> Vec<Face> {
    let face = |head: Prop| if let Sprite::Head(face, _) = head.sprite { Some(face) } else { None };
    Scene::still(game).heads().filter_map(face).collect()
}

#[test]
fn a_level_shows_each_seat_with_its_gate_its_number_and_its_heading() {
    let mut level = level(Rules::Duel, FOUR_GATES);
    level.scenery = Some(Scenery::ALL[0]);
    let scene = Scene::of_level(&level);
    let sprites: Vec<Sprite> = scene.props().iter().map(|prop| prop.sprite).collect();
    for (seat, (index, head)) in level.seats().zip((0..).zip(scene.heads())) {
        let posts = Sprite::Posts { inward: seat.heading, shut: false };
        assert_eq!(scene.look(seat.entry.gate().unwrap()).fixture, Some(posts));
        assert_eq!(head.sprite, Sprite::Head(Face::Tasting, seat.heading));
        assert_eq!(head.skin, Skin::Alive(index));
        assert!(sprites.contains(&Sprite::Badge(index, BadgeSize::Small)));
    }
    assert_eq!(scene.heads().count(), 4);
}

#[test]
fn a_dead_snake_stays_in_a_duel_and_is_gone_a_tick_later_under_classic_rules() {
    let skin = |rules: Rules, ticks: &str| {
        let game = played(level(rules, FOUR_GATES), ticks);
        skin_on(&Scene::still(&game), 1, 3)
    };
    assert_eq!(skin(Rules::Duel, "DRLU"), Some(Skin::Alive(0)));
    for (rules, later) in [(Rules::Duel, Some(Skin::Dead(0))), (Rules::Classic, None)] {
        assert_eq!(skin(rules, "DRLU UUDL"), Some(Skin::Dead(0)));
        assert_eq!(skin(rules, "DRLU UUDL -RLU"), later);
    }
}

#[test]
fn heads_that_meet_share_one_mark() {
    let marks = |map: &str| -> Vec<f32> {
        let game = duel(map, "RL RL RL");
        let bursts =
            Scene::still(&game).props().into_iter().filter(|it| it.sprite == Sprite::Burst);
        bursts.map(|burst| burst.x).collect()
    };
    assert_eq!(marks(TWO_GATES), [3.0, 3.0]);
    assert_eq!(marks("WWWWWW G....G WWWWWW"), [2.5, 2.5]);
}

#[test]
fn faces_tell_who_won() {
    assert_eq!(faces(&duel(TWO_GATES, "RL UL UL")), [Face::Hurt, Face::Glad]);
    assert_eq!(faces(&duel(TWO_GATES, "RL R-")), [Face::Glad, Face::Puzzled]);
}

#[test]
fn the_later_snake_goes_over_a_bridge() {
    let crossed = |map: &str, ticks: &str, cell: Cell| {
        let game = duel(map, ticks);
        let look = Scene::still(&game).look(cell);
        [look.body, look.overpass].map(|part| part.unwrap().0.skin)
    };
    let [first, second] = [0, 1].map(Skin::of_seat);
    let near_the_top = "WWGWWW G.+..W W....W W....W WWWWWW";
    assert_eq!(crossed(near_the_top, "DR DR DR", Cell::new(1, 2)), [first, second]);
    let near_the_left = "WGWWW W...W G+..W W...W WWWWW";
    assert_eq!(crossed(near_the_left, "DR DR DR", Cell::new(2, 1)), [second, first]);
}

#[test]
fn an_ending_says_who_won_and_why() {
    let endings = [
        (TWO_GATES, "RL", "After tick 1."),
        (TWO_GATES, "RL RL RL", "A draw. They met head on."),
        (TWO_GATES, "RL UD UD", "A draw. Snake 1 hit a wall. Snake 2 hit a wall."),
        (TWO_GATES, "RL LR", "A draw. Snake 1 ran into itself. Snake 2 ran into itself."),
        ("WWWWW G...W W...G WWWWW", "RL RL RL DU", "A draw. They ran into each other."),
        (TWO_GATES, "RL UR", "Snake 1 won. Snake 2 ran into itself."),
        (TWO_GATES, "RL -L", "Snake 2 won. Snake 1 forfeited."),
        (TWO_GATES, "RL UL RL RD DL", "Snake 2 won. Snake 1 ran into snake 2."),
        (
            FOUR_GATES,
            "DRLU DLUU",
            "Snake 3 won. Snakes 1 and 4 met head on. Snake 2 ran into itself.",
        ),
    ];
    for (map, ticks, words) in endings {
        assert_eq!(ending(&duel(map, ticks)), words);
    }
    let mut stopped = duel(TWO_GATES, "RL RL");
    stopped.stop();
    assert_eq!(ending(&stopped), "The match was stopped after tick 2.");
}

#[test]
fn a_match_that_reaches_its_goal_is_told_in_points() {
    let mut level = level(Rules::Classic, "WWWWWWWW G......W WWWWWWWW G......W WWWWWWWW");
    level.goal = Some(10);
    let game = played(level, &"RR ".repeat(6));
    let winner = game.winning_seat().unwrap();
    assert_eq!(ending(&game), format!("Snake {} won with 10 points.", winner + 1));
    let [points, alive, _] = figures(&game).map(|(name, value)| format!("{name} {value}"));
    assert_eq!(points, ["Points 10–0", "Points 0–10"][winner]);
    assert_eq!(alive, "Alive 2 of 2");
}

#[test]
fn every_snake_is_told_from_every_other_in_grey_even_if_their_colours_are_alike() {
    let alike = Theme::parse("alike", &format!("seats = [{}]", "['#808080'],".repeat(4))).unwrap();
    let built_in = Theme::built_in_names().map(|name| Theme::built_in(name).unwrap());
    for theme in built_in.into_iter().chain([alike]) {
        let mut atlas = Atlas::new(theme.into(), 24);
        let mut painted = |seat: usize| {
            let Sprite::Body(tube) = swatch(crate::scene::Skin::of_seat(seat), 5)[3].sprite else {
                panic!("not the body")
            };
            let mut picture = Bitmap::new(Area::new(0, 0, 24, 24));
            atlas.stamp(Look { body: Some((tube, 128)), ..Look::default() }, 0, 0, &mut picture);
            (seat, picture)
        };
        assert_told_apart_in_grey(&[0, 1, 2, 3].map(&mut painted));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn drawing_the_damage_of_a_match_is_the_same_as_drawing_everything(
        mut level in any_match(),
        length in 1..16usize,
        shade_step in prop::sample::select(vec![1, 24]),
        seed in any::<u64>(),
        scenery in prop::option::of(prop::sample::select(Scenery::ALL.to_vec())),
    ) {
        level.scenery = scenery;
        level.classic.length = length;
        let mut game = Game::new(level).unwrap();
        let mut random = SplitMix64::new(seed);
        let mut shown = Shown::default();
        for _ in 0..30 {
            for _ in 0..random.below(3) {
                shown.damage.add(&game.tick(skirmish(&game, &mut random)));
            }
            let mut motion = Motion::default();
            for snake in &mut motion.snakes {
                snake.lag = random.unit();
                snake.fade_left = random.unit();
            }
            let scene = Scene::moving(&game, motion).with_shade_step(shade_step);
            shown.assert_catches_up(&game, &scene);
            prop_assert!(scene.props().iter().all(|prop| prop.x.is_finite() && prop.y.is_finite()));
        }
    }

    #[test]
    fn a_still_match_shows_each_living_snake_where_it_lies(level in any_match(), seed in any::<u64>()) {
        let mut game = Game::new(level).unwrap();
        let mut random = SplitMix64::new(seed);
        while game.outcome().is_none() && game.duration() < 40 {
            game.tick(skirmish(&game, &mut random));
            let scene = Scene::still(&game);
            for snake in game.snakes().filter(|snake| snake.is_alive() && snake.has_neck()) {
                for lane in snake.lanes() {
                    let look = scene.look(lane.cell);
                    let mut parts = [look.body, look.overpass].into_iter().flatten();
                    let is_shown = parts.any(|(tube, _)| tube.skin == Skin::of_seat(snake.seat()));
                    // A head that has just come out of a portal fruit has no body under it.
                    prop_assert!(is_shown || snake.has_just_warped() && snake.head() == Some(lane.cell));
                }
            }
        }
    }
}
