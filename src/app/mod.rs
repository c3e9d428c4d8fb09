//! The screens, as plain state. Input and elapsed time go in; quads and effects come out.

mod arrivals;
mod autosave;
mod chosen;
mod context;
mod dispatch;
mod exports;
mod finished;
mod hosting;
mod input;
mod jobs;
mod keymap;
mod launch;
mod level_history;
mod navigation;
mod outbox;
mod platform;
mod preferences;
mod router;
mod screens;
mod series;
mod session;
mod slips;
mod stack;
mod stage;
#[cfg(test)]
mod tests;
mod toasts;
mod ui;
mod user_data;

use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use jiff::civil::Date;

pub(crate) use arrivals::Keepable;
#[cfg(target_family = "wasm")]
pub(crate) use hosting::Arrival;
pub(crate) use input::{
    Input, Key, Keyboard, PadButton, PadChange, PadEvent, PadFamily, Place, PointerButton, Press,
};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use input::{Touch, TouchPhase};
pub(crate) use launch::{Launch, Manner, Opening, Playlist, Show, Slide, Watch};
pub(crate) use outbox::{Effect, Music, Sound, Tune};
#[cfg(target_family = "wasm")]
pub(crate) use platform::WebPage;
pub(crate) use platform::{PictureCopier, Platform, Task};
pub(crate) use ui::{Canvas, Display, Quad, Repainter, Surface, Texture};

use context::Context;
use input::Fingers;
use navigation::Next;
use outbox::{Message, Outbox};
use stack::Stack;
use toasts::{Mood, Toasts};
use ui::{Focus, Pass, Pointer, Requests, Ui};

use crate::text::tr;

/// A frame that took longer was a stall, and the game does not catch up on it.
const LONGEST_FRAME: f32 = 0.25;
/// What a stalled frame counts as.
const STALLED_FRAME: f32 = 1.0 / 60.0;
/// While the player is active, the music is asked for again after this many seconds.
const MUSIC_RENEWAL: f64 = 5.0;

/// When the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wake {
    Now,
    /// On input, or when `App::poll` says so.
    Polling,
    OnInput,
}

pub(crate) struct App {
    /// When it is empty, the program ends.
    stack: Stack,
    ctx: Context,
    messages: Receiver<Message>,
    effects: Vec<Effect>,
    canvas: Canvas,
    toasts: Toasts,
    pointer: Pointer,
    fingers: Fingers,
    /// Those on the top or the left half, while two people share the screen.
    far_fingers: Fingers,
    requests: Requests,
    /// As it was at the last poll, so that a window at rest is drawn again at midnight.
    today: Date,
    /// What was last asked for, and when.
    music: Music,
    music_asked_at: f64,
    /// With no graphics card, a veil over the whole window takes as long as all that is under it.
    pub(crate) draws_in_software: bool,
}

impl App {
    pub(crate) fn new(launch: Launch, platform: Rc<dyn Platform>) -> Self {
        let (outbox, messages) = Outbox::new();
        let mut ctx = Context::new(platform, outbox, launch.picture, launch.theme);
        launch.language.into_iter().for_each(|language| ctx.preferences.speak(language));
        launch.warnings.iter().for_each(|(name, warnings)| ctx.outbox.warn_of(name, warnings));
        launch.notices.iter().for_each(|notice| ctx.outbox.trouble(notice.as_str()));
        let mut stack = Stack::default();
        stack.go(Next::open(launch.opening.into()), &mut ctx);
        Self {
            stack,
            canvas: Canvas::new(Arc::clone(ctx.preferences.theme()), ctx.jobs.clone()),
            today: ctx.platform.today(),
            ctx,
            messages,
            effects: Vec::new(),
            toasts: Toasts::default(),
            pointer: Pointer::default(),
            fingers: Fingers::default(),
            far_fingers: Fingers::default(),
            requests: Requests::default(),
            music: Music::default(),
            music_asked_at: 0.0,
            draws_in_software: false,
        }
    }

