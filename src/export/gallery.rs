//! Many fields in rows, each over its own caption: the turns of a strip, or the files of a sheet.

use std::borrow::Cow;
use std::io;

use super::caption::{BETWEEN_FIGURES, Caption};
use super::label::{Label, list_lines};
use super::layout::{Layout, MAX_SIDE, SMALLEST_WRITTEN_TILE};
use super::page::{self, Page, Panel};
use super::{ExportOptions, Format, invalid};
use crate::replay::Snapshot;
use crate::rules::Game;
use crate::scene::{Area, Prop, TextStyle, WindowColours};
use crate::text::{grouped, printable, trn};

const MOST_PANELS: usize = 1000;
/// The most cells in all the panels together, since each panel holds its game.
const MOST_CELLS: usize = 8_000_000;
/// The most pixels on a side of a field, and about the most for a row of them, with no tile given.
const USUAL_FIELD: usize = 360;
const USUAL_ROW: usize = 3400;
const LARGEST_USUAL_TILE: usize = 48;
/// Up to this many panels stand in one row.
const ONE_ROW: usize = 4;

pub(super) struct Entry {
    pub(super) game: Game,
    pub(super) caption: Caption,
    pub(super) marks: Vec<Prop>,
}

#[derive(Default)]
pub(crate) struct Gallery {
    pub(super) entries: Vec<Entry>,
    cells: usize,
}

/// The sizes of text and of gaps, which follow from the widest field.
#[derive(Clone, Copy)]
struct Spacing {
    size: usize,
    /// The width that each field and caption has to itself.
    room: usize,
}

impl Gallery {
    /// Adds a game under the caption that a picture of it would have.
    pub(crate) async fn add_game(
        &mut self,
        snapshot: Snapshot,
        options: &ExportOptions,
    ) -> io::Result<()> {
        let snapshot = match options.shown(&snapshot)? {
            Cow::Owned(unplayed) => unplayed,
            Cow::Borrowed(_) => snapshot,
        };
        let marks = page::marks(&snapshot, options).await?;
        let caption = Caption::of(&snapshot.game, &options.listing_turns(&snapshot));
        self.add(snapshot.game, caption, marks)
    }

    pub(super) fn add(&mut self, game: Game, caption: Caption, marks: Vec<Prop>) -> io::Result<()> {
        self.cells += game.field().terrain().len();
        self.entries.push(Entry { game, caption, marks });
        if self.is_overfull() {
            return Err(invalid(format!(
                "a picture has at most {} panels and {} cells, so only the first {} would fit",
                grouped(MOST_PANELS as u64),
                grouped(MOST_CELLS as u64),
                grouped(self.entries.len() as u64 - 1)
            )));
        }
        Ok(())
    }

    pub(crate) fn titles(&self) -> impl Iterator<Item = String> {
        self.entries.iter().map(|entry| entry.caption.title.clone())
    }

    /// Whether there are more panels or cells than a picture may have.
    pub(crate) fn is_overfull(&self) -> bool {
        self.entries.len() > MOST_PANELS || self.cells > MOST_CELLS
    }

    /// Lays the panels out as a sheet, under the title in `options`.
    pub(crate) fn into_sheet(self, options: &ExportOptions) -> io::Result<Page<'static>> {
        let title = options.title.as_deref().map(printable);
        let heading = title.clone().map(|title| Caption::new(title, Vec::new()));
        let title = title.unwrap_or_else(|| {
            options.language.speak(|| trn!("{n} field", "{n} fields", self.entries.len()))
        });
        self.arrange(title, heading, options.theme.window(), options)
    }

    pub(super) fn arrange(
        mut self,
        title: String,
        heading: Option<Caption>,
        colours: WindowColours,
        options: &ExportOptions,
    ) -> io::Result<Page<'static>> {
        let mut layouts = self.layouts(options)?;
        let widest = layouts.iter().map(|layout| layout.picture.width).max();
        let spacing =
            Spacing::new(widest.ok_or_else(|| invalid("there is nothing to draw"))?, &self.entries);
        let Spacing { size, room } = spacing;
        let tallest = layouts.iter().map(|layout| layout.picture.height).max().unwrap_or(0);
        let slot = room + 2 * size;
        let count = self.entries.len();
        let columns =
            options.columns.unwrap_or_else(|| usual_columns(count, slot, tallest + 7 * size));
        let columns = columns.clamp(1, count);
        let margin = size / 2;
        let width = columns * (slot + margin) + margin;

        let mut page = Page {
            title,
            picture: Area::new(0, 0, width, margin),
            background: (!options.transparent).then_some(colours.background),
            labels: Vec::new(),
            panels: Vec::new(),
            map: None,
        };
        if let Some(heading) = heading {
            add_heading(&mut page, heading, size, colours);
        }
        while !self.entries.is_empty() {
            let row: Vec<Entry> = self.entries.drain(..columns.min(self.entries.len())).collect();
            let mut layouts: Vec<Layout> = layouts.drain(..row.len()).collect();
            let above = layouts.iter().map(|layout| layout.picture.height).max().unwrap_or(0);
            for (layout, entry) in layouts.iter_mut().zip(&row) {
                spacing.surround(layout, above, &entry.caption);
            }
            let height = layouts.iter().map(|layout| layout.picture.height).max().unwrap_or(0);
            for (column, (mut layout, entry)) in layouts.into_iter().zip(row).enumerate() {
                layout.picture.height = height;
                let left = (margin + column * (slot + margin)) as isize;
                let corner = [left - layout.picture.x, page.picture.bottom() - layout.picture.y];
                let game = Cow::Owned(entry.game);
                page.panels.push(Panel { game, layout, marks: entry.marks, corner });
            }
            page.picture.height += height + margin;
        }
        if width.max(page.picture.height) > MAX_SIDE {
            return Err(too_large());
        }
        Ok(page)
    }

    /// With no tile given, each field is made to fill about the same square.
    fn layouts(&self, options: &ExportOptions) -> io::Result<Vec<Layout>> {
        let across = self.entries.len().isqrt() + 1;
        let layout = |Entry { game, .. }: &Entry| -> io::Result<Layout> {
            let cells = game.field().rows().max(game.field().cols());
            let fitting = (USUAL_ROW / across).min(USUAL_FIELD) / cells;
            let legible = match options.has_writing() {
                true => SMALLEST_WRITTEN_TILE,
                false => (2 * USUAL_ROW / across / cells).clamp(1, SMALLEST_WRITTEN_TILE),
            };
            let tile = options.tile.unwrap_or(fitting.clamp(legible, LARGEST_USUAL_TILE));
            let options = ExportOptions { tile: Some(tile), caption: false, ..options.clone() };
            Layout::new(game, Format::Png, &options)
        };
        self.entries.iter().map(layout).collect()
    }
}

