//! Random keys, pads, fingers, clicks and resizes, in any order.

use std::collections::HashSet;

use super::{Driver, pads, press};
use crate::app::{
    Input, Opening, PadChange, PadEvent, PadFamily, PointerButton, Press, Touch, TouchPhase,
};
use crate::rules::SplitMix64;

const KEYS: &str = "Up Down Left Right Up Down Left Right Enter Enter Escape Escape Space Tab Backspace Delete Home End \
    PageUp PageDown F1 F2 F3 F4 F5 F6 F11 a b c d e f g h i j k l m n o p r s t u v w x y ж 0 1 2 3 4 5 6 + - \
    ctrl+c ctrl+d ctrl+f ctrl+g ctrl+l ctrl+n ctrl+p ctrl+r ctrl+v ctrl+y ctrl+z ctrl+Left shift+Down shift+Tab";
const PHASES: [TouchPhase; 6] = {
    use TouchPhase::*;
    [Down, Moved, Moved, Up, Up, Cancelled]
};
/// A word from each of the main screens.
const SIGNS: [&str; 15] = [
    "Shorter",
    "More choices",
    "a picture of a run",
    "More",
    "round 1",
    "Yours",
    "Reduced motion",
    "Finish",
    "Hint",
    "Share",
    "EDITOR",
    "THINK",
    "RUSH",
    "Longest streak",
    "Watch",
];

fn random_input(random: &mut SplitMix64, keys: &[Press], size: &mut [f32; 2]) -> Input {
    let button =
        [PointerButton::Left, PointerButton::Left, PointerButton::Right, PointerButton::Middle]
            [random.below(4)];
    match random.below(1000) {
        0 => Input::Key(press(["F12", "ctrl+s"][random.below(2)])),
        1..8 => {
            *size = [0; 2].map(|_| {
                [0.0, 1.0, 7.0, 60.0, 300.0, 480.0][random.below(6)] * (0.5 + random.unit())
            });
            Input::Resized(*size)
        }
        8..20 => Input::Focus(random.below(2) == 0),
        20..24 => Input::DragLost,
        420..500 => Input::KeyUp,
        500..620 => Input::Touch(Touch {
            finger: random.below(8).saturating_sub(5) as u64,
            phase: PHASES[random.below(PHASES.len())],
            at: size.map(|side| side * random.unit()),
        }),
        24..60 => Input::Wheel([1.0, -1.0][random.below(2)]),
        60..220 => Input::PointerMoved(size.map(|side| side * (random.unit() * 1.2 - 0.1))),
        220..320 => Input::ButtonDown(button),
        320..420 => Input::ButtonUp(button),
        _ => Input::Key(Press { repeat: random.below(12) == 0, ..keys[random.below(keys.len())] }),
    }
}

fn random_pad_event(random: &mut SplitMix64) -> PadEvent {
    let button = pads::buttons().nth(random.below(pads::buttons().count())).unwrap();
    let change = match random.below(20) {
        0..3 => PadChange::Plugged(PadFamily::PlayStation),
        3 => PadChange::Unplugged,
        4..7 => PadChange::Stick([0; 2].map(|_| random.unit() * 2.0 - 1.0)),
        7..12 => PadChange::Up(button),
        _ => PadChange::Down(button),
    };
    PadEvent { id: random.below(5), change }
}

#[test]
fn a_hundred_thousand_random_inputs_never_panic() {
    let mut random = SplitMix64::new(2);
    let mut size = [640.0, 480.0];
    let keys: Vec<Press> = KEYS.split_whitespace().map(press).collect();
    let mut driver = Driver::confined(Opening::Menu);
    let mut seen = HashSet::new();
    for count in 1..=100_000 {
        // A new home now and then, before drafts and rebound keys close off parts of the game.
        if driver.app.is_done() || count % 2500 == 0 {
            driver.app.close();
            driver = if count % 2500 == 0 {
                Driver::confined(Opening::Menu)
            } else {
                driver.relaunch(Opening::Menu)
            };
        }
        let input = random_input(&mut random, &keys, &mut size);
        if !(driver.app.stack.depth() == 1
            && input == Input::Key(press("Escape"))
            && random.below(20) > 0)
        {
            driver.input(input);
        }
        if random.below(6) == 0 {
            driver.app.pad(random_pad_event(&mut random));
        }
        if random.below(8) == 0 {
            driver.frame([0.0, 0.016, 0.2, 9.0][random.below(4)]);
            driver.effects.clear();
            seen.extend(SIGNS.into_iter().filter(|sign| driver.shows(sign)));
        }
    }
    assert_eq!(seen, HashSet::from(SIGNS));
}
