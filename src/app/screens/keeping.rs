//! Keeping a level or a run that came from elsewhere, on any screen that shows one.

use crate::app::arrivals::Keepable;
use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::ui::Button;
use crate::store::LevelEdit;
use crate::text::{reason, tr};

pub(super) fn button(keepable: &Keepable) -> Option<Button<'static>> {
    keepable.is_on_offer().then_some(Button::new(tr!("Keep"), Command::Keep))
}

pub(super) fn keep(keepable: &Keepable, ctx: &Context) {
    let Some(run) = keepable.take() else { return };
    let (keepable, data) = (keepable.clone(), ctx.data.clone());
    ctx.jobs.save(move || match LevelEdit::Keep(run).apply(&data.home) {
        Ok((change, _)) if change.is_empty() => {
            data.outbox.news(tr!("You have it already, under Make."))
        }
        Ok(_) => data.outbox.news(tr!("It is kept with your levels, under Make.")),
        Err(error) => {
            keepable.offer_again();
            data.outbox.trouble(tr!("Could not keep it: {cause}.", cause = reason(&error)));
        }
    });
}
