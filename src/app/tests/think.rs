//! Gate games at Think pace.

use super::{Driver, playing, press, thinking};
use crate::app::{Input, Press};
use crate::rules::{Direction, Outcome};
use crate::scene::Icon;

/// Its 12 cells give stars at 6, 10 and 12.
const YARD: &str = "WWWWWW\nG....W\nW....W\nW....W\nWWWWWW\nsolution: R 4, D 1, L 3, D 1, R 3\n";
const SIZE: [usize; 2] = [5, 6];

fn yard() -> Driver {
    Driver::open(thinking(YARD))
}

#[test]
fn a_tap_is_a_step_and_the_body_only_bumps() {
    let mut driver = yard();
    driver.keys("Up Right Right Left Down Left Up Left").wait(2.0).sees("4 of 12 cells");
    assert_eq!(driver.turns(), "R2 D1 L1");
    assert_eq!(driver.games()[0].game.outcome(), Some(Outcome::Stopped));
}

#[test]
fn both_paces_record_the_same_run() {
    let level = "tick: 100\nWWWW\nG...\nWWW.";
    let mut thought = Driver::open(thinking(level));
    let mut rushed = Driver::open(playing(level));
    thought.keys("Right Right Right Down").wait(1.0);
    rushed.keys("Right").wait(0.24).keys("Down").wait(1.0);
    assert_eq!((*thought.games()[0].run).clone(), (*rushed.games()[0].run).clone());
    assert_eq!([thought.records(), rushed.records()], [[(Some(3), false)], [(Some(3), true)]]);
}

#[test]
fn a_held_key_runs_until_it_is_let_go_or_stopped() {
    let lane = format!("H{0}\nW{0}", ".".repeat(12));
    let held = |seconds: f32, end: Input| {
        let mut driver = Driver::open(thinking(&lane));
        driver.input(Input::Key(press("Right"))).wait(seconds);
        driver.input(Input::Key(Press { repeat: true, ..press("Right") }));
        driver.input(end).wait(2.0).turns()
    };
    assert_eq!(held(0.2, Input::KeyUp), "R1");
    assert_eq!(held(0.5, Input::KeyUp), "R4");
    assert_eq!(held(0.5, Input::Focus(false)), "R4");
    assert_eq!(held(3.0, Input::KeyUp), "R12");
}

#[test]
fn undo_and_redo_go_a_step_at_a_time_and_through_a_restart() {
    let mut driver = yard();
    driver.keys("Right Right Right Down u Backspace").sees("2 of 12").keys("y").sees("3 of 12");
    driver.keys("r").sees("0 of 12").keys("ctrl+z").sees("3 of 12");
    assert_eq!(driver.turns(), "R3");
}

#[test]
fn a_drag_draws_and_dragging_back_undoes() {
    let mut driver = yard();
    driver.drag_through(SIZE, &[[1, 0], [1, 4], [3, 4], [1, 4], [1, 3], [2, 3]]);
    assert_eq!(driver.turns(), "R3 D1");
}

#[test]
fn a_drag_may_cut_a_corner_and_brushing_the_body_loses_nothing() {
    let mut driver = yard();
    driver.drag_through(SIZE, &[[1, 0], [1, 4], [2, 4], [2, 1], [1, 1], [2, 1], [3, 2]]);
    assert_eq!(driver.turns(), "R4 D1 L3 D1 R1");
}

#[test]
fn a_click_shows_its_way_first_and_a_click_on_the_body_goes_back() {
    let mut driver = yard();
    let place = driver.cell(3, 2, SIZE);
    driver.input(Input::PointerMoved(place)).wait(0.1);
    assert_eq!(driver.marked(Icon::Dot, SIZE), [[1, 1], [1, 2], [2, 2], [3, 2]]);
    driver.drag_through(SIZE, &[[3, 2]]).sees("4 of 12");
    assert_eq!(driver.drag_through(SIZE, &[[1, 2]]).turns(), "R2");
}

