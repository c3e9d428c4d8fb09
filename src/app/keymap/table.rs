//! The keys of each screen. Where a command has several, its button shows the first.

use super::Command;
use super::shortcut::{Shortcut, ctrl, letter, plain, shift};
use crate::app::input::Key;
use crate::editor::{Brush, RunSlot};
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::Terrain;
use crate::seats::Keys;

pub(super) type Group = &'static [(Shortcut, Command)];

/// Which keys are in force. A screen has one scope at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Scope {
    Menu,
    /// Rows of settings.
    Page,
    /// Options, over a game that Enter starts wherever the focus is.
    Setup,
    Picker,
    /// The records, and the calendar.
    List,
    Help,
    Game,
    Trip,
    PausedTrip,
    Think,
    Puzzle,
    Match,
    Replay,
    Script,
    FinalMap,
    Share,
    EditorDrawing,
    EditorLevel,
    EditorRuns,
    StartFrom,
    Recover,
}

impl Scope {
    #[cfg(test)]
    pub(in crate::app) const ALL: [Self; 21] = [
        Self::Menu,
        Self::Page,
        Self::Setup,
        Self::Picker,
        Self::List,
        Self::Help,
        Self::Game,
        Self::Trip,
        Self::PausedTrip,
        Self::Think,
        Self::Puzzle,
        Self::Match,
        Self::Replay,
        Self::Script,
        Self::FinalMap,
        Self::Share,
        Self::EditorDrawing,
        Self::EditorLevel,
        Self::EditorRuns,
        Self::StartFrom,
        Self::Recover,
    ];

    pub(super) fn groups(self) -> &'static [Group] {
        match self {
            Self::Menu => &[EVERYWHERE, FOCUS, TAB_ORDER, CONFIRM, MENU],
            Self::Page => &[EVERYWHERE, FOCUS, TAB_ORDER, CONFIRM],
            Self::Setup => &[EVERYWHERE, FOCUS, TAB_ORDER, SETUP, NUMBERS],
            Self::Picker => &[EVERYWHERE, FOCUS, NUMBERS, TABS, PAGING, CONFIRM, PICKER],
            Self::List => &[EVERYWHERE, FOCUS, TAB_ORDER, PAGING, CONFIRM, LIST],
            Self::Help => &[EVERYWHERE, NUMBERS, TABS, HELP],
            Self::Game => &[EVERYWHERE, GAME, FIELD, STEERING],
            Self::Trip => &[EVERYWHERE, STEERING, TRIP, PAUSE],
            Self::PausedTrip => &[EVERYWHERE, FOCUS, TAB_ORDER, CONFIRM, TRIP],
            Self::Think => &[EVERYWHERE, FIELD, STEERING, UNTIMED, THINK],
            Self::Puzzle => &[EVERYWHERE, FIELD, STEERING, CONFIRM, UNTIMED],
            Self::Match => &[EVERYWHERE, FIELD, STEERING, MATCH],
            Self::Replay => &[EVERYWHERE, REPLAY, FIELD, PAGING, SHARING],
            Self::Script => &[EVERYWHERE, FIELD, PAGING, ERASE, SHARING, SAVING, SCRIPT],
            Self::FinalMap => &[EVERYWHERE, FIELD, STEERING, SHARING, FINAL_MAP],
            Self::Share => &[EVERYWHERE, FOCUS, TAB_ORDER, CONFIRM, SHARING, SHARE],
            Self::EditorDrawing => {
                &[EVERYWHERE, FIELD, SHARING, SAVING, EDITOR, CONFIRM, ERASE, DRAWING]
            }
            Self::EditorLevel => {
                &[EVERYWHERE, FIELD, SHARING, SAVING, EDITOR, FOCUS, TAB_ORDER, CONFIRM]
            }
            Self::EditorRuns => {
                &[EVERYWHERE, FIELD, SHARING, SAVING, EDITOR, FOCUS, TAB_ORDER, CONFIRM, RUNS]
            }
            Self::StartFrom => &[EVERYWHERE, FOCUS, TAB_ORDER, CONFIRM, START_FROM],
            Self::Recover => &[EVERYWHERE, FOCUS, TAB_ORDER, CONFIRM, RECOVER],
        }
    }

    /// Whether the player's own letters steer here.
    pub(super) fn steers(self) -> bool {
        self.groups().contains(&STEERING)
    }

    /// Whether one finger steers here, and so cannot pan.
    pub(in crate::app) fn swipes(self) -> bool {
        matches!(self, Self::Game | Self::Trip | Self::Think | Self::Puzzle | Self::Match)
    }

    /// Whether the player's own letter pauses here.
    pub(super) fn pauses(self) -> bool {
        matches!(self, Self::Game | Self::Trip | Self::PausedTrip | Self::Match | Self::Replay)
    }

    /// Whether the arrows move the focus here, without being asked to.
    pub(in crate::app) fn walks(self) -> bool {
        self.groups().contains(&FOCUS)
    }
}

