//! The levels are compiled in by a macro, and Cargo cannot see which folder that reads.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
