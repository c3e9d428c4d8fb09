//! Bytes as letters and digits alone, which is what a double click selects and Markdown leaves be.
//!
//! Stored codes are spelled in blocks of these widths, so a crate's base 62 would not read them.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;
/// Each block is one number, so the work grows only as the length does.
const BLOCK_BYTES: usize = 8;
/// How many digits spell a block of so many bytes.
const WIDTHS: [usize; BLOCK_BYTES + 1] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

pub(super) fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for block in bytes.chunks(BLOCK_BYTES) {
        let number = block.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        for place in (0..WIDTHS[block.len()] as u32).rev() {
            text.push(DIGITS[(number / BASE.pow(place) % BASE) as usize].into());
        }
    }
    text
}

/// `None` for any text that [`encode`] would not give.
pub(super) fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    for block in text.as_bytes().chunks(WIDTHS[BLOCK_BYTES]) {
        let length = WIDTHS.iter().position(|&width| width == block.len())?;
        let number = block.iter().try_fold(0, |number: u64, digit| {
            let value = DIGITS.iter().position(|known| known == digit)?;
            number.checked_mul(BASE)?.checked_add(value as u64)
        })?;
        let number = number.to_be_bytes();
        let (unused, used) = number.split_at(BLOCK_BYTES - length);
        if unused.iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend(used);
    }
    Some(bytes)
}
