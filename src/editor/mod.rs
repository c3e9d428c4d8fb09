//! Editing a level or a script, as plain data.

mod difference;
mod draft;
mod file;
mod history;
mod resize;
mod review;
mod script;
mod script_edit;
mod seating;
mod shape;
#[cfg(test)]
mod tests;

pub(crate) use draft::{Brush, Draft, Edit, LevelKind, RunSlot};
pub(crate) use file::{OpenedFile, check_editable};
pub(crate) use history::{Editor, EditorKind, Revision, Work};
pub(crate) use review::Review;
pub(crate) use script::{EditedScript, Waypoint};
pub(crate) use script_edit::ScriptEdit;
pub(crate) use shape::{Mirror, RowSpan, Shape};
