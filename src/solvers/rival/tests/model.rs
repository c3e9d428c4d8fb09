//! Holds what the opponents work out quickly to the engine and to exhaustive searches.

use proptest::prelude::{Strategy, any, proptest};

use super::{SOME_WORK, choose, start};
use crate::rules::testing::{any_match, seeded};
use crate::rules::{Cell, Direction, Game, Modes, Rules, SplitMix64};
use crate::solvers::graph::Node;
use crate::solvers::rival::bits::Bits;
use crate::solvers::rival::board::{MatchBoard, NEVER};
use crate::solvers::rival::chambers::Chambers;
use crate::solvers::rival::lookahead::{FOE, Lookahead, ME};
use crate::solvers::rival::view::SeatView;
use crate::solvers::rival::{Rival, Skill, territory};

/// Rows of floor with scattered walls, and a start at the first and last of its cells.
fn scattered(rows: usize, cols: usize, random: &mut SplitMix64) -> Vec<String> {
    let mut letter = |index: usize| match index {
        _ if index == 0 || index == rows * cols - 1 => 'H',
        _ if index == 1 || index == rows * cols - 2 || random.below(6) > 0 => '.',
        _ => 'W',
    };
    (0..rows).map(|row| (0..cols).map(|col| letter(row * cols + col)).collect()).collect()
}

fn longest_route(board: &MatchBoard, route: &mut Vec<Node>) -> usize {
    let mut most = 0;
    for (_, to) in board.exits(route[route.len() - 1], 1) {
        if !route.contains(&to) {
            route.push(to);
            most = most.max(1 + longest_route(board, route));
            route.pop();
        }
    }
    most
}

/// 1, 0 or -1, for a first seat that the second can always answer.
fn forced_result(game: &Game) -> i32 {
    if game.outcome().is_some() {
        return game.winning_seat().map_or(0, |seat| 1 - 2 * seat as i32);
    }
    ways(game, 0).into_iter().map(|way| forced_result_of(game, way)).max().unwrap()
}

fn forced_result_of(game: &Game, way: Direction) -> i32 {
    let after = |reply: Direction| {
        let mut game = game.clone();
        game.tick([way, reply]);
        forced_result(&game)
    };
    ways(game, 1).into_iter().map(after).min().unwrap()
}

fn ways(game: &Game, seat: usize) -> Vec<Direction> {
    let open: Vec<Direction> = game.snake_at(seat).open_ways().collect();
    if open.is_empty() { vec![Direction::Up] } else { open }
}

#[test]
fn walled_off_hard_makes_the_longest_route_which_the_chambers_bound() {
    let mut random = SplitMix64::new(0);
    for _ in 0..100 {
        let map = scattered(5, 6, &mut random).join(" ");
        let map = format!("{}. WWWWWW H.....", map.trim_end_matches('H'));
        let mut game = start(Rules::Duel, &map);
        let board = SeatView::of(&game, 0).unwrap().board();
        let head = board.me().head;
        let longest = longest_route(&board, &mut vec![head]);
        let floor = board.bare_floor();
        let bound_from = |to: Node| Chambers::new(&board).most_steps(&board.graph, to, &floor, &[]);
        let bound = board.exits(head, 1).map(|(_, to)| 1 + bound_from(to)).max().unwrap();
        assert!(bound as usize >= longest, "{map}");

        let mut alone = (**game.level()).clone();
        alone.rules = Rules::Gate;
        alone.set_seats(game.level().seats().take(1));
        game = Game::new(alone).unwrap();
        let mut rival = Rival::new(Skill::Hard, 0, 0);
        while game.snake_at(0).open_ways().next().is_some() {
            game.step(choose(&mut rival, &game, SOME_WORK));
        }
        assert_eq!(game.steps() as usize, longest, "{map}");
    }
}

