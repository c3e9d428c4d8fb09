//! The stages between a reader and a document, while errors can still point at the text.

use std::sync::Arc;

use super::decode::Piece;
use super::diagnostic::Source;
use super::turns::{self, WrittenScript};
use super::{
    Challenge, Diagnostic, Document, FileKind, Overrides, Played, coil, overrides, printed, seats,
};
use crate::rules::{Level, MAX_SEATS, RuleError};
use crate::text::counted;

const TURN_FLAGS: [&str; MAX_SEATS] = ["--turns", "--turns-2", "--turns-3", "--turns-4"];

/// What a reader found, before any of it is validated.
pub(super) struct Parsed<'a> {
    pub(super) level: Level,
    /// One for each seat if it is a run, and none if it is a level.
    pub(super) scripts: Vec<WrittenScript<'a>>,
    pub(super) warnings: Vec<Diagnostic>,
    /// See [`Document::writes_back_whole`].
    pub(super) writes_back_whole: bool,
}

impl<'a> Parsed<'a> {
    /// Another game's level, which has no turns.
    pub(super) fn foreign(level: Level, warnings: Vec<Diagnostic>) -> Self {
        Self { level, scripts: Vec::new(), warnings, writes_back_whole: false }
    }

    /// Applies `overrides`, and finds every fault that can be found without playing. `explain`
    /// points a fault of the level at its place in the file.
    pub(super) fn validate(
        self,
        overrides: &'a Overrides,
        explain: impl Fn(&RuleError) -> Diagnostic,
    ) -> Result<Validated<'a>, Diagnostic> {
        let Self { mut level, mut scripts, mut warnings, writes_back_whole } = self;
        overrides.apply(&mut level)?;
        replace_turns(overrides, &mut level, &mut scripts)?;
        level.validate().map_err(|error| explain(&error))?;
        warnings.extend(seats::missing_turns(&scripts));
        if let Some(script) = scripts.first() {
            if level.entry().cell().is_none() && !script.turns().is_empty() {
                return Err(script.at(0, "the turns have nowhere to start from").help(
                    "give the first cell, as in `--start 1,1`, or `start: 1,1` in the file",
                ));
            }
            script.check_way_in(&level).map_err(|error| script.explain(&error))?;
        }
        let level = Arc::new(level);
        Ok(Validated {
            level,
            scripts,
            warnings,
            writes_back_whole,
            transcript: None,
            miscount: None,
            challenge: None,
        })
    }
}

/// Puts in the turns that flags give.
fn replace_turns<'a>(
    overrides: &'a Overrides,
    level: &mut Level,
    scripts: &mut Vec<WrittenScript<'a>>,
) -> Result<(), Diagnostic> {
    for (seat, (text, flag)) in overrides.turns.iter().zip(TURN_FLAGS).enumerate() {
        let Some(text) = text else { continue };
        if seat >= level.seat_count() {
            let has = counted(level.seat_count() as u64, "seat");
            let message = format!("{flag} names seat {}, but the map has {has}", seat + 1);
            return Err(Diagnostic::new(message).help(seats::ADD_A_SEAT));
        }
        let source = Source { flag: Some(flag), ..Source::file(text) };
        let mut moves = Piece::whole(text);
        if let Some((start, path)) = coil::answer(source, &level.field)? {
            if overrides.start.is_some_and(|flag| flag != start) {
                let message = format!("the turns start at {start}, but --start differs");
                return Err(Diagnostic::new(message));
            }
            overrides::start_at(level, start)?;
            moves = path;
        }
        scripts.resize_with(level.seat_count(), || WrittenScript::new(source));
        let forfeits = scripts[seat].script.forfeits;
        scripts[seat] = WrittenScript::new(source).read(moves, level)?;
        scripts[seat].script.forfeits = forfeits;
    }
    Ok(())
}

/// A level that a game can start on, and turns that can start it.
pub(super) struct Validated<'a> {
    pub(super) level: Arc<Level>,
    pub(super) scripts: Vec<WrittenScript<'a>>,
    pub(super) warnings: Vec<Diagnostic>,
    /// See [`Document::writes_back_whole`].
    pub(super) writes_back_whole: bool,
    /// The file, if it ends with a map that some program printed for this very script.
    pub(super) transcript: Option<Source<'a>>,
    /// Where a numeric script proves to have more or fewer turns than it announces.
    pub(super) miscount: Option<Diagnostic>,
    pub(super) challenge: Option<Challenge>,
}

impl Validated<'_> {
    pub(super) fn into_document(self, kind: FileKind) -> Document {
        let writes_back_whole = self.writes_back_whole && kind == FileKind::Snake;
        Document {
            kind,
            level: self.level,
            scripts: self.scripts.into_iter().map(|written| written.script).collect(),
            warnings: self.warnings,
            challenge: self.challenge,
            writes_back_whole,
        }
    }

    pub(super) fn play(mut self, kind: FileKind) -> Result<Played, Diagnostic> {
        if self.scripts.is_empty() {
            return Ok(Played { document: self.into_document(kind), game: None });
        }
        let result = turns::play(&self.scripts, &self.level)?;
        self.warnings.extend(result.warnings);
        if let (Some(source), [script]) = (self.transcript, &self.scripts[..]) {
            self.warnings.extend(printed::check_transcript(source, &result.game, script.turns()));
        }
        Ok(Played { document: self.into_document(kind), game: Some(result.game) })
    }
}
