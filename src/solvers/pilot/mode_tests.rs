//! The modes that the autopilot plays, and those that it refuses.

use proptest::prelude::{prop_assert_eq, proptest};

use super::refusal;
use super::tests::play;
use crate::rules::testing::{any_level_with_modes, seeded};
use crate::rules::{ClassicOptions, Level, Outcome};

#[test]
fn open_fields_are_won_however_golden_fruit_come_and_go() {
    let modes = "peaceful, golden, speed-up".parse().unwrap();
    for (cols, rows) in (4..=11).flat_map(|cols| (4..=9).map(move |rows| (cols, rows))) {
        for (seed, food, wrap) in [(0, 1, false), (1, 1, false), (2, 4, false), (3, 2, true)] {
            let options =
                ClassicOptions { seed: Some(seed), food, wrap, modes, ..Default::default() };
            let game = play(Level::open_classic(cols, rows, options).unwrap());
            assert_eq!(game.outcome(), Some(Outcome::Filled), "{options:?}\n{}", game.map());
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// `play` itself checks that no step is blocked or fatal.
    #[test]
    fn it_plays_any_modes_safely_or_makes_no_step(level in any_level_with_modes()) {
        let is_refused = refusal(&level).is_some();
        let game = play(level);
        if is_refused {
            prop_assert_eq!(game.steps(), 0);
        }
    }
}
