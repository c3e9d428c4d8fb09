//! Packs. The seeds lead to this reader.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| snakefield_fuzz::exercise(bytes));
