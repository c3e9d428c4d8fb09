//! Animated GIF, in which each frame holds only the pixels that changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::invalid;
use super::layout::Layout;
use super::palette::{Census, Palette, UNCHANGED};
use super::raster::Raster;
use crate::progress::{Progress, pause};
use crate::replay::{Playback, Snapshot};
use crate::rules::{Cell, Game, Rules};
use crate::scene::{Area, Look, Scene};

/// In hundredths of a second. Browsers slow down frames that are much shorter.
const SHORTEST_FRAME: u64 = 4;
const LAST_FRAME: u16 = 250;
const LONGEST_FILM: Duration = Duration::from_secs(24 * 60 * 60);
/// Leaves 43 shades, so that their highlights and edges fit in the palette too.
const SHADE_STEP: u8 = 6;
/// A classic snake's shades travel with it, so with fewer of them fewer cells change in a frame.
const CLASSIC_SHADE_STEP: u8 = 16;

pub(super) async fn write(
    snapshot: &Snapshot,
    layout: &Layout,
    longest: Duration,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut playback = Playback::new(snapshot.run.clone()).map_err(invalid)?;
    let ticks = playback.duration();
    let natural = ticks * snapshot.run.level.tick_ms as u64 / 10;
    let hundredths = natural.min(longest.min(LONGEST_FILM).as_millis() as u64 / 10);
    let frames = (hundredths / SHORTEST_FRAME).max(1).min(ticks);

    let mut film = Film::new(layout, &mut playback, &snapshot.game);
    let width = layout.picture.width as u16;
    let height = layout.picture.height as u16;
    let mut encoder = Encoder::new(out, width, height, &film.palette.table()).map_err(unwrap_io)?;
    encoder.set_repeat(Repeat::Infinite).map_err(unwrap_io)?;
    progress.begin(frames + 1);
    let mut changed = layout.picture;
    for frame in 0..frames {
        let delay = hundredths * (frame + 1) / frames - hundredths * frame / frames;
        let delay = u16::try_from(delay.max(SHORTEST_FRAME)).unwrap_or(u16::MAX);
        encoder
            .write_frame(&Frame { delay, ..film.shoot(playback.game(), changed) })
            .map_err(unwrap_io)?;
        changed = film.advance(&mut playback, ticks * (frame + 1) / frames);
        progress.advance(1);
        pause().await;
    }
    film.raster.shows_result = true;
    let last = film.shoot(&snapshot.game, layout.picture);
    encoder.write_frame(&Frame { delay: LAST_FRAME, ..last }).map_err(unwrap_io)?;
    encoder.into_inner().map(drop).map_err(unwrap_io)
}

fn unwrap_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}

fn scene(game: &Game) -> Scene<'_> {
    let step = if game.rules() == Rules::Classic { CLASSIC_SHADE_STEP } else { SHADE_STEP };
    Scene::still(game).with_shade_step(step)
}

/// What the viewer has on screen.
struct Film<'a> {
    layout: &'a Layout,
    raster: Raster<'a>,
    palette: Palette,
    /// A palette index for each pixel.
    screen: Vec<u8>,
    /// Each cell's look, in row order.
    looks: Vec<Option<Look>>,
    /// The pixels under the last frame's props.
    props: Vec<Area>,
}

impl<'a> Film<'a> {
    /// Takes the palette from the end of the run and a few places before it.
    fn new(layout: &'a Layout, playback: &mut Playback, last: &Game) -> Self {
        let mut raster = Raster::new(layout);
        let mut census = Census::default();
        let mut count = |game: &Game| {
            for strip in raster.strips() {
                census.add(&raster.paint(&scene(game), strip).pixels);
            }
        };
        count(last);
        for third in 0..3 {
            playback.seek(playback.duration() * third / 3);
            count(playback.game());
        }
        playback.seek(0);
        raster.shows_result = false;
        Self {
            layout,
            raster,
            palette: Palette::new(census),
            screen: vec![UNCHANGED; layout.picture.width * layout.picture.height],
            looks: vec![None; last.field().terrain().len()],
            props: Vec::new(),
        }
    }

    /// Plays on to `position`, and returns an area outside which no cell has changed.
    fn advance(&self, playback: &mut Playback, position: u64) -> Area {
        if playback.game().rules() == Rules::Classic {
            playback.seek(position);
            return self.layout.field;
        }
        let at_head = |game: &Game| self.area_of(game.head().unwrap_or_default());
        let mut visited = at_head(playback.game());
        while playback.position() < position {
            playback.advance();
            visited = visited.union(at_head(playback.game()));
        }
        visited
    }

    fn area_of(&self, cell: Cell) -> Area {
        let tile = self.layout.tile;
        Area::new((cell.col * tile) as isize, (cell.row * tile) as isize, tile, tile)
    }

    /// The areas that may look different in `game`, if no cell outside `within` does.
    fn stale_areas(&mut self, game: &Game, within: Area) -> Vec<Area> {
        let scene = scene(game);
        let tile = self.layout.tile;
        let props: Vec<Area> =
            scene.props().iter().map(|prop| self.raster.atlas.footprint(prop)).collect();
        let mut stale = std::mem::replace(&mut self.props, props);
        stale.extend(&self.props);
        let cells = within.overlap(self.layout.field).unwrap_or_default();
        for row in cells.y as usize / tile..cells.bottom() as usize / tile {
            for col in cells.x as usize / tile..cells.right() as usize / tile {
                let cell = Cell::new(row, col);
                let look = scene.look(Cell::new(row, col));
                if self.looks[game.field().index(cell)].replace(look) != Some(look) {
                    let area = self.area_of(cell);
                    match stale.last_mut() {
                        Some(last)
                            if (last.y, last.right(), last.height) == (area.y, area.x, tile) =>
                        {
                            last.width += tile
                        }
                        _ => stale.push(area),
                    }
                }
            }
        }
        if within == self.layout.picture && within != self.layout.field {
            self.raster.strips()
        } else {
            stale
        }
    }

    fn shoot(&mut self, game: &Game, within: Area) -> Frame<'static> {
        let picture = self.layout.picture;
        let stale: Vec<Area> = self
            .stale_areas(game, within)
            .iter()
            .filter_map(|area| area.overlap(picture))
            .collect();
        let corner = Area { width: 1, height: 1, ..picture };
        let bounds = stale.iter().copied().reduce(Area::union).unwrap_or(corner);
        let mut pixels = vec![UNCHANGED; bounds.width * bounds.height];
        let mut changed: Option<Area> = None;
        for area in stale {
            let rows = self.raster.paint(&scene(game), area).pixels.chunks_exact(area.width);
            for (y, row) in (area.y..).zip(rows) {
                let shown = &mut self.screen[picture.offset(area.x, y)..];
                let fresh = &mut pixels[bounds.offset(area.x, y)..];
                for ((&pixel, shown), fresh) in row.iter().zip(shown).zip(fresh) {
                    let index = self.palette.index(pixel);
                    if std::mem::replace(shown, index) != index {
                        *fresh = index;
                        changed = Some(changed.map_or(area, |so_far| so_far.union(area)));
                    }
                }
            }
        }
        let kept = changed.unwrap_or(Area { width: 1, height: 1, ..bounds });
        let rows =
            (kept.y..kept.bottom()).map(|y| &pixels[bounds.offset(kept.x, y)..][..kept.width]);
        Frame {
            left: (kept.x - picture.x) as u16,
            top: (kept.y - picture.y) as u16,
            width: kept.width as u16,
            height: kept.height as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: rows.collect::<Vec<&[u8]>>().concat().into(),
            ..Frame::default()
        }
    }
}
