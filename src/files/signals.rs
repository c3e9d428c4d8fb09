//! What is done before a signal ends the program.

use std::any::Any;
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

/// How long the program has to close by itself. Windows ends it 5 s after its console is closed.
const TIME_TO_CLOSE: Duration = Duration::from_secs(4);
/// How often it is woken in that time. A single call could come just before it goes to rest.
const WAKE_CALLS: u32 = 40;

static LISTENING: Once = Once::new();
/// The first signal that came. On Windows it is the console's event.
static SIGNAL: OnceLock<i32> = OnceLock::new();
/// Wakes the window, so that it sees the signal. [`defer_signals`] sets it.
static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

type Cleanup = Box<dyn Fn() -> Box<dyn Any> + Send>;

fn cleanups() -> MutexGuard<'static, Vec<Cleanup>> {
    static CLEANUPS: Mutex<Vec<Cleanup>> = Mutex::new(Vec::new());
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, Ctrl+C, SIGTERM and SIGHUP first call `cleanup`, and then end the program as they
/// would have. Its result is held until the end. If that cannot be arranged, they merely end it.
pub(crate) fn before_ending<T: 'static>(cleanup: fn() -> T) {
    cleanups().push(Box::new(move || Box::new(cleanup())));
    LISTENING.call_once(listen);
}

/// From now on, those signals give the program a few seconds to close by itself. `wake` is called
/// from another thread, and must see to it that [`is_signalled`] is soon looked at.
pub(crate) fn defer_signals(wake: impl Fn() + Send + Sync + 'static) {
    WAKE.get_or_init(|| Box::new(wake));
    LISTENING.call_once(listen);
}

pub(crate) fn is_signalled() -> bool {
    SIGNAL.get().is_some()
}

/// Ends the program as the signal would have, if one has come.
pub(crate) fn end_if_signalled() {
    let Some(&signal) = SIGNAL.get() else { return };
    // Both are held to the end, so that no cleanup can be added and no work begun.
    let cleanups = cleanups();
    // The latest first, so that a program is ended before the file that it writes is removed.
    let _results: Vec<Box<dyn Any>> = cleanups.iter().rev().map(|cleanup| cleanup()).collect();
    die_by(signal);
}

/// A second signal does not cut the wait short, since a log-out sends two at once.
fn handle(signal: i32) {
    SIGNAL.get_or_init(|| signal);
    if let Some(wake) = WAKE.get() {
        for _ in 0..WAKE_CALLS {
            wake();
            thread::sleep(TIME_TO_CLOSE / WAKE_CALLS);
        }
    }
    end_if_signalled();
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    // Under `nohup`, or in a script's background, a signal is ignored and must stay so.
    let fatal = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    let (listening, wait) = std::sync::mpsc::channel::<()>();
    // The thread takes the signals over itself, so that none is swallowed if it cannot start.
    _ = thread::Builder::new().spawn(move || {
        let Ok(mut signals) = Signals::new(fatal) else { return };
        drop(listening);
        signals.forever().for_each(handle);
    });
    _ = wait.recv();
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library has no API for signals")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`. With no new action, the call only fills in the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(unix)]
fn die_by(signal: i32) {
    _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// Ctrl+C, Ctrl+Break and closing the console all come this way. The last would end the program as
/// soon as the handler returned, so the waiting and the cleanups are done within it.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no API for consoles")]
fn listen() {
    extern "system" fn handler(event: u32) -> i32 {
        handle(event.cast_signed());
        true.into()
    }
    // SAFETY: the handler lasts as long as the program, and may run on any thread.
    unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(handler), 1) };
}

#[cfg(windows)]
fn die_by(_event: i32) {
    std::process::exit(windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT)
}
