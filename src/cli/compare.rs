//! `run --compare`: another program's map beside the right one.

use std::fmt::Write as _;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::Serialize;

use super::input::{Origin, STANDARD_INPUT};
use super::terminal::Failed;
use crate::exercise::{self, Comparison, Letters};
use crate::files::{self, Disk, MAX_INPUT, Storage};
use crate::format::{Diagnostic, GameReport, cell_pair, find_printed_map, last_printed_lines};
use crate::replay::Snapshot;
use crate::rules::Cell;
use crate::text::{capitalised, counted, printable, reason, up_to};

/// The most differing cells that the text lists. The JSON has them all.
const MOST_LISTED: usize = 10;
/// Maps with a longer side would not fit in a terminal.
const LONGEST_SIDE_SHOWN: usize = 24;
/// An error's message and its place, as a program that crashed leaves them.
const LINES_QUOTED: usize = 2;

/// The map that a program printed, compared with the right one.
pub(super) struct MarkedOutput {
    right: Letters,
    printed: Letters,
    comparison: Comparison,
    /// Shown in place of a map that is missing.
    last_lines: Vec<String>,
    is_endless: bool,
}

#[derive(Serialize)]
pub(super) struct MarkedReport<'a> {
    #[serde(flatten)]
    game: GameReport,
    differences: Vec<[usize; 2]>,
    first_wrong_turn: Option<usize>,
    causes: Vec<&'a String>,
}

impl MarkedOutput {
    pub(super) fn read(output: &Path, snapshot: &Snapshot) -> Result<Self, Failed> {
        let (origin, bytes) = match output == Path::new(STANDARD_INPUT) {
            true => (Origin::StandardInput, files::read_stream(io::stdin().lock())),
            false => (Origin::File(output.to_owned()), Disk.read(output)),
        };
        // A program that never stops printing is wrong, which is no fault of the command's input.
        let is_endless = bytes.as_ref().is_err_and(|error| error.kind() == ErrorKind::FileTooLarge);
        let bytes = if is_endless { Ok(Vec::new()) } else { bytes }.map_err(|error| {
            origin.refuse(&Diagnostic::new(format!("cannot be read: {}", reason(&error))))
        })?;
        Ok(if is_endless { Self::endless(MAX_INPUT, snapshot) } else { Self::of(&bytes, snapshot) })
    }

    pub(super) fn of(output: &[u8], snapshot: &Snapshot) -> Self {
        let right = Letters::of(&snapshot.game.map());
        let printed = find_printed_map(output, &right);
        let comparison = exercise::compare(&snapshot.game, snapshot.run.turns(), &right, &printed);
        let last_lines = last_printed_lines(output, LINES_QUOTED);
        Self { right, printed, comparison, last_lines, is_endless: false }
    }

    /// For output that went on past `limit` bytes.
    pub(super) fn endless(limit: u64, snapshot: &Snapshot) -> Self {
        let mut marked = Self { is_endless: true, ..Self::of(&[], snapshot) };
        let finding = format!("the output never ends: it goes on past {} MiB", limit >> 20);
        marked.comparison.findings.push(finding);
        marked
    }

    /// Each way to tell what is wrong that could hold for other cases too.
    pub(super) fn explanations(&self) -> Vec<String> {
        let Comparison { fits, blame, findings, causes, .. } = &self.comparison;
        let found = findings.iter().map(|finding| capitalised(up_to(finding, ":")));
        let possible = blame.iter().flat_map(|blame| blame.possible.iter().copied());
        let guesses = causes.iter().map(String::as_str).chain(possible);
        let mut all: Vec<String> = found.chain(guesses.map(|it| format!("Perhaps {it}"))).collect();
        if all.is_empty() && !fits {
            let is_missing = self.printed.rows.is_empty();
            all.push(
                if is_missing { "No map is printed" } else { "The map's size is wrong" }.into(),
            );
        }
        all
    }

