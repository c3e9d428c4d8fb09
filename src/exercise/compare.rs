//! How a printed map differs from the right one, and why it may.

use std::collections::BTreeMap;

use super::blame::{self, Blame};
use super::letters::Letters;
use crate::rules::{Cell, Game, Turn};
use crate::text::{counted, quoted};

/// A map of noise has many stray letters, and naming them all would explain nothing.
const MOST_STRAYS: usize = 4;

#[derive(Debug)]
pub(crate) struct Comparison {
    /// In row order. A cell that only one of the maps has differs too.
    pub(crate) differences: Vec<Cell>,
    /// What is wrong, if anything is, to follow "the map".
    pub(crate) verdict: String,
    /// Whether the maps have one shape, so that their cells can be told side by side.
    pub(crate) fits: bool,
    pub(crate) blame: Option<Blame>,
    /// What is plain to see, where [`Self::causes`] are guesses.
    pub(crate) findings: Vec<String>,
    /// The likely misunderstandings.
    pub(crate) causes: Vec<String>,
}

/// `game` is where `turns` led, and `right` is its map. An empty `printed` means that none was found.
pub(crate) fn compare(
    game: &Game,
    turns: &[Turn],
    right: &Letters,
    printed: &Letters,
) -> Comparison {
    let differences = differences(right, printed);
    let size = (right.rows.len(), right.width());
    let fits = printed.size() == Some(size);
    let verdict = match printed.size() {
        _ if differences.is_empty() => "is right".to_owned(),
        _ if fits => format!("differs in {}", counted(differences.len() as u64, "cell")),
        Some((0, _)) => "is missing".to_owned(),
        Some(own) => format!("has {}, but should have {}", size_words(own), size_words(size)),
        None => format!("has rows of different lengths, but should have {}", size_words(size)),
    };
    let mut comparison = Comparison {
        differences,
        verdict,
        fits,
        blame: None,
        findings: Vec::new(),
        causes: Vec::new(),
    };
    if comparison.differences.is_empty() {
        return comparison;
    }
    if let Some(cause) = wrong_shape(right, printed) {
        comparison.causes.push(cause.to_owned());
    } else if fits {
        let meant = without_strays(right, printed, &mut comparison.causes);
        let has_snake = |map: &Letters| map.cells().any(|(_, letter)| letter == 'S');
        match misplaced_gate(right, &meant) {
            Some(finding) => comparison.findings.push(finding),
            None => comparison.causes.extend(wrong_gate(game, &meant).map(str::to_owned)),
        }
        if has_snake(right) && !has_snake(&meant) {
            comparison.findings.push("no snake is drawn".to_owned());
        }
        // A snake that starts elsewhere, or is not there, says nothing of how turns are played.
        if comparison.findings.is_empty() {
            comparison.blame = blame::first_turn(game, turns, right, &meant);
        }
        // With the obstacles elsewhere, a snake that plays by the rules only seems to go wrong.
        let mistakes = comparison
            .blame
            .iter()
            .flat_map(|blame| &blame.mistakes)
            .map(|mistake| mistake.words());
        match wrong_obstacles(right, &meant) {
            Some(cause) => comparison.causes.push(cause.to_owned()),
            None => comparison.causes.extend(mistakes.map(str::to_owned)),
        }
    }
    comparison
}

fn size_words((rows, cols): (usize, usize)) -> String {
    format!("{} and {}", counted(rows as u64, "row"), counted(cols as u64, "column"))
}

fn differences(right: &Letters, printed: &Letters) -> Vec<Cell> {
    let length = |map: &Letters, row: usize| map.rows.get(row).map_or(0, Vec::len);
    (0..right.rows.len().max(printed.rows.len()))
        .flat_map(|row| {
            (0..length(right, row).max(length(printed, row))).map(move |col| Cell::new(row, col))
        })
        .filter(|&cell| right.get(cell) != printed.get(cell))
        .collect()
}

