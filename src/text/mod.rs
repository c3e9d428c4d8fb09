//! Small jobs on words and numbers that are shown to people.

mod dates;
mod language;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use dates::{day_and_month, month_and_year, short_weekday, whole_date};
pub(crate) use language::{Language, fill, filled, plural, tr, translated, trc, trn};

/// `text` with nothing in it that could steer a terminal, end a line or break XML.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}

pub(crate) fn printable_char(letter: char) -> char {
    match letter {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

/// `text` before the first `end`, or all of it if there is none.
pub(crate) fn up_to<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or(text, |(before, _)| before)
}

/// `path`, fit to show. In a browser a player meets no folders, so there it is the name alone.
pub(crate) fn shown_path(path: &Path) -> String {
    let name = path.file_name().filter(|_| cfg!(target_family = "wasm"));
    printable(&name.unwrap_or(path.as_os_str()).to_string_lossy())
}

/// The last part of `path`, fit to show.
pub(crate) fn file_name(path: &Path) -> String {
    shown_path(path.file_name().unwrap_or_default().as_ref())
}

/// A file's name without its extension, fit to show.
pub(crate) fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// Orders files by name, with `maze-2` before `maze-10`.
pub(crate) fn in_counting_order(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut named = Vec::from_iter(paths.into_iter().map(|it| (stem(&it).to_lowercase(), it)));
    named.sort_by(|(one, _), (other, _)| alphanumeric_sort::compare_str(one, other));
    named.into_iter().map(|(_, path)| path).collect()
}

/// Why an operation failed, without the operating system's error number.
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    // Windows ends its own with a full stop, which the sentence around it would double.
    printable(up_to(up_to(&text, ". (os error"), " (os error"))
}

/// Names the cause, where "no such file" would be taken to mean one of the user's.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn temp_folder_error(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("the temporary folder cannot be used: {}", reason(&error)))
}

/// A piece of the user's input, made fit to quote in a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut shown: String = text.chars().take(LONGEST).map(printable_char).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    format!("`{shown}`")
}

/// "did you mean `x`?", if one of `known` is close to `word`.
pub(crate) fn suggestion<'a>(
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    nearest(word, known).map(|name| format!("did you mean {}?", quoted(name)))
}

/// The one of `known` that is closest to `word`, if any is close.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let closeness = |name: &'a str| (strsim::normalized_damerau_levenshtein(&word, name), name);
    let (score, name) = known.into_iter().map(closeness).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score >= 0.5).then_some(name)
}

/// A file name's stem: letters and digits of any script, joined by hyphens.
pub(crate) fn slug(name: &str, fallback: &str) -> String {
    let lower: String = name.to_lowercase().chars().take(48).collect();
    let words: Vec<&str> = lower
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { fallback.to_owned() } else { words.join("-") }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `number` with its thousands marked.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => {
            let comma = trc!("between thousands", ",");
            format!("{}{comma}{:03}", grouped(number / 1000), number % 1000)
        }
    }
}

/// Such as "Pink, Blue and Gold".
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            trc!("a list", "{others} and {last}", others = others.join(", "), last)
        }
        _ => items.concat(),
    }
}

/// "1 turn", "2 turns". It is only for English, as on the command line.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// Reads TOML, with an error that is one printable line.
pub(crate) fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let before =
            text.as_bytes().get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        format!("line {line}: {}", printable(error.message()))
    })
}

/// The `format` of a TOML file. Only that line is read, since a newer format may change all else.
pub(crate) fn toml_format(text: &str) -> Option<i64> {
    let format_in = |text: &str| {
        toml::from_str::<toml::Table>(text).map(|table| table.get("format")?.as_integer())
    };
    format_in(text).unwrap_or_else(|_| {
        let mut top = text.lines().take_while(|line| !line.trim_start().starts_with('['));
        top.find_map(|line| format_in(line).ok()?)
    })
}
