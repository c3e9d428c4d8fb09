//! Makes the screen for a destination: at once, or in a job if that takes files or playing.

mod arrivals;

use std::error::Error;
use std::sync::Arc;

use jiff::civil::Date;

use super::chosen::{ChosenLevel, LevelSource, Position};
use super::context::Context;
use super::jobs::Job;
use super::launch::{Show, Slide};
use super::level_history::LevelPlace;
use super::navigation::{Destination, EditorStart, PickerPlace, Purpose, Resumption, TripChoice};
use super::screens::{
    Attempt, BackupOffer, Calendar, ClassicSetup, EditorScreen, Ending, Help, Journey, Menu,
    NewScript, OpenFile, OpenOnPage, OpenedWork, Organise, Picker, Play, PrintScreen, Puzzle,
    PuzzleSetup, Records, Recover, ReplayScreen, Results, Round, Screen, ScriptScreen,
    SettingsScreen, ShareScreen, StartFrom, Think, TripScreen, VersusSetup,
};
use super::series::Series;
use super::user_data::UserData;
use crate::editor::{Draft, EditorKind, check_editable};
use crate::format::Challenge;
use crate::progress::Progress;
use crate::replay::{Playback, Recorder, Snapshot};
use crate::rules::{Level, Modes, RuleError, Scenery};
use crate::seats::Patience;
use crate::solvers::puzzle::{self, Recipe};
use crate::solvers::{pilot, trip};
use crate::store::{self, DraftOrigin, SaveTarget, Settings};
use crate::text::{capitalised, shown_path, tr};

/// A trip starts with so many fields, and makes the rest as it goes.
const FIELDS_AT_FIRST: usize = 2;

/// The screens to put on the stack, bottom first. The error is fit to show.
pub(super) type Screens = Result<Vec<Box<dyn Screen>>, Box<dyn Error + Send + Sync>>;

pub(super) enum Routed {
    Ready(Box<dyn Screen>),
    Loading(Job<Screens>),
    /// The browser has a dialog for it.
    Elsewhere,
}

/// What a job needs to know of the moment at which its screen was asked for.
struct Request {
    settings: Settings,
    seed: u64,
    today: Date,
    left_matches: Vec<Series>,
    is_upright: bool,
}

