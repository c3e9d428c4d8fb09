//! Playing with gamepads.

use super::versus::{COUNTDOWN, YARD, sitting};
use super::{Driver, FRAME, thinking};
use crate::app::{Input, Opening, PadButton, PadChange, PadEvent, PadFamily, Wake};
use crate::rules::Direction;
use crate::rules::testing::turns;

const MEADOW: &str = "rules: classic\ntick: 100\n\n..H.......\n..........\n..........";

pub(super) fn buttons() -> impl Iterator<Item = PadButton> {
    use PadButton::*;
    let sides = [LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Select, Start];
    [South, East, West, North].into_iter().chain(sides).chain(Direction::ALL.map(Way))
}

impl Driver {
    fn pad(&mut self, id: usize, change: PadChange) -> &mut Self {
        self.look().app.pad(PadEvent { id, change });
        self.frame(FRAME)
    }

    pub(super) fn plug(&mut self, id: usize) -> &mut Self {
        self.pad(id, PadChange::Plugged(PadFamily::Xbox))
    }

    /// By the names on an Xbox pad.
    pub(super) fn buttons(&mut self, id: usize, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let button = buttons().find(|&it| PadFamily::Xbox.label(it) == name).unwrap();
            self.pad(id, PadChange::Down(button)).pad(id, PadChange::Up(button));
        }
        self
    }
}

#[test]
fn a_pad_alone_reaches_every_screen_of_the_menu_and_comes_back() {
    let stops = [
        ("A", "Side road"),
        ("→ A", "FIELD 1"),
        ("↓ A", "Boulders"),
        ("↓ → A", "Today's puzzle"),
        ("↓ → → A", "gives a pad a seat"),
        ("↓ → → → A", "New script"),
        ("↓ ↓ A", "Paste"),
        ("↓ ↓ → A", "No records yet"),
        ("↓ ↓ → A ↓ A", "No trips yet"),
        ("Y RB", "Field after field"),
        ("Start", "Reduced motion"),
    ];
    for (way, sign) in stops {
        let mut driver = Driver::open(Opening::Menu);
        driver.plug(7).buttons(7, way).sees(sign);
        assert!(!driver.shows("Your levels and scripts"), "{way}");
        driver.buttons(7, "B B B B B").sees("Your levels and scripts");
        assert!(!driver.app.is_done());
    }
}

#[test]
fn buttons_are_named_as_on_what_was_last_used() {
    let mut driver = Driver::playing(MEADOW);
    driver.pad(0, PadChange::Plugged(PadFamily::of("Wireless Controller 054c")));
    driver.sees("Pad 1 is ready").sees("the arrows or WASD").buttons(0, "RT");
    driver.sees("the pad or the stick").sees("Circle").wait(6.0).sees("Share reaches every button");
    driver.keys("0").sees("Esc");
}

#[test]
fn the_stick_steers_and_back_pauses_before_it_ends_a_game() {
    let mut driver = Driver::playing(MEADOW);
    driver.plug(0).pad(0, PadChange::Stick([0.3, 0.4])).wait(0.5).sees("Steer with");
    driver.pad(0, PadChange::Stick([0.2, 0.9])).pad(0, PadChange::Stick([0.9, 0.1])).wait(0.3);
    driver.buttons(0, "B").sees("Paused").buttons(0, "B").sees("Finished");
    let played = driver.games()[0].run.turns().to_vec();
    assert_eq!((played[0], played[1].direction), (turns("D1")[0], Direction::Right));
}

#[test]
fn unplugging_pauses_and_a_pad_is_deaf_while_another_window_has_the_focus() {
    let mut driver = Driver::playing(MEADOW);
    driver.plug(0).input(Input::Focus(false)).buttons(0, "→").wait(0.3).sees("Steer with");
    driver.input(Input::Focus(true)).buttons(0, "→").pad(0, PadChange::Unplugged);
    driver.wait(2.0).sees("Paused").sees("Pad 1 was unplugged").sees("Esc");
}

