//! The editor's buttons: tools, the level's settings and its runs.

use std::sync::Arc;

use super::EditorScreen;
use super::checks::Solvability;
use crate::app::context::Context;
use crate::app::exports::Subject;
use crate::app::navigation::{Destination, Next};
use crate::built_in;

use crate::app::keymap::Command;
use crate::app::screens::page::{section, tabs};
use crate::app::screens::speed::{speed_stepper, tick_stepper};
use crate::app::screens::{hud, sharing};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, cycled, height, space, stepped};
use crate::editor::{Edit, LevelKind, RunSlot};
use crate::replay::Run;
use crate::rules::{ClassicOptions, Direction, FOODS, Goal, Level, MAX_SIDE, Mode, Modes, Scenery};
use crate::scene;
use crate::text::{capitalised, tr, trc, trn};

const LONGEST_NAME: usize = 60;
const LOW_ROW: f32 = 28.0;
const GOALS: [Option<usize>; 7] =
    [None, Some(30), Some(50), Some(100), Some(200), Some(500), Some(1000)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pane {
    Draw,
    Level,
    Runs,
}

/// Every size up to 64, and then fewer, so that a held key gets to any size soon.
fn sides() -> impl Iterator<Item = usize> {
    (3..64).chain((64..256).step_by(8)).chain((256..=MAX_SIDE).step_by(128))
}

impl EditorScreen {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, ctx: &mut Context, row: Rect) -> Next {
        let mut buttons = vec![
            Button::new(tr!("New"), Command::New),
            Button::undo(),
            Button::redo(),
            Button::new(tr!("Play"), Command::Play),
            Button::share(),
            Button::new(tr!("Save"), Command::Save).lit(!self.document.is_saved()),
            Button::new(tr!("Save as"), Command::SaveAs),
            Button::back(),
        ];
        buttons.retain(|button| button.command != Some(Command::Share) || !ui.is_compact());
        let command = ui.keycaps(row, &buttons);
        match command {
            Some(Command::New) if self.document.may_leave(Command::New, ctx) => {
                return Next::open(Destination::StartFrom);
            }
            Some(Command::Play) => return self.try_out(ctx),
            Some(Command::Share) => return self.share(Command::Share, ctx),
            Some(Command::Back) => {
                return Next::back_if(
                    !self.pen.lift_shape() && self.document.may_leave(Command::Back, ctx),
                );
            }
            Some(other) => self.document.run_command(other, ui, ctx),
            None => (),
        }
        if matches!(command, Some(Command::Undo | Command::Redo)) {
            self.pen.lift();
        }
        Next::Stay
    }

    pub(super) fn share(&self, command: Command, ctx: &mut Context) -> Next {
        let unplayed = Run::new(Arc::clone(&self.document.work.draft().level), Vec::new());
        sharing::run_command(command, Subject::Run(unplayed.into()), ctx)
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, ctx: &mut Context, mut panel: Rect) -> Next {
        let label =
            if self.document.is_saved() { tr!("EDITOR") } else { tr!("EDITOR  ·  NOT SAVED") };
        if !ui.is_compact() {
            let title = built_in::title(&self.document.work.draft().level);
            hud::heading(ui, &mut panel, label, &title);
            panel.cut_top(space::TIGHT);
        }
        let panes = [
            (Pane::Draw, trc!("verb", "Draw")),
            (Pane::Level, tr!("Level")),
            (Pane::Runs, tr!("Runs")),
        ];
        let pane = tabs(ui, ui.row(&mut panel, height::COMPACT), &panes, self.pane);
        ui.enter_zone(Zone::Main);
        let next = ui.scrolling(panel, |ui, room| self.open_pane(ui, ctx, room));
        ui.enter_zone(Zone::Frame);
        if pane != self.pane {
            self.pane = pane;
            ui.refocus();
        }
        next
    }

    fn open_pane(&mut self, ui: &mut Ui, ctx: &mut Context, room: &mut Rect) -> Next {
        let level = Arc::clone(&self.document.work.draft().level);
        match self.pane {
            Pane::Draw => self.pen.tools(ui, room, self.document.work.draft()),
            Pane::Level => self.settings(ui, room, &level),
            Pane::Runs if LevelKind::of(&level).is_match => {
                let words = tr!(
                    "An arena for a match keeps no runs. Play it, and save a round from there."
                );
                ui.paragraph(room, words, Ink::dim(TextSize::Small));
            }
            Pane::Runs => return self.runs(ui, ctx, room, &level),
        }
        if !ui.is_compact() {
            return Next::Stay;
        }
        room.cut_top(space::TIGHT);
        let shared = ui.keycap_grid(room, &[Button::share()]);
        shared.map_or(Next::Stay, |command| self.share(command, ctx))
    }

    fn settings(&mut self, ui: &mut Ui, room: &mut Rect, level: &Level) {
        // A classic level has so many options that their rows are lower.
        let low = ui.tall(if level.ruleset().has_food() { LOW_ROW } else { height::COMPACT });

        if self.typed_name.trim() != level.name {
            self.typed_name.clone_from(&level.name);
        }
        let mut edits: Vec<Edit> = Vec::new();
        if ui.text_field(room.row(low), tr!("Name"), &mut self.typed_name, LONGEST_NAME) {
            edits.push(Edit::Name(self.typed_name.clone()));
        }
        let kind = LevelKind::of(level);
        let mut row = |name: &str, value: String| ui.stepper(room.row(low), name, &value);
        edits.extend(
            row(tr!("Rules"), capitalised(&kind.name()))
                .map(|step| Edit::Kind(cycled(&LevelKind::all(), &kind, step))),
        );
        let sceneries: Vec<Option<Scenery>> =
            [None].into_iter().chain(Scenery::ALL.map(Some)).collect();
        edits.extend(
            row(
                tr!("Scenery"),
                capitalised(level.scenery.map_or(trc!("scenery", "none"), Scenery::label)),
            )
            .map(|step| Edit::Scenery(cycled(&sceneries, &level.scenery, step))),
        );
        let rows = level.field.rows();
        let cols = level.field.cols();
        edits.extend(
            row(tr!("Columns"), cols.to_string())
                .map(|step| Edit::Resize { rows, cols: stepped(sides(), cols, step) }),
        );
        edits.extend(
            row(tr!("Rows"), rows.to_string())
                .map(|step| Edit::Resize { rows: stepped(sides(), rows, step), cols }),
        );
        if level.ruleset().has_food() {
            let mut options = level.classic;
            let ClassicOptions { length, heading, food, wrap, seed, .. } = &mut options;
            *length = row(tr!("Length"), length.to_string())
                .map_or(*length, |step| stepped(1..1000, *length, step));
            if kind.is_match {
                let goal = level.goal.map_or(trc!("goal", "None").to_owned(), |goal| {
                    trn!("{n} point", "{n} points", goal)
                });
                edits.extend(
                    row(tr!("Goal"), goal).map(|step| Edit::Goal(stepped(GOALS, level.goal, step))),
                );
            } else {
                *heading = row(trc!("direction", "Heading"), capitalised(heading.label()))
                    .map_or(*heading, |step| cycled(&Direction::ALL, heading, step));
            }
            *food = row(tr!("Foods"), food.to_string())
                .map_or(*food, |step| stepped(FOODS, *food, step));
            *wrap ^=
                row(tr!("Edges"), if *wrap { tr!("Wrapping") } else { tr!("Solid") }.to_owned())
                    .is_some();
            if let Some(step) =
                row(tr!("Seed"), seed.map_or(tr!("Random").to_owned(), |seed| seed.to_string()))
            {
                *seed = seed
                    .map_or((step > 0).then_some(0), |seed| seed.checked_add_signed(step as i64));
            }
            mode_switches(ui, room, &mut options.modes);
            edits.extend((options != level.classic).then_some(Edit::Options(options)));
        }
        if level.ruleset().has_clock {
            for stepper in [speed_stepper, tick_stepper] {
                edits.extend(stepper(ui, room.row(low), level.tick_ms).map(Edit::Tick));
            }
        }
        if RunSlot::ALL.into_iter().any(|slot| self.document.work.draft().script(slot).is_some()) {
            ui.paragraph(
                room,
                tr!("Changing the rules drops the level's turns and solution."),
                Ink::dim(TextSize::Small),
            );
        }
        edits.into_iter().for_each(|edit| _ = self.document.work.apply(edit));
    }

    fn runs(&mut self, ui: &mut Ui, ctx: &mut Context, room: &mut Rect, level: &Level) -> Next {
        let mut next = Next::Stay;
        let trial = self
            .trial
            .as_ref()
            .filter(|(_, revision)| *revision == self.document.work.revision())
            .map(|(trial, _)| Arc::clone(trial));
        let mut edit: Option<Edit> = None;
        for slot in RunSlot::ALL {
            let script = self.document.work.draft().script(slot);
            let length = script
                .map_or(tr!("none").to_owned(), |turns| trn!("{n} turn", "{n} turns", turns.len()));
            section(ui, room, &format!("{}  ·  {length}", slot.name()));
            if let Some(trial) = &trial
                && ui.button(
                    ui.row(room, height::COMPACT),
                    Button::keyless(match slot {
                        RunSlot::Turns => tr!("Keep your try as turns"),
                        RunSlot::Solution => tr!("Keep your try as solution"),
                    }),
                )
            {
                edit = Some(Edit::Keep(slot, Arc::clone(trial)));
            }
            if let Some(turns) = script {
                let [left, right] = ui.row(room, height::COMPACT).columns();
                if ui.button(left, Button::keyless(tr!("Watch"))) {
                    let level = Arc::clone(&self.document.work.draft().level);
                    next = Next::open(Destination::replay(Run::new(level, turns.to_vec())));
                }
                edit = edit.or(ui
                    .button(right, Button::keyless(tr!("Clear")))
                    .then_some(Edit::Clear(slot)));
            }
        }
        if let Some(solved) = self.checks.verdict.as_ref().and_then(Solvability::solution)
            && ui.button(ui.row(room, height::COMPACT), Button::keyless(tr!("Keep the solver's")))
        {
            edit = Some(Edit::Keep(RunSlot::Solution, Arc::clone(solved)));
        }
        room.cut_top(space::TIGHT);
        let advice = match trial.as_ref().map(|trial| &trial.game) {
            Some(game) => tr!("Your try covered {percent}% of the field. {ending}", percent = scene::coverage(game), ending = scene::ending(game)),
            None => tr!("Play the level. That try can then be kept as its turns, to watch, or as its solution, which sets its stars.").to_owned(),
        };
        if level.ruleset().goal == Goal::CoverMost
            && !level.field.has_tiles()
            && self.document.work.draft().turns.is_some()
            && ui.button(
                ui.row(room, height::COMPACT),
                Button::keyless(tr!("Save as numeric script")),
            )
        {
            self.document.save_numeric_copy(ctx);
        }
        ui.paragraph(room, &advice, Ink::dim(TextSize::Small));
        if let Some(edit) = edit {
            self.document.work.apply(edit);
            // Keeping or clearing a run leaves the field as it was, so the try still holds.
            self.trial = trial.map(|trial| (trial, self.document.work.revision()));
        }
        next
    }
}

fn mode_switches(ui: &mut Ui, room: &mut Rect, modes: &mut Modes) {
    for three in Mode::ALL.chunks(3) {
        let row = ui.row(room, LOW_ROW);
        for (place, &mode) in row.columns::<3>().into_iter().zip(three) {
            let name = capitalised(mode.label());
            if ui.keycap(place, Button::keyless(&name).lit(modes.contains(mode))) {
                *modes = modes.toggled(mode);
            }
        }
    }
}
