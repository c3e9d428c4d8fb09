//! Where the menu's cards go, in each layout.

use super::showcase;
use crate::app::ui::{Layout, Rect, Ui, height, space};

/// Of a card's name and the line under it, with their margin.
pub(super) const WORDS_HEIGHT: f32 = 70.0;
pub(super) const SMALL_CARDS: usize = 7;
const WIDEST: f32 = 1040.0;
const ROOMY_GAP: f32 = 12.0;
const HEADER_HEIGHT: f32 = 68.0;
const SMALL_CARD_HEIGHT: f32 = 68.0;
const COMPACT_HEADER_HEIGHT: f32 = 48.0;
const COMPACT_SMALL_CARD_HEIGHT: f32 = 66.0;
const TALLEST_COMPACT_CARD: f32 = 184.0;

pub(super) struct MenuLayout {
    pub(super) header: Rect,
    pub(super) big_cards: [Rect; showcase::COUNT],
    /// That of today's puzzle is twice as wide.
    pub(super) small_cards: [Rect; SMALL_CARDS],
    pub(super) links: Vec<Rect>,
}

impl MenuLayout {
    /// It is cut off the top of `room`, or in the roomy layout centred in that.
    pub(super) fn new(ui: &Ui, room: &mut Rect, link_count: usize) -> Self {
        let (gap, header_height, small_height) = match ui.is_compact() {
            true => (space::TIGHT, COMPACT_HEADER_HEIGHT, COMPACT_SMALL_CARD_HEIGHT),
            false => (ROOMY_GAP, HEADER_HEIGHT, SMALL_CARD_HEIGHT),
        };
        let is_upright = ui.layout() == Layout::Upright;
        let columns = if is_upright { 2 } else { 4 };
        let width = room.width.min(WIDEST);
        let pitch = (width + gap) / columns as f32;
        // A picture is a column high, unless the window is too low for that.
        let square = pitch - gap + WORDS_HEIGHT - space::SMALL;
        let rest = header_height + 2.0 * (small_height + height::COMPACT) + 4.0 * gap;
        let big_height =
            square.min(if ui.is_compact() { TALLEST_COMPACT_CARD } else { room.height - rest });
        if !ui.is_compact() {
            *room = room.middle(width, rest + big_height);
        }

        let header = room.cut_top(header_height);
        let mut cards = Cards { room, gap, pitch, row: Rect::default() };
        let big_cards = [columns / 2; showcase::COUNT].map(|span| cards.next(span, big_height));
        let small_cards = [1, 1, 1, 1, 2, 1, 1].map(|span| cards.next(span, small_height));
        room.cut_top(gap);
        let (rows, columns) = if is_upright { (link_count.div_ceil(3), 3) } else { (2, 4) };
        let mut links: Vec<Rect> = Vec::new();
        for _ in 0..rows {
            let row = match ui.is_compact() {
                true => room.row(height::FINGER),
                false => room.cut_top(height::COMPACT),
            };
            links.extend((0..columns).map(|column| row.column(column, columns)));
        }
        // A ninth link comes only after a game. Up here it moves none of the others.
        links.push(header.column(2, columns).middle(links[0].width, links[0].height));
        Self { header, big_cards, small_cards, links }
    }
}

/// Places cards as words are placed in lines.
struct Cards<'a> {
    room: &'a mut Rect,
    gap: f32,
    pitch: f32,
    /// What is left of the last row.
    row: Rect,
}

impl Cards<'_> {
    fn next(&mut self, span: usize, height: f32) -> Rect {
        if self.row.width < self.pitch / 2.0 {
            self.room.cut_top(self.gap);
            self.row = self.room.cut_top(height);
        }
        let place = self.row.cut_left(self.pitch * span as f32 - self.gap);
        self.row.cut_left(self.gap);
        place
    }
}