    /// Where it goes wrong, and both maps, without the guesses at why.
    pub(super) fn evidence(&self) -> String {
        let blame = self.comparison.blame.iter();
        let turn: String = blame.map(|it| format!("It goes wrong at {}.\n", it.words)).collect();
        let maps = self.maps();
        turn + &if maps.is_empty() && self.comparison.fits { self.list() } else { maps }
    }

    fn maps(&self) -> String {
        if self.printed.rows.is_empty() { self.in_place_of_a_map() } else { self.side_by_side() }
    }

    /// Whether a map of the right size was printed.
    pub(super) fn is_whole(&self) -> bool {
        self.comparison.fits
    }

    pub(super) fn differs(&self) -> bool {
        !self.comparison.differences.is_empty()
    }

    /// The cells that differ and are on the field.
    pub(super) fn cells_to_draw(&self) -> Vec<Cell> {
        let cells = self.comparison.differences.iter().copied();
        cells.filter(|&cell| self.right.get(cell).is_some()).collect()
    }

    /// The result in a few words, for a caption.
    pub(super) fn finding(&self) -> String {
        match self.comparison.differences.len() {
            0 => "No cell differs".to_owned(),
            _ if self.printed.rows.is_empty() => "No map was printed".to_owned(),
            _ if !self.comparison.fits => "The size differs".to_owned(),
            1 => "1 cell differs".to_owned(),
            count => format!("{} differ", counted(count as u64, "cell")),
        }
    }

    pub(super) fn json(&self, game: GameReport) -> MarkedReport<'_> {
        let Comparison { differences, blame, findings, causes, .. } = &self.comparison;
        MarkedReport {
            game,
            differences: differences.iter().copied().map(cell_pair).collect(),
            first_wrong_turn: blame.as_ref().map(|blame| blame.turn),
            causes: findings.iter().chain(causes).collect(),
        }
    }

    /// The first line is the verdict, and names `script`.
    pub(super) fn text(&self, script: &Origin) -> String {
        let Comparison { verdict, fits, blame, findings, causes, .. } = &self.comparison;
        let mut text = format!("{}: the map {verdict}\n", script.name());
        for finding in findings {
            _ = writeln!(text, "{}.", capitalised(finding));
        }
        if let Some(blame) = blame {
            _ = writeln!(text, "It goes wrong at {}.", blame.words);
        }
        for cause in causes {
            _ = writeln!(text, "Perhaps {cause}.");
        }
        if self.differs() {
            text += &self.maps();
        }
        if self.differs() && *fits {
            text += &self.list();
        }
        text
    }

    fn in_place_of_a_map(&self) -> String {
        match self.last_lines.as_slice() {
            _ if self.is_endless => String::new(),
            [] => "Nothing was printed.\n".to_owned(),
            lines => format!("The output ends with:\n  {}\n", lines.join("\n  ")),
        }
    }

    fn side_by_side(&self) -> String {
        let maps = [&self.right, &self.printed];
        let rows = self.right.rows.len().max(self.printed.rows.len());
        if maps.iter().any(|map| map.width().max(rows) > LONGEST_SIDE_SHOWN) {
            return String::new();
        }
        let width = self.right.width().max("right".len());
        let mut text = format!("  {:width$}   printed\n", "right");
        for row in 0..rows {
            let [right, printed] =
                maps.map(|map| map.rows.get(row).map(String::from_iter).unwrap_or_default());
            _ = writeln!(
                text,
                "{}",
                format!("  {right:width$}   {}", printable(&printed)).trim_end()
            );
        }
        text
    }

    fn list(&self) -> String {
        let differences = &self.comparison.differences;
        let mut text = String::new();
        for &cell in differences.iter().take(MOST_LISTED) {
            let [right, printed] = [&self.right, &self.printed]
                .map(|map| printable(&String::from_iter(map.get(cell))));
            _ = writeln!(text, "{cell} is `{printed}`, and should be `{right}`");
        }
        if differences.len() > MOST_LISTED {
            let more = (differences.len() - MOST_LISTED) as u64;
            _ = writeln!(text, "and {}", counted(more, "more cell"));
        }
        text
    }
}
