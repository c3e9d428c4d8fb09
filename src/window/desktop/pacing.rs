//! When frames happen: no faster than is useful, and at rest not at all.

use std::fs::File;
use std::io::Write;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::quirks::System;
use super::system::Native;
use crate::app::{Input, Wake};

/// How often jobs, files and timers are looked at while nothing moves.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How often gamepads are, whose presses do not wake the window.
const PAD_INTERVAL: Duration = Duration::from_millis(16);

pub(super) struct Pacer {
    shortest_frame: Duration,
    /// There is one only where the system lets the loop wait for an event with a time-out.
    queue: Option<Rc<dyn Native>>,
    /// Whether that wait is exact enough to pace frames by, which it is only on X11.
    waits_exactly: bool,
    /// When `elapsed` was last called.
    clock: Instant,
    frame_began: Option<Instant>,
    /// The file that `SNAKEFIELD_FRAME_LOG` names.
    log: Option<File>,
}

impl Pacer {
    pub(super) fn new(
        system: System,
        queue: Option<Rc<dyn Native>>,
        draws_in_software: bool,
    ) -> Self {
        let most = system.most_frames_a_second(draws_in_software);
        Self {
            shortest_frame: Duration::from_secs(1) / most,
            queue,
            waits_exactly: system == System::X11,
            clock: Instant::now(),
            frame_began: None,
            log: std::env::var_os("SNAKEFIELD_FRAME_LOG").and_then(|path| File::create(path).ok()),
        }
    }

    /// Notes that the last frame has reached the screen, and returns when it began if the next may
    /// be held back.
    fn end_frame(&mut self) -> Option<Instant> {
        let began = self.frame_began.take()?;
        self.log.take_if(|log| {
            log.write_all(format!("{}\n", began.elapsed().as_micros()).as_bytes()).is_err()
        });
        Some(began).filter(|_| !self.queue.as_ref().is_some_and(|queue| queue.is_being_moved()))
    }

    fn elapsed(&mut self) -> f32 {
        let before = std::mem::replace(&mut self.clock, Instant::now());
        (self.clock - before).as_secs_f32()
    }

    /// Waits until an event comes or `poll` has something to show. It is given the seconds that have
    /// passed, or none when only the pads are to be looked at.
    pub(super) fn rest(&mut self, has_pads: bool, mut poll: impl FnMut(Option<f32>) -> bool) {
        let interval = if has_pads { PAD_INTERVAL } else { POLL_INTERVAL };
        if self.end_frame().is_none() {
            return;
        }
        if self.queue.is_none() {
            std::thread::sleep(interval);
        }
        loop {
            let woken = self.queue.as_ref().is_none_or(|queue| queue.wait(interval));
            let is_due = woken || self.clock.elapsed() >= POLL_INTERVAL;
            if poll(is_due.then(|| self.elapsed())) || woken {
                return;
            }
        }
    }

    /// Holds the frame back if it is early, and returns the seconds that have passed.
    ///
    /// A press is answered at once. It can be read only after a frame, so one that comes during the
    /// wait ends that. A moving pointer must not, or frames would come as fast as its reports.
    pub(super) fn begin_frame(&mut self, inputs: &[Input]) -> f32 {
        let has_press = inputs.iter().any(|it| matches!(it, Input::Key(_) | Input::ButtonDown(_)));
        if let Some(began) = self.end_frame().filter(|_| !has_press) {
            let early_by = self.shortest_frame.saturating_sub(began.elapsed());
            match self.queue.as_ref().filter(|_| self.waits_exactly && inputs.is_empty()) {
                // It may wait up to a millisecond too long.
                Some(queue) if queue.wait(early_by.saturating_sub(Duration::from_millis(1))) => (),
                _ => std::thread::sleep(self.shortest_frame.saturating_sub(began.elapsed())),
            }
        }
        self.frame_began = Some(Instant::now());
        self.elapsed()
    }

    /// Whether the loop must come round again by itself. Where it can rest in its own way, it does,
    /// since macroquad's rest misses a window being uncovered or regaining the focus.
    pub(super) fn wants_frames(&self, wake: Wake) -> bool {
        self.queue.is_some() || wake != Wake::OnInput
    }
}
