//! Each tile, and the order in which a step is judged.

use proptest::prelude::{any, prop, prop_assert_eq, prop_assume, proptest};

use super::{expect, played};
use crate::rules::testing::{any_tiled_level, level, seeded, turns, wandering};
use crate::rules::{
    Blocker, Cell, Direction, Event, Game, Outcome, Problem, RuleError, Rules, Terrain, Turn,
};

/// What the last of `script`'s single steps does.
fn last_event(rules: Rules, map: &str, script: &str) -> Event {
    let mut game = Game::new(level(rules, map)).unwrap();
    turns(script).iter().fold(Event::Ignored, |_, turn| game.step(turn.direction))
}

#[test]
fn every_terrain_has_its_own_letter() {
    assert_eq!(
        Terrain::ALL.iter().map(|terrain| terrain.letter() as char).collect::<String>(),
        ".WO+KDE>v<^123456789"
    );
    assert_eq!(Terrain::portal(7).and_then(Terrain::portal_digit), Some(7));
    assert_eq!(
        (Terrain::portal(0), Terrain::portal(10), Terrain::Portal1.arrow()),
        (None, None, None)
    );
    assert!(Direction::ALL.into_iter().all(|way| Terrain::one_way(way).arrow() == Some(way)));
}

#[test]
fn portals_are_one_step_however_many_follow_each_other() {
    expect(Rules::Gate, "H1WWW W12WW WW2..", "R1", "S1WWW W12WW WW2S.", Outcome::Stopped);
    assert_eq!(played(level(Rules::Gate, "H1WWW W12WW WW2.."), "R9").steps(), 2);
    assert_eq!(last_event(Rules::Gate, "H1. .1O", "R"), Event::Blocked(Blocker::Obstacle));
    assert_eq!(last_event(Rules::Gate, "1H1 ...", "R"), Event::Collided(Blocker::Body));
}

#[test]
fn a_bridge_is_two_cells_and_cannot_be_turned_on() {
    let map = "W.. H+. W.W";
    expect(Rules::Gate, map, "R2 U1 L1 D2", "WSS SSS WSW", Outcome::Filled);
    assert_eq!(played(level(Rules::Gate, map), "R2 U1 L1 D2").length(), 7);
    assert_eq!(last_event(Rules::Gate, map, "R D"), Event::Blocked(Blocker::Railing));
    // The side of the bridge is judged before the body that lies beyond it.
    assert_eq!(last_event(Rules::Gate, map, "R R U L D R"), Event::Blocked(Blocker::Railing));
    assert_eq!(last_event(Rules::Classic, map, "R D"), Event::Collided(Blocker::Railing));
}

#[test]
fn a_one_way_is_entered_along_its_arrow_and_left_any_way() {
    expect(Rules::Gate, "H> ..", "R1 D1 L1", "SS SS", Outcome::Filled);
    assert_eq!(last_event(Rules::Gate, "H> ..", "D R U"), Event::Blocked(Blocker::OneWay));
    // Once it is covered, it is body.
    assert_eq!(last_event(Rules::Gate, "H>. ...", "R D U"), Event::Collided(Blocker::Body));
}

#[test]
fn doors_open_with_the_last_key_even_within_a_slide() {
    assert_eq!(last_event(Rules::Gate, "HKD K..", "R R"), Event::Blocked(Blocker::Door));
    expect(Rules::Gate, "HKD K..", "D1 R1 U1", "SS. SS.", Outcome::Stopped);
    expect(Rules::Fill, "HK.D.", "R", "SSSSS", Outcome::Filled);
}

#[test]
fn the_exit_opens_when_it_is_the_last_cell() {
    assert_eq!(last_event(Rules::Gate, "HE ..", "R"), Event::Blocked(Blocker::Exit));
    expect(Rules::Fill, "HE ..", "R D R U", "SS SS", Outcome::Filled);
    expect(Rules::Fill, "H.E.", "R", "SSE.", Outcome::Trapped);
}

#[test]
fn food_falls_behind_a_door_only_once_it_is_open() {
    let before = played(level(Rules::Classic, "H+KD."), "R1");
    assert_eq!((before.foods(), before.outcome()), (&[][..], Some(Outcome::Stopped)));
    assert_eq!(played(level(Rules::Classic, "H+KD."), "R2").map(), "SSS.F\n");
    assert_eq!(played(level(Rules::Classic, "H+KD."), "R4").score(), 10);
}

#[test]
fn a_bad_tile_is_an_error_that_names_its_cell() {
    let error = |rules, map| level(rules, map).validate().unwrap_err();
    let cell = Cell::new;
    assert_eq!(error(Rules::Gate, "H11 2.."), RuleError::UnpairedPortal(cell(1, 0)));
    assert_eq!(error(Rules::Gate, "H11 .11"), RuleError::UnpairedPortal(cell(1, 1)));
    assert_eq!(error(Rules::Fill, "H.D"), RuleError::DoorWithoutKey(cell(0, 2)));
    assert_eq!(error(Rules::Gate, "HEE"), RuleError::SecondExit(cell(0, 2)));
    assert_eq!(error(Rules::Classic, "H.E"), RuleError::ExitNotAllowed(cell(0, 2)));
    for inside in ["D", "E", "^"] {
        let map = format!("WGWW W{inside}KW WWWW");
        assert_eq!(level(Rules::Gate, &map).validate(), Err(RuleError::EntryBlocked(cell(1, 1))));
    }
}

#[test]
fn floor_behind_a_tile_that_never_yields_is_a_problem() {
    for (map, lost) in [("H.<.", 2), ("H.DK", 2), ("H.E.", 1), ("H+.", 1), ("HKD.1W1.", 0)] {
        let count = match level(Rules::Gate, map).problem() {
            Some(Problem::Unreachable { count, .. }) => count,
            other => other.map_or(0, |invalid| panic!("{invalid}")),
        };
        assert_eq!(count, lost, "{map}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_slide_covers_the_cells_that_were_foreseen(mut level in any_tiled_level(), choices in prop::collection::vec(any::<u8>(), 0..12)) {
        level.rules = Rules::Fill;
        // Without wrapping, the way in may be barred.
        prop_assume!(level.validate().is_ok());
        let mut game = Game::new(level.clone()).unwrap();
        for turn in wandering(&level, &choices) {
            let foreseen = game.slide_cells(turn.direction);
            let before = game.length();
            game.play(&[Turn::slide(turn.direction)]).unwrap();
            prop_assert_eq!(game.lanes_from_tail().skip(before).map(|lane| lane.cell).collect::<Vec<_>>(), foreseen);
        }
    }
}
