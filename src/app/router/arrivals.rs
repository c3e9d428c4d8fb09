//! The screens for what comes from elsewhere: a file, pasted text or a link.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Request, Screens, chosen_trip, game, offer, one};
use crate::app::arrivals::{Keepable, Rival};
use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::launch::{Show, Watch};
use crate::app::navigation::TripChoice;
use crate::app::screens::{ChallengeScreen, Picker, ReplayScreen, RestoredScreen};
use crate::app::user_data::UserData;
use crate::format::{self, Challenge, Document, Overrides, Pack};
use crate::progress::Progress;
use crate::replay::{Playback, Run, Snapshot};
use crate::rules::RuleError;
use crate::solvers::trip;
use crate::store::{self, DraftOrigin, Home, Notices, OpenPack, PackPlace};
use crate::text::{file_name, stem, tr, trc};

pub(super) async fn file(
    path: PathBuf,
    request: &Request,
    data: &UserData,
    progress: &Progress,
) -> Screens {
    let watch = Watch::new(path.clone(), Overrides::default(), data.home.storage());
    let name = file_name(&path);
    let read = data.home.storage().read(&path);
    if let Some(bytes) = read.as_ref().ok().filter(|bytes| store::is_archive(bytes)) {
        return restored(&name, bytes, data).await;
    }
    if let Some(pack) = read.as_deref().ok().and_then(Pack::find) {
        return pack_page(pack, &stem(&path), data);
    }
    let document = Home::document_of(read, &Overrides::default())
        .map_err(|cause| tr!("Could not open {name}. {cause}", name, cause))?;
    data.outbox.warn_of(&name, &document.warnings);
    opened(document, Some(watch), request, data, progress).await
}

pub(super) async fn pasted(
    text: &str,
    request: &Request,
    data: &UserData,
    progress: &Progress,
) -> Screens {
    if let Some(pack) = Pack::find(text.as_bytes()) {
        return pack_page(pack, "", data);
    }
    let played = format::read_and_play(text.as_bytes(), &Overrides::default())
        .map_err(|error| tr!("Could not open what was pasted: {error}.", error))?;
    data.outbox.warn_of(trc!("Warning for …", "what was pasted"), &played.document.warnings);
    opened(played.document, None, request, data, progress).await
}

pub(super) async fn link(
    fragment: &str,
    request: &Request,
    data: &UserData,
    progress: &Progress,
) -> Screens {
    let refuse = |cause: &str| tr!("Could not open this link: {cause}.", cause);
    if !format::resembles_code(fragment) {
        return Err(refuse(tr!("what follows its # is not the code of a level or a run")).into());
    }
    if let Some(pack) = Pack::find(fragment.as_bytes()) {
        return pack_page(pack, "", data);
    }
    let played = format::read_and_play(fragment.as_bytes(), &Overrides::default());
    let document = played.map_err(|error| refuse(&error.brief()))?.document;
    data.outbox.warn_of(trc!("Warning for …", "this link"), &document.warnings);
    // A reload comes this way, and not by the menu.
    let script = document.show().as_ref().and_then(DraftOrigin::fingerprint_of);
    let mut screens = opened(document, None, request, data, progress).await?;
    screens.extend(offer(data, |draft| script.is_some() && draft.began_as == script));
    Ok(screens)
}

fn pack_page(pack: Pack, name: &str, data: &UserData) -> Screens {
    let open = |notices: &mut Notices| OpenPack::of(pack, name, PackPlace::Elsewhere, notices);
    let pack = data.outbox.with_notices(open);
    if pack.levels.is_empty() {
        return Err(tr!("No level of “{name}” could be opened.", name = pack.name).into());
    }
    one(Picker::of_pack(&Arc::new(pack), None, data))
}

async fn restored(name: &str, backup: &[u8], data: &UserData) -> Screens {
    let mut notices: Notices = Vec::new();
    let restored = store::restore(backup, &data.home, &mut notices).await;
    let restored =
        restored.map_err(|error| tr!("Could not restore {name}: {error}.", name, error))?;
    one(RestoredScreen::new(restored, notices))
}

/// Shows a run, offers a challenge, or plays a level.
async fn opened(
    document: Document,
    watch: Option<Watch>,
    request: &Request,
    data: &UserData,
    progress: &Progress,
) -> Screens {
    let path: Option<&Path> = watch.as_ref().map(|watch| watch.path.as_path());
    let is_own = path.is_some_and(|path| data.home.has_level_file(path));
    if !document.is_run() {
        let level = Arc::clone(document.level());
        let waiting = data.in_progress(&level).map(|(_, pace)| pace);
        let chosen = match is_own {
            true => ChosenLevel::new(level, LevelSource::Other),
            false => ChosenLevel::arrived(level),
        };
        return game(chosen.at(request.settings.pace.unless_paused(waiting)), request, data).await;
    }
    if let Some(kind) = document.challenge {
        return challenge(document.into_run().into(), kind, request, data, progress).await;
    }
    let run = document.into_run();
    let keepable = if is_own { Keepable::default() } else { Keepable::of(run.clone()) };
    let playback = Playback::prepare(run, progress).await?;
    one(ReplayScreen::new(Show { watch, keepable, ..Show::of(playback) }))
}

/// A run that nobody could take on is only shown.
pub(super) async fn challenge(
    run: Arc<Run>,
    kind: Challenge,
    request: &Request,
    data: &UserData,
    progress: &Progress,
) -> Screens {
    let chosen = against(Arc::clone(&run), kind, request, data, progress).await?;
    match chosen.and_then(|chosen| ChallengeScreen::new(chosen, data)) {
        Some(screen) => one(screen),
        None => one(ReplayScreen::new(Show::of(Playback::prepare(run, progress).await?))),
    }
}

/// The level of `run`, with that run as the rival.
pub(super) async fn against(
    run: Arc<Run>,
    kind: Challenge,
    request: &Request,
    data: &UserData,
    progress: &Progress,
) -> Result<Option<ChosenLevel>, RuleError> {
    let Some(rival) = Rival::of(&Snapshot::play(run, progress).await?, kind) else {
        return Ok(None);
    };
    let theirs = &rival.run.level;
    let chosen = if !theirs.ruleset().travels() {
        // The race has the rival's seed, and its score counts on the level as any other would.
        let mut level = format::level_alone(theirs);
        level.classic.seed = None;
        ChosenLevel::arrived(level.into())
    } else if trip::is_of_its_seed(theirs).await? {
        chosen_trip(TripChoice::Seed(theirs.classic.seed.unwrap_or(0)), request, data).await?
    } else {
        ChosenLevel::new(Arc::clone(theirs), LevelSource::Other)
    };
    Ok(Some(chosen.against(rival)))
}
