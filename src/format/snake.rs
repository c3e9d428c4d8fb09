//! The `.snake` file: keys, a map, more keys.

use super::decode::{Piece, is_padding, is_space};
use super::diagnostic::Source;
use super::keys::{self, Keys};
use super::map::{self, Map};
use super::parsed::{Parsed, Validated};
use super::tokens::{Meaning, Tokens};
use super::turns::Script;
use super::{Diagnostic, Overrides};
use crate::rules::{Comments, Entry, Level, MAX_SIDE, RuleError, Rules};
use crate::text::quoted;

/// What the next line that is neither a key nor a comment would belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    /// Nothing but titles has been seen yet.
    Top,
    Keys,
    Map,
    /// The turns of the named key.
    Turns(&'static str),
}

/// A file's lines, sorted by what they are.
pub(super) struct Outline<'a> {
    source: Source<'a>,
    keys: Keys<'a>,
    rows: Vec<Piece<'a>>,
    comments: Comments,
    title: Option<Piece<'a>>,
    section: Section,
    /// Whether a spreadsheet has quoted the lines and padded them with empty cells.
    padded: bool,
}

pub(super) fn read<'a>(
    source: Source<'a>,
    overrides: &'a Overrides,
) -> Result<Validated<'a>, Diagnostic> {
    let outline = Outline::of(source)?;
    let (parsed, shows_snake) = outline.parse(overrides)?;
    parsed.validate(overrides, |error| outline.explain(error, shows_snake))
}

impl<'a> Outline<'a> {
    pub(super) fn of(source: Source<'a>) -> Result<Self, Diagnostic> {
        keys::check_version(source)?;
        let lines = Piece::whole(source.text).lines();
        let first_row = lines.clone().find(|&line| map::is_row(line));
        let mut outline = Self {
            source,
            keys: Keys::new(source),
            rows: Vec::new(),
            comments: Comments::default(),
            title: None,
            section: Section::Top,
            padded: first_row.is_some_and(|row| row.text.contains([',', ';', '"'])),
        };
        for line in lines {
            outline.take(if outline.padded { line.trim(is_padding) } else { line })?;
        }
        match (outline.rows.first(), outline.title) {
            (None, _) => Err((source.at_end("the level has no map"))
                .help("draw it with W for wall, . for floor, O for obstacle, and one G or H")),
            // A line as wide as the map, with no spaces, is more likely its top wall than a title.
            (Some(&row), Some(title))
                if map::width(title) == map::width(row)
                    && !title
                        .text
                        .contains(|letter: char| is_space(letter) || letter.is_lowercase()) =>
            {
                outline.rows.insert(0, title);
                Ok(outline)
            }
            _ => Ok(outline),
        }
    }

    fn take(&mut self, line: Piece<'a>) -> Result<(), Diagnostic> {
        if let Some((key, value)) = keys::split(line) {
            return self.take_key(key, value);
        }
        let (content, comment) = line.split_comment();
        if let Some(comment) = comment {
            self.comments.push(comment);
        }
        if content.text.chars().all(is_padding) {
            if comment.is_none() && matches!(self.section, Section::Turns(_)) {
                self.section = Section::Keys;
            }
            return Ok(());
        }
        let map_may_go_on = self.rows.is_empty() || self.section == Section::Map;
        match self.section {
            Section::Turns(name) if !map::is_row(content) => {
                self.keys.extend(name, line.span().end)
            }
            Section::Map if !resembles_turns(content) && first_word_key(content).is_none() => {
                self.take_row(content)?
            }
            Section::Top if is_title(content) => _ = self.title.get_or_insert(content),
            _ if map_may_go_on && (map::is_row(content) || map::resembles_row(content)) => {
                self.take_row(content)?
            }
            _ => return Err(self.stray(content)),
        }
        Ok(())
    }

    fn take_key(&mut self, key: Piece, value: Piece<'a>) -> Result<(), Diagnostic> {
        let value = if self.padded { value.trim(is_padding) } else { value };
        let name = self.keys.insert(key, value)?;
        if name.is_some_and(|name| name != "name")
            && let Some(comment) = value.split_comment().1
        {
            self.comments.push(comment);
        }
        self.section = match name {
            Some(name @ ("turns" | "solution")) => Section::Turns(name),
            _ => Section::Keys,
        };
        Ok(())
    }

    fn take_row(&mut self, row: Piece<'a>) -> Result<(), Diagnostic> {
        if self.rows.len() == MAX_SIDE {
            return Err(self.source.at(row.span(), RuleError::FieldTooLarge));
        }
        self.rows.push(row);
        self.section = Section::Map;
        Ok(())
    }

