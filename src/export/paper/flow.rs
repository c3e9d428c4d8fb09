//! Many fields with one size of cell, in rows that go on from page to page.

use std::collections::VecDeque;
use std::io;
use std::ops::RangeInclusive;

use super::Booklet;
use super::typesetter::{Ink, Typesetter, millimetres};
use crate::export::gallery::Entry;
use crate::export::page::Page;
use crate::export::{ExportOptions, invalid};
use crate::scene::Area;
use crate::text::{quoted, tr, trc};

/// In millimetres: the cells that a pencil is at ease in, and those that are only to be looked at.
pub(super) const TO_DRAW_IN: RangeInclusive<usize> = 7..=10;
pub(super) const TO_READ: RangeInclusive<usize> = 4..=8;
/// Smaller cells are only for a field that would not fit otherwise.
const SMALLEST_CELL: usize = 4;
const GAP: f32 = 7.0;
/// A field's words need this many millimetres, however narrow it is.
const NARROWEST_COLUMN: f32 = 50.0;
const LINE_TO_WRITE_ON: &str = "______________________________";

/// What stands at the top of a part's pages. The sentences are only on its first.
pub(super) struct Heading {
    pub(super) title: String,
    pub(super) has_name_line: bool,
    pub(super) sentences: Vec<String>,
}

pub(super) struct Flow<'a> {
    options: &'a ExportOptions,
    cells: RangeInclusive<usize>,
}

/// Where one field goes: on which page of its part, and in what room with its words.
struct Slot {
    page: usize,
    room: Area,
    /// How much of that the words of its row take.
    words_height: usize,
}

impl<'a> Flow<'a> {
    pub(super) fn new(options: &'a ExportOptions, cells: RangeInclusive<usize>) -> Self {
        Self { options, cells }
    }

    /// Each part begins a page. The first decides the size of cell: the largest that costs it no page.
    pub(super) fn booklet(&self, parts: Vec<(Heading, Vec<Entry>)>) -> io::Result<Booklet> {
        let plan = |cell: usize| -> io::Result<(usize, Vec<Vec<Slot>>)> {
            let tile = millimetres(cell as f32);
            let slots = parts.iter().map(|(heading, entries)| self.slots(heading, entries, tile));
            Ok((tile, slots.collect::<io::Result<_>>()?))
        };
        let comfortable = self.cells.clone().rev().filter_map(|cell| plan(cell).ok());
        let best = comfortable.min_by_key(|(_, slots)| slots[0].last().map(|slot| slot.page));
        let small = || (SMALLEST_CELL + 1..*self.cells.start()).rev().find_map(|it| plan(it).ok());
        let (tile, slots) = best.or_else(small).map_or_else(|| plan(SMALLEST_CELL), Ok)?;

        let mut pages: Vec<Page> = Vec::new();
        for ((heading, entries), slots) in parts.into_iter().zip(slots) {
            let mut placed: VecDeque<(Entry, Slot)> = entries.into_iter().zip(slots).collect();
            while let Some(page) = placed.front().map(|(_, slot)| slot.page) {
                let mut setter = self.begin_page(&heading, page);
                let count = placed.iter().take_while(|(_, slot)| slot.page == page).count();
                for (entry, Slot { room, words_height, .. }) in placed.drain(..count) {
                    setter.room = room;
                    write_caption(&mut setter, &entry);
                    let layout = setter.layout(&entry.game, tile);
                    setter.place(entry, layout, [room.x, room.y + words_height as isize]);
                }
                pages.push(setter.page);
            }
        }
        self.number(&mut pages);
        Ok(Booklet { pages })
    }

