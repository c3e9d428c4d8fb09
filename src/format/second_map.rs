//! Tells one map with a blank line or a comment in it from two maps.

use super::Diagnostic;
use super::decode::{Piece, is_padding};
use super::diagnostic::Source;

/// What a format's letters mean.
pub(super) struct Legend {
    /// Whether a letter may stand in an outer wall.
    pub(super) is_wall: fn(char) -> bool,
    pub(super) is_start: fn(char) -> bool,
}

/// The index of each row that stands further below the one before than the closest two do.
pub(super) fn gaps(text: &str, rows: &[Piece]) -> Vec<usize> {
    let distance = |two: &[Piece]| text[two[0].span().end..two[1].start].matches('\n').count();
    let distances: Vec<usize> = rows.windows(2).map(distance).collect();
    let least = distances.iter().copied().min().unwrap_or(0);
    (1..rows.len()).filter(|&index| distances[index - 1] > least).collect()
}

/// Refuses `rows` if they have a gap with a whole map on each side of it.
pub(super) fn check(source: Source, rows: &[Piece], legend: &Legend) -> Result<(), Diagnostic> {
    let gaps = gaps(source.text, rows);
    if gaps.is_empty() {
        return Ok(());
    }
    let is_wall = |row: &Piece| {
        !row.is_empty() && row.text.chars().all(|it| (legend.is_wall)(it) || is_padding(it))
    };
    let has_start = |row: &Piece| row.text.contains(legend.is_start);
    let starts = rows.iter().position(has_start).zip(rows.iter().rposition(has_start));
    let [is_top_open, is_bottom_open] = [0, rows.len() - 1].map(|index| !is_wall(&rows[index]));
    let second_top = |gap: usize| {
        // One of two walls of `#` may have been taken for a comment, and so lie in the gap.
        let above = Piece::whole(source.text).split_at(rows[gap].start).0;
        let mut between = above.split_at(rows[gap - 1].span().end).1.lines();
        let lost_wall = between.find(|line| line.text.starts_with("###") && is_wall(line));
        let [bottom, top] = match lost_wall {
            Some(wall) if is_wall(&rows[gap]) => [wall, rows[gap]],
            _ => [rows[gap - 1], lost_wall.unwrap_or(rows[gap])],
        };
        let are_closed = (is_top_open || is_wall(&bottom)) && (is_bottom_open || is_wall(&top));
        // Where no wall shows an end, a part with no start belongs to the part that has one.
        let are_alike = starts.is_none_or(|(first, last)| first < gap && gap <= last);
        (are_closed && (are_alike || !is_top_open && !is_bottom_open)).then_some(top)
    };
    match gaps.into_iter().filter(|gap| (2..rows.len() - 1).contains(gap)).find_map(second_top) {
        Some(top) => Err((source.at(top.span(), "a second map begins here"))
            .help("put each map in a file of its own, or part them by `---` to make a pack; if they are one, remove the lines between")),
        None => Ok(()),
    }
}
