//! Writes an edited run back into the text that it came from, so that comments and layout stay.

mod list;
#[cfg(test)]
mod tests;

use super::decode::{Piece, Span, decode};
use super::diagnostic::Source;
use super::outline::Outline;
use super::tokens::{Token, Tokens};
use super::transcript::Transcript;
use super::{Document, FileKind, Overrides, map, read};
use crate::replay::Run;
use crate::rules::{Cell, Level, Terrain, Turn};
use list::{Item, List, Words};

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// A numeric script or a `.snake` file, changed as little as will make it hold `run`. `None` if it is
/// another format, cannot be made to say that, or would lose anything else.
pub(crate) fn rewrite(bytes: &[u8], overrides: &Overrides, run: &Run) -> Option<Vec<u8>> {
    let old = read(bytes, overrides).ok().filter(|_| survives_decoding(bytes))?;
    let source = decode(bytes).ok()?;
    let text = match old.kind {
        FileKind::Numeric => rewrite_numeric(&source, &old, run)?,
        FileKind::Snake => rewrite_snake(&source, &old, run)?,
        _ => return None,
    };
    let text = in_style_of(bytes, text);
    // Readers are lenient in many ways, so the only sure test of a splice is to read it.
    let new = read(text.as_bytes(), overrides).ok()?;
    let is_sound = new.warnings.len() <= old.warnings.len() && is_same_game(&new.into_run(), run);
    is_sound.then(|| text.into_bytes())
}

/// A `.snake` file with its level called `name`, and nothing else changed.
pub(crate) fn renamed(bytes: &[u8], name: &str) -> Option<Vec<u8>> {
    let read = |bytes: &[u8]| read(bytes, &Overrides::default()).ok();
    let old = read(bytes).filter(|old| old.kind == FileKind::Snake && survives_decoding(bytes))?;
    let source = decode(bytes).ok()?;
    let Outline { keys, grid, .. } = Outline::of(Source::file(&source)).ok()?;
    let above_map = source[..grid.rows.first()?.start].rfind('\n').map_or(0, |end| end + 1);
    let mut text = source.to_string();
    match (keys.get("name"), keys.get("format")) {
        (Some(old), _) => text.replace_range(old.span(), name),
        (None, Some(format)) => text.insert_str(format.span().end, &format!("\nname: {name}")),
        (None, None) => text.insert_str(above_map, &format!("name: {name}\n")),
    }
    let text = in_style_of(bytes, text);
    let new = read(text.as_bytes()).filter(|new| new.level().name == name)?;
    is_same_game(&new.into_run(), &old.into_run()).then(|| text.into_bytes())
}

/// `text` with the line ends and the byte-order mark of the file `bytes`.
pub(crate) fn in_style_of(bytes: &[u8], mut text: String) -> String {
    if bytes.windows(2).any(|two| two == b"\r\n") {
        text = text.replace('\n', "\r\n");
    }
    if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) {
        text.insert_str(0, BYTE_ORDER_MARK);
    }
    text
}

/// Whether the text of `bytes` would be written back as those very bytes.
pub(crate) fn survives_decoding(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|text| in_style_of(bytes, text.into_owned()).as_bytes() == bytes)
}

fn is_same_game(one: &Run, other: &Run) -> bool {
    let [a, b] = [&one.level, &other.level];
    (a.rules, &a.field, a.entry(), a.classic, a.tick_ms, one.turns())
        == (b.rules, &b.field, b.entry(), b.classic, b.tick_ms, other.turns())
}

fn turn_words(turn: Turn, slides: bool) -> Words {
    let count = (!slides).then(|| turn.count.to_string());
    [turn.direction.letter().to_string()].into_iter().chain(count).collect()
}

fn items(
    words: impl Iterator<Item = Words>,
    spans: &mut impl Iterator<Item = Span>,
) -> Option<Vec<Item>> {
    let item = |words: Words| {
        let spans: Vec<Span> = spans.take(words.len()).collect();
        (spans.len() == words.len()).then_some(Item { words, spans })
    };
    words.map(item).collect()
}

