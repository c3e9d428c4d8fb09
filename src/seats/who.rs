//! The values of `--seat`, and whether they suit a level.

use std::fmt;
use std::str::FromStr;

use crate::format::Diagnostic;
use crate::rules::{Entry, Goal, Level};
use crate::solvers::rival::Skill;
use crate::text::{counted, printable_char, suggestion, tr};

const LONGEST_LABEL: usize = 20;
pub(crate) const MOST_PADS: usize = 4;

/// What one person steers with: a share of the keyboard, or a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Keys {
    Arrows,
    Wasd,
    Ijkl,
    Keypad,
    /// From 0, and below `MOST_PADS`.
    Pad(usize),
}

impl Keys {
    pub(crate) const ALL: [Self; 4 + MOST_PADS] = [
        Self::Arrows,
        Self::Wasd,
        Self::Ijkl,
        Self::Keypad,
        Self::Pad(0),
        Self::Pad(1),
        Self::Pad(2),
        Self::Pad(3),
    ];

    /// As flags spell it.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Arrows => "arrows",
            Self::Wasd => "wasd",
            Self::Ijkl => "ijkl",
            Self::Keypad => "keypad",
            Self::Pad(pad) => ["pad1", "pad2", "pad3", "pad4"][pad],
        }
    }

    pub(crate) fn label(self) -> String {
        let label = match self {
            Self::Arrows => tr!("Arrows"),
            Self::Wasd => "WASD",
            Self::Ijkl => "IJKL",
            Self::Keypad => tr!("Keypad"),
            Self::Pad(pad) => return tr!("Pad {number}", number = pad + 1),
        };
        label.to_owned()
    }
}

/// Whoever steers a snake. Only the command line may name a program, so whatever parses stored text
/// as this must refuse one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Person(Keys),
    Computer(Skill),
    /// The command of a program that speaks JSON lines.
    Bot(String),
    /// The command of a program written for the 2010 Google AI Challenge.
    Tron(String),
}

impl Who {
    pub(crate) fn is_program(&self) -> bool {
        matches!(self, Self::Bot(_) | Self::Tron(_))
    }

    pub(crate) fn pad(&self) -> Option<usize> {
        if let Self::Person(Keys::Pad(pad)) = *self { Some(pad) } else { None }
    }

    /// A short name that is fit to show.
    pub(crate) fn label(&self) -> String {
        match self {
            Self::Person(keys) => keys.label(),
            Self::Computer(skill) => tr!("Computer, {skill}", skill = skill.label()),
            Self::Bot(command) | Self::Tron(command) => short_name(command),
        }
    }
}

/// The script that a command runs, such as `greedy.py`, or failing that its program.
fn short_name(command: &str) -> String {
    let words = command.split_whitespace().filter(|word| !word.starts_with('-'));
    let mut names = words.filter_map(|word| {
        word.trim_matches(['"', '\'']).rsplit(['/', '\\']).find(|part| !part.is_empty())
    });
    let is_script = |name: &&str| {
        name.rsplit_once('.').is_some_and(|(_, extension)| {
            !extension.is_empty() && extension.chars().all(|letter| letter.is_ascii_alphabetic())
        })
    };
    let name = names.clone().find(is_script).or_else(|| names.next()).unwrap_or("Bot");
    let mut short: String = name.chars().take(LONGEST_LABEL).map(printable_char).collect();
    if name.chars().nth(LONGEST_LABEL).is_some() {
        short.push('…');
    }
    short
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(keys) => f.write_str(keys.name()),
            Self::Computer(skill) => f.write_str(skill.name()),
            Self::Bot(command) => write!(f, "bot:{command}"),
            Self::Tron(command) => write!(f, "tron:{command}"),
        }
    }
}

impl FromStr for Who {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text, &Keys::ALL)
    }
}

impl Who {
    /// An error offers the computer, programs, and the `offered` keys.
    pub(crate) fn read(text: &str, offered: &[Keys]) -> Result<Self, String> {
        let (word, command) = text.split_once(':').unwrap_or((text, ""));
        match word.to_ascii_lowercase().as_str() {
            kind @ ("bot" | "tron") if command.trim().is_empty() => {
                Err(format!("give the program's command, as in '{kind}:python3 bot.py'"))
            }
            "bot" => Ok(Self::Bot(command.to_owned())),
            "tron" => Ok(Self::Tron(command.to_owned())),
            _ => named(text, offered),
        }
    }
}

fn named(text: &str, offered: &[Keys]) -> Result<Who, String> {
    let keys = Keys::ALL.into_iter().find(|keys| keys.name().eq_ignore_ascii_case(text));
    keys.map(Who::Person).or(Skill::named(text).map(Who::Computer)).ok_or_else(|| {
        let names: Vec<&str> =
            offered.iter().map(|keys| keys.name()).chain(Skill::ALL.map(Skill::name)).collect();
        let nearest = match text.contains([' ', '.', '/', '\\']) {
            true => Some(format!("did you mean 'bot:{text}'?")),
            false => suggestion(text, names.clone()),
        };
        let nearest = nearest.map(|help| format!("; {help}")).unwrap_or_default();
        format!("choose from {}, bot:COMMAND or tron:COMMAND{nearest}", names.join(", "))
    })
}

/// `seats` are in the order of the level's.
pub(crate) fn check_seats(seats: &[Who], level: &Level) -> Result<(), Diagnostic> {
    if seats.len() != level.seat_count() {
        let needed = counted(level.seat_count() as u64, "player");
        return Err(Diagnostic::new(format!("the level is for {needed}, and not {}", seats.len()))
        .help(
            "give `--seat` once for each G or H on the map; `snakefield levels` lists the matches",
        ));
    }
    for (seat, who) in seats.iter().enumerate() {
        if matches!(who, Who::Person(_)) && seats[..seat].contains(who) {
            return Err(Diagnostic::new(format!("two people cannot both steer with `{who}`"))
                .help("give each their own: arrows, wasd, ijkl or keypad"));
        }
        check_one(who, level)?;
    }
    Ok(())
}

fn check_one(who: &Who, level: &Level) -> Result<(), Diagnostic> {
    let ruleset = level.ruleset();
    match who {
        Who::Computer(_) | Who::Bot(_) | Who::Tron(_) if ruleset.travels() => {
            Err(Diagnostic::new(format!("`{who}` does not play a trip"))
                .help("`snakefield autopilot endless` lets the computer play one"))
        }
        Who::Tron(_) if ruleset.goal != Goal::Outlast || level.seat_count() != 2 => {
            Err(Diagnostic::new("a `tron:` program plays only a duel of two")
                .help("use a level with two seats and duel rules, or a `bot:` program"))
        }
        Who::Computer(_) if !ruleset.has_matches() => {
            Err(Diagnostic::new(format!("`{who}` does not play {} rules", level.rules))
                .help("`snakefield solve` solves them, and a `bot:` program may play them"))
        }
        Who::Bot(_) if level.entry() == Entry::Free => Err(Diagnostic::new(
            "the level leaves the first cell to the player, and a bot cannot pick one",
        )
        .help("give it, as in `--start 1,1`")),
        _ => Ok(()),
    }
}
