//! The final map of a game that was played, and what comes next.

use std::sync::Arc;

use super::final_map::FinalMap;
use super::game::{forget_stored, race_button, switch_race, trip_after};
use super::hud::Row;
use super::{Screen, help, keeping, sharing};
use crate::app::arrivals::is_worth_beating;
use crate::app::chosen::{ChosenLevel, Credit, LevelSource};
use crate::app::context::Context;
use crate::app::exports::Shared;
use crate::app::finished::{FinishedGame, Standing};
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{
    Destination, JourneyPlace, Next, Purpose, Reach, Resumption, TripChoice,
};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ui};
use crate::built_in::{BuiltIn, Shelf};
use crate::format::Challenge;
use crate::replay::Snapshot;
use crate::rules::{Goal, Outcome, Rules, Scenery};
use crate::solvers::puzzle::Recipe;
use crate::store;
use crate::text::{tr, trc};

/// A classic game starts again on any key only after this many seconds with no steering.
const STEERING_GUARD: f32 = 1.0;
/// The seconds that a close view stays, to show how the game ended.
const LINGER: f32 = 0.7;

/// What follows a game, if not the same again.
enum Onward {
    Level(ChosenLevel),
    Ending(&'static BuiltIn),
    Map,
    Pack,
    Puzzle(Recipe),
    Trip,
    CopyResult,
    /// The answer to a challenge.
    Reply,
}

impl Onward {
    fn label(&self) -> &'static str {
        match self {
            Self::Level(_) => tr!("Next level"),
            Self::Ending(_) => tr!("See your chapter"),
            Self::Map => tr!("To the map"),
            Self::Pack => tr!("To the pack"),
            Self::Puzzle(_) => tr!("Another puzzle"),
            Self::Trip => tr!("New trip"),
            Self::CopyResult => tr!("Copy result"),
            Self::Reply => tr!("Send it back"),
        }
    }
}

pub(in crate::app) struct Results {
    finished: FinishedGame,
    map: FinalMap,
    is_scored: bool,
    can_challenge: bool,
    next_level: Option<ChosenLevel>,
    /// The seconds that are left of `STEERING_GUARD` and of `LINGER`.
    guard: f32,
    linger: Option<f32>,
    /// Whether this looks back from a later game, which is waiting underneath.
    is_review: bool,
    /// Whether pictures had captions before. That of a trip is for showing off, and so has one.
    had_captions: Option<bool>,
}

impl Results {
    /// For a game that has just ended on `stage`.
    pub(in crate::app) fn new(
        finished: FinishedGame,
        snapshot: Arc<Snapshot>,
        stage: Stage,
    ) -> Self {
        let chosen = &finished.position.chosen;
        let game = &snapshot.game;
        // A trip on fields that came in a file is not recorded, though nothing has helped.
        let is_own_game = finished.position.credit != Credit::Borrowed || game.trip().is_some();
        let can_challenge = is_own_game && !chosen.is_trial() && is_worth_beating(game);
        let marks_missed = matches!(game.ruleset().goal, Goal::CoverMost | Goal::CoverAll);
        // A classic game's view is held, so that the mistake can be seen.
        let linger = marks_missed.then_some(if game.ended_by_itself() { LINGER } else { 0.0 });
        let mut map = FinalMap::new(snapshot, stage, chosen.label());
        map.marks_missed = marks_missed;
        map.result.rival = chosen.rival.clone().filter(|_| is_own_game);
        Self {
            next_level: chosen.next(),
            finished,
            map,
            is_scored: false,
            can_challenge,
            guard: STEERING_GUARD,
            linger,
            is_review: false,
            had_captions: None,
        }
    }

    pub(in crate::app) fn review(finished: FinishedGame, snapshot: Arc<Snapshot>) -> Self {
        let mut review = Self::new(finished, snapshot, Stage::new());
        review.map.result.settle();
        Self { is_review: true, ..review }
    }

    fn chosen(&self) -> &ChosenLevel {
        &self.finished.position.chosen
    }

