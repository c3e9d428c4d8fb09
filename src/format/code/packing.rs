//! Deflate with a preset dictionary. RFC 1951 settles what a stream means, whichever library reads it.

use std::io::{self, ErrorKind, Read};

use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use flate2::{Compress, Compression, Decompress};

use super::{Diagnostic, damaged};
use crate::files::read_stream;

/// A code holds a bare stream, and has a checksum of its own.
const HAS_ZLIB_HEADER: bool = false;

/// What a stream may refer back to from its first byte on. It is part of version 1, and never changes.
pub(super) const DICTIONARY: &str = "\
x-author: x-grade: x-medals: 150 450 700
x-tip: The bridge, portal, one-way, key and door open the exit, so you can leave it for the last cell of your way.
modes: peaceful, boulders, portal-fruit, twin, golden, speed-up
goal: 100
heading-2: left
forfeits: 2
turns-2: turns-3: turns-4:
format: 1
name: Classic
rules: duel
scenery: neon
scenery: temple
scenery: castle
scenery: ice
rules: classic
tick: 150
seed: 0
length: 3
heading: right
food: 1
wrap: no
start: 1,1
solution: R 1, D 1
turns: L 2, U 2
rules: gate
scenery: pond
tick: 2
format: 2
name: The
rules: fill
scenery: garden

WWWWWWWWWWWW
W..........W
W...O...";

pub(super) fn pack(text: &[u8]) -> io::Result<Vec<u8>> {
    let mut deflater = Compress::new(Compression::best(), HAS_ZLIB_HEADER);
    deflater.set_dictionary(DICTIONARY.as_bytes())?;
    let mut packed: Vec<u8> = Vec::new();
    ZlibEncoder::new_with_compress(text, deflater).read_to_end(&mut packed)?;
    Ok(packed)
}

pub(super) fn unpack(mut packed: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let mut inflater = Decompress::new(HAS_ZLIB_HEADER);
    inflater.set_dictionary(DICTIONARY.as_bytes()).expect("a bare stream takes any dictionary");
    match read_stream(ZlibDecoder::new_with_decompress(&mut packed, inflater)) {
        Ok(text) if packed.is_empty() => Ok(text),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            Err(Diagnostic::new(format!("the code cannot be unpacked: {error}")))
        }
        _ => Err(damaged()),
    }
}
