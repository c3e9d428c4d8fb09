//! Tokens to turns, wherever the turns are written.

use std::sync::Arc;

use super::Diagnostic;
use super::decode::{Piece, Span};
use super::diagnostic::Source;
use super::tokens::{self, Meaning, Token, Tokens};
use crate::files::MAX_INPUT;
use crate::rules::{
    Direction, Game, Level, RuleError, Script, ScriptRunner, ScriptWarning, ScriptWarnings, Turn,
};
use crate::text::{counted, grouped, quoted, suggestion};

/// The most turns that a file may hold. One with a count is written in four bytes at least, so no
/// file that snakefield writes has more.
pub(super) const MAX_TURNS: usize = MAX_INPUT as usize / 4;

/// One seat's script, which remembers where each turn was written.
#[derive(Debug)]
pub(super) struct WrittenScript<'a> {
    pub(super) script: Script,
    starts: Vec<u32>,
    source: Source<'a>,
    /// How many turns it may hold.
    room: usize,
}

/// How the scripts of a run went.
pub(super) struct ScriptResult {
    pub(super) game: Game,
    pub(super) warnings: Vec<Diagnostic>,
}

/// Plays a script for each seat, of which there is at least one.
pub(super) fn play(
    scripts: &[WrittenScript],
    level: &Arc<Level>,
) -> Result<ScriptResult, Diagnostic> {
    // Only a lone snake's turns can be at fault.
    let explain = |error: RuleError| match scripts {
        [lone] => lone.explain(&error),
        _ => Diagnostic::new(error),
    };
    let mut game = Game::new(Arc::clone(level)).map_err(explain)?;
    let mut found = ScriptWarnings::default();
    let runner = ScriptRunner::new(scripts.iter().map(|written| &written.script));
    runner.play_all(&mut game, |game, stretch| found.review(game, stretch)).map_err(explain)?;
    game.stop();
    Ok(ScriptResult { game, warnings: scripts[0].warnings(&found) })
}

