//! Games of more than one snake, and what a tick reports.

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};

use crate::rules::Direction::{Left, Right, Up};
use crate::rules::testing::{any_direction, any_level, any_match, level, seeded, skirmish};
use crate::rules::{
    Blocker, Cell, Death, Direction, Entry, Event, Game, Level, Mode, Modes, Outcome, RuleError,
    Rules, Script, ScriptRunner, Seat, Seats, SplitMix64, Turn,
};

const HIT: Event = Event::Collided(Blocker::Body);

/// The seats are kept in the order given, which no file could do.
fn reseated(mut level: Level, seats: &[Seat]) -> Level {
    level.seats = Seats(seats.iter().map(|seat| (seat.entry, Some(seat.heading))).collect());
    level
}

/// A snake of `length` at each row, column and heading, on open floor.
fn arena(rules: Rules, length: usize, seats: &[(usize, usize, Direction)]) -> Level {
    let mut level = level(rules, &"....... ".repeat(6));
    level.classic.length = length;
    let seat = |&(row, col, heading)| Seat { entry: Entry::Start(Cell::new(row, col)), heading };
    reseated(level, &seats.iter().map(seat).collect::<Vec<_>>())
}

fn game(rules: Rules, length: usize, seats: &[(usize, usize, Direction)]) -> Game {
    Game::new(arena(rules, length, seats)).unwrap()
}

fn events(game: &mut Game, directions: &[Direction]) -> Vec<Event> {
    game.tick(directions.to_vec()).events().collect()
}

fn deaths(game: &Game) -> Vec<Option<Death>> {
    game.snakes().map(|snake| Some(snake.death()?.0)).collect()
}

fn result(game: &Game) -> (Option<Outcome>, Option<usize>) {
    (game.outcome(), game.winning_seat())
}

#[test]
fn heads_that_enter_one_cell_both_die_and_neither_covers_it() {
    let mut game = game(Rules::Duel, 1, &[(0, 0, Right), (0, 4, Left)]);
    assert_eq!(events(&mut game, &[Right, Left]), [Event::Moved; 2]);
    assert_eq!(events(&mut game, &[Right, Left]), [HIT; 2]);
    assert!(game.map().starts_with("SS.SS..\n"));
    assert_eq!(deaths(&game), [Some(Death::HeadOn); 2]);
    assert_eq!(result(&game), (Some(Outcome::Draw), None));
}

#[test]
fn heads_cannot_swap_places() {
    let mut game = game(Rules::Classic, 1, &[(0, 0, Right), (0, 1, Left)]);
    assert_eq!(events(&mut game, &[Right, Left]), [HIT; 2]);
    assert!(!game.map().contains('S'));
}

#[test]
fn in_a_duel_the_cell_that_a_head_is_leaving_is_body() {
    let mut game = game(Rules::Duel, 1, &[(1, 1, Right), (0, 1, Right)]);
    assert_eq!(events(&mut game, &[Up, Right]), [HIT, Event::Moved]);
    assert_eq!(deaths(&game), [Some(Death::HitSnake(1)), None]);
    assert_eq!(result(&game), (Some(Outcome::Won), Some(1)));
}

#[test]
fn a_dead_body_stays_in_a_duel_and_vanishes_under_classic_rules() {
    for (rules, event) in [(Rules::Duel, HIT), (Rules::Classic, Event::Moved)] {
        let mut game = game(rules, 1, &[(0, 1, Right), (1, 0, Right), (4, 0, Right)]);
        game.tick([Up, Right, Right]);
        assert_eq!(game.outcome(), None);
        assert_eq!(events(&mut game, &[Right, Up, Right]), [Event::Ignored, event, Event::Moved]);
    }
}