const fn arrow(direction: Direction) -> Shortcut {
    plain(Key::Arrow(direction))
}

const EVERYWHERE: Group = &[
    (plain(Key::Escape), Command::Back),
    (plain(Key::Function(1)), Command::Help),
    (plain(Key::Function(6)), Command::Walk),
    (plain(Key::Function(11)), Command::FullScreen),
    (ctrl(letter('m')), Command::Mute),
];

pub(super) const FOCUS: Group = &[
    (arrow(Up), Command::Focus(Up)),
    (arrow(Down), Command::Focus(Down)),
    (arrow(Left), Command::Focus(Left)),
    (arrow(Right), Command::Focus(Right)),
];

pub(super) const TAB_ORDER: Group =
    &[(plain(Key::Tab), Command::FocusNext), (shift(plain(Key::Tab)), Command::FocusPrevious)];

pub(super) const CONFIRM: Group =
    &[(plain(Key::Enter), Command::Confirm), (plain(Key::Space), Command::Confirm)];

const ERASE: Group =
    &[(plain(Key::Delete), Command::Erase), (plain(Key::Backspace), Command::Erase)];

const PAGING: Group = &[
    (plain(Key::Home), Command::First),
    (plain(Key::End), Command::Last),
    (plain(Key::PageUp), Command::PageUp),
    (plain(Key::PageDown), Command::PageDown),
];

const NUMBERS: Group = &[
    (letter('1'), Command::Choose(0)),
    (letter('2'), Command::Choose(1)),
    (letter('3'), Command::Choose(2)),
    (letter('4'), Command::Choose(3)),
    (letter('5'), Command::Choose(4)),
    (letter('6'), Command::Choose(5)),
];

const TABS: Group =
    &[(plain(Key::Tab), Command::NextTab), (shift(plain(Key::Tab)), Command::PreviousTab)];

const FIELD: Group = &[
    (ctrl(arrow(Up)), Command::Pan(Up)),
    (ctrl(arrow(Down)), Command::Pan(Down)),
    (ctrl(arrow(Left)), Command::Pan(Left)),
    (ctrl(arrow(Right)), Command::Pan(Right)),
    (plain(Key::Function(12)), Command::Screenshot),
    (letter('+'), Command::ZoomIn),
    (letter('='), Command::ZoomIn),
    (ctrl(letter('+')), Command::ZoomIn),
    (ctrl(letter('=')), Command::ZoomIn),
    (letter('-'), Command::ZoomOut),
    (ctrl(letter('-')), Command::ZoomOut),
    (letter('0'), Command::Fit),
    (ctrl(letter('f')), Command::Follow),
];

const STEERING: Group = &[
    (arrow(Up), Command::Steer(Up, Keys::Arrows)),
    (arrow(Down), Command::Steer(Down, Keys::Arrows)),
    (arrow(Left), Command::Steer(Left, Keys::Arrows)),
    (arrow(Right), Command::Steer(Right, Keys::Arrows)),
    (plain(Key::Keypad('8')), Command::Steer(Up, Keys::Keypad)),
    (plain(Key::Keypad('5')), Command::Steer(Down, Keys::Keypad)),
    (plain(Key::Keypad('2')), Command::Steer(Down, Keys::Keypad)),
    (plain(Key::Keypad('4')), Command::Steer(Left, Keys::Keypad)),
    (plain(Key::Keypad('6')), Command::Steer(Right, Keys::Keypad)),
];

/// No letter but the pause key does anything else in a match, since a neighbour's hand may slip onto it.
const MATCH: Group = &[
    (letter('i'), Command::Steer(Up, Keys::Ijkl)),
    (letter('k'), Command::Steer(Down, Keys::Ijkl)),
    (letter('j'), Command::Steer(Left, Keys::Ijkl)),
    (letter('l'), Command::Steer(Right, Keys::Ijkl)),
    (plain(Key::Enter), Command::Proceed),
    (plain(Key::Space), Command::Pause),
    (ctrl(letter('p')), Command::Share),
    (ctrl(letter('r')), Command::Replay),
    (ctrl(letter('s')), Command::Save),
];

