//! Tells Cargo what it cannot see for itself, and gives the Windows program its icon and manifest.

use std::env;

use winresource::WindowsResource;

/// The `sound` feature is on by default for every target, but Cargo.toml gives only these a library.
const SOUND_TARGETS: [&str; 9] = [
    "aarch64-apple-darwin",
    "aarch64-pc-windows-msvc",
    "aarch64-unknown-linux-gnu",
    "aarch64-unknown-linux-musl",
    "i686-unknown-linux-gnu",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
];
/// MinGW's own manifest has no language, and gives way to one that has.
const US_ENGLISH: u16 = 0x409;

fn main() {
    // Levels, sceneries, music and languages are compiled in by a macro, which reads these folders.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/sceneries");
    println!("cargo::rerun-if-changed=assets/music");
    println!("cargo::rerun-if-changed=assets/languages");

    let target = env::var("TARGET").expect("Cargo names the target");
    println!("cargo::rustc-check-cfg=cfg(has_sound)");
    if env::var_os("CARGO_FEATURE_SOUND").is_some() && SOUND_TARGETS.contains(&target.as_str()) {
        println!("cargo::rustc-cfg=has_sound");
    }
    if target.contains("-windows-") {
        link_windows_resources();
    }
    // miniquad hands the window's messages on only for x86-64.
    if target.starts_with("aarch64-pc-windows") {
        println!(
            "cargo::warning=the window takes no input on Windows for ARM: \
             build with `--target x86_64-pc-windows-msvc`, which Windows 11 emulates"
        );
    }
}

fn link_windows_resources() {
    println!("cargo::rerun-if-changed=assets/windows");
    let mut resources = WindowsResource::new();
    // The icon holds assets/icon.svg as PNGs of 16, 24, 32, 48, 64 and 256 px.
    resources.set_icon("assets/windows/icon.ico");
    resources.set_manifest_file("assets/windows/manifest.xml").set_language(US_ENGLISH);
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the program has no icon or manifest: {error}");
    }
}