pub(super) fn route(destination: Destination, ctx: &Context) -> Routed {
    let seed = ctx.platform.fresh_seed();
    let today = ctx.platform.today();
    let history = ctx.level_history.clone();
    let left_matches = ctx.left_matches.clone();
    let request = Request {
        settings: ctx.settings().clone(),
        seed,
        today,
        left_matches,
        is_upright: ctx.is_upright,
    };
    match destination {
        Destination::Help(rules) => ready(Help::new(rules)),
        Destination::ClassicSetup => ready(ClassicSetup::new(ctx)),
        Destination::PuzzleSetup(purpose) => ready(PuzzleSetup::new(purpose)),
        Destination::StartFrom => ready(StartFrom),
        Destination::NewScript => ready(NewScript::default()),
        Destination::OpenFile(purpose) => match ctx.platform.page() {
            Some(_) if purpose == Purpose::Play => ready(OpenOnPage),
            Some(page) => {
                page.ask_for_file(true);
                Routed::Elsewhere
            }
            None => ready(OpenFile::new(purpose, ctx)),
        },
        Destination::Print(printable) => ready(PrintScreen::new(printable)),
        Destination::BackupOffer => ready(BackupOffer),
        Destination::Show(show) => ready(ReplayScreen::new(*show)),
        Destination::Slide(playlist, manner) => load(ctx, async move |_, progress| {
            let Slide { run, watch, .. } = playlist.slides[playlist.index].clone();
            let mut playback = Playback::prepare(run, progress).await?;
            playback.seek(if playlist.opens_at_end { u64::MAX } else { 0 });
            one(ReplayScreen::new(Show { watch, manner, playlist, ..Show::of(playback) }))
        }),
        Destination::File(path) => load(ctx, async move |data, progress| {
            arrivals::file(path, &request, data, progress).await
        }),
        Destination::Pasted(text) => load(ctx, async move |data, progress| {
            arrivals::pasted(&text, &request, data, progress).await
        }),
        Destination::Link(fragment) => load(ctx, async move |data, progress| {
            arrivals::link(&fragment, &request, data, progress).await
        }),
        Destination::Challenge(run, kind) => load(ctx, async move |data, progress| {
            arrivals::challenge(run, kind, &request, data, progress).await
        }),
        Destination::Race(run) => load(ctx, async move |data, progress| {
            let chosen = arrivals::against(run, Challenge::Race, &request, data, progress).await?;
            game(chosen.ok_or(tr!("There is nothing to race in this run."))?, &request, data).await
        }),
        Destination::Pack(pack, index) => {
            load(ctx, async move |data, _| one(Picker::of_pack(&pack, index, data)))
        }
        Destination::PlayPack(pack, first, pace) => load(ctx, async move |data, _| {
            let picker = Picker::of_pack(&pack, first, data);
            let chosen = picker.selected_game(request.settings.pace);
            let mut screens = one(picker)?;
            if let Some(chosen) = chosen {
                let pace = pace.unwrap_or(chosen.pace);
                screens.extend(game(chosen.at(pace), &request, data).await?);
            }
            Ok(screens)
        }),
        Destination::Edited(edit) => load(ctx, async move |data, _| {
            let before = LevelPlace { folder: data.home.levels(), index: 0 };
            let folder = history.apply(edit, before, &data.home)?.unwrap_or_default();
            let place = PickerPlace::in_folder(folder, 0);
            one(Picker::new(place, Purpose::Play, &request.settings.bookmarks, data))
        }),
        Destination::Organise(folder, index) => {
            load(ctx, async move |data, _| one(Organise::new(LevelPlace { folder, index }, data)))
        }
        Destination::NewPack => load(ctx, async |data, _| one(Organise::for_new_pack(data))),
        Destination::Draft(path) => load(ctx, async move |data, _| {
            let draft =
                data.draft(&path).ok_or(tr!("That draft is open in another window, or gone."))?;
            editor(EditorStart::Recovered(draft.into()), data)
        }),
        Destination::Results(finished, snapshot, stage) => {
            ready(Results::new(finished, snapshot, *stage))
        }
        Destination::Menu => load(ctx, async move |data, _| {
            let mut screens = one(Menu::new(&request.settings, today, data))?;
            screens.extend(offer(data, |_| true));
            Ok(screens)
        }),
        Destination::Journey(place) => {
            load(ctx, async move |data, _| one(Journey::new(place, &request.settings, data)))
        }
        Destination::Ending(level, reach) => load(ctx, async move |data, _| {
            one(Ending::new(level, reach, request.is_upright, data)?)
        }),
        Destination::Picker(place, purpose) => load(ctx, async move |data, _| {
            one(Picker::new(place, purpose, &request.settings.bookmarks, data))
        }),
        Destination::Settings => load(ctx, async |data, _| one(SettingsScreen::new(data))),
        Destination::VersusSetup => {
            load(ctx, async move |data, _| one(VersusSetup::new(&request.settings.versus, data)))
        }
        Destination::Round(series) => load(ctx, async move |_, _| one(Round::new(series, seed)?)),
        Destination::Game(chosen) => {
            load(ctx, async move |data, _| game(chosen, &request, data).await)
        }
        Destination::Records => load(ctx, async |data, _| one(Records::new(data))),
        Destination::BestTrips => {
            load(ctx, async move |data, _| one(Records::of_trips(today, data)))
        }
        Destination::Trip(choice) => load(ctx, async move |data, _| {
            one(TripScreen::open(chosen_trip(choice, &request, data).await?, data)?)
        }),
        Destination::Calendar => load(ctx, async move |data, _| one(Calendar::new(today, data))),
        Destination::Autopilot => load(ctx, async move |data, _| {
            let mut level = request.settings.classic.level()?;
            if let Some(refusal) = pilot::refusal(&level) {
                data.outbox
                    .news(capitalised(&tr!("{cause}. This game has no modes.", cause = refusal)));
                level.classic.modes = Modes::NONE;
            }
            let chosen = ChosenLevel::new(level.into(), LevelSource::Other);
            one(Play::for_watching(chosen, seed, data)?)
        }),
        Destination::NewPuzzle(recipe, purpose) => load(ctx, async move |data, _| {
            let recipe = Recipe { seed, ..recipe };
            let level = puzzle::generate(&recipe).await?;
            let level = Level { scenery: Some(Scenery::picked_by(seed)), ..level };
            generated(level, LevelSource::Generated(recipe), purpose, data)
        }),
        Destination::DailyPuzzle(date) => load(ctx, async move |data, _| {
            let level = store::daily_level(date).await?;
            generated(level, daily(date, today, data), Purpose::Play, data)
        }),
        Destination::Resume(position, how) => {
            load(ctx, async move |data, _| resume(position, how, data))
        }
        Destination::Review(finished) => load(ctx, async move |_, progress| {
            let snapshot = Snapshot::play(finished.position.run.clone(), progress).await?;
            one(Results::review(finished, Arc::new(snapshot)))
        }),
        Destination::Share(subject) => {
            load(ctx, async move |data, _| one(ShareScreen::new(subject.into_snapshot()?, data)))
        }
        Destination::Playback(run) => load(ctx, async move |_, progress| {
            one(ReplayScreen::new(Show::of(Playback::prepare(run, progress).await?)))
        }),
        Destination::Editor(start) => load(ctx, async move |data, _| editor(start, data)),
        Destination::EditorOrRecovery(start) => {
            load(ctx, async move |data, _| match drafts_for(&start, data) {
                Some(offer) => one(offer.or_else(start)),
                None => editor(start, data),
            })
        }
    }
}

