//! A level plus its turns: recording, undo and seeking.

mod checkpoints;
mod history;
#[cfg(test)]
mod match_tests;
mod moment;
mod playback;
mod recorder;
mod run;
mod snapshot;
#[cfg(test)]
mod tests;
mod timeline;

pub use playback::Playback;
pub use run::Run;

pub(crate) use history::{Action, History};
pub(crate) use moment::Moment;
pub(crate) use recorder::Recorder;
pub(crate) use snapshot::Snapshot;
