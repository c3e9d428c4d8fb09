//! The macroquad loop and the sound device. No other module names either.

#[cfg(any(has_sound, target_family = "wasm"))]
mod audio;
#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod painter;

#[cfg(target_family = "wasm")]
pub use browser::main;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::run;
