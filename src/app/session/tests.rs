//! Keys and time in the modes that move the head.

use std::sync::Arc;

use super::{Live, TickSource};
use crate::replay::Recorder;
use crate::rules::testing::level;
use crate::rules::{Cell, Direction, Event, Rules};

/// A twin game after its first meal, with a key waiting. The only free cell must be in front of
/// the head, and a door must hold back the rest.
fn after_a_meal(map: &str) -> Live {
    let mut level = level(Rules::Classic, map);
    level.classic.modes = "twin".parse().unwrap();
    let mut live = Live::timed(Recorder::new(Arc::new(level)).unwrap());
    live.steer(0, Direction::Right);
    live.steer(0, Direction::Down);
    assert_eq!(live.tick().unwrap().first().event, Event::Ate);
    live
}

#[test]
fn after_a_swap_old_keys_are_dropped_and_the_new_head_goes_on_after_a_pause() {
    let mut live = after_a_meal(".DK..H.");
    assert_eq!(live.period(), 0.45);
    assert!(!live.steer(0, Direction::Right));
    live.tick();
    assert_eq!((live.game().head(), live.period()), (Some(Cell::new(0, 2)), 0.15));
}

#[test]
fn a_new_head_that_faces_a_wall_waits_for_a_key() {
    let mut live = after_a_meal("..H. KWWW DWWW .WWW");
    assert!(!live.has_tick());
    live.steer(0, Direction::Down);
    assert_eq!(live.tick().unwrap().first().event, Event::Moved);
}
