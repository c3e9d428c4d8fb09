//! The data of `assets/sounds.toml` and `assets/music`. Each file is read when it is first needed.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::notation::{Pattern, Phrase, Pitch, Pitches};
use crate::app::Sound;
use crate::rules::Scenery;

static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/music");
static TIMBRES: LazyLock<BTreeMap<String, Timbre>> = LazyLock::new(|| music_file("instruments"));
pub(super) static ENDLESS: LazyLock<Endless> = LazyLock::new(|| music_file("endless"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Timbre {
    /// The seconds in which a note comes to full strength.
    pub(super) attack: f32,
    /// The seconds that a struck note lasts.
    ring: Option<f32>,
    /// The seconds that a held note lasts beyond its written end.
    #[serde(default)]
    release: f32,
    /// The power by which a note dies away. At 1 it does so in a straight line.
    pub(super) fall: f32,
    /// The share of noise.
    #[serde(default)]
    pub(super) grit: f32,
    /// Each is a multiple of the pitch, a level, and the share of the note that it lasts.
    #[serde(default)]
    pub(super) partials: Vec<[f32; 3]>,
}

/// A timbre, written as its name.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Instrument(pub(super) &'static Timbre);

impl TryFrom<String> for Instrument {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        TIMBRES.get(&name).map(Self).ok_or_else(|| format!("there is no instrument `{name}`"))
    }
}

impl Default for Instrument {
    fn default() -> Self {
        Self(&TIMBRES["plain"])
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Note {
    /// The seconds before it starts.
    #[serde(default)]
    pub(super) at: f32,
    pub(super) seconds: f32,
    /// It glides from the first to the second.
    pub(super) hertz: [f32; 2],
    pub(super) level: f32,
    /// The share of noise, if that is more than its instrument's.
    #[serde(default)]
    pub(super) grit: f32,
    #[serde(default)]
    pub(super) instrument: Instrument,
}

impl Note {
    /// A steady note that starts now, and is written to last for `held` seconds.
    pub(super) fn on(instrument: Instrument, hertz: f32, held: f32, level: f32) -> Self {
        let seconds = instrument.0.ring.unwrap_or(held + instrument.0.release);
        Self { at: 0.0, seconds, hertz: [hertz; 2], level, grit: 0.0, instrument }
    }
}

/// All that is heard in one scenery.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Piece {
    /// What the steps climb.
    pub(super) scale: Pitches,
    pub(super) step: Instrument,
    /// The seconds of an eighth note.
    pub(super) eighth: f32,
    /// They take turns at the melody.
    pub(super) leads: Vec<Instrument>,
    /// Any opening may be followed by any closing.
    pub(super) openings: Vec<Phrase>,
    pub(super) closings: Vec<Phrase>,
    /// A trip keeps only the first.
    pub(super) parts: Vec<Part>,
    pub(super) ambience: Vec<Ambience>,
}

/// One voice of an accompaniment.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Part {
    pub(super) instrument: Instrument,
    pub(super) level: f32,
    /// It keeps to one of these for a verse.
    pub(super) patterns: Vec<Pattern>,
    /// How many octaves above the chord it plays.
    #[serde(default)]
    pub(super) octave: f32,
    /// A drum has its own pitch, whatever the chord.
    pub(super) pitch: Option<Pitch>,
    /// The share of verses that it plays in, if not all.
    pub(super) chance: Option<f32>,
    /// The drive at which it joins.
    #[serde(default)]
    pub(super) from: f32,
}

/// A sound of the place, which comes again and again.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ambience {
    /// The fewest and the most seconds from one to the next.
    pub(super) every: [f32; 2],
    /// The octaves by which its pitch may stray either way.
    #[serde(default)]
    pub(super) spread: f32,
    pub(super) notes: Vec<Note>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Endless {
    /// The seconds of an eighth note, with no drive and with the most.
    pub(super) eighth: [f32; 2],
    pub(super) parts: Vec<Part>,
}

fn read<Data: DeserializeOwned>(text: &str) -> Data {
    toml::from_str(text).expect("the file is compiled in, and a test reads it")
}

fn music_file<Data: DeserializeOwned>(name: &str) -> Data {
    let file = MUSIC.get_file(format!("{name}.toml"));
    read(file.and_then(|file| file.contents_utf8()).unwrap_or_default())
}

pub(super) fn piece(scenery: Scenery) -> &'static Piece {
    static PIECES: [OnceLock<Piece>; Scenery::ALL.len()] =
        [const { OnceLock::new() }; Scenery::ALL.len()];
    PIECES[scenery.index()].get_or_init(|| music_file(scenery.name()))
}

pub(super) fn effect(sound: Sound) -> &'static [Note] {
    static EFFECTS: LazyLock<BTreeMap<Sound, Vec<Note>>> =
        LazyLock::new(|| read(include_str!("../../../assets/sounds.toml")));
    EFFECTS.get(&sound).map_or(&[], Vec::as_slice)
}
