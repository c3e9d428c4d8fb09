//! The data, and what is made of it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::band::{FAREWELL, PATIENCE};
use super::composer::{Composer, PHRASE_BARS};
use super::notation::{Pattern, Phrase, Pitch};
use super::score::{Instrument, Note};
use super::synth::samples_in;
use super::{Band, RUN, Track, degree, score};
use crate::app::{Music, Sound, Tune};
use crate::rules::Scenery;

const GARDEN: Scenery = Scenery::ALL[0];
const EFFECTS: [Sound; 22] = {
    use Sound::*;
    [
        Click, Turn, Bump, Eat, Golden, Boulder, Portal, Key, Door, Crash, Win, Count, Go,
        FirstStar, SecondStar, ThirdStar, Rise, Open, Leave, Perfect, Hurry, Fanfare,
    ]
};
/// The loudest effect and the loudest music together must stay under 1.
const LOUDEST_EFFECT: f32 = 0.5;
const LOUDEST_MUSIC: f32 = 0.5;

fn sounded(sound: Sound, scenery: Scenery) -> Vec<f32> {
    let mut track = Track::default();
    track.play(sound, 1.0, scenery);
    let mut samples = vec![0.0; track.samples_left()];
    track.mix_into(&mut samples);
    assert_eq!(track.samples_left(), 0);
    samples
}

fn band_playing(tune: Tune) -> Band {
    let mut band = Band::new(1);
    band.follow(Music { tune, gain: 1.0 });
    band
}

fn listen(band: &mut Band, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; samples_in(seconds)];
    // A device asks for pieces that are no multiple of a block.
    samples.chunks_mut(441).for_each(|piece| band.mix_into(piece));
    samples
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// A click is a sharp corner in the wave.
fn sharpest_corner(samples: &[f32]) -> f32 {
    samples.windows(3).map(|it| (it[0] - 2.0 * it[1] + it[2]).abs()).fold(0.0, f32::max)
}

#[test]
fn every_effect_and_step_is_audible_and_unclipped_and_ends_in_silence() {
    let steps = Scenery::ALL.map(|scenery| (Sound::Step { covered: 9, floor: 9 }, scenery));
    for (sound, scenery) in EFFECTS.map(|sound| (sound, GARDEN)).into_iter().chain(steps) {
        let samples = sounded(sound, scenery);
        let peak = peak(&samples);
        assert!((0.05..LOUDEST_EFFECT).contains(&peak), "{sound:?} {peak}");
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 1e-4, "{sound:?}");
        let seconds = if sound == Sound::Fanfare { [3.0, 6.0] } else { [0.03, 1.1] };
        let [shortest, longest] = seconds.map(samples_in);
        assert!((shortest..longest).contains(&samples.len()), "{sound:?}");
    }
}

#[test]
fn steps_climb_to_the_top_of_the_scale_on_a_field_of_any_size() {
    let degrees = |floor| (1..=floor).map(|it| degree(it, floor, 10)).collect::<Vec<usize>>();
    assert_eq!(degrees(7), [4, 5, 6, 7, 8, 9, 10]);
    assert_eq!(degrees(16), [0, 1, 2, 3, 2, 3, 4, 5, 5, 6, 7, 8, 7, 8, 9, 10]);
    for floor in [1, 2, 20, 33, 500, 100_000] {
        let degrees = degrees(floor);
        assert_eq!(degrees.last(), Some(&10));
        assert!(degrees.iter().zip(degrees.iter().skip(RUN)).all(|(early, late)| early <= late));
        assert!(floor < 20 || degrees[0] < RUN);
    }
    assert_eq!([degree(0, 0, 10), degree(9, 3, 10), degree(0, 400, 10)], [10, 10, 0]);
}

#[test]
fn each_scenery_has_its_own_scale_and_timbre_and_phrases_that_fit_together() {
    let (mut scales, mut timbres) = (BTreeSet::new(), BTreeSet::new());
    for piece in Scenery::ALL.map(score::piece) {
        let scale = &piece.scale.0;
        assert!(scale.is_sorted() && scale[scale.len() - 1] / scale[0] > 3.99);
        assert!(scales.insert(format!("{scale:?}")));
        assert!(timbres.insert(format!("{:?}", piece.step.0.partials)));
        assert!(piece.openings.len() >= 3 && piece.closings.len() >= 3);
        let eighths = piece.openings[0].0[0].eighths;
        for Phrase(bars) in piece.openings.iter().chain(&piece.closings) {
            assert_eq!(bars.len(), PHRASE_BARS);
            assert!(bars.iter().all(|bar| bar.eighths == eighths && bar.chord.len() == 4));
        }
        assert!(piece.ambience.iter().all(|it| 0.0 < it.every[0] && it.every[0] <= it.every[1]));
    }
}

#[test]
fn notation_is_read_and_its_slips_are_named() {
    let Phrase(bars) = Phrase::try_from("a2 e3 | . a4 - - c4 .".to_owned()).unwrap();
    let melody = bars[0].melody.iter().map(|it| (it.start, it.length, it.what.round()));
    assert_eq!(melody.collect::<Vec<_>>(), [(1, 3, 440.0), (4, 1, 262.0)]);
    assert!(Pitch::try_from("h4".to_owned()).is_err_and(|error| error.contains("h4")));
    assert!(Pattern::try_from("1 . 25".to_owned()).is_err_and(|error| error.contains("25")));
}

