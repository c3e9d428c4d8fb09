//! Tests that run the real program. Those for Linux alone need its shell, its signals or Xvfb.

mod animation;
mod answers;
mod architecture;
mod batches;
#[cfg(target_os = "linux")]
mod bots;
mod commands;
mod corpus;
#[cfg(target_os = "linux")]
mod desktop;
mod docs;
#[cfg(target_os = "linux")]
mod examples;
mod exports;
mod faults;
mod figures;
#[cfg(target_os = "linux")]
mod films;
mod fixtures;
mod handing_over;
mod languages;
mod library;
#[cfg(unix)]
mod marking;
mod match_pictures;
mod matches;
mod modes;
mod packs;
#[cfg(target_os = "linux")]
mod pads;
mod paper;
mod presenting;
mod reading;
mod records;
mod replacing;
mod routes;
mod run;
#[cfg(target_os = "linux")]
mod saving;
mod scenery;
mod sharing;
mod side_gate;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(all(target_os = "linux", has_sound))]
mod sound;
mod support;
mod svg;
mod teaching;
mod trips;
#[cfg(target_os = "linux")]
mod window;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod xvfb;
