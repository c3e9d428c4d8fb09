//! Plays the music and the ambience for as long as they are wanted, and fades them in and out.

use fundsp::MAX_BUFFER_SIZE;
use fundsp::prelude32::{AudioUnit, BufferArray, U1};

use super::composer::Composer;
use super::synth::{self, SAMPLES_A_SECOND, Track, samples_in};
use crate::app::Music;
use crate::rules::Scenery;

/// The seconds for which it plays on after it was last asked to. It counts them itself, since a
/// window at rest has no frame in which to say that the player has gone.
pub(super) const PATIENCE: f32 = 120.0;
/// The last seconds of those, in which it fades out.
pub(super) const FAREWELL: f32 = 10.0;
/// The seconds in which a change of gain goes two thirds of the way.
const GLIDE: f32 = 0.08;
/// Below this gain a fade has ended.
const INAUDIBLE: f32 = 1e-4;

pub(in crate::window) struct Band {
    wish: Music,
    composer: Composer,
    track: Track,
    room: Box<dyn AudioUnit>,
    gain: f32,
    /// In samples.
    until_bar: usize,
    patience: usize,
}

impl Band {
    pub(in crate::window) fn new(seed: u64) -> Self {
        Self {
            wish: Music::default(),
            composer: Composer::new(seed),
            track: Track::default(),
            room: synth::room(),
            gain: 0.0,
            until_bar: 0,
            patience: 0,
        }
    }

    /// A new tune begins with the next bar.
    pub(in crate::window) fn follow(&mut self, wish: Music) {
        // What was cut off may belong to a place that the player has since left.
        if !self.is_playing() {
            (self.track, self.until_bar) = (Track::default(), 0);
            self.room.reset();
            self.composer.come_back();
        }
        self.wish = wish;
        self.patience = samples_in(PATIENCE);
    }

    /// It is known even while the music is off.
    pub(in crate::window) fn scenery(&self) -> Scenery {
        self.wish.tune.scenery
    }

    pub(in crate::window) fn is_playing(&self) -> bool {
        self.wanted_gain() > 0.0 || self.gain > INAUDIBLE
    }

    fn wanted_gain(&self) -> f32 {
        self.wish.gain * (self.patience as f32 / (FAREWELL * SAMPLES_A_SECOND)).min(1.0).powi(2)
    }

    /// Adds its next samples to `out`.
    pub(in crate::window) fn mix_into(&mut self, out: &mut [f32]) {
        for block in out.chunks_mut(MAX_BUFFER_SIZE) {
            if self.is_playing() {
                self.mix_block(block);
            }
        }
    }

    fn mix_block(&mut self, out: &mut [f32]) {
        if self.until_bar < out.len() {
            let (notes, seconds) = self.composer.next_bar(self.wish.tune);
            notes.iter().for_each(|note| self.track.add(note));
            self.until_bar += samples_in(seconds);
        }
        self.until_bar = self.until_bar.saturating_sub(out.len());
        self.patience = self.patience.saturating_sub(out.len());
        let [mut dry, mut wet] = [BufferArray::<U1>::new(), BufferArray::new()];
        self.track.mix_into(&mut dry.channel_f32_mut(0)[..out.len()]);
        self.room.process(out.len(), &dry.buffer_ref(), &mut wet.buffer_mut());
        let wanted = self.wanted_gain();
        for (sum, new) in out.iter_mut().zip(wet.channel_f32(0)) {
            self.gain += (wanted - self.gain) / (GLIDE * SAMPLES_A_SECOND);
            *sum += new * self.gain;
        }
    }
}
