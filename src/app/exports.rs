//! Pictures and backups that are being saved, each under a fresh name in the pictures folder.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::jobs::{Job, Jobs};
use super::outbox::Outbox;
use super::platform::{IN_BROWSER, PictureCopier};
use super::preferences::Preferences;
use super::user_data::UserData;
use crate::export::{self, ExportOptions, Format, Poster, Written};
use crate::format;
use crate::progress::Progress;
use crate::replay::{Run, Snapshot};
use crate::rules::RuleError;
use crate::store::{self, Home};
use crate::text::{counted, reason, shown_path, slug};

/// What a picture is of.
pub(super) enum Subject {
    Game(Arc<Snapshot>),
    /// At its end.
    Run(Arc<Run>),
}

impl Subject {
    /// It may play a game, so it belongs in a job.
    pub(super) fn into_snapshot(self) -> Result<Arc<Snapshot>, RuleError> {
        match self {
            Self::Game(snapshot) => Ok(snapshot),
            Self::Run(run) => Snapshot::at_end(run).map(Arc::new),
        }
    }
}

impl From<Arc<Snapshot>> for Subject {
    fn from(snapshot: Arc<Snapshot>) -> Self {
        Self::Game(snapshot)
    }
}

pub(super) struct Exports {
    running: Vec<Job<()>>,
    jobs: Jobs,
    data: UserData,
}

impl Exports {
    pub(super) fn new(jobs: Jobs, data: UserData) -> Self {
        Self { running: Vec::new(), jobs, data }
    }

    /// Has a job play `subject` and then do `work` on it.
    fn spawn(
        &mut self,
        what: &'static str,
        subject: Subject,
        work: impl AsyncFnOnce(Arc<Snapshot>, &Outbox, &Progress) + Send + 'static,
    ) {
        let outbox = self.data.outbox.clone();
        self.running.push(self.jobs.spawn(what, async move |progress| {
            if let Some(snapshot) = outbox.or_trouble(subject.into_snapshot()) {
                work(snapshot, &outbox, progress).await;
            }
        }));
    }

    /// Saves the picture, in the format and with the options that the player has chosen. With no
    /// `name`, it gets its usual one.
    pub(super) fn save(
        &mut self,
        subject: Subject,
        preferences: &Preferences,
        name: Option<String>,
    ) {
        let format = preferences.format;
        let options = preferences.picture.clone();
        let home = self.data.home.clone();
        self.spawn("Saving the picture", subject, async move |snapshot, outbox, progress| {
            let usual = usual_name(&snapshot, &options);
            let extension = format!(".{}", format.extension());
            let own = name.filter(|name| *name != usual).unwrap_or_default().to_lowercase();
            let name = slug(own.trim().trim_end_matches(&extension), &usual);
            let write = async |file: &mut dyn io::Write| {
                export::write(&snapshot, format, &options, progress, file).await
            };
            save_as(&name, format, &home, outbox, write).await;
        });
    }

    pub(super) fn save_poster(&mut self, poster: Poster, preferences: &Preferences) {
        let theme = Arc::clone(&preferences.picture.theme);
        let UserData { home, outbox, .. } = self.data.clone();
        self.running.push(self.jobs.spawn("Saving the poster", async move |progress| {
            let name = format!("snakefield-{}", slug(&poster.title, "poster"));
            let write =
                async |file: &mut dyn io::Write| poster.write_png(theme, progress, file).await;
            save_as(&name, Format::Png, &home, &outbox, write).await;
        }));
    }

    /// It goes where pictures do, which in a browser is among the downloads.
    pub(super) fn save_backup(&mut self, today: Date) {
        let UserData { home, outbox, .. } = self.data.clone();
        self.running.push(self.jobs.spawn("Saving the backup", async move |_| {
            let path = home.pictures.join(format!("snakefield-backup-{today}.zip"));
            let write = |(bytes, _): (Vec<u8>, usize)| {
                home.storage().write_fresh(&path, &bytes).map_err(|error| reason(&error))
            };
            match store::backup(&home).map_err(|error| error.to_string()).and_then(write) {
                Ok(path) => outbox.news(format!("Saved {}", shown_path(&path))),
                Err(cause) => outbox.trouble(format!("Could not save a backup: {cause}.")),
            }
        }));
    }

