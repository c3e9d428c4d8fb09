//! The open screens, and the one that is on its way.

use std::collections::VecDeque;

use super::context::Context;
use super::input::Input;
use super::jobs::Job;
use super::keymap::{Command, Scope};
use super::navigation::{Destination, Next};
use super::router::{self, Routed, Screens};
use super::screens::Screen;
use super::ui::{Button, Focus, Ink, TextSize, Ui, height, space};

/// A screen that takes more seconds than this to open is worth a word.
const NOTICEABLE: f64 = 0.3;

/// The seconds in which a screen fades in.
const FADE: f32 = 0.12;

/// A screen that a job is making.
struct PendingScreen {
    job: Job<Screens>,
    replaces: bool,
    words: &'static str,
    since: f64,
}

#[derive(Default)]
pub(super) struct Stack {
    /// The last is shown.
    screens: Vec<(Box<dyn Screen>, Focus)>,
    pending: Option<PendingScreen>,
    /// What the player did just after asking for a screen, which is meant for that screen.
    early_inputs: VecDeque<Input>,
    /// The seconds that are left of the fade. A screen that replaces another has none, since it
    /// often shows the same field.
    fade: f32,
}

impl Stack {
    pub(super) fn is_empty(&self) -> bool {
        self.screens.is_empty() && self.pending.is_none()
    }

    #[cfg(test)]
    pub(super) fn depth(&self) -> usize {
        self.screens.len()
    }

    /// Whether no screen is there to take input yet.
    pub(super) fn is_waiting(&self) -> bool {
        self.pending.is_some()
    }

    pub(super) fn top(&mut self) -> Option<&mut (Box<dyn Screen>, Focus)> {
        self.screens.last_mut()
    }

    /// Which keys are in force.
    pub(super) fn scope(&self) -> Scope {
        self.screens.last().map_or(Scope::Page, |(screen, _)| screen.scope())
    }

    /// Keeps `input` for the screen on top, or for the one that is on its way.
    pub(super) fn hold(&mut self, input: Input) {
        self.early_inputs.push_back(input);
    }

    /// The next held input, once there is a screen to take it.
    pub(super) fn release(&mut self) -> Option<Input> {
        if self.is_waiting() { None } else { self.early_inputs.pop_front() }
    }

    /// Whether the wait is long enough that what the player does is not meant for the next screen.
    pub(super) fn is_slow(&self, ctx: &Context) -> bool {
        self.pending.as_ref().is_some_and(|pending| ctx.now > pending.since + NOTICEABLE)
    }

    /// A web page cannot close itself, so there the last screen gives way to the menu.
    pub(super) fn keep_page_filled(&mut self, ctx: &mut Context) {
        if self.is_empty() && ctx.platform.page().is_some() {
            self.open(Destination::Menu, false, ctx);
        }
    }

    pub(super) fn cancel_pending(&mut self) {
        self.pending = None;
        self.early_inputs.retain(|input| !input.is_press());
    }

    /// Does as the screen on top says.
    pub(super) fn go(&mut self, next: Next, ctx: &mut Context) {
        match next {
            Next::Stay => (),
            Next::Back => {
                self.pop(ctx);
                self.fade = FADE;
                if let Some((screen, _)) = self.top() {
                    let next = screen.resume(ctx);
                    self.go(next, ctx);
                }
            }
            Next::Open(destination) => self.open(*destination, false, ctx),
            Next::Replace(destination) => self.open(*destination, true, ctx),
        }
    }

    fn open(&mut self, destination: Destination, replaces: bool, ctx: &mut Context) {
        let words = destination.waiting_words();
        match router::route(destination, ctx) {
            Routed::Ready(screen) => self.push(vec![screen], replaces, ctx),
            Routed::Elsewhere => (),
            Routed::Loading(job) => {
                self.pending = Some(PendingScreen { job, replaces, words, since: ctx.now });
                self.take_pending(ctx);
            }
        }
    }

