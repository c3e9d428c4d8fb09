//! Mortal Coil boards, `x=COLUMNS&y=ROWS&board=CELLS`, as fill levels with a free start.

use super::Diagnostic;
use super::decode::{Piece, is_padding, is_space};
use super::diagnostic::Source;
use crate::rules::{Cell, Entry, Field, Level, RuleError, Rules, Terrain};
use crate::text::{counted, quoted};

/// What follows `name=`, where that stands as a parameter of its own.
pub(super) fn parameter<'a>(text: Piece<'a>, name: &str) -> Option<Piece<'a>> {
    let is_named = |&at: &usize| -> bool {
        let before = text.text[..at].trim_end_matches(is_space);
        let word = before
            .rsplit(|letter: char| !letter.is_alphanumeric())
            .next()
            .expect("a split has at least one part");
        word.eq_ignore_ascii_case(name)
    };
    let equals = text.text.match_indices('=').map(|(at, _)| at).take(64).find(is_named)?;
    let rest = text.split_at(equals + 1).1;
    Some(rest.split_once('&').map_or(rest, |(value, _)| value).trim(is_padding))
}

/// `text` starts at the board's first line.
pub(super) fn parse(source: Source, text: Piece) -> Result<Level, Diagnostic> {
    let value = |name: &str| -> Result<Piece, Diagnostic> {
        parameter(text, name).ok_or_else(|| {
            (source.at(text.span(), format!("the board has no `{name}=`")))
                .help("a board is written `x=COLUMNS&y=ROWS&board=CELLS`")
        })
    };
    let side = |name: &str| -> Result<usize, Diagnostic> {
        let piece = value(name)?;
        piece.text.parse().ok().filter(|&side| side > 0).ok_or_else(|| {
            source.at(
                piece.span(),
                format!("`{name}` must be a size in cells, but it is {}", quoted(piece.text)),
            )
        })
    };
    let cols = side("x")?;
    let rows = side("y")?;
    let board = value("board")?;
    let mut field = Field::walled(rows.saturating_add(2), cols.saturating_add(2))
        .map_err(|error| source.at(text.span(), error))?;

    let mut count = 0;
    for line in board.lines().map(|line| line.split_comment().0) {
        for (offset, letter) in line.text.char_indices().filter(|&(_, letter)| !is_padding(letter))
        {
            match letter {
                '.' => (),
                'X' | 'x' => {
                    _ = field.set(Cell::new(count / cols + 1, count % cols + 1), Terrain::Obstacle)
                }
                _ => {
                    let span = line.start + offset..line.start + offset + letter.len_utf8();
                    let message = format!("unknown board letter {}", quoted(&letter.to_string()));
                    return Err(source.at(span, message).help("use X for blocked and . for free"));
                }
            }
            count += 1;
        }
    }
    if count != rows * cols {
        let has = counted(count as u64, "cell");
        let message = format!("the board has {has}, but {cols} x {rows} makes {}", rows * cols);
        return Err(source
            .at(board.span(), message)
            .help("check `x`, `y`, and that the whole board was copied"));
    }
    if field.floor_count() == 0 {
        return Err(source.at(board.span(), RuleError::NoFloor));
    }
    Ok(Level {
        name: format!("Coil {cols} x {rows}"),
        ..Level::new(Rules::Fill, field, Entry::Free)
    })
}
