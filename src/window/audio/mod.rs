//! Makes the samples of every sound, for either kind of speaker. `docs/sound.md` describes its data.

mod band;
mod composer;
mod notation;
mod score;
mod synth;
#[cfg(test)]
mod tests;

pub(super) use band::Band;
pub(super) use synth::Track;

use crate::app::Sound;
use crate::rules::Scenery;
use score::{Note, Piece};

const STEP_LEVEL: f32 = 0.17;
/// A field with more cells than its scale has notes is climbed in runs of this many, each starting a
/// little higher than the last. The same note over and over would tire.
const RUN: usize = 4;

impl Track {
    /// Starts `sound` now. A step takes its scale and timbre from `scenery`.
    pub(super) fn play(&mut self, sound: Sound, gain: f32, scenery: Scenery) {
        let step = match sound {
            Sound::Step { covered, floor } => step(score::piece(scenery), covered, floor),
            _ => None,
        };
        for note in score::effect(sound).iter().chain(&step) {
            self.add(&Note { level: note.level * gain, ..*note });
        }
    }
}

fn step(piece: &Piece, covered: usize, floor: usize) -> Option<Note> {
    let scale = &piece.scale.0;
    let hertz = scale.get(degree(covered, floor, scale.len().checked_sub(1)?))?;
    Some(Note::on(piece.step, *hertz, 0.0, STEP_LEVEL))
}

/// The place in a scale that ends at `top`. It is counted down from there, so that the last cell
/// always ends the tune on its key note.
fn degree(covered: usize, floor: usize, top: usize) -> usize {
    let left = floor.saturating_sub(covered.max(1));
    let (run, last_run) = (left / RUN, floor.saturating_sub(1) / RUN);
    let descent = (run * top.saturating_sub(RUN - 1) + last_run / 2) / last_run.max(1);
    top.saturating_sub(descent.min(run * RUN) + left % RUN)
}
