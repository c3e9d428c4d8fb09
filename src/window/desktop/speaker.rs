//! Mixes sounds and music for the device. With none, the game is silent and says nothing of it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::device::Device;
use super::system;
use crate::app::{Music, Sound};
use crate::store;
use crate::window::audio::{Band, Track};

/// After this much quiet the device is closed, so that a game at rest costs nothing. The next sound
/// opens whichever device there is by then, and comes a little late for that.
const QUIET: Duration = Duration::from_secs(10);
/// A device that has asked for no samples in this time has gone. miniaudio does not always say so.
const STALL: Duration = Duration::from_secs(3);
/// How long sounds are dropped when there is no device. The wait doubles each time, since every search
/// that fails leaks a little memory in the library.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// How often an open device is checked for quiet and for a stall.
const CHECK: Duration = Duration::from_secs(1);

enum Request {
    /// With its gain.
    Sound(Sound, f32),
    Music(Music),
}

/// The device is opened on a thread of its own, since that can take a while.
#[derive(Default)]
pub(super) struct Speaker {
    requests: Option<Sender<Request>>,
}

impl Speaker {
    pub(super) fn play(&mut self, sound: Sound, gain: f32) {
        self.send(Request::Sound(sound, gain));
    }

    pub(super) fn follow(&mut self, music: Music) {
        self.send(Request::Music(music));
    }

    fn send(&mut self, request: Request) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || serve(&receiver));
            sender
        });
        // A game can do without its sound.
        _ = requests.send(request);
    }
}

/// It outlives each device, so that the music goes on from where it was.
struct Mixer {
    band: Band,
    sounds: Track,
}

impl Mixer {
    fn take(&mut self, request: Request) {
        match request {
            Request::Sound(sound, gain) => self.sounds.play(sound, gain, self.band.scenery()),
            Request::Music(music) => self.band.follow(music),
        }
    }

    fn is_playing(&self) -> bool {
        self.band.is_playing() || self.sounds.samples_left() > 0
    }

    fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        self.band.mix_into(out);
        self.sounds.mix_into(out);
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

fn serve(requests: &Receiver<Request>) {
    system::silence_alsa();
    let band = Band::new(store::fresh_seed());
    let mixer = Arc::new(Mutex::new(Mixer { band, sounds: Track::default() }));
    let mut wait = FIRST_WAIT;
    while let Ok(first) = requests.recv() {
        lock(&mixer).take(first);
        if !lock(&mixer).is_playing() {
            continue;
        }
        if play_all(&mixer, requests).is_some() {
            wait = FIRST_WAIT;
        } else {
            thread::sleep(wait);
            wait = LONGEST_WAIT.min(wait * 2);
            // The sounds that had no device are stale, but the last word on the music still holds.
            let music = requests.try_iter().filter(|request| matches!(request, Request::Music(_)));
            music.for_each(|request| lock(&mixer).take(request));
        }
        lock(&mixer).sounds = Track::default();
    }
}

/// Opens the device until all has been quiet for a while, or it goes. `None` if there is none to open.
fn play_all(mixer: &Arc<Mutex<Mixer>>, requests: &Receiver<Request>) -> Option<()> {
    let (beat, beats) = mpsc::sync_channel::<()>(1);
    let shared = Arc::clone(mixer);
    let _device = Device::start(move |out: &mut [f32]| {
        _ = beat.try_send(());
        lock(&shared).fill(out);
    })?;
    let [mut last_beat, mut last_sound] = [Instant::now(); 2];
    while last_beat.elapsed() < STALL && last_sound.elapsed() < QUIET {
        match requests.recv_timeout(CHECK) {
            Ok(request) => lock(mixer).take(request),
            Err(RecvTimeoutError::Timeout) => (),
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if beats.try_recv().is_ok() {
            last_beat = Instant::now();
        }
        if lock(mixer).is_playing() {
            last_sound = Instant::now();
        }
    }
    Some(())
}
