//! Scripts to trace and levels to solve with a pencil, and apart from them their answers.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::Booklet;
use super::flow::{Flow, Heading, TO_DRAW_IN};
use crate::export::caption::Caption;
use crate::export::gallery::Gallery;
use crate::export::{ExportOptions, invalid};
use crate::format::level_alone;
use crate::replay::{Run, Snapshot};
use crate::rules::{Entry as Start, Goal, Level};
use crate::scene::{cells_of, tile_rules};
use crate::solvers::route::{SolveOptions, SolveStatus, answer_for};
use crate::text::{Language, printable, tr};

/// For each level that has no solution in it.
const SEARCH_TIME: Duration = Duration::from_secs(3);
/// A task needs all of its turns. These are more than a page holds, so a longer one is refused.
const MOST_TURNS: usize = 2000;

pub(crate) struct Task {
    pub(crate) end: Snapshot,
    /// A script may have no turns too.
    pub(crate) is_level: bool,
    /// What is printed in place of its start.
    pub(crate) given: Option<Snapshot>,
}

#[derive(Default)]
pub(crate) struct Worksheet {
    tasks: Gallery,
    answers: Gallery,
    /// What each task asks for, if it asks anything.
    sentences: Vec<Option<&'static str>>,
    tile_rules: Vec<&'static str>,
    has_scripts: bool,
}

/// A game of eating, a match or a trip is only shown.
fn task_of(level: &Level, is_level: bool) -> Option<&'static str> {
    Some(match (level.ruleset().goal, is_level) {
        (Goal::CoverMost, true) => {
            tr!(
                "Draw the longest snake that you can, from its start, without entering a cell twice."
            )
        }
        (Goal::CoverMost, false) => {
            tr!(
                "Draw the snake that the turns make. D 2 means down 2 cells. A wall or an obstacle ends a turn, and hitting the snake ends the game."
            )
        }
        (Goal::CoverAll, true) if level_alone(level).entry() == Start::Free => {
            tr!(
                "Pick a cell to start on, and cover every cell with a snake that turns only where it is stopped."
            )
        }
        (Goal::CoverAll, true) => {
            tr!("Cover every cell with a snake that turns only where it is stopped.")
        }
        (Goal::CoverAll, false) => {
            tr!("Draw the snake that the moves make: each slides until it is stopped.")
        }
        (Goal::Eat | Goal::Outlast | Goal::Travel, _) => return None,
    })
}

impl Worksheet {
    pub(crate) async fn add(
        &mut self,
        Task { end, is_level, given }: Task,
        with_answer: bool,
        options: &ExportOptions,
    ) -> io::Result<()> {
        let language = options.language;
        let sentence = language.speak(|| task_of(&end.run.level, is_level));
        let mut task_options =
            ExportOptions { title: None, most_turns: MOST_TURNS, ..options.clone() };
        if !is_level && sentence.is_some() {
            // It has the turns listed.
            task_options.after_turn.get_or_insert(0);
        }
        let task = match given {
            Some(given) => given,
            None if is_level || sentence.is_none() => end.clone(),
            None => end.after_turn(0).await.map_err(invalid)?.unwrap_or_else(|| end.clone()),
        };
        task_options.is_solution &= is_level && task.game.duration() > 0;
        self.tasks.add_game(task, &task_options).await?;
        let number = self.sentences.len() + 1;
        let caption = number_last(&mut self.tasks, number);
        if let Some(caption) = caption.filter(|_| sentence.is_some()) {
            let has_no_turns = !is_level && end.run.turns().is_empty();
            caption.lines = Vec::from_iter(
                has_no_turns.then(|| language.speak(|| tr!("There are no turns.").to_owned())),
            );
        }
        self.sentences.push(sentence);
        self.has_scripts |= !is_level && sentence.is_some();
        for rule in language.speak(|| tile_rules(&end.run.level)).filter(|_| sentence.is_some()) {
            self.tile_rules.extend((!self.tile_rules.contains(&rule)).then_some(rule));
        }
        if with_answer && sentence.is_some() {
            let (answer, remark) =
                if is_level { solved(end, language).await? } else { (end, None) };
            let options = ExportOptions { after_turn: None, is_solution: is_level, ..task_options };
            self.answers.add_game(answer, &options).await?;
            if let (Some(caption), Some(remark)) = (number_last(&mut self.answers, number), remark)
            {
                caption.lines = vec![remark];
            }
        }
        Ok(())
    }

