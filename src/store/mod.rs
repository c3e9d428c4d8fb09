//! Built-in and user levels, settings, scores and unfinished work.

mod bests;
mod built_in;
mod catalog;
mod chapters;
mod drafts;
mod home;
mod seed;
mod settings;
mod settings_file;
mod settings_text;
mod stored;
mod target;
#[cfg(test)]
mod tests;
mod themes;

pub(crate) use bests::{Best, Bests, Unfinished, stars};
pub(crate) use built_in::{BuiltIn, Shelf, built_in};
pub(crate) use catalog::{Found, find_level, playable_user_levels, user_levels};
pub(crate) use drafts::{DraftSlot, Recovered};
pub(crate) use home::Home;
pub(crate) use seed::fresh_seed;
pub(crate) use settings::{Bindings, OpenField, Settings};
pub(crate) use settings_file::SettingsFile;
pub(crate) use stored::Notices;
pub(crate) use target::SaveTarget;
pub(crate) use themes::{all_themes, find_theme};