const MENU: Group = &[
    (letter('j'), Command::Journey),
    (letter('x'), Command::Endless),
    (letter('b'), Command::BestTrips),
    (letter('c'), Command::ClassicGame),
    (letter('f'), Command::Puzzles),
    (letter('v'), Command::Versus),
    (letter('m'), Command::Make),
    (letter('l'), Command::Levels),
    (letter('d'), Command::Demos),
    (letter('t'), Command::Daily),
    (letter('r'), Command::Records),
    (letter('a'), Command::Autopilot),
    (letter('e'), Command::Edit),
    (letter('s'), Command::Settings),
    (letter('n'), Command::NewScript),
    (letter('o'), Command::Open),
    (ctrl(letter('o')), Command::Open),
    (ctrl(letter('v')), Command::Paste),
    (ctrl(letter('l')), Command::LastGame),
];

const SETUP: Group = &[
    (plain(Key::Enter), Command::Proceed),
    (plain(Key::Space), Command::Confirm),
    (letter('r'), Command::Reset),
    (letter('g'), Command::Race),
    (letter('l'), Command::Levels),
    (letter('m'), Command::More),
    (letter('a'), Command::Autopilot),
];

const PICKER: Group = &[
    (letter('e'), Command::Edit),
    (letter('p'), Command::Play),
    (letter('r'), Command::Replay),
    (letter('t'), Command::SwitchPace),
    (letter('n'), Command::NewPuzzle),
    (letter('d'), Command::Daily),
    (letter('l'), Command::NewLevel),
    (ctrl(letter('n')), Command::NewScript),
];

const LIST: Group = &[
    (ctrl(letter('c')), Command::CopyResult),
    (ctrl(letter('v')), Command::Paste),
    (letter('g'), Command::Race),
    (letter('t'), Command::Daily),
    (letter('b'), Command::BestTrips),
    (ctrl(letter('l')), Command::LastGame),
];

const HELP: Group = &[(arrow(Left), Command::PreviousTab), (arrow(Right), Command::NextTab)];

const GAME: Group = &[
    (plain(Key::Space), Command::Pause),
    (plain(Key::Tab), Command::Autopilot),
    (letter('f'), Command::Faster),
    (letter('g'), Command::Race),
    (letter('t'), Command::SwitchPace),
    (letter('r'), Command::Restart),
    (plain(Key::Backspace), Command::Undo),
    (letter('h'), Command::Hint),
    (ctrl(letter('s')), Command::Screenshot),
    (ctrl(letter('l')), Command::LastGame),
];

const PAUSE: Group = &[(plain(Key::Space), Command::Pause)];

const TRIP: Group = &[
    (letter('r'), Command::Restart),
    (letter('e'), Command::EndTrip),
    (plain(Key::Function(12)), Command::Screenshot),
    (ctrl(letter('s')), Command::Screenshot),
];

const THINK: Group = &[(plain(Key::Enter), Command::Proceed), (letter('t'), Command::SwitchPace)];

const UNTIMED: Group = &[
    (letter('u'), Command::Undo),
    (ctrl(letter('z')), Command::Undo),
    (plain(Key::Backspace), Command::Undo),
    (letter('y'), Command::Redo),
    (ctrl(letter('y')), Command::Redo),
    (shift(ctrl(letter('z'))), Command::Redo),
    (letter('r'), Command::Restart),
    (letter('h'), Command::Hint),
    (ctrl(letter('s')), Command::Screenshot),
];

const REPLAY: Group = &[
    (plain(Key::Space), Command::Play),
    (arrow(Left), Command::StepBack),
    (arrow(Right), Command::StepOn),
    (arrow(Up), Command::Faster),
    (arrow(Down), Command::Slower),
    (letter('l'), Command::Loop),
    (letter('r'), Command::Rulers),
    (letter('t'), Command::TakeOver),
    (letter('e'), Command::Edit),
    (letter('v'), Command::Present),
    (plain(Key::Function(5)), Command::Present),
    (letter('m'), Command::Letters),
    (letter('n'), Command::NextFile),
    (letter('b'), Command::PreviousFile),
    (plain(Key::Tab), Command::More),
    (ctrl(letter('s')), Command::Screenshot),
];

