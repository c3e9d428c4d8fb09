//! Keeps a picture up to date with a run, by painting only what may have changed.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::camera::Camera;
use super::label::Label;
use super::layout::Layout;
use super::lesson::{self, Cue, Lesson};
use super::raster::{self, FieldView, Raster};
use super::turn_marks::{TICKS_BETWEEN_PAUSES, TurnMarks};
use super::{ExportOptions, caption, invalid, page};
use crate::progress::pause;
use crate::replay::{Playback, Snapshot};
use crate::rules::{Cell, Game};
use crate::scene::{Area, Bitmap, Damage, Motion, Prop, Redraw, Scene, Sprite};

/// How long the last frame is held.
pub(super) const HOLD: Duration = Duration::from_millis(2500);
/// How long a trip's camera takes to pull back, unless the animation is very short.
const PULLING_BACK_MS: u64 = 2000;
const LONGEST_ANIMATION: Duration = Duration::from_secs(24 * 60 * 60);
const PIXELS_BETWEEN_PAUSES: usize = 1 << 16;

/// A run to animate, and how long it takes.
pub(super) struct Timeline<'a> {
    pub(super) playback: Playback,
    pub(super) last: &'a Game,
    pub(super) ticks: u64,
    /// How long the run takes in a window, and how long in the animation.
    pub(super) natural_ms: u64,
    pub(super) shown_ms: u64,
    /// What is left after that for a camera to pull back.
    pub(super) pulling_back_ms: u64,
    /// If there is one, its time takes the place of `natural_ms` in `shown_ms`.
    pub(super) lesson: Option<Arc<Lesson>>,
}

impl<'a> Timeline<'a> {
    pub(super) async fn new(snapshot: &'a Snapshot, options: &ExportOptions) -> io::Result<Self> {
        let (mut playback, ticks) = snapshot.playback().await.map_err(invalid)?;
        let mut natural_ms = ticks * snapshot.run.level.tick_ms as u64;
        if snapshot.game.has_uneven_ticks() {
            natural_ms = 0;
            for position in 1..=ticks {
                natural_ms += playback.game().wait_ms() as u64;
                playback.advance();
                if position.is_multiple_of(TICKS_BETWEEN_PAUSES) {
                    pause().await;
                }
            }
        }
        let mut lesson: Option<Arc<Lesson>> = None;
        if lesson::has_panel(&snapshot.game, options) {
            lesson::why_not_presented(snapshot).map_or(Ok(()), |cause| Err(invalid(cause)))?;
            lesson =
                Lesson::of(snapshot, &mut playback, ticks, options.language).await.map(Arc::new);
        }
        let longest_ms = options.duration.min(LONGEST_ANIMATION).as_millis() as u64;
        let pulling_back_ms =
            snapshot.game.trip().map_or(0, |_| PULLING_BACK_MS.min(longest_ms / 4));
        let whole_ms = lesson.as_ref().map_or(natural_ms, |lesson| lesson.length_ms());
        let at_speed = (whole_ms as f64 / f64::from(options.speed)) as u64;
        let shown_ms = at_speed.min(longest_ms - pulling_back_ms);
        let last = &snapshot.game;
        Ok(Self { playback, last, ticks, natural_ms, shown_ms, pulling_back_ms, lesson })
    }
}

/// So much of `total` as `part` is of `whole`.
pub(super) fn share_of(total: u64, part: u64, whole: u64) -> u64 {
    (u128::from(total) * u128::from(part) / u128::from(whole.max(1))) as u64
}

/// Receives what the animator paints, a strip at a time.
pub(super) trait FrameSink {
    fn show(&mut self, part: &Bitmap);
}

pub(super) struct Animator<'a, S> {
    pub(super) screen: S,
    /// For the next frame, if there is a lesson.
    pub(super) cue: Cue,
    lesson: Option<Arc<Lesson>>,
    playback: &'a mut Playback,
    last: &'a Game,
    layout: &'a Layout,
    options: &'a ExportOptions,
    raster: Raster,
    camera: Option<Camera>,
    shade_step: u8,
    damage: Damage,
    turn_marks: TurnMarks,
    /// The milliseconds that the ticks so far would take in a window.
    played_ms: u64,
    /// The last frame's overlay. There is none before the first frame.
    shown: Option<Overlay>,
}

/// All that a frame shows besides its cells.
struct Overlay {
    props: Vec<Prop>,
    marks: Vec<Prop>,
    results: Vec<Label>,
    lit: Option<Area>,
}

impl<'a, S: FrameSink> Animator<'a, S> {
    /// At the start of the run, with nothing shown yet.
    pub(super) fn new(
        timeline: &'a mut Timeline<'_>,
        layout: &'a Layout,
        options: &'a ExportOptions,
        shade_step: u8,
        camera: Option<Camera>,
        screen: S,
    ) -> Self {
        timeline.playback.seek(0);
        Self {
            screen,
            cue: Cue::default(),
            lesson: timeline.lesson.clone(),
            damage: Damage::of_whole_field(),
            playback: &mut timeline.playback,
            last: timeline.last,
            layout,
            options,
            raster: Raster::new(layout),
            camera,
            shade_step,
            turn_marks: TurnMarks::default(),
            played_ms: 0,
            shown: None,
        }
    }

    pub(super) fn playback(&self) -> &Playback {
        self.playback
    }

    pub(super) fn played_ms(&self) -> u64 {
        self.played_ms
    }

