//! A switch for one classic mode, with a small run that shows it.

use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::session::Session;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, space};
use crate::format::read_run;
use crate::replay::Playback;
use crate::rules::Mode;
use crate::scene::{Icon, Sprite};
use crate::text::tr;

/// The seconds that the end of a run stays before it begins again.
const HOLD: f32 = 0.8;
const CHECK_SIDE: f32 = 18.0;

macro_rules! run {
    ($name:literal) => {
        include_bytes!(concat!("../../../assets/modes/", $name, ".snake"))
    };
}

/// Its name and its idea for a player, and its run.
fn about(mode: Mode) -> (&'static str, &'static str, &'static [u8]) {
    match mode {
        Mode::Peaceful => (tr!("Peaceful"), tr!("Nothing can kill you"), run!("peaceful")),
        Mode::Boulders => (tr!("Boulders"), tr!("Meals drop obstacles"), run!("boulders")),
        Mode::PortalFruit => {
            (tr!("Portal fruit"), tr!("In at one, out at the other"), run!("portal-fruit"))
        }
        Mode::Twin => (tr!("Twin"), tr!("Meals swap head and tail"), run!("twin")),
        Mode::Golden => (tr!("Golden"), tr!("A prize that will not wait"), run!("golden")),
        Mode::SpeedUp => (tr!("Speed-up"), tr!("Longer is faster"), run!("speed-up")),
    }
}

pub(super) struct ModeCard {
    name: &'static str,
    idea: &'static str,
    session: Session<Playback>,
    /// How long the run has stood at its end.
    held: f32,
}

impl ModeCard {
    pub(super) fn new(mode: Mode) -> Self {
        let (name, idea, bytes) = about(mode);
        let run = read_run(bytes).expect("a test opens the set-up");
        let mut session = Session::new(Playback::new(run).expect("a test plays each mode's run"));
        session.is_silent = true;
        Self { name, idea, session, held: 0.0 }
    }

    /// Says whether it was flipped.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        place: Rect,
        key: Command,
        is_on: bool,
    ) -> bool {
        let is_flipped = ui.card_button(place, Button::new(self.name, key)).is_used;
        let mut inside = place.inset(space::SMALL - space::HAIR);
        let ink = Ink::dim(TextSize::Tiny);
        ui.text(inside.cut_bottom(TextSize::Tiny.line()), self.idea, ink);
        let mut line = inside.low_row(TextSize::Large.line());
        let check = line.cut_left(CHECK_SIDE).middle(CHECK_SIDE, CHECK_SIDE);
        line.cut_left(space::TIGHT);
        if is_on {
            ui.icon(check, Sprite::Disc, ui.colours.good);
            ui.icon(check, Sprite::Icon(Icon::Check), ui.colours.background);
        } else {
            ui.icon(check, Sprite::Icon(Icon::Ring), ui.colours.dim);
        }
        let colour = if is_on { ui.colours.good } else { ui.colours.text };
        let (key, key_ink) = (ui.keymap.label(key), Ink::dim(TextSize::Tiny).right());
        ui.text(line.cut_right(ui.width(&key, key_ink) + 2.0 * space::HAIR), &key, key_ink);
        ui.text(line, self.name, Ink::bold(TextSize::Body).colour(colour));
        if ui.is_in_view(inside) {
            self.play(ui, ctx, inside);
        }
        is_flipped
    }

    fn play(&mut self, ui: &mut Ui, ctx: &Context, room: Rect) {
        let session = &mut self.session;
        session.running = ctx.shows_ornaments();
        if ctx.settings().reduced_motion && !session.source.is_at_end() {
            session.source.seek(u64::MAX);
            session.reset_motion();
        }
        if session.running && session.source.is_at_end() {
            self.held += ui.elapsed();
            ui.animate();
        }
        if self.held > HOLD {
            self.held = 0.0;
            session.source.seek(0);
            session.reset_motion();
        }
        session.advance(ui, ctx);
        session.show(ui, ctx, room);
    }
}
