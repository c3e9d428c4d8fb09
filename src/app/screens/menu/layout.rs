//! Where the menu's cards go, in each layout.

use super::showcase;
use crate::app::ui::{Layout, Rect, Ui, height, space};

/// Of a card's name and the line under it, with their margin.
pub(super) const WORDS_HEIGHT: f32 = 70.0;
pub(super) const SMALL_CARDS: usize = 4;
pub(super) const LINKS: usize = 4;
const WIDEST: f32 = 1040.0;
const ROOMY_GAP: f32 = 14.0;
const HEADER_HEIGHT: f32 = 76.0;
const SMALL_CARD_HEIGHT: f32 = 84.0;
const COMPACT_HEADER_HEIGHT: f32 = 48.0;
const COMPACT_SMALL_CARD_HEIGHT: f32 = 66.0;
const LOWEST_BIG_CARD: f32 = 120.0;

pub(super) struct MenuLayout {
    pub(super) header: Rect,
    pub(super) big_cards: [Rect; showcase::COUNT],
    pub(super) small_cards: [Rect; SMALL_CARDS],
    pub(super) links: [Rect; LINKS],
}

impl MenuLayout {
    /// It is cut off the top of `room`, or in the roomy layout centred in that.
    pub(super) fn new(ui: &Ui, room: &mut Rect) -> Self {
        let (gap, header_height, small_height) = match ui.is_compact() {
            true => (space::TIGHT, COMPACT_HEADER_HEIGHT, COMPACT_SMALL_CARD_HEIGHT),
            false => (ROOMY_GAP, HEADER_HEIGHT, SMALL_CARD_HEIGHT),
        };
        let is_upright = ui.layout() == Layout::Upright;
        let columns = if is_upright { 2 } else { 4 };
        let width = room.width.min(WIDEST);
        let pitch = (width + gap) / columns as f32;
        let [big_rows, small_rows] = if is_upright { [2.0; 2] } else { [1.0; 2] };
        let link_height = ui.tall(height::BUTTON);
        let gaps = (big_rows + small_rows + 1.0) * gap;
        let rest = header_height + small_rows * small_height + link_height + gaps;
        // A picture is a little over a column high, unless the window is too low for that.
        let tallest = 1.1 * pitch + WORDS_HEIGHT;
        let spare = (ui.inside().height - rest) / big_rows;
        let big_height = tallest.min(spare.floor()).max(LOWEST_BIG_CARD);
        if !ui.is_compact() {
            *room = room.middle(width, rest + big_height);
        }

        let header = room.cut_top(header_height);
        let mut cards = Cards { room, gap, pitch, row: Rect::default() };
        let big_cards = [2; showcase::COUNT].map(|span| cards.next(span, big_height));
        let small_cards = [1; SMALL_CARDS].map(|span| cards.next(span, small_height));
        room.cut_top(gap);
        let links = room.cut_top(link_height).columns();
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