    /// Lets `elapsed` seconds pass, and draws.
    pub(crate) fn frame(&mut self, elapsed: f32) -> &mut Canvas {
        self.ctx.now += f64::from(elapsed);
        self.ctx.jobs.begin_frame();
        // Time spent at rest or in opening a screen belongs to no animation.
        let in_motion =
            self.requests.animate && elapsed <= LONGEST_FRAME && !self.stack.is_waiting();
        let mut step = if in_motion { elapsed } else { elapsed.min(STALLED_FRAME) };
        self.give_held_inputs();
        self.repeat_held_button();
        // A new screen, or a sheet that ran out of room, has the frame drawn over.
        for _ in 0..5 {
            self.canvas.begin(self.ctx.preferences.theme());
            let navigated = self.pass(Pass::Frame(std::mem::take(&mut step)));
            if self.canvas.end() && !navigated {
                break;
            }
        }
        if !self.stack.is_waiting() {
            self.ctx.slips.note_frame(self.ctx.now);
        }
        &mut self.canvas
    }

    /// Lets `elapsed` seconds pass at rest, and says whether there is something new to draw.
    pub(crate) fn poll(&mut self, elapsed: f32) -> bool {
        self.ctx.now += f64::from(elapsed);
        let today = self.ctx.platform.today();
        std::mem::replace(&mut self.today, today) != today
            || self.repeat_held_button()
            || self.pass(Pass::Poll)
            || self.requests.redraw
            || self.requests.animate
            || self.ctx.jobs.have_news()
    }

    /// Runs the screen on top once, and says whether that left for another.
    fn pass(&mut self, pass: Pass) -> bool {
        let scope = self.stack.scope();
        let keymap = self.ctx.keymap(scope);
        let mut focus = self.stack.top().map_or_else(Focus::default, |(_, focus)| *focus);
        let scenery = self.stack.top().and_then(|(screen, _)| screen.scenery());
        self.canvas.colours = self.canvas.theme.window_in(scenery);
        self.canvas.text_scale = self.ctx.settings().text_size.scale();
        self.canvas.fades = !self.draws_in_software && !self.ctx.settings().reduced_motion;
        let platform = Rc::clone(&self.ctx.platform);
        let mut ui = Ui::new(pass, &mut self.canvas, self.pointer, keymap, &mut focus, &*platform);
        if self.ctx.slips.lapse(self.ctx.now) {
            ui.redraw();
        }
        ui.asking = self.ctx.slips.question().map(|(command, _)| command);
        screens::global_keys(&mut ui, &mut self.ctx);
        // A screen that is giving way to another is still drawn, but has had its say.
        let is_leaving = self.stack.is_waiting();
        let running = self.stack.top().filter(|_| !is_leaving || ui.is_drawing());
        let next = running.map(|(screen, _)| screens::run(screen.as_mut(), &mut ui, &mut self.ctx));
        self.stack.show_fade(&mut ui);
        self.stack.show_wait(&mut ui, &self.ctx);
        let saving = self.ctx.exports.progress().inspect(|_| ui.redraw());
        let saving =
            saving.map(|share| tr!("Saving… {percent}%", percent = (share * 100.0).round()));
        let legend = screens::walking_legend(&ui);
        read_messages(&self.messages, &mut self.toasts, &mut self.effects, &self.ctx);
        let question = self.ctx.slips.question().map(|(_, words)| words);
        self.toasts.update(&mut ui, self.ctx.now, question, saving, legend);
        let requests = ui.finish();
        if let Some((_, kept)) = self.stack.top() {
            *kept = focus;
        }
        if requests.click {
            self.ctx.outbox.sound(Sound::Click);
        }
        // Only a frame knows whether the last one was part of a motion.
        let animate =
            if matches!(pass, Pass::Input(_)) { self.requests.animate } else { requests.animate };
        self.requests = Requests { animate, ..requests };
        let next = next.filter(|next| !next.stays() && !is_leaving);
        let input = if let Pass::Input(input) = pass { Some(input) } else { None };
        let clicked = requests.pointed.filter(|_| requests.has_clicked_button);
        if next.is_some() || self.stack.scope() != scope {
            self.ctx.slips.note_new_screen(input, clicked);
        } else if let Some(input) = input {
            self.ctx.slips.note_input(input, clicked);
        }
        let Some(next) = next else { return false };
        self.toasts.leave_screen();
        self.stack.go(next, &mut self.ctx);
        self.stack.keep_page_filled(&mut self.ctx);
        true
    }

