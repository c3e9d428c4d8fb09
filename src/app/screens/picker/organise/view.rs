//! The cards that are being organised, and the buttons that act on them.

use super::{Gathered, Mode, Organise};
use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::screens::hud;
use crate::app::screens::list::Grid;
use crate::app::screens::page::{section, untitled_page};
use crate::app::screens::picker::cards::{compact_grid, roomiest_grid};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, height, space};
use crate::text::{tr, trc, trn};

const PANEL_WIDTH: f32 = 232.0;

impl Organise {
    /// Returns the command that was given.
    pub(super) fn show(&mut self, ui: &mut Ui, ctx: &Context) -> Option<Command> {
        let (header, mut body, back) = untitled_page(ui, 1300.0);
        let size = if ui.is_compact() { TextSize::Subheading } else { TextSize::Heading };
        let title = match self.mode {
            Mode::Gathering(..) => tr!("Choose levels, in order"),
            _ => &self.page.name,
        };
        ui.text(header, title, Ink::bold(size));
        let used = match &self.mode {
            Mode::Gathering(pack, chosen) => {
                let count = chosen.len();
                let label = match pack {
                    Gathered::New(_) => {
                        trn!("Make a pack of {n} level", "Make a pack of {n} levels", count)
                    }
                    Gathered::Folder(_) => trn!("Add {n} level", "Add {n} levels", count),
                };
                let row = ui.low_row(&mut body, height::ROW);
                let button = Button::new(&label, Command::Save).lit(!chosen.is_empty());
                ui.button(row.middle(row.width.min(360.0), row.height), button)
                    .then_some(Command::Proceed)
            }
            _ if ui.is_compact() => self.bar(ui, &mut body),
            _ => {
                let (cards, panel) = hud::split(ui, body, PANEL_WIDTH);
                body = cards;
                ui.scrolling(panel, |ui, room| self.panel(ui, room))
            }
        };
        let count = self.page.cards.len();
        if count == 0 {
            let ink = Ink::dim(TextSize::Large).centred();
            ui.paragraph(&mut body.middle(body.width, 60.0), tr!("There are no levels here."), ink);
        }
        let asked = match ui.is_compact() {
            true => ui.scrolling(body, |ui, room| self.cards(ui, ctx, compact_grid(room, count))),
            false => self.cards(ui, ctx, roomiest_grid(body, count)),
        };
        used.or(asked).or((!back.stays()).then_some(Command::Back))
    }

    fn cards(&mut self, ui: &mut Ui, ctx: &Context, grid: Grid) -> Option<Command> {
        let is_confirmed = self.selection.update(ui, grid);
        let mut pressed = is_confirmed.then_some(self.selection.index);
        for (slot, index) in self.selection.shown(grid).enumerate() {
            let (card, place) = (&mut self.page.cards[index], grid.place(slot));
            if !ui.is_in_view(place) {
                continue;
            }
            card.draw(ui, place, self.selection.index == index, &ctx.jobs);
            if let Mode::Gathering(_, chosen) = &self.mode {
                mark_choice(ui, place, chosen.iter().position(|&it| it == index));
            }
            if ui.clicked(place) {
                self.selection.choose(index);
                pressed = Some(index);
            }
        }
        match self.mode {
            Mode::Gathering(..) => pressed.map(Command::Choose),
            _ => is_confirmed.then_some(Command::Rename),
        }
    }

    /// Those for the selected level, and those for the whole page.
    fn buttons<'a>(&self, enter: &'a str) -> [Vec<Button<'a>>; 2] {
        let mut level = vec![
            Button::new(tr!("Rename"), Command::Rename).noted(enter),
            Button::new(tr!("Duplicate"), Command::Duplicate),
            Button::new(trc!("move it in a list", "Earlier"), Command::Shift(-1)).repeating(),
            Button::new(trc!("move it in a list", "Later"), Command::Shift(1)).repeating(),
        ];
        level.extend(self.is_pack().then(|| Button::new(tr!("Take out"), Command::TakeOut)));
        level.push(Button::new(tr!("Delete"), Command::Erase));
        level.retain(|_| !self.page.cards.is_empty());
        let page = match self.is_pack() {
            true => vec![
                Button::new(tr!("Add levels"), Command::AddLevels),
                Button::new(tr!("Rename pack"), Command::RenamePack),
                Button::new(tr!("Delete pack"), Command::DeletePack),
            ],
            false => vec![Button::new(tr!("New pack"), Command::NewPack)],
        };
        [level, page]
    }

    fn panel(&self, ui: &mut Ui, room: &mut Rect) -> Option<Command> {
        let mut used: Option<Command> = None;
        let enter = ui.keymap.label(Command::Confirm);
        for (name, buttons) in
            [tr!("This level"), tr!("Packs")].into_iter().zip(self.buttons(&enter))
        {
            if !buttons.is_empty() {
                section(ui, room, name);
            }
            for button in buttons {
                used = used.or(ui.buttons([(ui.row(room, height::COMPACT), button)]));
            }
        }
        room.cut_top(space::SMALL);
        used.or(ui.keycaps(ui.row(room, height::ROW), &[Button::undo(), Button::redo()]))
    }

    /// Cuts rows off the bottom of `body`.
    fn bar(&self, ui: &mut Ui, body: &mut Rect) -> Option<Command> {
        let [level, page] = self.buttons("");
        let page = [page, vec![Button::undo(), Button::redo()]].concat();
        let [lower, upper] = [(); 2].map(|()| body.low_row(height::FINGER));
        ui.keycaps(upper, &level).or(ui.keycaps(lower, &page))
    }
}

/// A ring on the card, which holds its place once it has one.
fn mark_choice(ui: &mut Ui, card: Rect, place: Option<usize>) {
    let ring = card.inset(space::TIGHT).cut_top(30.0).cut_left(30.0);
    ui.rounded(ring, 15.0, ui.colours.accent);
    match place {
        Some(place) => {
            let ink = Ink::bold(TextSize::Body).colour(ui.colours.on_accent).centred();
            ui.text(ring, &(place + 1).to_string(), ink);
        }
        None => ui.rounded(ring.inset(2.5), 12.5, ui.colours.background),
    }
}
