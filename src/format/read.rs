//! The way in for every input: decode it, find its format, and hand it to that format's reader.

use super::decode::{Decoded, decode};
use super::detect::{FileKind, detect, has_map_midway};
use super::diagnostic::Source;
use super::outline::Outline;
use super::parsed::{Parsed, Validated};
use super::{
    Diagnostic, Document, Overrides, Pack, PackedLevel, Played, SizeOrder, Unchecked, code, coil,
    contest, idle, nibbles, nsnake, numeric, picture, snake, strict, svg,
};
use crate::files::{self, MAX_INPUT};
use crate::replay::Run;

/// Reads a level or a run in any format, without playing it.
///
/// Its turns may still pass the step limit, which only [`read_and_play`] can tell. The one thing
/// that is played is a numeric script with turns missing, which is sound if its game has ended.
pub(crate) fn read(bytes: &[u8], overrides: &Overrides) -> Result<Document, Diagnostic> {
    match DecodedInput::decode(bytes, overrides)? {
        Chosen::Whole(input) => input.read(),
        Chosen::Packed(level) => level.read(overrides),
    }
}

/// As [`read`], and then plays the turns, with warnings and errors that point at them.
pub(crate) fn read_and_play(bytes: &[u8], overrides: &Overrides) -> Result<Played, Diagnostic> {
    match DecodedInput::decode(bytes, overrides)? {
        Chosen::Whole(input) => input.play(),
        Chosen::Packed(level) => level.read_and_play(overrides),
    }
}

/// As [`read_and_play`], for a script that must keep the exercise's assumptions.
pub(crate) fn read_strictly(
    bytes: &[u8],
    overrides: &Overrides,
) -> Result<Played, Vec<Diagnostic>> {
    match DecodedInput::decode(bytes, overrides).map_err(|error| vec![error])? {
        Chosen::Whole(input) => input.play_strictly(),
        Chosen::Packed(level) => level.read_strictly(overrides),
    }
}

/// Checks text that can only be a numeric script, however little of it there is yet.
pub(crate) fn read_numeric(bytes: &[u8], size_order: Option<SizeOrder>) -> Result<(), Diagnostic> {
    let overrides = Overrides { size_order, ..Overrides::default() };
    numeric::read(Source::file(&decode(bytes)?), &overrides).map(drop)
}

/// Reads a `.snake` file that may not be playable yet, such as an editor's draft.
pub(crate) fn read_unchecked(bytes: &[u8]) -> Result<Unchecked, Diagnostic> {
    let file = Decoded::of(bytes)?;
    if detect(&file.text) != FileKind::Snake {
        return Err(Diagnostic::new("this is not a `.snake` file"));
    }
    let mut outline = Outline::of(Source::file(&file.text))?;
    let (parsed, _) = snake::parse(&mut outline, &Overrides::default())?;
    let Parsed { level, scripts, writes_back_whole, .. } = parsed;
    let writes_back_whole = writes_back_whole && file.loss().is_none();
    let turns = scripts.into_iter().next().map(|first| first.script.turns);
    Ok(Unchecked { level, turns, writes_back_whole })
}

/// Reads a numeric script, a `.snake` file, a picture with a run inside, a share code, a Mortal Coil
/// board, a map of the 2010 Google AI Challenge, or a level of nSnake or GNOME Nibbles. The format is
/// told from the content. A level gives a run of no turns.
///
/// ```
/// let run = snakefield::read_run(b"3 5  0  1,0  1  R 2")?;
/// assert_eq!(run.play()?.map(), "WWWWW\nGSS.W\nWWWWW\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input is not understood, cannot be played, is a pack of several levels, or is larger than
/// 128 MiB.
pub fn read_run(bytes: &[u8]) -> Result<Run, Diagnostic> {
    Ok(read_and_play(bytes, &Overrides::default())?.document.into_run())
}

/// As [`read_run`], for each level of a pack, so that a bad one costs only itself. Any other input
/// gives one result.
///
/// ```
/// let runs = snakefield::read_runs(b"pack: Two\n---\nH...\n---\nrules: chess\nH..");
/// assert!(runs[0].is_ok());
/// assert_eq!(runs[1].as_ref().err().and_then(|error| error.line()), Some(5));
/// ```
pub fn read_runs(bytes: &[u8]) -> Vec<Result<Run, Diagnostic>> {
    let run =
        |level: &PackedLevel| Ok(level.read_and_play(&Overrides::default())?.document.into_run());
    match Pack::find(bytes) {
        Some(pack) => pack.levels.iter().map(run).collect(),
        None => vec![read_run(bytes)],
    }
}

/// What there is to read of an input.
enum Chosen<'a> {
    Whole(Box<DecodedInput<'a>>),
    Packed(PackedLevel),
}

/// All the text that is to be parsed, decoded.
pub(super) struct DecodedInput<'a> {
    kind: FileKind,
    /// The file, or the one inside a picture or a code.
    pub(super) file: Decoded<'a>,
    overrides: Overrides,
    /// Why it is no code, though it starts like one. So may a title, so other readers still try.
    code_fault: Option<Diagnostic>,
    /// A warning about the lines around it, in a pack.
    skipped: Option<Diagnostic>,
}

