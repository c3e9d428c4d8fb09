//! Which widget the keys are on, and where they take it next.

use super::Rect;
use super::scroll::Scroll;
use super::text_field::Caret;
use crate::app::keymap::Command;
use crate::rules::Direction;

/// The part of a screen that a widget belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) enum Zone {
    /// What the screen is for. The focus starts here, and goes round here.
    #[default]
    Main,
    /// Toolbars, tabs and the way back.
    Frame,
}

/// A widget, by its zone and the order in which the screen lays that out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct WidgetId {
    pub(super) zone: Zone,
    pub(super) index: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Widget {
    pub(super) id: WidgetId,
    pub(super) place: Rect,
    /// The view that it scrolls in.
    pub(super) view: Option<Rect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::app) struct Focus {
    pub(super) on: WidgetId,
    pub(super) scroll: Scroll,
    pub(super) caret: Caret,
    /// Whether the player has asked for the arrows on a screen that has another use for them.
    pub(in crate::app) borrows_keys: bool,
}

impl Focus {
    /// Lands on one of `widgets`, and moves on from it if `command` says to.
    pub(super) fn settle(&mut self, widgets: &[Widget], command: Option<Command>) {
        let in_zone = widgets.iter().filter(|widget| widget.id.zone == self.on.zone);
        let Some(from) = in_zone.take(self.on.index + 1).last().or(widgets.first()) else { return };
        let to = match command {
            Some(Command::FocusNext) => next_in_order(widgets.iter(), from),
            Some(Command::FocusPrevious) => next_in_order(widgets.iter().rev(), from),
            Some(Command::Focus(direction)) => neighbour(widgets, from, direction),
            _ => None,
        };
        self.on = to.unwrap_or(from).id;
        if let Some(&Widget { place, view: Some(view), .. }) = to {
            self.scroll.reveal(place, view);
        }
    }
}

/// The widget after `from`, going round.
fn next_in_order<'a>(
    mut widgets: impl Iterator<Item = &'a Widget> + Clone,
    from: &Widget,
) -> Option<&'a Widget> {
    widgets.clone().skip_while(|widget| widget.id != from.id).nth(1).or_else(|| widgets.next())
}

fn neighbour<'a>(widgets: &'a [Widget], from: &Widget, direction: Direction) -> Option<&'a Widget> {
    let ahead = widgets
        .iter()
        .filter_map(|widget| Some((widget, gaps(from.place, widget.place, direction)?)));
    let nearest = |in_line: bool| {
        let candidates = ahead.clone().filter(|(_, gaps)| !in_line || gaps.aside < 0.0);
        candidates
            .min_by(|(_, one), (_, other)| one.distance().total_cmp(&other.distance()))
            .map(|(widget, _)| widget)
    };
    // A column's end leads to the next column, since steppers keep Left and Right for themselves.
    let main = widgets.iter().filter(|widget| widget.id.zone == Zone::Main);
    let is_one_row = main.clone().all(|widget| widget.place.y == from.place.y);
    nearest(true).or_else(|| match (from.id.zone, direction) {
        _ if is_one_row => nearest(false),
        (Zone::Main, Direction::Down) => next_in_order(main, from),
        (Zone::Main, Direction::Up) => next_in_order(main.rev(), from),
        _ => nearest(false),
    })
}

/// The room between two widgets, in points.
#[derive(Clone, Copy, Debug)]
struct Gaps {
    ahead: f32,
    /// Below 0 if they are in line.
    aside: f32,
}

impl Gaps {
    fn distance(self) -> f32 {
        self.ahead + self.aside.max(0.0)
    }
}

/// `None` unless all of `to` lies in `direction` of `from`.
fn gaps(from: Rect, to: Rect, direction: Direction) -> Option<Gaps> {
    let above = from.y - to.bottom();
    let below = to.y - from.bottom();
    let left = from.x - to.right();
    let right = to.x - from.right();
    let (ahead, aside) = match direction {
        Direction::Up => (above, left.max(right)),
        Direction::Down => (below, left.max(right)),
        Direction::Left => (left, above.max(below)),
        Direction::Right => (right, above.max(below)),
    };
    // Whole points, so that rounding never decides between the widgets of one row.
    (ahead > -0.5).then_some(Gaps { ahead: ahead.round(), aside })
}
