//! Pictures, packs and backups that are being saved, each under a fresh name in the pictures folder.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::jobs::{Job, Jobs};
use super::outbox::Outbox;
use super::platform::{IN_BROWSER, PictureCopier};
use super::preferences::Preferences;
use super::user_data::UserData;
use crate::export::{self, Booklet, ExportOptions, Format, Poster, Task, Worksheet, Written};
use crate::format::{self, Challenge, Solution};
use crate::progress::Progress;
use crate::replay::{Run, Snapshot};
use crate::rules::RuleError;
use crate::store::{self, Home, OpenPack};
use crate::text::{reason, shown_path, slug, tr, trn};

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

/// What a code is of.
pub(super) enum Shared {
    /// The run, or if nothing has been played, the level.
    Shown(Subject),
    Challenge(Arc<Run>, Challenge),
    Pack(Arc<OpenPack>),
}

impl Shared {
    /// What to say of a link to it, and its code.
    fn code(self) -> io::Result<(&'static str, String)> {
        Ok(match self {
            Self::Shown(subject) => {
                let snapshot = subject.into_snapshot().map_err(io::Error::other)?;
                let news = if snapshot.game.duration() == 0 {
                    tr!("A link to the level is on the clipboard.")
                } else {
                    tr!("A link to the run is on the clipboard.")
                };
                (news, format::share_code(&snapshot.run, Solution::Hidden)?)
            }
            Self::Challenge(run, kind) => (
                tr!("A link to the challenge is on the clipboard."),
                format::challenge_code(&run, kind)?,
            ),
            Self::Pack(pack) => (
                tr!("A link to the pack is on the clipboard."),
                format::pack_code(&pack.name, &pack.to_share(), Solution::Hidden)?,
            ),
        })
    }
}

/// Levels and scripts to put on paper.
#[derive(Clone)]
pub(super) struct Printable {
    pub(super) runs: Arc<[PrintedRun]>,
    pub(super) pack_name: Option<String>,
    pub(super) with_answers: bool,
}

#[derive(Clone)]
pub(super) struct PrintedRun {
    pub(super) run: Arc<Run>,
    pub(super) is_level: bool,
    /// What to call it if it has no name.
    pub(super) file_name: Option<String>,
}

