//! Animated GIF, in which each frame holds only the pixels that changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::invalid;
use super::layout::Layout;
use super::palette::{Histogram, Palette, UNCHANGED};
use super::raster::Raster;
use crate::progress::{Progress, pause};
use crate::replay::{Playback, Snapshot};
use crate::rules::{Cell, Game, Growth};
use crate::scene::{Area, Damage, Look, Redraw, Scene};

/// In hundredths of a second. Browsers slow down frames that are much shorter.
const SHORTEST_FRAME: u64 = 4;
const LAST_FRAME: u16 = 250;
const LONGEST_ANIMATION: Duration = Duration::from_secs(24 * 60 * 60);
/// Leaves 43 shades, so that their highlights and edges fit in the palette too.
const SHADE_STEP: u8 = 6;
/// The shades of a snake whose tail moves travel with it, so with fewer, fewer cells change.
const TRAVELLING_SHADE_STEP: u8 = 16;

pub(super) async fn write(
    snapshot: &Snapshot,
    layout: &Layout,
    longest: Duration,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (mut playback, ticks) = snapshot.playback().await.map_err(invalid)?;
    let natural = ticks * snapshot.run.level.tick_ms as u64 / 10;
    let hundredths = natural.min(longest.min(LONGEST_ANIMATION).as_millis() as u64 / 10);
    let frames = (hundredths / SHORTEST_FRAME).max(1).min(ticks);

    let mut maker = FrameMaker::new(layout, &mut playback, ticks, &snapshot.game);
    let width = layout.picture.width as u16;
    let height = layout.picture.height as u16;
    let mut encoder =
        Encoder::new(out, width, height, &maker.palette.table()).map_err(unwrap_io)?;
    encoder.set_repeat(Repeat::Infinite).map_err(unwrap_io)?;
    progress.begin(frames + 1);
    for frame in 0..frames {
        let delay = hundredths * (frame + 1) / frames - hundredths * frame / frames;
        let delay = u16::try_from(delay.max(SHORTEST_FRAME)).unwrap_or(u16::MAX);
        encoder.write_frame(&Frame { delay, ..maker.frame(playback.game()) }).map_err(unwrap_io)?;
        maker.play_to(&mut playback, ticks * (frame + 1) / frames);
        progress.advance(1);
        pause().await;
    }
    maker.show_result();
    let last = maker.frame(&snapshot.game);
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
    let step = match game.ruleset().growth {
        Growth::Endless => SHADE_STEP,
        Growth::Food => TRAVELLING_SHADE_STEP,
    };
    Scene::still(game).with_shade_step(step)
}

/// Knows what the viewer has on screen, and makes the frame that brings it up to date.
struct FrameMaker<'a> {
    layout: &'a Layout,
    raster: Raster<'a>,
    palette: Palette,
    /// A palette index for each pixel.
    screen: Vec<u8>,
    /// Each cell's look, in row order.
    looks: Vec<Option<Look>>,
    /// The pixels under the last frame's props.
    props: Vec<Area>,
    damage: Damage,
    /// Whether any rulers and caption around the field are yet to be drawn as they now are.
    margins_are_stale: bool,
}

impl<'a> FrameMaker<'a> {
    /// Takes the palette from the end of the run and a few places before it.
    fn new(layout: &'a Layout, playback: &mut Playback, ticks: u64, last: &Game) -> Self {
        let mut raster = Raster::new(layout);
        let mut histogram = Histogram::default();
        let mut count = |game: &Game| {
            for strip in raster.strips() {
                histogram.add(&raster.paint(&scene(game), strip).pixels);
            }
        };
        count(last);
        for third in 0..3 {
            playback.seek(ticks * third / 3);
            count(playback.game());
        }
        playback.seek(0);
        raster.shows_result = false;
        Self {
            layout,
            raster,
            palette: Palette::new(histogram),
            screen: vec![UNCHANGED; layout.picture.width * layout.picture.height],
            looks: vec![None; last.field().terrain().len()],
            props: Vec::new(),
            damage: Damage::default(),
            margins_are_stale: true,
        }
    }

    fn play_to(&mut self, playback: &mut Playback, position: u64) {
        while playback.position() < position
            && !self.damage.is_everything()
            && let Some(tick) = playback.tick()
        {
            self.damage.add(&tick);
        }
        playback.seek(position);
    }

    /// Readies the last frame, which shows the snapshot and the caption that tells of its end.
    fn show_result(&mut self) {
        self.raster.shows_result = true;
        self.margins_are_stale = true;
        self.damage.add_everything();
    }

    /// The areas that may look different in `game`.
    fn stale_areas(&mut self, game: &Game) -> Vec<Area> {
        let scene = scene(game);
        let tile = self.layout.tile;
        let props: Vec<Area> =
            scene.props().iter().map(|prop| self.raster.atlas.footprint(prop)).collect();
        let mut stale = std::mem::replace(&mut self.props, props);
        stale.extend(&self.props);
        let check = |cell: Cell| {
            let look = scene.look(cell);
            if self.looks[game.field().index(cell)].replace(look) == Some(look) {
                return;
            }
            let area =
                Area::new((cell.col * tile) as isize, (cell.row * tile) as isize, tile, tile);
            match stale.last_mut() {
                Some(last) if (last.y, last.right(), last.height) == (area.y, area.x, tile) => {
                    last.width += tile;
                }
                _ => stale.push(area),
            }
        };
        match self.damage.take(&scene) {
            Redraw::Everything => game.field().cells().for_each(check),
            Redraw::Cells(cells) => cells.into_iter().for_each(check),
        }
        let has_margins = self.layout.picture != self.layout.field;
        if std::mem::take(&mut self.margins_are_stale) && has_margins {
            self.raster.strips()
        } else {
            stale
        }
    }

    fn frame(&mut self, game: &Game) -> Frame<'static> {
        let picture = self.layout.picture;
        let stale: Vec<Area> =
            self.stale_areas(game).iter().filter_map(|area| area.overlap(picture)).collect();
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
