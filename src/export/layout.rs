//! Where the field, its rulers and its caption lie in a picture.

use std::io;
use std::sync::Arc;

use super::caption::Caption;
use super::label::Label;
use super::{ExportOptions, Format, invalid, lesson};
use crate::rules::{Field, Game};
use crate::scene::{self, Area, Colour, TextStyle, Theme, WindowColours};
use crate::text::{Language, grouped, tr};

/// The most pixels on a side of a picture.
pub(super) const MAX_SIDE: usize = 16_384;
/// Players refuse a larger film, and its frames are held whole.
const MAX_FILM_SIDE: usize = 4096;
/// Windows plays no H.264 beyond 4,096 x 2,304 px.
const MAX_MP4_HEIGHT: usize = 2304;
/// The smallest tile in which a letter or a number can be made out.
pub(super) const SMALLEST_WRITTEN_TILE: usize = 8;

/// Coordinates count pixels from the field's top left corner, so rulers lie at negative ones.
#[derive(Debug)]
pub(super) struct Layout {
    pub(super) theme: Arc<Theme>,
    /// The colours of all that is around the field.
    pub(super) colours: WindowColours,
    pub(super) tile: usize,
    pub(super) field: Area,
    pub(super) picture: Area,
    pub(super) language: Language,
    pub(super) letters: bool,
    pub(super) is_transparent: bool,
    pub(super) labels: Vec<Label>,
    /// The caption's outcome and final figures. An animation shows the figures so far in their
    /// place.
    pub(super) results: Vec<Label>,
    pub(super) panel: Option<lesson::Panel>,
}

/// Keeps a big field near 4,096 px, a GIF small enough to put on a page, and a film fit for a slide.
fn default_tile(field: &Field, format: Format) -> usize {
    let (largest, side) = match format {
        Format::Gif => (32, 900),
        Format::Mp4 | Format::Webm => (64, 1280),
        _ => (48, 4096),
    };
    (side / field.rows().max(field.cols())).clamp(1, largest)
}

/// The width and height that an export would have. For a strip, they are those of one panel.
pub(crate) fn picture_size(
    game: &Game,
    format: Format,
    options: &ExportOptions,
) -> io::Result<(usize, usize)> {
    let layout = Layout::new(game, format, options)?;
    let Area { width, height, .. } = layout.picture;
    Ok(if format.is_film() { layout.film_size(format) } else { (width, height) })
}

impl Layout {
    pub(super) fn new(game: &Game, format: Format, options: &ExportOptions) -> io::Result<Self> {
        let field = game.field();
        let least = if options.has_writing() { SMALLEST_WRITTEN_TILE } else { 1 };
        let tile = options.tile.unwrap_or_else(|| default_tile(field, format).max(least));
        let (noun, side) =
            if format.is_film() { ("film", MAX_FILM_SIDE) } else { ("picture", MAX_SIDE) };
        // A tile is never larger than the smallest walled field could have.
        let most = side / field.rows().max(field.cols()).max(3);
        let too_large = || {
            invalid(format!(
                "a {noun} has at most {} px a side, so this field takes a tile of 1 to {most} px, less any rulers and caption",
                grouped(side as u64)
            ))
        };
        if !(1..=most).contains(&tile) {
            return Err(too_large());
        }
        if tile < least {
            return Err(invalid(tr!(
                "letters and numbers need a tile of at least {least} px",
                least
            )));
        }
        let mut layout = Self::uncaptioned(game, tile, options);
        layout.is_transparent &= format.is_still();
        if options.caption {
            layout.add_caption(Caption::of(game, options));
        }
        if format.is_animated() && lesson::has_panel(game, options) {
            layout.add_panel();
        }
        if layout.picture.width.max(layout.picture.height) > side {
            Err(too_large())
        } else {
            Ok(layout)
        }
    }