#[test]
fn the_pointer_goes_through_portals_and_over_bridges() {
    let mut driver = Driver::open(thinking("WWWWWW\nG.1W.W\nW1.+.W\nWWW..W\nWWWWWW"));
    driver.drag_through(SIZE, &[[1, 0], [1, 2]]).sees("2 of");
    assert_eq!(driver.drag_through(SIZE, &[[3, 3]]).turns(), "R4 D1 L1");
}

#[test]
fn cells_are_marked_the_moment_that_they_are_cut_off() {
    let mut driver = yard();
    driver.keys("Right Right Down Down").wait(0.5);
    assert!(driver.marked(Icon::CutOff, SIZE).is_empty());
    driver.keys("Right").sees("2 cells are cut off").sees("go on for two stars");
    assert_eq!(driver.marked(Icon::CutOff, SIZE), [[2, 1], [3, 1]]);
    assert!(driver.keys("u").marked(Icon::CutOff, SIZE).is_empty());
}

#[test]
fn on_a_big_field_a_job_finds_what_is_cut_off() {
    let mut driver = Driver::open(thinking("200 200 0 2,0 0"));
    driver.keys("Right Right Up Right").wait(1.0).sees("One cell is cut off").keys("u");
    assert!(!driver.shows("cut off"));
}

#[test]
fn a_dead_end_waits_and_its_result_shows_what_was_missed() {
    let mut driver = yard();
    let field = driver.field();
    driver.keys("Right Right Down Down Right Right Up Up Left Down").wait(1.0);
    assert!(driver.sees("No step is left").games().is_empty());
    driver.keys("Enter").wait(1.0).sees("2 cells short of three stars");
    assert_eq!(driver.field(), field);
    assert_eq!(driver.marked(Icon::Missed, SIZE), [[2, 1], [3, 1]]);
    driver.keys("Up a Left x").wait(2.0).keys("Down").sees("short of three stars");
    driver.keys("Backspace").sees("9 of 12").sees("Best 83%");
}

#[test]
fn the_longest_route_wins_though_it_leaves_a_cell() {
    let mut driver = Driver::open(thinking("WW.WW\nG....\nWWWWW"));
    driver.keys("Right Right Right Right").wait(1.0).sees("No known route is longer");
    assert_eq!(driver.records(), [(Some(3), false)]);
}

#[test]
fn a_forced_hint_is_free_and_another_costs_the_third_star() {
    let mut driver = yard();
    driver.keys("h").sees("only way").keys("Right").sees("Hint, costs a star");
    driver.keys("h h").sees("Go right");
    assert_eq!(driver.marked(Icon::Go(Direction::Right), SIZE), [[1, 2], [1, 3], [1, 4]]);
    let mut driver = driver.relaunch(thinking(YARD));
    driver.sees("1 of 12").keys("r");
    driver.sees("Hint, paid for");
    driver.solve(&super::level_of(YARD)).sees("A hint cost the third star");
    assert_eq!(driver.records(), [(Some(2), false)]);
    driver.keys("Enter").sees("THINK").keys("h").solve(&super::level_of(YARD));
    assert_eq!(driver.records(), [(Some(3), false)]);
}

#[test]
fn a_hint_says_how_far_to_go_back_and_counts_down() {
    let mut driver = yard();
    driver.keys("Right Right Down Down Right h h").sees("Undo 2 steps");
    assert_eq!(driver.marked(Icon::Target, SIZE), [[2, 2]]);
    driver.keys("u").sees("Undo 1 step").keys("u");
    assert!(driver.marked(Icon::Target, SIZE).is_empty());
}

#[test]
fn a_forced_step_in_a_lost_position_is_answered_with_how_far_to_undo() {
    let mut driver = Driver::open(thinking(include_str!("../../../levels/gate/water-wheel.snake")));
    driver.keys("Right Right Right Right Right Right Right Up Left Left Down Down Down Left Up Up");
    driver.wait(1.0).sees("Hint, free").keys("h").wait(1.0).sees("The longest route turns off");
    driver.sees("Hint, free");
}

#[test]
fn trying_again_after_a_stop_can_be_undone() {
    let mut driver = yard();
    driver.keys("Right Right Escape").sees("Resume").sees("4 cells short of a star");
    driver.keys("Enter").sees("0 of 12").keys("u").sees("2 of 12");
}

