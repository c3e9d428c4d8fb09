//! Makes the screen for a destination: at once, or in a job if that takes files or playing.

use std::sync::Arc;

use super::chosen::{ChosenLevel, Credit, LevelSource};
use super::context::Context;
use super::jobs::Job;
use super::navigation::{Destination, EditorStart, Purpose};
use super::screens::{
    ClassicSetup, EditorScreen, Help, Menu, Picker, Play, Puzzle, PuzzleSetup, Recover,
    ReplayScreen, Results, Screen, SettingsScreen, StartFrom,
};
use super::user_data::UserData;
use crate::progress::Progress;
use crate::puzzle::{self, Recipe};
use crate::replay::{History, Playback, Recorder, Run, Snapshot};
use crate::rules::Level;

/// The screens to put on the stack, bottom first. The error is fit to show.
pub(super) type Screens = Result<Vec<Box<dyn Screen>>, String>;

pub(super) enum Routed {
    Ready(Box<dyn Screen>),
    /// With the words to show if it takes long.
    Loading(Job<Screens>, &'static str),
}

pub(super) fn route(destination: Destination, ctx: &Context) -> Routed {
    const OPENING: &str = "Opening…";
    const GENERATING: &str = "Making a puzzle…";
    let seed = ctx.platform.fresh_seed();
    let open_field = ctx.settings().classic;
    match destination {
        Destination::Help(rules) => ready(Help::new(rules)),
        Destination::ClassicSetup => ready(ClassicSetup::new(ctx)),
        Destination::PuzzleSetup(purpose) => ready(PuzzleSetup::new(purpose)),
        Destination::StartFrom => ready(StartFrom::default()),
        Destination::Show(show) => ready(ReplayScreen::requested(*show)),
        Destination::Results(finished, snapshot, stage) => {
            ready(Results::new(finished, snapshot, stage, ctx))
        }
        Destination::Menu => load(ctx, OPENING, async move |data, _| {
            let mut screens = one(Menu::new(seed, data))?;
            screens.extend(Recover::find(data).map(|offer| Box::new(offer) as Box<dyn Screen>));
            Ok(screens)
        }),
        Destination::Picker(place, purpose) => {
            load(ctx, OPENING, async move |data, _| one(Picker::new(place, purpose, data)))
        }
        Destination::Settings => load(ctx, OPENING, async |data, _| one(SettingsScreen::new(data))),
        Destination::Game(chosen) => {
            load(ctx, OPENING, async move |data, _| game(chosen, seed, data))
        }
        Destination::UpNext => {
            load(ctx, OPENING, async move |data, _| game(Menu::up_next(data), seed, data))
        }
        Destination::OpenField { by_autopilot } => load(ctx, OPENING, async move |data, _| {
            let level = open_field.level().map_err(words)?;
            let chosen = ChosenLevel::new(level.into(), LevelSource::OpenField);
            let play = Play::new(chosen, seed, data).map_err(words)?;
            one(if by_autopilot { play.for_watching() } else { play })
        }),
        Destination::NewPuzzle(recipe, purpose) => load(ctx, GENERATING, async move |data, _| {
            let recipe = Recipe { seed, ..recipe };
            let level = puzzle::generate(&recipe).await.map_err(words)?;
            generated(level, LevelSource::Generated(recipe), purpose, data)
        }),
        Destination::DailyPuzzle(date, purpose) => load(ctx, GENERATING, async move |data, _| {
            let level = puzzle::generate(&Recipe::daily(date)).await.map_err(words)?;
            let name = date.strftime("%-d %B %Y").to_string();
            generated(Level { name, ..level }, LevelSource::Daily, purpose, data)
        }),
        Destination::TakeOver(run) => {
            load(ctx, OPENING, async move |data, _| take_over(run.into_run(), data))
        }
        Destination::Resume(stopped) => load(ctx, OPENING, async move |data, _| {
            one(Puzzle::resume(stopped, data).map_err(words)?)
        }),
        Destination::Review(finished) => load(ctx, OPENING, async move |_, progress| {
            let snapshot = Snapshot::play(finished.run.shared(), progress).await.map_err(words)?;
            one(Results::review(finished, Arc::new(snapshot)))
        }),
        Destination::Demo(run) => load(ctx, OPENING, async move |_, progress| {
            one(ReplayScreen::demo(Playback::prepare(run, progress).await.map_err(words)?))
        }),
        Destination::Replay(run) => load(ctx, OPENING, async move |_, progress| {
            one(ReplayScreen::replay(Playback::prepare(run, progress).await.map_err(words)?))
        }),
        Destination::DraftRun(draft, slot) => load(ctx, OPENING, async move |_, progress| {
            let turns = draft.script(slot).ok_or("there is no such run")?.to_vec();
            one(ReplayScreen::replay(
                Playback::prepare(Run::new(draft.level, turns), progress).await.map_err(words)?,
            ))
        }),
        Destination::Editor(start) => {
            load(ctx, OPENING, async move |data, _| one(EditorScreen::open(start, data)?))
        }
        Destination::EditorOrRecovery(start) => {
            load(ctx, OPENING, async move |data, _| match Recover::find(data) {
                Some(offer) => one(offer.or_else(start)),
                None => one(EditorScreen::open(start, data)?),
            })
        }
    }
}

fn ready(screen: impl Screen + 'static) -> Routed {
    Routed::Ready(Box::new(screen))
}

fn load(
    ctx: &Context,
    waiting: &'static str,
    build: impl AsyncFnOnce(&UserData, &Progress) -> Screens + Send + 'static,
) -> Routed {
    let data = ctx.data.clone();
    let job = ctx.jobs.fetch("Opening that", async move |progress| build(&data, progress).await);
    Routed::Loading(job, waiting)
}

fn one(screen: impl Screen + 'static) -> Screens {
    Ok(vec![Box::new(screen)])
}

fn words(error: impl ToString) -> String {
    error.to_string()
}

fn game(chosen: ChosenLevel, seed: u64, data: &UserData) -> Screens {
    if chosen.level.ruleset().has_clock {
        one(Play::new(chosen, seed, data).map_err(words)?)
    } else {
        one(Puzzle::new(chosen, data).map_err(words)?)
    }
}

fn generated(level: Level, source: LevelSource, purpose: Purpose, data: &UserData) -> Screens {
    let level = Arc::new(level);
    match purpose {
        Purpose::Play => one(Puzzle::new(ChosenLevel::new(level, source), data).map_err(words)?),
        Purpose::Edit => one(EditorScreen::open(EditorStart::Level { level, run: None }, data)?),
    }
}

fn take_over(run: Run, data: &UserData) -> Screens {
    let chosen = ChosenLevel::new(Arc::clone(&run.level), LevelSource::Other);
    if run.level.ruleset().has_clock {
        let recorder = Recorder::resume(run).map_err(words)?;
        one(Play::from_position(chosen, recorder, Credit::Borrowed, data))
    } else {
        one(Puzzle::from_position(chosen, History::of(&run), Credit::Borrowed).map_err(words)?)
    }
}
