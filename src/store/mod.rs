//! Built-in and user levels, settings, scores and unfinished work.

mod backup;
mod bests;
mod catalog;
mod change;
mod daily;
mod drafts;
mod found_routes;
mod home;
mod lineup;
mod open_field;
mod organising;
mod pack_index;
mod prizes;
mod records;
mod seed;
mod settings;
mod settings_file;
mod settings_text;
mod stored;
mod target;
#[cfg(test)]
mod tests;
mod themes;
mod trips;

pub(crate) use backup::{Restored, backup, is_archive, restore};
pub(crate) use bests::{Aids, Best, Bests, Unfinished};
pub(crate) use catalog::{
    Found, OpenPack, Own, PackPlace, UserLevel, find_level, folder_pack, level_names, own_files,
    playable_own_files, user_levels,
};
pub(crate) use change::Change;
pub(crate) use daily::{DailyLog, SolvedDay, daily_level, date_of, in_a_row};
pub(crate) use drafts::{DraftOrigin, DraftSlot, Recovered};
pub(crate) use found_routes::with_found_routes;
pub(crate) use home::Home;
pub(crate) use lineup::Lineup;
pub(crate) use open_field::{OpenField, SPEEDS};
pub(crate) use organising::LevelEdit;
pub(crate) use prizes::{
    MOST_STARS, Marks, Prize, earns_tip, has_rush_badge, prizes, stars, stars_with_hints,
};
pub(crate) use records::{Record, records};
#[cfg(target_family = "wasm")]
pub(crate) use seed::FRESH_SEEDS;
pub(crate) use seed::fresh_seed;
pub(crate) use settings::{Bindings, Bookmarks, Lettering, Pace, Settings};
pub(crate) use settings_file::SettingsFile;
pub(crate) use stored::Notices;
pub(crate) use target::SaveTarget;
pub(crate) use themes::{all_themes, find_theme};
pub(crate) use trips::{
    TripLog, daily_trip_name, daily_trip_seed, date_of_trip, note_trip, waiting_trip,
};
