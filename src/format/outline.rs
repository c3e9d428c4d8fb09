//! Sorts the lines of a `.snake` file: each is a key, a row, turns, a comment or a skipped title.

use super::Diagnostic;
use super::coil;
use super::decode::{Piece, is_padding, is_space};
use super::diagnostic::Source;
use super::grid::{Grid, resembles_turns};
use super::keys::{self, KeyValues};
use super::map;
use super::second_map;
use super::skipped::{Reason, Skipped};
use crate::rules::{Comments, Level, MAX_SIDE, RuleError};
use crate::text::quoted;

/// What the next line that is neither a key, a row nor a comment would belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    /// Nothing but titles has been seen yet.
    Top,
    /// Below `format`, where comments are gathered when a file is written.
    Header,
    Keys,
    Map,
    /// The turns of the named key.
    Turns(&'static str),
}

pub(super) struct Outline<'a> {
    pub(super) source: Source<'a>,
    pub(super) keys: KeyValues<'a>,
    pub(super) grid: Grid<'a>,
    pub(super) comments: Comments,
    pub(super) skipped: Skipped<'a>,
    /// Whether the map is a Mortal Coil board, which lacks its outer wall.
    pub(super) is_board: bool,
    section: Section,
    /// Whether a spreadsheet has quoted the lines and padded them with empty cells.
    padded: bool,
}

impl<'a> Outline<'a> {
    pub(super) fn of(source: Source<'a>) -> Result<Self, Diagnostic> {
        keys::check_version(source)?;
        let text = Piece::whole(source.text);
        let grid = Grid::find(text);
        if let Some(extra) = grid.rows.get(MAX_SIDE) {
            return Err(source.at(extra.span(), RuleError::FieldTooLarge));
        }
        second_map::check(source, &grid.rows, &map::LEGEND)?;
        if let Some(line) = grid.turns_like_a_row(text) {
            let message = format!("{} could be turns, or a row of the map", quoted(line.text));
            return Err((source.at(line.span(), message))
                .help("put a blank line below it if it is turns, and above it if it is a row"));
        }
        let size_line = coil::size_line(source, &grid.rows)?;
        let mut outline = Self {
            source,
            keys: KeyValues::new(source),
            comments: Comments::default(),
            skipped: Skipped::new(source),
            is_board: size_line.is_some()
                || coil::is_grid(&grid.rows)
                    && !text.lines().any(|line| keys::split(line).is_some()),
            section: Section::Top,
            padded: grid.rows.first().is_some_and(|&row| is_padded(text, row)),
            grid,
        };
        let mut rows_taken = 0;
        for line in text.lines() {
            let line = if outline.padded { line.trim(is_padding) } else { line };
            match outline.grid.rows.get(rows_taken) {
                Some(&row) if line.span().contains(&row.start) => {
                    rows_taken += 1;
                    outline.keep_comment(line.split_at(row.span().end - line.start).1);
                    outline.section = Section::Map;
                }
                _ if size_line.is_some_and(|size| line.span().contains(&size.start)) => {
                    outline.keep_comment(line)
                }
                _ => outline.take(line)?,
            }
        }
        if outline.grid.rows.is_empty() {
            return Err((source.at_end("the level has no map"))
                .help("draw it with W for wall, . for floor, O for obstacle, and one G or H"));
        }
        Ok(outline)
    }

    /// Whether the file, or a flag that has changed `level`, names rules with food.
    pub(super) fn may_eat(&self, level: &Level) -> bool {
        let own_rules = self.keys.rules().ok().flatten();
        level.ruleset().has_food() || own_rules.is_some_and(|rules| rules.ruleset().has_food())
    }

    fn keep_comment(&mut self, piece: Piece) {
        if let Some(comment) = piece.split_comment().1 {
            self.comments.push(comment);
        }
    }

    fn take(&mut self, line: Piece<'a>) -> Result<(), Diagnostic> {
        if let Some((key, value)) = keys::split(line) {
            return self.take_key(key, value);
        }
        self.keep_comment(line);
        let (content, comment) = line.split_comment();
        match self.section {
            _ if content.text.chars().all(is_padding) && comment.is_some() => {
                self.doubt(line.trim(is_padding))
            }
            Section::Turns(_) if content.text.chars().all(is_padding) => {
                self.section = Section::Keys
            }
            _ if content.text.chars().all(is_padding) => (),
            Section::Turns(name) => self.keys.extend(name, line.span().end),
            Section::Top if keys::without_colon(content).is_none() => {
                self.skipped.note(line, Reason::Title)
            }
            _ => return Err(self.stray(content)),
        }
        Ok(())
    }

    /// Warns of a comment that may have been meant as a row.
    fn doubt(&mut self, comment: Piece<'a>) {
        if comment.text.starts_with('#')
            && self.grid.may_have_missed(comment)
            && (self.section != Section::Header || self.is_just_above_map(comment))
        {
            self.skipped.note(comment, Reason::DoubtfulComment);
        }
    }

    /// A written file always has a key between its comments and its map.
    fn is_just_above_map(&self, line: Piece) -> bool {
        (self.grid.top..self.grid.rows.first().map_or(0, |row| row.start)).contains(&line.start)
    }

    fn take_key(&mut self, key: Piece, value: Piece<'a>) -> Result<(), Diagnostic> {
        let value = if self.padded { value.trim(is_padding) } else { value };
        let name = self.keys.insert(key, value)?;
        if name.is_some_and(|name| !keys::holds_text(name)) {
            self.keep_comment(value);
        }
        self.section = match name {
            Some(name) if keys::holds_turns(name) => Section::Turns(name),
            Some("format") if self.section == Section::Top => Section::Header,
            _ => Section::Keys,
        };
        Ok(())
    }

    fn stray(&self, line: Piece) -> Diagnostic {
        let help = match keys::without_colon(line) {
            Some(key) => format!("a key takes a colon, as in `{key}: ...`"),
            None if map::is_row(line) && !resembles_turns(line) => {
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
}

fn is_padded(text: Piece, row: Piece) -> bool {
    let is_mark = |letter: char| is_padding(letter) && !is_space(letter);
    row.text.contains(is_mark)
        || text.split_at(row.span().end).1.text.trim_start_matches([' ', '\t']).starts_with(is_mark)
}