    fn run_timers(&mut self, ui: &mut Ui) {
        if let Some(left) = &mut self.linger {
            *left -= ui.elapsed();
            ui.animate();
        }
        if self.linger.take_if(|left| *left <= 0.0).is_some() {
            self.map.stage.show_whole_field();
        }
        // A player who is still steering when the game ends must not start the next one by it.
        let has_food = self.map.snapshot.game.ruleset().has_food();
        self.guard -= ui.elapsed();
        if (self.guard > 0.0 || !has_food) && ui.take(Command::steering).is_some() {
            self.guard = STEERING_GUARD;
        }
        if self.guard > 0.0 && has_food {
            ui.animate();
        }
    }

    /// Whether no route is longer.
    fn is_perfect(&self) -> bool {
        let game = &self.map.snapshot.game;
        let marks = self.map.result.standing.marks;
        game.outcome() == Some(Outcome::Filled)
            || marks.is_some_and(|marks| game.score() >= marks.top())
    }

    /// Whether the attempt is still kept, to go on with.
    fn is_in_progress(&self) -> bool {
        !self.chosen().is_timed() && !self.is_perfect()
    }

    /// Whether the player broke it off with a move still to make. A trip is only ever ended on purpose.
    fn can_resume(&self) -> bool {
        let game = &self.map.snapshot.game;
        let has_move = !game.is_stuck() || game.steps() == 0;
        self.finished.was_stopped && has_move && !self.is_perfect() && game.trip().is_none()
    }

    fn can_undo(&self) -> bool {
        !self.is_perfect() && self.map.snapshot.game.ruleset().has_undo
    }

    /// An arena leads on only once it has a medal, if it has any to win.
    fn offers_next(&self) -> bool {
        let Standing { marks, best, .. } = self.map.result.standing;
        !self.map.snapshot.game.ruleset().has_food()
            || marks.zip(best).is_some_and(|(marks, best)| marks.earned(best) > 0)
            || self.chosen().level.medals.is_none()
    }

    /// Whether the way onward is the main one, since the game earned a star or met its challenge.
    fn moves_on(&self) -> bool {
        let (game, chosen) = (&self.map.snapshot.game, self.chosen());
        if let Some(rival) = &self.map.result.rival {
            return game.score() >= rival.score;
        }
        let stars = match chosen.source {
            _ if self.finished.position.credit == Credit::Borrowed => None,
            // The marks of any other gate level may take a search, so they wait for the scoring.
            LevelSource::Packed(..) if game.ruleset().goal == Goal::CoverMost => {
                self.map.result.standing.prizes
            }
            LevelSource::Other | LevelSource::Trial => None,
            _ => store::stars(&chosen.level, game.score(), false),
        };
        stars > Some(0)
    }

    fn onward(&self, ctx: &Context) -> Option<Onward> {
        let chosen = self.chosen();
        let level = |next: ChosenLevel| Onward::Level(next.at(chosen.pace));
        match chosen.source {
            _ if self.map.result.rival.is_some() => self.can_challenge.then_some(Onward::Reply),
            _ if chosen.level.ruleset().travels() => Some(Onward::Trip),
            LevelSource::BuiltIn(_) | LevelSource::Packed(..) if !self.offers_next() => None,
            LevelSource::BuiltIn(entry)
                if self.map.result.standing.finishes_chapter
                    && !ctx.preferences.has_seen_ending(entry.place().0) =>
            {
                Some(Onward::Ending(entry))
            }
            LevelSource::BuiltIn(_) | LevelSource::Packed(..) if self.next_level.is_some() => {
                self.next_level.clone().map(level)
            }
            LevelSource::BuiltIn(entry) => (entry.shelf == Shelf::Gate).then_some(Onward::Map),
            LevelSource::Packed(..) => Some(Onward::Pack),
            LevelSource::Generated(recipe) => Some(Onward::Puzzle(recipe)),
            LevelSource::Daily { .. } => self.moves_on().then_some(Onward::CopyResult),
            LevelSource::Trip { .. } | LevelSource::Trial | LevelSource::Other => None,
        }
    }