impl Printable {
    pub(super) async fn booklet(&self, options: &ExportOptions) -> io::Result<Booklet> {
        let mut worksheet = Worksheet::default();
        for PrintedRun { run, is_level, file_name } in self.runs.iter().cloned() {
            let end = Snapshot::play(run, &Progress::default()).await.map_err(io::Error::other)?;
            let options = ExportOptions { file_name, ..options.clone() };
            worksheet.add(Task { end, is_level, given: None }, self.with_answers, &options).await?;
            if worksheet.is_overfull() {
                break;
            }
        }
        worksheet.into_booklet(self.pack_name.as_deref(), options)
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
                let written = export::write(&snapshot, format, &options, progress, file).await?;
                Ok(format.is_animated().then_some(written))
            };
            save_as(&(name + &extension), &home, outbox, write).await;
        });
    }

    pub(super) fn save_poster(&mut self, poster: Poster, preferences: &Preferences) {
        let theme = Arc::clone(&preferences.picture.theme);
        let UserData { home, outbox, .. } = self.data.clone();
        self.running.push(self.jobs.spawn("Saving the poster", async move |progress| {
            let name = format!("snakefield-{}.png", slug(&poster.title, "poster"));
            let write = async |file: &mut dyn io::Write| {
                poster.write_png(theme, progress, file).await.map(|_| None)
            };
            save_as(&name, &home, &outbox, write).await;
        }));
    }

    pub(super) fn save_booklet(&mut self, printable: Printable, options: ExportOptions) {
        let UserData { home, outbox, .. } = self.data.clone();
        self.running.push(self.jobs.spawn("Saving the pages", async move |progress| {
            let title = slug(options.title.as_deref().unwrap_or_default(), "worksheet");
            let write = async |file: &mut dyn io::Write| {
                printable.booklet(&options).await?.write(progress, file).await.map(|_| None)
            };
            save_as(&format!("snakefield-{title}.pdf"), &home, &outbox, write).await;
        }));
    }

    pub(super) fn save_backup(&mut self, today: Date) {
        self.save_file("Saving the backup", format!("snakefield-backup-{today}.zip"), |home| {
            store::backup(home).map(|(bytes, _)| bytes).map_err(io::Error::other)
        });
    }

    pub(super) fn save_pack(&mut self, pack: Arc<OpenPack>) {
        self.save_file(
            "Saving the pack",
            format!("{}.snake", slug(&pack.name, "pack")),
            move |_| {
                format::pack_text(&pack.name, &pack.to_share(), Solution::Hidden)
                    .map(String::into_bytes)
            },
        );
    }

    /// It goes where pictures do, which in a browser is among the downloads.
    fn save_file(
        &mut self,
        what: &'static str,
        name: String,
        make: impl FnOnce(&Home) -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        let UserData { home, outbox, .. } = self.data.clone();
        self.running.push(self.jobs.spawn(what, async move |_| {
            let write =
                async |file: &mut dyn io::Write| file.write_all(&make(&home)?).map(|()| None);
            save_as(&name, &home, &outbox, write).await;
        }));
    }

    pub(super) fn copy_map(&mut self, subject: Subject) {
        self.spawn("Copying the map", subject, async |snapshot, outbox, _| {
            outbox.copy(snapshot.game.map(), tr!("The map is on the clipboard."));
        });
    }

    /// Puts the picture on the clipboard.
    pub(super) fn copy(&mut self, subject: Subject, options: ExportOptions, copier: PictureCopier) {
        self.spawn("Copying the picture", subject, async move |snapshot, outbox, progress| {
            let mut png: Vec<u8> = Vec::new();
            let drawn = export::write(&snapshot, Format::Png, &options, progress, &mut png).await;
            match drawn.map_err(|error| reason(&error)).and_then(|_| copier(png)) {
                Ok(()) => outbox.news(tr!("The picture is on the clipboard.")),
                Err(cause) => outbox.trouble(tr!("Could not copy the picture: {cause}.", cause)),
            }
        });
    }

    /// Puts a code on the clipboard. Given the `address` of a page, it is a link.
    pub(super) fn copy_code(&mut self, shared: Shared, address: Option<String>, paste_key: String) {
        let outbox = self.data.outbox.clone();
        self.running.push(self.jobs.spawn("Making the code", async move |_| {
            let Some((news, code)) = outbox.or_trouble(shared.code()) else { return };
            if let Some(address) = address {
                return outbox.copy(format!("{address}#{code}"), news);
            }
            let news = trn!(
                "The code is on the clipboard: {n} character. {key} on the menu opens it.",
                "The code is on the clipboard: {n} characters. {key} on the menu opens it.",
                code.len(),
                key = paste_key
            );
            outbox.copy(code, news);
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

/// Of the file that a picture is saved in, without its extension.
pub(super) fn usual_name(snapshot: &Snapshot, options: &ExportOptions) -> String {
    let own = Some(&snapshot.run.level.name).filter(|name| !name.is_empty());
    let name = own.or(options.file_name.as_ref()).map_or("", String::as_str);
    format!("snakefield-{}", slug(name, "field"))
}

/// Has `write` fill a fresh file among the pictures, and tells the player how that went. An
/// animation has more to tell than its name.
async fn save_as(
    name: &str,
    home: &Home,
    outbox: &Outbox,
    write: impl AsyncFnOnce(&mut dyn io::Write) -> io::Result<Option<Written>>,
) {
    let saved: io::Result<(PathBuf, Option<Written>)> = async {
        let mut file = home.storage().create_fresh(&home.pictures.join(name))?;
        let written = write(&mut file).await?;
        Ok((file.commit()?, written))
    }
    .await;
    match saved {
        Ok((path, Some(written))) => {
            let cuts = written.budget_note().unwrap_or_default();
            let saved = tr!("Saved {path}: {size}.", path = shown_path(&path), size = written);
            outbox.news(format!("{saved} {cuts}").trim_end());
        }
        Ok((path, _)) => outbox.news(tr!("Saved {path}", path = shown_path(&path))),
        Err(error) if IN_BROWSER => {
            outbox.trouble(tr!("Could not save it: {cause}.", cause = reason(&error)))
        }
        Err(error) => {
            let folder = shown_path(&home.pictures);
            outbox.trouble(tr!(
                "Could not save in {folder}: {cause}.",
                folder,
                cause = reason(&error)
            ));
        }
    }
}
