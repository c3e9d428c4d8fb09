//! Shapes and text, in points. Outside a frame they do nothing.

use super::{Rect, TextSize, Ui};
use crate::scene::{Colour, SeatNames, Sprite, TextStyle};

/// Sizes are whole pixels, so no formula gives the largest that fits.
const SHRINKINGS: [f32; 5] = [1.0, 0.93, 0.86, 0.8, 0.73];
const SMALLEST: f32 = 0.66;

#[derive(Clone, Copy, Debug)]
enum Tone {
    Text,
    Dim,
    Own(Colour),
}

/// How a text is set.
#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct Ink {
    size: f32,
    line: f32,
    bold: bool,
    tone: Tone,
    /// From 0 at the left to 1 at the right.
    alignment: f32,
}

impl Ink {
    pub(in crate::app) const fn plain(size: TextSize) -> Self {
        Self {
            size: size.points(),
            line: size.line(),
            bold: false,
            tone: Tone::Text,
            alignment: 0.0,
        }
    }

    pub(in crate::app) const fn bold(size: TextSize) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub(in crate::app) const fn dim(size: TextSize) -> Self {
        Self { tone: Tone::Dim, ..Self::plain(size) }
    }

    pub(in crate::app) const fn colour(self, colour: Colour) -> Self {
        Self { tone: Tone::Own(colour), ..self }
    }

    /// For type that follows the size of a cell.
    pub(in crate::app) const fn at_size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(in crate::app) const fn centred(self) -> Self {
        Self { alignment: 0.5, ..self }
    }

    pub(in crate::app) const fn right(self) -> Self {
        Self { alignment: 1.0, ..self }
    }
}

