//! Setting up a classic game on the open field: its size, its speed and its modes.

use super::Screen;
use super::list::Grid;
use super::mode_card::ModeCard;
use super::page::{Column, key_legend, page, two_columns};
use super::speed::{speed_stepper, tick_stepper};
use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next, Purpose, Tab};
use crate::app::stage::Thumbnail;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space, stepped};
use crate::rules::{FOODS, Mode, Rules};
use crate::store::{Marks, OpenField, Prize};
use crate::text::{grouped, tr, trc};

const OPTIONS_WIDTH: f32 = 280.0;
const COMPACT_CARD_HEIGHT: f32 = 156.0;
const PREVIEW_HEIGHT: f32 = 134.0;
const SIDES: [usize; 19] =
    [4, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30, 36, 40, 50, 60, 80, 100, 200, 1000];

/// The field as it would be, and the best score with its options.
struct Preview {
    picture: Thumbnail,
    best: Option<u64>,
    marks: Option<Marks>,
    is_paused: bool,
}

pub(in crate::app) struct ClassicSetup {
    preview: Option<Preview>,
    next_preview: Job<Option<Preview>>,
    cards: [ModeCard; Mode::ALL.len()],
    /// Whether any size and speed can be chosen, and not just those with a name.
    is_unfolded: bool,
}

impl ClassicSetup {
    pub(in crate::app) fn new(ctx: &Context) -> Self {
        let cards = Mode::ALL.map(ModeCard::new);
        Self { preview: None, next_preview: request_preview(ctx), cards, is_unfolded: false }
    }

    fn options(&mut self, ui: &mut Ui, ctx: &mut Context, room: &mut Rect, field: &mut OpenField) {
        let row_height = ui.tall(height::BUTTON);
        let mut row = || room.row(row_height);
        let size = [field.cols, field.rows];
        let names = [trc!("size", "Small"), trc!("size", "Medium"), trc!("size", "Original")];
        let named = OpenField::SIZES.iter().position(|named| named.size == size);
        let name = named.map_or(trc!("size", "Custom"), |index| names[index]);
        if let Some(step) = ui.stepper(row(), tr!("Size"), name) {
            let by_area = |[cols, rows]: [usize; 2]| (cols * rows, [cols, rows]);
            [field.cols, field.rows] =
                stepped(OpenField::SIZES.map(|named| by_area(named.size)), by_area(size), step).1;
        }
        field.tick = speed_stepper(ui, row(), field.tick).unwrap_or(field.tick);
        if let Some(step) = ui.stepper(row(), tr!("Foods"), &field.food.to_string()) {
            field.food = stepped(FOODS, field.food, step);
        }
        field.wrap ^= ui
            .stepper(row(), tr!("Edges"), if field.wrap { tr!("Wrapping") } else { tr!("Solid") })
            .is_some();
        let label = if self.is_unfolded { tr!("Fewer choices") } else { tr!("Any size and speed") };
        self.is_unfolded ^= ui.button(row(), Button::keyless(label));
        if self.is_unfolded {
            for (name, side) in [(tr!("Columns"), &mut field.cols), (tr!("Rows"), &mut field.rows)]
            {
                let step = ui.stepper(row(), name, &side.to_string());
                *side = step.map_or(*side, |step| stepped(SIDES, *side, step));
            }
            field.tick = tick_stepper(ui, row(), field.tick).unwrap_or(field.tick);
        }
        if ui.button(row(), Button::new(tr!("Reset"), Command::Reset))
            && ctx.confirms(Command::Reset, tr!("Do that again to reset these options."))
        {
            *field = OpenField::default();
        }
    }

    fn modes(&mut self, ui: &mut Ui, ctx: &Context, room: &mut Rect, field: &mut OpenField) {
        let count = self.cards.len();
        let grid = match ui.is_compact() {
            true => Grid::whole(room, count, 2, COMPACT_CARD_HEIGHT),
            false => Grid {
                room: room.row(room.height - PREVIEW_HEIGHT - space::TIGHT),
                count,
                columns: 3,
                rows: 2,
            },
        };
        for (index, (card, mode)) in self.cards.iter_mut().zip(Mode::ALL).enumerate() {
            if card.show(
                ui,
                ctx,
                grid.place(index),
                Command::Choose(index),
                field.modes.contains(mode),
            ) {
                field.modes = field.modes.toggled(mode);
            }
        }
    }