fn offer(data: &UserData, is_wanted: impl Fn(&DraftOrigin) -> bool) -> Option<Box<dyn Screen>> {
    Some(Box::new(Recover::find(data, is_wanted)?))
}

/// One file or script is offered its own drafts, and a new start is offered all of them.
fn drafts_for(start: &EditorStart, data: &UserData) -> Option<Recover> {
    match start {
        EditorStart::File(path, _)
        | EditorStart::Draft { target: Some(SaveTarget { path, .. }), .. } => {
            Recover::find(data, |draft| draft.is_file(path, &data.home))
        }
        EditorStart::Script { run, watch, .. } => {
            let script = DraftOrigin::fingerprint_of(run);
            Recover::find(data, |draft| {
                script.is_some() && draft.began_as == script
                    || watch.as_ref().is_some_and(|watch| draft.is_file(&watch.path, &data.home))
            })
        }
        EditorStart::Level { .. } | EditorStart::Recovered(_) => None,
        EditorStart::Empty | EditorStart::Draft { .. } => Recover::find(data, |_| true),
    }
}

fn editor(start: EditorStart, data: &UserData) -> Screens {
    let level = |draft: Draft, target| OpenedWork::new(EditorKind::Level, draft, target);
    let turn = if let EditorStart::Script { turn, .. } = start { turn } else { 0 };
    match &start {
        EditorStart::Level { level, .. } => check_editable(level),
        EditorStart::Script { run, .. } => check_editable(&run.level),
        _ => Ok(()),
    }?;
    let opened = match start {
        EditorStart::Empty => level(Draft::empty(|name| data.home.has_level_named(name))?, None),
        EditorStart::Draft { draft, target } => level(draft, target),
        EditorStart::Level { level: copied, run } => {
            level(Draft::new(copied, run.map(|run| run.turns().to_vec())), None)
        }
        EditorStart::File(path, overrides) => {
            OpenedWork::of_file(EditorKind::Level, &path, &overrides, data).map_err(|cause| {
                tr!("Could not open {path}. {cause}", cause, path = shown_path(&path))
            })?
        }
        EditorStart::Script { run, watch, .. } => OpenedWork::of_script(&run, watch.as_ref(), data),
        EditorStart::Recovered(found) => OpenedWork::of_draft(*found),
    };
    match opened.kind() {
        EditorKind::Level => one(EditorScreen::open(opened, data)?),
        EditorKind::Script => one(ScriptScreen::open(opened, turn, data)?),
    }
}

fn ready(screen: impl Screen + 'static) -> Routed {
    Routed::Ready(Box::new(screen))
}

