//! What screens and jobs have to tell the player and the world outside.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::format::Diagnostic;
use crate::replay::Snapshot;
use crate::rules::Scenery;
use crate::store::Notices;
use crate::text::{capitalised, tr, trn};

/// The window has room for no more of a file's warnings.
const MOST_WARNINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sound {
    Click,
    Turn,
    Bump,
    Eat,
    Golden,
    Boulder,
    Portal,
    Key,
    Door,
    Crash,
    Win,
    /// A note of the scenery's scale, which is higher as more of the floor is covered.
    #[serde(skip)]
    Step {
        covered: usize,
        floor: usize,
    },
    Count,
    Go,
    FirstStar,
    SecondStar,
    ThirdStar,
    Rise,
    Open,
    Leave,
    Perfect,
    Hurry,
    /// For the end of a chapter.
    Fanfare,
}

/// Which music is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tune {
    pub(crate) scenery: Scenery,
    /// On a trip, how far the music has built up, from 0 to 1.
    pub(crate) drive: Option<f32>,
}

impl Tune {
    pub(crate) fn calm(scenery: Scenery) -> Self {
        Self { scenery, drive: None }
    }
}

/// The music and the ambience that are wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Music {
    pub(crate) tune: Tune,
    /// From 0, which stops them, to 1.
    pub(crate) gain: f32,
}

impl Default for Music {
    fn default() -> Self {
        Self { tune: Tune::calm(Scenery::ALL[0]), gain: 0.0 }
    }
}

/// Something for the world outside to do.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    /// With a gain from 0 to 1.
    #[cfg_attr(not(any(has_sound, target_family = "wasm")), expect(dead_code))]
    Sound(Sound, f32),
    /// It comes when the wish changes, and again while the player is active. If it stops coming, the
    /// music fades out.
    #[cfg_attr(not(any(has_sound, target_family = "wasm")), expect(dead_code))]
    Music(Music),
    FullScreen(bool),
    /// A trouble that is shown in the window, and worth a line at the terminal too.
    Warn(String),
    /// A game in which the snake moved has ended.
    GameEnded(Arc<Snapshot>),
    /// A run that the program was started to show has been shown.
    ShowEnded(Arc<Snapshot>),
}

#[derive(Debug)]
pub(super) enum Message {
    Sound(Sound),
    News(String),
    Trouble(String),
    /// About a file that has been read. A terminal has its own way to show those.
    Warning(String),
    /// Text for the clipboard, which a job cannot reach, and what to say once it is there.
    Copy {
        text: String,
        news: String,
    },
    Effect(Effect),
}

/// Its clones, on any thread, all lead to one receiver.
#[derive(Clone, Debug)]
pub(super) struct Outbox(Sender<Message>);

impl Outbox {
    pub(super) fn new() -> (Self, Receiver<Message>) {
        let (sender, receiver) = mpsc::channel();
        (Self(sender), receiver)
    }

    fn post(&self, message: Message) {
        // A job may outlive the window, and then there is nobody to tell.
        _ = self.0.send(message);
    }

    pub(super) fn sound(&self, sound: Sound) {
        self.post(Message::Sound(sound));
    }

    pub(super) fn news(&self, text: impl Into<String>) {
        self.post(Message::News(text.into()));
    }

    pub(super) fn trouble(&self, text: impl Into<String>) {
        self.post(Message::Trouble(text.into()));
    }

    /// Says what the command line says of the input called `name`, with the lines.
    pub(super) fn warn_of(&self, name: &str, warnings: &[Diagnostic]) {
        let (shown, rest) = warnings.split_at(warnings.len().min(MOST_WARNINGS));
        let mut words: Vec<String> =
            shown.iter().map(|it| format!("{}.", capitalised(&it.to_string()))).collect();
        if !rest.is_empty() {
            words.push(trn!("It has {n} more warning.", "It has {n} more warnings.", rest.len()));
        }
        if !words.is_empty() {
            self.post(Message::Warning(tr!(
                "Warning for {name}. {warnings}",
                name,
                warnings = words.join(" ")
            )));
        }
    }

    pub(super) fn copy(&self, text: String, news: impl Into<String>) {
        self.post(Message::Copy { text, news: news.into() });
    }

    pub(super) fn effect(&self, effect: Effect) {
        self.post(Message::Effect(effect));
    }

    /// Tells the player of a failure.
    pub(super) fn or_trouble<T>(&self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.trouble(capitalised(&error.to_string()))).ok()
    }

    /// Calls on the store, and passes on its notices.
    pub(super) fn with_notices<T>(&self, call: impl FnOnce(&mut Notices) -> T) -> T {
        let mut notices = Notices::new();
        let result = call(&mut notices);
        notices.into_iter().for_each(|notice| self.trouble(notice));
        result
    }
}