const FINAL_MAP: Group = &[
    (plain(Key::Enter), Command::Proceed),
    (letter('r'), Command::Restart),
    (plain(Key::Backspace), Command::Undo),
    (letter('u'), Command::Undo),
    (ctrl(letter('z')), Command::Undo),
    // There is nothing to redo, but without this row the key would undo.
    (shift(ctrl(letter('z'))), Command::Redo),
    (ctrl(letter('s')), Command::Save),
    (ctrl(letter('c')), Command::CopyMap),
    (ctrl(letter('r')), Command::Replay),
    (ctrl(letter('l')), Command::LastGame),
    (letter('n'), Command::NextLevel),
    (letter('c'), Command::CopyResult),
    (letter('b'), Command::BestTrips),
    (letter('g'), Command::Race),
];

const EDITOR: Group = &[
    (plain(Key::Function(2)), Command::Choose(0)),
    (plain(Key::Function(3)), Command::Choose(1)),
    (plain(Key::Function(4)), Command::Choose(2)),
    (plain(Key::Function(5)), Command::Play),
    (ctrl(letter('n')), Command::NewLevel),
];

const SAVING: Group = &[
    (ctrl(letter('z')), Command::Undo),
    (ctrl(letter('y')), Command::Redo),
    (shift(ctrl(letter('z'))), Command::Redo),
    (ctrl(letter('s')), Command::Save),
    (shift(ctrl(letter('s'))), Command::SaveAs),
];

const SHARING: Group = &[
    (ctrl(letter('d')), Command::CopyCode),
    (ctrl(letter('b')), Command::CopyPicture),
    (ctrl(letter('p')), Command::Share),
];

const SHARE: Group = &[
    (ctrl(letter('s')), Command::Screenshot),
    (plain(Key::Function(12)), Command::Screenshot),
    (ctrl(letter('c')), Command::CopyMap),
    (letter('m'), Command::More),
];

const SCRIPT: Group = &[
    (letter('u'), Command::Turn(Up)),
    (letter('d'), Command::Turn(Down)),
    (letter('l'), Command::Turn(Left)),
    (letter('r'), Command::Turn(Right)),
    (arrow(Up), Command::Cursor(Up)),
    (arrow(Down), Command::Cursor(Down)),
    (arrow(Left), Command::Shorter),
    (arrow(Right), Command::Longer),
    (plain(Key::Enter), Command::Insert),
    (plain(Key::Function(2)), Command::Title),
    (plain(Key::Space), Command::Play),
    (letter('m'), Command::Letters),
];

const DRAWING: Group = &[
    (arrow(Up), Command::Cursor(Up)),
    (arrow(Down), Command::Cursor(Down)),
    (arrow(Left), Command::Cursor(Left)),
    (arrow(Right), Command::Cursor(Right)),
    (shift(arrow(Up)), Command::Draw(Up)),
    (shift(arrow(Down)), Command::Draw(Down)),
    (shift(arrow(Left)), Command::Draw(Left)),
    (shift(arrow(Right)), Command::Draw(Right)),
    (letter('w'), Command::Brush(Brush::Ground(Terrain::Wall))),
    (letter('o'), Command::Brush(Brush::Ground(Terrain::Obstacle))),
    (letter('e'), Command::Brush(Brush::Ground(Terrain::Floor))),
    (letter('g'), Command::Brush(Brush::Gate)),
    (letter('h'), Command::Brush(Brush::Start)),
    (letter('p'), Command::Brush(Brush::Portal)),
    (letter('b'), Command::Brush(Brush::Ground(Terrain::Bridge))),
    (letter('a'), Command::OneWay),
    (letter('k'), Command::Brush(Brush::Ground(Terrain::Key))),
    (letter('d'), Command::Brush(Brush::Ground(Terrain::Door))),
    (letter('x'), Command::Brush(Brush::Exit)),
    (letter('s'), Command::Shape),
    (letter('m'), Command::Mirror),
];

const RUNS: Group = &[
    (letter('t'), Command::KeepTry(RunSlot::Turns)),
    (letter('w'), Command::WatchRun(RunSlot::Turns)),
    (letter('x'), Command::ClearRun(RunSlot::Turns)),
    (letter('s'), Command::KeepTry(RunSlot::Solution)),
    (letter('v'), Command::WatchRun(RunSlot::Solution)),
    (letter('c'), Command::ClearRun(RunSlot::Solution)),
    (letter('k'), Command::KeepSolution),
    (letter('n'), Command::SaveNumeric),
];

const START_FROM: Group = &[
    (ctrl(letter('n')), Command::NewLevel),
    (ctrl(letter('g')), Command::NewPuzzle),
    (ctrl(letter('l')), Command::Levels),
    (ctrl(letter('o')), Command::Open),
];

const RECOVER: Group = &[
    (plain(Key::Delete), Command::Erase),
    (letter('l'), Command::KeepForLater),
    (letter('n'), Command::NextFile),
];