#[test]
fn a_tail_leaves_first_even_if_its_head_then_dies() {
    let seats = [(0, 1, Right), (0, 3, Right)];
    assert_eq!(events(&mut game(Rules::Classic, 2, &seats), &[Right, Right]), [Event::Moved; 2]);
    let mut crash = game(Rules::Classic, 2, &seats);
    assert_eq!(events(&mut crash, &[Right, Up]), [Event::Moved, Event::Collided(Blocker::Wall)]);
    assert_eq!((crash.winning_seat(), crash.map().matches('S').count()), (Some(0), 2));
}

#[test]
fn a_peaceful_snake_that_waits_keeps_its_tail_and_so_holds_up_another() {
    let mut level = arena(Rules::Classic, 2, &[(0, 1, Right), (0, 3, Right), (0, 5, Left)]);
    level.classic.modes = Modes::from_iter([Mode::Peaceful]);
    let mut game = Game::new(level).unwrap();
    assert_eq!(events(&mut game, &[]), [Event::Blocked(Blocker::Body); 3]);
    assert_eq!((game.outcome(), game.duration()), (None, 1));
}

#[test]
fn a_tail_stays_while_its_snake_eats() {
    let mut level = level(Rules::Classic, ".H.H.");
    level.classic.length = 2;
    let mut game = Game::new(level).unwrap();
    assert_eq!(game.map(), "SSSSF\n");
    assert_eq!(events(&mut game, &[Right, Right]), [HIT, Event::Ate]);
}

#[test]
fn the_goal_wins_and_so_does_the_better_score_on_a_full_field() {
    let race = |goal, directions: &[Direction]| {
        let mut level = level(Rules::Classic, "H.. WWW H..");
        (level.classic.length, level.classic.food, level.goal) = (1, 4, goal);
        let mut game = Game::new(level).unwrap();
        game.tick(directions.to_vec());
        game
    };
    assert_eq!(result(&race(Some(10), &[Right, Right])), (Some(Outcome::Draw), None));
    let mut on = race(None, &[Right, Right]);
    assert_eq!(on.outcome(), None);
    on.go_straight_on();
    assert_eq!(result(&on), (Some(Outcome::Draw), None));

    let mut level = level(Rules::Classic, "H.. WWW H>.");
    (level.classic.length, level.classic.food, level.goal) = (1, 3, Some(10));
    let mut game = Game::new(level).unwrap();
    game.go_straight_on();
    assert_eq!(result(&game), (Some(Outcome::Won), Some(0)));
    assert!(game.snakes().all(|snake| snake.is_alive()));
}

#[test]
fn two_that_eat_one_pair_of_portal_fruit_meet_head_on() {
    let mut level = level(Rules::Classic, "H. WW H.");
    level.classic.length = 1;
    level.classic.modes = Modes::from_iter([Mode::PortalFruit]);
    let mut game = Game::new(level).unwrap();
    game.go_straight_on();
    assert_eq!(deaths(&game), [Some(Death::HeadOn); 2]);
}

#[test]
fn a_first_step_that_is_not_inward_is_fatal_even_beside_floor() {
    let mut game = Game::new(level(Rules::Duel, ".... G..G ....")).unwrap();
    assert_eq!(events(&mut game, &[Up, Left]), [Event::Collided(Blocker::Wall), Event::Moved]);
}

#[test]
fn a_forfeit_that_decides_the_match_spares_the_other_its_move() {
    let mut game = game(Rules::Duel, 1, &[(0, 0, Right), (0, 4, Left)]);
    game.tick([None, Some(Up), None, None]);
    assert_eq!(deaths(&game), [Some(Death::Forfeit), None]);
    assert_eq!(result(&game), (Some(Outcome::Won), Some(1)));
}

