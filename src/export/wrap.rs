//! Breaks a caption's text into lines.

use crate::scene::TextStyle;

/// Lines end at a `joint`, and elsewhere only if a piece is wider than `room` by itself.
pub(super) fn wrapped(text: &str, joint: &str, style: TextStyle, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in text.split(joint) {
        match lines.last_mut() {
            Some(line) if style.width(&format!("{line}{joint}{piece}")) <= room => {
                line.extend([joint, piece]);
            }
            _ if joint != " " && piece.contains(' ') => {
                lines.extend(wrapped(piece, " ", style, room))
            }
            _ => lines.extend(broken(piece, style, room)),
        }
    }
    lines
}

fn broken(mut word: &str, style: TextStyle, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    while !word.is_empty() {
        let line: String = word.chars().take(style.fitting(word, room).max(1)).collect();
        word = &word[line.len()..];
        lines.push(line);
    }
    lines
}
