//! The window of a desktop, and its loop.

mod clipboard;
#[cfg(has_sound)]
mod device;
mod display;
mod events;
mod pacing;
mod pads;
mod platform;
mod quirks;
mod screen_saver;
mod sizing;
#[cfg(has_sound)]
mod speaker;
mod strokes;
mod system;
mod wheel;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window;

pub(crate) use display::NoWindow;

use super::painter::Painter;
use crate::app::{App, Display, Effect, Launch, PadEvent, Repainter, Wake};
use crate::files;
use events::Events;
use pacing::Pacer;
use platform::Desktop;
use quirks::System;
use screen_saver::ScreenSaver;
use sizing::Sizer;

/// All that outlives the loop, which macroquad owns and drops.
struct Shell {
    app: App,
    pads: Receiver<PadEvent>,
    screen_saver: ScreenSaver,
    /// Takes the effects that are not the window's business.
    report: Box<dyn FnMut(Effect)>,
    /// There is none until the window is open.
    sizer: Option<Sizer>,
    #[cfg(has_sound)]
    speaker: speaker::Speaker,
}

/// Opens the window, and returns when it has closed. A process can do this once. A signal closes
/// it too, after which the caller must call `files::end_if_signalled`.
pub(crate) fn run(launch: Launch, report: impl FnMut(Effect) + 'static) -> Result<(), NoWindow> {
    let system = display::detect()?;
    let (from_pads, pads) = mpsc::channel();
    let shell = Rc::new(RefCell::new(Shell {
        app: App::new(launch, Rc::new(Desktop::default())),
        pads,
        screen_saver: ScreenSaver::default(),
        report: Box::new(report),
        sizer: None,
        #[cfg(has_sound)]
        speaker: speaker::Speaker::default(),
    }));
    let full_screen = shell.borrow().app.starts_full_screen();
    // Even if no window opens, the app has read its files, and may have something to tell.
    let shown = display::open(system, full_screen, frames(system, Rc::clone(&shell), from_pads));
    shell.borrow_mut().close();
    shown
}

async fn frames(system: System, shell: Rc<RefCell<Shell>>, from_pads: Sender<PadEvent>) {
    let native = system::adopt_window();
    let full_screen = shell.borrow().app.starts_full_screen();
    shell.borrow_mut().sizer = Some(Sizer::open(system, native.clone(), full_screen));
    let mut events = Events::new(system, native.clone());
    let mut painter = system::with_gpu(Painter::new);
    let mut repainter = (system == System::X11 && system::keeps_pixels()).then(Repainter::default);
    let draws_in_software = system::draws_in_software();
    let mut pacer = Pacer::new(system, native.clone(), draws_in_software);
    // Under Wine, looking for pads while the window opens can leave each waiting for the other.
    pads::listen(system, from_pads);
    let mut pointer_shown = true;
    shell.borrow_mut().app.set_display(Display { density: window::dpi_scale(), is_touched: false });
    shell.borrow_mut().app.draws_in_software = draws_in_software;
    // Left to itself macroquad draws one more frame before it closes, which would rest until an event.
    // On macOS it would end the process there and then. But a request does not end its own rest.
    if native.is_some() {
        prevent_quit();
    }
    // The pacer's own rest looks for a signal. Only macroquad's has to be broken.
    let waker = native.is_none().then(|| Arc::new(system::loop_waker()));
    // It is dropped with the loop, after which there is no window to wake.
    let while_open = waker.as_ref().map(Arc::downgrade).unwrap_or_default();
    files::defer_signals(move || while_open.upgrade().into_iter().for_each(|wake| wake()));
    while !is_quit_requested() {
        {
            let shell = &mut shell.borrow_mut();
            let inputs = events.take();
            if inputs.is_empty() && shell.app.wake() != Wake::Now {
                pacer.rest(shell.app.has_pads(), |elapsed| shell.poll(elapsed));
            }
            // This comes before any more drawing, since the display may be what has gone away.
            if files::is_signalled() {
                shell.close();
                break;
            }
            let elapsed = pacer.begin_frame(&inputs);
            if let Some(keyboard) = events.take_new_keyboard() {
                shell.app.set_keyboard(keyboard);
            }
            inputs.into_iter().for_each(|input| shell.app.input(input));
            shell.take_pad_events();
            shell.screen_saver.update(native.as_deref());
            let canvas = shell.app.frame(elapsed);
            let patches = repainter.as_mut().and_then(|repainter| repainter.patches(canvas));
            system::shield_screen(false);
            system::with_gpu(|gpu| painter.paint(gpu, canvas, patches.as_deref()));
            system::shield_screen(repainter.is_some());
            shell.carry_out_effects();
            if shell.app.is_done() {
                break;
            }
            if std::mem::replace(&mut pointer_shown, shell.app.shows_pointer()) != pointer_shown {
                window::show_mouse(pointer_shown);
            }
            if pacer.wants_frames(shell.app.wake()) {
                window::schedule_update();
            }
        }
        macroquad::window::next_frame().await;
    }
    if system.ends_with_window() {
        shell.borrow_mut().close();
        files::end_if_signalled();
    }
}

impl Shell {
    /// Saves what is under way, and waits for exports. A second call finds nothing to do.
    fn close(&mut self) {
        self.app.close();
        self.app.take_effects().into_iter().for_each(&mut self.report);
    }

    /// Says whether the rest is over.
    fn poll(&mut self, elapsed: Option<f32>) -> bool {
        let changed =
            elapsed.is_some_and(|seconds| self.app.poll(seconds)) | self.take_pad_events();
        self.carry_out_effects();
        changed || files::is_signalled()
    }

    /// Says whether anything came of them.
    fn take_pad_events(&mut self) -> bool {
        let were_used = self.pads.try_iter().filter(|&event| self.app.pad(event)).count() > 0;
        if were_used {
            self.screen_saver.note_pad();
        }
        were_used
    }

    fn carry_out_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                #[cfg(has_sound)]
                Effect::Sound(sound, gain) => self.speaker.play(sound, gain),
                #[cfg(has_sound)]
                Effect::Music(music) => self.speaker.follow(music),
                Effect::FullScreen(on) => {
                    self.sizer.iter_mut().for_each(|sizer| sizer.set_full_screen(on));
                }
                other => (self.report)(other),
            }
        }
    }
}
