//! Xlib, GLX and ALSA, which are loaded at run time so that the build needs none of them.

use std::ffi::{CStr, CString, c_int, c_long, c_uint, c_ulong, c_void};
use std::io::Write;
use std::sync::{Mutex, Once, PoisonError};
use std::time::{Duration, Instant};

use super::Native;
use crate::app::Keyboard;
use crate::window::desktop::quirks::System;
use crate::window::desktop::sizing::Bounds;

type Display = *mut c_void;
/// Xlib's union of all events. Its first `int` is the type.
type XEvent = [c_long; 24];
/// Room for an `XkbStateRec`. Its first byte is the layout in use.
type XkbState = [u16; 16];
/// The type of the raw mouse motion that is reported even outside the window.
const GENERIC_EVENT: c_int = 35;
const CORE_KEYBOARD: c_uint = 0x100;
/// The space bar's number, on a server that numbers keys as a PC does.
const SPACE_BAR: u8 = 65;

/// # Safety
/// `Function` must be the function pointer type that `name` has.
unsafe fn function<Function>(library: &CStr, name: &CStr, flags: c_int) -> Option<Function> {
    // SAFETY: both names are C strings. The library is never closed, so the pointer stays good.
    unsafe {
        let handle = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | flags);
        let symbol = if handle.is_null() { handle } else { libc::dlsym(handle, name.as_ptr()) };
        (!symbol.is_null()).then(|| std::mem::transmute_copy(&symbol))
    }
}

pub(in crate::window) fn can_load(library: &str) -> bool {
    // SAFETY: it is given a C string, which names one of the system's libraries.
    let load = |name: CString| unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY) };
    CString::new(library).is_ok_and(|name| !load(name).is_null())
}

/// Sets what to say if a library ends the process, as Xlib does when a driver refuses a context.
/// miniquad removes any error handler just before it asks for one.
pub(in crate::window) fn set_exit_message(message: Option<String>) {
    static MESSAGE: Mutex<Option<String>> = Mutex::new(None);
    static REGISTERED: Once = Once::new();
    extern "C" fn print_message() {
        if let Some(message) = MESSAGE.lock().unwrap_or_else(PoisonError::into_inner).take() {
            _ = writeln!(std::io::stderr(), "{message}");
        }
    }
    *MESSAGE.lock().unwrap_or_else(PoisonError::into_inner) = message;
    // SAFETY: `print_message` does not unwind, and uses nothing that is gone by then.
    REGISTERED.call_once(|| _ = unsafe { libc::atexit(print_message) });
}

/// Call this on the loop's thread, which must be the main one. What it gives can be called from any
/// other while the window is open, and ends macroquad's rest.
pub(in crate::window) fn loop_waker() -> impl Fn() + Send + Sync {
    // SAFETY: the handler does nothing. It is there so that the signal interrupts a wait.
    _ = unsafe { signal_hook::low_level::register(libc::SIGURG, || ()) };
    // SAFETY: it takes no arguments. The id is kept as a number, since with musl it is a pointer.
    let thread = unsafe { libc::pthread_self() } as usize;
    move || {
        // miniquad sees this request only once its wait has ended.
        macroquad::miniquad::window::schedule_update();
        // SAFETY: the main thread lasts as long as the program.
        unsafe { libc::pthread_kill(thread as libc::pthread_t, libc::SIGURG) };
    }
}

/// The window's connection to the X server.
pub(super) struct Window {
    display: Display,
    socket: c_int,
    screen: [c_int; 2],
    pending: unsafe extern "C" fn(Display) -> c_int,
    peek: unsafe extern "C" fn(Display, *mut XEvent) -> c_int,
    next: unsafe extern "C" fn(Display, *mut XEvent) -> c_int,
    state: unsafe extern "C" fn(Display, c_uint, *mut XkbState) -> c_int,
    symbol: unsafe extern "C" fn(Display, c_uint, c_int, c_int) -> c_ulong,
    unicode: unsafe extern "C" fn(u32) -> u32,
    reset_saver: unsafe extern "C" fn(Display) -> c_int,
}

