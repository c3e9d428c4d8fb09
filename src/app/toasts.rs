//! Short messages over the screen: what was saved, and what went wrong.

use std::path::PathBuf;

use super::Effect;
use super::context::Context;
use super::ui::{Ink, Rect, TextSize, Ui, height, space};
use crate::text::shown_path;

const MOST_SHOWN: usize = 4;
/// The width of a card that is not text.
const PADDING: f32 = 2.0 * space::SMALL + space::LARGE;

#[derive(Debug)]
struct Toast {
    text: String,
    is_trouble: bool,
    until: f64,
}

#[derive(Debug, Default)]
pub(super) struct Toasts {
    shown: Vec<Toast>,
}

/// Tells of a finished export, in the window and at the terminal.
pub(super) fn announce(result: Result<PathBuf, String>, ctx: &mut Context) {
    match result {
        Ok(path) => ctx.news.push(format!("Saved {}", shown_path(&path))),
        Err(cause) => ctx.notices.push(cause),
    }
}

impl Toasts {
    pub(super) fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let mut results: Vec<Result<PathBuf, String>> = Vec::new();
        ctx.exports.retain(|job| job.poll().map(|result| results.push(result)).is_none());
        results.into_iter().for_each(|result| announce(result, ctx));
        let expired = self.shown.extract_if(.., |toast| toast.until < ctx.now).count();
        if self.gather(ctx) || expired > 0 || !ctx.exports.is_empty() {
            ui.redraw();
        }
        if !self.shown.is_empty() || !ctx.exports.is_empty() {
            ui.keep_polling();
        }
        let mut room = ui.screen().inset(space::LARGE + space::SMALL);
        room.width = (room.width - 300.0).min(640.0);
        room.cut_bottom(height::ROW);
        if let Some(job) = ctx.exports.first() {
            card(ui, &mut room, &format!("Saving… {:.0}%", job.fraction() * 100.0), false);
        }
        for toast in self.shown.iter().rev() {
            card(ui, &mut room, &toast.text, toast.is_trouble);
        }
    }

    /// Takes in what the screens have to say, and returns whether there was anything.
    pub(super) fn gather(&mut self, ctx: &mut Context) -> bool {
        let news = ctx.news.drain(..).map(|text| (text, false));
        let fresh: Vec<(String, bool)> =
            news.chain(ctx.notices.drain(..).map(|text| (text, true))).collect();
        let any = !fresh.is_empty();
        for (text, is_trouble) in fresh {
            let repeated = self.shown.extract_if(.., |toast| toast.text == text).count() > 0;
            if is_trouble && !repeated {
                ctx.effects.push(Effect::Warn(text.clone()));
            }
            self.shown.push(Toast {
                text,
                is_trouble,
                until: ctx.now + if is_trouble { 9.0 } else { 5.0 },
            });
        }
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN));
        any
    }
}

fn card(ui: &mut Ui, room: &mut Rect, text: &str, is_trouble: bool) {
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
    ui.rounded(mark, 2.0, if is_trouble { ui.colours.danger } else { ui.colours.good });
    let mut inside = card.inset(space::SMALL);
    inside.cut_left(space::MEDIUM);
    for line in lines {
        ui.text(inside.cut_top(TextSize::Body.line()), &line, ink);
    }
}
