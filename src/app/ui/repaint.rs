//! Turns a frame into the quads that mend the last one, for a screen that keeps its pixels.
//!
//! Without a graphics card each pixel costs, and in most frames of a game few of them change.

use rustc_hash::FxHashSet;

use super::canvas::rect_of;
use super::{Canvas, Quad, Rect, Texture};
use crate::scene::Colour;

/// The screen is painted again in squares of so many pixels.
const BLOCK: f32 = 32.0;
/// A driver may swap its buffer for a blank one a little after the window has changed size.
const WHOLE_FRAMES_AFTER_RESIZING: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct Repainter {
    shown: Vec<Quad>,
    backdrop: Option<(Rect, Colour)>,
    whole_frames_due: usize,
}

impl Repainter {
    /// Nothing if the frame is better painted whole. Call it for every frame, before the changes
    /// to the canvas's textures are taken.
    pub(crate) fn patches(&mut self, canvas: &mut Canvas) -> Option<Vec<Quad>> {
        let before = std::mem::replace(&mut self.shown, canvas.quads().to_vec());
        let backdrop = Some((canvas.bounds(), canvas.background()));
        if std::mem::replace(&mut self.backdrop, backdrop) != backdrop {
            self.whole_frames_due = WHOLE_FRAMES_AFTER_RESIZING;
        }
        if self.whole_frames_due > 0 {
            self.whole_frames_due -= 1;
            return None;
        }

        // Quads are compared as sets, since no screen changes only their order or their repeats.
        let mut stale = Blocks::over(canvas.bounds());
        let [old, new] =
            [&before, &self.shown].map(|it| it.iter().map(key).collect::<FxHashSet<_>>());
        // A turned quad cannot be cut, so all of it is painted every time.
        let differs = |quad: &&Quad| {
            quad.twist != 0.0 || !old.contains(&key(quad)) || !new.contains(&key(quad))
        };
        before.iter().chain(&self.shown).filter(differs).for_each(|quad| stale.mark(reach(quad)));
        for quad in &self.shown {
            for &area in &canvas.surface(quad.texture).changed {
                stale.mark(quad.target_of(rect_of(area)));
            }
        }

        let runs = stale.runs()?;
        let background = canvas.backdrop()?;
        let mut patches = Vec::new();
        for quad in std::iter::once(&background).chain(&self.shown) {
            match quad.twist {
                0.0 => patches.extend(runs.iter().filter_map(|&run| quad.cut_to(run))),
                _ => patches.push(*quad),
            }
        }
        Some(patches)
    }
}

fn key(quad: &Quad) -> (Texture, [u8; 4], [[u32; 4]; 2]) {
    let bits = |it: Rect| [it.x, it.y, it.width, it.height].map(f32::to_bits);
    (quad.texture, quad.colour, [quad.target, quad.source].map(bits))
}

/// Where a quad may have pixels.
fn reach(&Quad { target, twist, .. }: &Quad) -> Rect {
    let diagonal = target.width.hypot(target.height);
    if twist == 0.0 { target } else { target.middle(diagonal, diagonal) }
}

/// For each block of the screen, in rows, whether it is to be painted.
struct Blocks {
    marks: Vec<bool>,
    cols: usize,
    screen: Rect,
}

impl Blocks {
    fn over(screen: Rect) -> Self {
        let [cols, rows] = [screen.width, screen.height].map(|side| (side / BLOCK).ceil() as usize);
        Self { marks: vec![false; cols * rows], cols, screen }
    }

    fn mark(&mut self, rect: Rect) {
        // Smoothing spreads a change to the pixels beside it.
        let shown = rect.inset(-1.0).overlap(self.screen);
        if rect.is_empty() || shown.is_empty() {
            return;
        }
        let span = |from: f32, to: f32| (from / BLOCK) as usize..(to / BLOCK).ceil() as usize;
        let [cols, rows] = [span(shown.x, shown.right()), span(shown.y, shown.bottom())];
        for row in self.marks.chunks_mut(self.cols).take(rows.end).skip(rows.start) {
            row.iter_mut().take(cols.end).skip(cols.start).for_each(|mark| *mark = true);
        }
    }

    /// The marked stretches of each row, unless they are most of the screen.
    fn runs(&self) -> Option<Vec<Rect>> {
        let mut runs = Vec::new();
        for (row, marks) in self.marks.chunks(self.cols).enumerate() {
            let mut x = 0.0;
            for run in marks.chunk_by(PartialEq::eq) {
                let width = run.len() as f32 * BLOCK;
                runs.extend(run[0].then(|| Rect::new(x, row as f32 * BLOCK, width, BLOCK)));
                x += width;
            }
        }
        (2 * self.marks.iter().filter(|&&mark| mark).count() < self.marks.len()).then_some(runs)
    }
}
