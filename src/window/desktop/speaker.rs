//! Mixes sounds for the device. With none, the game is silent and says nothing of it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::device::Device;
use super::system;
use crate::app::Sound;
use crate::window::synth;

/// After this much quiet the device is stopped, so that a game at rest costs nothing.
const QUIET: Duration = Duration::from_secs(3);

/// The device is opened by the first sound, on a thread of its own, since that can take a while.
#[derive(Default)]
pub(super) struct Speaker {
    requests: Option<Sender<(Sound, f32)>>,
}

impl Speaker {
    pub(super) fn play(&mut self, sound: Sound, gain: f32) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            std::thread::spawn(move || serve(&receiver));
            sender
        });
        // Nobody is listening if there is no device.
        _ = requests.send((sound, gain));
    }
}

/// A sound that is being played.
struct Voice {
    samples: Arc<[f32]>,
    played: usize,
    gain: f32,
}

fn serve(requests: &Receiver<(Sound, f32)>) -> Option<()> {
    system::silence_alsa();
    let (to_mixer, new_voices): (Sender<Voice>, Receiver<Voice>) = mpsc::channel();
    let mut voices: Vec<Voice> = Vec::with_capacity(32);
    let mut device = Device::open(move |out: &mut [f32]| {
        voices.extend(new_voices.try_iter());
        mix(&mut voices, out);
    })?;
    let sounds = synth::sounds();
    while let Ok(first) = requests.recv() {
        device.start()?;
        for (sound, gain) in
            std::iter::once(first).chain(std::iter::from_fn(|| requests.recv_timeout(QUIET).ok()))
        {
            if let Some(samples) = sounds.get(&sound) {
                _ = to_mixer.send(Voice { samples: Arc::clone(samples), played: 0, gain });
            }
        }
        device.stop()?;
    }
    Some(())
}

fn mix(voices: &mut Vec<Voice>, out: &mut [f32]) {
    out.fill(0.0);
    voices.retain_mut(|voice| {
        for (mixed, sample) in out.iter_mut().zip(&voice.samples[voice.played..]) {
            *mixed += sample * voice.gain;
        }
        voice.played += out.len();
        voice.played < voice.samples.len()
    });
}
