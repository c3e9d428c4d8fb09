//! Finds a code in what mail and chat have made of it.

use super::{PREFIX, SEPARATOR};
use crate::format::decode::{Piece, is_space};

/// How far into a text a code may begin, which leaves room for any link.
const LONGEST_LEAD: usize = 4096;
const LONGEST_DECORATED_LEAD: usize = 4 * LONGEST_LEAD;

/// The parts of a code, with nothing checked yet.
pub(super) struct Pasted {
    pub(super) version: String,
    pub(super) digits: String,
}

impl Pasted {
    /// Nothing but a link may come first, so a file that only mentions a code is not one.
    pub(super) fn find(text: &str) -> Option<Self> {
        // The dots of a large map are all decoration, and would be read through for nothing.
        text.chars().take(LONGEST_DECORATED_LEAD).find(|&letter| letter == SEPARATOR)?;
        let lines = Piece::whole(text).lines();
        let mut letters = lines.flat_map(|line| line.text.trim_matches(is_decoration).chars());
        let top: String = letters.by_ref().take(LONGEST_LEAD).collect();
        let code = after_link(&top).unwrap_or(&top);
        let (prefix, rest) = code.split_at_checked(PREFIX.len())?;
        let (version, digits) = rest.split_once(SEPARATOR)?;
        let is_version = version.starts_with(|digit| matches!(digit, '1'..='9'))
            && version.bytes().all(|digit| digit.is_ascii_digit());
        // A phone gives the first word of a message a capital.
        (is_version && prefix.eq_ignore_ascii_case(PREFIX)).then(|| Self {
            version: version.to_owned(),
            digits: digits
                .chars()
                .chain(letters)
                .filter(|&letter| !is_decoration(letter))
                .collect(),
        })
    }
}

fn after_link(text: &str) -> Option<&str> {
    let (lead, fragment) = text.rsplit_once('#')?;
    // In Markdown, a link's words come before its address.
    let address = lead.rsplit_once("](").map_or(lead, |(_, address)| address);
    let is_address = address.contains("://") && !address.contains(is_space);
    (lead.is_empty() || is_address).then_some(fragment)
}

/// What is put around a code or breaks it up: spaces, quotes, brackets, stops and hyphens.
fn is_decoration(letter: char) -> bool {
    let is_quote = matches!(letter, '"' | '\'' | '`' | '“' | '”' | '„' | '‘' | '’' | '«' | '»');
    let is_bracket = matches!(letter, '<' | '>' | '(' | ')' | '[' | ']' | '*' | '_');
    let is_stop = matches!(letter, '.' | ',' | ';' | '!' | '?' | '。' | '-' | '\u{AD}');
    is_stop || is_quote || is_bracket || is_space(letter)
}