    fn begin_page(&self, heading: &Heading, page: usize) -> Typesetter<'a> {
        let mut setter = Typesetter::new(&heading.title, self.options, false);
        let whole_width = setter.room.width;
        if heading.has_name_line {
            let name = self.options.language.speak(|| trc!("a student's", "Name"));
            let words = format!("{name} {LINE_TO_WRITE_ON}");
            let width = Ink::Body.style().width(&words) as usize;
            let baseline = setter.room.y + Ink::Title.style().size as isize;
            let at = [setter.room.right() - width as isize, baseline];
            let line = setter.label(words, Ink::Body, at);
            setter.page.labels.push(line);
            setter.room.width -= width + millimetres(GAP);
        }
        setter.write(&heading.title, Ink::Title);
        setter.room.width = whole_width;
        setter.skip(millimetres(2.0));
        heading.sentences.iter().filter(|_| page == 0).for_each(|it| setter.write(it, Ink::Body));
        setter.skip(millimetres(GAP - 2.0));
        setter
    }

    fn slots(&self, heading: &Heading, entries: &[Entry], tile: usize) -> io::Result<Vec<Slot>> {
        let gap = millimetres(GAP);
        let mut scratch = self.begin_page(heading, 0);
        let (mut page, mut room) = (0, scratch.room);
        let later_room = self.begin_page(heading, 1).room;
        let pictures: Vec<Area> =
            entries.iter().map(|it| scratch.layout(&it.game, tile).picture).collect();
        let mut slots: Vec<Slot> = Vec::new();
        while let Some(first) = entries.get(slots.len()) {
            let too_large = || {
                invalid(tr!(
                    "{name} is too large to draw in on a page",
                    name = quoted(&first.caption.title)
                ))
            };
            let coming = &pictures[slots.len()..];
            let widths = self.column_widths(coming, later_room.width);
            if widths.is_empty() {
                return Err(too_large());
            }
            let height_of_words = |(entry, &width): (&Entry, &usize)| {
                scratch.room = Area { y: 0, width, ..later_room };
                write_caption(&mut scratch, entry);
                scratch.room.y.unsigned_abs()
            };
            let row = entries[slots.len()..].iter().zip(&widths);
            let words_height = row.map(height_of_words).max().unwrap_or(0);
            let tallest = coming.iter().take(widths.len()).map(|picture| picture.height).max();
            let height = words_height + tallest.unwrap_or(0);
            if height > room.height && !slots.is_empty() {
                (page, room) = (page + 1, later_room);
            }
            if height > room.height {
                return Err(too_large());
            }
            let mut x = room.x;
            for width in widths.into_iter().take(coming.len()) {
                slots.push(Slot { page, room: Area::new(x, room.y, width, height), words_height });
                x += (width + gap) as isize;
            }
            room.y += (height + gap) as isize;
            room.height = room.height.saturating_sub(height + gap);
        }
        Ok(slots)
    }

    /// For as many of the `coming` pictures as fit in a row. A last row is spaced as if it were full.
    fn column_widths(&self, coming: &[Area], whole: usize) -> Vec<usize> {
        let gap = millimetres(GAP);
        let mut spare = whole + gap;
        let needs = coming.iter().chain(coming.last().into_iter().cycle());
        let fitting = needs.take(self.options.columns.unwrap_or(usize::MAX)).map_while(|picture| {
            let width = picture.width.max(millimetres(NARROWEST_COLUMN));
            spare = spare.checked_sub(width + gap)?;
            Some(width)
        });
        let widths: Vec<usize> = fitting.collect();
        widths.iter().map(|width| width + spare / widths.len()).collect()
    }

    fn number(&self, pages: &mut [Page]) {
        let (count, blank) = (pages.len(), Typesetter::new("", self.options, false));
        for (number, page) in (1..).zip(pages).filter(|_| count > 1) {
            let text = format!("{number} / {count}");
            let x = (page.picture.width as isize - Ink::Small.style().width(&text) as isize) / 2;
            let y = blank.room.bottom() + millimetres(6.0) as isize;
            page.labels.push(blank.label(text, Ink::Small, [x, y]));
        }
    }
}

fn write_caption(setter: &mut Typesetter, Entry { caption, .. }: &Entry) {
    setter.write(&caption.title, Ink::Name);
    setter.write_turns(caption);
    caption.lines.iter().for_each(|line| setter.write(line, Ink::Small));
    setter.skip(millimetres(1.5));
}
