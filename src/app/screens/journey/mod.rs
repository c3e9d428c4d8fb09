//! The journey: each chapter as a place on a map, and its ending.

mod ending;
mod progress;
mod view;

use std::sync::Arc;

pub(in crate::app) use ending::Ending;

use super::Screen;
use super::page::{prize_total, untitled_page};
use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, JourneyPlace, Next, Reach};
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, height, space};
use crate::app::user_data::UserData;
use crate::built_in;
use crate::built_in::{BuiltIn, Chapter, Shelf};
use crate::rules::Scenery;
use crate::store::{Prize, Settings};
use crate::text::{capitalised, tr, trn};
use progress::ChapterProgress;
use view::MapView;

const STEPPER_WIDTH: f32 = 250.0;
const ARROWS_WIDTH: f32 = 160.0;
const PLAY_WIDTH: f32 = 270.0;
const BUTTON_WIDTH: f32 = 150.0;

pub(in crate::app) struct Journey {
    progress: ChapterProgress,
    view: MapView,
}

fn paging_step(command: Command) -> isize {
    if command == Command::PageUp { -1 } else { 1 }
}

impl Journey {
    pub(in crate::app) fn new(place: JourneyPlace, settings: &Settings, data: &UserData) -> Self {
        let up_next = || data.up_next(Shelf::Gate, settings);
        let (level, solved) = match place {
            JourneyPlace::UpNext => (up_next(), None),
            JourneyPlace::Road { is_side_road } => {
                let is_on_road = |level: &&BuiltIn| level.place().0.is_side_road == is_side_road;
                let mut road = Shelf::Gate.levels().filter(is_on_road);
                let first = road.clone().next().unwrap_or_else(up_next);
                let unsolved = || road.find(|it| !it.is_master() && data.stars_on(it) == 0);
                (Some(up_next()).filter(is_on_road).or_else(unsolved).unwrap_or(first), None)
            }
            JourneyPlace::Chapter(chapter) => {
                let unsolved = chapter.levels.iter().find(|level| data.stars_on(level) == 0);
                (*unsolved.unwrap_or(&chapter.levels[0]), None)
            }
            JourneyPlace::Back { level, solved } => (level, Some(solved)),
        };
        let (chapter, place) = level.place();
        let progress = ChapterProgress::read(chapter, data);
        let is_new = |index: &usize| {
            let visit = &progress.visits[*index];
            visit.stars > 0
                && solved.as_ref().is_some_and(|solved| !solved.contains(&visit.entry.name))
        };
        // Once a level is solved, the selection moves on with the snake.
        let onward = is_new(&(place - 1)).then(up_next).map(BuiltIn::place);
        let onward = onward.filter(|(other, _)| other.number == chapter.number);
        let view = MapView::new(
            onward.map_or(place, |(_, place)| place) - 1,
            (0..progress.visits.len()).find(is_new),
        );
        Self { progress, view }
    }

