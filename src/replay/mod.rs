//! A level plus its turns: recording, undo and seeking.

mod checkpoints;
mod history;
mod playback;
mod recorder;
mod run;
mod slices;
#[cfg(test)]
mod tests;

pub use playback::Playback;
pub use run::Run;

pub(crate) use history::{History, PuzzleAction};
pub(crate) use recorder::Recorder;
pub(crate) use run::Snapshot;