    /// The first is the main one.
    fn ways(&self, ctx: &Context) -> Vec<Row<'static>> {
        let (main, others) = match self.map.snapshot.game.trip() {
            _ if self.is_review => (tr!("Watch"), Vec::new()),
            Some(_) if self.map.result.rival.is_none() => self.ways_after_trip(),
            None if self.finished.was_only_left => (tr!("Resume"), vec![Button::restart()]),
            _ => self.ways_after_level(ctx),
        };
        let score = self.map.snapshot.game.score();
        let rival = self.map.result.rival.as_ref().filter(|rival| rival.is_shown_at(score));
        let earlier = ctx.finished.before(&self.finished);
        let beside_watch =
            (rival.map(|_| Button::new(tr!("Watch theirs"), Command::WatchRival)))
                .or(keeping::button(&self.chosen().keepable))
                .or(earlier
                    .map(|_| Button::new(trc!("an earlier game", "Earlier"), Command::LastGame)));
        let looking_back: Row =
            (!self.is_review).then_some(Button::watch()).into_iter().chain(beside_watch).collect();
        let mut passing_on = vec![Button::share()];
        if self.can_challenge && self.map.result.rival.is_none() {
            passing_on.push(Button::new(tr!("Challenge"), Command::Challenge));
        }
        let buttons = [Button::new(main, Command::Proceed).lit(true)].into_iter().chain(others);
        let rows = buttons.map(|button| vec![button]).chain([looking_back, passing_on]);
        rows.filter(|row| !row.is_empty()).collect()
    }

    /// The main button's label, and the buttons under it.
    fn ways_after_level(&self, ctx: &Context) -> (&'static str, Vec<Button<'static>>) {
        let has_food = self.map.snapshot.game.ruleset().has_food();
        let again = if has_food { tr!("Play again") } else { tr!("Try again") };
        let onward = self.onward(ctx).as_ref().map(Onward::label);
        let (main, other) = match onward {
            Some(onward) if self.moves_on() => (onward, Some(Button::new(again, Command::Restart))),
            _ => (again, onward.map(|onward| Button::new(onward, Command::Next))),
        };
        let undo = self.can_undo().then_some(Button::new(tr!("Undo"), Command::Undo));
        let way_back = self.can_resume().then_some(Button::resume()).or(undo);
        let can_race =
            has_food && self.map.result.standing.best.is_some() && self.chosen().rival.is_none();
        let race = can_race.then(|| race_button(self.chosen()));
        (main, way_back.into_iter().chain(race).chain(other).collect())
    }

    fn ways_after_trip(&self) -> (&'static str, Vec<Button<'static>>) {
        let (main, other) = match self.chosen().source {
            LevelSource::Trip { repeats: false } => {
                (tr!("Play again"), Button::new(tr!("Race this trip"), Command::Race))
            }
            _ => (tr!("Try again"), Button::new(tr!("New trip"), Command::Next)),
        };
        let has_line = self.map.result.standing.result_line.is_some();
        let copy = has_line.then(|| Button::new(tr!("Copy result"), Command::CopyResult));
        let usual = [other]
            .into_iter()
            .chain(copy)
            .chain([Button::new(tr!("Best trips"), Command::BestTrips)]);
        (main, usual.collect())
    }

    fn copy_result(&self, ctx: &Context) -> Next {
        if let Some(line) = &self.map.result.standing.result_line {
            super::calendar::copy_result(line, ctx);
        }
        Next::Stay
    }

    fn challenge(&self, ctx: &mut Context) -> Next {
        let kind = if self.chosen().is_timed() { Challenge::Race } else { Challenge::Puzzle };
        if self.can_challenge {
            sharing::copy_code(Shared::Challenge(Arc::clone(&self.map.snapshot.run), kind), ctx);
        }
        Next::Stay
    }

    fn go_onward(&self, ctx: &mut Context) -> Next {
        let Some(onward) = self.onward(ctx) else { return Next::Stay };
        Next::replace(match onward {
            Onward::Level(next) => {
                match next.source {
                    LevelSource::BuiltIn(entry) => ctx.last_opened = Some(entry),
                    LevelSource::Packed(_, index) => ctx.last_packed = Some(index),
                    _ => (),
                }
                Destination::Game(next)
            }
            Onward::Ending(entry) => Destination::Ending(entry, Reach::Chapter),
            Onward::Map if ctx.is_outermost => Destination::Journey(JourneyPlace::UpNext),
            Onward::Map | Onward::Pack => return Next::Back,
            Onward::Puzzle(recipe) => Destination::NewPuzzle(recipe, Purpose::Play),
            Onward::Trip => Destination::Trip(TripChoice::Next),
            Onward::CopyResult => return self.copy_result(ctx),
            Onward::Reply => return self.challenge(ctx),
        })
    }

    fn run_command(&self, command: Command, ctx: &mut Context) -> Next {
        let position = &self.finished.position;
        let resume = |how: Resumption| Next::replace(Destination::Resume(position.clone(), how));
        match command {
            Command::Proceed if self.is_review => self.run_command(Command::Watch, ctx),
            Command::Proceed if self.finished.was_only_left => resume(Resumption::GoOn),
            Command::Proceed if self.moves_on() && self.onward(ctx).is_some() => {
                self.go_onward(ctx)
            }
            Command::Next => self.go_onward(ctx),
            Command::Proceed | Command::Restart if self.is_in_progress() => {
                resume(Resumption::Restart)
            }
            Command::Proceed | Command::Restart if position.chosen.level.ruleset().travels() => {
                Next::replace(trip_after(&position.chosen))
            }
            Command::Proceed | Command::Restart => {
                // A game that was only left is still stored, and would be taken up again.
                if self.finished.was_stopped && position.credit != Credit::Borrowed {
                    forget_stored(&position.chosen, ctx);
                }
                Next::replace(Destination::Game(position.chosen.clone()))
            }
            Command::Race if position.chosen.level.ruleset().travels() => {
                let source = LevelSource::Trip { repeats: true };
                Next::replace(Destination::Game(ChosenLevel { source, ..position.chosen.clone() }))
            }
            Command::CopyResult => self.copy_result(ctx),
            Command::Challenge => self.challenge(ctx),
            Command::Keep => {
                keeping::keep(&position.chosen.keepable, ctx);
                Next::Stay
            }
            Command::WatchRival => (position.chosen.rival.as_ref())
                .map_or(Next::Stay, |rival| Next::open(Destination::replay(rival.run.clone()))),
            Command::BestTrips => Next::open(Destination::BestTrips),
            Command::Race => switch_race(&position.chosen),
            Command::Undo if self.can_undo() => resume(Resumption::Undo),
            Command::Pause => resume(Resumption::GoOn),
            Command::Watch => Next::open(Destination::replay(position.run.clone())),
            Command::LastGame => {
                let earlier = ctx.finished.before(&self.finished).cloned();
                earlier.map(Destination::Review).map_or(Next::Stay, Next::open)
            }
            Command::Back => Next::Back,
            _ => sharing::run_command(command, Arc::clone(&self.map.snapshot), ctx),
        }
    }

    /// The keys that work whether or not a button shows them.
    fn other_key(&self, ui: &mut Ui) -> Option<Command> {
        let keys: &[Command] = match self.is_review {
            true => &[Command::Watch],
            false if matches!(self.chosen().source, LevelSource::Trip { .. }) => {
                &[Command::Restart, Command::Next, Command::Race]
            }
            false => &[Command::Restart, Command::Undo, Command::Next],
        };
        let anywhere = [Command::Challenge, Command::Keep, Command::LastGame];
        let ruleset = self.map.snapshot.game.ruleset();
        let is_over = !self.is_review && !self.can_resume();
        let restarts_on_any_key = ruleset.restarts_on_any_key && is_over && self.guard <= 0.0;
        let any_key =
            |ui: &mut Ui| (restarts_on_any_key && ui.any_key()).then_some(Command::Restart);
        ui.pressed_among(&[keys, &anywhere].concat()).or_else(|| any_key(ui))
    }
}

impl Screen for Results {
    fn scope(&self) -> Scope {
        Scope::FinalMap
    }

    fn help(&self) -> Option<Rules> {
        Some(help::rules_of(&self.chosen().level))
    }

    fn scenery(&self) -> Option<Scenery> {
        self.chosen().level.scenery
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        self.run_timers(ui);
        if self.map.snapshot.game.trip().is_some() && self.had_captions.is_none() {
            self.had_captions = Some(std::mem::replace(&mut ctx.preferences.picture.caption, true));
        }
        if let Some(standing) = self.finished.standing().filter(|_| !self.is_scored) {
            self.map.result.standing = standing.clone();
            self.is_scored = true;
        }
        let ways = self.ways(ctx);
        let command = self.map.show(ui, ctx, ways).or_else(|| self.other_key(ui));
        command.map_or(Next::Stay, |command| self.run_command(command, ctx))
    }

    fn leave(&mut self, ctx: &mut Context) {
        let caption = &mut ctx.preferences.picture.caption;
        *caption = self.had_captions.unwrap_or(*caption);
    }
}
