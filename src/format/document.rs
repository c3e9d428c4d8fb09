//! The way in for every input: decode it, find its format, read it and play it.

use std::borrow::Cow;
use std::sync::Arc;

use super::decode::{Piece, decode};
use super::detect::{Kind, detect};
use super::diagnostic::Source;
use super::turns::Script;
use super::{Diagnostic, coil, nsnake, numeric, picture, snake};
use crate::files::{self, MAX_INPUT};
use crate::replay::{Run, Snapshot};
use crate::rules::{Game, Level, RuleError, Rules, Turn, play_with_warnings};

/// Flags that take the place of a file's keys.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) rules: Option<Rules>,
    pub(crate) turns: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) tick_ms: Option<usize>,
    /// Whether the level alone is wanted, so that turns written for other rules do no harm.
    pub(crate) level_only: bool,
}

impl Overrides {
    pub(super) fn changes_play(&self) -> bool {
        let other_rules = self.rules.is_some_and(|rules| rules != Rules::Gate);
        other_rules || self.turns.is_some() || self.tick_ms.is_some()
    }

    /// Whether the turns of a file written for `own_rules` are used.
    pub(super) fn keeps_turns(&self, own_rules: Rules) -> bool {
        let other_rules = self.rules.is_some_and(|rules| rules != own_rules);
        self.turns.is_none() && !(self.level_only && other_rules)
    }
}

/// A file that was read and found playable.
#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) kind: Kind,
    /// `None` makes it a level, not a run.
    pub(crate) turns: Option<Vec<Turn>>,
    /// The game at the end of the turns.
    pub(crate) game: Game,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Document {
    pub(super) fn new(game: Game, turns: Option<Vec<Turn>>, warnings: Vec<Diagnostic>) -> Self {
        Self { kind: Kind::Snake, turns, game, warnings }
    }

    pub(crate) fn level(&self) -> &Arc<Level> {
        self.game.level()
    }

    /// What there is to watch: the turns, or failing that the solution.
    pub(crate) fn show(&self) -> Option<Run> {
        let turns = self.turns.as_ref().or(self.level().solution.as_ref())?;
        Some(Run::new(Arc::clone(self.level()), turns.clone()))
    }

    /// A level counts as a run of no turns.
    pub(crate) fn into_snapshot(self) -> Snapshot {
        let run = Run::new(Arc::clone(self.game.level()), self.turns.unwrap_or_default());
        Snapshot { run, game: self.game }
    }
}

/// What a reader found, before any of it is validated.
pub(super) struct Parsed<'a> {
    pub(super) level: Level,
    pub(super) script: Option<Script<'a>>,
    pub(super) warnings: Vec<Diagnostic>,
}

impl<'a> Parsed<'a> {
    /// `explain` points a fault of the level at its place in the file.
    pub(super) fn play(
        self,
        overrides: &'a Overrides,
        explain: impl Fn(&RuleError) -> Diagnostic,
    ) -> Result<Document, Diagnostic> {
        let Self { mut level, mut script, mut warnings } = self;
        level.tick_ms = overrides.tick_ms.unwrap_or(level.tick_ms);
        if level.rules == Rules::Classic {
            level.classic.seed = overrides.seed.or(level.classic.seed);
        }
        if let Some(text) = &overrides.turns {
            let source = Source { text, flag: Some("--turns") };
            script = Some(Script::parse(source, Piece::whole(text), level.rules)?);
        }
        let mut game = Game::new(level).map_err(|error| explain(&error))?;
        if let Some(script) = &script {
            if game.head().is_none() && !script.turns.is_empty() {
                return Err((script.at(0, "the turns have nowhere to start from"))
                    .help("give the first cell in the file, as in `start: 1,1`"));
            }
            let found = play_with_warnings(&mut game, &script.turns)
                .map_err(|error| script.at(error.turn().unwrap_or(0), error))?;
            warnings.extend(script.warnings(&found));
        }
        game.stop();
        Ok(Document::new(game, script.map(|script| script.turns), warnings))
    }
}

/// Reads a level or a run in any format.
pub(crate) fn read(bytes: &[u8], overrides: &Overrides) -> Result<Document, Diagnostic> {
    if bytes.len() as u64 > MAX_INPUT {
        return Err(Diagnostic::new(files::too_large()));
    }
    let mut overrides = overrides.clone();
    overrides.turns =
        overrides.turns.map(|turns| decode(turns.as_bytes()).map(Cow::into_owned)).transpose()?;
    let embedded = |run: &[u8]| snake::read(Source { text: &decode(run)?, flag: None }, &overrides);
    if bytes.starts_with(picture::PNG_SIGNATURE) {
        return Ok(Document { kind: Kind::Png, ..embedded(&picture::run_in_png(bytes)?)? });
    }
    if [&b"GIF87a"[..], b"GIF89a", b"\xFF\xD8\xFF"]
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        return Err(picture::no_run());
    }
    let text = decode(bytes)?;
    let source = Source { text: &text, flag: None };
    let foreign = |level: Level| {
        let level = Level { rules: overrides.rules.unwrap_or(level.rules), ..level };
        Parsed { level, script: None, warnings: Vec::new() }
            .play(&overrides, |error| Diagnostic::new(error))
    };
    let (kind, from_sign) = detect(&text);
    let document = match kind {
        Kind::Numeric => numeric::read(source, &overrides)?,
        Kind::Coil => foreign(coil::parse(source, from_sign)?)?,
        Kind::NSnake => foreign(nsnake::parse(source)?)?,
        Kind::Svg => embedded(picture::run_in_svg(&text)?.as_bytes())?,
        Kind::Snake | Kind::Png => snake::read(source, &overrides)?,
    };
    Ok(Document { kind, ..document })
}

/// Checks text that can only be a numeric script, however little of it there is yet.
pub(crate) fn read_numeric(bytes: &[u8]) -> Result<(), Diagnostic> {
    numeric::read(Source { text: &decode(bytes)?, flag: None }, &Overrides::default()).map(drop)
}

/// Reads a `.snake` file that may not be playable yet, such as an editor's draft.
pub(crate) fn read_unchecked(bytes: &[u8]) -> Result<(Level, Option<Vec<Turn>>), Diagnostic> {
    let text = decode(bytes)?;
    if detect(&text).0 != Kind::Snake {
        return Err(Diagnostic::new("this is not a `.snake` file"));
    }
    let outline = snake::Outline::of(Source { text: &text, flag: None })?;
    let (parsed, _) = outline.parse(&Overrides::default())?;
    Ok((parsed.level, parsed.script.map(|script| script.turns)))
}

/// Reads a numeric script, a `.snake` file, a picture with a run inside, a Mortal Coil board or an
/// nSnake level. The format is told from the content. A level gives a run of no turns.
///
/// ```
/// let run = snakefield::read_run(b"3 5  0  1,0  1  R 2")?;
/// assert_eq!(run.play()?.map(), "WWWWW\nGSS.W\nWWWWW\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input is not understood, cannot be played, or is larger than 128 MiB.
pub fn read_run(bytes: &[u8]) -> Result<Run, Diagnostic> {
    Ok(read(bytes, &Overrides::default())?.into_snapshot().run)
}
