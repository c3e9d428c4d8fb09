//! Taps, swipes, strokes and pinches.

use super::versus::COUNTDOWN;
use super::{Driver, playing, thinking};
use crate::app::{Input, Opening, TouchPhase};
use crate::editor::Draft;
use crate::rules::Direction;

const PHONE: [f32; 2] = [390.0, 780.0];
const YARD: &str = "WWGWWW\nW....W\nW....W\nW....W\nWWWWWW";
const YARD_SIZE: [usize; 2] = [5, 6];

fn editor() -> Driver {
    Driver::on_phone(Opening::Edit(Draft::empty(|_| false).unwrap(), None), PHONE)
}

impl Driver {
    /// Two fingers land `from` apart about `centre`, and lift `to` apart.
    fn pinch(&mut self, [x, y]: [f32; 2], from: f32, to: f32) -> &mut Self {
        for (phase, span) in
            [(TouchPhase::Down, from), (TouchPhase::Moved, to), (TouchPhase::Up, to)]
        {
            self.touch(1, phase, [x - span / 2.0, y]).touch(2, phase, [x + span / 2.0, y]);
        }
        self.wait(0.05)
    }
}

#[test]
fn one_stroke_makes_several_turns_and_presses_no_button_under_it() {
    let meadow = format!("rules: classic\ntick: 100\n\n..H.....{}", "\n........".repeat(7));
    let mut driver = Driver::on_phone(playing(&meadow), PHONE);
    let centre = driver.field().unwrap().centre();
    driver.stroke(&[centre]).stroke(&[centre, centre.map(|it| it + 50.0)]).wait(0.5);
    let [x, y] = driver.sees("Steer with swipes").place_of("Autopilot");
    driver.stroke(&[[x, y - 15.0], [x, y + 15.0], [x + 30.0, y + 15.0]]).wait(0.3);
    driver.tap("Finish").sees("Paused").tap("Finish").sees("Finished");
    let turns = driver.games()[0].run.turns().to_vec();
    let ways: Vec<_> = turns.iter().map(|turn| turn.direction).collect();
    assert_eq!(ways, [Direction::Down, Direction::Right]);
    assert!(!driver.shows("Assisted"));
}

#[test]
fn at_think_pace_a_finger_draws_from_the_head_and_swipes_elsewhere() {
    let mut driver = Driver::on_phone(thinking(YARD), PHONE);
    let cell = |driver: &Driver, [row, col]: [usize; 2]| driver.cell(row, col, YARD_SIZE);
    let route = [[0, 2], [2, 2], [2, 4], [2, 3]].map(|at| cell(&driver, at));
    driver.stroke(&route).wait(0.5);
    let swipe = [[3, 1], [2, 1]].map(|at| cell(&driver, at));
    driver.stroke(&swipe).wait(0.5);
    let tapped = cell(&driver, [1, 4]);
    assert_eq!(driver.stroke(&[tapped]).wait(0.5).turns(), "D2 R1 U1 R1");
}

#[test]
fn two_fingers_zoom_about_their_middle_and_paint_nothing() {
    let mut driver = editor();
    let whole = driver.field().unwrap();
    driver.pinch(whole.centre(), 40.0, 120.0);
    assert!(driver.field().unwrap().height > whole.height);
    assert_eq!(driver.pinch(whole.centre(), 200.0, 20.0).field(), Some(whole));
    let before = driver.tap("Share").tap("Copy code").sees("clipboard").platform.clipboard.take();
    let untouched =
        editor().tap("Share").tap("Copy code").sees("clipboard").platform.clipboard.take();
    assert_eq!(before, untouched);
}

#[test]
fn a_flung_list_glides_on_and_presses_nothing() {
    let mut driver = editor();
    let [x, y] = driver.tap("Level").place_of("Scenery");
    driver.stroke(&[[x, y], [x, y - 30.0]]);
    let lifted = driver.place_of("Rows")[1];
    assert!(driver.wait(2.0).place_of("Rows")[1] < lifted - 20.0);
    assert!(driver.scroll(-1000.0) && driver.shows("None"), "{:?}", driver.texts());
}