    /// Ends whatever is under way, and saves it.
    pub(crate) fn close_screens(&mut self) {
        self.stack.close_all(&mut self.ctx);
        self.ctx.jobs.finish_saves();
    }

    /// Closes the screens, and waits for exports.
    pub(crate) fn close(&mut self) {
        self.close_screens();
        self.ctx.exports.finish();
    }

    pub(crate) fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    pub(crate) fn wake(&self) -> Wake {
        if self.requests.animate || self.ctx.jobs.need_frames() {
            Wake::Now
        } else if self.requests.poll
            || self.ctx.jobs.are_busy()
            || self.ctx.pads.is_button_held()
            || self.ctx.slips.is_wary(self.ctx.now)
        {
            Wake::Polling
        } else {
            Wake::OnInput
        }
    }

    /// Whether any is plugged in, and so must be looked at often.
    pub(crate) fn has_pads(&self) -> bool {
        self.ctx.pads.are_any()
    }

    pub(crate) fn shows_pointer(&self) -> bool {
        !(self.requests.hide_pointer && self.pointer.is_idle)
    }

    pub(crate) fn starts_full_screen(&self) -> bool {
        self.ctx.settings().full_screen
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        read_messages(&self.messages, &mut self.toasts, &mut self.effects, &self.ctx);
        // It goes first, since a step's note is in the scale of the music's scenery.
        let music = self.ask_for_music().map(Effect::Music);
        music.into_iter().chain(self.effects.drain(..)).collect()
    }

    /// The music that is wanted, if that has changed or is due to be renewed.
    fn ask_for_music(&mut self) -> Option<Music> {
        let tune = self.stack.top().and_then(|(screen, _)| screen.tune());
        let is_heard = self.ctx.focused && !self.is_done();
        let music = Music {
            tune: tune.unwrap_or(Tune::calm(self.music.tune.scenery)),
            gain: if is_heard { self.ctx.preferences.music_gain() } else { 0.0 },
        };
        let is_due = music.gain > 0.0 && self.ctx.last_input > self.music_asked_at + MUSIC_RENEWAL;
        (is_due || music != self.music).then(|| {
            (self.music, self.music_asked_at) = (music, self.ctx.now);
            music
        })
    }
}

/// Sorts what has been posted into words for the screen and effects for the world outside.
fn read_messages(
    messages: &Receiver<Message>,
    toasts: &mut Toasts,
    effects: &mut Vec<Effect>,
    ctx: &Context,
) {
    for message in messages.try_iter() {
        match message {
            Message::Sound(sound) => {
                effects.extend(ctx.preferences.gain().map(|gain| Effect::Sound(sound, gain)));
            }
            Message::News(text) => _ = toasts.add(text, Mood::Good, ctx.now),
            Message::Warning(text) => _ = toasts.add(text, Mood::Trouble, ctx.now),
            Message::Trouble(text) => {
                if toasts.add(text.clone(), Mood::Trouble, ctx.now) {
                    effects.push(Effect::Warn(text));
                }
            }
            Message::Copy { text, news } => {
                if ctx.outbox.or_trouble(ctx.platform.copy_text(&text)).is_some() {
                    ctx.outbox.news(news);
                }
            }
            Message::Effect(effect) => effects.push(effect),
        }
    }
}
