//! The window's size, as it opens and as it leaves full screen.

use std::rc::Rc;

use macroquad::miniquad::window;

use super::quirks::System;
use super::system::Native;

/// The window's usual size, in points.
pub(super) const SIZE: [i32; 2] = [1280, 720];
/// How much of the screen a window may take that is not at its usual size.
const SHARE_OF_SCREEN: f32 = 0.9;

/// The size of a window's inside and, where it is ours to choose, its corner. Both are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) corner: Option<[i32; 2]>,
    pub(super) size: [i32; 2],
}

impl Bounds {
    /// The usual size at this density, or as near as there is room for, in the middle of these bounds.
    fn fitted(self, density: f32) -> Self {
        let most =
            f32::min(self.size[0] as f32 / SIZE[0] as f32, self.size[1] as f32 / SIZE[1] as f32);
        let least = if most >= 1.0 { 1.0 } else { 0.25 };
        let scale = density.min(most * SHARE_OF_SCREEN).max(least);
        let size = SIZE.map(|side| (side as f32 * scale).round() as i32);
        let centred =
            |corner: [i32; 2]| [0, 1].map(|axis| corner[axis] + (self.size[axis] - size[axis]) / 2);
        Self { corner: self.corner.map(centred), size }
    }

    fn apply(self) {
        window::set_window_size(self.size[0] as u32, self.size[1] as u32);
        if let Some([x, y]) = self.corner {
            // miniquad casts these back, so a screen left of the main one can be named.
            window::set_window_position(x as u32, y as u32);
        }
    }
}

pub(super) struct Sizer {
    system: System,
    native: Option<Rc<dyn Native>>,
    is_full_screen: bool,
    /// What the window is to be given when it leaves full screen.
    windowed: Option<Bounds>,
}

impl Sizer {
    pub(super) fn open(
        system: System,
        native: Option<Rc<dyn Native>>,
        is_full_screen: bool,
    ) -> Self {
        let room = native.as_ref().and_then(|native| native.room());
        let fitted = room.map(|room| room.fitted(window::dpi_scale()));
        let wanted = fitted.filter(|fitted| fitted.size != SIZE || fitted.corner.is_some());
        if let Some(wanted) = wanted.filter(|_| !is_full_screen) {
            wanted.apply();
        }
        Self { system, native, is_full_screen, windowed: wanted.filter(|_| is_full_screen) }
    }

    pub(super) fn set_full_screen(&mut self, on: bool) {
        let was_on = std::mem::replace(&mut self.is_full_screen, on);
        window::set_fullscreen(on);
        if on && !was_on && !self.system.restores_window() {
            self.windowed = self.native.as_ref().and_then(|native| native.bounds());
        } else if let Some(windowed) = self.windowed.take_if(|_| !on) {
            windowed.apply();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_grows_with_the_density_but_never_past_the_screen() {
        for (screen, density, wanted) in [
            ([1920, 1080], 1.0, SIZE),
            ([1280, 720], 1.0, SIZE),
            ([1280, 720], 2.0, SIZE),
            ([2560, 1440], 1.5, [1920, 1080]),
            ([3840, 2160], 2.0, [2560, 1440]),
            ([1920, 1080], 2.0, [1728, 972]),
            ([1024, 768], 1.0, [922, 518]),
            ([1920, 1080], 0.0, SIZE),
            ([0, 0], 1.0, [320, 180]),
        ] {
            let fitted = Bounds { corner: None, size: screen }.fitted(density);
            assert_eq!(fitted.size, wanted, "{screen:?} at {density}");
        }
    }

    #[test]
    fn it_is_centred_in_what_a_task_bar_leaves() {
        let room = Bounds { corner: Some([60, 0]), size: [1860, 1040] };
        assert_eq!(room.fitted(1.0).corner, Some([350, 160]));
    }
}