fn rewrite_numeric(source: &str, old: &Document, run: &Run) -> Option<String> {
    let mut spans = Transcript::of(Source::file(source)).map(|token| token.piece.span()).skip(2);
    let obstacle_count = spans.next()?;
    let as_written = |spans: Vec<Span>| -> Option<Item> {
        let number = |span: &Span| Some(source[span.clone()].parse::<usize>().ok()?.to_string());
        Some(Item { words: spans.iter().map(number).collect::<Option<_>>()?, spans })
    };
    let mut point = || as_written(vec![spans.next()?, spans.next()?]);
    let count: usize = source[obstacle_count.clone()].parse().ok()?;
    let obstacles: Vec<Item> = (0..count).map(|_| point()).collect::<Option<_>>()?;
    let gate = point()?;
    let turn_count = spans.next()?;
    let turns =
        items(old.turns().into_iter().flatten().map(|&turn| turn_words(turn, false)), &mut spans)?;

    // A gate is never on the diagonal, so it tells whether a prompt asked for columns first.
    let is_row_first = gate.words[0] == old.level().entry().gate()?.row.to_string();
    let words = |cell: Cell| -> Words {
        let point = if is_row_first { [cell.row, cell.col] } else { [cell.col, cell.row] };
        point.map(|number| number.to_string()).into()
    };
    let new_obstacles = in_old_order(&obstacles, obstacles_of(&run.level).map(words).collect());
    let new_turns: Vec<Words> = run.turns().iter().map(|&turn| turn_words(turn, false)).collect();

    // From the end backwards, so that each span is still true when its turn comes.
    let mut text = source.to_owned();
    let list = |items: Vec<Item>, anchor: &Span, within: &'static str| List {
        items,
        anchor: anchor.clone(),
        usual_gaps: [within, "  "],
    };
    list(turns, &turn_count, " ").rewrite(&mut text, &new_turns);
    text.replace_range(turn_count, &new_turns.len().to_string());
    list(vec![gate], &obstacle_count, ",").rewrite(&mut text, &[words(run.level.entry().gate()?)]);
    list(obstacles, &obstacle_count, ",").rewrite(&mut text, &new_obstacles);
    text.replace_range(obstacle_count, &new_obstacles.len().to_string());
    Some(text)
}

fn obstacles_of(level: &Level) -> impl Iterator<Item = Cell> {
    level.field.cells().filter(|&cell| level.field.get(cell) == Some(Terrain::Obstacle))
}

/// Orders the `wanted` obstacles as the `old` ones are.
/// One that has moved takes the place of one that has gone, and so keeps its comment.
fn in_old_order(old: &[Item], wanted: Vec<Words>) -> Vec<Words> {
    let had: rustc_hash::FxHashSet<&Words> = old.iter().map(|item| &item.words).collect();
    let has: rustc_hash::FxHashSet<&Words> = wanted.iter().collect();
    let mut added = wanted.iter().filter(|words| !had.contains(words));
    let in_place = |item: &Item| has.get(&item.words).copied().or_else(|| added.next());
    let mut ordered: Vec<Words> = old.iter().filter_map(in_place).cloned().collect();
    ordered.extend(added.cloned());
    ordered
}

fn rewrite_snake(source: &str, old: &Document, run: &Run) -> Option<String> {
    let slides = run.level.ruleset().slides();
    let mut text = source.to_owned();
    if !old.is_run() {
        text.truncate(text.trim_end().len());
        text += "\n\nturns:\n";
    }
    let source = text.clone();
    let outline = Outline::of(Source::file(&source)).ok()?;
    let value = outline.keys.get("turns")?;
    let tokens = value.lines().flat_map(|line| Tokens::of(line.split_comment().0));
    let mut spans = tokens.flat_map(|token| word_spans(token, slides));
    let list = List {
        items: items(
            old.turns().into_iter().flatten().map(|&turn| turn_words(turn, slides)),
            &mut spans,
        )?,
        anchor: colon_before(&source, value)?,
        usual_gaps: [" ", if slides { "" } else { ", " }],
    };
    let new_turns: Vec<Words> = run.turns().iter().map(|&turn| turn_words(turn, slides)).collect();
    let map_is_first = outline.grid.rows.first()?.start < value.start;
    if map_is_first {
        list.rewrite(&mut text, &new_turns);
    }
    rewrite_map(&mut text, &outline, old.level(), &run.level)?;
    if !map_is_first {
        list.rewrite(&mut text, &new_turns);
    }
    Some(text)
}

/// Slides may be written as one word, with a letter for each.
fn word_spans(token: Token, slides: bool) -> Vec<Span> {
    let span = token.piece.span();
    if slides && token.is_run_of_directions() {
        span.map(|at| at..at + 1).collect()
    } else {
        vec![span]
    }
}

fn colon_before(source: &str, value: Piece) -> Option<Span> {
    source[..value.start].rfind(':').map(|colon| colon..colon + 1)
}

fn rewrite_map(text: &mut String, outline: &Outline, old: &Level, new: &Level) -> Option<()> {
    let [before, after] = [old, new].map(Level::map);
    let stride = old.field.cols() + 1;
    let letters = before.bytes().zip(after.bytes()).enumerate().rev();
    for (index, (_, letter)) in letters.filter(|(_, (before, after))| before != after) {
        let cell = Cell::new(index / stride, index % stride);
        let span = map::span_of(&outline.grid.rows, outline.grid.spaces_are_floor, cell)?;
        // A map is drawn with `W` or with `#`, and never with both.
        let has_hashes = outline.grid.rows.iter().all(|row| !row.text.contains(['W', 'w']));
        let letter = if letter == b'W' && has_hashes { '#' } else { char::from(letter) };
        text.replace_range(span, &letter.to_string());
    }
    Some(())
}
