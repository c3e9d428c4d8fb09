//! The first page of `--help`, which lists the commands by what they are for.

use clap::{Command, Subcommand};

use super::arguments::CliCommand;

const GROUPS: [(&str, &[&str]); 7] = [
    ("Play, show and export", &["play", "demo", "run"]),
    ("Find and share", &["levels", "records", "share", "sheet"]),
    ("Move your progress", &["backup", "restore"]),
    ("Teach", &["cases", "check", "mark"]),
    ("Make levels", &["edit", "generate", "solve"]),
    ("Let the computer play", &["autopilot", "match"]),
    ("Install", &["extras", "completions", "man"]),
];

/// clap's own template has one list of commands, with no headings.
pub(super) fn help_template() -> String {
    let commands = CliCommand::augment_subcommands(Command::new("snakefield"));
    let mut template = "{about}\n\n{usage-heading} {usage}\n".to_owned();
    for (heading, names) in GROUPS {
        template += &format!("\n{heading}:\n");
        for name in names {
            let about = commands.find_subcommand(name).and_then(Command::get_about);
            template += &format!("  {name:<13}{}\n", about.expect("a test prints the help"));
        }
    }
    template + "\nArguments:\n{positionals}\n\nOptions:\n{options}{after-help}"
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use crate::cli::arguments::Arguments;

    #[test]
    fn the_help_lists_every_command_once_and_the_main_three_first() {
        let program = Arguments::command();
        let help = program.clone().render_help().to_string();
        let mut listed: Vec<&str> = (help.lines())
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|word| program.find_subcommand(word).is_some())
            .collect();
        assert_eq!(listed[..3], ["play", "demo", "run"]);
        let mut all: Vec<&str> = program.get_subcommands().map(clap::Command::get_name).collect();
        listed.sort_unstable();
        all.sort_unstable();
        assert_eq!(listed, all);
    }

    #[test]
    fn each_command_is_described_in_its_own_help_as_in_the_list() {
        let mut program = Arguments::command();
        program.build();
        let list = program.render_help().to_string();
        for command in program.get_subcommands().filter(|command| command.get_name() != "help") {
            let line = format!("{:<13}{}", command.get_name(), command.get_about().unwrap());
            assert!(list.contains(&line), "{line}");
        }
    }
}
