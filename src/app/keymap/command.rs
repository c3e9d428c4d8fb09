//! What the player can ask for, whichever key or button asks.

use crate::editor::Brush;
use crate::rules::Direction;
use crate::seats::Keys;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Command {
    // On most screens
    Back,
    /// The obvious next step, wherever the focus is.
    Proceed,
    Help,
    LastGame,
    /// Saves the field as a picture, at any moment.
    Screenshot,
    Save,
    FullScreen,
    Mute,
    Undo,
    Redo,
    /// A level, a script or a puzzle: whatever the screen shows.
    New,
    Next,
    Previous,

    // The focus, lists and tabs
    /// Lends the arrows to the focus, on a screen that has another use for them.
    Walk,
    Focus(Direction),
    FocusNext,
    FocusPrevious,
    Confirm,
    Erase,
    First,
    Last,
    PageUp,
    PageDown,
    /// One of a few numbered things: a card, a tab or a mode.
    Choose(usize),
    NextTab,
    PreviousTab,

    // The camera
    ZoomIn,
    ZoomOut,
    Fit,
    Follow,
    Pan(Direction),

    // The menu and the pages behind it
    /// Between the main road of the journey and its side road.
    OtherRoad,
    BestTrips,
    Daily,
    Records,
    Edit,
    Settings,
    Play,
    Reset,
    CopyResult,
    NewScript,
    Open,
    Paste,
    /// Gives the pad that asks a seat in the match, or takes it away.
    Join,

    // The player's own levels
    /// Adds a level or a pack that came from elsewhere.
    Keep,
    Organise,
    NewPack,
    /// Makes a folder of a pack that is one file.
    Unpack,
    OpenFolder,
    Rename,
    Duplicate,
    /// Moves a level along its list.
    Shift(isize),
    TakeOut,
    AddLevels,
    RenamePack,
    DeletePack,

    // A game
    /// With the set of keys that it came from, which in a match tells whose snake it is for.
    Steer(Direction, Keys),
    Pause,
    /// Changes who steers: the player, or a script or the autopilot.
    TakeOver,
    /// Against the ghost of the best run.
    Race,
    Restart,
    Hint,
    /// Think or Rush, or how fast the autopilot goes.
    Pace,
    /// Ends it where it stands, to see its map.
    Finish,

    // The player
    Watch,
    Faster,
    Slower,
    StepBack,
    StepOn,
    Loop,
    Rulers,
    Present,
    Letters,

    // A script that is being edited
    /// Gives the selected turn a direction, or after a count begins the next turn.
    Turn(Direction),
    Longer,
    Shorter,
    Insert,
    Title,

    // The final map
    CopyMap,
    CopyPicture,
    CopyCode,
    /// Copies a code that asks a friend to beat the run.
    Challenge,
    WatchRival,
    Share,
    /// All of a pack or a playlist, as a PDF.
    Print,

    // The editor
    Cursor(Direction),
    /// Moves the cursor with the brush down.
    Draw(Direction),
    Brush(Brush),
    /// Takes up the one-way brush, or turns it.
    OneWay,
    Shape,
    Mirror,
    SaveAs,
}

impl Command {
    pub(in crate::app) fn steering(self) -> Option<Direction> {
        match self {
            Self::Steer(direction, _) => Some(direction),
            _ => None,
        }
    }
}
