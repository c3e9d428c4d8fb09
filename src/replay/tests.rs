use std::sync::Arc;

use proptest::prelude::{any, prop, prop_assert_eq, prop_assume, proptest};

use super::checkpoints::Checkpoints;
use super::{Action, History, Playback, Recorder, Run, Snapshot};
use crate::progress::{Progress, finish};
use crate::rules::testing::{
    any_direction, any_level, any_level_with_modes, any_turns, foraging, level, seeded, turns,
};
use crate::rules::{Cell, ClassicOptions, Direction, Entry, Game, Level, Rules, Turn};

fn state(game: &Game) -> (String, u64, u64, Option<Cell>) {
    (game.map(), game.steps(), game.score(), game.head())
}

/// All that a picture or a later step could depend on.
fn whole_state(game: &Game) -> String {
    let segments: Vec<_> = game.field().cells().map(|cell| game.segment(cell)).collect();
    let ends = (game.tail(), game.snake_at(0).vacated(), game.heading(), game.collision());
    format!("{:?}", (state(game), game.foods(), game.outcome(), game.turns_made(), ends, segments))
}

/// The turns of `script` that do not end the game, so that runs are long.
fn surviving(level: Level, script: Vec<Turn>) -> Run {
    let mut run = Run::new(level, Vec::new());
    for turn in script {
        run.turns_mut().push(turn);
        if !run.play().is_ok_and(|game| game.collision().is_none()) {
            run.turns_mut().pop();
        }
    }
    run
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn in_any_modes_a_seek_and_the_ticks_after_it_agree_with_straight_play(
        level in any_level_with_modes(),
        seed in any::<u64>(),
        spacing in 1..9u64,
        positions in prop::collection::vec(0..120usize, 12),
    ) {
        let turns = foraging(&level, seed, 120);
        let seen = |game: &Game| {
            let pairs: Vec<_> = game.foods().iter().map(|&food| game.pair_at(food)).collect();
            let warps: Vec<_> =
                game.lanes().map(|lane| game.snake_at(0).warp_at(game.snake_at(0).segment_in(lane).unwrap().serial)).collect();
            (whole_state(game), game.golden_fruit(), game.wait_ms(), pairs, warps)
        };
        let mut game = Game::new(level.clone()).unwrap();
        let mut expected = Vec::new();
        for turn in &turns {
            expected.push(seen(&game));
            game.step(turn.direction);
        }
        let checkpoints = |game: &mut Game| Checkpoints::with_limits(game, spacing, usize::MAX);
        let run = Run::new(level, turns).into();
        let mut playback = finish(Playback::prepare_with(run, 1, checkpoints, &Progress::default())).unwrap();
        for position in positions.into_iter().filter_map(|at| at.checked_rem(expected.len())) {
            playback.seek(position as u64);
            prop_assert_eq!(&seen(playback.game()), &expected[position]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_seek_from_any_checkpoint_agrees_with_playing_from_the_start(
        level in any_level(),
        script in any_turns(),
        last_turns in any_turns(),
        (slice, spacing, most_bytes) in (1..4u64, 1..5u64, 0..5000usize),
        positions in prop::collection::vec(0..40usize, 12),
    ) {
        let mut run = surviving(level, script);
        run.turns_mut().extend(last_turns);
        prop_assume!(run.play().is_ok());
        let mut plain = Playback::new(run.clone()).unwrap();
        let seen = |playback: &Playback| (whole_state(playback.game()), playback.current_turn());
        let mut expected = vec![seen(&plain)];
        let mut fresh = Game::new(Arc::clone(&run.level)).unwrap();
        while let Some(tick) = plain.tick() {
            prop_assert_eq!(fresh.tick([tick.first().direction]), tick);
            if !plain.is_at_end() {
                prop_assert_eq!(whole_state(&fresh), whole_state(plain.game()));
            }
            expected.push(seen(&plain));
        }
        let checkpoints = |game: &mut Game| Checkpoints::with_limits(game, spacing, most_bytes);
        let mut playback = finish(Playback::prepare_with(run.into(), slice, checkpoints, &Progress::default())).unwrap();
        prop_assert_eq!(playback.duration(), plain.duration());
        for position in positions {
            playback.seek((position % expected.len()) as u64);
            prop_assert_eq!(&seen(&playback), &expected[position % expected.len()]);
        }
    }

    #[test]
    fn rewinding_agrees_with_a_playback(level in any_level(), script in any_turns(), steps in 0..20u64) {
        let run = surviving(level, script);
        let mut playback = Playback::new(run.clone()).unwrap();
        let whole = finish(Snapshot::play(run, &Progress::default())).unwrap();
        if steps >= whole.game.steps() {
            playback.seek(u64::MAX);
        }
        while playback.game().steps() < steps && playback.tick().is_some() {}
        let rewound = finish(whole.after_step(steps)).unwrap().unwrap_or(whole);
        prop_assert_eq!(whole_state(&rewound.game), whole_state(playback.game()));
        prop_assert_eq!(&rewound.run, &playback.snapshot().run);
        prop_assert_eq!(finish(rewound.playback()).unwrap().1, playback.position());
    }

    #[test]
    fn seeking_agrees_with_playing_and_can_be_taken_over(
        level in any_level(),
        mut script in any_turns(),
        positions in prop::collection::vec(0..20u64, 3),
        keys in prop::collection::vec(any_direction(), 0..4),
    ) {
        script.splice(0..0, level.inward().map(|way| Turn::new(way, 1)));
        let run = Run::new(level, script);
        let mut playback = Playback::new(run.clone()).unwrap();
        for position in positions {
            playback.seek(position);
            let mut recorder = Recorder::resume(playback.run_so_far()).unwrap();
            if !playback.game().is_sliding() {
                prop_assert_eq!(state(recorder.game()), state(playback.game()));
            }
            for &key in &keys {
                recorder.step(key);
            }
            recorder.stop();
            prop_assert_eq!(state(&recorder.run().play().unwrap()), state(recorder.game()));
        }
        playback.seek(u64::MAX);
        let finished = run.play().unwrap();
        prop_assert_eq!(state(playback.game()), state(&finished));
        prop_assert_eq!(playback.game().outcome(), finished.outcome());
    }
}

#[test]
fn a_recording_counts_the_blocked_attempt_once() {
    let mut recorder = Recorder::new(Arc::new(level(Rules::Gate, "WGWW W..W WWWW"))).unwrap();
    for turn in turns("L D D D D R") {
        recorder.step(turn.direction);
    }
    assert_eq!(recorder.run().turns(), turns("D2 R1"));
}

#[test]
fn rewinding_counts_cells_moved() {
    let run = Run::new(level(Rules::Gate, "H.O ... ..."), turns("R5 D2 L1"));
    let partway = finish(Snapshot::at_end(run).unwrap().after_step(2)).unwrap().unwrap();
    assert_eq!(partway.run.turns(), turns("R5 D1"));
    assert_eq!((partway.game.steps(), partway.game.outcome()), (2, None));
}

#[test]
fn a_restart_can_be_undone() {
    let level = Arc::new(level(Rules::Fill, "... ..."));
    let mut history = History::default();
    for action in [Action::Pick(Cell::new(0, 0)), Action::Go(Direction::Right), Action::Restart] {
        history.push(action);
    }
    assert_eq!(history.run(&level).level.entry(), Entry::Free);
    assert!(history.undo());
    assert_eq!(history.run(&level).play().unwrap().length(), 3);
    assert!(history.redo() && !history.redo());
}

/// A run that circles a field of 2 x 2 for `steps`, all in one turn.
fn long_run(steps: u32) -> Run {
    let mut level = level(Rules::Classic, "H. ..");
    level.classic = ClassicOptions { seed: Some(2), length: 1, wrap: true, ..level.classic };
    Run::new(level, vec![Turn::new(Direction::Right, steps)])
}

#[test]
fn preparing_pauses_within_a_long_turn_and_tells_how_far_it_is() {
    let progress = Progress::default();
    let mut preparing = std::pin::pin!(Playback::prepare(long_run(1 << 20), &progress));
    let mut shares = Vec::new();
    let playback = loop {
        match finish(futures_lite::future::poll_once(&mut preparing)) {
            Some(playback) => break playback.unwrap(),
            None => shares.push(progress.fraction()),
        }
    };
    assert_eq!((playback.position(), playback.duration()), (0, 1 << 20));
    assert!(shares.len() >= 16 && shares.is_sorted() && shares[0] < 0.1, "{shares:?}");
    assert_eq!(progress.fraction(), 1.0);
}

#[test]
fn checkpoints_thin_out_to_stay_within_their_memory() {
    let mut game = Game::new(long_run(0).level).unwrap();
    let most_bytes = 16 * game.checkpoint().bytes();
    let mut checkpoints = Checkpoints::with_limits(&mut game, 1, most_bytes);
    for position in 1..=1000 {
        checkpoints.offer(position, &mut game);
        assert!(checkpoints.bytes() <= most_bytes);
    }
    assert!((0..=1000).all(|position| position - checkpoints.at_or_before(position).0 < 64));
}

#[test]
fn turns_that_take_no_time_are_passed_over_however_many_they_are() {
    let idle = |count: usize| vec![Turn::new(Direction::Left, 0); count];
    let script = [idle(63), turns("R70 U1"), idle(127), turns("R99"), idle(500), turns("D1")];
    let lane = level(Rules::Gate, &format!("H{0}O {0}..", ".".repeat(100)));
    let mut playback = Playback::new(Run::new(lane, script.concat())).unwrap();
    let mut ends: Vec<(Option<usize>, u64, u64)> = Vec::new();
    while !playback.is_at_end() {
        playback.seek(playback.next_turn_end());
        ends.push((playback.current_turn(), playback.previous_turn_end(), playback.position()));
    }
    let expected = [(63, 0, 70), (64, 70, 71), (192, 71, 102), (693, 102, 103)];
    assert_eq!(ends, expected.map(|(turn, start, end)| (Some(turn), start, end)));
    assert_eq!(
        [62, 63, 191, 192, 9999].map(|turn| playback.end_of_turn(turn)),
        [0, 70, 71, 102, 103]
    );
    let moved = |turn: usize| playback.report(turn).map(|report| report.moved);
    assert_eq!([63, 192, 693, 694].map(moved), [Some(70), Some(30), Some(1), None]);
}

#[test]
fn a_snapshot_has_the_turns_so_far_and_knows_the_rest() {
    let mut playback = Playback::new(long_run(10)).unwrap();
    playback.seek(4);
    let snapshot = playback.snapshot();
    assert!(Arc::ptr_eq(snapshot.whole_run(), playback.run()));
    assert_eq!(snapshot.run.turns(), turns("R4"));
}

#[test]
fn a_clone_of_a_playbacks_game_can_go_another_way() {
    let mut playback =
        Playback::new(Run::new(level(Rules::Gate, "H.. ..."), turns("R2 D1"))).unwrap();
    playback.seek(1);
    let mut game = playback.game().clone();
    game.play(&turns("D1 L1")).unwrap();
    let cells = |game: &Game| game.body().map(|cell| (cell.row, cell.col)).collect::<Vec<_>>();
    assert_eq!(cells(&game), [(1, 0), (1, 1), (0, 1), (0, 0)]);
    playback.seek(3);
    assert_eq!(cells(&playback.snapshot().game), [(1, 2), (0, 2), (0, 1), (0, 0)]);
}