fn too_large() -> io::Error {
    invalid(format!(
        "a picture has at most {} px a side, so these panels need a smaller tile or another number of columns",
        grouped(MAX_SIDE as u64)
    ))
}

/// Makes the page a little wider than it is high, with a last row that is as full as can be.
fn usual_columns(count: usize, width: usize, height: usize) -> usize {
    if count <= ONE_ROW {
        return count;
    }
    let columns = (1.5 * (count * height) as f64 / width as f64).sqrt().ceil() as usize;
    count.div_ceil(count.div_ceil(columns))
}

fn add_heading(page: &mut Page, heading: Caption, size: usize, colours: WindowColours) {
    let large = TextStyle { size: (size * 7 / 4) as u16, bold: true };
    let plain = TextStyle { size: size as u16, bold: false };
    let room = (page.picture.width - 2 * size) as f32;
    let title =
        heading.title_lines(large, room).into_iter().map(|line| (line, large, colours.text));
    let rest = heading.lines.into_iter().map(|line| (line, plain, colours.dim));
    page.picture.height += size / 2;
    for (text, style, colour) in title.chain(rest) {
        page.picture.height += usize::from(style.size) * 3 / 2;
        let text = style.fit(&text, room);
        let x = (page.picture.width as isize - style.width(&text) as isize) / 2;
        page.labels.push(Label { text, x, y: page.picture.bottom(), style, colour });
    }
    page.picture.height += size;
}

impl Spacing {
    fn new(widest: usize, entries: &[Entry]) -> Self {
        let size = (widest / 24).max(12);
        let spacing = Self { size, room: widest };
        let needed = entries.iter().flat_map(|Entry { caption, .. }| {
            let lines = caption.lines.iter().map(move |line| spacing.plain().width(line));
            lines.chain([spacing.bold().width(&caption.title)])
        });
        let needed = needed.fold(0.0, f32::max).ceil() as usize;
        Self { size, room: widest.max(needed.min(14 * size)) }
    }

    fn plain(self) -> TextStyle {
        TextStyle { size: self.size as u16, bold: false }
    }

    fn bold(self) -> TextStyle {
        TextStyle { size: (self.size * 7 / 6) as u16, bold: true }
    }

    /// Widens `layout` to its slot, centres it in the height `above`, and writes `caption` below.
    fn surround(self, layout: &mut Layout, above: usize, caption: &Caption) {
        let Self { size, room } = self;
        let picture = layout.picture;
        let width = room + 2 * size;
        let left = picture.x - (width - picture.width) as isize / 2;
        let top = picture.y - (size + (above - picture.height) / 2) as isize;
        let mut height = above + size + size / 4;
        let room = room as f32;
        let WindowColours { text: strong, dim, .. } = layout.colours;
        let lines = caption
            .lines
            .iter()
            .flat_map(|line| list_lines(line, BETWEEN_FIGURES, self.plain(), room));
        let parts = [
            (caption.title_lines(self.bold(), room), self.bold(), strong),
            (caption.turn_lines(self.plain(), room), self.plain(), strong),
            (lines.collect(), self.plain(), dim),
        ];
        for (lines, style, colour) in parts {
            for text in lines {
                height += usize::from(style.size) * 3 / 2;
                let x = left + (width as isize - style.width(&text) as isize) / 2;
                layout.labels.push(Label { text, x, y: top + height as isize, style, colour });
            }
        }
        layout.picture = Area::new(left, top, width, height + size);
    }
}