#[test]
fn escape_before_the_first_move_just_goes_back() {
    for opening in [thinking(YARD), playing(YARD), playing("rules: fill\nH..")] {
        let mut driver = Driver::open(opening);
        assert!(driver.keys("Up Escape").app.is_done() && driver.games().is_empty());
    }
}

#[test]
fn a_dead_end_is_kept_and_a_route_that_is_restarted_still_counts() {
    let mut driver = yard();
    driver.keys("Right Right Down Down Right Right Up Up Left Down Escape");
    driver.relaunch(thinking(YARD)).sees("10 of 12").sees("No step is left");
    let mut driver = yard();
    driver.keys("Right Right Down Down Right Right r").sees("Best 50%");
    assert_eq!(driver.records(), [(Some(1), false)]);
}

#[test]
fn a_drag_that_misses_the_head_loses_nothing() {
    let mut driver = yard();
    driver.keys("Right Right Right Right Down Left Left Left").wait(1.0);
    driver.drag_through(SIZE, &[[1, 1], [2, 1], [3, 1]]).sees("9 of 12");
}

#[test]
fn dragging_back_into_a_portal_undoes() {
    let mut driver = Driver::open(thinking("WWWWWW\nG.1W.W\nW1...W\nWWW..W\nWWWWWW"));
    driver.keys("Right Right Right").wait(0.5);
    assert_eq!(driver.drag_through(SIZE, &[[2, 3], [2, 1]]).turns(), "R1");
}

#[test]
fn no_button_moves_while_a_wide_level_is_played() {
    let mut driver = Driver::open(thinking(&format!("H{}", ".".repeat(42))));
    let help = driver.sees("Switch to Rush").place_of("Help");
    assert_eq!(driver.keys("Right f").wait(0.3).sees("THINK").place_of("Help"), help);
}

#[test]
fn no_button_moves_at_a_dead_end() {
    let mut driver = yard();
    let places = |driver: &mut Driver| ["Undo", "Hint", "Restart"].map(|it| driver.place_of(it));
    let before = places(driver.keys("Right Right Down Down Right Right Up Up Left").wait(1.0));
    assert_eq!(places(driver.keys("Down").wait(1.0).sees("No step is left")), before);
}

#[test]
fn a_paid_hint_strikes_out_the_last_star_and_is_not_blamed_for_a_short_route() {
    let mut driver = yard();
    driver.keys("Right h h").sees("Go right").wait(0.1);
    assert_eq!(driver.marked(Icon::Cross, SIZE).len(), 1);
    driver.keys("Right Down Down Right Right Up Up Left Down Enter");
    driver.sees("2 cells short of the longest route");
}

#[test]
fn closing_an_idle_window_leaves_what_another_has_played_since() {
    let level = "WWWWWWWW\nG......W\nW......W\nWWWWWWWW";
    let mut idle = Driver::open(thinking(level));
    idle.keys("Right Right").wait(3.0);
    let mut other = Driver::in_home(idle.home.clone(), thinking(level));
    other.sees("2 of 12").keys("Right Right Right").wait(3.0).app.close();
    idle.relaunch(thinking(level)).sees("5 of 12");
}

#[test]
fn the_longest_route_is_perfect_though_it_leaves_floor_bare() {
    let mut driver = Driver::open(thinking("WWWWW\nWW.WW\nG...W\nWWWWW"));
    driver.keys("Right Right Right").wait(2.0).sees("Perfect").sees("75% of the field");
    assert!(!driver.shows("stopped") && !driver.shows("trapped"));
}

#[test]
fn a_portal_that_refuses_shows_what_blocks_its_far_side() {
    let mut driver = Driver::open(thinking("WWWWWW\nG.1..W\nW..1OW\nW....W\nWWWWWW"));
    driver.keys("Right Right").wait(0.5).sees("On its far side is an obstacle.");
    assert_eq!(driver.marked(Icon::Cross, SIZE), [[2, 4]]);
    assert!(driver.keys("Down").wait(0.3).marked(Icon::Cross, SIZE).is_empty());
}
