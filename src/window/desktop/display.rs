//! Opening the window, or finding why it cannot be opened.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self, Icon, LinuxBackend, Platform, WaylandDecorations};

use super::quirks::System;
use super::sizing::SIZE;
use super::system;
use crate::scene;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoWindow {
    #[error("there is no display to open a window on")]
    Display,
    #[error("{0} is missing or broken, so no window can open")]
    Library(&'static str),
    #[error("the graphics driver did not start OpenGL ({0}), so no window can open")]
    Driver(String),
    #[error("the window could not be opened ({0})")]
    Other(String),
}

impl NoWindow {
    /// Finds the cause from miniquad's panic message, and the first library that does not load.
    fn diagnosed(said: &str, missing: Option<&'static str>) -> Self {
        // Making the context is the one step whose result miniquad unwraps with no word of its own.
        const OF_DRIVER: [&str; 5] = ["GL", "egl", "surface creation", "usable_count", "unwrap()"];
        let reason = match said.rsplit("`Err` value: ").next() {
            Some(reason) if !reason.is_empty() && !reason.contains("`None`") => {
                reason.split_whitespace().collect::<Vec<&str>>().join(" ")
            }
            _ => "it gave no reason".to_owned(),
        };
        match missing {
            _ if said.contains("XOpenDisplay") => Self::Display,
            Some(library) => Self::Library(library),
            None if said.contains("Wayland backend failed") => Self::Display,
            None if OF_DRIVER.iter().any(|sign| said.contains(sign)) => Self::Driver(reason),
            None => Self::Other(reason),
        }
    }
}

pub(super) fn detect() -> Result<System, NoWindow> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    System::choose(std::env::consts::OS, is_set).ok_or(NoWindow::Display)
}

/// Runs `frames` until it ends or the window is closed.
pub(super) fn open(
    system: System,
    fullscreen: bool,
    frames: impl Future<Output = ()> + 'static,
) -> Result<(), NoWindow> {
    // miniquad reports a window that cannot be opened by panicking. That is kept quiet, and only
    // until the window is up, so that a real fault is still reported as one.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| ()));
    let refused = NoWindow::Driver("the X server refused it".to_owned());
    system::set_exit_message(Some(format!("error: {refused}")));
    let stop_keeping_quiet = move || {
        system::set_exit_message(None);
        usual_hook.take().map(panic::set_hook).is_some()
    };
    let on_opening = stop_keeping_quiet.clone();
    let main = async move {
        on_opening();
        frames.await;
    };
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf(system, fullscreen), main);
    }));
    let never_opened = stop_keeping_quiet();
    match ended {
        Ok(()) => Ok(()),
        Err(fault) if never_opened => {
            let text = fault.downcast_ref::<String>().map(String::as_str);
            let said = text.or(fault.downcast_ref::<&str>().copied()).unwrap_or_default();
            let missing = system.libraries().iter().find(|name| !system::can_load(name));
            Err(NoWindow::diagnosed(said, missing.copied()))
        }
        Err(fault) => panic::resume_unwind(fault),
    }
}

fn conf(system: System, fullscreen: bool) -> Conf {
    let platform = Platform {
        linux_backend: match system {
            System::Wayland => LinuxBackend::WaylandOnly,
            _ => LinuxBackend::X11Only,
        },
        // With libdecor 0.1, which Debian 12 has, miniquad cannot open a window at all.
        wayland_decorations: WaylandDecorations::ServerWithMiniquadFallback,
        blocking_event_loop: true,
        linux_wm_class: "snakefield",
        ..Platform::default()
    };
    let miniquad_conf = conf::Conf {
        window_title: "snakefield".to_owned(),
        window_width: SIZE[0],
        window_height: SIZE[1],
        high_dpi: true,
        fullscreen,
        icon: Some(Icon { small: icon(16), medium: icon(32), big: icon(64) }),
        platform,
        ..conf::Conf::default()
    };
    let any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        ..UpdateTrigger::default()
    };
    Conf { miniquad_conf, update_on: Some(any_input), ..Conf::default() }
}

fn icon<const BYTES: usize>(side: usize) -> [u8; BYTES] {
    scene::icon(side).as_flattened().try_into().unwrap_or([0; BYTES])
}

#[cfg(test)]
mod tests {
    use super::NoWindow;

    #[test]
    fn a_display_a_library_and_a_driver_are_each_blamed_for_their_own_faults() {
        let driver = |reason: &str| NoWindow::Driver(reason.to_owned());
        let egl = Some("libEGL.so.1");
        for (said, missing, wanted) in [
            ("XOpenDisplay() failed!", Some("libGL.so.1"), NoWindow::Display),
            ("Wayland backend failed", None, NoWindow::Display),
            ("X11: Failed", None, NoWindow::Other("X11: Failed".to_owned())),
            ("Wayland backend failed", egl, NoWindow::Library("libEGL.so.1")),
            (
                "WGL: ARB_create_context required!\n",
                None,
                driver("WGL: ARB_create_context required!"),
            ),
            ("called `Result::unwrap()` on an `Err` value: NoDisplay", None, driver("NoDisplay")),
            ("called `Option::unwrap()` on a `None` value", None, driver("it gave no reason")),
        ] {
            assert_eq!(NoWindow::diagnosed(said, missing), wanted);
        }
    }
}
