//! Makes the sounds that `assets/sounds.toml` describes.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::Arc;

use serde::Deserialize;

use crate::app::Sound;
use crate::rules::SplitMix64;

pub(super) const SAMPLES_A_SECOND: f32 = 44_100.0;
/// A note that began at full strength would click.
const ATTACK_SECONDS: f32 = 0.004;

#[derive(Debug, Deserialize)]
struct Note {
    at: f32,
    seconds: f32,
    hertz: [f32; 2],
    level: f32,
    #[serde(default)]
    grit: f32,
}

/// The file is compiled in, and a test reads it.
fn scores() -> BTreeMap<Sound, Vec<Note>> {
    toml::from_str(include_str!("../../assets/sounds.toml")).expect("a test reads the sounds")
}

/// Each sound's samples.
pub(super) fn sounds() -> BTreeMap<Sound, Arc<[f32]>> {
    scores().into_iter().map(|(sound, notes)| (sound, render(&notes).into())).collect()
}

/// One sound's samples, since making all of them would hold up a frame.
#[cfg(target_family = "wasm")]
pub(super) fn samples(sound: Sound) -> Vec<f32> {
    scores().get(&sound).map_or_else(Vec::new, |notes| render(notes))
}

fn render(notes: &[Note]) -> Vec<f32> {
    let mut samples: Vec<f32> = Vec::new();
    for note in notes {
        let first = (note.at * SAMPLES_A_SECOND) as usize;
        let count = (note.seconds * SAMPLES_A_SECOND) as usize;
        samples.resize(samples.len().max(first + count), 0.0);
        let mut random = SplitMix64::new(0);
        let mut phase: f32 = 0.0;
        let mut rumble: f32 = 0.0;
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let along = index as f32 / count as f32;
            phase +=
                TAU * (note.hertz[0] + (note.hertz[1] - note.hertz[0]) * along) / SAMPLES_A_SECOND;
            // Smoothing takes the hiss out of the noise.
            rumble += (random.unit() * 4.0 - 2.0 - rumble) * 0.25;
            let tone = 0.8 * phase.sin() + 0.2 * (2.0 * phase).sin();
            let envelope = (along * note.seconds / ATTACK_SECONDS).min(1.0) * (1.0 - along).powi(2);
            *sample += (tone * (1.0 - note.grit) + rumble * note.grit) * envelope * note.level;
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::{Sound, sounds};

    #[test]
    fn every_sound_is_short_audible_and_unclipped() {
        let sounds = sounds();
        for sound in [
            Sound::Click,
            Sound::Turn,
            Sound::Bump,
            Sound::Eat,
            Sound::Golden,
            Sound::Boulder,
            Sound::Portal,
            Sound::Key,
            Sound::Door,
            Sound::Crash,
            Sound::Win,
            Sound::Undo,
            Sound::Count,
            Sound::Go,
            Sound::FirstStar,
            Sound::SecondStar,
            Sound::ThirdStar,
        ] {
            let peak = sounds[&sound].iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak) && sounds[&sound].len() < 50_000, "{sound:?}");
        }
    }
}