impl Ui<'_> {
    /// The snakes of a match, by the colours that they have in the window.
    pub(in crate::app) fn seat_names(&self, you: Option<usize>) -> SeatNames {
        SeatNames::in_theme(&self.canvas.theme, you)
    }

    /// `rect` in whole pixels.
    pub(in crate::app) fn pixels(&self, rect: Rect) -> Rect {
        let exact = rect.scaled(self.canvas.scale());
        let x = exact.x.round();
        let y = exact.y.round();
        Rect::new(x, y, exact.right().round() - x, exact.bottom().round() - y)
    }

    fn style(&self, ink: Ink) -> TextStyle {
        self.style_at(ink, self.canvas.text_scale)
    }

    fn style_at(&self, ink: Ink, enlargement: f32) -> TextStyle {
        let size = (ink.size * enlargement * self.canvas.scale()).round().max(1.0);
        TextStyle { size: size as u16, bold: ink.bold }
    }

    /// As much larger than usual as the player asks, or as `room` allows. It is smaller than usual
    /// if `text` would not fit otherwise, but by no more than a third.
    fn style_within(&self, room: Rect, text: &str, ink: Ink) -> TextStyle {
        let most = self.canvas.text_scale;
        let is_low_enough = |&scale: &f32| f32::from(self.style_at(ink, scale).size) <= room.height;
        let enlargements = [most, most.midpoint(1.0)].into_iter().filter(is_low_enough);
        let mut styles = enlargements.chain(SHRINKINGS).map(|scale| self.style_at(ink, scale));
        let fitting = styles.find(|style| style.width(text) <= room.width + 0.5);
        fitting.unwrap_or(self.style_at(ink, SMALLEST))
    }

    pub(in crate::app) fn width(&self, text: &str, ink: Ink) -> f32 {
        self.style(ink).width(text) / self.canvas.scale()
    }

    pub(super) fn caret(&self, text: &str, place: usize, ink: Ink) -> f32 {
        self.style(ink).caret(text, place) / self.canvas.scale()
    }

    /// `ink`, made smaller if that lets `text` fit in `room`, but by no more than a third.
    pub(super) fn shrunk(&self, text: &str, ink: Ink, room: f32) -> Ink {
        let with = |share: f32| Ink { size: ink.size * share, ..ink };
        let mut inks = SHRINKINGS.into_iter().map(with);
        inks.find(|&ink| !self.is_drawing() || self.width(text, ink) <= room)
            .unwrap_or(with(SMALLEST))
    }

    /// One line, centred in the height of `rect`. If it is too wide it is made smaller, then set in
    /// two lines, and only then cut short.
    pub(in crate::app) fn text(&mut self, rect: Rect, text: &str, ink: Ink) {
        if !self.is_drawing() || rect.is_empty() || !self.is_in_view(rect) {
            return;
        }
        let room = rect.scaled(self.canvas.scale());
        let style = self.style_within(room, text, ink);
        let is_too_wide = style.width(text) > room.width + 0.5;
        let pitch = 1.1 * f32::from(style.size);
        if is_too_wide
            && 2.0 * pitch <= 1.1 * room.height
            && text.contains(' ')
            && let [first, second] = &style.wrap(text, room.width)[..]
        {
            let mut lines = room.middle(room.width, 2.0 * pitch);
            self.line(lines.cut_top(pitch), first, style, ink);
            return self.line(lines, second, style, ink);
        }
        self.line(room, text, style, ink);
    }

    /// `room` is in pixels.
    fn line(&mut self, room: Rect, text: &str, style: TextStyle, ink: Ink) {
        let shown = style.fit(text, room.width);
        let x = room.x + (room.width - style.width(&shown)) * ink.alignment;
        let baseline = room.centre()[1] + f32::from(style.size) * 0.36;
        let colour = match ink.tone {
            Tone::Text => self.colours.text,
            Tone::Dim => self.colours.dim,
            Tone::Own(colour) => colour,
        };
        self.canvas.text(&shown, style, [x, baseline], colour);
        #[cfg(test)]
        {
            let in_view = |rect: Rect| self.canvas.scroll_clip.map_or(rect, |it| it.overlap(rect));
            let height = f32::from(style.size) * 0.72;
            let letters = in_view(Rect::new(x, baseline - height, style.width(&shown), height));
            let room = in_view(room);
            self.canvas
                .log
                .cut
                .extend((shown != text && shown.ends_with('…')).then(|| text.to_owned()));
            self.canvas.log.inked.push((shown.clone(), letters));
            self.canvas.log.texts.push((shown, room));
        }
    }

    pub(in crate::app) fn wrap(&self, text: &str, ink: Ink, room: f32) -> Vec<String> {
        const MOST_LINES: usize = 12;
        let mut lines = self.style(ink).wrap(text, room * self.canvas.scale());
        lines.truncate(MOST_LINES);
        lines
    }

    /// Wrapped text, cut off the top of `room`. It is made smaller before any line is left out.
    pub(in crate::app) fn paragraph(&mut self, room: &mut Rect, text: &str, ink: Ink) {
        let with = |share: f32| Ink { size: ink.size * share, line: ink.line * share, ..ink };
        let fits = |ink: &Ink| {
            let lines = self.wrap(text, *ink, room.width).len() as f32;
            (lines - 1.0) * ink.line + ink.size * 1.2 <= room.height
        };
        let ink = SHRINKINGS.map(with).into_iter().find(fits).unwrap_or(ink);
        for line in self.wrap(text, ink, room.width) {
            if room.height >= ink.size * 1.2 {
                self.text(room.cut_top(ink.line), &line, ink);
            } else {
                #[cfg(test)]
                self.canvas.log.cut.push(line);
            }
        }
    }

    pub(in crate::app) fn rounded(&mut self, rect: Rect, radius: f32, colour: Colour) {
        if self.is_drawing() {
            self.canvas.rounded(self.pixels(rect), radius * self.canvas.scale(), colour.opaque());
        }
    }

    /// A panel that floats over other things.
    pub(in crate::app) fn card(&mut self, rect: Rect) {
        self.rounded(rect.inset(-1.5), 11.5, self.colours.line.mix(self.colours.dim, 0.35));
        self.rounded(rect, 10.0, self.colours.background);
    }

    /// A hairline along the bottom of `rect`.
    pub(in crate::app) fn underline(&mut self, rect: Rect) {
        if self.is_drawing() {
            let line = self.pixels(rect).cut_bottom(self.canvas.scale().round().max(1.0));
            self.canvas.fill(line, self.colours.line.opaque(), 0.0);
        }
    }

    /// A sprite in the largest square that fits in `rect`.
    pub(in crate::app) fn icon(&mut self, rect: Rect, sprite: Sprite, tint: Colour) {
        self.grown_icon(rect, sprite, tint, 1.0);
    }

    /// As [`Self::icon`], grown by `scale`. It is drawn once for all scales, so it can be animated.
    pub(in crate::app) fn grown_icon(
        &mut self,
        rect: Rect,
        sprite: Sprite,
        tint: Colour,
        scale: f32,
    ) {
        if self.is_drawing() {
            let side = rect.width.min(rect.height);
            let square = self.pixels(rect.middle(side, side));
            self.canvas.sprite(sprite, Rect { height: square.width, ..square }, tint, scale, 0.0);
        }
    }
}
