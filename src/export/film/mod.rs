//! MP4 and WebM, in which the snakes glide from cell to cell.

mod ffmpeg;

use std::cmp::Ordering;
use std::io::{self, Write};

pub(crate) use ffmpeg::find_ffmpeg;

use super::animator::{Animator, FrameSink, HOLD, Timeline, share_of};
use super::camera::Camera;
use super::layout::Layout;
use super::{ExportOptions, Format, Written};
use crate::progress::{Progress, pause};
use crate::replay::Snapshot;
use crate::rules::{Cell, Game, Terrain};
use crate::scene::{Area, Bitmap, Motion, SnakeMotion};
use ffmpeg::Encoder;

const FRAMES_A_SECOND: u64 = 30;

/// The whole of one frame.
struct FilmFrame {
    area: Area,
    pixels: Vec<[u8; 3]>,
}

impl FilmFrame {
    fn new(layout: &Layout) -> Self {
        let area = layout.film_frame();
        Self { area, pixels: vec![layout.colours.background.0; area.width * area.height] }
    }
}

impl FrameSink for FilmFrame {
    fn show(&mut self, part: &Bitmap) {
        for (y, row) in (part.area.y..).zip(part.pixels.chunks_exact(part.area.width)) {
            let shown = &mut self.pixels[self.area.offset(part.area.x, y)..];
            for (target, &[red, green, blue, _]) in shown.iter_mut().zip(row) {
                *target = [red, green, blue];
            }
        }
    }
}

/// A game as a tick began, and how much of the film that tick takes.
#[derive(Default)]
struct TickStart {
    steps: Vec<u64>,
    foods: Vec<Cell>,
    golden_fruit: Option<Cell>,
    keys: usize,
    lasts_ms: u64,
}

impl TickStart {
    fn of(game: &Game) -> Self {
        Self {
            steps: game.snakes().map(|snake| snake.steps()).collect(),
            foods: game.foods().to_vec(),
            golden_fruit: game.golden_fruit().map(|fruit| fruit.cell),
            keys: game.keys_left(),
            lasts_ms: game.wait_ms() as u64,
        }
    }

    /// `game` is at the end of the tick, of which `left_ms` are still to be shown.
    fn motion(&self, game: &Game, left_ms: u64) -> Motion {
        let lag = left_ms as f32 / self.lasts_ms.max(1) as f32;
        let mut motion = Motion::default();
        for (snake, &steps) in game.snakes().zip(&self.steps) {
            let Some(head) = snake.head().filter(|_| snake.steps() > steps) else { continue };
            motion.snakes[snake.seat()] = SnakeMotion {
                lag,
                swallowed: self.foods.contains(&head).then_some(head),
                was_golden: self.golden_fruit == Some(head),
                took_key: game.keys_left() < self.keys
                    && game.field().get(head) == Some(Terrain::Key),
                ..SnakeMotion::default()
            };
        }
        motion.new_foods = game.foods().iter().filter(|food| !self.foods.contains(food)).count();
        motion.unripe = lag;
        motion
    }
}

pub(super) async fn write(
    snapshot: &Snapshot,
    format: Format,
    options: &ExportOptions,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<Written> {
    let layout = Layout::new(&snapshot.game, format, options)?;
    let canvas = FilmFrame::new(&layout);
    let (width, height) = layout.film_size(format);
    let mut encoder = Encoder::start(format, canvas.area, (width, height)).await?;
    let mut timeline = Timeline::new(snapshot, options).await?;
    let Timeline { ticks, natural_ms, shown_ms, pulling_back_ms, .. } = timeline;
    let lesson = timeline.lesson.clone();
    let camera = Camera::of(&snapshot.game, &layout, options, true);
    let pulling_back = camera.as_ref().map_or(0, |_| pulling_back_ms * FRAMES_A_SECOND / 1000);
    let moving = (shown_ms * FRAMES_A_SECOND).div_ceil(1000);
    let held = HOLD.as_millis() as u64 * FRAMES_A_SECOND / 1000;
    // With a tick or more to each frame, there is nothing between ticks to see.
    let glides = ticks < moving;
    let mut animator = Animator::new(&mut timeline, &layout, options, 1, camera, canvas);
    let mut start = TickStart::default();
    progress.begin(moving + pulling_back + held);
    for frame in 0..moving {
        let mut due_ms = share_of(natural_ms, frame, moving);
        if let Some(lesson) = &lesson {
            let (cue, place) = lesson.at(share_of(lesson.length_ms(), frame, moving));
            (animator.cue, due_ms) = (cue, place.played_ms);
        }
        let mut motion = Motion::default();
        if glides {
            while animator.played_ms() < due_ms && animator.playback().position() < ticks {
                start = TickStart::of(animator.playback().game());
                animator.play(animator.playback().position() + 1, u64::MAX).await;
            }
            let left_ms = animator.played_ms().saturating_sub(due_ms);
            motion = start.motion(animator.playback().game(), left_ms);
        } else {
            animator.play(ticks, due_ms).await;
        }
        animator.show(motion).await;
        encoder.add(animator.screen.pixels.as_flattened()).await?;
        progress.advance(1);
        pause().await;
    }
    animator.play(ticks, u64::MAX).await;
    for frame in 0..pulling_back + held {
        match frame.cmp(&pulling_back) {
            Ordering::Less => animator.show_pulling_back(frame as f32 / pulling_back as f32).await,
            Ordering::Equal => animator.show_end().await,
            Ordering::Greater => (),
        }
        encoder.add(animator.screen.pixels.as_flattened()).await?;
        progress.advance(1);
        pause().await;
    }
    let bytes = encoder.finish(out).await?;
    let area = Area::new(0, 0, width, height);
    Ok(Written { frames: Some(moving + pulling_back + held), ..Written::picture(bytes, area) })
}
