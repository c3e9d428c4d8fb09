//! Levels and sceneries are compiled in by a macro, and Cargo cannot see which folders that reads.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/sceneries");
}
