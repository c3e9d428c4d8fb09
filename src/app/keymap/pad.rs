//! The gamepad buttons of each screen. What has none is reached by moving the focus to it.

use super::{Command, Keymap, Scope};
use crate::app::input::PadButton::{
    self, East, LeftShoulder, LeftTrigger, North, RightShoulder, RightTrigger, Select, South,
    Start, Way, West,
};
use crate::app::input::{Key, PadPress, Press};
use crate::rules::Direction;
use crate::seats::Keys;

type Group = &'static [(PadButton, Command)];

impl Keymap {
    pub(super) fn pad_command(self, press: PadPress) -> Option<Command> {
        match self.pad_entries().find(|&(button, _)| button == press.button)?.1 {
            Command::Steer(direction, _) => Some(Command::Steer(direction, Keys::Pad(press.pad))),
            other => Some(other),
        }
    }

    pub(super) fn pad_button(self, command: Command) -> Option<PadButton> {
        let (button, _) = self.pad_entries().find(|&(_, given)| given == command)?;
        self.pad_entries().find(|&(first, _)| first == button).filter(|it| it.1 == command)?;
        Some(button)
    }

    /// Of two entries for one button, the first counts. The four ways do as the arrows do.
    fn pad_entries(self) -> impl Iterator<Item = (PadButton, Command)> {
        let ways = Direction::ALL.into_iter().filter_map(move |direction| {
            Some((Way(direction), self.command(Press::of(Key::Arrow(direction)))?))
        });
        let borrowed = if self.borrowed { FOR_FOCUS } else { &[] };
        ways.chain(borrowed.iter().chain(groups(self.scope).iter().copied().flatten()).copied())
    }
}

fn groups(scope: Scope) -> &'static [Group] {
    match scope {
        // It has no way back, so that one press too many does not end the program.
        Scope::Menu => &[CONFIRM, MENU],
        Scope::Setup => &[BACK, CONFIRM, SETUP],
        Scope::Journey => &[BACK, CONFIRM, PAGING, LEVELS],
        Scope::Picker => &[BACK, CONFIRM, TABS, LEVELS, PICKER],
        Scope::List => &[BACK, CONFIRM, PAGING],
        Scope::Help => &[BACK, TABS],
        Scope::Game => &[BACK, WALK, ZOOM, ATTEMPT, GAME, PROCEED],
        Scope::Trip => &[BACK, TRIP],
        Scope::PausedTrip => &[BACK, CONFIRM, TRIP],
        Scope::Think => &[BACK, WALK, ZOOM, ATTEMPT, UNTIMED, PROCEED],
        Scope::Puzzle => &[BACK, WALK, ZOOM, ATTEMPT, UNTIMED, CONFIRM],
        Scope::Match => &[BACK, WALK, ZOOM, PROCEED, MATCH],
        Scope::Replay => &[BACK, WALK, PAGING, REPLAY],
        Scope::Script => &[BACK, WALK, PAGING, SCRIPT],
        Scope::FinalMap => &[BACK, WALK, PROCEED, FINAL_MAP],
        Scope::EditorDrawing => &[BACK, WALK, CONFIRM],
        Scope::Page
        | Scope::Organise
        | Scope::Challenge
        | Scope::Share
        | Scope::EditorPanel
        | Scope::Recover => &[BACK, CONFIRM],
    }
}

const BACK: Group = &[(East, Command::Back)];
const CONFIRM: Group = &[(South, Command::Confirm)];
const PROCEED: Group = &[(South, Command::Proceed)];
const WALK: Group = &[(Select, Command::Walk)];
const FOR_FOCUS: Group = &[(South, Command::Confirm), (East, Command::Walk)];
const TABS: Group = &[(LeftShoulder, Command::PreviousTab), (RightShoulder, Command::NextTab)];
const ZOOM: Group = &[(LeftTrigger, Command::ZoomOut), (RightTrigger, Command::ZoomIn)];

const PAGING: Group = &[
    (LeftShoulder, Command::PageUp),
    (RightShoulder, Command::PageDown),
    (LeftTrigger, Command::First),
    (RightTrigger, Command::Last),
];

const MENU: Group = &[(North, Command::Help), (Start, Command::Settings)];

const SETUP: Group = &[(Start, Command::Proceed), (West, Command::Join)];

const LEVELS: Group = &[(West, Command::Watch), (North, Command::Pace)];

const PICKER: Group = &[(LeftTrigger, Command::PageUp), (RightTrigger, Command::PageDown)];

const ATTEMPT: Group =
    &[(West, Command::Undo), (North, Command::Hint), (LeftShoulder, Command::Restart)];

const GAME: Group = &[(Start, Command::Pause), (RightShoulder, Command::TakeOver)];

const TRIP: Group =
    &[(Start, Command::Pause), (North, Command::Finish), (LeftShoulder, Command::Restart)];

const UNTIMED: Group = &[(RightShoulder, Command::Redo), (Start, Command::Walk)];

const MATCH: Group = &[(Start, Command::Pause), (West, Command::Watch), (North, Command::Share)];

const REPLAY: Group = &[
    (South, Command::Play),
    (Start, Command::Play),
    (West, Command::Screenshot),
    (North, Command::Proceed),
];

const SCRIPT: Group = &[(South, Command::Play), (West, Command::Undo), (North, Command::Insert)];

const FINAL_MAP: Group = &[
    (Start, Command::Proceed),
    (West, Command::Undo),
    (North, Command::Share),
    (LeftShoulder, Command::Restart),
    (RightShoulder, Command::Next),
    (LeftTrigger, Command::Pause),
    (RightTrigger, Command::Save),
];