#[test]
fn a_name_is_typed_on_the_systems_keyboard() {
    let mut driver = editor();
    driver.tap("Level").tap("Name");
    assert!(
        driver.texts().iter().any(|text| text.ends_with(" Name\u{FFFD}")),
        "{:?}",
        driver.texts()
    );
}

#[test]
fn a_resting_thumb_does_not_stop_the_other_and_turning_the_phone_pauses() {
    let meadow = format!("rules: classic\ntick: 100\n\n..H.....{}", "\n........".repeat(7));
    let mut driver = Driver::on_phone(playing(&meadow), PHONE);
    driver.stroke(&[[50.0, 50.0], [90.0, 50.0]]).touch(1, TouchPhase::Down, [20.0, 400.0]);
    driver.stroke(&[[300.0, 400.0], [300.0, 440.0]]).wait(0.2);
    driver.input(Input::Resized([PHONE[1], PHONE[0]])).wait(2.0).sees("Paused");
    driver.input(Input::Back).wait(0.1).sees("Finished");
    assert_eq!(driver.games()[0].game.heading(), Direction::Down);
}

#[test]
fn two_people_share_a_tablet_and_are_offered_no_keys() {
    let mut driver = Driver::on_phone(Opening::Menu, [768.0, 1024.0]);
    let mut offered = vec![];
    driver.tap("Versus").sees("Swipes");
    let seat = driver.place_of("Computer, easy");
    while !driver.stroke(&[seat]).shows("Computer, easy") {
        offered.push(driver.app.ctx.settings().versus.seats[1].to_string());
    }
    assert_eq!(offered, ["medium", "hard", "wasd"]);
    driver.stroke(&[seat]).stroke(&[seat]).stroke(&[seat]).sees("Top half").sees("Bottom half");
    driver.tap("Play").wait(COUNTDOWN + 0.2);
    // Both fingers are down at once, and the upper one crosses the middle.
    for (phase, far, near) in [
        (TouchPhase::Down, 500.0, 800.0),
        (TouchPhase::Moved, 560.0, 740.0),
        (TouchPhase::Up, 560.0, 740.0),
    ] {
        driver.touch(1, phase, [300.0, far]).touch(2, phase, [400.0, near]);
    }
    driver.wait(0.2).tap("Pause").tap("Back");
    let ways = [0, 1].map(|seat| driver.games()[0].game.snake_at(seat).heading());
    assert_eq!(ways, [Direction::Down, Direction::Up]);
}

#[test]
fn a_wide_field_is_turned_upright_and_swipes_and_taps_stay_true_to_the_screen() {
    let floor = format!("W{}W\n", ".".repeat(28));
    let wide = format!("{0}\nG{1}{2}{0}", "W".repeat(30), &floor[1..], floor.repeat(5));
    let mut driver = Driver::on_phone(thinking(&wide), PHONE);
    let field = driver.field().unwrap();
    assert!(field.height > 3.0 * field.width);
    driver
        .stroke(&[[20.0, 300.0], [20.0, 340.0]])
        .wait(0.3)
        .stroke(&[[60.0, 300.0], [20.0, 300.0]]);
    // Row 2, column 4 is third from the right, and fifth from the top.
    let tapped = driver.wait(0.3).cell(4, 5, [30, 8]);
    assert_eq!(driver.stroke(&[tapped]).wait(0.5).turns(), "R1 D1 R3");
    assert!(driver.field().unwrap().height > 3.0 * driver.field().unwrap().width);
}

#[test]
fn a_classic_field_has_most_of_a_phone() {
    let level = crate::Level::built_in("classic").unwrap();
    let opening = Opening::Play(level.into(), None, Default::default());
    let field = Driver::on_phone(opening, PHONE).field().unwrap();
    assert!(field.width * field.height > 0.6 * PHONE[0] * PHONE[1], "{field:?}");
}
