//! Encodes a run at one size and number of frames. Each frame holds only the pixels that changed.

use std::io::{self, Write};

use gif::{Encoder, Frame, Repeat};

use super::palette::{Histogram, Palette};
use super::screen::GifScreen;
use crate::export::ExportOptions;
use crate::export::animator::{Animator, HOLD, Timeline, share_of};
use crate::export::camera::Camera;
use crate::export::layout::Layout;
use crate::export::lesson::{Cue, Lesson, Place};
use crate::export::raster::{self, FieldView, Raster};
use crate::progress::{Progress, pause};
use crate::rules::{Cell, Game, Growth};
use crate::scene::{Mark, Motion, Prop, Scene};

/// In hundredths of a second. Browsers slow down frames that are much shorter.
pub(super) const SHORTEST_FRAME: u64 = 4;
/// Leaves 43 shades, so that their highlights and edges fit in the palette too.
const SHADE_STEP: u8 = 6;
/// The shades of a snake whose tail moves travel with it, so with fewer, fewer cells change.
const TRAVELLING_SHADE_STEP: u8 = 16;
/// The snakes of a match share the palette, alive and dead, and each has only one hue to shade.
const MATCH_SHADE_STEP: u8 = 24;
/// With more pixels than this, looking for colours would be most of the work, so fewer frames are
/// sampled.
const LARGE_PICTURE: usize = 1 << 22;
/// Each frame of a camera that pulls back is a whole picture, so there are few, and quickly shown.
const PULLING_BACK_FRAMES: u64 = 9;
const PULLING_BACK_DELAY: u16 = 9;
/// The frames that an estimate is made from.
const SAMPLES: u64 = 16;
/// About what a GIF has before its first frame, and before each frame's pixels.
const HEADER_BYTES: u64 = 800;
const FRAME_HEADER_BYTES: u64 = 20;

/// About how many bytes a GIF would take.
pub(super) struct Estimate {
    /// The bytes of the header and the first frame.
    pub(super) first: u64,
    pub(super) total: u64,
}

pub(super) struct Frames<'a> {
    layout: &'a Layout,
    options: &'a ExportOptions,
    palette: Palette,
    /// The number of frames, not counting the last, which is held.
    count: u64,
}

impl<'a> Frames<'a> {
    /// Takes the palette from the end of the run and a few places before it.
    pub(super) async fn new(
        timeline: &mut Timeline<'_>,
        layout: &'a Layout,
        options: &'a ExportOptions,
        count: u64,
    ) -> Self {
        let mut raster = Raster::new(layout);
        let mut histogram = Histogram::default();
        let marks = &sample_marks(options);
        let panel = timeline.lesson.as_ref().map(|it| it.panel(it.at(u64::MAX).0, None, layout));
        let (labels, lit) = panel.unwrap_or_default();
        let results = &[labels, layout.results.clone()].concat();
        let mut survey = async |game: &Game| {
            let scene = Scene::still(game).with_shade_step(shade_step(game));
            let view = FieldView { layout, game, scene, marks, results, lit };
            for strip in raster::strips(layout.picture, layout.picture, layout.tile) {
                histogram.add(&raster.paint(&view, strip).pixels);
                pause().await;
            }
        };
        survey(timeline.last).await;
        let is_large = layout.picture.width * layout.picture.height > LARGE_PICTURE;
        for third in if is_large { 1..2 } else { 0..3 } {
            timeline.playback.seek(timeline.ticks * third / 3);
            survey(timeline.playback.game()).await;
        }
        Self { layout, options, palette: Palette::new(histogram), count }
    }

