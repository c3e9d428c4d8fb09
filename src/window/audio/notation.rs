//! Reads the strings in which pitches and rhythms are written.

use serde::Deserialize;

/// In hertz, from a name such as `c4`. There are no sharps or flats. With all of the music on the
/// white keys, one scenery can ring on into the next, and the effects are in tune with each.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Pitch(pub(super) f32);

/// In hertz.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Pitches(pub(super) Vec<f32>);

/// Something that sounds in a bar, with its times in eighth notes.
pub(super) struct Stroke<What> {
    pub(super) start: usize,
    pub(super) length: usize,
    pub(super) what: What,
}

pub(super) struct Bar {
    /// In hertz, from the bass up.
    pub(super) chord: Vec<f32>,
    pub(super) melody: Vec<Stroke<f32>>,
    pub(super) eighths: usize,
}

/// A line for each bar: its chord, `|`, and its melody.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Phrase(pub(super) Vec<Bar>);

/// One bar of an accompaniment. Each stroke has places in the chord, which are written from 1.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Pattern(pub(super) Vec<Stroke<Vec<usize>>>);

fn hertz(name: &str) -> Result<f32, String> {
    let &[letter, octave @ b'0'..=b'8'] = name.as_bytes() else {
        return Err(format!("`{name}` is not a letter and an octave"));
    };
    let semitone = b"c_d_ef_g_a_b".iter().position(|&key| key == letter && key != b'_');
    let semitone = semitone.ok_or_else(|| format!("`{name}` does not begin with a to g"))?;
    Ok(440.0 * (f32::from(octave - b'0') - 4.0 + (semitone as f32 - 9.0) / 12.0).exp2())
}

fn pitches(names: &str) -> Result<Vec<f32>, String> {
    names.split_whitespace().map(hertz).collect()
}

/// Each word is an eighth note. `-` holds the one before, and `.` is a rest.
fn strokes<What>(
    text: &str,
    read: impl Fn(&str) -> Result<What, String>,
) -> Result<Vec<Stroke<What>>, String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let stroke = |(start, word): (usize, &&str)| {
        let held = words.iter().skip(start + 1).take_while(|word| **word == "-").count();
        Ok(Stroke { start, length: 1 + held, what: read(word)? })
    };
    words.iter().enumerate().filter(|(_, word)| !matches!(**word, "-" | ".")).map(stroke).collect()
}

impl TryFrom<String> for Pitch {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        hertz(&name).map(Self)
    }
}

impl TryFrom<String> for Pitches {
    type Error = String;

    fn try_from(names: String) -> Result<Self, String> {
        pitches(&names).map(Self)
    }
}

impl TryFrom<String> for Phrase {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let bar = |line: &str| -> Result<Bar, String> {
            let (chord, melody) =
                line.split_once('|').ok_or_else(|| format!("`{line}` has no `|`"))?;
            let eighths = melody.split_whitespace().count();
            Ok(Bar { chord: pitches(chord)?, melody: strokes(melody, hertz)?, eighths })
        };
        text.lines().map(bar).collect::<Result<_, _>>().map(Self)
    }
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let places = |word: &str| {
            let places: Option<Vec<usize>> = word.chars().map(|digit| "1234".find(digit)).collect();
            places.ok_or_else(|| format!("`{word}` is not made of the digits 1 to 4"))
        };
        strokes(&text, places).map(Self)
    }
}