impl<'a> DecodedInput<'a> {
    fn decode(bytes: &'a [u8], overrides: &Overrides) -> Result<Chosen<'a>, Diagnostic> {
        let input = Self::unwrapped(bytes)?;
        match (Pack::in_text(&input.file)?, overrides.level) {
            (Some(pack), number) => Ok(Chosen::Packed(pack.pick(number)?)),
            (None, Some(2..)) => {
                Err(Diagnostic::new("this is one level, and not a pack").help("leave out --level"))
            }
            (None, _) => Ok(Chosen::Whole(input.with(overrides)?.into())),
        }
    }

    /// The text of a file, or the text inside a picture or a code.
    pub(super) fn unwrapped(bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        if bytes.len() as u64 > MAX_INPUT {
            return Err(Diagnostic::new(files::too_large()));
        }
        if bytes.starts_with(picture::PNG_SIGNATURE) {
            return Self::embedded(FileKind::Png, &picture::run_in_png(bytes)?);
        }
        if picture::is_gif_or_jpeg(bytes) {
            return Err(picture::no_run());
        }
        let file = Decoded::of(bytes)?;
        let code_fault = match code::unpack(&file.text) {
            Some(Ok(packed)) => return Self::embedded(FileKind::Code, &packed),
            unpacked => unpacked.and_then(Result::err),
        };
        match detect(&file.text) {
            FileKind::Svg => Self::embedded(FileKind::Svg, svg::run_in_svg(&file.text)?.as_bytes()),
            kind => Ok(Self { code_fault, ..Self::new(kind, file) }),
        }
    }

    fn new(kind: FileKind, file: Decoded<'a>) -> Self {
        Self { kind, file, overrides: Overrides::default(), code_fault: None, skipped: None }
    }

    fn embedded(kind: FileKind, run: &[u8]) -> Result<Self, Diagnostic> {
        Ok(Self::new(kind, Decoded::of(run)?.into_owned()))
    }

    pub(super) fn packed(
        part: Decoded<'a>,
        skipped: Option<Diagnostic>,
        overrides: &Overrides,
    ) -> Result<Self, Diagnostic> {
        Self { skipped, ..Self::new(FileKind::Packed, part) }.with(overrides)
    }

    pub(super) fn with(self, overrides: &Overrides) -> Result<Self, Diagnostic> {
        let mut overrides = overrides.clone();
        for turns in overrides.turns.iter_mut().flatten() {
            *turns = decode(turns.as_bytes())?.into_owned();
        }
        Ok(Self { overrides, ..self })
    }

    pub(super) fn read(&self) -> Result<Document, Diagnostic> {
        let (kind, validated) = self.parse()?;
        Ok(validated.into_document(kind))
    }

    pub(super) fn play(&self) -> Result<Played, Diagnostic> {
        let (kind, validated) = self.parse()?;
        validated.play(kind)
    }

    pub(super) fn play_strictly(&self) -> Result<Played, Vec<Diagnostic>> {
        let alone = |error: Diagnostic| vec![error];
        let (kind, validated) = self.parse().map_err(alone)?;
        let errors = strict::errors(&validated);
        if errors.is_empty() { validated.play(kind).map_err(alone) } else { Err(errors) }
    }

    fn parse(&self) -> Result<(FileKind, Validated<'_>), Diagnostic> {
        let loss = self.file.loss();
        let (kind, mut validated) = self.parse_as_any().map_err(|error| {
            // A letter that was lost may be the very cause of the error.
            loss.iter().fold(self.code_fault.clone().unwrap_or(error), Diagnostic::more_help)
        })?;
        validated.writes_back_whole &= loss.is_none();
        validated.warnings.splice(..0, self.skipped.iter().cloned().chain(loss));
        validated.warnings.extend(idle::flags(&self.overrides, &validated.level));
        Ok((kind, validated))
    }

    /// Nibbles comes last, since its letters also spell words, banners and maps in small letters.
    /// So does a contest's map, which is also the start of a numeric script with comments, and
    /// a transcript whose first map stands above most of its numbers.
    fn parse_as_any(&self) -> Result<(FileKind, Validated<'_>), Diagnostic> {
        let text = &self.file.text;
        let kind = match self.parse_as(self.kind) {
            Ok(validated) => return Ok((self.kind, validated)),
            Err(error) if matches!(self.kind, FileKind::Code | FileKind::Packed) => {
                return Err(error);
            }
            Err(_) if self.kind == FileKind::Snake && has_map_midway(text) => FileKind::Numeric,
            Err(_) if contest::resembles_map(text) => FileKind::Contest,
            Err(_) if nibbles::resembles_level(text) => FileKind::Nibbles,
            Err(error) => return Err(error),
        };
        Ok((kind, self.parse_as(kind)?))
    }

    fn parse_as(&self, kind: FileKind) -> Result<Validated<'_>, Diagnostic> {
        let source = self.file.source();
        let parsed = match kind {
            FileKind::Numeric => return numeric::read(source, &self.overrides),
            FileKind::Snake | FileKind::Png | FileKind::Svg | FileKind::Code | FileKind::Packed => {
                return snake::read(source, &self.overrides);
            }
            FileKind::Coil => coil::parse(source)?,
            FileKind::Contest => contest::parse(source)?,
            FileKind::Nibbles => nibbles::parse(source, &self.overrides)?,
            FileKind::NSnake => nsnake::parse(source, &self.overrides)?,
        };
        parsed.validate(&self.overrides, |error| Diagnostic::new(error))
    }
}
