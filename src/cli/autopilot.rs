//! `autopilot`: the computer plays classic games or a trip, and their figures are printed.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde::Serialize;

use super::game_flags::ReadArgs;
use super::input::{self, Origin, USUAL_FIELDS};
use super::misuse::wrong_usage;
use super::output::Outputs;
use super::parallel;
use super::saving::SaveArgs;
use super::terminal::{self, Failed};
use super::values::{self, Size, within};
use crate::format::{Diagnostic, GameReport, Overrides};
use crate::progress::finish;
use crate::replay::{Run, Snapshot};
use crate::rules::{
    ClassicOptions, Game, LENGTHS, Level, MAX_FIELDS, MAX_STEPS, Modes, Outcome, RuleError, Rules,
    Script,
};
use crate::scene;
use crate::solvers::pilot::{self, Autopilot, Refusal};
use crate::solvers::trip;
use crate::text::{counted, grouped};

#[derive(Debug, Args)]
#[command(mut_arg("solution", |it| it.hide(true)))]
pub(super) struct AutopilotArgs {
    /// A path, a name from `snakefield levels`, or `endless` [default: classic]
    level: Option<PathBuf>,
    /// Play on an open field of this many floor cells
    #[arg(long, value_name = "COLSxROWS", conflicts_with = "level", value_parser = values::size)]
    size: Option<Size>,
    /// The snake's starting length [default: the level's, or 3]
    #[arg(long, value_name = "N", value_parser = within(LENGTHS))]
    length: Option<usize>,
    /// Classic modes, with commas: peaceful, golden, speed-up; or none
    #[arg(long, value_name = "LIST", value_parser = values::modes)]
    modes: Option<Modes>,
    /// For `endless`: stop after this many fields [default: 9]
    #[arg(long, value_name = "N", requires = "level", conflicts_with_all = ["length", "modes", "games"], value_parser = within(1..=MAX_FIELDS))]
    fields: Option<usize>,
    /// How many games to play, on all cores
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(1..=1_000_000))]
    games: usize,
    /// The first game's seed; each later game's is one more [default: the level's, or 0]
    #[arg(long, value_name = "N", value_parser = values::whole)]
    seed: Option<u64>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadArgs,
    #[command(flatten)]
    saving: SaveArgs,
}

#[derive(Serialize)]
struct AutopilotReport {
    games: usize,
    won: usize,
    /// Games in which the autopilot could get no further.
    stopped: usize,
    /// Games that reached the most steps that a game may have.
    at_limit: usize,
    mean_steps: f64,
    sd_steps: f64,
    /// The share of the floor that the snake covered at the end, from 0 to 1.
    mean_fill: f64,
}

struct GameResult {
    outcome: Option<Outcome>,
    steps: f64,
    fill: f64,
    /// Kept only if it is to be saved.
    record: Option<Box<Snapshot>>,
}

pub(super) fn play_games(args: &AutopilotArgs) -> Result<(), Failed> {
    args.saving.refuse_solution();
    if let Some(Ok(Origin::Endless)) = args.level.as_deref().map(Origin::find) {
        return play_trip(args);
    }
    if args.fields.is_some() {
        wrong_usage("--fields is only for `autopilot endless`");
    }
    let (origin, level) = choose_level(args)?;
    if let Some(refusal) = pilot::refusal(&level) {
        return Err(match (refusal, &origin) {
            (Refusal::Match, Some(origin)) => origin.refuse(
                &Diagnostic::new(refusal.to_string())
                    .help("`snakefield match` plays it, as in `--seat hard --seat medium`"),
            ),
            _ => terminal::fail(refusal),
        });
    }
    let outputs = Outputs::beside_figures(&args.saving, &args.reading.order, origin.as_ref())?;
    outputs.check_size(&Game::new(level.clone()).map_err(terminal::fail)?)?;
    let first_seed = args.seed.or(level.classic.seed).unwrap_or(0);
    let games = parallel::map("Playing", args.games, parallel::cores(), |number| {
        let mut level = level.clone();
        level.classic.seed = Some(first_seed.wrapping_add(number as u64));
        play(level, number == 0 && !outputs.is_empty())
    });
    let mut games: Vec<GameResult> =
        games.into_iter().collect::<Result<_, _>>().map_err(terminal::fail)?;

    let report = AutopilotReport::of(&games);
    let printed =
        if args.json { terminal::print_json(&report) } else { terminal::print(report.in_words()) };
    let record = games.first_mut().and_then(|game| game.record.take());
    record.map_or(Ok(()), |end| outputs.write_moment(*end)).and(printed)
}

fn play_trip(args: &AutopilotArgs) -> Result<(), Failed> {
    let classic = [
        ("--length", args.length.is_some()),
        ("--modes", args.modes.is_some()),
        ("--games", args.games > 1),
    ];
    if let Some((flag, _)) = classic.iter().find(|(_, is_given)| *is_given) {
        wrong_usage(&format!("{flag} is only for classic games"));
    }
    let outputs = Outputs::beside_figures(&args.saving, &args.reading.order, None)?;
    let (seed, fields) = (args.seed.unwrap_or(0), args.fields.unwrap_or(USUAL_FIELDS));
    let run = terminal::with_progress("Playing", |progress| {
        finish(trip::perfect_trip(seed, fields, progress))
    });
    let end = run.and_then(Snapshot::at_end).map_err(terminal::fail)?;
    outputs.check_size(&end.game)?;
    let printed = match args.json {
        true => terminal::print_json(&GameReport::at_end(&end.game, false)),
        false => terminal::print(format!(
            "Finished {}, for {} points.\n",
            scene::fields_words(&end.game),
            grouped(end.game.score())
        )),
    };
    if outputs.is_empty() { printed } else { outputs.write_moment(end).and(printed) }
}

