//! Choosing how long a step takes.

use crate::app::ui::{Rect, Ui, stepped};
use crate::store::SPEEDS;
use crate::text::{tr, trc};

const TICKS: [usize; 12] = [40, 50, 60, 75, 90, 110, 130, 150, 180, 220, 280, 400];

pub(super) fn speed_name(tick: usize) -> Option<&'static str> {
    let names = [trc!("speed", "Fast"), trc!("speed", "Normal"), trc!("speed", "Slow")];
    SPEEDS.iter().position(|&named| named == tick).map(|index| names[index])
}

/// A stepper for any tick, on which a step up is faster.
pub(super) fn tick_stepper(ui: &mut Ui, place: Rect, tick: usize) -> Option<usize> {
    ui.stepper(place, tr!("A step takes"), &tr!("{tick} ms", tick))
        .map(|step| stepped(TICKS, tick, -step))
}

/// A stepper for the ticks that have a name.
pub(super) fn speed_stepper(ui: &mut Ui, place: Rect, tick: usize) -> Option<usize> {
    let step =
        ui.stepper(place, tr!("Speed"), speed_name(tick).unwrap_or(trc!("speed", "Custom")))?;
    Some(stepped(SPEEDS, tick, -step))
}