    fn stray(&self, line: Piece) -> Diagnostic {
        let help = match first_word_key(line) {
            Some(key) => format!("a key takes a colon, as in `{key}: ...`"),
            None if map::is_row(line) => {
                "a file has one map, with no keys between its rows".to_owned()
            }
            None if resembles_turns(line) => {
                "turns follow `turns:`, with no blank line among them".to_owned()
            }
            None => "start a comment with `#`".to_owned(),
        };
        let message = format!("{} is not expected here", quoted(line.text));
        self.source.at(line.span(), message).help(help)
    }

    /// The level and its turns, not yet validated, and whether the map shows a snake.
    pub(super) fn parse(&self, overrides: &Overrides) -> Result<(Parsed<'a>, bool), Diagnostic> {
        let Map { field, entry, shows_snake } = map::parse(self.source, &self.rows)?;
        let own_rules = self.keys.rules()?;
        let rules = overrides.rules.unwrap_or(own_rules);
        let mut level = Level::new(rules, field, entry);
        self.keys.configure(&mut level)?;
        level.comments.clone_from(&self.comments);
        match (self.keys.start()?, entry) {
            (Some(cell), Entry::Free) => level.entry = Entry::Picked(cell),
            (Some(cell), _) if entry.cell() != Some(cell) => {
                let span = self.keys.get("start").expect("the cell came from this key").span();
                return Err((self.source.at(span, "the map already says where the snake starts"))
                    .help("`start` is for fill levels with no G or H"));
            }
            _ => (),
        }
        let script = |name: &str, rules: Rules| -> Result<Option<Script<'a>>, Diagnostic> {
            self.keys.get(name).map(|piece| Script::parse(self.source, piece, rules)).transpose()
        };
        // A solution means nothing under other rules than its own.
        level.solution = script("solution", own_rules)?
            .filter(|_| rules == own_rules)
            .map(|script| script.turns);
        let script = if overrides.keeps_turns(own_rules) { script("turns", rules)? } else { None };
        let skipped = |title: Piece| {
            self.source.at(title.span(), "this line was taken for a title and skipped")
        };
        let warnings = self.title.map(skipped).into_iter().collect();
        let has_fence = Piece::whole(self.source.text)
            .raw_lines()
            .any(|line| line.text.trim_start().starts_with("```"));
        let shows_food = self.rows.iter().any(|row| row.text.contains(['F', 'f']));
        let writes_back_whole = self.title.is_none() && !has_fence && !shows_snake && !shows_food;
        Ok((Parsed { level, script, warnings, writes_back_whole }, shows_snake))
    }

    fn explain(&self, error: &RuleError, shows_snake: bool) -> Diagnostic {
        let span = match (error, self.keys.get("start")) {
            (RuleError::StartOffFloor(_), Some(start)) => Some(start.span()),
            _ => error.cell().and_then(|cell| map::span_of(&self.rows, cell)),
        };
        let help = match error {
            RuleError::NoEntry(_) if shows_snake => {
                "a printed map with no gate has lost its start: put an H where the snake began"
            }
            RuleError::NoEntry(_) => "put a G in the outer wall or an H on the floor",
            RuleError::GateAtCorner(_) | RuleError::GateOffWall(_) => {
                "put the G in the outer wall, away from the corners"
            }
            RuleError::EntryBlocked(_) => "clear this cell, or move the gate",
            RuleError::StartOffFloor(_) => "a cell is row,column, counted from 0 with the walls",
            _ => "write floor as `.`",
        };
        self.source.at(span.unwrap_or_else(|| self.rows[0].span()), error).help(help)
    }
}

fn is_title(line: Piece) -> bool {
    !map::resembles_row(line) && first_word_key(line).is_none()
}

fn resembles_turns(line: Piece) -> bool {
    let first = Tokens::of(line).next().map(|token| token.meaning);
    matches!(first, Some(Meaning::Direction(_))) && !map::is_row(line)
}

/// The key that a line starts with, where the colon after it was forgotten.
fn first_word_key(line: Piece) -> Option<&'static str> {
    let mut words = line.text.split(|letter: char| !letter.is_alphabetic());
    let key = keys::known(words.next()?)?;
    // `Food Court` is a title, but `food 3` and `Food = 3` are keys.
    let rest = line.text[key.len()..].trim_start();
    (line.text.starts_with(key) || !rest.starts_with(char::is_uppercase)).then_some(key)
}
