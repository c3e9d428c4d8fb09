//! Settles the orders that a transcript's prompts leave open, by its printed map and by its turns.

use super::Diagnostic;
use super::decode::Span;
use super::diagnostic::Source;
use super::printed::map_in_transcript;
use super::setup::{Point, Setup};
use super::tokens::span_from;
use super::turns::WrittenScript;
use crate::exercise::Letters;

/// The sizes and points whose order is in doubt. Each was read with the row first.
#[derive(Debug, Default)]
pub(super) struct Doubts {
    /// The first size, if its prompts name neither, or if they could mean either.
    pub(super) unnamed_size: Option<Span>,
    pub(super) unsure_size: Option<Span>,
    /// The places of such points among the obstacles, after which comes the gate.
    pub(super) unsure_points: Vec<usize>,
}

impl Doubts {
    /// Gives a warning if the order of the sizes is only a guess.
    pub(super) fn settle(
        &self,
        setup: &mut Setup,
        source: Source,
        script: &WrittenScript,
    ) -> Result<Option<Diagnostic>, Diagnostic> {
        let size_span = self.unnamed_size.clone().or(self.unsure_size.clone());
        let has_doubts = size_span.is_some() || !self.unsure_points.is_empty();
        let Some((rows, cols)) = setup.size.filter(|_| has_doubts && setup.gate.is_some()) else {
            return Ok(None);
        };
        let printed = map_in_transcript(source, rows, cols);
        let guess = size_span.filter(|_| rows != cols && printed.size() != Some((rows, cols)));
        setup.is_columns_first |= guess.is_some() && printed.size() == Some((cols, rows));
        let doubt = |span: Span, outcome: &str| {
            let words = "the prompts do not say whether this is the rows or the columns";
            let help = "give `--size-order rows,columns` or `--size-order columns,rows`";
            source.at(span, format!("{words}{outcome}")).help(help)
        };
        let warning = match guess {
            Some(span) if setup.is_columns_first => {
                setup.size = Some((cols, rows));
                Some(doubt(span, ", and by the printed map it is the columns"))
            }
            Some(span) if self.unsure_size.is_some() => return Err(doubt(span, "")),
            guess => guess.map(|span| doubt(span, ", so it was taken for the rows")),
        };
        self.settle_points(setup, source, script, &printed).map(|()| warning)
    }

    fn settle_points(
        &self,
        setup: &mut Setup,
        source: Source,
        script: &WrittenScript,
        printed: &Letters,
    ) -> Result<(), Diagnostic> {
        let Some(&first) = self.unsure_points.first() else { return Ok(()) };
        let reading = |setup: &Setup| {
            let shows = |point: &Point, letter: char| printed.get(point.cell()) == Some(letter);
            let is_printed = setup.obstacles.iter().all(|obstacle| shows(obstacle, 'O'))
                && setup.gate.is_some_and(|gate| shows(&gate, 'G'));
            Some((setup.level(script).ok()??, is_printed))
        };
        let row_first = reading(setup);
        self.swap_points(setup);
        match (row_first, reading(setup)) {
            (Some(one), Some(other)) if one.0 != other.0 && one.1 == other.1 => {
                let start = setup.point_mut(first).map_or(0, |point| point.start);
                let message = "the prompts do not say whether this point's row or column is first";
                return Err(source.at(span_from(source, start), message).help(
                    "write `row, column` or `column, row` in its prompt, or add the printed map",
                ));
            }
            (None, Some(_)) | (_, Some((_, true))) => (),
            _ => self.swap_points(setup),
        }
        Ok(())
    }

    fn swap_points(&self, setup: &mut Setup) {
        for &place in &self.unsure_points {
            if let Some(point) = setup.point_mut(place) {
                std::mem::swap(&mut point.row, &mut point.col);
            }
        }
    }
}
