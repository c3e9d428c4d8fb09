//! The list of turns beside a run, with what became of each.

use crate::app::stage::draw_seat_badge;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::replay::Playback;
use crate::rules::{Orders, Ruleset, Turn, TurnEnd};
use crate::scene::Colour;
use crate::text::{tr, trn};

const ROW: f32 = 25.0;
/// What a row grows by when its note needs a line of its own.
const NOTE_LINE: f32 = 16.0;
/// What a row needs before a note on the same line.
const TURN_WIDTH: f32 = 90.0;
const SEAT_COLUMN: f32 = 40.0;
const BADGE: f32 = 17.0;

#[derive(Debug, Default)]
pub(super) struct TurnList {
    first: usize,
    /// The turn that the list last scrolled to. It stays where the wheel put it until that changes.
    followed: Option<usize>,
    /// The part of a row that a finger has dragged it by.
    dragged: f32,
}

/// What happened to a turn, and whether that is out of the ordinary. Until the turn has been played
/// it is empty, so that an audience can be asked what will happen.
pub(super) fn note(playback: &Playback, index: usize) -> (String, bool) {
    let report = playback.report(index);
    let turn = match report {
        Some(report) if playback.game().is_match() => {
            return (trn!("{n} tick", "{n} ticks", report.moved), false);
        }
        _ if playback.position() < playback.end_of_turn(index) => return (String::new(), false),
        _ => playback.run().turns()[index],
    };
    let rules = playback.run().level.ruleset();
    let Some(report) = report else { return (tr!("not played").to_owned(), false) };
    let words = report.words(turn, rules);
    match report.end {
        TurnEnd::Collided(_) => (words, true),
        TurnEnd::Blocked(_) => (words, report.moved == 0 || !rules.slides()),
        TurnEnd::Done if rules.slides() => (words, false),
        TurnEnd::Done if report.moved < turn.count => (words, true),
        TurnEnd::Done => (String::new(), false),
    }
}

fn spell_turn(ui: &mut Ui, line: &mut Rect, turn: Turn, rules: &Ruleset, colour: Colour) {
    let arrow = Ink::bold(TextSize::Small).colour(colour);
    ui.text(line.cut_left(22.0), &turn.direction.arrow().to_string(), arrow);
    ui.text(*line, &turn.spelled(rules), Ink::bold(TextSize::Body).colour(colour));
}

/// Each living snake's number and way, in a column of its own.
fn spell_orders(ui: &mut Ui, line: &mut Rect, orders: Orders, colour: Colour) {
    let ink = Ink::bold(TextSize::Body).colour(colour).centred();
    for (seat, order) in orders.into_iter().enumerate() {
        let mut place = line.cut_left(SEAT_COLUMN);
        if let Some(direction) = order {
            draw_seat_badge(ui, place.cut_left(BADGE).middle(BADGE, BADGE), seat);
            ui.text(place, &direction.arrow().to_string(), ink);
        }
    }
}

impl TurnList {
    /// `current` is lit, and kept in view. Returns the turn that was clicked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        playback: &Playback,
        current: Option<usize>,
    ) -> Option<usize> {
        let turns = playback.run().turns();
        let rules = playback.run().level.ruleset();
        let count = playback.turn_count();
        let turn_at = |index: usize| turns[index];
        let note_of = |index: usize| note(playback, index);
        let line_height = ROW * ui.canvas.text_scale;
        let least_height = ui.tall(line_height);
        let letter_width = ui.width("n", Ink::plain(TextSize::Small));
        let text_height = |index: usize| {
            let width = note_of(index).0.chars().count() as f32 * letter_width;
            let note_lines = match width {
                _ if width <= room.width - TURN_WIDTH => 0.0,
                _ if width <= 1.3 * room.width => 1.0,
                _ => 1.5,
            };
            line_height + note_lines * NOTE_LINE
        };
        let height_of = |index: usize| text_height(index).max(least_height);
        // The first row from which `last` is still in view, in this share of the room.
        let first_showing = |last: usize, share: f32| {
            let heights = (0..=last).rev().scan(0.0, |sum: &mut f32, index| {
                Some(*sum + height_of(index)).inspect(|&next| *sum = next)
            });
            last + 1 - heights.take_while(|&sum| sum <= room.height * share).count().max(1)
        };
        let Some(last) = count.checked_sub(1) else {
            ui.text(room, tr!("No turns"), Ink::dim(TextSize::Body).centred());
            return None;
        };
        if std::mem::replace(&mut self.followed, current) != current {
            self.first = current.map_or(0, |turn| first_showing(turn, 0.6));
        }
        self.dragged += ui.finger_drag(room) / least_height;
        let scroll = ui.wheel(room).map_or(self.dragged as isize, |turn| -3 * turn as isize);
        self.dragged = self.dragged.fract();
        self.first = self.first.saturating_add_signed(scroll).min(first_showing(last, 1.0));

        let number_width = ui.width(&count.to_string(), Ink::dim(TextSize::Tiny)) + 4.0;
        let mut room = room;
        let mut clicked: Option<usize> = None;
        for index in self.first..count {
            if room.height < height_of(index) {
                break;
            }
            let row = room.cut_top(height_of(index));
            clicked = clicked.or(ui.clicked_item(row, index).then_some(index));
            let (text, notable) = note_of(index);
            let colours = ui.colours;
            let (strong, weak) = match current {
                Some(current) if current == index => ui.plate(row, true, false),
                _ if playback.is_at_end() && playback.report(index).is_none() => {
                    (colours.dim, colours.dim)
                }
                _ => (colours.text, if notable { colours.accent } else { colours.dim }),
            };
            let mut rest = row.middle(row.width, text_height(index)).inset_sides(space::TIGHT);
            let number = rest.cut_left(number_width).cut_top(line_height);
            ui.text(
                number,
                &(index + 1).to_string(),
                Ink::plain(TextSize::Tiny)
                    .colour(if current == Some(index) { weak } else { colours.dim })
                    .right(),
            );
            rest.cut_left(space::SMALL);
            let mut line = rest.cut_top(line_height);
            match playback.stretch(index).filter(|_| playback.game().is_match()) {
                Some(stretch) => spell_orders(ui, &mut line, stretch.orders, strong),
                None => spell_turn(ui, &mut line, turn_at(index), rules, strong),
            }
            let (place, ink) = match rest.height > 1.0 {
                true => (Rect { y: rest.y - 4.0, ..rest }, Ink::plain(TextSize::Small)),
                false => (line, Ink::plain(TextSize::Small).right()),
            };
            ui.text(place, &text, ink.colour(weak));
        }
        clicked
    }
}