    /// Says whether to race the best.
    fn preview(&mut self, ui: &mut Ui, ctx: &Context, mut room: Rect, field: OpenField) -> bool {
        let Some(Preview { picture, best, marks, .. }) = &mut self.preview else { return false };
        // The picture stands under the first of the modes' cards.
        let share = if ui.is_compact() { 1.0 / 2.0 } else { 2.0 / 3.0 };
        let mut words = room.cut_right((room.width * share).max(200.0)).inset_sides(space::HAIR);
        picture.show(ui, room.inset(space::HAIR), &ctx.jobs);
        words.cut_left(space::SMALL);
        let size = tr!(
            "{columns} × {rows} cells, {tick} ms a step",
            columns = field.cols,
            rows = field.rows,
            tick = field.tick
        );
        ui.text(words.cut_top(TextSize::Body.line()), &size, Ink::dim(TextSize::Body));
        medals(ui, words.cut_top(TextSize::Subheading.line()), *marks, best.unwrap_or(0));
        ui.figure(
            words.row(height::COMPACT),
            tr!("Your best"),
            &best.map_or(tr!("none").to_owned(), grouped),
        );
        best.is_some()
            && ui.button(
                words.cut_bottom(ui.tall(height::BUTTON)),
                Button::new(tr!("Race your best"), Command::Race),
            )
    }
}

fn medals(ui: &mut Ui, row: Rect, marks: Option<Marks>, best: u64) {
    let Some(Marks(marks)) = marks else {
        return ui.text(row, tr!("These options have no medals."), Ink::dim(TextSize::Small));
    };
    let row = Rect { width: row.width.min(260.0), ..row };
    for (index, mark) in marks.into_iter().enumerate() {
        let mut place = row.column(index, marks.len());
        let (sprite, colour) = ui.prize_art(Prize::Medal, index);
        let colour = if best >= mark { colour } else { colour.mix(ui.unlit(), 0.55) };
        ui.icon(place.cut_left(place.height).inset(space::HAIR), sprite, colour);
        ui.text(place, &grouped(mark), Ink::plain(TextSize::Body));
    }
}

fn request_preview(ctx: &Context) -> Job<Option<Preview>> {
    let field = ctx.settings().classic;
    let data = ctx.data.clone();
    ctx.jobs.fetch("The preview", async move |_| {
        let level = data.outbox.or_trouble(field.level())?;
        let best = data.best(&level).map(|best| best.score);
        let is_paused = data.in_progress(&level).is_some();
        let marks = Marks::of(&level);
        Some(Preview { best, marks, is_paused, picture: Thumbnail::new(level.into(), None) })
    })
}

fn start(races_best: bool, ctx: &Context) -> Next {
    let Some(level) = ctx.outbox.or_trouble(ctx.settings().classic.level()) else {
        return Next::Stay;
    };
    let chosen = ChosenLevel::new(level.into(), LevelSource::Other);
    Next::open(Destination::Game(chosen.racing(races_best)))
}

impl Screen for ClassicSetup {
    fn scope(&self) -> Scope {
        Scope::Setup
    }

    fn help(&self) -> Option<Rules> {
        Some(Rules::Classic)
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if let Some(preview) = self.next_preview.take() {
            self.preview = preview;
        }
        let (mut body, back) = page(ui, tr!("Classic snake"), 1040.0);
        key_legend(ui, &mut body);
        body.cut_bottom(space::TIGHT);
        let mut field = ctx.settings().classic;
        let [mut plays, mut races] = [false; 2];
        let mut elsewhere: Option<Destination> = None;
        ui.enter_zone(Zone::Main);
        two_columns(ui, body, OPTIONS_WIDTH, |ui, column, room| match column {
            Column::First => {
                let is_paused = self.preview.as_ref().is_some_and(|preview| preview.is_paused);
                let play = Button::new(
                    if is_paused { tr!("Resume") } else { tr!("Play") },
                    Command::Proceed,
                )
                .lit(true);
                plays = ui.button(room.row(height::MAIN), play);
                self.options(ui, ctx, room, &mut field);
                let place = ui.rest_of(room, height::FINGER).cut_bottom(ui.tall(height::BUTTON));
                let [left, right] = place.columns();
                if ui.button(left, Button::keyless(tr!("Arenas"))) {
                    elsewhere = Some(Destination::Picker(Tab::Classic.into(), Purpose::Play));
                }
                if ui.button(right, Button::new(tr!("Autopilot"), Command::TakeOver)) {
                    elsewhere = Some(Destination::Autopilot);
                }
            }
            Column::Second => {
                self.modes(ui, ctx, room, &mut field);
                races = self.preview(ui, ctx, room.row(PREVIEW_HEIGHT), field);
            }
        });
        if field != ctx.settings().classic {
            ctx.preferences.change(move |settings| settings.classic = field);
            self.next_preview = request_preview(ctx);
        }
        if plays || races { start(races, ctx) } else { elsewhere.map_or(back, Next::open) }
    }

    fn resume(&mut self, ctx: &mut Context) -> Next {
        self.next_preview = request_preview(ctx);
        Next::Stay
    }
}
