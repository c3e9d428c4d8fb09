//! The value of `--run`. Students name their own files, so a path never becomes a shell's text.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::text::{quoted, stem};

const PLACEHOLDER: &str = "{}";
const SHELL_WORDS: [&str; 5] = ["|", "||", "&", "&&", ";"];
const SHELLS: [&str; 7] = ["sh", "bash", "dash", "zsh", "ksh", "ash", "fish"];
/// The flags after which other programs take a script.
const SCRIPT_FLAGS: [&str; 6] = ["-c", "-e", "/c", "/k", "--eval", "-command"];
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
        let is_for_a_shell = |word: &&String| {
            SHELL_WORDS.contains(&word.as_str())
                || ["<", ">", "2>"].iter().any(|sign| word.starts_with(sign))
        };
        if let Some(word) = words.iter().find(is_for_a_shell) {
            return Err(format!(
                "no shell is used, so {} means nothing; {WITH_A_SHELL}",
                quoted(word)
            ));
        }
        if !words.iter().any(|word| word.contains(PLACEHOLDER)) {
            words.push(PLACEHOLDER.to_owned());
        }
        if (1..words.len()).any(|index| is_script(&words[..index], &words[index])) {
            return Err(format!("a hand-in's name would become part of a script; {WITH_A_SHELL}"));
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

/// Whether `word` holds the placeholder, and would be run as code by the words `before` it.
fn is_script(before: &[String], word: &str) -> bool {
    let has_shell = before.iter().any(|word| SHELLS.contains(&stem(word.as_ref()).as_str()));
    let takes_script = |flag: &String| match has_shell {
        true => !flag.starts_with("--") && flag.contains('c'),
        false => SCRIPT_FLAGS.contains(&flag.to_lowercase().as_str()),
    };
    let is_flag =
        |word: &&String| word.starts_with('-') || word.starts_with('/') && word.len() == 2;
    // A path may have spaces in it, but only a script has one beside the name.
    let stands_alone = [" {}", "{} ", "'{}", "\"{}"].iter().any(|sign| word.contains(sign));
    let follows_flag = before.iter().rev().take_while(is_flag).any(takes_script);
    stands_alone || follows_flag && word.contains(PLACEHOLDER)
}