    /// The field and any rulers.
    pub(super) fn uncaptioned(game: &Game, tile: usize, options: &ExportOptions) -> Self {
        let rows = game.field().rows();
        let cols = game.field().cols();
        let field = Area::new(0, 0, cols * tile, rows * tile);
        let mut layout = Self {
            theme: Arc::clone(&options.theme),
            colours: options.theme.window_in(game.level().scenery),
            tile,
            field,
            picture: field,
            language: options.language,
            letters: options.letters,
            is_transparent: options.transparent,
            labels: Vec::new(),
            results: Vec::new(),
            panel: None,
        };
        if options.rulers {
            layout.add_rulers(rows, cols);
        }
        layout
    }

    /// The picture with even sides, since a film stores one colour for each square of four pixels.
    pub(super) fn film_frame(&self) -> Area {
        let Area { x, y, width, height } = self.picture;
        Area::new(x, y, width.next_multiple_of(2), height.next_multiple_of(2))
    }

    /// The width and height of the finished film. An MP4 that would be too tall is scaled down.
    pub(super) fn film_size(&self, format: Format) -> (usize, usize) {
        let Area { width, height, .. } = self.film_frame();
        if format == Format::Mp4 && height > MAX_MP4_HEIGHT {
            ((width * MAX_MP4_HEIGHT).div_ceil(height).next_multiple_of(2), MAX_MP4_HEIGHT)
        } else {
            (width, height)
        }
    }

    /// The pixel that lies around the field.
    pub(super) fn background(&self) -> [u8; 4] {
        if self.is_transparent { [0; 4] } else { self.colours.background.opaque() }
    }

    fn add_rulers(&mut self, rows: usize, cols: usize) {
        let size = (self.tile * 2 / 5).max(self.field.width / 160).max(10);
        let style = TextStyle { size: size as u16, bold: false };
        let colour = self.colours.dim;
        let width = |number: usize| style.width(&number.to_string()).ceil() as isize;
        let size = size as isize;
        let tile = self.tile as isize;
        let mut label = |number: usize, x: isize, y: isize| {
            self.labels.push(Label { text: number.to_string(), x, y, style, colour });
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

    fn add_caption(&mut self, caption: Caption) {
        let size = (self.field.width / 44).max(12);
        let heading = TextStyle { size: (size * 4 / 3) as u16, bold: true };
        let plain = TextStyle { size: size as u16, bold: false };
        let x = (self.picture.x + size as isize).max(0);
        let margins = (x - self.picture.x) as f32 + size as f32;

        // A small field gets a wider picture, so that the figures are never cut.
        let room = (self.picture.width as f32 - margins).max(480.0);
        let title = caption.title_lines(heading, room);
        let turns = caption.turn_lines(plain, room);
        let mut lines = caption.lines;
        let widths = lines.iter().chain(&turns).map(|line| plain.width(line));
        let widest = widths.chain(title.iter().map(|line| heading.width(line))).fold(0.0, f32::max);
        let is_centred = widest + margins > self.picture.width as f32;
        if is_centred {
            let width = self.picture.width.max(widest.ceil() as usize + 2 * size);
            self.picture.x -= (width - self.picture.width) as isize / 2;
            self.picture.width = width;
            // A field that is narrower than its picture would hang from the top edge.
            self.picture.y = self.picture.y.min(-(size as isize));
        }
        let joined = lines.join("   ");
        if !lines.is_empty() && plain.width(&joined) + margins <= self.picture.width as f32 {
            lines = vec![joined];
        }

        let picture = self.picture;
        let label = |text: String, y: isize, style: TextStyle, colour: Colour| {
            let centred = picture.x + (picture.width as isize - style.width(&text) as isize) / 2;
            Label { text, x: if is_centred { centred } else { x }, y, style, colour }
        };
        let mut y = self.field.bottom();
        for text in title {
            y += size as isize * 2;
            self.labels.push(label(text, y, heading, self.colours.text));
        }
        for text in turns {
            y += size as isize * 8 / 5;
            self.labels.push(label(text, y, plain, self.colours.text));
        }
        for text in lines {
            y += size as isize * 8 / 5;
            self.results.push(label(text, y, plain, self.colours.dim));
        }
        self.picture.height = (y - self.picture.y) as usize + size;
    }
}
