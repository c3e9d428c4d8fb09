//! A still picture: one field, or many as panels.

use std::borrow::Cow;
use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::caption;
use super::label::{GlyphCache, Label};
use super::layout::Layout;
use super::poster::PageMap;
use super::raster::{self, FieldView, Raster};
use super::turn_marks::TurnMarks;
use super::written::CountingWriter;
use super::{ExportOptions, Format, Written, invalid, png, strip, svg};
use crate::progress::Progress;
use crate::replay::Snapshot;
use crate::rules::Game;
use crate::scene::{Area, Atlas, Bitmap, Colour, Mark, Prop, Scene};

pub(super) struct Panel<'a> {
    pub(super) game: Cow<'a, Game>,
    pub(super) layout: Layout,
    pub(super) marks: Vec<Prop>,
    /// Where the field's top left corner is on the page.
    pub(super) corner: [isize; 2],
}

pub(crate) struct Page<'a> {
    pub(super) title: String,
    pub(super) picture: Area,
    /// A transparent page has none.
    pub(super) background: Option<Colour>,
    pub(super) labels: Vec<Label>,
    /// There is at least one, unless it is a poster of the journey, which is only ever a PNG.
    pub(super) panels: Vec<Panel<'a>>,
    pub(super) map: Option<PageMap<'a>>,
}

impl<'a> Page<'a> {
    pub(super) async fn of(snapshot: &'a Snapshot, options: &ExportOptions) -> io::Result<Self> {
        if options.strip {
            return strip::page(snapshot, options).await;
        }
        let game = &snapshot.game;
        let layout = Layout::new(game, Format::Png, options)?;
        // A file's name is only for a caption, so that other pictures do not depend on it.
        let file_name = options.file_name.clone().filter(|_| options.caption);
        Ok(Self {
            title: caption::title(game.level(), &ExportOptions { file_name, ..options.clone() }),
            picture: layout.picture,
            background: (!layout.is_transparent).then_some(layout.colours.background),
            labels: Vec::new(),
            panels: vec![Panel {
                game: Cow::Borrowed(game),
                layout,
                marks: marks(snapshot, options).await?,
                corner: [0, 0],
            }],
            map: None,
        })
    }

    /// As an SVG if `format` is that, and else as a PNG, with any `run` inside.
    pub(crate) async fn write(
        &self,
        format: Format,
        run: Option<String>,
        progress: &Progress,
        out: &mut dyn Write,
    ) -> io::Result<Written> {
        let out = &mut CountingWriter::readable(out);
        match format {
            Format::Svg => svg::write(self, run.as_deref(), progress, out).await?,
            _ => png::write(self, run, progress, out).await?,
        }
        Ok(Written::picture(out.written, self.picture))
    }

    pub(super) fn strips(&self) -> impl Iterator<Item = Area> + use<> {
        let tiles = self.panels.iter().map(|panel| panel.layout.tile);
        let tile = tiles.chain(self.map.as_ref().map(|map| map.tile)).max().unwrap_or(1);
        raster::strips(self.picture, self.picture, tile)
    }
}

/// The frames round the cells that are pointed out.
pub(super) fn differences(game: &Game, options: &ExportOptions) -> Vec<Prop> {
    let cells = options.marked.iter().filter(|&&cell| game.field().contains(cell));
    cells.map(|&cell| Mark::Differs.on(cell)).collect()
}

/// What lies over the field of `snapshot`.
pub(super) async fn marks(snapshot: &Snapshot, options: &ExportOptions) -> io::Result<Vec<Prop>> {
    let mut marks = differences(&snapshot.game, options);
    if options.number_turns {
        let (mut playback, end) = snapshot.playback().await.map_err(invalid)?;
        let mut turns = TurnMarks::default();
        turns.play_to(&mut playback, end).await;
        marks.extend(turns.props(&snapshot.game, 0));
    }
    Ok(marks)
}

#[derive(Default)]
pub(super) struct PagePainter {
    /// One for each size of tile.
    rasters: FxHashMap<usize, Raster>,
    map_atlas: Option<Atlas>,
    glyphs: GlyphCache,
    bitmap: Bitmap,
}

impl PagePainter {
    /// The pixels are premultiplied.
    pub(super) fn paint(&mut self, page: &Page, area: Area) -> &Bitmap {
        self.bitmap.move_to(area);
        self.bitmap.pixels.fill(page.background.map_or([0; 4], Colour::opaque));
        for Panel { game, layout, marks, corner: [x, y] } in &page.panels {
            let Some(part) = layout.picture.shifted(*x, *y).overlap(area) else { continue };
            let scene = Scene::still(game);
            let view =
                FieldView { layout, game, scene, marks, results: &layout.results, lit: None };
            let raster = self.rasters.entry(layout.tile).or_insert_with(|| Raster::new(layout));
            self.bitmap.stamp(part, &raster.paint(&view, part.shifted(-x, -y)).pixels);
        }
        page.map.iter().for_each(|map| map.paint(&mut self.map_atlas, &mut self.bitmap));
        page.labels.iter().for_each(|label| self.glyphs.write(label, &mut self.bitmap));
        &self.bitmap
    }
}
