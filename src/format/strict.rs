//! Holds a script to the exercise's assumptions, with errors that point at its turns.

use super::parsed::Validated;
use super::{Diagnostic, SizeOrder, write_numeric};
use crate::exercise::breaches;

/// The rest are likely to follow from these.
const MOST_ERRORS: usize = 10;

pub(super) fn errors(file: &Validated) -> Vec<Diagnostic> {
    let unfit = |cause: &str| {
        vec![
            Diagnostic::new(format!("this is no input of the exercise: {cause}"))
                .help("check it without `--strict`"),
        ]
    };
    if let Err(cause) = write_numeric(&file.level, &[], SizeOrder::default()) {
        return unfit(cause);
    }
    let Some(script) = file.scripts.first() else { return unfit("it is a level, with no turns") };
    match breaches(&file.level, script.turns(), MOST_ERRORS) {
        Ok(found) => (found.into_iter())
            .map(|(index, breach)| {
                script
                    .at(
                        index,
                        format!("turn {} {}", index + 1, breach.words(script.turns()[index])),
                    )
                    .help(breach.help())
            })
            .chain(file.miscount.clone())
            .collect(),
        Err(error) => vec![script.explain(&error)],
    }
}
