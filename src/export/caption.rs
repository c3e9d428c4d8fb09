//! The words under a picture.

use super::label::list_lines;
use super::{ExportOptions, Format};
use crate::built_in;
use crate::replay::Snapshot;
use crate::rules::{Game, Level, Outcome};
use crate::scene::{self, TextStyle};
use crate::text::{capitalised, grouped, printable, quoted, tr, trn};

pub(super) const BETWEEN_FIGURES: &str = "  ·  ";
const BETWEEN_TURNS: &str = ", ";
/// More letters than these would dwarf the field.
const LONGEST_TITLE: usize = 200;

#[derive(Clone, Debug, Default)]
pub(super) struct Caption {
    pub(super) title: String,
    /// The script, to be traced or as the key to its numbers. Most captions have none.
    pub(super) turns: String,
    /// How the game ended, and its figures. An unplayed level has one line, with its size.
    pub(super) lines: Vec<String>,
}

impl Caption {
    pub(super) fn new(title: String, lines: Vec<String>) -> Self {
        Self { title, turns: String::new(), lines }
    }

    pub(super) fn of(game: &Game, options: &ExportOptions) -> Self {
        options.language.speak(|| Self::in_words(game, options))
    }

    fn in_words(game: &Game, options: &ExportOptions) -> Self {
        let mut title = title(game.level(), options);
        // A trip's picture is for showing off its score.
        if game.trip().is_some() && game.outcome().is_some() && options.title.is_none() {
            title = trn!("{title}: {n} point", "{title}: {n} points", game.score(), title);
        }
        let mut lines = match (game.outcome(), options.after_turn) {
            _ if is_unplayed(game) => vec![size_and_rules(game.level(), &title)],
            (None, Some(0)) if !options.turns.is_empty() => Vec::new(),
            (None, Some(0)) => vec![tr!("Before the first turn.").to_owned()],
            (None, Some(turn)) => {
                vec![tr!("After turn {number}.", number = grouped(turn as u64)), figures(game)]
            }
            _ => vec![scene::ending(game), figures(game)],
        };
        match (lines.last_mut(), &options.finding) {
            (Some(last), Some(finding)) => last.extend([BETWEEN_FIGURES, finding]),
            (_, finding) => lines.extend(finding.clone()),
        }
        Self { title, turns: options.turns.clone(), lines }
    }

    pub(super) fn title_lines(&self, style: TextStyle, room: f32) -> Vec<String> {
        let mut title: String = self.title.chars().take(LONGEST_TITLE).collect();
        if title.len() < self.title.len() {
            title.push('…');
        }
        style.wrap(&title, room)
    }

    pub(super) fn turn_lines(&self, style: TextStyle, room: f32) -> Vec<String> {
        let is_numbered = self.turns.contains(BETWEEN_FIGURES);
        list_lines(
            &self.turns,
            if is_numbered { BETWEEN_FIGURES } else { BETWEEN_TURNS },
            style,
            room,
        )
    }
}

pub(crate) fn title(level: &Level, options: &ExportOptions) -> String {
    let of_file = options.file_name.as_ref().filter(|_| level.name.is_empty());
    let own = || options.language.speak(|| built_in::title(level));
    options.title.as_ref().or(of_file).map_or_else(own, |title| printable(title))
}

/// Why a picture in `format` would not show `title` as it was written.
pub(crate) fn title_fault(title: &str, format: Format) -> Option<String> {
    if title.chars().nth(LONGEST_TITLE).is_some() {
        return Some(format!("the title is cut after {LONGEST_TITLE} letters"));
    }
    let lacking = TextStyle { size: 12, bold: true }.lacking(title);
    (!lacking.is_empty() && format != Format::Svg).then(|| {
        format!(
            "no font here has {}, so the title has empty boxes; an .svg uses its viewer's fonts",
            quoted(&lacking)
        )
    })
}

/// The turns for a caption to list: those numbered on the route, or a script that the reader is
/// left to play. A strip names each under its panel and a match has several scripts, so they list
/// none.
pub(super) fn turns(snapshot: &Snapshot, options: &ExportOptions) -> String {
    let Snapshot { run, game, .. } = snapshot;
    let all = snapshot.whole_run().turns();
    let count = match options.after_turn {
        _ if options.strip || game.is_match() => 0,
        Some(_) if options.is_solution => run.turns().len(),
        Some(_) => all.len(),
        None if options.number_turns => run.turns().len(),
        None => 0,
    };
    let numbered = (1..).zip(&all[..count.min(options.most_turns)]);
    let listed = numbered.map(|(number, turn): (usize, _)| match options.number_turns {
        true => format!("{number}: {}", turn.spelled(game.ruleset())),
        false => turn.spelled(game.ruleset()),
    });
    let rest = (count > options.most_turns)
        .then(|| trn!("and {n} more turn", "and {n} more turns", count - options.most_turns));
    let joint = if options.number_turns { BETWEEN_FIGURES } else { BETWEEN_TURNS };
    listed.chain(rest).collect::<Vec<String>>().join(joint)
}

pub(super) fn figures(game: &Game) -> String {
    scene::figures(game).map(|(name, value)| format!("{name} {value}")).join(BETWEEN_FIGURES)
}

fn is_unplayed(game: &Game) -> bool {
    game.duration() == 0 && game.outcome() == Some(Outcome::Stopped)
}

/// The size includes the walls. It says "rows" and "columns", since scripts give them in either
/// order.
fn size_and_rules(level: &Level, title: &str) -> String {
    let rules = tr!("{rules} rules", rules = capitalised(level.rules.label()));
    if names_a_size(title) {
        return rules;
    }
    let rows = trn!("{n} row", "{n} rows", level.field.rows());
    format!(
        "{rows}, {}{BETWEEN_FIGURES}{rules}",
        trn!("{n} column", "{n} columns", level.field.cols())
    )
}

/// Whether a title gives a size, as "Puzzle 1 (7 x 4)" does. Such a size leaves out the walls, so a
/// second one would seem to disagree.
fn names_a_size(title: &str) -> bool {
    let letters: Vec<char> = title.chars().filter(|&letter| letter != ' ').collect();
    letters
        .windows(3)
        .any(|it| it[0].is_ascii_digit() && matches!(it[1], 'x' | '×') && it[2].is_ascii_digit())
}
