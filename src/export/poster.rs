//! A map of the journey as a picture, under its title.

use std::io::{self, Write};
use std::sync::Arc;

use super::label::Label;
use super::page::Page;
use super::{Format, Written};
use crate::progress::Progress;
use crate::rules::Scenery;
use crate::scene::{Area, Atlas, Bitmap, Colour, JourneyMap, TextStyle, Theme};

/// The map is about so many pixels along its longer side.
const LONGER_SIDE: usize = 3600;

#[derive(Clone, Debug)]
pub(crate) struct Poster {
    pub(crate) map: Arc<JourneyMap>,
    pub(crate) title: String,
    pub(crate) figures: String,
    /// What the margin takes its colours from.
    pub(crate) scenery: Option<Scenery>,
}

/// The map of a page, whose top left corner is at 0, 0.
pub(super) struct PageMap<'a> {
    map: &'a JourneyMap,
    theme: Arc<Theme>,
    pub(super) tile: usize,
}

impl PageMap<'_> {
    fn area(&self) -> Area {
        let field = self.map.field();
        Area::new(0, 0, field.cols() * self.tile, field.rows() * self.tile)
    }

    /// `atlas` is kept from one part to the next.
    pub(super) fn paint(&self, atlas: &mut Option<Atlas>, part: &mut Bitmap) {
        let atlas = atlas.get_or_insert_with(|| Atlas::new(Arc::clone(&self.theme), self.tile));
        atlas.paint(&self.map.scene(), part);
    }
}

impl Poster {
    pub(crate) async fn write_png(
        &self,
        theme: Arc<Theme>,
        progress: &Progress,
        out: &mut dyn Write,
    ) -> io::Result<Written> {
        let field = self.map.field();
        let colours = theme.window_in(self.scenery);
        let map = PageMap {
            map: &self.map,
            theme,
            tile: (LONGER_SIDE / field.cols().max(field.rows())).max(1),
        };
        let Area { width, height, .. } = map.area();
        let margin = width / 45;
        let label = |text: &str, size: usize, colour: Colour| Label {
            text: text.to_owned(),
            x: 0,
            y: -(margin as isize),
            style: TextStyle { size: size as u16, bold: true },
            colour,
        };
        let title = label(&self.title, 2 * margin, colours.text);
        let figures = label(&self.figures, margin * 4 / 5, colours.dim);
        let figures =
            Label { x: width as isize - figures.style.width(&figures.text) as isize, ..figures };
        let page = Page {
            title: self.title.clone(),
            picture: Area::new(
                -(margin as isize),
                -4 * margin as isize,
                width + 2 * margin,
                height + 5 * margin,
            ),
            background: Some(colours.background),
            labels: vec![title, figures],
            panels: Vec::new(),
            map: Some(map),
        };
        page.write(Format::Png, None, progress, out).await
    }
}
