//! GIF's compression, with a quick way over pixels that did not change.
//!
//! A frame is one rectangle, so two small changes far apart have millions of unchanged pixels
//! between them. The `gif` crate must be handed each of those, and this takes only their number.
//! For a classic game, the crate's compression alone takes one to two times as long as our export.

use super::palette::UNCHANGED;

const INDEX_BITS: u8 = 8;
const CLEAR: u16 = 1 << INDEX_BITS;
const END: u16 = CLEAR + 1;
const CODE_BITS: u32 = 12;
const CODES: u16 = 1 << CODE_BITS;
/// Keeps the table at most a quarter full.
const SLOT_BITS: u32 = CODE_BITS + 2;

pub(super) struct Lzw {
    bytes: Vec<u8>,
    /// The bits that do not fill a byte yet.
    pending: u32,
    pending_bits: u32,
    /// A hash table of a code and the index that follows it, above the code for both. 0 is free.
    slots: Vec<u32>,
    next_code: u16,
    /// The code for the pixels that are not written yet.
    current: Option<u16>,
    /// The codes for one unchanged pixel, for two, and so on.
    gaps: Vec<u16>,
    /// How many pixels `current` stands for if all are unchanged, and else 0.
    gap: usize,
}

impl Lzw {
    pub(super) fn new() -> Self {
        let mut lzw = Self {
            bytes: vec![INDEX_BITS],
            pending: 0,
            pending_bits: 0,
            slots: vec![0; 1 << SLOT_BITS],
            next_code: END + 1,
            current: None,
            gaps: vec![UNCHANGED.into()],
            gap: 0,
        };
        lzw.write(CLEAR);
        lzw
    }

    #[inline]
    pub(super) fn push(&mut self, index: u8) {
        let Some(current) = self.current else { return self.begin_with(index) };
        let key = u32::from(current) << INDEX_BITS | u32::from(index);
        let mut slot = (key.wrapping_mul(0x9E37_79B1) >> (u32::BITS - SLOT_BITS)) as usize;
        let widens_gap = self.gap > 0 && index == UNCHANGED;
        while self.slots[slot] != 0 {
            if self.slots[slot] >> CODE_BITS == key {
                self.current = Some(self.slots[slot] as u16 % CODES);
                self.gap = if widens_gap { self.gap + 1 } else { 0 };
                return;
            }
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        self.write(current);
        if self.next_code == CODES {
            self.clear();
        } else {
            self.slots[slot] = key << CODE_BITS | u32::from(self.next_code);
            self.gaps.extend(widens_gap.then_some(self.next_code));
            self.next_code += 1;
        }
        self.begin_with(index);
    }

    /// As `count` pushes of [`UNCHANGED`].
    #[inline]
    pub(super) fn skip(&mut self, mut count: usize) {
        while count > 0 {
            if (1..self.gaps.len()).contains(&self.gap) {
                let jump = count.min(self.gaps.len() - self.gap);
                self.gap += jump;
                self.current = Some(self.gaps[self.gap - 1]);
                count -= jump;
            } else {
                self.push(UNCHANGED);
                count -= 1;
            }
        }
    }

    /// A frame's data, after the byte that gives its code size.
    pub(super) fn finish(mut self) -> Vec<u8> {
        if let Some(current) = self.current {
            self.write(current);
            // A reader counts a new code after every one that it reads.
            self.next_code = (self.next_code + 1).min(CODES);
        }
        self.write(END);
        self.bytes.extend((self.pending_bits > 0).then_some(self.pending as u8));
        self.bytes
    }

    fn begin_with(&mut self, index: u8) {
        self.current = Some(index.into());
        self.gap = usize::from(index == UNCHANGED);
    }

    fn clear(&mut self) {
        self.write(CLEAR);
        self.slots.fill(0);
        self.gaps.truncate(1);
        self.next_code = END + 1;
    }

    /// A code is as wide as the newest one.
    fn write(&mut self, code: u16) {
        self.pending |= u32::from(code) << self.pending_bits;
        self.pending_bits += (self.next_code - 1).ilog2() + 1;
        while self.pending_bits >= u8::BITS {
            self.bytes.push(self.pending as u8);
            self.pending >>= u8::BITS;
            self.pending_bits -= u8::BITS;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop, prop_assert, proptest};

    use super::{Lzw, UNCHANGED};
    use crate::rules::testing::seeded;

    const WIDTH: usize = 1000;

    /// Encodes each gap and the pixel after it, and reads them back with the `gif` crate.
    fn survives(pieces: &[(usize, u8)]) -> bool {
        let mut lzw = Lzw::new();
        let mut pixels: Vec<u8> = Vec::new();
        for &(gap, index) in pieces {
            lzw.skip(gap);
            lzw.push(index);
            pixels.resize(pixels.len() + gap, UNCHANGED);
            pixels.push(index);
        }
        let height = pixels.len().div_ceil(WIDTH);
        lzw.skip(height * WIDTH - pixels.len());
        pixels.resize(height * WIDTH, UNCHANGED);
        let [width, height] = [WIDTH, height].map(|side| side as u16);
        let frame = gif::Frame { width, height, buffer: lzw.finish().into(), ..Default::default() };
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[0; 768]).unwrap();
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        *options.read_info(&file[..]).unwrap().read_next_frame().unwrap().unwrap().buffer == pixels
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn any_pixels_read_back(
            pieces in prop::collection::vec((0..12u32, 240..=255u8), 1..6000),
        ) {
            let pieces: Vec<_> =
                pieces.into_iter().map(|(gap, index)| (gap.saturating_sub(6).pow(3) as usize, index)).collect();
            prop_assert!(survives(&pieces));
        }
    }

    #[test]
    fn a_gap_may_outlast_the_table_of_codes() {
        assert!(survives(&[(0, 1), (20_000_000, 2), (5, 3)]));
    }
}