#[test]
fn music_is_quiet_and_has_no_offset_and_no_clicks() {
    let trip = Tune { scenery: GARDEN, drive: Some(1.0) };
    for tune in Scenery::ALL.map(Tune::calm).into_iter().chain([trip]) {
        let samples = listen(&mut band_playing(tune), 20.0);
        let (peak, corner) = (peak(&samples), sharpest_corner(&samples));
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!((0.08..LOUDEST_MUSIC).contains(&peak) && offset.abs() < 1e-4, "{tune:?} {peak}");
        assert!(tune == trip || corner < 0.02, "{tune:?} {corner}");
    }
}

#[test]
fn ten_minutes_have_rests_and_no_sixteen_bars_twice() {
    for scenery in Scenery::ALL {
        let mut composer = Composer::new(2);
        let (mut played, mut rested) = (0.0, 0.0);
        let mut bars: Vec<Vec<u32>> = Vec::new();
        while played + rested < 600.0 {
            let (notes, seconds) = composer.next_bar(Tune::calm(scenery));
            let piece = score::piece(scenery);
            let is_on = |note: &Note, it: Instrument| std::ptr::eq(note.instrument.0, it.0);
            if notes.iter().any(|note| is_on(note, piece.parts[0].instrument)) {
                played += seconds;
                // The ambience would make any two bars differ.
                let is_ambience = |note: &Note| {
                    piece.ambience.iter().any(|it| is_on(note, it.notes[0].instrument))
                };
                let music = notes.iter().filter(|note| !is_ambience(note));
                bars.push(music.map(|note| note.hertz[0] as u32).collect());
            } else {
                rested += seconds;
            }
        }
        assert!((60.0..240.0).contains(&rested), "{scenery:?} {rested}");
        assert_eq!(BTreeSet::from_iter(bars.windows(16)).len(), bars.len() - 15, "{scenery:?}");
    }
}

#[test]
fn music_that_comes_back_does_not_begin_with_a_rest() {
    let mut composer = Composer::new(4);
    let is_music = |composer: &mut Composer| {
        composer.next_bar(Tune::calm(GARDEN)).0.iter().any(|note| note.level > 0.035)
    };
    assert!((0..100).any(|_| !is_music(&mut composer)));
    composer.come_back();
    assert!(is_music(&mut composer));
}

#[test]
fn a_trip_gains_tempo_and_parts_with_its_drive() {
    let bars = [0.0, 0.4, 1.0].map(|drive| {
        let (notes, seconds) =
            Composer::new(3).next_bar(Tune { scenery: GARDEN, drive: Some(drive) });
        (notes.len(), seconds)
    });
    assert!(bars.is_sorted_by(|slow, fast| slow.0 < fast.0 && slow.1 > fast.1), "{bars:?}");
}

#[test]
fn music_that_is_turned_off_fades_without_a_click_and_can_come_back() {
    let mut band = band_playing(Tune::calm(GARDEN));
    let mut samples = listen(&mut band, 1.0);
    band.follow(Music { tune: Tune::calm(GARDEN), gain: 0.0 });
    samples.extend(listen(&mut band, 1.0));
    assert!(!band.is_playing() && peak(&listen(&mut band, 1.0)) == 0.0);
    band.follow(Music { tune: Tune::calm(GARDEN), gain: 1.0 });
    samples.extend(listen(&mut band, 1.0));
    assert!(sharpest_corner(&samples) < 0.01 && peak(&samples[samples_in(2.0)..]) > 0.02);
}

#[test]
fn music_that_nobody_asks_for_again_comes_to_rest() {
    let mut band = band_playing(Tune { scenery: GARDEN, drive: Some(0.0) });
    listen(&mut band, PATIENCE - FAREWELL - 2.0);
    assert!(peak(&listen(&mut band, 2.0)) > 0.05);
    listen(&mut band, FAREWELL - 1.0);
    assert!(band.is_playing() && peak(&listen(&mut band, 2.0)) < 0.01 && !band.is_playing());
}

#[test]
#[ignore = "it writes the recordings that docs/sound.md measures"]
fn record() {
    const SECONDS: usize = 360;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sound");
    fs::create_dir_all(&folder).unwrap();
    let save = |name: &str, samples: Vec<f32>| {
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        fs::write(folder.join(format!("{name}.f32")), bytes).unwrap();
    };
    let music = |seed: usize, tune_at: &dyn Fn(usize) -> Tune| {
        let mut band = Band::new(seed as u64);
        let second = |second: usize| {
            band.follow(Music { tune: tune_at(second), gain: 1.0 });
            listen(&mut band, 1.0)
        };
        (0..SECONDS).flat_map(second).collect::<Vec<f32>>()
    };
    for scenery in Scenery::ALL {
        save(scenery.name(), music(scenery.index(), &|_| Tune::calm(scenery)));
    }
    let trip = |second: usize| Tune {
        scenery: Scenery::picked_by(second as u64 / 20),
        drive: Some((second as f32 / 300.0).min(1.0)),
    };
    save("endless", music(0, &trip));
    save("effects", EFFECTS.into_iter().flat_map(|sound| sounded(sound, GARDEN)).collect());
    save("fanfare", sounded(Sound::Fanfare, GARDEN));
    let mut track = Track::default();
    let mut steps = vec![0.0; samples_in(60.0)];
    for (index, piece) in steps.chunks_mut(samples_in(0.25)).enumerate() {
        let step = Sound::Step { covered: index % 40 + 1, floor: 40 };
        track.play(step, 1.0, Scenery::picked_by(index as u64 / 40));
        track.mix_into(piece);
    }
    save("steps", steps);
}