#[test]
fn bitboards_of_every_size_agree_with_a_flood_of_lanes() {
    fn check<const WORDS: usize, const STRIDE: u32>(rows: usize, cols: usize) {
        let place = Bits::<WORDS, STRIDE>::place_of;
        assert_eq!([Cell::new(rows, 0), Cell::new(0, cols)].map(place), [None; 2]);
        let mut random = SplitMix64::new(0);
        for _ in 0..10 {
            let map = scattered(rows, cols, &mut random).join(" ");
            let board = SeatView::of(&start(Rules::Duel, &map), 0).unwrap().board();
            let [me, foe] = board.snakes[..] else { continue };
            let arrivals = [me, foe].map(|snake| board.arrivals_of(&snake));
            let mut free = Bits::<WORDS, STRIDE>::EMPTY;
            let mut heads = Bits::EMPTY;
            let mut expected = Bits::EMPTY;
            let mut counts = [0; 2];
            for node in board.graph.nodes() {
                let place = place(board.graph.cell(node)).unwrap();
                for side in [ME, FOE] {
                    match arrivals[side].at(node) {
                        0 => heads.insert(side, place),
                        ticks if ticks < NEVER && ticks <= arrivals[1 - side].at(node) => {
                            expected.insert(side, place);
                            counts[side] += 1;
                        }
                        _ => (),
                    }
                    if board.is_free(node, 1) {
                        free.insert(side, place);
                    }
                }
            }
            assert_eq!(heads.race(free).reached, expected, "{map}");
            assert_eq!(expected.counts(), counts);
        }
    }
    check::<4, 16>(16, 15);
    check::<6, 21>(18, 20);
    check::<12, 32>(24, 31);
    check::<30, 64>(30, 63);
}

#[test]
fn bitboards_judge_only_a_plain_duel_of_two() {
    let suits = |rules: Rules, map: &str| {
        territory::judge_for(&SeatView::of(&start(rules, map), 0).unwrap().board()).is_some()
    };
    assert!(suits(Rules::Duel, "H.... ..O.. ....H"));
    assert!(suits(Rules::Duel, "WWGWW W...W W...W WWGWW"));
    assert!(!suits(Rules::Classic, "H.... ..... ....H"));
    for row in ["..H..", ".1.1.", "..+..", "..>..", ".K.D."] {
        assert!(!suits(Rules::Duel, &format!("H.... {row} ....H")), "{row}");
    }
}

#[test]
fn on_a_tiny_field_hard_gives_up_nothing_that_it_could_force() {
    let mut random = SplitMix64::new(0);
    let mut mattered = 0;
    for _ in 0..60 {
        let map = scattered(3, 6, &mut random).join(" ");
        let game = start(Rules::Duel, &map);
        let best = forced_result(&game);
        mattered +=
            usize::from(ways(&game, 0).iter().any(|&it| forced_result_of(&game, it) < best));
        let choice = choose(&mut Rival::new(Skill::Hard, 0, 0), &game, SOME_WORK);
        assert_eq!(forced_result_of(&game, choice), best, "{map}");
    }
    assert!(mattered >= 5);
}

/// A match of two with no modes, whose snakes could meet, and the first one's board.
fn any_meeting() -> impl Strategy<Value = (Game, MatchBoard)> {
    any_match().prop_filter_map("two snakes that could meet", |mut level| {
        level.classic.modes = Modes::NONE;
        // The search is a tick too careful about the tail of a snake of two.
        level.classic.length = level.classic.length.max(3);
        level.set_seats(level.clone().seats().take(2));
        let game = Game::new(level).ok()?;
        let board = SeatView::of(&game, 0)?.board();
        (board.snakes.len() == 2).then_some((game, board))
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_position_follows_the_engine_until_new_food_falls(
        (mut game, board) in any_meeting(),
        seed in any::<u64>(),
    ) {
        let foods = game.foods().to_vec();
        let mut lookahead = Lookahead::new(&board);
        let mut random = SplitMix64::new(seed);
        while game.outcome().is_none()
            && lookahead.state.tick < 30
            && game.foods().iter().all(|food| foods.contains(food))
        {
            let directions = [ME, FOE].map(|seat| {
                let open = ways(&game, seat);
                if random.below(8) == 0 { Direction::ALL[random.below(4)] } else { open[random.below(open.len())] }
            });
            let heads = lookahead.state.heads;
            let to = [ME, FOE].map(|side| board.graph.next(heads[side], directions[side]));
            let is_blocked =
                [ME, FOE].map(|side| !lookahead.open_ways(heads[side], 1).has(directions[side]));
            game.tick(directions);
            let died = [ME, FOE].map(|seat| !game.snake_at(seat).is_alive());
            if is_blocked.contains(&true) {
                assert!(died[ME] >= is_blocked[ME] && died[FOE] >= is_blocked[FOE], "{}", game.map());
                break;
            }
            assert_eq!(lookahead.deaths(to), died, "{}", game.map());
            lookahead.play(to);
        }
    }
}
