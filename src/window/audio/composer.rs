//! Arranges a scenery's phrases into music that does not come round again, a bar at a time.
//!
//! A verse is an opening and a closing, with its own lead and accompaniment. After a few verses there
//! is a rest, in which only the ambience is heard. A trip has no rests, and thins out instead.

use super::notation::Bar;
use super::score::{self, ENDLESS, Note, Part, Piece};
use crate::app::Tune;
use crate::rules::{Scenery, SplitMix64};

pub(super) const PHRASE_BARS: usize = 4;
const VERSE_BARS: usize = 2 * PHRASE_BARS;
const VERSES_BETWEEN_RESTS: [f32; 2] = [2.0, 5.0];
const REST_SECONDS: [f32; 2] = [14.0, 32.0];
/// A rest goes by in pieces of this many seconds, so that a new scenery soon ends it.
const REST_PIECE: f32 = 2.0;
const MELODY_LEVEL: f32 = 0.15;
/// The share of verses that have no melody. Two never come together.
const BARE_VERSES: f32 = 0.3;
/// Each note is up to this many seconds late, as a player's would be.
const LATEST: f32 = 0.012;

pub(super) struct Composer {
    random: SplitMix64,
    scenery: Option<Scenery>,
    verse: Verse,
    /// How many bars of the verse have been played.
    bar: usize,
    /// How many more verses come before the next rest.
    verses_left: usize,
    /// In seconds.
    rest_left: f32,
    /// The seconds until each sound of the ambience comes.
    ambience_waits: Vec<f32>,
}

/// Its numbers go round whatever lists a piece has, so that it can go on in another scenery.
#[derive(Default)]
struct Verse {
    opening: usize,
    closing: usize,
    lead: Option<usize>,
    /// The chance that a short note off the beat is left out.
    sparseness: f32,
    /// Chooses the parts and their patterns.
    seed: u64,
}

fn pick<Item>(items: &[Item], number: usize) -> Option<&Item> {
    items.get(number.checked_rem(items.len())?)
}

impl Composer {
    pub(super) fn new(seed: u64) -> Self {
        let mut random = SplitMix64::new(seed);
        let verse = Verse { opening: random.below(3), ..Verse::default() };
        Self {
            random,
            scenery: None,
            verse,
            bar: VERSE_BARS,
            verses_left: 3,
            rest_left: 0.0,
            ambience_waits: Vec::new(),
        }
    }

    /// After a silence it goes on as if in a new place, so that it does not begin with a rest.
    pub(super) fn come_back(&mut self) {
        self.scenery = None;
    }

    fn between(&mut self, [least, most]: [f32; 2]) -> f32 {
        least + (most - least) * self.random.unit()
    }

    /// The notes of the next bar, and the seconds until the one after it.
    pub(super) fn next_bar(&mut self, tune: Tune) -> (Vec<Note>, f32) {
        let piece = score::piece(tune.scenery);
        let has_moved = self.scenery.replace(tune.scenery) != Some(tune.scenery);
        if has_moved {
            let wait = |it: &score::Ambience| self.between(it.every) - it.every[0];
            self.ambience_waits = piece.ambience.iter().map(wait).collect();
        }
        if self.bar == VERSE_BARS {
            self.begin_verse();
        }
        if has_moved || tune.drive.is_some() {
            self.rest_left = 0.0;
        }
        let mut notes = Vec::new();
        let seconds = self.play_bar(piece, tune.drive, &mut notes).unwrap_or(REST_PIECE);
        self.add_ambience(piece, seconds, &mut notes);
        (notes, seconds)
    }

    fn begin_verse(&mut self) {
        if self.verses_left == 0 {
            self.verses_left = self.between(VERSES_BETWEEN_RESTS) as usize;
            self.rest_left = self.between(REST_SECONDS);
        }
        self.verses_left -= 1;
        self.bar = 0;
        let is_bare = self.verse.lead.is_some() && self.random.unit() < BARE_VERSES;
        self.verse = Verse {
            // With three or more to go round, no phrase comes twice running.
            opening: self.verse.opening + 1 + self.random.below(2),
            closing: self.verse.closing + 1 + self.random.below(2),
            lead: (!is_bare).then(|| self.random.next_u64() as usize),
            sparseness: self.between([-0.5, 0.6]),
            seed: self.random.next_u64(),
        };
    }

