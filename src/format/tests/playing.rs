//! Reading leaves to playing only what playing alone can find.

use proptest::prelude::{prop, prop_assert_eq, proptest};

use super::SCRIPT;
use crate::format::{Overrides, read, read_and_play, read_run, write_snake};
use crate::replay::Run;
use crate::rules::Turn;
use crate::rules::testing::{any_direction, any_level, seeded};

#[test]
fn only_playing_finds_that_a_run_is_too_long() {
    let endless =
        b"rules: classic\nwrap: yes\nlength: 1\nseed: 2\nH.\n..\nturns: R 1,\nR 999999999";
    assert!(read(endless, &Overrides::default()).is_ok());
    let error = read_run(endless).unwrap_err().to_string();
    assert_eq!(error, "line 8: the run is longer than the limit of 100 million steps");
}

#[test]
fn only_playing_warns_of_how_the_turns_went() {
    let script = format!("Test 1\n{}", SCRIPT.replace("D 2", "D 5"));
    let document = read(script.as_bytes(), &Overrides::default()).unwrap();
    let played = read_and_play(script.as_bytes(), &Overrides::default()).unwrap();
    assert_eq!((document.warnings.len(), played.document.warnings.len()), (1, 2));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_short_run_is_read_if_it_can_be_played(
        level in any_level(),
        turns in prop::collection::vec((any_direction(), 0..3u32), 0..4),
    ) {
        let turns: Vec<Turn> = turns.into_iter().map(|(way, count)| Turn::new(way, count)).collect();
        let text = write_snake(&level, Some(&turns)).unwrap();
        let is_read = read(text.as_bytes(), &Overrides::default()).is_ok();
        prop_assert_eq!(is_read, Run::new(level, turns).play().is_ok());
    }
}
