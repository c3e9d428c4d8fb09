//! A PNG's chunks, as they come and with a true checksum, which the fuzzer would never guess.
#![no_main]

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    snakefield_fuzz::exercise(&[SIGNATURE, bytes].concat());
    for kind in [b"iTXt", b"tEXt", b"zTXt"] {
        let chunk: Vec<u8> = [kind, &b"snakefield\0"[..], bytes].concat();
        let length = chunk.len() as u32 - 4;
        let checksum = crc32fast::hash(&chunk);
        snakefield_fuzz::exercise(
            &[SIGNATURE, &length.to_be_bytes(), &chunk, &checksum.to_be_bytes()].concat(),
        );
    }
});
