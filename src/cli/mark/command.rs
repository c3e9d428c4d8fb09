//! The value of `--run`. Students name their own files, so a path never becomes a shell's text.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::text::quoted;

const PLACEHOLDER: &str = "{}";
const SHELL_WORDS: [&str; 9] = ["|", "||", "&", "&&", ";", "<", ">", ">>", "2>&1"];
const WITH_A_SHELL: &str = "for a shell, write: sh -c 'cd \"$1\" && ./snake' sh {}";

/// A program and its arguments, of which at least one holds the placeholder.
#[derive(Clone, Debug)]
pub(super) struct CommandPattern(Vec<String>);

impl CommandPattern {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        // On Windows a backslash is part of a path.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let mut words = shell_words::split(&text).map_err(|_| "a quote is not closed")?;
        if words.is_empty() {
            return Err("give a command, such as 'python3 {}'".to_owned());
        }
        if let Some(word) = words.iter().find(|word| SHELL_WORDS.contains(&word.as_str())) {
            return Err(format!(
                "no shell is used, so {} means nothing; {WITH_A_SHELL}",
                quoted(word)
            ));
        }
        let is_script = |(before, word): (&String, &String)| {
            let follows_flag = ["-c", "-lc", "-ec", "-e", "/c", "/C"].contains(&before.as_str());
            word.contains(PLACEHOLDER) && (follows_flag || word.contains(char::is_whitespace))
        };
        if words.iter().zip(&words[1..]).any(is_script) {
            return Err(format!("a hand-in's name would become part of a script; {WITH_A_SHELL}"));
        }
        if !words.iter().any(|word| word.contains(PLACEHOLDER)) {
            words.push(PLACEHOLDER.to_owned());
        }
        Ok(Self(words))
    }

    /// A program that every hand-in needs must be there.
    pub(super) fn check_program(&self) -> Result<(), String> {
        match &self.0[0] {
            program if program.contains(PLACEHOLDER) || which::which(program).is_ok() => Ok(()),
            program => Err(format!("the program {} of --run was not found", quoted(program))),
        }
    }

    pub(super) fn for_hand_in(&self, path: &Path) -> Command {
        // So it is neither taken for a flag, nor looked for on the PATH.
        let from_here = Path::new(".").join(path);
        let filled = |word: &String| {
            let mut pieces = word.split(PLACEHOLDER);
            let mut filled = OsString::from(pieces.next().unwrap_or_default());
            for piece in pieces {
                filled.push(if filled.is_empty() { &from_here } else { path });
                filled.push(piece);
            }
            filled
        };
        let mut command = Command::new(filled(&self.0[0]));
        command.args(self.0[1..].iter().map(filled));
        command
    }
}
