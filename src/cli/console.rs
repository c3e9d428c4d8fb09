//! Windows has console programs, which a shell waits for, and window programs, which open no
//! console. This one is started in both ways, and linked as either, so it sorts that out as it starts.

#![expect(unsafe_code, reason = "the standard library has no word for consoles")]

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{panic, ptr, thread};

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_CHAR, FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetConsoleProcessList, GetStdHandle,
    STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::core::w;

const STREAMS: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
/// A message box does not scroll, and an error comes last.
const MOST_LINES: usize = 24;

/// The last lines for standard error, if there is none and someone is at the screen to be told.
fn unshown_errors() -> MutexGuard<'static, Option<Vec<String>>> {
    static LINES: Mutex<Option<Vec<String>>> = Mutex::new(None);
    LINES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Finds the terminal that the program was started from, if any. `may_be_clicked` says that the
/// arguments are such as a double click or a dropped file gives.
pub(super) fn attach(may_be_clicked: bool) {
    if kind_of(STD_ERROR_HANDLE) == FILE_TYPE_UNKNOWN {
        join_parent();
    } else if may_be_clicked && is_alone() {
        leave();
    }
    if may_be_clicked && kind_of(STD_ERROR_HANDLE) == FILE_TYPE_UNKNOWN {
        *unshown_errors() = Some(Vec::new());
        panic::set_hook(Box::new(|fault| {
            // The window tells of a job that panics, and goes on.
            if thread::current().name() == Some("main") {
                record_error(&format!("snakefield {fault}"));
                show_errors();
            }
        }));
    }
}

/// Takes note of what was written to standard error.
pub(super) fn record_error(text: &str) {
    if let Some(lines) = &mut *unshown_errors() {
        lines.extend(text.lines().map(str::to_owned));
        lines.drain(..lines.len().saturating_sub(MOST_LINES));
    }
}

/// Shows in a message box what had nowhere else to go, and waits for that to be closed.
pub(super) fn show_errors() {
    let Some(lines) = unshown_errors().take().filter(|lines| !lines.is_empty()) else { return };
    let text: Vec<u16> = lines.join("\n").encode_utf16().chain([0]).collect();
    // SAFETY: both strings end in a zero, and outlive the call.
    let show = move || unsafe {
        let style = MB_ICONERROR | MB_SETFOREGROUND;
        MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("snakefield"), style)
    };
    // On this thread the box would take the game window's messages, and a quit would close it.
    _ = thread::Builder::new().spawn(show).map(thread::JoinHandle::join);
}

fn kind_of(stream: STD_HANDLE) -> u32 {
    // SAFETY: any handle may be asked about, even a null one.
    unsafe { GetFileType(GetStdHandle(stream)) }
}

/// Whether the console was made for this program, and not for a shell.
fn is_alone() -> bool {
    let mut id = 0;
    // SAFETY: there is room for the one id that is asked for.
    unsafe { GetConsoleProcessList(&mut id, 1) == 1 }
}

fn join_parent() {
    let redirected = STREAMS
        .into_iter()
        .filter(|&stream| ![FILE_TYPE_UNKNOWN, FILE_TYPE_CHAR].contains(&kind_of(stream)));
    // SAFETY: no stream is in use yet, and each handle that is put back is still open.
    unsafe {
        let handles: Vec<_> = redirected.map(|stream| (stream, GetStdHandle(stream))).collect();
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in handles {
            SetStdHandle(stream, handle);
        }
    }
}

fn leave() {
    let at_console =
        [io::stdin().is_terminal(), io::stdout().is_terminal(), io::stderr().is_terminal()];
    // SAFETY: no stream is in use yet. Those that close with the console are forgotten, since the
    // next file to be opened could get the same handle.
    unsafe {
        FreeConsole();
        for (stream, _) in STREAMS.into_iter().zip(at_console).filter(|(_, closes)| *closes) {
            SetStdHandle(stream, ptr::null_mut());
        }
    }
}