    /// Returns the bar's seconds, or nothing in a rest.
    fn play_bar(
        &mut self,
        piece: &Piece,
        drive: Option<f32>,
        notes: &mut Vec<Note>,
    ) -> Option<f32> {
        if self.rest_left > 0.0 {
            self.rest_left -= REST_PIECE;
            return None;
        }
        let index = self.bar;
        self.bar += 1;
        let phrase = match index < PHRASE_BARS {
            true => pick(&piece.openings, self.verse.opening),
            false => pick(&piece.closings, self.verse.closing),
        };
        let bar = pick(&phrase?.0, index)?;
        let (eighth, parts) = match drive {
            None => (piece.eighth, piece.parts.iter().collect()),
            Some(drive) => self.trip_parts(piece, drive),
        };
        self.add_melody(piece, bar, eighth, notes);
        self.add_parts(&parts, bar, eighth, notes);
        for note in notes {
            note.at += self.between([0.0, LATEST]);
            note.level *= self.between([0.8, 1.0]);
        }
        Some(eighth * bar.eighths as f32)
    }

    /// The seconds of an eighth note on a trip, and the parts that have joined.
    fn trip_parts<'a>(&self, piece: &'a Piece, drive: f32) -> (f32, Vec<&'a Part>) {
        let [slowest, fastest] = ENDLESS.eighth;
        // Where a rest would come, the ear gets a phrase without the later parts.
        let is_lull = self.verses_left == 0 && self.bar > PHRASE_BARS;
        let reach = if is_lull { drive / 3.0 } else { drive };
        let joined = ENDLESS.parts.iter().filter(|part| part.from <= reach);
        (slowest + (fastest - slowest) * drive, piece.parts.iter().take(1).chain(joined).collect())
    }

    fn add_melody(&mut self, piece: &Piece, bar: &Bar, eighth: f32, notes: &mut Vec<Note>) {
        let Some(&lead) = self.verse.lead.and_then(|lead| pick(&piece.leads, lead)) else { return };
        for stroke in &bar.melody {
            let is_passing = stroke.length == 1 && stroke.start % 2 == 1;
            if !is_passing || self.random.unit() >= self.verse.sparseness {
                let note = Note::on(lead, stroke.what, eighth * stroke.length as f32, MELODY_LEVEL);
                notes.push(Note { at: eighth * stroke.start as f32, ..note });
            }
        }
    }

    fn add_parts(&self, parts: &[&Part], bar: &Bar, eighth: f32, notes: &mut Vec<Note>) {
        let mut random = SplitMix64::new(self.verse.seed);
        for part in parts {
            // With no melody, all of the parts are needed.
            let plays = random.unit() < part.chance.unwrap_or(1.0) || self.verse.lead.is_none();
            let pattern = part.patterns.get(random.below(part.patterns.len())).filter(|_| plays);
            let strokes = pattern.into_iter().flat_map(|pattern| &pattern.0);
            for stroke in strokes.filter(|stroke| stroke.start < bar.eighths) {
                for hertz in stroke.what.iter().filter_map(|&place| bar.chord.get(place)) {
                    let hertz = part.pitch.map_or(hertz * part.octave.exp2(), |pitch| pitch.0);
                    let held = eighth * stroke.length as f32;
                    let note = Note::on(part.instrument, hertz, held, part.level);
                    notes.push(Note { at: eighth * stroke.start as f32, ..note });
                }
            }
        }
    }

    fn add_ambience(&mut self, piece: &Piece, seconds: f32, notes: &mut Vec<Note>) {
        let mut waits = std::mem::take(&mut self.ambience_waits);
        for (ambience, wait) in piece.ambience.iter().zip(&mut waits) {
            while *wait < seconds {
                let shift = self.between([-ambience.spread, ambience.spread]).exp2();
                let strength = self.between([0.6, 1.0]);
                notes.extend(ambience.notes.iter().map(|note| Note {
                    at: note.at + *wait,
                    hertz: note.hertz.map(|hertz| hertz * shift),
                    level: note.level * strength,
                    ..*note
                }));
                *wait += self.between(ambience.every);
            }
            *wait -= seconds;
        }
        self.ambience_waits = waits;
    }
}
