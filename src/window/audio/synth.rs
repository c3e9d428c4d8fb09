//! Turns notes into samples, with fundsp's oscillators and filters.

use std::f32::consts::TAU;

use fundsp::prelude32::{
    An, AudioNode, AudioUnit, BufferArray, BufferRef, U0, U1, U4, allnest_c, dcblock_hz, delay,
    fdn, highpass_hz, join, lfo, lowpass_hz, lowpole_hz, noise, pass, pipei, ramp, shape_fn, split,
    stacki,
};
use fundsp::{DEFAULT_SR, MAX_BUFFER_SIZE};

use super::score::{Note, Timbre};

/// `device.rs` and `sound.js` play at this rate.
pub(super) const SAMPLES_A_SECOND: f32 = DEFAULT_SR as f32;
/// fundsp looks at an envelope only now and then, so it reaches 0 up to this many seconds late.
const ENVELOPE_LAG: f32 = 0.004;
/// Noise fills the two octaves above its note's pitch.
const NOISE_BAND: f32 = 4.0;

/// One partial of a note, or its noise.
struct Voice {
    unit: Box<dyn AudioUnit>,
    /// In samples.
    wait: usize,
    left: usize,
}

/// Notes that are sounding, or waiting to. fundsp's own `Sequencer` reserves room for 16,384 events,
/// which is too much to make for each sound.
#[derive(Default)]
pub(in crate::window) struct Track {
    voices: Vec<Voice>,
    /// Counts the noises, so that no two are alike.
    noises: u64,
}

pub(super) fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLES_A_SECOND) as usize
}

impl Track {
    pub(super) fn add(&mut self, note: &Note) {
        let Note { seconds, hertz: [first, last], level, .. } = *note;
        let timbre = note.instrument.0;
        let grit = note.grit.max(timbre.grit);
        for &[multiple, strength, share] in timbre.partials.iter().filter(|_| grit < 1.0) {
            let pitch = lfo(move |time: f32| multiple * (first + (last - first) * time / seconds));
            let level = level * strength * (1.0 - grit);
            self.add_voice(pitch >> sine(), note.at, seconds * share, level, timbre);
        }
        if grit > 0.0 {
            self.noises += 1;
            let band = highpass_hz(first, 0.7) >> lowpass_hz(NOISE_BAND * first, 0.7);
            // A narrow band has less of the noise's power, which this makes up for.
            let level = level * grit * (SAMPLES_A_SECOND / (16.0 * first)).sqrt();
            self.add_voice(noise().seed(self.noises) >> band, note.at, seconds, level, timbre);
        }
    }

    fn add_voice(
        &mut self,
        source: An<impl AudioNode<Inputs = U0, Outputs = U1> + 'static>,
        at: f32,
        seconds: f32,
        level: f32,
        &Timbre { attack, fall, .. }: &Timbre,
    ) {
        let envelope = lfo(move |time: f32| {
            let rise = (time / attack).min(1.0);
            level * rise * rise * (3.0 - 2.0 * rise) * (1.0 - time / seconds).max(0.0).powf(fall)
        });
        self.voices.push(Voice {
            unit: Box::new(source * envelope),
            wait: samples_in(at),
            left: samples_in(seconds + ENVELOPE_LAG),
        });
    }

    /// The samples until its last note has ended.
    pub(in crate::window) fn samples_left(&self) -> usize {
        self.voices.iter().map(|voice| voice.wait + voice.left).max().unwrap_or(0)
    }

    /// Adds its next samples to `out`.
    pub(in crate::window) fn mix_into(&mut self, out: &mut [f32]) {
        let mut block = BufferArray::<U1>::new();
        self.voices.retain_mut(|voice| {
            let start = voice.wait.min(out.len());
            let count = voice.left.min(out.len() - start);
            for chunk in out[start..start + count].chunks_mut(MAX_BUFFER_SIZE) {
                voice.unit.process(chunk.len(), &BufferRef::empty(), &mut block.buffer_mut());
                chunk.iter_mut().zip(block.channel_f32(0)).for_each(|(sum, new)| *sum += new);
            }
            voice.wait -= start;
            voice.left -= count;
            voice.left > 0
        });
    }
}

/// fundsp's own `sine` is written for SIMD, and is slow in a browser, where that is emulated.
fn sine() -> An<impl AudioNode<Inputs = U1, Outputs = U1>> {
    ramp().phase(0.0) >> shape_fn(|turns: f32| (turns * TAU).sin())
}

/// A soft echo, of one channel. fundsp's own reverbs have 32 delay lines, which would be too much work
/// for a browser's one thread.
pub(super) fn room() -> Box<dyn AudioUnit> {
    const SMEARS: [f32; 4] = [0.0047, 0.0083, 0.0127, 0.0211];
    const ECHOES: [f32; 4] = [0.0593, 0.0797, 0.1031, 0.1277];
    let smear = pipei::<U4, _, _>(|index| allnest_c(0.6, delay(SMEARS[index as usize])));
    let echo = |index: u64| delay(ECHOES[index as usize]) >> (lowpole_hz(2500.0) * 0.72);
    let echoes = split::<U4>() >> fdn(stacki::<U4, _, _>(echo)) >> join::<U4>();
    let wet = (highpass_hz(200.0, 0.7) >> smear >> echoes) * 0.5;
    // A low drum's few cycles do not add up to 0.
    Box::new((pass() & wet) >> dcblock_hz(20.0))
}
