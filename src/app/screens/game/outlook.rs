//! What a game can still come to: its marks, and under gate rules the cells that are cut off.

use std::sync::Arc;

use crate::app::chosen::{ChosenLevel, Credit};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::screens::note::Note;
use crate::app::screens::scoreboard::Scoreboard;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::replay::Recorder;
use crate::rules::{Game, Goal};
use crate::scene::{Colour, Icon};
use crate::store::{MOST_STARS, Marks};
use crate::text::{tr, trn};

/// On a field with more lanes than this, the search for cells that are cut off is a job.
const MOST_LANES_IN_A_FRAME: usize = 20_000;

#[derive(Debug, Default)]
struct CutOff {
    lanes: Vec<bool>,
    count: usize,
}

impl CutOff {
    fn of(game: &Game) -> Self {
        let lanes = game.cut_off_lanes();
        Self { count: lanes.iter().filter(|&&is_cut_off| is_cut_off).count(), lanes }
    }
}

#[derive(Debug, Default)]
pub(super) struct Outlook {
    pub(super) marks: Option<Marks>,
    finding_marks: Option<Job<Option<Marks>>>,
    cut_off: CutOff,
    searching: Job<CutOff>,
    /// The revision of the position that was last searched, and its steps.
    searched: Option<(u64, u64)>,
}

impl Outlook {
    /// `revision` must change whenever the position does.
    pub(super) fn update(
        &mut self,
        chosen: &ChosenLevel,
        credit: Credit,
        recorder: &Recorder,
        revision: u64,
        ctx: &Context,
    ) {
        if credit == Credit::Borrowed {
            self.marks = None;
        } else {
            let finding = self.finding_marks.get_or_insert_with(|| {
                let level = Arc::clone(&chosen.level);
                ctx.jobs.fetch("Setting the stars", async move |_| Marks::of(&level))
            });
            self.marks = finding.take().flatten().or(self.marks);
        }
        if chosen.level.ruleset().goal == Goal::CoverMost {
            self.search(recorder, revision, ctx);
        }
    }

    fn search(&mut self, recorder: &Recorder, revision: u64, ctx: &Context) {
        let game = recorder.game();
        let position = Some((revision, game.steps()));
        // Going on only cuts more off, so an earlier answer holds until a step is taken back.
        if self.searched.is_some_and(|(_, steps)| steps > game.steps()) {
            self.cut_off = CutOff::default();
            self.searching = Job::default();
        }
        if let Some(found) = self.searching.take() {
            self.cut_off = found;
        }
        if self.searched == position || self.searching.is_pending() {
            return;
        }
        self.searched = position;
        if game.field().lane_count() <= MOST_LANES_IN_A_FRAME {
            self.cut_off = CutOff::of(game);
        } else {
            let run = recorder.run();
            self.searching =
                ctx.jobs.spawn("Looking for cells that are cut off", async move |_| {
                    run.play().map(|game| CutOff::of(&game)).unwrap_or_default()
                });
        }
    }

    pub(super) fn scoreboard<'a>(
        &self,
        game: &'a Game,
        best: Option<u64>,
        credit: Credit,
    ) -> Scoreboard<'a> {
        let is_hinted = credit.aids().is_some_and(|aids| aids.hinted);
        Scoreboard {
            to_beat: None,
            game,
            best,
            marks: self.marks,
            cut_off: self.cut_off.count,
            is_hinted,
        }
    }

    pub(super) fn mark_cells(&self, ui: &mut Ui, stage: &Stage, game: &Game) {
        if self.cut_off.count == 0 {
            return;
        }
        for cell in stage.cells_to_mark(ui) {
            if game.field().lanes_on(cell).any(|lane| self.cut_off.lanes[lane.index]) {
                stage.icon_on(ui, cell, Icon::CutOff, Colour::WHITE);
            }
        }
    }

    pub(super) fn note(&self, game: &Game) -> Option<Note> {
        let count = self.cut_off.count;
        let title = match count {
            0 => return None,
            1 => tr!("One cell is cut off.").to_owned(),
            _ => trn!("{n} cell is cut off.", "{n} cells are cut off.", count),
        };
        let within_reach = (game.floor() - count) as u64;
        let detail = match (self.marks.map(|marks| marks.earned(within_reach)), count) {
            (Some(MOST_STARS), _) => tr!("Even the longest route leaves some out."),
            (Some(1), 1) => tr!("Undo to get it back, or go on for a star."),
            (Some(2), 1) => tr!("Undo to get it back, or go on for two stars."),
            (_, 1) => tr!("Undo to get it back."),
            (Some(1), _) => tr!("Undo to get them back, or go on for a star."),
            (Some(2), _) => tr!("Undo to get them back, or go on for two stars."),
            _ => tr!("Undo to get them back."),
        };
        Some(Note::new(title, detail))
    }
}
