//! Tells the text formats apart by their content.

use super::decode::Piece;
use super::tokens::{Meaning, Tokens};
use super::{coil, keys, map, nsnake};

/// The format that a file turned out to be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Numeric,
    Snake,
    Coil,
    NSnake,
    Png,
    Svg,
}

/// A numeric script has at least six numbers before any printed map, and a title has fewer.
const NUMBERS_OF_A_SCRIPT: usize = 6;
/// Keys that no prompt for a numeric script would be mistaken for.
const TELLING_KEYS: [&str; 4] = ["format", "rules", "solution", "turns"];

/// The format, and the offset of the line that gave it away.
pub(super) fn detect(text: &str) -> (Kind, usize) {
    let whole = Piece::whole(text);
    let mut numbers = 0;
    let mut has_key = false;
    for line in whole.lines().filter(|line| !line.is_empty()) {
        let key = keys::split(line).map(|(key, _)| key.text);
        let content = line.split_comment().0;
        let kind = match key.map(|key| (keys::known(key), key)) {
            Some((Some(key), _)) if numbers == 0 && TELLING_KEYS.contains(&key) => Kind::Snake,
            Some((known, key)) if known.is_some() || key.to_ascii_lowercase().starts_with("x-") => {
                has_key = true;
                continue;
            }
            _ if line.text.starts_with(['#', ';']) => continue,
            _ if ["<svg", "<?xml", "<!DOCTYPE svg"]
                .iter()
                .any(|tag| line.text.starts_with(tag)) =>
            {
                Kind::Svg
            }
            _ if nsnake::is_marker(line, "start")
                && numbers < NUMBERS_OF_A_SCRIPT
                && has_grid(whole) =>
            {
                Kind::NSnake
            }
            _ if line.text.contains('&')
                && ["x", "board"].iter().any(|name| coil::parameter(line, name).is_some()) =>
            {
                Kind::Coil
            }
            _ if map::is_row(content) && map::resembles_row(content) => Kind::Snake,
            // nSnake's headers hold dates, whose numbers say nothing.
            _ if line.text.contains('=') && !line.text.ends_with(char::is_numeric)
                || line.text.starts_with("date") =>
            {
                continue;
            }
            _ => {
                let is_number =
                    |meaning: &Meaning| !matches!(meaning, Meaning::Word | Meaning::Direction(_));
                numbers += Tokens::of(content)
                    .map(|token| token.meaning)
                    .filter(is_number)
                    .take(NUMBERS_OF_A_SCRIPT)
                    .count();
                if numbers < NUMBERS_OF_A_SCRIPT
                    || starts_in_words(content) && numbers_end_here(whole, line)
                {
                    continue;
                }
                Kind::Numeric
            }
        };
        return (kind, line.start);
    }
    (if has_key && numbers == 0 { Kind::Snake } else { Kind::Numeric }, 0)
}

fn has_grid(text: Piece) -> bool {
    text.text.contains('@') || text.lines().any(|line| nsnake::is_marker(line, "end"))
}

fn starts_in_words(line: Piece) -> bool {
    line.text.starts_with(char::is_alphabetic)
}

/// Whether a key follows `line`, which makes that a title however many numbers it has.
fn numbers_end_here(text: Piece, line: Piece) -> bool {
    let next = text.split_at(line.span().end).1.lines().find(|line| !line.is_empty());
    let key = next.and_then(keys::split).and_then(|(key, _)| keys::known(key.text));
    matches!(key, Some("format" | "name" | "rules"))
}
