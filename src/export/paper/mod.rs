//! Fields and words laid out on sheets of paper: a figure, a poster, a strip or a worksheet.

mod flow;
mod typesetter;
mod worksheet;

use std::io::{self, Write};

pub(crate) use worksheet::{Task, Worksheet};

use super::caption::{self, Caption};
use super::gallery::Entry;
use super::page::{self, Page};
use super::{ExportOptions, Written, invalid, strip};
use crate::progress::Progress;
use crate::replay::Snapshot;
use crate::text::tr;
use flow::{Flow, Heading};
use typesetter::{Ink, Typesetter, millimetres};

/// A point of paper is so many of a page's pixels, so that whole numbers are fine enough.
pub(super) const PIXELS_A_POINT: usize = 4;
/// In millimetres. A small field that filled its page would only look coarse.
const LARGEST_CELL: f32 = 20.0;
/// Below this, in millimetres, a printer shows nothing of a cell.
const SMALLEST_CELL: f32 = 0.8;

/// At least one page.
pub(crate) struct Booklet {
    pub(super) pages: Vec<Page<'static>>,
}

impl Booklet {
    pub(crate) async fn of(snapshot: &Snapshot, options: &ExportOptions) -> io::Result<Self> {
        let snapshot = &*options.shown(snapshot)?;
        let options = &options.listing_turns(snapshot);
        let caption = Caption::of(&snapshot.game, options);
        if options.strip {
            let panels = strip::panels(snapshot, options).await?.entries;
            let title = caption::title(snapshot.game.level(), options);
            let heading = Heading { title, has_name_line: false, sentences: caption.lines };
            return Flow::new(options, flow::TO_READ).booklet(vec![(heading, panels)]);
        }
        let marks = page::marks(snapshot, options).await?;
        one_page(Entry { game: snapshot.game.clone(), caption, marks }, options)
    }

    pub(crate) async fn write(
        self,
        progress: &Progress,
        out: &mut dyn Write,
    ) -> io::Result<Written> {
        #[cfg(not(target_family = "wasm"))]
        return super::pdf::write(self.pages, progress, out).await;
        #[cfg(target_family = "wasm")]
        {
            _ = (progress, out);
            Err(invalid("a browser cannot make a PDF"))
        }
    }
}

/// The field as large as its words leave room for, with the paper turned if that is larger. A trip
/// is a poster, in its theme's colours from edge to edge.
fn one_page(entry: Entry, options: &ExportOptions) -> io::Result<Booklet> {
    let is_poster = entry.game.trip().is_some();
    let set = |is_turned: bool| {
        let mut setter = Typesetter::new(&entry.caption.title, options, is_turned);
        if is_poster {
            setter.colour_like(options.theme.window());
        }
        setter.write(&entry.caption.title, if is_poster { Ink::Poster } else { Ink::Title });
        setter.write_turns(&entry.caption);
        entry.caption.lines.iter().for_each(|line| setter.write(line, Ink::Body));
        setter.skip(millimetres(5.0));
        let room = setter.room;
        let fits = |&tile: &usize| {
            let picture = setter.layout(&entry.game, tile).picture;
            picture.width <= room.width && picture.height <= room.height
        };
        let field = entry.game.field();
        let most = (room.width / field.cols()).min(room.height / field.rows());
        let tile =
            (millimetres(SMALLEST_CELL)..=most.min(millimetres(LARGEST_CELL))).rev().find(fits);
        (setter, tile)
    };
    let [upright, turned] = [false, true].map(set);
    // A reader would rather not turn the paper for a little.
    let is_worth_turning = turned.1.unwrap_or(0) * 10 > upright.1.unwrap_or(0) * 12;
    let (mut setter, tile) = if is_worth_turning { turned } else { upright };
    let tile =
        tile.ok_or_else(|| invalid(tr!("the field is too large for a page, so save an .svg")))?;
    let (layout, room) = (setter.layout(&entry.game, tile), setter.room);
    let left = room.x + (room.width - layout.picture.width) as isize / 2;
    let spare = if is_poster { (room.height - layout.picture.height) as isize / 2 } else { 0 };
    setter.place(entry, layout, [left, room.y + spare]);
    Ok(Booklet { pages: vec![setter.page] })
}