impl<'a> WrittenScript<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self::with_room(source, MAX_TURNS)
    }

    pub(super) fn with_room(source: Source<'a>, room: usize) -> Self {
        Self { script: Script::default(), starts: Vec::new(), source, room }
    }

    pub(super) fn turns(&self) -> &[Turn] {
        &self.script.turns
    }

    /// Reads all of `piece`, which may span lines and hold comments.
    pub(super) fn read(mut self, piece: Piece, level: &Level) -> Result<Self, Diagnostic> {
        let mut tokens = piece.lines().flat_map(|line| Tokens::of(line.split_comment().0));
        while let Some(token) = tokens.next() {
            if level.ruleset().slides() {
                self.push_slides(token)?;
            } else {
                self.push_counted(token, tokens.next())?;
            }
        }
        Ok(self)
    }

    #[inline(always)]
    pub(super) fn push_counted(
        &mut self,
        way: Token,
        count: Option<Token>,
    ) -> Result<(), Diagnostic> {
        let Meaning::Direction(direction) = way.meaning else {
            return Err(self.not_a_direction(way));
        };
        let count = match count {
            Some(count) if !matches!(count.meaning, Meaning::Direction(_)) => count,
            _ => return Err(self.missing_count(way)),
        };
        // Nothing can tell the largest count from a larger: a wall or the step limit comes first.
        let steps = count.number(self.source, "a turn's count")?;
        let turn = Turn::new(direction, u32::try_from(steps).unwrap_or(u32::MAX));
        self.push(turn, way.piece.start)
    }

    fn push_slides(&mut self, token: Token) -> Result<(), Diagnostic> {
        let Piece { text, start } = token.piece;
        match token.meaning {
            Meaning::Direction(direction) => self.push(Turn::slide(direction), start),
            Meaning::Word if token.is_run_of_directions() => (0..text.len())
                .filter_map(|at| Some((at, tokens::direction(&text[at..=at])?)))
                .try_for_each(|(at, direction)| self.push(Turn::slide(direction), start + at)),
            Meaning::Word => Err(self.not_a_direction(token)),
            _ => Err(count_under_fill(self.source, token.piece.span())),
        }
    }

    #[inline(always)]
    fn push(&mut self, turn: Turn, start: usize) -> Result<(), Diagnostic> {
        if self.starts.len() == self.room {
            return Err(self.too_many_turns(start));
        }
        self.script.turns.push(turn);
        self.starts.push(start as u32);
        Ok(())
    }

    #[cold]
    fn too_many_turns(&self, start: usize) -> Diagnostic {
        let message = format!("a file holds at most {} turns", grouped(MAX_TURNS as u64));
        self.source.at(start..start, message)
    }

    pub(super) fn span(&self, turn: usize) -> Span {
        tokens::span_from(self.source, self.starts[turn])
    }

    pub(super) fn at(&self, turn: usize, message: impl std::fmt::Display) -> Diagnostic {
        self.source.at(self.span(turn), message)
    }

    fn missing_count(&self, way: Token) -> Diagnostic {
        (self.source.at(way.piece.span(), format!("{} has no count", quoted(way.piece.text)))).help(
            "a turn is a direction and a count, as in `D 3`; only fill rules take directions alone",
        )
    }

    fn not_a_direction(&self, token: Token) -> Diagnostic {
        let found = quoted(token.piece.text);
        if token.meaning != Meaning::Word {
            // Three digits may be the end of `R 1,000`.
            let help = match token.piece.text.len() {
                3 => "write a count with no comma or space in it, as in `R 1000`",
                _ => "a turn is a direction and then a count, as in `D 3`",
            };
            return (self
                .source
                .at(token.piece.span(), format!("expected a direction, but found {found}")))
            .help(help);
        }
        if token.is_run_of_directions() {
            return self.missing_count(token);
        }
        let help = suggestion(token.piece.text, Direction::ALL.map(Direction::word))
            .unwrap_or_else(|| "use U, D, L or R".to_owned());
        self.source.at(token.piece.span(), format!("unknown direction {found}")).help(help)
    }

    /// Refuses a first turn that does not lead in from the gate, as playing it would.
    pub(super) fn check_way_in(&self, level: &Level) -> Result<(), RuleError> {
        if let Some(inward) = level.required_way_in()
            && let Some(turn) = self.turns().iter().position(|turn| turn.count > 0)
            && self.turns()[turn].direction != inward
        {
            return Err(RuleError::FirstTurnNotInward { turn, inward });
        }
        Ok(())
    }

    /// Points `error` at its turn, if it has one.
    pub(super) fn explain(&self, error: &RuleError) -> Diagnostic {
        match error.turn() {
            Some(turn) => self.at(turn, error),
            None => Diagnostic::new(error),
        }
    }

    /// What the author should know about how these turns went.
    fn warnings(&self, found: &ScriptWarnings) -> Vec<Diagnostic> {
        let more = found.more;
        let describe = |&(index, warning): &(usize, ScriptWarning)| -> Diagnostic {
            let what = match warning {
                ScriptWarning::HitWall { blocker, moved } => {
                    format!("is {}", self.turns()[index].stopped_words(blocker, moved))
                }
                ScriptWarning::TurnedBackAfter { blocked } => format!(
                    "runs the snake into itself, because turn {} was blocked without moving",
                    blocked + 1
                ),
                ScriptWarning::Reversed => "reverses, so the snake runs into itself".to_owned(),
            };
            self.at(index, format!("turn {} {what}", index + 1))
        };
        let rest = (more > 0).then(|| Diagnostic::new(counted(more as u64, "more warning")));
        found.first.iter().map(describe).chain(rest).collect()
    }
}

pub(super) fn count_under_fill(source: Source, span: Span) -> Diagnostic {
    (source.at(span, "under fill rules a turn has no count"))
        .help("the snake slides until it is stopped, so give directions alone, as in `RDLDR`")
}
