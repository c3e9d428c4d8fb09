//! The marks of a class: for a terminal, as JSON and as CSV.

use std::fmt::Write as _;
use std::io;

use serde::Serialize;

use super::trial::{Trial, Verdict};
use super::{Case, HandIn};
use crate::text::counted;

impl HandIn {
    fn right(&self) -> usize {
        self.trials.iter().filter(|trial| trial.verdict == Verdict::Right).count()
    }
}

fn sign(verdict: Verdict) -> char {
    match verdict {
        Verdict::Right => '.',
        Verdict::Wrong => 'x',
        Verdict::Timeout => 'T',
        Verdict::Crashed => 'C',
    }
}

/// The name comes last, where a long one cannot spoil the columns.
pub(super) fn text(class: &[HandIn], cases: &[Case]) -> String {
    let width = cases.len().to_string().len() + 1;
    let numbers: String = (1..=cases.len()).map(|number| format!("{number:>width$}")).collect();
    let mut text = format!("Right {numbers}  Hand-in\n");
    for hand_in in class {
        let cell = |trial: &Trial| format!("{:>width$}", sign(trial.verdict));
        let signs: String = hand_in.trials.iter().map(cell).collect();
        _ = writeln!(text, "{:>5} {signs}  {}", hand_in.right(), hand_in.name);
    }
    let legend = Verdict::ALL.map(|verdict| format!("{} {}", sign(verdict), verdict.name()));
    let ends = match cases {
        [first, .., last] => format!("from {} to {}", first.name(), last.name()),
        _ => cases.iter().map(Case::name).collect(),
    };
    let perfect = class.iter().filter(|hand_in| hand_in.right() == cases.len()).count();
    _ = writeln!(text, "{}", legend.join("   "));
    _ = writeln!(
        text,
        "{}, {ends}. All right: {perfect} of {}.",
        counted(cases.len() as u64, "case"),
        counted(class.len() as u64, "hand-in")
    );
    text
}

#[derive(Serialize)]
pub(super) struct Marks<'a> {
    name: &'a str,
    right: usize,
    cases: Vec<CaseMark>,
}

#[derive(Serialize)]
struct CaseMark {
    case: String,
    verdict: &'static str,
}

pub(super) fn json<'a>(class: &'a [HandIn], cases: &[Case]) -> Vec<Marks<'a>> {
    let mark = |(case, trial): (&Case, &Trial)| CaseMark {
        case: case.name(),
        verdict: trial.verdict.name(),
    };
    let marks = |hand_in: &'a HandIn| Marks {
        name: &hand_in.name,
        right: hand_in.right(),
        cases: cases.iter().zip(&hand_in.trials).map(mark).collect(),
    };
    class.iter().map(marks).collect()
}

pub(super) fn csv(class: &[HandIn], cases: &[Case]) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let names = cases.iter().map(|case| as_text(&case.name()));
    writer.write_record(["name", "right"].map(str::to_owned).into_iter().chain(names))?;
    for hand_in in class {
        let verdicts = hand_in.trials.iter().map(|trial| trial.verdict.name().to_owned());
        writer.write_record(
            [as_text(&hand_in.name), hand_in.right().to_string()].into_iter().chain(verdicts),
        )?;
    }
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    // Without this mark Excel takes UTF-8 for its own code page.
    Ok(if bytes.is_ascii() { bytes } else { ["\u{FEFF}".as_bytes(), &bytes].concat() })
}

/// A spreadsheet would take `=A1.py` for a formula, `00123` for a number and `mar24` for a date. With
/// `./` in front each is text, and still the same path. Some part their columns at a `;`, where one
/// could begin too.
fn as_text(path: &str) -> String {
    const VALUES: &str = "true false jan feb mar apr may jun jul aug sep sept oct nov dec";
    let word =
        path.trim_end_matches(|letter: char| letter.is_ascii_digit() || "- ".contains(letter));
    let is_value = VALUES.split(' ').any(|value| value.eq_ignore_ascii_case(word));
    let is_text = path.starts_with(char::is_alphabetic) && !is_value
        || ["/", "./", "../"].iter().any(|it| path.starts_with(it));
    let path = if is_text { path.to_owned() } else { format!("./{path}") };
    path.replace(';', ",")
}
