//! One program on one case.

use std::io::{self, ErrorKind, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use super::Case;
use super::capture::Capture;
use crate::cli::compare::MarkedOutput;
use crate::format::last_printed_lines;
use crate::process::Process;
use crate::text::{reason, temp_folder_error, up_to};

/// Room for prompts and a student's own notes, on top of several copies of the map.
const SPARE_OUTPUT: u64 = 8 << 20;
const COPIES_OF_MAP: u64 = 16;
/// How much of the end of standard error is looked at.
const LAST_ERRORS: usize = 4096;
/// A place, its line of code, and the error.
const LINES_QUOTED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Right,
    Wrong,
    Timeout,
    Crashed,
}

impl Verdict {
    pub(super) const ALL: [Self; 4] = [Self::Right, Self::Wrong, Self::Timeout, Self::Crashed];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Timeout => "timeout",
            Self::Crashed => "crashed",
        }
    }
}

pub(super) struct Trial {
    pub(super) verdict: Verdict,
    /// What may be wrong, each in words that another case or hand-in could share.
    pub(super) explanations: Vec<String>,
    /// Lines that show it.
    pub(super) evidence: String,
}

impl Trial {
    const RIGHT: Self =
        Self { verdict: Verdict::Right, explanations: Vec::new(), evidence: String::new() };

    /// An error is the machine's, and not the hand-in's.
    pub(super) fn run(mut command: Command, case: &Case, timeout: Duration) -> io::Result<Self> {
        let limit = SPARE_OUTPUT + COPIES_OF_MAP * case.map.len() as u64;
        let (output, to_output) = Capture::start(limit as usize)?;
        let (errors, to_errors) = Capture::start(LAST_ERRORS)?;
        let mut input = tempfile::tempfile().map_err(temp_folder_error)?;
        input.write_all(case.input.as_bytes())?;
        input.rewind()?;
        command.stdin(input).stdout(to_output).stderr(to_errors);
        let process = match Process::start(command) {
            Ok(process) => process,
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::OutOfMemory) =>
            {
                return Err(error);
            }
            Err(error) => {
                let words = format!("It cannot be started: {}", reason(&error));
                return Ok(Self::explained(Verdict::Crashed, words, String::new()));
            }
        };
        let floods = || output.count() > limit;
        let (began, mut is_late) = (Instant::now(), false);
        let status = process.wait_or_kill(|| {
            is_late |= began.elapsed() > timeout;
            is_late || floods()
        })?;
        if floods() {
            return Ok(Self::wrong(&MarkedOutput::endless(limit, &case.end)));
        }
        let printed = output.finish();
        if printed == case.map.as_bytes() && !is_late {
            return Ok(Self::RIGHT);
        }
        let marked = MarkedOutput::of(&printed, &case.end);
        if is_late {
            let what = if marked.differs() { "It" } else { "Its map is right, but it" };
            let words = format!("{what} does not end within {} s", timeout.as_secs_f64());
            return Ok(Self::explained(Verdict::Timeout, words, String::new()));
        }
        // Only the map counts. Many a program fails after it, by waiting for a key that never comes.
        Ok(match marked {
            marked if !marked.differs() => Self::RIGHT,
            marked if status.success() || marked.is_whole() => Self::wrong(&marked),
            _ => Self::crashed(status, &errors.finish()),
        })
    }

    /// Whether it ended by itself, with no right map.
    pub(super) fn ended_badly(&self) -> bool {
        matches!(self.verdict, Verdict::Wrong | Verdict::Crashed)
    }

    fn explained(verdict: Verdict, explanation: String, evidence: String) -> Self {
        Self { verdict, explanations: vec![explanation], evidence }
    }

    fn wrong(marked: &MarkedOutput) -> Self {
        Self {
            verdict: Verdict::Wrong,
            explanations: marked.explanations(),
            evidence: marked.evidence(),
        }
    }

    /// Languages name an exception first in one of their last lines, and its details after a colon.
    fn crashed(status: ExitStatus, errors: &[u8]) -> Self {
        let mut lines = last_printed_lines(errors, usize::MAX);
        lines.retain(|line| line.contains(char::is_alphanumeric));
        let is_exception = |word: &&str| word.ends_with("Error") || word.ends_with("Exception");
        let exception = (lines.iter().rev())
            .find_map(|line| up_to(line, ":").split_whitespace().next_back().filter(is_exception));
        let cause = exception.map_or_else(|| status.to_string().replace(':', ""), str::to_owned);
        let words = format!("It crashes with {cause}");
        let last = &lines[lines.len().saturating_sub(LINES_QUOTED)..];
        Self::explained(
            Verdict::Crashed,
            words,
            last.iter().map(|line| format!("  {line}\n")).collect(),
        )
    }
}
