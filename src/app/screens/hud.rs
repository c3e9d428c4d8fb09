//! The name, figures and buttons around a field.

use crate::app::stage::{self, Stage};
use crate::app::ui::{Button, Ink, Rect, Ui};
use crate::rules::{Cell, Game, Level, Score};
use crate::scene;
use crate::text::grouped;

const MARGIN: f32 = 22.0;
const PANEL_WIDTH: f32 = 268.0;
pub(super) const BUTTON: f32 = 36.0;

/// The room for the field, and the panel to its right.
pub(super) fn beside(ui: &Ui) -> (Rect, Rect) {
    let mut room = ui.screen().inset(MARGIN);
    let panel = room.cut_right(PANEL_WIDTH);
    room.cut_right(MARGIN + 2.0);
    (room, panel)
}

/// The room for a wide field, and the bars above and below it.
fn between(ui: &Ui) -> (Rect, Rect, Rect) {
    let mut room = ui.screen().inset(10.0).inset_sides(MARGIN - 10.0);
    let header = room.row(46.0);
    let footer = room.low_row(32.0);
    (room.inset(2.0), header, footer)
}

pub(super) fn heading(ui: &mut Ui, room: &mut Rect, label: &str, level: &Level) {
    ui.text(room.cut_top(18.0), label, Ink::bold(12.5).colour(ui.colours.dim));
    let title = scene::title(level);
    let line = room.cut_top(38.0);
    ui.text(line, &title, ui.shrunk(&title, Ink::bold((line.height * 0.74).max(1.0)), line.width));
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
    let mut line = panel.cut_top(62.0);
    if let Some(earned) = stars {
        ui.stars(line.cut_right(100.0), earned);
    }
    ui.text(
        line,
        &headline,
        ui.shrunk(&headline, Ink::bold(56.0).colour(ui.colours.accent), line.width),
    );
    let meaning = match game.ruleset().score {
        Score::Points => "points",
        Score::Length => "of the field covered",
    };
    ui.text(panel.row(20.0), meaning, Ink::dim(15.0));
    for (name, value) in
        rest.into_iter().chain(best.map(|best| ("Your best", best_text(game, best))))
    {
        ui.figure(panel.cut_top(31.0), name, &value);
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
    pub(super) fn show<Command: Copy>(
        &self,
        ui: &mut Ui,
        stage: &mut Stage,
        actions: &[(Command, Button)],
    ) -> Option<Command> {
        let (room, places) = if prefers_bars(ui, self.game) {
            self.bars(ui, actions.len())
        } else {
            self.panel(ui, actions.len())
        };
        stage.lay_out(ui, room, self.game.field());
        let used =
            actions.iter().zip(places).filter(|&(&(_, action), place)| ui.button(place, action));
        used.map(|(&(command, _), _)| command).last()
    }

    fn panel(&self, ui: &mut Ui, buttons: usize) -> (Rect, Vec<Rect>) {
        let (room, mut panel) = beside(ui);
        heading(ui, &mut panel, self.label, self.game.level());
        // The final screen has a sentence here, and nothing should jump when it comes.
        panel.cut_top(26.0);
        scoreboard(ui, &mut panel, self.game, None, self.best);
        let mut places: Vec<Rect> = (0..buttons).map(|_| panel.low_row(BUTTON)).collect();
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
            ui.text(place.cut_top(18.0), name, Ink::dim(13.0).right());
            let ink = if index == 0 {
                Ink::bold(26.0).colour(ui.colours.accent)
            } else {
                Ink::bold(21.0)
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

    let title_ink = Ink::bold(19.0).centred();
    let detail_ink = Ink::dim(15.0).centred();
    let lines = ui.wrap(detail, detail_ink, port.width.min(600.0) - 60.0);
    let width = lines
        .iter()
        .map(|line| ui.width(line, detail_ink))
        .fold(ui.width(title, title_ink), f32::max);
    let mut card = field.middle(width + 48.0, 48.0 + 22.0 * lines.len() as f32);
    let ends = [field.bottom() - card.height - 10.0, field.y + 10.0].map(|y| Rect { y, ..card });
    let hides = |end: Rect, cell: Cell| {
        !ui.pixels(end.inset(-12.0)).overlap(stage.view.cell(cell)).is_empty()
    };
    let harm = |&end: &Rect| {
        (
            focus.is_some_and(|cell| hides(end, cell)),
            game.foods().iter().filter(|&&food| hides(end, food)).count(),
        )
    };
    card = ends.into_iter().min_by_key(harm).unwrap_or(card);
    ui.card(card);
    card.cut_top(10.0);
    ui.text(card.cut_top(28.0), title, title_ink);
    for line in lines {
        ui.text(card.cut_top(22.0), &line, detail_ink);
    }
}
