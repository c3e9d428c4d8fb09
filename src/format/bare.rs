//! A numeric script as a student's program must get it, which knows nothing of files.

use super::decode::{Piece, decode, is_space};
use super::diagnostic::Source;
use super::{Diagnostic, tokens};
use crate::text::quoted;

/// Plain text with no comments. Its layout is kept, since the exercise that was set may ask for it.
pub(crate) fn bare_values(script: &[u8]) -> Result<String, Diagnostic> {
    let text = decode(script)?;
    let mut bare = String::new();
    for line in Piece::whole(text.strip_suffix('\n').unwrap_or(&text)).raw_lines() {
        let (values, comment) = line.split_comment();
        let plain = values.text.replace(|sign: char| is_space(sign) && sign != '\t', " ");
        if let Some(stray) = plain.split(is_number_or_gap).find(|word| is_stray(word)) {
            let message = format!("a program would be given {} too", quoted(stray));
            return Err(Source::file(&text)
                .at(values.span(), message)
                .help("leave only the values in a case, or put # before a title"));
        }
        if comment.is_none() || !values.is_empty() {
            bare += &plain;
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