    pub(super) fn copy_map(&mut self, subject: Subject) {
        self.spawn("Copying the map", subject, async |snapshot, outbox, _| {
            outbox.copy(snapshot.game.map(), "The map is on the clipboard.");
        });
    }

    /// Puts the picture on the clipboard.
    pub(super) fn copy(&mut self, subject: Subject, options: ExportOptions, copier: PictureCopier) {
        self.spawn("Copying the picture", subject, async move |snapshot, outbox, progress| {
            let mut png: Vec<u8> = Vec::new();
            let drawn = export::write(&snapshot, Format::Png, &options, progress, &mut png).await;
            match drawn.map_err(|error| reason(&error)).and_then(|_| copier(png)) {
                Ok(()) => outbox.news("The picture is on the clipboard."),
                Err(cause) => outbox.trouble(format!("Could not copy the picture: {cause}.")),
            }
        });
    }

    /// Puts a code on the clipboard: of the run, or if nothing has been played, of the level.
    /// Given the `address` of a page, it is a link.
    pub(super) fn copy_code(
        &mut self,
        subject: Subject,
        address: Option<String>,
        paste_key: String,
    ) {
        self.spawn("Making the code", subject, async move |snapshot, outbox, _| {
            let kind = if snapshot.game.duration() == 0 { "level" } else { "run" };
            let code = format::share_code(&snapshot.run, format::Solution::Hidden);
            let Some(code) = outbox.or_trouble(code) else { return };
            if let Some(address) = address {
                let news = format!("A link to the {kind} is on the clipboard.");
                return outbox.copy(format!("{address}#{code}"), news);
            }
            let length = counted(code.len() as u64, "character");
            outbox.copy(
                code,
                format!(
                    "The {kind}'s code is on the clipboard: {length}. {paste_key} on the menu opens it."
                ),
            );
        });
    }

    /// How far the oldest unfinished one has come, from 0 to 1.
    pub(super) fn progress(&mut self) -> Option<f32> {
        self.running.retain_mut(|job| job.take().is_none() && job.is_pending());
        self.running.first().map(Job::fraction)
    }

    pub(super) fn finish(&mut self) {
        for mut job in self.running.drain(..) {
            self.jobs.wait(&mut job, f64::INFINITY);
        }
    }
}

/// Of the file that a picture is saved in, without its extension.
pub(super) fn usual_name(snapshot: &Snapshot, options: &ExportOptions) -> String {
    let own = Some(&snapshot.run.level.name).filter(|name| !name.is_empty());
    let name = own.or(options.file_name.as_ref()).map_or("", String::as_str);
    format!("snakefield-{}", slug(name, "field"))
}

/// Has `write` fill a fresh file among the pictures, and tells the player how that went.
async fn save_as(
    name: &str,
    format: Format,
    home: &Home,
    outbox: &Outbox,
    write: impl AsyncFnOnce(&mut dyn io::Write) -> io::Result<Written>,
) {
    let saved: io::Result<(PathBuf, Written)> = async {
        let name = format!("{name}.{}", format.extension());
        let mut file = home.storage().create_fresh(&home.pictures.join(name))?;
        let written = write(&mut file).await?;
        Ok((file.commit()?, written))
    }
    .await;
    match saved {
        Ok((path, written)) if format.is_animated() => {
            let cuts = written.budget_note().unwrap_or_default();
            outbox.news(format!("Saved {}: {written}. {cuts}", shown_path(&path)).trim_end());
        }
        Ok((path, _)) => outbox.news(format!("Saved {}", shown_path(&path))),
        Err(error) if IN_BROWSER => {
            outbox.trouble(format!("Could not save it: {}.", reason(&error)))
        }
        Err(error) => {
            let folder = shown_path(&home.pictures);
            outbox.trouble(format!("Could not save in {folder}: {}.", reason(&error)));
        }
    }
}
