//! Matches: setting one up, and playing its rounds.

mod aftermath;
mod chips;
mod frame;
mod round;
mod setup;

pub(in crate::app) use round::Round;
pub(in crate::app) use setup::VersusSetup;

use crate::app::input::Device;
use crate::app::ui::{Layout, Ui};
use crate::seats::{Keys, Who};
use crate::text::tr;

/// Who has `seat`: with the letters that the player has in place of WASD and IJKL, or for fingers
/// the part of the screen to swipe on.
fn label(ui: &Ui, players: &[Who], seat: usize) -> String {
    let is_touched = ui.keymap.device == Device::Touch;
    let half = |upright: &str, sideways: &str| match ui.layout() {
        _ if !shares_screen(players) => tr!("Swipes").to_owned(),
        Layout::Upright => upright.to_owned(),
        _ => sideways.to_owned(),
    };
    match &players[seat] {
        Who::Person(Keys::Arrows) if is_touched => half(tr!("Top half"), tr!("Left half")),
        Who::Person(Keys::Wasd) if is_touched => half(tr!("Bottom half"), tr!("Right half")),
        Who::Person(Keys::Wasd) => ui.keymap.steering_letters(),
        Who::Person(Keys::Ijkl) => ui.keymap.second_steering_letters(),
        who => who.label(),
    }
}

/// Whether swipes on the second half of a touch screen are someone's own.
fn shares_screen(players: &[Who]) -> bool {
    let people = players.iter().filter(|who| matches!(who, Who::Person(_)));
    players.contains(&Who::Person(Keys::Wasd)) && people.count() > 1
}
