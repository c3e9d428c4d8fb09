//! The player's panel for an audience: the turn that is on, and little else, in very large type.

use crate::app::screens::turn_list::note;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::replay::Playback;
use crate::scene;
use crate::text::{tr, trc};

pub(super) fn show(ui: &mut Ui, mut room: Rect, playback: &Playback) {
    let game = playback.game();
    if game.is_match() {
        for (name, value) in scene::figures(game) {
            line(ui, &mut room, name, TextSize::Subheading, Ink::dim);
            line(ui, &mut room, &value, TextSize::Display, Ink::bold);
        }
    } else {
        turns(ui, &mut room, playback);
    }
    if playback.is_at_end() {
        room.cut_top(space::MEDIUM);
        ui.paragraph(
            &mut room,
            &scene::ending_among(game, ui.seat_names(None)),
            Ink::bold(TextSize::Heading),
        );
    }
}

fn turns(ui: &mut Ui, room: &mut Rect, playback: &Playback) {
    let count = playback.turn_count();
    let current = playback.current_turn();
    let spelled = |index: usize| playback.run().turns()[index].spelled(playback.game().ruleset());
    let place = current.map_or(tr!("Ready").to_owned(), |turn| {
        tr!("Turn {number} of {count}", number = turn + 1, count)
    });
    line(ui, room, &place, TextSize::Heading, Ink::dim);
    if let Some(turn) = current {
        let accent = ui.colours.accent;
        line(ui, room, &spelled(turn), TextSize::Poster, |size| Ink::bold(size).colour(accent));
        ui.paragraph(room, &note(playback, turn).0, Ink::plain(TextSize::Heading));
    }
    let next = current.map_or(0, |turn| turn + 1);
    if next < count && !playback.is_at_end() {
        let mut foot = room.cut_bottom(TextSize::Heading.line() + TextSize::Display.line());
        line(ui, &mut foot, trc!("the coming turn", "Next"), TextSize::Heading, Ink::dim);
        line(ui, &mut foot, &spelled(next), TextSize::Display, Ink::bold);
    }
}

fn line(ui: &mut Ui, room: &mut Rect, text: &str, size: TextSize, ink: impl Fn(TextSize) -> Ink) {
    ui.text(room.cut_top(size.line()), text, ink(size));
}
