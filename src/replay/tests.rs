use std::sync::Arc;

use proptest::prelude::{prop, prop_assert_eq, proptest};

use super::{History, Playback, PuzzleAction, Recorder, Run, Snapshot};
use crate::rules::testing::{any_direction, any_level, any_turns, level, seeded, turns};
use crate::rules::{Cell, Direction, Entry, Game, Rules, Turn};

fn state(game: &Game) -> (String, u64, u64, Option<Cell>) {
    (game.map(), game.steps(), game.score(), game.head())
}

proptest! {
    #![proptest_config(seeded(1000))]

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
    assert_eq!(recorder.run().turns, turns("D2 R1"));
}

#[test]
fn rewinding_counts_cells_moved() {
    let run = Run::new(level(Rules::Gate, "H.O ... ..."), turns("R5 D2 L1"));
    let partway = Snapshot::at_end(run).unwrap().rewound_to(2).unwrap();
    assert_eq!(partway.run.turns, turns("R5 D1"));
    assert_eq!((partway.game.steps(), partway.game.outcome()), (2, None));
}

#[test]
fn a_restart_can_be_undone() {
    let level = Arc::new(level(Rules::Fill, "... ..."));
    let mut history = History::default();
    for action in [
        PuzzleAction::Pick(Cell::new(0, 0)),
        PuzzleAction::Slide(Direction::Right),
        PuzzleAction::Restart,
    ] {
        history.push(action);
    }
    assert_eq!(history.run(&level).level.entry, Entry::Free);
    assert!(history.undo());
    assert_eq!(history.run(&level).play().unwrap().length(), 3);
    assert!(history.redo() && !history.redo());
}