fn wrong_shape(right: &Letters, printed: &Letters) -> Option<&'static str> {
    let (rows, cols) = right.size()?;
    let is_seen_as = |moved: &dyn Fn(Cell) -> Cell| {
        right.cells().all(|(cell, letter)| printed.get(moved(cell)) == Some(letter))
    };
    match printed.size()? {
        size if size == (cols, rows) && is_seen_as(&|cell| Cell::new(cell.col, cell.row)) => {
            Some("the map is transposed: each column is printed as a row")
        }
        size if size == (rows, cols) => {
            is_seen_as(&|cell| Cell::new(rows - 1 - cell.row, cell.col))
                .then_some("the map is upside down: row 0 belongs at the top")
        }
        size if size == (cols, rows) => Some("the two sizes are read in the other order"),
        size if size == (rows + 2, cols + 2) => {
            Some("the walls are added to the size, which already includes them")
        }
        (own_rows, own_cols) if (own_rows + 2, own_cols + 2) == (rows, cols) => {
            let has_walls = printed.cells().any(|(_, letter)| letter == 'W');
            (!has_walls).then_some("the walls are not printed")
        }
        _ => None,
    }
}

/// `printed` with each letter that no map has replaced by the one that it mostly stands for.
fn without_strays(right: &Letters, printed: &Letters, causes: &mut Vec<String>) -> Letters {
    let mut tally: BTreeMap<char, BTreeMap<char, usize>> = BTreeMap::new();
    for ((_, stray), (_, proper)) in printed.cells().zip(right.cells()) {
        if stray != proper && !"WGSO.F".contains(stray) {
            *tally.entry(stray).or_default().entry(proper).or_default() += 1;
        }
    }
    let mut meant = printed.clone();
    if tally.len() > MOST_STRAYS {
        return meant;
    }
    for (stray, beneath) in tally {
        let Some((proper, _)) = beneath.into_iter().max_by_key(|&(_, count)| count) else {
            continue;
        };
        let shown = if stray == ' ' { "a space".to_owned() } else { quoted(&stray.to_string()) };
        causes.push(format!("{shown} is printed in place of `{proper}`"));
        for letter in meant.rows.iter_mut().flatten().filter(|letter| **letter == stray) {
            *letter = proper;
        }
    }
    meant
}

fn misplaced_gate(right: &Letters, printed: &Letters) -> Option<String> {
    let gate_only_in = |map: &Letters, other: &Letters| {
        let mut cells = map.cells().filter(|&(_, letter)| letter == 'G').map(|(cell, _)| cell);
        cells.find(|&cell| other.get(cell) != Some('G'))
    };
    let (shown, proper) = (gate_only_in(printed, right)?, gate_only_in(right, printed)?);
    Some(format!("the gate is misplaced: it is at {shown}, and belongs at {proper}"))
}

fn wrong_gate(game: &Game, printed: &Letters) -> Option<&'static str> {
    match printed.get(game.level().entry().gate()?)? {
        'G' => None,
        'S' => Some("the gate is printed as `S`, but it stays `G`"),
        _ => Some("the gate is not printed as `G`"),
    }
}

fn wrong_obstacles(right: &Letters, printed: &Letters) -> Option<&'static str> {
    let obstacles = |map: &Letters| -> Vec<Cell> {
        map.cells().filter(|&(_, letter)| letter == 'O').map(|(cell, _)| cell).collect()
    };
    let [proper, shown] = [right, printed].map(obstacles);
    let is_proper = |cell: Cell| proper.binary_search(&cell).is_ok();
    let all_belong_at = |moved: fn(Cell) -> Cell| shown.iter().all(|&cell| is_proper(moved(cell)));
    if shown.is_empty() {
        let is_hidden = proper.iter().any(|&cell| printed.get(cell) == Some('.'));
        is_hidden.then_some("the obstacles are not printed")
    } else if all_belong_at(|cell| cell) {
        None
    } else if all_belong_at(|cell| Cell::new(cell.col, cell.row)) {
        Some("an obstacle is read as column,row")
    } else if all_belong_at(|cell| Cell::new(cell.row + 1, cell.col + 1)) {
        Some("cells are counted from 1, and not from 0")
    } else if all_belong_at(|cell| Cell::new(cell.row.wrapping_sub(1), cell.col.wrapping_sub(1))) {
        Some("cells are counted from inside the walls")
    } else {
        Some("the obstacles are put in the wrong cells")
    }
}
