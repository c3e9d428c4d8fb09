//! `records`.

use serde::Serialize;

use super::terminal::{self, Failed};
use crate::rules::Mode;
use crate::scene;
use crate::store::{self, Home, MOST_STARS, Notices, Prize, Record};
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
            level: scene::title(level),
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

pub(super) fn list(as_json: bool) -> Result<(), Failed> {
    let mut notices: Notices = Vec::new();
    let records: Vec<Listed> =
        store::records(&Home::locate(), &mut notices).into_iter().map(Listed::of).collect();
    notices.iter().for_each(|notice| terminal::note(format_args!("warning: {notice}")));
    if as_json {
        return terminal::print_json(&records);
    }
    if records.is_empty() {
        terminal::note(format_args!("no records yet: your best on each level is kept as you play"));
    }
    terminal::print(records.iter().map(Listed::line).collect::<String>())
}
