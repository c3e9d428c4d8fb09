//! The offer of a backup, and what one has brought in.

use super::Screen;
use super::page::page;
use crate::app::context::Context;
use crate::app::keymap::Scope;
use crate::app::navigation::Next;
use crate::app::ui::{Button, Ink, TextSize, Ui, Zone, height, space};
use crate::store::{Notices, Restored};
use crate::text::{tr, trn};

/// A page has room for no more.
const MOST_NOTICES: usize = 3;

/// Shown once, in a browser that has not promised to keep its storage.
pub(in crate::app) struct BackupOffer;

impl Screen for BackupOffer {
    fn scope(&self) -> Scope {
        Scope::Page
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, tr!("Keep your stars"), 560.0);
        let words = tr!("This browser may erase your progress if you stay away for a week or so. \
                     A backup brings it back, here or on another device. Settings can make one at any time.");
        ui.paragraph(&mut body, words, Ink::plain(TextSize::Body));
        body.cut_top(space::SMALL);
        ui.enter_zone(Zone::Main);
        let backs_up = ui.button(ui.row(&mut body, height::BUTTON), Button::main(tr!("Back up")));
        if backs_up {
            ctx.exports.save_backup(ctx.platform.today());
        }
        // Only an answer counts, since a tab that closes passes through the menu unseen.
        let next = if backs_up { Next::Back } else { back };
        ctx.platform.page().filter(|_| !next.stays()).inspect(|page| page.note_warned());
        next
    }
}

pub(in crate::app) struct RestoredScreen {
    restored: Restored,
    notices: Notices,
    has_begun: bool,
}

impl RestoredScreen {
    pub(in crate::app) fn new(restored: Restored, mut notices: Notices) -> Self {
        let others = notices.drain(MOST_NOTICES.min(notices.len())..).count() as u64;
        notices.extend((others > 0).then(|| {
            trn!("The same goes for {n} other file.", "The same goes for {n} other files.", others)
        }));
        Self { restored, notices, has_begun: false }
    }
}

impl Screen for RestoredScreen {
    fn scope(&self) -> Scope {
        Scope::Page
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if !std::mem::replace(&mut self.has_begun, true) {
            ctx.preferences.read_again(&ctx.data.home);
            ui.redraw();
        }
        let (mut body, back) = page(ui, tr!("Your backup"), 560.0);
        ui.paragraph(&mut body, &self.restored.to_string(), Ink::bold(TextSize::Large));
        ui.paragraph(&mut body, tr!("All that you had here is kept."), Ink::dim(TextSize::Body));
        body.cut_top(space::SMALL);
        ui.enter_zone(Zone::Main);
        let is_done = ui.button(ui.row(&mut body, height::BUTTON), Button::main(tr!("Done")));
        for notice in &self.notices {
            ui.paragraph(&mut body, notice, Ink::dim(TextSize::Small));
        }
        if is_done { Next::Back } else { back }
    }
}