#[test]
fn a_held_way_runs_at_think_pace_and_a_held_undo_repeats() {
    let mut driver = Driver::open(thinking("WWWWWWWW\nG......W\nW......W\nWWWWWWWW"));
    let right = PadButton::Way(Direction::Right);
    driver.plug(0).pad(0, PadChange::Down(right)).wait(1.5).pad(0, PadChange::Up(right));
    driver.sees("6 of 12").pad(0, PadChange::Down(PadButton::West)).wait(0.2).sees("5 of 12");
    assert_ne!(driver.app.wake(), Wake::OnInput);
    driver.wait(1.0).sees("0 of 12");
}

#[test]
fn select_reaches_the_buttons_that_have_none_on_the_pad() {
    let mut driver = Driver::open(thinking("WWWW\nG..W\nWWWW"));
    driver.plug(0).buttons(0, "Select ↓ A").sees("How to play");
}

#[test]
fn four_pads_join_a_match_and_each_steers_its_own_snake() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("5");
    for id in [10, 20, 30, 40, 50] {
        driver.plug(id).buttons(id, "X");
    }
    let seats = |driver: &Driver| {
        let seats = driver.app.ctx.settings().versus.seats.iter();
        seats.map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(seats(&driver), "pad1 pad2 pad3 pad4");
    assert_eq!(seats(driver.buttons(20, "X")), "pad1 easy pad3 pad4");
    driver.buttons(20, "X Start").sees("starts in").sees("Pad 4");

    let mut driver = sitting(YARD, "pad2,pad1");
    driver.plug(5).plug(6).wait(COUNTDOWN).buttons(6, "↓").buttons(5, "↑").wait(2.0);
    let played = (*driver.games()[0].run).clone();
    let last_ways = [0, 1].map(|seat| played.scripts[seat].turns.last().unwrap().direction);
    assert_eq!(last_ways, [Direction::Down, Direction::Up]);
}

#[test]
fn a_round_waits_for_a_pad_that_has_a_seat_and_gives_it_the_seat_back() {
    let mut driver = sitting(YARD, "pad1,pad2");
    driver.plug(0).wait(COUNTDOWN + 1.0).sees("Waiting for pad 2");
    driver.plug(1).wait(COUNTDOWN).pad(0, PadChange::Unplugged).wait(3.0);
    driver.sees("Waiting for pad 1").plug(9).sees("Paused").buttons(9, "Start").wait(COUNTDOWN);
    driver.buttons(9, "↑").wait(0.3).sees("Blue wins the round");
}

#[test]
fn unplugging_in_a_countdown_pauses_and_pads_that_return_have_their_numbers() {
    let mut driver = sitting(YARD, "pad1,easy");
    driver.plug(4).plug(5).pad(4, PadChange::Unplugged).wait(COUNTDOWN + 2.0).sees("Paused");
    driver.pad(5, PadChange::Unplugged).plug(5).sees("Pad 2 is ready");
}

#[test]
fn a_slip_on_a_pad_loses_no_match_no_game_and_no_record() {
    let mut driver = sitting(YARD, "pad1,pad2");
    driver
        .plug(0)
        .plug(1)
        .wait(COUNTDOWN)
        .hasty()
        .buttons(0, "B")
        .buttons(1, "B B")
        .sees("again to leave");
    assert!(driver.shows("Paused") && driver.wait(0.5).buttons(0, "B").app.is_done());
    let mut driver = Driver::playing(MEADOW);
    driver.plug(0).buttons(0, "→ RB").sees("Paused");
    assert!(!driver.buttons(0, "B").wait(0.2).sees("Finished").shows("Assisted"));
    Driver::playing("WWWWWW\nG....W\nWWWWWW").plug(0).buttons(0, "→ LB").sees("Paused");
}

#[test]
fn a_pad_takes_the_seat_of_one_that_is_absent() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("5").plug(0).plug(1).plug(2).buttons(0, "X").buttons(1, "X");
    driver.pad(1, PadChange::Unplugged).sees("Pad 2, unplugged").buttons(2, "X").sees("Pad 3");
    assert_eq!(driver.app.ctx.settings().versus.seats.len(), 2);
}
