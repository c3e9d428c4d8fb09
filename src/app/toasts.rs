//! Short messages over the screen: what was saved, and what went wrong.

use super::ui::{Ink, Rect, TextSize, Ui, height, space};

const MOST_SHOWN: usize = 4;
/// The width of a card that is not text.
const PADDING: f32 = 2.0 * space::SMALL + space::LARGE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mood {
    Good,
    Trouble,
}

#[derive(Debug)]
struct Toast {
    text: String,
    mood: Mood,
    until: f64,
}

#[derive(Debug, Default)]
pub(super) struct Toasts {
    shown: Vec<Toast>,
    /// Whether one has come since the last frame.
    has_news: bool,
}

impl Toasts {
    /// Says whether these words are new, and not just shown for longer.
    pub(super) fn add(&mut self, text: String, mood: Mood, now: f64) -> bool {
        let repeated = self.shown.extract_if(.., |toast| toast.text == text).count() > 0;
        let seconds = if mood == Mood::Trouble { 9.0 } else { 5.0 };
        self.shown.push(Toast { text, mood, until: now + seconds });
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN));
        self.has_news = true;
        !repeated
    }

    /// `saving` is how far an export has come.
    pub(super) fn update(&mut self, ui: &mut Ui, now: f64, saving: Option<f32>) {
        let expired = self.shown.extract_if(.., |toast| toast.until < now).count();
        if std::mem::take(&mut self.has_news) || expired > 0 || saving.is_some() {
            ui.redraw();
        }
        if !self.shown.is_empty() {
            ui.keep_polling();
        }
        let mut room = ui.screen().inset(space::LARGE + space::SMALL);
        room.width = (room.width - 300.0).min(640.0);
        room.cut_bottom(height::ROW);
        if let Some(share) = saving {
            card(ui, &mut room, &format!("Saving… {:.0}%", share * 100.0), Mood::Good);
        }
        for toast in self.shown.iter().rev() {
            card(ui, &mut room, &toast.text, toast.mood);
        }
    }
}

fn card(ui: &mut Ui, room: &mut Rect, text: &str, mood: Mood) {
    if !ui.is_drawing() {
        return;
    }
    let ink = Ink::plain(TextSize::Body);
    let lines = ui.wrap(text, ink, room.width - PADDING);
    let mut card = room.cut_bottom(lines.len() as f32 * TextSize::Body.line() + 2.0 * space::SMALL);
    room.cut_bottom(space::TIGHT);
    card.width = lines.iter().map(|line| ui.width(line, ink)).fold(0.0, f32::max) + PADDING;
    ui.card(card);
    let mark = Rect { width: 4.0, ..card.inset(space::SMALL) };
    ui.rounded(mark, 2.0, if mood == Mood::Trouble { ui.colours.danger } else { ui.colours.good });
    let mut inside = card.inset(space::SMALL);
    inside.cut_left(space::MEDIUM);
    for line in lines {
        ui.text(inside.cut_top(TextSize::Body.line()), &line, ink);
    }
}
