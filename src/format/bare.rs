//! A numeric script as a student's program must get it, which knows nothing of files.

use super::decode::{Piece, decode};
use super::{Diagnostic, tokens};
use crate::text::quoted;

/// Plain text with no comments. Its layout is kept, since the exercise that was set may ask for it.
pub(crate) fn bare_values(script: &[u8]) -> Result<String, Diagnostic> {
    let mut bare = String::new();
    for line in decode(script)?.lines() {
        let (values, comment) = Piece::whole(line).split_comment();
        if let Some(stray) = values.text.split(is_number_or_gap).find(|word| is_stray(word)) {
            return Err(Diagnostic::new(format!("a program would be given {} too", quoted(stray)))
                .help("leave only the values in a case, or put # before a title"));
        }
        if comment.is_none() || !values.is_empty() {
            bare += values.text;
            bare.push('\n');
        }
    }
    Ok(bare)
}

fn is_number_or_gap(sign: char) -> bool {
    sign.is_ascii_digit() || " \t,;()".contains(sign)
}

fn is_stray(word: &str) -> bool {
    !word.is_empty() && tokens::direction(word).is_none()
}
