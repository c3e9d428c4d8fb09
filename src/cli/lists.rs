//! `levels` and `records`, which list what the player has.

use serde::Serialize;

use super::terminal::{self, Failed};
use crate::built_in;
use crate::format::Document;
use crate::rules::Mode;
use crate::store::{self, Home, MOST_STARS, Notices, Own, Prize, Record};
use crate::text::printable;

#[derive(Serialize)]
struct Listed {
    level: String,
    rules: &'static str,
    modes: Vec<&'static str>,
    score: u64,
    stars: Option<usize>,
    medals: Option<usize>,
    hinted: bool,
    badge: bool,
    file: String,
}

impl Listed {
    fn of(record: Record) -> Self {
        let level = &record.best.run.level;
        Self {
            level: built_in::title(level),
            rules: level.rules.name(),
            modes: level.modes().iter().map(Mode::name).collect(),
            score: record.best.score,
            stars: record.prizes.filter(|_| Prize::of(level) == Prize::Star),
            medals: record.prizes.filter(|_| Prize::of(level) == Prize::Medal),
            hinted: record.best.aids.hinted,
            badge: record.has_badge,
            file: record.path.to_string_lossy().into_owned(),
        }
    }

    fn line(&self) -> String {
        let Self { level, score, file, .. } = self;
        let rules = [&[self.rules], &self.modes[..]].concat().join("+");
        let stars = self.stars.map_or(String::new(), |stars| format!("{stars}/{MOST_STARS}"));
        let remark = match self.medals {
            Some(medals @ 1..) => Prize::Medal.words(medals),
            _ if self.badge => "rush",
            _ if self.hinted => "hinted",
            _ => "",
        };
        format!("{level:<24} {rules:<8} {score:>7}  {stars:<3} {remark:<6}  {}\n", printable(file))
    }
}

pub(super) fn records(as_json: bool) -> Result<(), Failed> {
    let mut notices: Notices = Vec::new();
    let records: Vec<Listed> =
        store::records(&Home::locate(), &mut notices).into_iter().map(Listed::of).collect();
    terminal::warn_of(&notices);
    if as_json {
        return terminal::print_json(&records);
    }
    if records.is_empty() {
        terminal::note(format_args!("no records yet: your best on each level is kept as you play"));
    }
    terminal::print(records.iter().map(Listed::line).collect::<String>())
}

pub(super) fn levels() -> Result<(), Failed> {
    let row = |name: &str, kind: &str, size: &str, owner: &str, title: &str| -> String {
        let row = format!("{name:<20} {kind:<8} {size:<8} {owner:<9} {}", title.trim_start());
        format!("{}\n", row.trim_end())
    };
    let line = |name: &str, document: &Document, owner: &str| -> String {
        let level = document.level();
        let kind = if document.is_run() { "demo" } else { level.rules.name() };
        let size = format!("{}x{}", level.field.cols(), level.field.rows());
        let title = match level.seat_count() {
            1 => level.name.clone(),
            seats => format!("{} ({seats} seats)", level.name),
        };
        row(name, kind, &size, owner, &title)
    };
    let mut notices: Notices = Vec::new();
    let built_in = crate::built_in::built_in()
        .filter_map(|entry| Some(line(entry.name, &entry.open()?, "built-in")));
    let own = store::playable_own_files(&Home::locate(), &mut notices).map(|own| match own {
        Own::Level(own) => line(&own.name, &own.document, "yours"),
        Own::Pack(name, pack) => {
            row(&name, "pack", &pack.levels.len().to_string(), "yours", &pack.name)
        }
    });
    let listing: String = built_in.chain(own).collect();
    terminal::warn_of(&notices);
    terminal::print(listing)
}
