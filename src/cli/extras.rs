//! What a desktop and a shell want beside the binary.

use std::io;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments::Arguments;
use super::output::cannot_write;
use super::terminal::{self, Failed};
use crate::files::{Disk, Storage};
use crate::text::shown_path;

/// A desktop entry that starts whichever `snakefield` is on the `PATH`.
const ENTRY: &str = include_str!("../../assets/snakefield.desktop");

pub(super) fn completions(shell: Shell) -> Vec<u8> {
    let mut script: Vec<u8> = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "snakefield", &mut script);
    script
}

/// One page, with a section for each command that holds its `--help`.
fn manual() -> io::Result<Vec<u8>> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone());
    let mut page: Vec<u8> = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    let mut section = |title: &str, command: &mut clap::Command| {
        let help = command.render_help().to_string().replace('\\', "\\e").replace('-', "\\-");
        let lines: String = help.lines().map(|line| format!("\\&{line}\n")).collect();
        page.extend(format!(".SH {title}\n.nf\n{lines}.fi\n").bytes());
    };
    section("DESCRIPTION", &mut program);
    for command in program.get_subcommands_mut() {
        let title = command.get_name().to_uppercase();
        section(&title, command);
    }
    page.extend(b".SH ENVIRONMENT\n.TP\nSNAKEFIELD_HOME\nA folder for settings, scores, levels, themes and saved pictures, in place of the usual ones.\n");
    Ok(page)
}

pub(super) fn print_manual() -> Result<(), Failed> {
    terminal::print(manual().map_err(terminal::fail)?)
}

pub(super) fn install(share: &Path) -> Result<(), Failed> {
    let program = std::env::current_exe().ok();
    let extras = [
        ("applications/snakefield.desktop", desktop_entry(program.as_deref()).into_bytes()),
        (
            "icons/hicolor/scalable/apps/snakefield.svg",
            include_bytes!("../../assets/icon.svg").into(),
        ),
        ("man/man1/snakefield.1", manual().map_err(terminal::fail)?),
        ("bash-completion/completions/snakefield", completions(Shell::Bash)),
        ("zsh/site-functions/_snakefield", completions(Shell::Zsh)),
        ("fish/vendor_completions.d/snakefield.fish", completions(Shell::Fish)),
    ];
    extras.iter().try_for_each(|(place, bytes)| {
        let path = share.join(place);
        (std::fs::create_dir_all(path.parent().expect("every place names a folder"))
            .and_then(|()| Disk.write(&path, bytes)))
        .map_err(|error| cannot_write(&path, &error))?;
        terminal::print(format!("{}\n", shown_path(&path)))
    })
}

/// The entry names `program` by its whole path, since a desktop's `PATH` seldom holds `~/.cargo/bin`,
/// and never the folder that an archive was unpacked in. A path that no entry can hold is left out.
fn desktop_entry(program: Option<&Path>) -> String {
    match program.and_then(Path::to_str).filter(|path| !path.contains(char::is_control)) {
        Some(path) => ENTRY.replace("Exec=snakefield", &format!("Exec={}", exec_value(path))),
        None => ENTRY.to_owned(),
    }
}

/// Quotes `path` as an argument and then escapes it as a string, as the Desktop Entry Specification asks.
fn exec_value(path: &str) -> String {
    if path.chars().all(|letter| letter.is_alphanumeric() || "/._-+".contains(letter)) {
        return path.to_owned();
    }
    let mut quoted = String::new();
    for letter in path.chars() {
        match letter {
            '"' | '`' | '$' => quoted.extend(['\\', '\\', letter]),
            '\\' => quoted.push_str(r"\\\\"),
            '%' => quoted.push_str("%%"),
            _ => quoted.push(letter),
        }
    }
    // A program's path may not hold `=`, and GLib looks for it before it makes `%%` one again.
    let launcher = if path.contains(['=', '%']) { "nice -n 0 " } else { "" };
    format!("{launcher}\"{quoted}\"")
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::desktop_entry;

    #[test]
    fn the_program_s_path_is_quoted_as_the_specification_asks() {
        for (path, command) in [
            ("/usr/bin/snakefield", "/usr/bin/snakefield"),
            ("/my games/snakefield", r#""/my games/snakefield""#),
            (r#"/a"$`\/s"#, r#""/a\\"\\$\\`\\\\/s""#),
            ("/100%/s", r#"nice -n 0 "/100%%/s""#),
            ("/two\nlines/s", "snakefield"),
        ] {
            let entry = desktop_entry(Some(Path::new(path)));
            assert!(entry.contains(&format!("\nExec={command} %f\n")), "{entry}");
        }
    }
}
