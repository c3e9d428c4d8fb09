//! Share codes: a `.snake` file, packed and spelled as one word of letters and digits.
//!
//! A code is a stored format, which `docs/formats.md` specifies. Nothing that decodes one may change.

mod base62;
mod packing;
mod pasted;
#[cfg(test)]
mod tests;

use std::io;

use super::Diagnostic;
use super::handover::{Solution, handed_over};
use super::write::invalid;
use crate::replay::Run;
use crate::text::quoted;
use pasted::Pasted;

/// What every version of a code starts with. Then come the version and [`SEPARATOR`].
const PREFIX: &str = "snake";
const SEPARATOR: char = 'x';
const VERSION: &str = "1";

/// The code of a run, or if it has no turns, of its level.
pub(crate) fn share_code(run: &Run, solution: Solution) -> io::Result<String> {
    run.play().map_err(invalid)?;
    let text = handed_over(run, solution)?;
    Ok(spell(&packing::pack(text.as_bytes())?))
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
        Some((sum, packed)) if *sum == checksum(packed) => packing::unpack(packed),
        _ => Err(damaged()),
    }
}

fn damaged() -> Diagnostic {
    Diagnostic::new("this code was changed or cut short")
        .help("copy all of it again, and nothing else")
}
