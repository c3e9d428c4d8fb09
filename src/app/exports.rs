//! Pictures that are being saved, each under a fresh name in the pictures folder.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::{Job, Jobs};
use super::preferences::Preferences;
use super::user_data::UserData;
use crate::export::{self, ExportOptions, Format};
use crate::progress::Progress;
use crate::replay::{Run, Snapshot};
use crate::rules::Level;
use crate::store::Home;
use crate::text::{reason, shown_path, slug};

/// What a picture is of.
pub(super) enum Subject {
    Game(Arc<Snapshot>),
    Level(Arc<Level>),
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

    pub(super) fn start(&mut self, subject: Subject, preferences: &Preferences) {
        let format = preferences.format;
        let options = preferences.picture.clone();
        let UserData { home, outbox, .. } = self.data.clone();
        self.running.push(self.jobs.spawn("Saving the picture", async move |progress| {
            let snapshot = match subject {
                Subject::Game(snapshot) => Ok(snapshot),
                Subject::Level(level) => {
                    Snapshot::at_end(Run::new(level, Vec::new())).map(Arc::new)
                }
            };
            let Some(snapshot) = outbox.or_trouble(snapshot) else { return };
            match write(&snapshot, format, &options, &home, progress).await {
                Ok(path) => outbox.news(format!("Saved {}", shown_path(&path))),
                Err(error) => {
                    let folder = shown_path(&home.pictures);
                    outbox.trouble(format!("Could not save in {folder}: {}.", reason(&error)));
                }
            }
        }));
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

async fn write(
    snapshot: &Snapshot,
    format: Format,
    options: &ExportOptions,
    home: &Home,
    progress: &Progress,
) -> io::Result<PathBuf> {
    let name =
        format!("snakefield-{}.{}", slug(&snapshot.run.level.name, "field"), format.extension());
    let mut file = home.storage().create_fresh(&home.pictures.join(name))?;
    export::write(snapshot, format, options, progress, &mut file).await?;
    file.commit()
}