fn load(
    ctx: &Context,

    build: impl AsyncFnOnce(&UserData, &Progress) -> Screens + Send + 'static,
) -> Routed {
    let data = ctx.data.clone();
    let job = ctx.jobs.fetch("Opening that", async move |progress| build(&data, progress).await);
    Routed::Loading(job)
}

fn one(screen: impl Screen + 'static) -> Screens {
    Ok(vec![Box::new(screen)])
}

fn daily(date: Date, today: Date, data: &UserData) -> LevelSource {
    LevelSource::Daily { date, is_late: data.daily_log().is_late(date, today) }
}

async fn game(mut chosen: ChosenLevel, request: &Request, data: &UserData) -> Screens {
    let &Request { ref settings, seed, today, ref left_matches, .. } = request;
    // A best is taken for a day's by its name, so only that day's puzzle may bear it.
    if let (LevelSource::Other, Some(date)) = (&chosen.source, store::date_of(&chosen.level)) {
        if store::daily_level(date).await?.map() == chosen.level.map() {
            chosen.source = daily(date, today, data);
        } else {
            Arc::make_mut(&mut chosen.level).name += ", changed";
        }
    }
    if chosen.level.ruleset().travels() {
        one(TripScreen::open(chosen, data)?)
    } else if chosen.level.is_match() {
        let players = settings.versus.seats_for(chosen.level.seat_count());
        let left = left_matches.iter().find(|left| left.is_match_of(&chosen.level, &players));
        let fresh = || Series::new(chosen, players, Patience::default());
        one(Round::new(left.cloned().unwrap_or_else(fresh), seed)?)
    } else if chosen.is_timed() {
        one(Play::new(chosen, seed, data)?)
    } else {
        untimed(Attempt::open(chosen, data)?)
    }
}

async fn chosen_trip(
    choice: TripChoice,
    request: &Request,
    data: &UserData,
) -> Result<ChosenLevel, RuleError> {
    let daily_seed = store::daily_trip_seed(request.today);
    if let Some(left) = (choice == TripChoice::Usual).then(|| data.waiting_trip()).flatten() {
        return Ok(ChosenLevel::new(left.run.level, LevelSource::Trip { repeats: false }));
    }
    let asked = match choice {
        TripChoice::Usual | TripChoice::Next => {
            (!data.trip_log().has_played(request.today)).then_some(daily_seed)
        }
        TripChoice::New => None,
        TripChoice::Today => Some(daily_seed),
        TripChoice::Seed(seed) => Some(seed),
    };
    let mut level = trip::new_trip(asked.unwrap_or(request.seed), FIELDS_AT_FIRST).await?;
    if asked == Some(daily_seed) {
        level.name = store::daily_trip_name(request.today);
    }
    let repeats = matches!(choice, TripChoice::Today | TripChoice::Seed(_));
    Ok(ChosenLevel::new(level.into(), LevelSource::Trip { repeats }))
}

fn untimed(attempt: Attempt) -> Screens {
    if attempt.game().ruleset().slides() {
        one(Puzzle::new(attempt))
    } else {
        one(Think::new(attempt))
    }
}

fn generated(level: Level, source: LevelSource, purpose: Purpose, data: &UserData) -> Screens {
    let level = Arc::new(level);
    match purpose {
        Purpose::Play => untimed(Attempt::open(ChosenLevel::new(level, source), data)?),
        Purpose::Edit => editor(EditorStart::Level { level, run: None }, data),
    }
}

fn resume(position: Position, how: Resumption, data: &UserData) -> Screens {
    if !position.chosen.is_timed() {
        return untimed(Attempt::resume(position, how, data)?);
    }
    let Position { chosen, run, credit } = position;
    let recorder = match how {
        Resumption::GoOn => Recorder::resume(Arc::unwrap_or_clone(run)),
        Resumption::Undo => Recorder::rewind(Arc::unwrap_or_clone(run)),
        Resumption::Restart => Recorder::new(Arc::clone(&run.level)),
    };
    let recorder = recorder?;
    // Rewound to its start, it is a new game that can still earn the badge.
    let credit = match how {
        Resumption::GoOn => credit,
        Resumption::Undo | Resumption::Restart => credit.unhurried(recorder.game().steps() > 0),
    };
    one(Play::from_position(chosen, recorder, credit, data))
}