impl Window {
    /// `None` unless the window is an X11 one with GLX.
    pub(super) fn adopt() -> Option<Self> {
        type OfDisplay = unsafe extern "C" fn(Display) -> c_int;
        type OfScreen = unsafe extern "C" fn(Display, c_int) -> c_int;
        let gl = c"libGL.so.1";
        let x11 = c"libX11.so.6";
        let loaded = libc::RTLD_NOLOAD;
        // SAFETY: the types are those of the libraries' headers, and the display is checked for null.
        unsafe {
            let current: unsafe extern "C" fn() -> Display =
                function(gl, c"glXGetCurrentDisplay", loaded)?;
            let display = Some(current()).filter(|display| !display.is_null())?;
            let screen = function::<OfDisplay>(x11, c"XDefaultScreen", loaded)?(display);
            let side = |name| Some(function::<OfScreen>(x11, name, loaded)?(display, screen));
            Some(Self {
                display,
                socket: function::<OfDisplay>(x11, c"XConnectionNumber", loaded)?(display),
                screen: [side(c"XDisplayWidth")?, side(c"XDisplayHeight")?],
                pending: function(x11, c"XPending", loaded)?,
                peek: function(x11, c"XPeekEvent", loaded)?,
                next: function(x11, c"XNextEvent", loaded)?,
                state: function(x11, c"XkbGetState", loaded)?,
                symbol: function(x11, c"XkbKeycodeToKeysym", loaded)?,
                unicode: function(c"libxkbcommon.so.0", c"xkb_keysym_to_utf32", loaded)?,
                reset_saver: function(x11, c"XResetScreenSaver", loaded)?,
            })
        }
    }

    /// A key that a layout leaves as the first has it has no symbol of its own there.
    fn letter_of(&self, key: u8, layout: u8) -> Option<char> {
        // SAFETY: the display is open. Xlib answers 0 for a key or a layout that it lacks.
        let symbol_in =
            |layout: u8| unsafe { (self.symbol)(self.display, key.into(), layout.into(), 0) };
        let symbol = [layout, 0].map(symbol_in).into_iter().find(|&symbol| symbol != 0)?;
        // SAFETY: it takes any number.
        char::from_u32(unsafe { (self.unicode)(symbol as u32) })
    }

    fn has_event(&self) -> bool {
        let mut event = [0; 24];
        // SAFETY: the display is open and this is its thread. With an event pending, neither
        // call blocks, and each fills no more than an `XEvent`.
        unsafe {
            while (self.pending)(self.display) > 0 {
                (self.peek)(self.display, &raw mut event);
                if event.as_ptr().cast::<c_int>().read() != GENERIC_EVENT {
                    return true;
                }
                (self.next)(self.display, &raw mut event);
            }
        }
        false
    }
}

impl Native for Window {
    fn wait(&self, patience: Duration) -> bool {
        let began = Instant::now();
        while !self.has_event() {
            let Some(left) = patience.checked_sub(began.elapsed()) else { return false };
            let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
            // SAFETY: it is given one valid `pollfd`.
            unsafe { libc::poll(&raw mut socket, 1, left.as_millis() as c_int + 1) };
        }
        true
    }

    fn keyboard(&self) -> Option<Keyboard> {
        let mut state = XkbState::default();
        // SAFETY: the display is open, and `state` is larger than what is written to it.
        unsafe { (self.state)(self.display, CORE_KEYBOARD, &raw mut state) };
        let layout = state[0].to_ne_bytes()[0];
        (self.letter_of(SPACE_BAR, 0) == Some(' ')).then(|| {
            Keyboard::typing(|place| self.letter_of(System::X11.key_number(place)?, layout))
        })
    }

    fn room(&self) -> Option<Bounds> {
        Some(Bounds { corner: None, size: self.screen })
    }

    fn reset_idle_time(&self) {
        // SAFETY: the display is open, and this is its thread.
        unsafe { (self.reset_saver)(self.display) };
    }
}

/// With no sound card, ALSA would print dozens of lines.
#[cfg(has_sound)]
pub(in crate::window) fn silence_alsa() {
    extern "C" fn say_nothing() {}
    // SAFETY: the handler reads none of its arguments, which the caller removes.
    unsafe {
        type Setter = unsafe extern "C" fn(extern "C" fn()) -> c_int;
        if let Some(set_handler) =
            function::<Setter>(c"libasound.so.2", c"snd_lib_error_set_handler", 0)
        {
            set_handler(say_nothing);
        }
    }
}
