//! What macroquad and miniaudio do not offer, asked of the libraries that they have loaded.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use std::ffi::{CStr, c_char};
use std::rc::Rc;
use std::time::Duration;

use macroquad::miniquad::{RenderingBackend, gl};

use super::sizing::Bounds;
use crate::app::Keyboard;
#[cfg(target_os = "linux")]
use linux::Window;
#[cfg(all(target_os = "linux", has_sound))]
pub(super) use linux::silence_alsa;
#[cfg(target_os = "linux")]
pub(super) use linux::{can_load, loop_waker, set_exit_message};
#[cfg(target_os = "macos")]
use macos::Window;
#[cfg(windows)]
use windows::Window;

/// The open window, as its system knows it. The defaults are for where miniquad needs no help.
pub(super) trait Native {
    /// Says whether an event for the window may have come within `patience`. It is left in the queue.
    fn wait(&self, patience: Duration) -> bool;

    /// The keyboard, with the layout that is in use now.
    fn keyboard(&self) -> Option<Keyboard>;

    /// The largest window that the screen takes, unless the system fits windows by itself.
    fn room(&self) -> Option<Bounds> {
        None
    }

    fn bounds(&self) -> Option<Bounds> {
        None
    }

    /// Whether it still has the focus, when miniquad says that it has lost it.
    fn has_kept_focus(&self) -> bool {
        false
    }

    /// Has the pointer reported outside the window too, for as long as a drag lasts.
    fn hold_pointer(&self, _held: bool) {}

    /// Tells a screen saver that cannot be asked to hold off that the player is still there.
    fn reset_idle_time(&self) {}

    /// Whether this frame is drawn from a loop of the system's own, which must not be held up.
    fn is_being_moved(&self) -> bool {
        false
    }
}

/// Call this once, when the window has opened. What it gives must not outlive the window.
pub(super) fn adopt_window() -> Option<Rc<dyn Native>> {
    Some(Rc::new(Window::adopt()?))
}

/// Call this only while the window is open, and call nothing of macroquad's from `draw`.
pub(super) fn with_gpu<T>(draw: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad's state is on this thread, and nothing else borrows it meanwhile.
    draw(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

/// Call this only while the window is open.
fn renderer() -> String {
    const GL_RENDERER: u32 = 0x1F01;
    // SAFETY: the window's GL context is current, and GL returns null or a static C string.
    let name = unsafe {
        let name: *const c_char = gl::glGetString(GL_RENDERER).cast();
        (!name.is_null()).then(|| CStr::from_ptr(name))
    };
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a frame can be painted over the last. On X11, Mesa's software GL has just one buffer,
/// which it copies to the window.
pub(super) fn keeps_pixels() -> bool {
    renderer().starts_with("llvmpipe")
}

/// Keeps macroquad from clearing the screen, as it does before every frame.
pub(super) fn shield_screen(is_shielded: bool) {
    let writes = u8::from(!is_shielded);
    // SAFETY: the window's GL context is current.
    unsafe { gl::glColorMask(writes, writes, writes, writes) };
}

pub(super) fn draws_in_software() -> bool {
    let name = renderer();
    ["llvmpipe", "softpipe", "software", "basic render"].iter().any(|sign| name.contains(sign))
}

/// Only on Linux can a library be missing from a program that has started.
#[cfg(not(target_os = "linux"))]
pub(super) fn can_load(_library: &str) -> bool {
    true
}

/// Only on Linux does the loop ever rest in macroquad's way.
#[cfg(not(target_os = "linux"))]
pub(super) fn loop_waker() -> impl Fn() + Send + Sync {
    || ()
}

#[cfg(not(target_os = "linux"))]
pub(super) fn set_exit_message(_message: Option<String>) {}

#[cfg(all(not(target_os = "linux"), has_sound))]
pub(super) fn silence_alsa() {}
