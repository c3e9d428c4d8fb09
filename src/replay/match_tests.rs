//! A match is recorded, played again and sought in like any other run.

use std::sync::Arc;

use proptest::prelude::{any, prop_assert_eq, proptest};

use super::checkpoints::Checkpoints;
use super::{Playback, Recorder, Run, Snapshot};
use crate::progress::{Progress, finish};
use crate::rules::testing::{any_match, level, seeded, skirmish, turns};
use crate::rules::{Game, Outcome, Rules, SplitMix64};

fn state(game: &Game) -> String {
    let snakes = game.snakes().map(|it| (it.death(), it.score(), it.heading(), it.head()));
    format!("{}{:?} {:?}", game.map(), snakes.collect::<Vec<_>>(), game.winning_seat())
}

#[test]
fn a_match_stops_when_a_living_snakes_turns_run_out() {
    let mut run = Run::with_scripts(
        level(Rules::Duel, "H.... H.... H...."),
        ["U1", "R1 D0 R1", "R4"].map(turns),
    );
    let game = run.play().unwrap();
    assert_eq!((game.outcome(), game.duration()), (Some(Outcome::Stopped), 2));
    run.scripts[1].forfeits = true;
    assert_eq!(run.play().unwrap().winning_seat(), Some(2));
}

#[test]
fn the_deciding_moment_is_where_the_loser_was_shut_in_or_else_the_end() {
    let moment = |map: &str, first: &str, second: &str| {
        let run = Run::with_scripts(level(Rules::Duel, map), [first, second].map(turns));
        let mut playback = Playback::new(run).unwrap();
        let moment = playback.seek_deciding_moment()?;
        assert_eq!(playback.position(), moment.ticks.start);
        Some((moment.ticks, moment.shut_in))
    };
    let map = "....H......... .............. H.............";
    let shut_in = moment(map, "D2 R9 U2", "U2 R3 D1 L2 D1 R3");
    assert_eq!(shut_in, Some((0..4, Some(1))));
    assert_eq!(moment(map, "R9", "R3 D1"), Some((0..4, None)));
    assert_eq!(moment(map, "R2", "R2"), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_moment_of_a_recorded_match_comes_back(level in any_match(), seed in any::<u64>()) {
        let mut recorder = Recorder::new(Arc::new(level)).unwrap();
        let mut random = SplitMix64::new(seed);
        let mut moments = vec![state(recorder.game())];
        while recorder.game().outcome().is_none() && moments.len() < 50 {
            recorder.tick(skirmish(recorder.game(), &mut random));
            moments.push(state(recorder.game()));
        }
        recorder.stop();
        let run = Arc::new(recorder.run());
        prop_assert_eq!(run.play().unwrap().outcome(), recorder.game().outcome());

        let close = |game: &mut Game| Checkpoints::with_limits(game, 3, usize::MAX);
        let progress = Progress::default();
        let mut playback = finish(Playback::prepare_with(run.clone(), 8, close, &progress)).unwrap();
        prop_assert_eq!(playback.duration() as usize + 1, moments.len());
        for _ in 0..12 {
            let tick = random.below(moments.len());
            playback.seek(tick as u64);
            prop_assert_eq!(&state(playback.game()), &moments[tick]);
            prop_assert_eq!(&state(&playback.run_so_far().play().unwrap()), &moments[tick]);
            let whole = Snapshot::at_end(run.clone()).unwrap();
            let rewound = finish(whole.after_step(tick as u64)).unwrap().unwrap_or(whole);
            prop_assert_eq!(&state(&rewound.game), &moments[tick]);
        }
    }
}

#[test]
fn a_listed_turn_of_a_match_ends_only_where_a_snake_changes_direction() {
    let arena = level(Rules::Duel, "H...... ....... ......H");
    let run = Run::with_scripts(arena, ["R2 U0 R2 D1", "L1 L4"].map(turns));
    let mut playback = Playback::new(run).unwrap();
    assert_eq!((playback.turn_count(), playback.end_of_turn(0)), (2, 4));
    playback.seek(3);
    assert_eq!((playback.current_turn(), playback.previous_turn_end()), (Some(0), 0));
    assert_eq!(playback.current_stretch().unwrap().turns[..2], [2, 1]);
}