    pub(crate) fn titles(&self) -> impl Iterator<Item = String> {
        self.tasks.titles()
    }

    pub(crate) fn is_overfull(&self) -> bool {
        self.tasks.is_overfull()
    }

    /// A pack that has only levels is a book of puzzles, with no line for a name.
    pub(crate) fn into_booklet(
        self,
        pack_name: Option<&str>,
        options: &ExportOptions,
    ) -> io::Result<Booklet> {
        let Self { mut tasks, answers, sentences, tile_rules, has_scripts } = self;
        let count = |sentence: &Option<&str>| sentences.iter().filter(|it| *it == sentence).count();
        let usual = sentences.iter().rev().copied().max_by_key(count);
        let usual = usual.ok_or_else(|| invalid("there is nothing to draw"))?;
        for (entry, &sentence) in tasks.entries.iter_mut().zip(&sentences) {
            entry.caption.lines.extend(sentence.filter(|_| sentence != usual).map(str::to_owned));
        }
        let named = options.title.as_deref().or(pack_name).filter(|title| !title.is_empty());
        let title = printable(named.unwrap_or(options.language.speak(|| tr!("Worksheet"))));
        let sentences = usual.into_iter().chain(tile_rules);
        let answers_heading = Heading {
            title: options.language.speak(|| tr!("{title}: answers", title)),
            has_name_line: false,
            sentences: Vec::new(),
        };
        let heading = Heading {
            title,
            has_name_line: pack_name.is_none() || has_scripts,
            sentences: sentences.map(str::to_owned).collect(),
        };
        Flow::new(options, TO_DRAW_IN)
            .booklet(vec![(heading, tasks.entries), (answers_heading, answers.entries)])
    }
}

/// Numbers the field that was last added, and returns its caption.
fn number_last(gallery: &mut Gallery, number: usize) -> Option<&mut Caption> {
    let caption = &mut gallery.entries.last_mut()?.caption;
    caption.title = format!("{number}. {}", caption.title);
    Some(caption)
}

/// The answer to an unplayed level, and what to say of it if not its figures.
async fn solved(unplayed: Snapshot, language: Language) -> io::Result<(Snapshot, Option<String>)> {
    let level = &unplayed.run.level;
    let mut is_proved = true;
    let found = match &level.solution {
        Some(turns) => Ok(Run::new(Arc::clone(level), turns.clone())),
        None => {
            let options = SolveOptions { time_limit: Some(SEARCH_TIME), ..SolveOptions::default() };
            let answer = answer_for(level, &options).await.map_err(invalid)?;
            is_proved = answer.status == SolveStatus::Solved;
            answer.run.ok_or(answer.status)
        }
    };
    language.speak(|| {
        Ok(match found.map(Snapshot::at_end) {
            Ok(end) => {
                let end = end.map_err(invalid)?;
                let (length, floor) = (end.game.length(), end.game.floor());
                let cover = match is_proved {
                    true => cells_of(length, floor),
                    false => tr!("The best found: {cells}", cells = cells_of(length, floor)),
                };
                (end, Some(cover))
            }
            Err(SolveStatus::Unsolvable) => (unplayed, Some(tr!("It has no solution.").to_owned())),
            Err(_) => (unplayed, Some(tr!("No solution was found in time.").to_owned())),
        })
    })
}
