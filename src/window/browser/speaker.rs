//! Makes sounds and music a slice at a time, and hands them to the page a little before they are due.

use std::time::Duration;

use super::bridge::{ask, ask_with};
use super::messages::Request;
use crate::app::{Music, Sound};
use crate::clock;
use crate::window::audio::{Band, Track};

/// The seconds by which the page is kept ahead, and so the longest stall that leaves no gap.
const LEAD: f64 = 0.5;
/// In samples. Making many of these in one call would hold up a frame.
const SLICE: usize = 4096;
/// A clock that has stood still for this long has no device, and is not worth waking for.
const STALL: Duration = Duration::from_secs(3);

/// Each `f64` in it is in seconds on the page's clock for sound.
pub(super) struct Speaker {
    band: Band,
    /// When the music that the page has been given runs out.
    music_ends: f64,
    /// The same for each sound. The music is made too far ahead to have them mixed into it.
    sounds: Vec<(Track, f64)>,
    last_reading: f64,
    /// When that last changed, or was last given a reason to.
    last_stir: Duration,
}

impl Speaker {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            band: Band::new(seed),
            music_ends: 0.0,
            sounds: Vec::new(),
            last_reading: 0.0,
            last_stir: Duration::ZERO,
        }
    }

    pub(super) fn play(&mut self, sound: Sound, gain: f32) {
        let mut track = Track::default();
        track.play(sound, gain, self.band.scenery());
        self.sounds.push((track, 0.0));
        self.last_stir = clock::now();
    }

    pub(super) fn follow(&mut self, music: Music) {
        self.band.follow(music);
        self.last_stir = clock::now();
    }

    /// Gives the page a slice of whatever is running short. Says whether to call again soon.
    pub(super) fn top_up(&mut self) -> bool {
        if self.sounds.is_empty() && !self.band.is_playing() {
            return false;
        }
        // While the page can make no sound, the music waits and the other sounds are lost.
        let Some(now) = self.read_clock() else {
            self.sounds.clear();
            return false;
        };
        for (track, ends) in &mut self.sounds {
            keep_ahead(ends, now, |out| track.mix_into(out));
        }
        self.sounds.retain(|(track, _)| track.samples_left() > 0);
        if self.band.is_playing() {
            keep_ahead(&mut self.music_ends, now, |out| self.band.mix_into(out));
        }
        true
    }

    fn read_clock(&mut self) -> Option<f64> {
        let reading = ask::<Option<f64>>(&Request::SoundClock).ok()??;
        if std::mem::replace(&mut self.last_reading, reading) != reading {
            self.last_stir = clock::now();
        }
        (clock::now() < self.last_stir + STALL).then_some(reading)
    }
}

/// Hands over more samples if those that the page has, which last until `ends`, are running short.
fn keep_ahead(ends: &mut f64, now: f64, mix_into: impl FnOnce(&mut [f32])) {
    let lead = (*ends - now).max(0.0);
    if lead < LEAD {
        // The less there is in hand the more is made, so that slow frames are kept up with.
        let mut samples = vec![0.0; if lead < LEAD / 2.0 { 3 * SLICE } else { SLICE }];
        mix_into(&mut samples);
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        // With no sound the game is silent, and says nothing of it.
        *ends = ask_with(&Request::PlaySamples(*ends), &bytes).unwrap_or(*ends);
    }
}