#[test]
fn each_set_of_rules_has_its_count_of_seats() {
    let error = |rules, map| level(rules, map).validate().err();
    assert_eq!(error(Rules::Duel, "H.."), Some(RuleError::TooFewSeats(Rules::Duel)));
    assert_eq!(
        error(Rules::Gate, "H.H"),
        Some(RuleError::SecondSeat(Cell::new(0, 2), Rules::Gate))
    );
    assert_eq!(error(Rules::Classic, "HHHH.H"), Some(RuleError::TooManySeats(Cell::new(0, 5))));
    assert_eq!(error(Rules::Duel, "HEH"), Some(RuleError::ExitNotAllowed(Cell::new(0, 1))));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn swapping_seats_swaps_the_result(level in any_match(), seed in any::<u64>()) {
        let count = level.seat_count();
        let mut seats: Vec<Seat> = level.seats().collect();
        seats.reverse();
        let mut backwards = Game::new(reseated(level.clone(), &seats)).unwrap();
        let mut forwards = Game::new(level).unwrap();
        let mut random = SplitMix64::new(seed);
        let state = |game: &Game| -> Vec<_> {
            game.snakes().map(|it| (it.outcome(), it.score(), it.lanes().collect::<Vec<_>>())).collect()
        };
        while forwards.outcome().is_none() && forwards.duration() < 80 {
            let mut orders = skirmish(&forwards, &mut random);
            forwards.tick(orders);
            orders[..count].reverse();
            backwards.tick(orders);
            prop_assert!(state(&forwards).into_iter().rev().eq(state(&backwards)));
            prop_assert_eq!(forwards.map(), backwards.map());
            prop_assert_eq!(forwards.outcome(), backwards.outcome());
        }
    }

    #[test]
    fn snakes_never_overlap_or_lie_on_food(level in any_match(), seed in any::<u64>()) {
        let mut game = Game::new(level).unwrap();
        let mut random = SplitMix64::new(seed);
        while game.outcome().is_none() && game.duration() < 80 {
            game.tick(skirmish(&game, &mut random));
            let lanes = game.snakes().flat_map(|snake| snake.lanes()).map(|lane| lane.index);
            let mut taken: Vec<usize> = lanes.collect();
            taken.extend(game.foods().iter().map(|&food| game.field().index(food)));
            let count = taken.len();
            taken.sort_unstable();
            taken.dedup();
            prop_assert_eq!(taken.len(), count);
        }
    }

    #[test]
    fn a_tick_names_every_cell_that_changed(
        level in any_level(),
        keys in prop::collection::vec(any_direction(), 0..40),
    ) {
        let mut game = Game::new(level).unwrap();
        let contents = |game: &Game, cell| (game.segment(cell), game.terrain(cell));
        for key in keys {
            let before = game.clone();
            if game.reverses(key) {
                continue;
            }
            let tick = game.tick([key]);
            let named: Vec<Cell> = tick.changed_cells().collect();
            prop_assert_eq!(named.is_empty(), !tick.first().event.moved());
            for cell in game.field().cells().filter(|cell| !named.contains(cell)) {
                prop_assert!(contents(&before, cell) == contents(&game, cell));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn skipping_the_ticks_in_which_nobody_moves_changes_nothing(
        mut level in any_match(),
        scripts in prop::array::uniform4(prop::collection::vec((any_direction(), 0..30u32), 0..40)),
        forfeits in any::<[bool; 4]>(),
    ) {
        level.rules = Rules::Classic;
        level.classic.modes = level.classic.modes.iter().chain([Mode::Peaceful]).collect();
        let script = |(turns, forfeits): (Vec<(Direction, u32)>, bool)| Script {
            turns: turns.into_iter().map(|(way, count)| Turn::new(way, count)).collect(),
            forfeits,
        };
        let scripts: Vec<Script> = scripts.into_iter().zip(forfeits).map(script).collect();
        let mut skipped = Game::new(level).unwrap();
        let mut ticked = skipped.clone();
        ScriptRunner::new(&scripts).play_all(&mut skipped, |_, _| ()).unwrap();
        let mut runner = ScriptRunner::new(&scripts);
        while !runner.is_finished() {
            runner.play(&mut ticked, 1, |_, _| ()).unwrap();
        }
        let end = |game: &Game| (game.map(), game.duration(), game.outcome(), game.golden_fruit());
        prop_assert_eq!(end(&skipped), end(&ticked));
    }
}
