//! Finds `name=value` in an address, a web page, a script or JSON.

use super::decode::{Piece, is_padding, is_space, starts_comment};
use super::keys;

/// A name, and all the text after its sign.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parameter<'a> {
    pub(super) name: Piece<'a>,
    pub(super) rest: Piece<'a>,
}

impl<'a> Parameter<'a> {
    pub(super) fn is_any(self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.text.eq_ignore_ascii_case(name))
    }

    /// A value of one word, such as a number.
    pub(super) fn value(self) -> Piece<'a> {
        let value = self.rest.trim_start(is_wrapping);
        let ends = |letter: char| is_wrapping(letter) || "&%<>})#/".contains(letter);
        value.split_at(value.text.find(ends).unwrap_or(value.text.len())).0
    }
}

/// What stands around a value, or between the parts of one that is written on several lines.
pub(super) fn is_wrapping(letter: char) -> bool {
    is_padding(letter) || "'`[]+\\“”‘’".contains(letter)
}

pub(super) fn is_comment(line: Piece) -> bool {
    line.text.starts_with(';') || starts_comment(line.text)
}

/// Every parameter of `text` that is not in a comment, or in the value of a `.snake` file's key.
pub(super) fn parameters(text: Piece<'_>) -> impl Iterator<Item = Parameter<'_>> {
    let lines = text.lines().filter(|&line| !is_comment(line) && !keys::is_key_line(line));
    lines.map(before_comment).flat_map(move |line| {
        line.text.match_indices(['=', ':', '%']).filter_map(move |(at, sign)| {
            let (before, from_sign) = line.split_at(at);
            let length = match sign {
                "%" => {
                    from_sign.text.get(..3).filter(|code| code.eq_ignore_ascii_case("%3D"))?.len()
                }
                _ => sign.len(),
            };
            let before =
                before.text.trim_end_matches(|letter| is_space(letter) || "\"'".contains(letter));
            let name_start = before.trim_end_matches(char::is_alphabetic).len();
            let name = line.split_at(before.len()).0.split_at(name_start).1;
            Some(Parameter { name, rest: text.split_at(from_sign.start + length - text.start).1 })
        })
    })
}

/// An address has `#` and `//` in it too, but with no space before them.
fn before_comment(line: Piece) -> Piece {
    let precedes_comment =
        |&(at, space): &(usize, &str)| starts_comment(&line.text[at + space.len()..]);
    let end = line.text.match_indices(is_space).find(precedes_comment).map(|(at, _)| at);
    line.split_at(end.unwrap_or(line.text.len())).0
}