    /// Plays until `position`, or until the ticks so far would take `until_ms`.
    pub(super) async fn play(&mut self, position: u64, until_ms: u64) {
        while self.playback.position() < position && self.played_ms < until_ms {
            self.played_ms += self.playback.game().wait_ms() as u64;
            let tick = match self.options.number_turns || self.lesson.is_some() {
                true => self.turn_marks.tick(self.playback),
                false => self.playback.tick(),
            };
            let Some(tick) = tick else { break };
            self.damage.add(&tick);
            if self.playback.position().is_multiple_of(TICKS_BETWEEN_PAUSES) {
                pause().await;
            }
        }
    }

    /// Shows where the run has got to, with its figures so far.
    pub(super) async fn show(&mut self, motion: Motion) {
        self.paint_changes(motion, false, 0.0).await;
    }

    /// Shows the end of the run, with the camera pulled back by a `share` of the way.
    pub(super) async fn show_pulling_back(&mut self, share: f32) {
        self.paint_changes(Motion::default(), false, share).await;
    }

    /// Shows the end of the run, which must have been played, and the caption that tells of it.
    pub(super) async fn show_end(&mut self) {
        if self.camera.take().is_some() {
            self.shown = None;
        }
        self.paint_changes(Motion::default(), true, 1.0).await;
    }

    async fn paint_changes(&mut self, motion: Motion, is_end: bool, pulled_back: f32) {
        let layout = self.layout;
        let game = if is_end { self.last } else { self.playback.game() };
        let scene = Scene::moving(game, motion).with_shade_step(self.shade_step);
        let mut marks = if is_end { page::differences(game, self.options) } else { Vec::new() };
        let mut results =
            if is_end { layout.results.clone() } else { running_figures(game, layout) };
        let (mut lit, mut first_marked) = (None, 0);
        if let Some(lesson) = &self.lesson {
            let cue = if is_end { lesson.at(u64::MAX).0 } else { self.cue };
            let (labels, plate) = lesson.panel(cue, is_end.then_some(game), layout);
            results.extend(labels);
            (lit, first_marked) = (plate, if self.options.number_turns { 0 } else { cue.turn });
        }
        marks.extend(self.turn_marks.props_in_motion(game, &motion, first_marked));
        if let Some(camera) = &mut self.camera {
            let view = FieldView { layout, game, scene, marks: &marks, results: &results, lit };
            let width = layout.picture.width;
            let below = layout.field.bottom();
            let caption =
                Area::new(layout.picture.x, below, width, layout.picture.bottom().abs_diff(below));
            let around = if self.shown.is_none() { layout.picture } else { caption };
            for strip in raster::strips(around, layout.picture, layout.tile) {
                self.screen.show(self.raster.paint(&view, strip));
            }
            self.screen.show(&camera.paint(&view, pulled_back));
            self.shown = Some(Overlay { props: Vec::new(), marks, results, lit });
            return;
        }
        let now = Overlay { props: scene.props(), marks, results, lit };

        let cells = match self.damage.take(&scene) {
            Redraw::Everything => vec![layout.field],
            Redraw::Cells(cells) => runs_of_cells(&cells, layout.tile),
        };
        let areas = match &self.shown {
            Some(before) => [cells, now.changes_since(before, layout)].concat(),
            None => vec![layout.picture],
        };
        let view = FieldView { layout, game, scene, marks: &now.marks, results: &now.results, lit };
        let mut painted = 0;
        for area in areas {
            for strip in raster::strips(area, layout.picture, layout.tile) {
                self.screen.show(self.raster.paint(&view, strip));
                painted += strip.width * strip.height;
                if painted >= PIXELS_BETWEEN_PAUSES {
                    painted = 0;
                    pause().await;
                }
            }
        }
        self.shown = Some(now);
    }
}

/// The caption's figures so far. Their left end is fixed, since centred figures would shake.
fn running_figures(game: &Game, layout: &Layout) -> Vec<Label> {
    let (Some(first), Some(figures)) = (layout.results.first(), layout.results.last()) else {
        return Vec::new();
    };
    let room = (layout.picture.right() - figures.x) as f32;
    let text = figures.style.fit(&layout.language.speak(|| caption::figures(game)), room);
    vec![Label { text, y: first.y, ..figures.clone() }]
}

/// Cells that are next to each other in a row are painted as one.
fn runs_of_cells(cells: &[Cell], tile: usize) -> Vec<Area> {
    let area = |run: &[Cell]| {
        let [x, y] = [run[0].col, run[0].row].map(|cells| (cells * tile) as isize);
        Area::new(x, y, run.len() * tile, tile)
    };
    cells.chunk_by(|one, next| *next == Cell::new(one.row, one.col + 1)).map(area).collect()
}

impl Overlay {
    fn changes_since(&self, before: &Self, layout: &Layout) -> Vec<Area> {
        // There may be thousands of marks, which never move.
        let key = |mark: &Prop| (mark.sprite, mark.x.to_bits(), mark.y.to_bits());
        let mut areas: Vec<Area> = Vec::new();
        for (one, other) in [(before, self), (self, before)] {
            let kept: FxHashSet<(Sprite, u32, u32)> = other.marks.iter().map(key).collect();
            let props = one.props.iter().filter(|prop| !other.props.contains(prop));
            let marks = one.marks.iter().filter(|mark| !kept.contains(&key(mark)));
            areas.extend(props.chain(marks).map(|prop| prop.footprint(layout.tile)));
        }
        if self.results != before.results {
            let only_in = |one: &Self, other: &Self| {
                let lines = one.results.iter().filter(|line| !other.results.contains(line));
                lines.map(Label::reach).collect::<Vec<Area>>()
            };
            areas.extend([only_in(self, before), only_in(before, self)].concat());
        }
        if self.lit != before.lit {
            areas.extend(self.lit.into_iter().chain(before.lit));
        }
        areas
    }
}
