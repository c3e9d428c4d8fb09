//! One page that is being filled from the top down.

use std::borrow::Cow;

use super::PIXELS_A_POINT;
use crate::export::caption::Caption;
use crate::export::gallery::Entry;
use crate::export::label::Label;
use crate::export::layout::Layout;
use crate::export::page::{Page, Panel};
use crate::export::{ExportOptions, Paper};
use crate::rules::Game;
use crate::scene::{Area, Colour, TextStyle, WindowColours};

/// In millimetres. No printer reaches the edge.
const MARGIN: f32 = 15.0;
const BLACK: Colour = Colour([0; 3]);
const GREY: Colour = Colour([0x55; 3]);
/// A title of more lines would leave no room for its field.
const MOST_TITLE_LINES: usize = 2;

pub(super) fn millimetres(length: f32) -> usize {
    (length / 25.4 * 72.0 * PIXELS_A_POINT as f32).round() as usize
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Poster,
    Title,
    /// Over one field of several.
    Name,
    Body,
    Small,
}

impl Ink {
    pub(super) fn style(self) -> TextStyle {
        let (points, bold) = match self {
            Self::Poster => (26, true),
            Self::Title => (18, true),
            Self::Name => (11, true),
            Self::Body => (11, false),
            Self::Small => (9, false),
        };
        TextStyle { size: points * PIXELS_A_POINT as u16, bold }
    }
}

pub(super) struct Typesetter<'a> {
    pub(super) page: Page<'static>,
    /// What is still empty.
    pub(super) room: Area,
    colours: WindowColours,
    options: &'a ExportOptions,
}

impl<'a> Typesetter<'a> {
    /// The paper is white and the words are black, whatever theme the fields have.
    pub(super) fn new(title: &str, options: &'a ExportOptions, is_turned: bool) -> Self {
        let [short, long] = match options.paper {
            Paper::A4 => [210.0, 297.0],
            Paper::Letter => [215.9, 279.4],
        }
        .map(millimetres);
        let [width, height] = if is_turned { [long, short] } else { [short, long] };
        let margin = millimetres(MARGIN);
        let colours = WindowColours {
            background: Colour::WHITE,
            text: BLACK,
            dim: GREY,
            ..options.theme.window()
        };
        Self {
            page: Page {
                title: title.to_owned(),
                picture: Area::new(0, 0, width, height),
                background: Some(colours.background),
                labels: Vec::new(),
                panels: Vec::new(),
                map: None,
            },
            room: Area::new(
                margin as isize,
                margin as isize,
                width - 2 * margin,
                height - 2 * margin,
            ),
            colours,
            options,
        }
    }

    pub(super) fn colour_like(&mut self, colours: WindowColours) {
        self.colours = colours;
        self.page.background = Some(colours.background);
    }

    pub(super) fn skip(&mut self, height: usize) {
        self.room.y += height as isize;
        self.room.height = self.room.height.saturating_sub(height);
    }

    pub(super) fn label(&self, text: String, ink: Ink, [x, y]: [isize; 2]) -> Label {
        let colour = if ink == Ink::Small { self.colours.dim } else { self.colours.text };
        Label { text, x, y, style: ink.style(), colour }
    }

    pub(super) fn write(&mut self, text: &str, ink: Ink) {
        let (style, room) = (ink.style(), self.room.width as f32);
        let mut lines = style.wrap(text, room);
        if style.bold && lines.len() > MOST_TITLE_LINES {
            let last = lines.split_off(MOST_TITLE_LINES - 1).remove(0);
            lines.push(style.fit(&format!("{last}…"), room));
        }
        self.write_lines(lines, ink);
    }

    pub(super) fn write_turns(&mut self, caption: &Caption) {
        self.write_lines(caption.turn_lines(Ink::Body.style(), self.room.width as f32), Ink::Body);
    }

    fn write_lines(&mut self, lines: Vec<String>, ink: Ink) {
        let size = usize::from(ink.style().size);
        for text in lines {
            let label = self.label(text, ink, [self.room.x, self.room.y + size as isize]);
            self.page.labels.push(label);
            self.skip(size * 7 / 5);
        }
    }

    /// A field with any rulers, for this page.
    pub(super) fn layout(&self, game: &Game, tile: usize) -> Layout {
        let options = ExportOptions { transparent: false, ..self.options.clone() };
        let mut layout = Layout::uncaptioned(game, tile, &options);
        layout.colours = self.colours;
        layout.labels.iter_mut().for_each(|label| label.colour = self.colours.dim);
        layout
    }

    /// With the top left corner of its picture at `corner`.
    pub(super) fn place(&mut self, entry: Entry, layout: Layout, [x, y]: [isize; 2]) {
        let corner = [x - layout.picture.x, y - layout.picture.y];
        let game = Cow::Owned(entry.game);
        self.page.panels.push(Panel { game, layout, marks: entry.marks, corner });
    }
}
