mod ladder;
mod model;
mod tactics;

use std::time::Duration;

use futures_lite::future::poll_once;
use proptest::prelude::{prop_oneof, proptest};

use super::view::SeatView;
use super::{Rival, Skill, SkillState};
use crate::progress::finish;
use crate::rules::testing::{any_level_with_modes, any_match, any_tiled_level, level, seeded};
use crate::rules::{Cell, Direction, Entry, Field, Game, Level, Mode, Rules, Seat, SnakeView};
use crate::solvers::budget::{Budget, Work};

/// Enough for `hard` to see several ticks ahead on a small field.
const SOME_WORK: Work = 100_000;

fn start(rules: Rules, map: &str) -> Game {
    Game::new(level(rules, map)).unwrap()
}

fn choose(rival: &mut Rival, game: &Game, work: Work) -> Direction {
    finish(rival.choose_within(game, Budget::of_work(work)))
}

/// A walled square with a snake in each of two opposite corners.
fn open_field(rules: Rules, side: usize) -> Level {
    let mut level = Level::new(rules, Field::walled(side, side).unwrap(), Entry::Free);
    let seat = |place: usize, heading: Direction| Seat {
        entry: Entry::Start(Cell::new(place, place)),
        heading,
    };
    level.set_seats([seat(4, Direction::Right), seat(side - 5, Direction::Left)]);
    level
}

/// How often `hard` pauses over its choice for the first seat.
fn pauses(game: &Game) -> usize {
    let mut rival = Rival::new(Skill::Hard, 0, 0);
    let mut choice = Box::pin(rival.choose_within(game, Budget::of_work(SOME_WORK)));
    std::iter::repeat_with(|| finish(poll_once(&mut choice))).take_while(Option::is_none).count()
}

/// Whether a step is onto the tail of another snake, which is about to leave.
fn follows_a_tail(snake: SnakeView, direction: Direction) -> bool {
    let game = snake.game();
    let to = game.topology().step(snake.head_lane().unwrap(), direction).ok();
    let is_leaving = |other: SnakeView| {
        other.seat() != snake.seat()
            && other.length() == other.full_length()
            && other.tail_lane() == to
    };
    game.snakes().any(is_leaving) && !game.modes().contains(Mode::Peaceful)
}

#[test]
fn skills_are_found_by_name() {
    assert_eq!(Skill::ALL.map(|skill| Skill::named(skill.name())), Skill::ALL.map(Some));
    assert_eq!(Skill::named("Hard"), Some(Skill::Hard));
    assert_eq!(Skill::named("expert"), None);
}

#[test]
fn hard_pauses_as_it_thinks_but_not_when_the_step_is_forced_or_solved() {
    for rules in [Rules::Duel, Rules::Classic] {
        assert!(pauses(&Game::new(open_field(rules, 20)).unwrap()) >= 5);
    }
    assert_eq!(pauses(&start(Rules::Duel, "WWWGWWW W.....W W.....W W.....W WWWGWWW")), 0);
    assert_eq!(pauses(&start(Rules::Duel, "H...W.H ....W.. ....W.. ....W..")), 0);
}

#[test]
fn with_no_time_at_all_hard_still_takes_an_open_way() {
    for map in ["H.. ... ..H", "W..H W... WWWW H..."] {
        let game = start(Rules::Duel, map);
        let direction = finish(Rival::new(Skill::Hard, 0, 0).choose(&game, Duration::ZERO));
        assert!(game.snake_at(0).can_step(direction));
    }
}

#[test]
fn a_search_is_kept_only_for_the_very_next_tick() {
    let remembers_after = |ticks: usize| {
        let mut game = Game::new(open_field(Rules::Duel, 21)).unwrap();
        let mut rival = Rival::new(Skill::Hard, 0, 0);
        choose(&mut rival, &game, SOME_WORK);
        (0..ticks).for_each(|_| _ = game.tick([Direction::Right, Direction::Left]));
        choose(&mut rival, &game, 0);
        matches!(&rival.skill_state, SkillState::Hard(hard) if hard.last_value().is_some())
    };
    assert!(remembers_after(1) && !remembers_after(2));
}

#[test]
fn the_seed_alone_decides_how_easy_and_medium_play() {
    let play = |skill: Skill, seed: u64| {
        let mut game = Game::new(open_field(Rules::Duel, 15)).unwrap();
        let mut rivals = [0, 1].map(|seat| Rival::new(skill, seat, seed));
        while game.outcome().is_none() {
            let directions = rivals.each_mut().map(|rival| choose(rival, &game, 0));
            game.tick(directions);
        }
        game.map()
    };
    for skill in [Skill::Easy, Skill::Medium] {
        assert_eq!(play(skill, 1), play(skill, 1));
        assert!((2..6).any(|seed| play(skill, seed) != play(skill, 1)));
    }
}

#[test]
fn on_a_large_field_it_sees_a_window_and_still_finds_the_food() {
    let mut level = open_field(Rules::Classic, 150);
    level.classic.seed = Some(1);
    for skill in Skill::ALL {
        let mut game = Game::new(level.clone()).unwrap();
        let board = SeatView::of(&game, 0).unwrap().board();
        assert!(!board.is_whole && board.snakes.len() == 1);
        let mut rivals = [0, 1].map(|seat| Rival::new(skill, seat, 0));
        while game.snakes().all(|snake| snake.score() == 0) {
            assert!(game.outcome().is_none() && game.snake_at(0).steps() < 300, "{skill:?}");
            let directions = rivals.each_mut().map(|rival| choose(rival, &game, 5_000));
            game.tick(directions);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn medium_and_hard_take_an_open_way_in_any_game_that_has_one(
        level in prop_oneof![any_match(), any_match(), any_level_with_modes(), any_tiled_level()],
        first_skill in 0..3usize,
    ) {
        let mut game = Game::new(level).unwrap();
        let skill = |seat: usize| Skill::ALL[(first_skill + seat) % 3];
        let mut rivals: Vec<Rival> =
            (0..game.seat_count()).map(|seat| Rival::new(skill(seat), seat, 0)).collect();
        for _ in 0..40 {
            let directions: Vec<Direction> =
                rivals.iter_mut().map(|rival| choose(rival, &game, 5_000)).collect();
            for snake in game.snakes().filter(|snake| snake.outcome().is_none()) {
                let is_careful = skill(snake.seat()) != Skill::Easy && !game.is_sliding();
                if is_careful && snake.open_ways().next().is_some() {
                    let direction = directions[snake.seat()];
                    let is_open = snake.can_step(direction) || follows_a_tail(snake, direction);
                    assert!(is_open, "{}", game.map());
                }
            }
            game.tick(directions);
        }
    }
}