fn choose_level(args: &AutopilotArgs) -> Result<(Option<Origin>, Level), Failed> {
    let usual = ClassicOptions::default();
    let length = args.length.unwrap_or(usual.length);
    let options = ClassicOptions { length, modes: args.modes.unwrap_or_default(), ..usual };
    let Some(path) = args.level.as_deref() else {
        let (cols, rows) = args.size.map_or((40, 20), |size| (size.cols, size.rows));
        return Ok((None, Level::open_classic(cols, rows, options).map_err(terminal::fail)?));
    };
    let as_classic = Overrides {
        rules: Some(Rules::Classic),
        modes: args.modes,
        level_only: true,
        ..args.reading.overrides()
    };
    let (origin, document) = input::open(path, &as_classic)?;
    let level = document.into_run().level;
    let mut level = Level { solution: None, ..Arc::unwrap_or_clone(level) };
    level.classic.length = args.length.unwrap_or(level.classic.length);
    Ok((Some(origin), level))
}

fn play(level: Level, keep: bool) -> Result<GameResult, RuleError> {
    let mut game = Game::new(level)?;
    let mut autopilot = Autopilot::new(&game);
    let mut script = keep.then(Script::default);
    while let Some(direction) = autopilot.choose(&game)
        && game.step(direction).moved()
    {
        if let Some(script) = &mut script {
            script.push_step(direction);
        }
    }
    game.stop();
    let run = script.map(|script| Run::with_scripts(Arc::clone(game.level()), [script]));
    Ok(GameResult {
        outcome: game.outcome(),
        steps: game.steps() as f64,
        fill: game.length() as f64 / game.floor() as f64,
        record: run.map(|run| Box::new(Snapshot::new(run, game))),
    })
}

impl GameResult {
    fn is_at_limit(&self) -> bool {
        self.outcome == Some(Outcome::Stopped) && self.steps == MAX_STEPS as f64
    }
}

impl AutopilotReport {
    fn of(games: &[GameResult]) -> Self {
        let mean = |figure: &dyn Fn(&GameResult) -> f64| {
            games.iter().map(figure).sum::<f64>() / games.len() as f64
        };
        let ended =
            |outcome: Outcome| games.iter().filter(|game| game.outcome == Some(outcome)).count();
        let at_limit = games.iter().filter(|game| game.is_at_limit()).count();
        let mean_steps = mean(&|game| game.steps);
        Self {
            games: games.len(),
            won: ended(Outcome::Filled),
            stopped: ended(Outcome::Stopped) - at_limit,
            at_limit,
            mean_steps,
            sd_steps: mean(&|game| (game.steps - mean_steps).powi(2)).sqrt(),
            mean_fill: mean(&|game| game.fill),
        }
    }

    fn one_game_in_words(&self) -> String {
        let steps = counted(self.mean_steps as u64, "step");
        let filled = format!("filling {:.1}% of the floor", self.mean_fill * 100.0);
        match (self.won, self.stopped) {
            _ if self.at_limit > 0 => format!("Stopped at the limit of {steps}, {filled}.\n"),
            (0, 0) => format!("Lost after {steps}, {filled}.\n"),
            (0, _) => format!("Stopped after {steps}, {filled}: it could make no more progress.\n"),
            _ => format!("Won in {steps}, {filled}.\n"),
        }
    }

    fn in_words(&self) -> String {
        if self.games == 1 {
            return self.one_game_in_words();
        }
        let mut text = format!(
            "Won {} of {}, in a mean of {} steps (standard deviation {}), filling {:.1}% of the floor.\n",
            grouped(self.won as u64),
            counted(self.games as u64, "game"),
            grouped(self.mean_steps.round() as u64),
            grouped(self.sd_steps.round() as u64),
            self.mean_fill * 100.0
        );
        let limit = format!("reached the limit of {}", counted(MAX_STEPS, "step"));
        for (games, cause) in
            [(self.stopped, "could make no more progress"), (self.at_limit, &limit)]
        {
            if games > 0 {
                text += &format!("In {} it {cause}, and stopped.\n", counted(games as u64, "game"));
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::{AutopilotReport, GameResult, MAX_STEPS, Outcome};

    fn stopped_after(steps: &[u64]) -> AutopilotReport {
        let game = |&steps: &u64| GameResult {
            outcome: Some(Outcome::Stopped),
            steps: steps as f64,
            fill: 0.5,
            record: None,
        };
        AutopilotReport::of(&steps.iter().map(game).collect::<Vec<_>>())
    }

    #[test]
    fn the_limit_of_steps_is_told_from_being_stuck() {
        assert_eq!(
            stopped_after(&[MAX_STEPS]).in_words(),
            "Stopped at the limit of 100,000,000 steps, filling 50.0% of the floor.\n"
        );
        let report = stopped_after(&[7, MAX_STEPS, MAX_STEPS]);
        assert!(report.in_words().ends_with(
            "In 1 game it could make no more progress, and stopped.\n\
             In 2 games it reached the limit of 100,000,000 steps, and stopped.\n"
        ));
        let json = serde_json::to_value(&report).unwrap();
        assert_eq!([&json["stopped"], &json["at_limit"]], [1, 2]);
    }
}