    /// Puts the awaited screen on top, if it is ready.
    pub(super) fn take_pending(&mut self, ctx: &mut Context) {
        let Some(pending) = &mut self.pending else { return };
        let replaces = pending.replaces;
        match pending.job.take().and_then(|made| ctx.outbox.or_trouble(made)) {
            Some(screens) => {
                self.pending = None;
                self.push(screens, replaces, ctx);
            }
            None if !pending.job.is_pending() => self.cancel_pending(),
            None if ctx.now > pending.since + NOTICEABLE => self.sift_early_inputs(ctx),
            None => (),
        }
    }

    /// In a long wait, an early Back meant to cancel it, and an early click is out of date.
    fn sift_early_inputs(&mut self, ctx: &Context) {
        let keymap = ctx.keymap(Scope::Page);
        let is_back = |&input: &Input| keymap.meaning(input) == Some(Command::Back);
        self.early_inputs.retain(|input| {
            input.is_press() || matches!(input, Input::KeyUp | Input::ButtonUp(_) | Input::DragLost)
        });
        if self.early_inputs.iter().any(is_back) {
            self.cancel_pending();
        }
    }

    fn push(&mut self, screens: Vec<Box<dyn Screen>>, replaces: bool, ctx: &mut Context) {
        if replaces {
            self.pop(ctx);
        } else if !self.screens.is_empty() {
            self.fade = FADE;
        }
        // An editor takes the place of any other, whose unsaved work is kept as a draft.
        if screens.iter().any(|screen| screen.is_editor())
            && let Some(older) = self.editor()
        {
            self.close(older, ctx);
        }
        self.screens.extend(screens.into_iter().map(|screen| (screen, Focus::default())));
        self.tell_place(ctx);
    }

    fn pop(&mut self, ctx: &mut Context) {
        if let Some(top) = self.screens.len().checked_sub(1) {
            self.close(top, ctx);
        }
    }

    fn close(&mut self, index: usize, ctx: &mut Context) {
        let (mut screen, _) = self.screens.remove(index);
        screen.leave(ctx);
        ctx.jobs.discard(screen);
        self.tell_place(ctx);
    }

    fn editor(&self) -> Option<usize> {
        self.screens.iter().position(|(screen, _)| screen.is_editor())
    }

    /// Tells the screen on top what lies under it.
    fn tell_place(&self, ctx: &mut Context) {
        ctx.is_outermost = self.screens.len() == 1 && ctx.platform.page().is_none();
        ctx.has_editor = self.editor().is_some();
    }

    pub(super) fn close_all(&mut self, ctx: &mut Context) {
        self.cancel_pending();
        while !self.screens.is_empty() {
            self.pop(ctx);
        }
    }

    /// Veils a screen that has just come to the top.
    pub(super) fn show_fade(&mut self, ui: &mut Ui) {
        self.fade = if ui.canvas.fades { self.fade - ui.elapsed() } else { 0.0 };
        if self.fade > 0.0 && ui.is_drawing() {
            let veil = ui.colours.background.with_opacity((self.fade / FADE).powi(2));
            ui.canvas.fill(ui.canvas.bounds(), veil, 0.0);
            ui.animate();
        }
    }

    /// Says what is being waited for, once the wait is noticeable.
    pub(super) fn show_wait(&mut self, ui: &mut Ui, ctx: &Context) {
        let Some(pending) = &self.pending else { return };
        if !self.is_slow(ctx) {
            // Most arrive within a few frames, and should not wait for the next poll.
            ui.animate();
            return;
        }
        let line = TextSize::Subheading.line();
        let card = ui.screen().middle(280.0, line + ui.tall(height::BUTTON) + 3.0 * space::MEDIUM);
        ui.rounded(ui.screen(), 0.0, ui.colours.background);
        ui.card(card);
        let mut inside = card.inset(space::MEDIUM);
        ui.text(inside.cut_top(line), pending.words, Ink::bold(TextSize::Subheading).centred());
        if ui.floating_button(inside.cut_bottom(ui.tall(height::BUTTON)), Button::back()) {
            self.cancel_pending();
        }
    }
}
