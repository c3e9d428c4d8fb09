//! The words under a picture.

use super::ExportOptions;
use crate::rules::{Game, Level, Outcome};
use crate::scene;
use crate::text::{capitalised, counted, grouped, printable};

pub(super) const BETWEEN_FIGURES: &str = "  ·  ";

#[derive(Clone, Debug, Default)]
pub(super) struct Caption {
    pub(super) title: String,
    /// How the game ended, and its figures. An unplayed level has one line, with its size.
    pub(super) lines: Vec<String>,
}

impl Caption {
    pub(super) fn of(game: &Game, options: &ExportOptions) -> Self {
        let title = title(game.level(), options);
        let mut lines = match (game.outcome(), options.after_turn) {
            _ if is_unplayed(game) => vec![size_and_rules(game.level(), &title)],
            (None, Some(0)) => vec!["Before the first turn.".to_owned(), figures(game)],
            (None, Some(turn)) => {
                vec![format!("After turn {}.", grouped(turn as u64)), figures(game)]
            }
            _ => vec![scene::ending(game), figures(game)],
        };
        if let (Some(last), Some(finding)) = (lines.last_mut(), &options.finding) {
            *last += BETWEEN_FIGURES;
            *last += finding;
        }
        Self { title, lines }
    }
}

pub(super) fn title(level: &Level, options: &ExportOptions) -> String {
    let of_file = options.file_name.as_ref().filter(|_| level.name.is_empty());
    options.title.as_ref().or(of_file).map_or_else(|| scene::title(level), |title| printable(title))
}

pub(super) fn figures(game: &Game) -> String {
    scene::figures(game).map(|(name, value)| format!("{name} {value}")).join(BETWEEN_FIGURES)
}

fn is_unplayed(game: &Game) -> bool {
    game.duration() == 0 && game.outcome() == Some(Outcome::Stopped)
}

/// Walls included. The sizes are named, since scripts give them in either order.
fn size_and_rules(level: &Level, title: &str) -> String {
    let rules = format!("{} rules", capitalised(level.rules.name()));
    if names_a_size(title) {
        return rules;
    }
    let rows = counted(level.field.rows() as u64, "row");
    format!("{rows}, {}{BETWEEN_FIGURES}{rules}", counted(level.field.cols() as u64, "column"))
}

/// As "Puzzle 1 (7 x 4)" does. That leaves out the walls, so a second size would seem to disagree.
fn names_a_size(title: &str) -> bool {
    let letters: Vec<char> = title.chars().filter(|&letter| letter != ' ').collect();
    letters
        .windows(3)
        .any(|it| it[0].is_ascii_digit() && matches!(it[1], 'x' | '×') && it[2].is_ascii_digit())
}
