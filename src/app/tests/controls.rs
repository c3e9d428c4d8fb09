//! Controls that never feel unfair.

use super::{Driver, playing, press};
use crate::app::{Input, Opening, Press, Wake};
use crate::rules::Outcome;

/// A wide classic field with a tick of 100 ms, its snake at the left and heading right.
fn classic() -> String {
    let row = |middle: &str| format!("....{middle}{}\n", ".".repeat(40));
    format!(
        "rules: classic\ntick: 100\nseed: 1\n{}{}{}",
        row(".").repeat(5),
        row("H"),
        row(".").repeat(5)
    )
}

fn running() -> Driver {
    let mut driver = Driver::playing(&classic());
    driver.keys("Right");
    driver
}

#[test]
fn a_game_waits_for_the_first_direction_and_ignores_a_reversal() {
    let mut driver = Driver::playing(&classic());
    driver.wait(1.0).keys("Left").wait(1.0).sees("Steer with");
    assert_eq!(driver.app.wake(), Wake::OnInput);
    assert_eq!(driver.keys("d").keys("a").wait(0.12).turns(), "R2");
}

#[test]
fn a_fast_u_turn_is_played_in_order_on_successive_ticks() {
    assert_eq!(running().keys("Up Left").wait(0.22).turns(), "R1 U1 L1");
}

#[test]
fn a_key_that_reverses_the_last_queued_one_is_ignored() {
    assert_eq!(running().keys("Up Down").wait(0.22).turns(), "R1 U2");
}

#[test]
fn the_queue_holds_three() {
    assert_eq!(running().keys("Up Right Up Right").wait(0.42).turns(), "R1 U1 R1 U2");
}

#[test]
fn repeats_and_the_present_direction_do_not_fill_the_queue() {
    let mut driver = running();
    for name in ["Up", "Right", "Up"] {
        driver.input(Input::Key(Press { repeat: true, ..press(name) }));
    }
    assert_eq!(driver.keys("Right Right Right Down").wait(0.12).turns(), "R1 D1");
}

#[test]
fn speed_does_not_depend_on_the_frame_rate() {
    for frames_a_second in [6, 20, 60, 240] {
        let mut driver = running();
        (0..2 * frames_a_second).for_each(|_| _ = driver.frame(1.0 / frames_a_second as f32));
        assert_eq!(driver.frame(0.05).turns(), "R21", "{frames_a_second}");
    }
}

#[test]
fn a_stalled_frame_does_not_fast_forward() {
    assert_eq!(running().frame(30.0).turns(), "R1");
}

#[test]
fn p_space_and_losing_the_focus_pause_until_a_direction() {
    for pause in [Input::Key(press("p")), Input::Key(press("Space")), Input::Focus(false)] {
        let mut driver = running();
        driver.input(pause).wait(1.0).sees("Paused").wait(1.0);
        assert_eq!(driver.app.wake(), Wake::OnInput);
        assert_eq!(driver.keys("Up").turns(), "R1 U1");
    }
}

#[test]
fn a_gate_snake_waits_at_a_wall_and_a_blocked_key_cannot_lead_to_a_reversal() {
    let mut driver = Driver::playing("tick: 100\nWWWWW\nG...W\nW...W\nWWWWW");
    driver.keys("Up Down Left").wait(0.3).sees("Press → to come in");
    driver.keys("Right Up Left").wait(1.0).keys("Right").wait(1.0).keys("Down");
    assert_eq!(driver.turns(), "R1 U1 R3 D1");
    assert_eq!(driver.games()[0].game.outcome(), Some(Outcome::Stopped));
}

#[test]
fn eating_the_last_food_wins() {
    Driver::playing("rules: classic\n..H.").keys("Right").wait(1.0).sees("filled the field");
}

#[test]
fn on_the_final_screen_steering_waits_for_a_quiet_second_and_other_keys_restart() {
    let mut driver = Driver::playing("rules: classic\ntick: 100\nseed: 1\n..HW\n....\n....");
    driver.keys("Right").sees("Game over").keys("Up").wait(0.8).keys("a").wait(0.8).keys("Up");
    driver.wait(1.1).keys("ctrl+x F7").sees("Game over");
    driver.input(Input::Key(Press { repeat: true, ..press("Up") })).keys("").sees("Game over");
    driver.keys("Up").sees("Steer with").keys("Right").wait(1.1).keys("x").sees("Steer with");
    assert!(driver.keys("Escape").app.is_done());
    // A game that can still be resumed is not thrown away by any key.
    running().end_game().wait(1.1).keys("x").sees("Resume");
}

#[test]
fn the_last_game_can_be_saved_after_a_restart() {
    let mut driver = running();
    driver
        .wait(0.22)
        .keys("End End Enter")
        .keys("Up")
        .end_game()
        .keys("ctrl+l ctrl+s")
        .sees("Saved");
    let saved = crate::format::read_run(&std::fs::read(&driver.pictures()[0]).unwrap()).unwrap();
    assert_eq!(saved, (*driver.games()[0].run).clone());
}

#[test]
fn keys_can_be_rebound_for_a_french_layout_and_arrows_still_work() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("s").click("Up").keys("z").click("Left").keys("q");
    let mut driver = driver.relaunch(playing(&classic()));
    assert_eq!(driver.sees("ZQSD").keys("w z q Down").wait(0.22).turns(), "U1 L1 D1");
}

#[test]
fn a_russian_layout_needs_no_rebinding() {
    assert_eq!(running().keys("ц ф ы").wait(0.32).turns(), "R1 U1 L1 D1");
}

#[test]
fn the_pointer_hides_during_play_until_it_moves() {
    let mut driver = running();
    assert!(!driver.app.shows_pointer());
    assert!(driver.input(Input::PointerMoved([9.0, 9.0])).wait(0.1).app.shows_pointer());
}

#[test]
fn a_key_to_the_side_waits_until_the_snake_is_off_the_bridge() {
    for pause in ["", "p"] {
        let mut driver = Driver::playing("tick: 100\nH++..\n.....");
        driver.keys("Right").keys(pause).keys("Down").wait(0.35);
        assert_eq!(driver.turns(), "R3 D1", "{pause}");
    }
}

#[test]
fn a_gate_hint_says_its_price_pauses_and_shows_the_way() {
    let mut driver = Driver::playing("tick: 100\nWWWWW\nG...W\nW..WW\nWWWWW");
    driver.keys("Right").sees("Hint, costs a star").keys("h h").wait(0.5);
    driver.sees("Go down").sees("The most from here is 5 of 5 cells");
    assert_eq!(driver.keys("Down").turns(), "R1 D1");
    driver.keys("Backspace").sees("Undo").sees("1 of 5");
    driver.sees("Hint, paid for");
}
