//! Tokens to turns, wherever the turns are written.

use std::sync::Arc;

use super::Diagnostic;
use super::decode::{Piece, Span};
use super::diagnostic::Source;
use super::tokens::{self, Meaning, Token, Tokens};
use crate::rules::{
    Direction, Game, Level, RuleError, Rules, ScriptWarning, ScriptWarnings, Turn,
    play_with_warnings,
};
use crate::text::{counted, quoted, suggestion};

/// Turns that remember where they were written.
#[derive(Debug)]
pub(super) struct Script<'a> {
    pub(super) turns: Vec<Turn>,
    /// Inputs are far below 4 GiB even when decoded, and there may be millions of these.
    places: Vec<(u32, u32)>,
    source: Source<'a>,
}

/// How a script went.
pub(super) struct ScriptResult {
    pub(super) game: Game,
    pub(super) warnings: Vec<Diagnostic>,
}

impl<'a> Script<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self { turns: Vec::new(), places: Vec::new(), source }
    }

    /// Reads all of `piece`, which may span lines and hold comments.
    pub(super) fn parse(
        source: Source<'a>,
        piece: Piece,
        rules: Rules,
    ) -> Result<Self, Diagnostic> {
        let mut script = Self::new(source);
        let mut tokens = piece.lines().flat_map(|line| Tokens::of(line.split_comment().0));
        while let Some(token) = tokens.next() {
            if rules.ruleset().slides() {
                script.push_slides(token)?;
            } else {
                script.push_counted(token, tokens.next())?;
            }
        }
        Ok(script)
    }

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
        self.push(turn, way.piece.start..count.piece.span().end);
        Ok(())
    }

    fn push_slides(&mut self, token: Token) -> Result<(), Diagnostic> {
        match token.meaning {
            Meaning::Direction(direction) => self.push(Turn::slide(direction), token.piece.span()),
            Meaning::Word if is_run_of_directions(token) => {
                for at in 0..token.piece.text.len() {
                    let start = token.piece.start + at;
                    if let Some(direction) = tokens::direction(&token.piece.text[at..=at]) {
                        self.push(Turn::slide(direction), start..start + 1);
                    }
                }
            }
            Meaning::Word => return Err(self.not_a_direction(token)),
            _ => return Err(count_under_fill(self.source, token.piece.span())),
        }
        Ok(())
    }

    fn push(&mut self, turn: Turn, span: Span) {
        self.turns.push(turn);
        self.places.push((span.start as u32, span.end as u32));
    }

    pub(super) fn span(&self, turn: usize) -> Span {
        let (start, end) = self.places[turn];
        start as usize..end as usize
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
            return (self.source.at(token.piece.span(), format!("expected a direction, but found {found}")))
                .help("a turn is a direction and then a count with no separators, as in `D 3` or `R 1000`");
        }
        if is_run_of_directions(token) {
            return self.missing_count(token);
        }
        let help = suggestion(token.piece.text, Direction::ALL.map(Direction::word))
            .unwrap_or_else(|| "use U, D, L or R".to_owned());
        self.source.at(token.piece.span(), format!("unknown direction {found}")).help(help)
    }

    /// Refuses a first turn that does not lead in from the gate, as playing it would. A slide that
    /// is blocked is merely not a move.
    pub(super) fn check_way_in(&self, level: &Level) -> Result<(), RuleError> {
        if let Some(inward) = level.inward().filter(|_| !level.ruleset().slides())
            && let Some(turn) = self.turns.iter().position(|turn| turn.count > 0)
            && self.turns[turn].direction != inward
        {
            return Err(RuleError::FirstTurnNotInward { turn, inward });
        }
        Ok(())
    }

    pub(super) fn play(&self, level: &Arc<Level>) -> Result<ScriptResult, Diagnostic> {
        let explain = |error| self.explain(&error);
        let mut game = Game::new(Arc::clone(level)).map_err(explain)?;
        let found = play_with_warnings(&mut game, &self.turns).map_err(explain)?;
        game.stop();
        Ok(ScriptResult { game, warnings: self.warnings(&found) })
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
                ScriptWarning::HitWall { moved } => {
                    format!("is stopped by a wall after {moved} of {}", self.turns[index].count)
                }
                ScriptWarning::Reversed => "reverses, so the snake runs into itself".to_owned(),
            };
            self.at(index, format!("turn {} {what}", index + 1))
        };
        let rest = (more > 0).then(|| Diagnostic::new(counted(more as u64, "more warning")));
        found.first.iter().map(describe).chain(rest).collect()
    }
}

fn is_run_of_directions(token: Token) -> bool {
    token.piece.text.bytes().all(|letter| b"UDLR".contains(&letter.to_ascii_uppercase()))
}

pub(super) fn count_under_fill(source: Source, span: Span) -> Diagnostic {
    (source.at(span, "under fill rules a turn has no count"))
        .help("the snake slides until it is stopped, so give directions alone, as in `RDLDR`")
}
