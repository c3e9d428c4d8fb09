//! The two streams. The result goes to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::format::{Diagnostic, Severity};
use crate::progress::Progress;
use crate::text::{printable, reason};

/// Something went wrong, and the user has been told.
#[derive(Clone, Copy, Debug)]
pub(super) struct Failed;

/// Quicker work shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(300);
const BAR_LENGTH: f32 = 1000.0;

/// Writes to standard error. A failure is ignored, since there is nowhere to report it.
pub(super) fn say(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
    #[cfg(windows)]
    super::console::record_error(text);
}

pub(super) fn note(message: impl Display) {
    say(&format!("{}\n", printable(&message.to_string())));
}

/// As [`note`], while a progress bar may be showing. The bar is then drawn again below the note.
pub(super) fn note_over_bar(message: impl Display) {
    let clear_line = if io::stderr().is_terminal() && cfg!(unix) { "\r\x1b[K" } else { "" };
    say(&format!("{clear_line}{}\n", printable(&message.to_string())));
}

pub(super) fn warn_of(notices: &[String]) {
    notices.iter().for_each(|notice| note(format_args!("warning: {notice}")));
}

pub(super) fn fail(message: impl Display) -> Failed {
    note(format_args!("error: {message}"));
    Failed
}

pub(super) fn report(diagnostic: &Diagnostic, severity: Severity, origin: &str) -> Failed {
    let colour = io::stderr().is_terminal() && cfg!(unix) && std::env::var_os("NO_COLOR").is_none();
    say(&format!("{}\n", diagnostic.render(severity, origin, colour)));
    Failed
}

/// Shows help, or a mistake in the arguments, whose text is the user's and so is made printable.
pub(super) fn usage(error: &clap::Error) -> ExitCode {
    let text: String = error.to_string().lines().map(|line| printable(line) + "\n").collect();
    if error.use_stderr() {
        say(&text);
        return ExitCode::from(2);
    }
    print(text).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

pub(super) fn print(result: impl AsRef<[u8]>) -> Result<(), Failed> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(result.as_ref()).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            // The reader has all that it wants, and needs no message about it.
            io::ErrorKind::BrokenPipe => Failed,
            _ => fail(format_args!("cannot write to standard output: {}", reason(&error))),
        }
    })
}

pub(super) fn print_json(result: &impl serde::Serialize) -> Result<(), Failed> {
    let mut line = serde_json::to_vec(result).map_err(fail)?;
    line.push(b'\n');
    print(line)
}

/// Does `work`, with a bar if standard error is a terminal and the work turns out to be long.
pub(super) fn with_progress<T>(label: &str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    let (running, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let goes_on =
                |patience: Duration| ended.recv_timeout(patience) == Err(RecvTimeoutError::Timeout);
            if !goes_on(BAR_DELAY) {
                return;
            }
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
            let bar = ProgressBar::new(BAR_LENGTH as u64)
                .with_style(style.expect("the template is well formed"))
                .with_message(printable(label));
            while goes_on(Duration::from_millis(80)) {
                bar.set_position((progress.fraction() * BAR_LENGTH) as u64);
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let _running = running;
        work(progress)
    })
}
