//! The keys of each screen. Where a command has several, its button shows the first.
//!
//! A key means the same on every screen. What has none is reached by moving the focus to it.

use super::Command;
use super::shortcut::{Shortcut, ctrl, letter, plain, shift};
use crate::app::input::Key;
use crate::editor::Brush;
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
    /// The choices before a game or an editor.
    Setup,
    Journey,
    Picker,
    Organise,
    Challenge,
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
    /// The level editor's settings, and its runs.
    EditorPanel,
    Recover,
}

impl Scope {
    #[cfg(test)]
    pub(in crate::app) const ALL: [Self; 22] = [
        Self::Menu,
        Self::Page,
        Self::Setup,
        Self::Journey,
        Self::Picker,
        Self::Organise,
        Self::Challenge,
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
        Self::EditorPanel,
        Self::Recover,
    ];

    pub(super) fn groups(self) -> &'static [Group] {
        match self {
            Self::Menu => &[EVERYWHERE, FOCUS, CONFIRM, NUMBERS, MENU],
            Self::Page => &[EVERYWHERE, FOCUS, CONFIRM],
            Self::Setup => &[EVERYWHERE, FOCUS, CONFIRM, NUMBERS, SETUP],
            Self::Journey => &[EVERYWHERE, FOCUS, CONFIRM, PAGING, JOURNEY, FIELD],
            Self::Picker => &[EVERYWHERE, FOCUS, CONFIRM, NUMBERS, PAGING, PICKER, YOURS, KEEP],
            Self::Organise => &[EVERYWHERE, FOCUS, CONFIRM, PAGING, ERASE, UNDO, ORGANISE],
            Self::Challenge => &[EVERYWHERE, FOCUS, CONFIRM, KEEP, CHALLENGE],
            Self::List => &[EVERYWHERE, FOCUS, CONFIRM, PAGING, LIST],
            Self::Help => &[EVERYWHERE, NUMBERS, HELP],
            Self::Game => &[EVERYWHERE, FIELD, STEERING, UNDO, ATTEMPT, PACED, PAUSE, GAME, KEEP],
            Self::Trip => &[EVERYWHERE, STEERING, TRIP, PAUSE],
            Self::PausedTrip => &[EVERYWHERE, FOCUS, CONFIRM, TRIP],
            Self::Think => &[EVERYWHERE, FIELD, STEERING, UNDO, ATTEMPT, PACED, KEEP],
            Self::Puzzle => &[EVERYWHERE, FIELD, STEERING, UNDO, ATTEMPT, CONFIRM, KEEP],
            Self::Match => &[EVERYWHERE, FIELD, STEERING, PAUSE, MATCH, KEEP],
            Self::Replay => &[EVERYWHERE, REPLAY, FIELD, PAGING, SHARING, KEEP],
            Self::Script => &[EVERYWHERE, FIELD, PAGING, ERASE, SHARING, UNDO, SAVING, SCRIPT],
            Self::FinalMap => &[EVERYWHERE, FIELD, STEERING, SHARING, UNDO, PAUSE, FINAL_MAP, KEEP],
            Self::Share => &[EVERYWHERE, FOCUS, CONFIRM, SHARING, SHARE],
            Self::EditorDrawing => {
                &[EVERYWHERE, FIELD, SHARING, UNDO, SAVING, EDITOR, CONFIRM, ERASE, DRAWING]
            }
            Self::EditorPanel => {
                &[EVERYWHERE, FIELD, SHARING, UNDO, SAVING, EDITOR, FOCUS, CONFIRM]
            }
            Self::Recover => &[EVERYWHERE, FOCUS, CONFIRM, RECOVER],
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
        matches!(
            self,
            Self::Game
                | Self::Trip
                | Self::PausedTrip
                | Self::Match
                | Self::Replay
                | Self::FinalMap
        )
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
    (plain(Key::Tab), Command::FocusNext),
    (shift(plain(Key::Tab)), Command::FocusPrevious),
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

pub(super) const END_WALK: Group = &[(plain(Key::Escape), Command::Walk)];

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
    (ctrl(letter('p')), Command::Share),
    (ctrl(letter('r')), Command::Watch),
    (ctrl(letter('s')), Command::Save),
];

const MENU: Group = &[
    (letter('d'), Command::Daily),
    (letter('s'), Command::Settings),
    (letter('o'), Command::Open),
    (ctrl(letter('o')), Command::Open),
    (ctrl(letter('v')), Command::Paste),
    (ctrl(letter('l')), Command::LastGame),
];

const SETUP: Group = &[(letter('g'), Command::Race), (letter('t'), Command::TakeOver)];

const PICKER: Group = &[
    (letter('e'), Command::Edit),
    (letter('t'), Command::TakeOver),
    (letter('f'), Command::Pace),
    (letter('d'), Command::Daily),
    (ctrl(letter('r')), Command::Watch),
    (ctrl(letter('n')), Command::New),
];

const YOURS: Group = &[
    (ctrl(letter('d')), Command::CopyCode),
    (ctrl(letter('s')), Command::Save),
    (ctrl(letter('e')), Command::Organise),
    (plain(Key::Delete), Command::Erase),
];

const ORGANISE: Group = &[
    (shift(arrow(Left)), Command::Shift(-1)),
    (shift(arrow(Right)), Command::Shift(1)),
    (ctrl(letter('j')), Command::Duplicate),
    (ctrl(letter('s')), Command::Save),
];

const KEEP: Group = &[(ctrl(letter('k')), Command::Keep)];

const CHALLENGE: Group = &[(ctrl(letter('r')), Command::Watch)];

const JOURNEY: Group = &[
    (letter('e'), Command::Edit),
    (letter('f'), Command::Pace),
    (letter('z'), Command::OtherRoad),
    (ctrl(letter('r')), Command::Watch),
    (ctrl(letter('p')), Command::Share),
];

const LIST: Group = &[
    (letter('c'), Command::CopyResult),
    (letter('g'), Command::Race),
    (letter('d'), Command::Daily),
    (ctrl(letter('v')), Command::Paste),
    (ctrl(letter('l')), Command::LastGame),
];

const HELP: Group = &[(arrow(Left), Command::PreviousTab), (arrow(Right), Command::NextTab)];

const UNDO: Group = &[
    (ctrl(letter('z')), Command::Undo),
    (ctrl(letter('y')), Command::Redo),
    (shift(ctrl(letter('z'))), Command::Redo),
];

/// A game has spare keys for undo and redo, which in an editor write or erase.
const ATTEMPT: Group = &[
    (letter('u'), Command::Undo),
    (plain(Key::Backspace), Command::Undo),
    (letter('y'), Command::Redo),
    (letter('r'), Command::Restart),
    (letter('h'), Command::Hint),
    (plain(Key::End), Command::Finish),
    (ctrl(letter('s')), Command::Screenshot),
];

const PACED: Group = &[(plain(Key::Enter), Command::Proceed), (letter('f'), Command::Pace)];

const GAME: Group = &[
    (letter('t'), Command::TakeOver),
    (letter('g'), Command::Race),
    (ctrl(letter('l')), Command::LastGame),
];

const PAUSE: Group = &[(plain(Key::Space), Command::Pause)];

const TRIP: Group = &[
    (letter('r'), Command::Restart),
    (plain(Key::End), Command::Finish),
    (plain(Key::Function(12)), Command::Screenshot),
    (ctrl(letter('s')), Command::Screenshot),
];

const REPLAY: Group = &[
    (plain(Key::Space), Command::Play),
    (plain(Key::Enter), Command::Proceed),
    (arrow(Left), Command::StepBack),
    (arrow(Right), Command::StepOn),
    (arrow(Up), Command::Faster),
    (arrow(Down), Command::Slower),
    (letter('r'), Command::Restart),
    (letter('l'), Command::Loop),
    (letter('x'), Command::Rulers),
    (letter('t'), Command::TakeOver),
    (letter('e'), Command::Edit),
    (letter('g'), Command::Race),
    (letter('v'), Command::Present),
    (plain(Key::Function(5)), Command::Present),
    (letter('m'), Command::Letters),
    (letter('n'), Command::Next),
    (letter('b'), Command::Previous),
    (ctrl(letter('s')), Command::Screenshot),
];

const FINAL_MAP: Group = &[
    (plain(Key::Enter), Command::Proceed),
    (letter('r'), Command::Restart),
    (letter('u'), Command::Undo),
    (plain(Key::Backspace), Command::Undo),
    (ctrl(letter('s')), Command::Save),
    (ctrl(letter('c')), Command::CopyMap),
    (ctrl(letter('r')), Command::Watch),
    (ctrl(letter('l')), Command::LastGame),
    (letter('n'), Command::Next),
    (letter('q'), Command::Challenge),
    (letter('c'), Command::CopyResult),
    (letter('g'), Command::Race),
];

const EDITOR: Group = &[
    (plain(Key::Function(2)), Command::Choose(0)),
    (plain(Key::Function(3)), Command::Choose(1)),
    (plain(Key::Function(4)), Command::Choose(2)),
    (plain(Key::Function(5)), Command::Play),
    (ctrl(letter('n')), Command::New),
];

const SAVING: Group =
    &[(ctrl(letter('s')), Command::Save), (shift(ctrl(letter('s'))), Command::SaveAs)];

const SHARING: Group = &[
    (ctrl(letter('d')), Command::CopyCode),
    (ctrl(letter('b')), Command::CopyPicture),
    (ctrl(letter('p')), Command::Share),
];

const SHARE: Group = &[
    (ctrl(letter('s')), Command::Screenshot),
    (plain(Key::Function(12)), Command::Screenshot),
    (ctrl(letter('c')), Command::CopyMap),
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

const RECOVER: Group = &[(plain(Key::Delete), Command::Erase), (letter('n'), Command::Next)];
