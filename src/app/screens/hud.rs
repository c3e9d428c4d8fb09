//! The name, figures and buttons around a field.

use crate::app::keymap::Command;
use crate::app::stage::{self, Stage};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::rules::{Cell, Game, Level, Score};
use crate::scene;
use crate::text::grouped;

const PANEL_WIDTH: f32 = 268.0;

/// The room for the field, and the panel to its right.
pub(super) fn beside(ui: &Ui) -> (Rect, Rect) {
    let mut room = ui.screen().inset(space::LARGE);
    let panel = room.cut_right(PANEL_WIDTH);
    room.cut_right(space::LARGE);
    (room, panel)
}

/// The room for a wide field, and the bars above and below it.
fn between(ui: &Ui) -> (Rect, Rect, Rect) {
    let mut room = ui.screen().inset(space::SMALL).inset_sides(space::LARGE - space::SMALL);
    let header = room.row(height::MAIN);
    let footer = room.low_row(height::COMPACT);
    (room.inset(space::HAIR), header, footer)
}

pub(super) fn heading(ui: &mut Ui, room: &mut Rect, label: &str, level: &Level) {
    ui.text(
        room.cut_top(TextSize::Tiny.line()),
        label,
        Ink::bold(TextSize::Tiny).colour(ui.colours.dim),
    );
    let title = scene::title(level);
    let line = room.cut_top(TextSize::Heading.line());
    ui.text(
        line,
        &title,
        ui.shrunk(
            &title,
            Ink::bold(if line.height < TextSize::Heading.points() * 1.2 {
                TextSize::Subheading
            } else {
                TextSize::Heading
            }),
            line.width,
        ),
    );
}

/// A best score in the terms of the game's headline figure.
fn best_text(game: &Game, best: u64) -> String {
    match game.ruleset().score {
        Score::Points => grouped(best),
        Score::Length => format!("{}%", best * 100 / game.floor().max(1) as u64),
    }
}

/// The headline figure, any stars, and the other figures.
pub(super) fn scoreboard(
    ui: &mut Ui,
    panel: &mut Rect,
    game: &Game,
    stars: Option<usize>,
    best: Option<u64>,
) {
    let [(_, headline), rest @ ..] = scene::figures(game);
    let mut line = panel.cut_top(TextSize::Display.line());
    if let Some(earned) = stars {
        ui.stars(line.cut_right(100.0), earned);
    }
    ui.text(
        line,
        &headline,
        ui.shrunk(&headline, Ink::bold(TextSize::Display).colour(ui.colours.accent), line.width),
    );
    let meaning = match game.ruleset().score {
        Score::Points => "points",
        Score::Length => "of the field covered",
    };
    ui.text(panel.row(TextSize::Body.line()), meaning, Ink::dim(TextSize::Body));
    for (name, value) in
        rest.into_iter().chain(best.map(|best| ("Your best", best_text(game, best))))
    {
        ui.figure(panel.cut_top(height::COMPACT), name, &value);
    }
}

/// What is shown around a game in progress.
pub(super) struct Hud<'a> {
    pub(super) label: &'a str,
    pub(super) game: &'a Game,
    pub(super) best: Option<u64>,
}

impl Hud<'_> {
    /// Lays out `stage` too, and returns the command that was given.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        stage: &mut Stage,
        buttons: &[Button],
    ) -> Option<Command> {
        let (room, places) = if prefers_bars(ui, self.game) {
            self.bars(ui, buttons.len())
        } else {
            self.panel(ui, buttons.len())
        };
        stage.lay_out(ui, room, self.game.field());
        ui.enter_zone(Zone::Main);
        let command = ui.buttons(places.into_iter().zip(buttons.iter().copied()));
        ui.enter_zone(Zone::Frame);
        command
    }

    fn panel(&self, ui: &mut Ui, buttons: usize) -> (Rect, Vec<Rect>) {
        let (room, mut panel) = beside(ui);
        heading(ui, &mut panel, self.label, self.game.level());
        // The final screen has a sentence here, and nothing should jump when it comes.
        panel.cut_top(TextSize::Subheading.line());
        scoreboard(ui, &mut panel, self.game, None, self.best);
        let mut places: Vec<Rect> = (0..buttons).map(|_| panel.low_row(height::BUTTON)).collect();
        places.reverse();
        (room, places)
    }

    fn bars(&self, ui: &mut Ui, buttons: usize) -> (Rect, Vec<Rect>) {
        let (room, mut header, footer) = between(ui);
        let best = self.best.map(|best| ("Your best", best_text(self.game, best)));
        let figures: Vec<(&str, String)> =
            scene::figures(self.game).into_iter().chain(best).collect();
        for (index, (name, value)) in figures.iter().enumerate().rev() {
            let mut place = header.cut_right(112.0);
            ui.text(place.cut_top(TextSize::Tiny.line()), name, Ink::dim(TextSize::Small).right());
            let ink = if index == 0 {
                Ink::bold(TextSize::Heading).colour(ui.colours.accent)
            } else {
                Ink::bold(TextSize::Subheading)
            };
            ui.text(place, value, ui.shrunk(value, ink.right(), place.width));
        }
        heading(ui, &mut header, self.label, self.game.level());
        let row = footer.middle(footer.width.min(buttons as f32 * 170.0), footer.height);
        (room, (0..buttons).map(|index| row.column(index, buttons)).collect())
    }
}

/// Whether the field is clearly larger between two bars than beside a panel.
pub(super) fn prefers_bars(ui: &Ui, game: &Game) -> bool {
    let tile =
        |room: Rect| stage::fitting_tile(room.scaled(8.0), stage::size_of(game.field()), 8.0);
    tile(between(ui).0) > 1.14 * tile(beside(ui).0)
}

/// A message over the field, at whichever end hides neither the cell in `focus` nor much food.
pub(super) fn banner(
    ui: &mut Ui,
    stage: &Stage,
    game: &Game,
    focus: Option<Cell>,
    title: &str,
    detail: &str,
) {
    let field = stage.bounds(ui);
    let port = stage.view.port.scaled(1.0 / ui.canvas.scale());

    let title_ink = Ink::bold(TextSize::Subheading).centred();
    let detail_ink = Ink::dim(TextSize::Body).centred();
    let lines = ui.wrap(detail, detail_ink, port.width.min(600.0) - 60.0);
    let width = lines
        .iter()
        .map(|line| ui.width(line, detail_ink))
        .fold(ui.width(title, title_ink), f32::max);
    let mut card = field.middle(
        width + 2.0 * space::LARGE,
        2.0 * space::SMALL
            + TextSize::Subheading.line()
            + TextSize::Body.line() * lines.len() as f32,
    );
    let ends = [field.bottom() - card.height - space::SMALL, field.y + space::SMALL]
        .map(|y| Rect { y, ..card });
    let hides = |end: Rect, cell: Cell| {
        !ui.pixels(end.inset(-space::SMALL)).overlap(stage.view.cell(cell)).is_empty()
    };
    let harm = |&end: &Rect| {
        (
            focus.is_some_and(|cell| hides(end, cell)),
            game.foods().iter().filter(|&&food| hides(end, food)).count(),
        )
    };
    card = ends.into_iter().min_by_key(harm).unwrap_or(card);
    ui.card(card);
    card.cut_top(space::SMALL);
    ui.text(card.cut_top(TextSize::Subheading.line()), title, title_ink);
    for line in lines {
        ui.text(card.cut_top(TextSize::Body.line()), &line, detail_ink);
    }
}