    /// Returns the chapter to turn to.
    fn header(&self, ui: &mut Ui, mut row: Rect) -> Option<&'static Chapter> {
        let chapter = self.progress.chapter;
        let [earned, all] = self.progress.stars();
        let step = if ui.is_compact() {
            ui.stepper(
                row.cut_left(STEPPER_WIDTH),
                &trn!("{earned} of {n} star", "{earned} of {n} stars", all, earned),
                chapter.title(),
            )
        } else {
            let arrows = [Button::new("←", Command::PageUp), Button::new("→", Command::PageDown)];
            let used =
                ui.buttons(row.cut_right(ARROWS_WIDTH).columns::<2>().into_iter().zip(arrows));
            row.cut_right(space::LARGE);
            prize_total(ui, &mut row, Prize::Star, [earned, all], TextSize::Subheading);
            let ink = Ink::bold(TextSize::Heading);
            ui.text(
                row.cut_left(ui.width(chapter.title(), ink) + space::MEDIUM),
                chapter.title(),
                ink,
            );
            row.cut_right(space::MEDIUM);
            ui.text(row, chapter.summary(), Ink::dim(TextSize::Body));
            used.map(paging_step)
        };
        let paged = ui.pressed_among(&[Command::PageUp, Command::PageDown]);
        let step = step.or(paged.map(paging_step))?;
        let road: Vec<&Chapter> = chapter.road().collect();
        let here = road.iter().position(|it| it.number == chapter.number)?;
        Some(road[(here as isize + step).rem_euclid(road.len() as isize) as usize])
    }

    /// Returns the command that was given.
    fn footer(&self, ui: &mut Ui, ctx: &Context, room: &mut Rect) -> Option<Command> {
        let visit = &self.progress.visits[self.view.selected];
        let level = built_in::title(&self.progress.stops[self.view.selected].level);
        let play = if visit.waiting.is_some() {
            tr!("Resume {level}", level)
        } else {
            tr!("Play {level}", level)
        };
        let pace = tr!("Pace: {pace}", pace = capitalised(ctx.settings().pace.label()));
        let other_road =
            if self.progress.chapter.is_side_road { tr!("Main road") } else { tr!("Side road") };
        let buttons = [
            visit.best.as_ref().map(|_| Button::watch()),
            self.progress.is_finished.then_some(Button::new(tr!("Poster"), Command::Share)),
            Some(Button::new(&pace, Command::Pace)),
            Some(Button::new(other_road, Command::OtherRoad)),
        ];
        let mut row = ui.low_row(room, height::BUTTON);
        let place = match ui.layout() {
            Layout::Upright => ui.low_row(room, height::BUTTON),
            _ => row.cut_left(PLAY_WIDTH.min(0.36 * row.width)),
        };
        let mut used = ui.button(place, Button::main(&play)).then_some(Command::Confirm);
        row.cut_left(if ui.layout() == Layout::Upright { 0.0 } else { space::TIGHT });
        let row = row.cut_right(BUTTON_WIDTH * buttons.len() as f32);
        for (index, button) in buttons.into_iter().enumerate() {
            let button = button.filter(|&it| ui.tab(row.column(index, buttons.len()), it));
            used = used.or(button.and_then(|it| it.command));
        }
        used.or_else(|| ui.pressed_among(&[Command::Edit]))
    }

    fn run_command(&self, command: Command, ctx: &mut Context) -> Next {
        let visit = &self.progress.visits[self.view.selected];
        let level = Arc::clone(&self.progress.stops[self.view.selected].level);
        match (command, &visit.best) {
            (Command::Pace, _) => {
                ctx.preferences.set_pace(ctx.settings().pace.other());
                Next::Stay
            }
            (Command::OtherRoad, _) => {
                let is_side_road = !self.progress.chapter.is_side_road;
                Next::replace(Destination::Journey(JourneyPlace::Road { is_side_road }))
            }
            (Command::Share, _) => Next::open(Destination::Ending(visit.entry, Reach::Chapter)),
            (Command::Watch, Some(best)) => Next::open(Destination::replay(Arc::clone(best))),
            (Command::Edit, _) => {
                Next::open(Destination::EditorOrRecovery(EditorStart::Level { level, run: None }))
            }
            _ => {
                let chosen = ChosenLevel::new(level, LevelSource::BuiltIn(visit.entry));
                Next::open(Destination::Game(
                    chosen.at(ctx.settings().pace.unless_paused(visit.waiting)),
                ))
            }
        }
    }
}

impl Screen for Journey {
    fn scope(&self) -> Scope {
        Scope::Journey
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(self.progress.scenery)
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        ctx.last_opened = None;
        // A chapter can also be finished by a game that was left with a star, which shows no result.
        if self.progress.is_finished && !ctx.preferences.has_seen_ending(self.progress.chapter) {
            return self.run_command(Command::Share, ctx);
        }
        let (header, mut body, back) = untitled_page(ui, f32::INFINITY);
        let turned = self.header(ui, header.middle(header.width, ui.tall(height::BUTTON)));
        let command = self.footer(ui, ctx, &mut body);
        let is_confirmed = self.view.show(ui, ctx, body, &self.progress);
        match (turned, command.or(is_confirmed.then_some(Command::Confirm))) {
            (Some(chapter), _) => {
                Next::replace(Destination::Journey(JourneyPlace::Chapter(chapter)))
            }
            (_, Some(command)) => self.run_command(command, ctx),
            _ => back,
        }
    }

    /// Games may have changed the map, and led on to other levels.
    fn resume(&mut self, ctx: &mut Context) -> Next {
        let visits = &self.progress.visits;
        let level = ctx.last_opened.take().filter(|level| level.shelf == Shelf::Gate);
        let level = level.unwrap_or(visits[self.view.selected].entry);
        let (chapter, _) = level.place();
        if chapter.number != self.progress.chapter.number {
            return Next::replace(Destination::Journey(JourneyPlace::Chapter(chapter)));
        }
        let solved = visits.iter().filter(|it| it.stars > 0).map(|it| it.entry.name).collect();
        Next::replace(Destination::Journey(JourneyPlace::Back { level, solved }))
    }
}
