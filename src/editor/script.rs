//! A script that is being edited, and played again after every change.

use std::sync::Arc;

use super::{Draft, Editor, EditorKind, ScriptEdit, Work};
use crate::replay::{Playback, Run};
use crate::rules::Cell;
use crate::text::{grouped, tr};

/// Every edit plays the run again within a frame.
const MOST_TURNS: usize = 10_000;
const MOST_TICKS: u64 = 100_000;
const MOST_CELLS: usize = 500 * 500;

/// A cell that the head came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waypoint {
    pub(crate) cell: Cell,
    pub(crate) turn: usize,
    /// The steps that the turn has made, with this one.
    pub(crate) steps: u32,
}

#[derive(Debug)]
pub(crate) struct EditedScript {
    /// At the end of the run.
    playback: Playback,
    route: Vec<Waypoint>,
    editor: Editor,
    /// Whether the last edit may be joined by the next.
    is_open: bool,
}

impl EditedScript {
    pub(crate) fn run(&self) -> &Arc<Run> {
        self.playback.run()
    }

    pub(crate) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(crate) fn route(&self) -> &[Waypoint] {
        &self.route
    }

    /// As [`Self::replace`].
    pub(crate) fn apply(&mut self, edit: ScriptEdit) -> Result<(), String> {
        self.replace(edit.applied_to(&self.playback)?)
    }

    /// One undo takes back all that was done since [`Self::begin_edit`]. If `run` cannot be played,
    /// nothing changes, and the error is fit to show.
    pub(crate) fn replace(&mut self, run: Run) -> Result<(), String> {
        if run == **self.run() {
            return Ok(());
        }
        (self.playback, self.route) = play(run)?;
        let joins_last = std::mem::replace(&mut self.is_open, true);
        self.editor.replace(Draft::of_run(self.playback.run()), joins_last);
        Ok(())
    }

    pub(crate) fn begin_edit(&mut self) {
        self.is_open = false;
    }

    /// Goes back or forth among the edits by `step`, and says whether it could.
    fn travel(&mut self, step: fn(&mut Editor) -> bool) -> bool {
        self.is_open = false;
        let has_moved = step(&mut self.editor);
        (self.playback, self.route) =
            play(self.editor.draft().to_run()).expect("the run has been played before");
        has_moved
    }
}

impl Work for EditedScript {
    const KIND: EditorKind = EditorKind::Script;

    fn of(draft: Draft) -> Result<Self, String> {
        let (playback, route) = play(draft.to_run())?;
        let editor = Editor::new(Draft::of_run(playback.run()));
        Ok(Self { playback, route, editor, is_open: false })
    }

    fn editor(&self) -> &Editor {
        &self.editor
    }

    fn take_in(&mut self, draft: Draft) -> Result<(), String> {
        self.begin_edit();
        self.replace(draft.to_run())?;
        self.begin_edit();
        Ok(())
    }

    fn undo(&mut self) -> bool {
        self.travel(Editor::undo)
    }

    fn redo(&mut self) -> bool {
        self.travel(Editor::redo)
    }
}

fn play(run: Run) -> Result<(Playback, Vec<Waypoint>), String> {
    if run.level.is_match() {
        return Err(tr!("the turns of a match cannot be edited here").to_owned());
    } else if run.level.entry().cell().is_none() {
        return Err(tr!("the level has no first cell for a script to start from").to_owned());
    } else if run.turns().len() > MOST_TURNS {
        return Err(tr!(
            "a script of more than {most} turns is too large to edit here",
            most = grouped(MOST_TURNS as u64)
        ));
    } else if run.level.field.terrain().len() > MOST_CELLS {
        return Err(tr!(
            "a script of more than {most} cells is too large to edit here",
            most = grouped(MOST_CELLS as u64)
        ));
    }
    let mut playback = Playback::new(run).map_err(|error| error.to_string())?;
    if playback.duration() > MOST_TICKS {
        return Err(tr!(
            "a script of more than {most} steps is too large to edit here",
            most = grouped(MOST_TICKS)
        ));
    }
    let mut route: Vec<Waypoint> = Vec::new();
    while !playback.is_at_end() {
        let has_moved = playback.advance().moved();
        if let (true, Some(cell), Some(turn)) =
            (has_moved, playback.game().head(), playback.current_turn())
        {
            let before = route.last().filter(|last| last.turn == turn).map_or(0, |last| last.steps);
            route.push(Waypoint { cell, turn, steps: before + 1 });
        }
    }
    Ok((playback, route))
}
