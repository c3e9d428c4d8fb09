//! A PNG's chunks, as they come and in a whole picture, whose checksums the fuzzer would never guess.
#![no_main]

use png::chunk::{iTXt, tEXt, zTXt};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    snakefield_fuzz::exercise(&[SIGNATURE, bytes].concat());
    for kind in [iTXt, tEXt, zTXt] {
        let mut picture: Vec<u8> = Vec::new();
        let mut writer = png::Encoder::new(&mut picture, 1, 1).write_header().unwrap();
        writer.write_chunk(kind, &[b"snakefield\0", bytes].concat()).unwrap();
        writer.write_image_data(&[0]).unwrap();
        writer.finish().unwrap();
        snakefield_fuzz::exercise(&picture);
    }
});
