//! The screens, as plain state. Input and elapsed time go in; quads and effects come out.

mod chosen;
mod context;
mod input;
mod job;
mod keymap;
mod launch;
mod screens;
mod stage;
mod steering;
#[cfg(test)]
mod tests;
mod toasts;
mod ui;

use std::sync::Arc;

pub(crate) use chosen::fresh_seed;
pub(crate) use input::{Input, Key, PointerButton, Press};
pub(crate) use launch::{Launch, Opening, Show, Watch};
pub(crate) use ui::{Canvas, Quad, Surface, Texture};

use crate::replay::Snapshot;
use context::{Context, Navigation};
use keymap::Keymap;
use screens::Screen;
use toasts::Toasts;
use ui::{Focus, Pass, Pointer, Requests, Ui};

/// A frame that took longer was a stall, and the game does not catch up on it.
const LONGEST_FRAME: f32 = 0.25;
/// What a stalled frame counts as.
const STALLED_FRAME: f32 = 1.0 / 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sound {
    Click,
    Turn,
    Bump,
    Eat,
    Crash,
    Win,
}

/// Something for the world outside to do.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    /// With a volume from 0 to 1.
    #[cfg_attr(not(feature = "sound"), expect(dead_code))]
    Sound(Sound, f32),
    Copy(String),
    FullScreen(bool),
    /// A trouble that is shown in the window, and worth a line at the terminal too.
    Warn(String),
    /// A game in which the snake moved has ended.
    GameEnded(Arc<Snapshot>),
    /// The run that the program was started to show has been shown.
    ShowEnded(Arc<Snapshot>),
}

/// When the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Now,
    /// On input, or when `App::poll` says so.
    Polling,
    OnInput,
}

pub(crate) struct App {
    /// The one on top is shown. With none left, the program ends.
    screens: Vec<(Box<dyn Screen>, Focus)>,
    ctx: Context,
    canvas: Canvas,
    toasts: Toasts,
    pointer: Pointer,
    requests: Requests,
}

impl App {
    pub(crate) fn new(launch: Launch) -> Self {
        let mut ctx = Context::new(launch.home, launch.picture, launch.theme);
        let screens: Vec<Box<dyn Screen>> = launch.opening.screens(&mut ctx);
        Self {
            screens: screens.into_iter().map(|screen| (screen, Focus::default())).collect(),
            canvas: Canvas::new(Arc::clone(&ctx.picture.theme)),
            ctx,
            toasts: Toasts::default(),
            pointer: Pointer::default(),
            requests: Requests::default(),
        }
    }

    pub(crate) fn input(&mut self, input: Input) {
        match input {
            Input::Resized(size) => self.canvas.resize(size),
            Input::Focus(focused) => self.ctx.focused = focused,
            _ => (),
        }
        self.pointer.before(input, self.canvas.scale());
        self.pass(Pass::Input(input));
        self.pointer.after(input);
    }

    /// Lets `elapsed` seconds pass, and draws.
    pub(crate) fn frame(&mut self, elapsed: f32) -> &mut Canvas {
        self.ctx.now += f64::from(elapsed);
        // Time spent at rest belongs to no animation.
        let in_motion = self.requests.animate && elapsed <= LONGEST_FRAME;
        let mut step = if in_motion { elapsed } else { elapsed.min(STALLED_FRAME) };
        // A new screen, or a sheet that ran out of room, has the frame drawn over.
        for _ in 0..5 {
            self.canvas.begin(&self.ctx.picture.theme);
            let navigated = self.pass(Pass::Frame(std::mem::take(&mut step)));
            if self.canvas.end() && !navigated {
                break;
            }
        }
        &mut self.canvas
    }

    /// Lets `elapsed` seconds pass at rest, and says whether there is something new to draw.
    pub(crate) fn poll(&mut self, elapsed: f32) -> bool {
        self.ctx.now += f64::from(elapsed);
        self.pass(Pass::Poll) || self.requests.redraw || self.requests.animate
    }

    /// Shows one event to the screen on top, and says whether that left for another.
    fn pass(&mut self, event: Pass) -> bool {
        let Some((screen, focus)) = self.screens.last_mut() else { return false };
        let keymap = Keymap::new(self.ctx.settings().keys, screen.scope());
        let mut ui = Ui::new(event, &mut self.canvas, self.pointer, keymap, focus);
        screens::global_keys(&mut ui, &mut self.ctx);
        screen.update(&mut ui, &mut self.ctx);
        screens::walking_legend(&mut ui);
        self.toasts.update(&mut ui, &mut self.ctx);
        let requests = ui.finish();
        if requests.click {
            self.ctx.sound(Sound::Click);
        }
        // Only a frame knows whether the last one was part of a motion.
        let animate =
            if matches!(event, Pass::Input(_)) { self.requests.animate } else { requests.animate };
        self.requests = Requests { animate, ..requests };
        let Some(navigation) = self.ctx.navigation.take() else { return false };
        if !matches!(navigation, Navigation::Open(_)) {
            self.leave_screen();
        }
        match navigation {
            Navigation::Open(screen) | Navigation::Replace(screen) => {
                self.screens.push((screen, Focus::default()))
            }
            Navigation::Back => self
                .screens
                .last_mut()
                .into_iter()
                .for_each(|(screen, _)| screen.resume(&mut self.ctx)),
        }
        true
    }

    fn leave_screen(&mut self) {
        if let Some((mut screen, _)) = self.screens.pop() {
            screen.leave(&mut self.ctx);
        }
    }

    /// Ends whatever is under way, saves it, and waits for exports.
    pub(crate) fn close(&mut self) {
        while !self.screens.is_empty() {
            self.leave_screen();
        }
        for result in std::mem::take(&mut self.ctx.exports).into_iter().filter_map(job::Job::wait) {
            toasts::announce(result, &mut self.ctx);
        }
        self.toasts.gather(&mut self.ctx);
    }

    pub(crate) fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    pub(crate) fn pace(&self) -> Pace {
        match self.requests {
            Requests { animate: true, .. } => Pace::Now,
            Requests { poll: true, .. } => Pace::Polling,
            _ => Pace::OnInput,
        }
    }

    pub(crate) fn shows_pointer(&self) -> bool {
        !(self.requests.hide_pointer && self.pointer.is_idle)
    }

    pub(crate) fn starts_full_screen(&self) -> bool {
        self.ctx.settings().full_screen
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.ctx.effects)
    }
}
