//! Share codes: a `.snake` file, packed and spelled as one word of letters and digits.
//!
//! A code is a stored format, which `docs/formats.md` specifies. Nothing that decodes one may change.

mod base62;
mod pasted;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Read};

use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use flate2::{Compress, Compression, Decompress};

use super::handover::{Solution, handed_over};
use super::keys::CHALLENGE;
use super::write::{invalid, within_limit};
use super::{Challenge, Diagnostic, MAX_PACKED, pack};
use crate::files::read_stream;
use crate::replay::Run;
use crate::text::{grouped, quoted};
use pasted::Pasted;

/// What every version of a code starts with. Then come the version and [`SEPARATOR`].
const PREFIX: &str = "snake";
const SEPARATOR: char = 'x';
const VERSION: &str = "1";

/// The code of a run, or if it has no turns, of its level.
pub(crate) fn share_code(run: &Run, solution: Solution) -> io::Result<String> {
    code_of(&checked_text(run, solution)?)
}

/// The code of a run that is there to be beaten.
pub(crate) fn challenge_code(run: &Run, challenge: Challenge) -> io::Result<String> {
    let text = checked_text(run, Solution::Hidden)?;
    code_of(&format!("{text}{CHALLENGE}: {}\n", challenge.name()))
}

/// One code for all of `runs`, each as [`share_code`] takes it.
pub(crate) fn pack_code(name: &str, runs: &[Run], solution: Solution) -> io::Result<String> {
    code_of(&pack_text(name, runs, solution)?)
}

/// What is inside [`pack_code`].
pub(crate) fn pack_text(name: &str, runs: &[Run], solution: Solution) -> io::Result<String> {
    if !(1..=MAX_PACKED).contains(&runs.len()) {
        return Err(invalid(format!("a pack has from 1 to {} levels", grouped(MAX_PACKED as u64))));
    }
    let texts: io::Result<Vec<String>> = runs.iter().map(|it| checked_text(it, solution)).collect();
    within_limit(pack::write(name, &texts?))
}

fn checked_text(run: &Run, solution: Solution) -> io::Result<String> {
    run.play().map_err(invalid)?;
    handed_over(run, solution)
}

fn code_of(text: &str) -> io::Result<String> {
    Ok(spell(&deflate(text.as_bytes())?))
}

fn spell(packed: &[u8]) -> String {
    let bytes = [&checksum(packed)[..], packed].concat();
    format!("{PREFIX}{VERSION}{SEPARATOR}{}", base62::encode(&bytes))
}

fn checksum(packed: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(packed);
    crc.sum().to_be_bytes()
}

/// Whether `text` is meant as a code or a link to one. It may still be damaged.
pub(crate) fn resembles_code(text: &str) -> bool {
    Pasted::find(text).is_some()
}

/// The `.snake` file inside, if `text` is meant as a code.
pub(super) fn unpack(text: &str) -> Option<Result<Vec<u8>, Diagnostic>> {
    Pasted::find(text).map(|pasted| decode(&pasted))
}

fn decode(pasted: &Pasted) -> Result<Vec<u8>, Diagnostic> {
    if pasted.version != VERSION {
        let version = quoted(&pasted.version).replace('`', "");
        let message = format!(
            "a code of version {version} is newer than this snakefield, which reads version {VERSION}"
        );
        return Err(Diagnostic::new(message).help("update snakefield").newer());
    }
    let bytes = base62::decode(&pasted.digits).ok_or_else(damaged)?;
    match bytes.split_first_chunk::<4>() {
        Some((sum, packed)) if *sum == checksum(packed) => inflate(packed),
        _ => Err(damaged()),
    }
}

fn damaged() -> Diagnostic {
    Diagnostic::new("this code was changed or cut short")
        .help("copy all of it again, and nothing else")
}

/// A code holds a bare stream, and has a checksum of its own.
const HAS_ZLIB_HEADER: bool = false;

/// What a stream may refer back to from its first byte on. It is part of version 1, and never changes.
const DICTIONARY: &str = "\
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

/// RFC 1951 settles what the stream means, whichever library reads it.
fn deflate(text: &[u8]) -> io::Result<Vec<u8>> {
    let mut deflater = Compress::new(Compression::best(), HAS_ZLIB_HEADER);
    deflater.set_dictionary(DICTIONARY.as_bytes())?;
    let mut packed: Vec<u8> = Vec::new();
    ZlibEncoder::new_with_compress(text, deflater).read_to_end(&mut packed)?;
    Ok(packed)
}

fn inflate(mut packed: &[u8]) -> Result<Vec<u8>, Diagnostic> {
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
