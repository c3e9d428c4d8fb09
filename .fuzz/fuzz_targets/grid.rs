//! Maps with `#` walls, and boards of `X` and dots. The seeds lead to these.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| snakefield_fuzz::exercise(bytes));
