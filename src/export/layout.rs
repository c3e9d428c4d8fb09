//! Where the field, its rulers and its caption lie in a picture.

use std::io;
use std::sync::Arc;

use super::{ExportOptions, Format, invalid};
use crate::rules::{Field, Game};
use crate::scene::{self, Area, Colour, TextStyle, Theme, WindowColours};
use crate::text::grouped;

/// The most pixels on a side of a picture.
const MAX_SIDE: usize = 16_384;

/// A line of text, from the left end of its baseline.
#[derive(Clone, Debug)]
pub(super) struct Label {
    pub(super) text: String,
    pub(super) x: isize,
    pub(super) y: isize,
    pub(super) style: TextStyle,
    pub(super) colour: Colour,
    /// Whether it tells of the end, which an animation keeps for its last frame.
    pub(super) is_result: bool,
}

/// Places count pixels from the field's top left corner, so rulers lie at negative ones.
#[derive(Debug)]
pub(super) struct Layout {
    pub(super) theme: Arc<Theme>,
    /// Of all that is around the field.
    pub(super) colours: WindowColours,
    pub(super) tile: usize,
    pub(super) field: Area,
    pub(super) picture: Area,
    pub(super) labels: Vec<Label>,
}

/// Keeps a big field near 4,096 px, and an animation small enough to put on a page.
fn default_tile(field: &Field, format: Format) -> usize {
    let (largest, side) = if format == Format::Gif { (32, 900) } else { (48, 4096) };
    (side / field.rows().max(field.cols())).clamp(1, largest)
}

/// The width and height that an export would have.
pub(crate) fn picture_size(
    game: &Game,
    format: Format,
    options: &ExportOptions,
) -> io::Result<(usize, usize)> {
    Layout::new(game, format, options).map(|layout| (layout.picture.width, layout.picture.height))
}

impl Layout {
    pub(super) fn new(game: &Game, format: Format, options: &ExportOptions) -> io::Result<Self> {
        let rows = game.field().rows();
        let cols = game.field().cols();
        let tile = options.tile.unwrap_or_else(|| default_tile(game.field(), format));
        // A tile is never larger than the smallest walled field could have.
        let most = MAX_SIDE / rows.max(cols).max(3);
        let too_large = || {
            invalid(format!(
                "a picture has at most {} px a side, so this field takes a tile of 1 to {most} px, less any rulers and caption",
                grouped(MAX_SIDE as u64)
            ))
        };
        if !(1..=most).contains(&tile) {
            return Err(too_large());
        }
        let field = Area::new(0, 0, cols * tile, rows * tile);
        let theme = Arc::clone(&options.theme);
        let colours = theme.window_in(game.level().scenery);
        let mut layout = Self { theme, colours, tile, field, picture: field, labels: Vec::new() };
        if options.rulers {
            layout.add_rulers(rows, cols);
        }
        if options.caption {
            layout.add_caption(game);
        }
        if layout.picture.width.max(layout.picture.height) > MAX_SIDE {
            Err(too_large())
        } else {
            Ok(layout)
        }
    }

    fn add_rulers(&mut self, rows: usize, cols: usize) {
        let size = (self.tile * 2 / 5).max(self.field.width / 160).max(10);
        let style = TextStyle { size: size as u16, bold: false };
        let colour = self.colours.dim;
        let width = |number: usize| style.width(&number.to_string()).ceil() as isize;
        let size = size as isize;
        let tile = self.tile as isize;
        let mut label = |number: usize, x: isize, y: isize| {
            self.labels.push(Label {
                text: number.to_string(),
                x,
                y,
                style,
                colour,
                is_result: false,
            });
        };
        for col in
            (0..cols).step_by(scene::ruler_step((width(cols) + size / 3) as f32 / tile as f32))
        {
            label(col, col as isize * tile + (tile - width(col)) / 2, -size / 2);
        }
        for row in (0..rows).step_by(scene::ruler_step(size as f32 * 1.1 / tile as f32)) {
            label(row, -size / 2 - width(row), row as isize * tile + tile / 2 + size * 3 / 8);
        }
        let left = width(rows) + size;
        let top = size * 7 / 4;
        let rim = size;
        let width = self.field.width as isize + left + rim;
        let height = self.field.height as isize + top + rim / 2;
        self.picture = Area::new(-left, -top, width as usize, height as usize);
    }

    fn add_caption(&mut self, game: &Game) {
        let colours = self.colours;
        let size = (self.field.width / 44).max(12);
        let heading = TextStyle { size: (size * 4 / 3) as u16, bold: true };
        let plain = TextStyle { size: size as u16, bold: false };
        let figures: Vec<String> =
            scene::figures(game).iter().map(|(name, value)| format!("{name} {value}")).collect();
        let ending = scene::ending(game);
        let figures = figures.join("  ·  ");
        let x = (self.picture.x + size as isize).max(0);
        let margins = (x - self.picture.x) as f32 + size as f32;

        // A small field gets a wider picture, so that the figures are never cut.
        let title = scene::title(game.level());
        let title = heading.fit(&title, (self.picture.width as f32 - margins).max(480.0));
        let needed =
            heading.width(&title).max(plain.width(&ending)).max(plain.width(&figures)) + margins;
        self.picture.width = self.picture.width.max(needed.ceil() as usize);
        let joined = format!("{ending}   {figures}");
        let results = if plain.width(&joined) + margins <= self.picture.width as f32 {
            vec![joined]
        } else {
            vec![ending, figures]
        };

        let mut y = self.field.bottom() + size as isize * 2;
        self.labels.push(Label {
            text: title,
            x,
            y,
            style: heading,
            colour: colours.text,
            is_result: false,
        });
        for text in results {
            y += size as isize * 8 / 5;
            self.labels.push(Label {
                text,
                x,
                y,
                style: plain,
                colour: colours.dim,
                is_result: true,
            });
        }
        self.picture.height = (y - self.picture.y) as usize + size;
    }
}
