//! One program on one case.
//!
//! Its streams are files. A pipe would stay open for as long as any child that it left had it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use super::Case;
use crate::cli::compare::MarkedOutput;
use crate::format::last_printed_lines;
use crate::process::Process;
use crate::text::{reason, up_to};

/// Room for prompts and a student's own notes, on top of several copies of the map.
const SPARE_OUTPUT: u64 = 8 << 20;
const COPIES_OF_MAP: u64 = 16;
/// How much of the end of standard error is looked at.
const LAST_ERRORS: u64 = 4096;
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
        let [output, errors] = [tempfile::tempfile()?, tempfile::tempfile()?];
        command
            .stdin(File::open(&case.path)?)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        let process = match Process::start(command) {
            Ok(process) => process,
            Err(error) => {
                let words = format!("It cannot be started: {}", reason(&error));
                return Ok(Self::explained(Verdict::Crashed, words, String::new()));
            }
        };
        let limit = SPARE_OUTPUT + COPIES_OF_MAP * case.map.len() as u64;
        let size = |file: &File| file.metadata().map_or(0, |it| it.len());
        let floods = || size(&output) + size(&errors) > limit;
        let (began, mut is_late) = (Instant::now(), false);
        let status = process.wait_or_kill(|| {
            is_late |= began.elapsed() > timeout;
            is_late || floods()
        })?;
        if floods() {
            return Ok(Self::wrong(&MarkedOutput::endless(limit, &case.end)));
        }
        if is_late {
            let words = format!("It does not end within {} s", timeout.as_secs_f64());
            return Ok(Self::explained(Verdict::Timeout, words, String::new()));
        }
        let printed = read_last(&output, limit)?;
        if printed == case.map.as_bytes() {
            return Ok(Self::RIGHT);
        }
        // Only the map counts. Many a program fails after it, by waiting for a key that never comes.
        Ok(match MarkedOutput::of(&printed, &case.end) {
            marked if !marked.differs() => Self::RIGHT,
            marked if status.success() => Self::wrong(&marked),
            _ => Self::crashed(status, &read_last(&errors, LAST_ERRORS)?),
        })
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
        let words =
            format!("It crashes with {}", exception.map_or(status.to_string(), str::to_owned));
        let last = &lines[lines.len().saturating_sub(LINES_QUOTED)..];
        Self::explained(
            Verdict::Crashed,
            words,
            last.iter().map(|line| format!("  {line}\n")).collect(),
        )
    }
}

fn read_last(mut file: &File, most: u64) -> io::Result<Vec<u8>> {
    let length = file.seek(SeekFrom::End(0))?;
    file.seek(SeekFrom::Start(length.saturating_sub(most)))?;
    let mut bytes: Vec<u8> = Vec::new();
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
