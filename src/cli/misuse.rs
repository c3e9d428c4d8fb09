//! Wrong usage, and what was probably meant.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{Command, CommandFactory, Parser};

use super::arguments::Arguments;
use super::input::Origin;
use crate::store::{self, Home};
use crate::text::{nearest, quoted};

/// What people call a command that has another name.
const OTHER_NAMES: [(&str, &str); 6] = [
    ("export", "run"),
    ("save", "run"),
    ("render", "run"),
    ("show", "demo"),
    ("replay", "demo"),
    ("compare", "run"),
];

/// Ends the program with status 2.
pub(super) fn wrong_usage(message: &str) -> ! {
    let error = clap::Error::raw(ErrorKind::ArgumentConflict, format!("{message}\n"));
    #[cfg(windows)]
    {
        super::console::record_error(&error.to_string());
        super::console::show_errors();
    }
    error.exit()
}

/// clap takes any first word that is no command for the bare program's `FILE`, and so blames what
/// follows. This gives the real fault, with the usage of the command that was meant.
pub(super) fn explained(error: clap::Error) -> clap::Error {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let Some(first) = words.first().map(|word| word.to_string_lossy()) else { return error };
    let mut program = Arguments::command();
    program.build();
    let is_astray = matches!(
        error.kind(),
        ErrorKind::ArgumentConflict | ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand
    );
    if !is_astray || program.find_subcommand(&*first).is_some() {
        return error;
    }
    let is_unknown = !first.starts_with('-') && Origin::find(Path::new(&words[0])).is_err();
    let later = words.iter().find_map(|word| program.find_subcommand(word)).map(Command::get_name);
    let (fault, meant) = match (is_unknown.then(|| command_like(&first)).flatten(), later) {
        (Some(name), _) => (format!("there is no command {}", quoted(&first)), Some(name)),
        (None, Some(name)) => ("the command must come first".to_owned(), Some(name.to_owned())),
        (None, None) if is_unknown && !first.contains(['.', '/', '\\']) => {
            (format!("there is no command or level {}", quoted(&first)), None)
        }
        (None, None) if words.len() > 1 || command_taking(&words).is_some() => {
            ("these arguments need a command before them".to_owned(), command_taking(&words))
        }
        (None, None) => return error,
    };
    match meant.and_then(|name| program.find_subcommand(name)).cloned() {
        Some(mut command) => {
            let message = format!("{fault}; did you mean `{}`?", command.get_name());
            command.error(error.kind(), message)
        }
        None => program.error(error.kind(), fault),
    }
}

/// The command that `word` may stand for, unless it is more like a level's name.
pub(super) fn command_like(word: &str) -> Option<String> {
    if let Some((_, name)) = OTHER_NAMES.iter().find(|(other, _)| *other == word) {
        return Some((*name).to_owned());
    }
    let program = Arguments::command();
    let commands = || program.get_subcommands().map(Command::get_name).chain(["help"]);
    let levels = store::level_names(&Home::locate());
    // Of equally near names the last is taken, and here that should be a level's.
    let found = nearest(word, commands().chain(levels.iter().map(String::as_str)))?;
    commands().find(|&name| name == found).map(str::to_owned)
}

/// The likeliest command that takes all of `words`.
fn command_taking(words: &[OsString]) -> Option<String> {
    let has_flag = words.iter().any(|word| word.as_encoded_bytes().starts_with(b"-"));
    let likely: &[&str] =
        if has_flag { &["run", "play", "demo", "check", "solve"] } else { &["demo"] };
    let takes = |name: &&&str| {
        let start = ["snakefield", name].map(OsString::from);
        Arguments::try_parse_from(start.iter().chain(words)).is_ok()
    };
    likely.iter().find(takes).map(|&name| name.to_owned())
}