    fn animator<'r>(&'r self, timeline: &'r mut Timeline<'_>) -> Animator<'r, GifScreen> {
        let screen = GifScreen::new(self.layout.picture, self.palette.clone());
        let shade_step = shade_step(timeline.last);
        let camera = self.camera(timeline);
        Animator::new(timeline, self.layout, self.options, shade_step, camera, screen)
    }

    /// It cuts from field to field, since a glide would change every pixel of every frame.
    fn camera(&self, timeline: &Timeline) -> Option<Camera> {
        Camera::of(timeline.last, self.layout, self.options, false)
    }

    /// How many more frames there are than were asked for.
    pub(super) fn besides_steps(&self, timeline: &Timeline) -> i64 {
        let stops = timeline.lesson.as_ref().map(|lesson| self.stops(lesson, timeline).len());
        stops.map_or(0, |stops| stops as i64 - self.count as i64)
            + self.pulling_back(timeline) as i64
            + 1
    }

    /// The frames of a lesson, each with its position and its delay. One that would be like the last
    /// makes that one last longer.
    fn stops(&self, lesson: &Lesson, timeline: &Timeline) -> Vec<(Cue, u64, u64)> {
        let slots = (timeline.shown_ms / 10 / SHORTEST_FRAME).max(1);
        let stride = timeline.ticks.div_ceil(self.count.max(1)).max(1);
        let mut stops: Vec<(Cue, u64, u64)> = Vec::new();
        for slot in 0..slots {
            let (cue, Place { position, .. }) =
                lesson.at(share_of(lesson.length_ms(), slot, slots));
            match stops.last_mut() {
                Some((shown, at, delay)) if *shown == cue && position < *at + stride => {
                    *delay += SHORTEST_FRAME;
                }
                _ => stops.push((cue, position, SHORTEST_FRAME)),
            }
        }
        stops
    }

    /// The frames between the run and the last one.
    fn pulling_back(&self, timeline: &Timeline) -> u64 {
        let most = timeline.pulling_back_ms / 10 / u64::from(PULLING_BACK_DELAY);
        self.camera(timeline).map_or(0, |_| PULLING_BACK_FRAMES.min(most))
    }

    pub(super) async fn write(
        &self,
        timeline: &mut Timeline<'_>,
        progress: &Progress,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Timeline { ticks, natural_ms, shown_ms, .. } = *timeline;
        let is_uneven = timeline.last.has_uneven_ticks();
        let pulling_back = self.pulling_back(timeline);
        let width = self.layout.picture.width as u16;
        let height = self.layout.picture.height as u16;
        let mut encoder =
            Encoder::new(out, width, height, &self.palette.table()).map_err(into_io_error)?;
        if !self.options.once {
            encoder.set_repeat(Repeat::Infinite).map_err(into_io_error)?;
        }
        let stops = timeline.lesson.as_ref().map(|lesson| self.stops(lesson, timeline));
        let plain_frames = if stops.is_some() { 0 } else { self.count };
        let stops = stops.unwrap_or_default();
        let mut animator = self.animator(timeline);
        progress.begin(plain_frames + stops.len() as u64 + 1);
        for (cue, position, delay) in stops {
            animator.cue = cue;
            animator.play(position, u64::MAX).await;
            animator.show(Motion::default()).await;
            let delay = u16::try_from(delay).unwrap_or(u16::MAX);
            let changes = Frame { delay, ..animator.screen.take_frame().await };
            encoder.write_lzw_pre_encoded_frame(&changes).map_err(into_io_error)?;
            progress.advance(1);
        }
        let mut shown = 0;
        for frame in 1..=plain_frames {
            animator.show(Motion::default()).await;
            let changes = animator.screen.take_frame().await;
            animator.play(ticks * frame / self.count, u64::MAX).await;
            let (part, whole) =
                if is_uneven { (animator.played_ms(), natural_ms) } else { (frame, self.count) };
            let due = share_of(shown_ms / 10, part, whole);
            let delay = due.saturating_sub(shown).max(SHORTEST_FRAME);
            shown += delay;
            let delay = u16::try_from(delay).unwrap_or(u16::MAX);
            encoder
                .write_lzw_pre_encoded_frame(&Frame { delay, ..changes })
                .map_err(into_io_error)?;
            progress.advance(1);
            pause().await;
        }
        animator.play(ticks, u64::MAX).await;
        for frame in 0..pulling_back {
            animator.show_pulling_back(frame as f32 / pulling_back as f32).await;
            let changes = Frame { delay: PULLING_BACK_DELAY, ..animator.screen.take_frame().await };
            encoder.write_lzw_pre_encoded_frame(&changes).map_err(into_io_error)?;
        }
        animator.show_end().await;
        let delay = (HOLD.as_millis() / 10) as u16;
        let last = Frame { delay, ..animator.screen.take_frame().await };
        encoder.write_lzw_pre_encoded_frame(&last).map_err(into_io_error)?;
        encoder.into_inner().map(drop).map_err(into_io_error)
    }

    /// About how many bytes [`Self::write`] would write, from the first frame and a few others.
    pub(super) async fn estimate(&self, timeline: &mut Timeline<'_>) -> Estimate {
        let ticks = timeline.ticks;
        // A wider view has more to it than the first frame does.
        let whole_frames = 2 * self.pulling_back(timeline);
        let mut animator = self.animator(timeline);
        let mut bytes_of = async |frame: u64| -> u64 {
            animator.play(ticks * frame / self.count.max(1), u64::MAX).await;
            animator.show(Motion::default()).await;
            animator.screen.take_frame().await.buffer.len() as u64 + FRAME_HEADER_BYTES
        };
        let first = HEADER_BYTES + bytes_of(0).await;
        let samples = SAMPLES.min(self.count);
        let mut sampled = 0;
        for sample in 0..samples {
            let before = self.count * (2 * sample + 1) / (2 * samples);
            bytes_of(before).await;
            sampled += bytes_of(before + 1).await;
        }
        Estimate {
            first,
            total: first * (1 + whole_frames) + sampled * self.count / samples.max(1),
        }
    }
}

/// One of each mark that may be shown, so that the palette has its colours.
fn sample_marks(options: &ExportOptions) -> Vec<Prop> {
    let has_marks = options.number_turns || options.present || !options.marked.is_empty();
    let marks = [Mark::Turn(1), Mark::Stop(None)].into_iter().filter(|_| has_marks);
    marks.enumerate().map(|(col, mark)| mark.on(Cell::new(0, col))).collect()
}

fn shade_step(game: &Game) -> u8 {
    match game.ruleset().growth {
        _ if game.is_match() => MATCH_SHADE_STEP,
        Growth::Endless => SHADE_STEP,
        Growth::Food => TRAVELLING_SHADE_STEP,
    }
}

fn into_io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
