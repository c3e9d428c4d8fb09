//! `levels`.

use super::terminal::{self, Failed};
use crate::format::Document;
use crate::store::{self, Home, Notices};

pub(super) fn list() -> Result<(), Failed> {
    let line = |name: &str, document: &Document, owner: &str| -> String {
        let level = document.level();
        let kind = if document.is_run() { "demo" } else { level.rules.name() };
        let size = format!("{}x{}", level.field.cols(), level.field.rows());
        let title = match level.seat_count() {
            1 => level.name.clone(),
            seats => format!("{} ({seats} seats)", level.name),
        };
        format!(
            "{}\n",
            format!("{name:<20} {kind:<8} {size:<8} {owner:<9} {}", title.trim_start()).trim_end()
        )
    };
    let mut notices: Notices = Vec::new();
    let built_in =
        store::built_in().filter_map(|entry| Some(line(entry.name, &entry.open()?, "built-in")));
    let own = store::playable_user_levels(&Home::locate(), &mut notices)
        .map(|own| line(&own.name, &own.document, "yours"));
    let listing: String = built_in.chain(own).collect();
    notices.iter().for_each(|notice| terminal::note(format_args!("warning: {notice}")));
    terminal::print(listing)
}
