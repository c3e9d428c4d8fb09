//! Sets of cells as bits, so that a flood fill moves its whole front at once.
//!
//! They pay for not being the shared graph and flood: in a duel on 13 to 25 cells a side, `hard`
//! judges about five times as many positions a second with them.

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::Cell;

/// A word of each of the two sets. Side by side, they suit the vector registers of any processor.
type Words = [u64; 2];

/// A cell's place among the bits of a set: 64 for each word before its own, plus its bit.
pub(super) type Place = usize;

/// Two sets of cells, one for each snake. Every operation works on both.
///
/// Row `r` lies in word `r % WORDS`, so the rows above and below are in the words on either side,
/// and only the first and last words need a shift. A row takes `STRIDE` bits, the last of them
/// spare. A shift may leave stray bits outside the field, which go when it is masked.
///
/// The loops are kept out of line, since the compiler makes poor vector code of them otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Bits<const WORDS: usize, const STRIDE: u32>([Words; WORDS]);

/// How two floods went. A meeting is a number of steps, and 0 if there was none.
pub(super) struct Race<const WORDS: usize, const STRIDE: u32> {
    /// What each reaches no later than the other.
    pub(super) reached: Bits<WORDS, STRIDE>,
    pub(super) unreached_at_first_meeting: Bits<WORDS, STRIDE>,
    pub(super) first_meeting: u32,
    pub(super) last_meeting: u32,
    /// The steps that each took.
    pub(super) depths: [u32; 2],
}

impl<const WORDS: usize, const STRIDE: u32> Bits<WORDS, STRIDE> {
    pub(super) const EMPTY: Self = Self([[0; 2]; WORDS]);

    /// Nothing if the cell lies too far out.
    pub(super) fn place_of(cell: Cell) -> Option<Place> {
        let stride = STRIDE as usize;
        let fits = cell.row < WORDS * (64 / stride) && cell.col < stride - 1;
        fits.then(|| 64 * (cell.row % WORDS) + cell.row / WORDS * stride + cell.col)
    }

    pub(super) fn insert(&mut self, side: usize, place: Place) {
        self.0[place / 64][side] |= 1 << (place % 64);
    }

    pub(super) fn remove_from_both(&mut self, place: Place) {
        let words = &mut self.0[place / 64];
        *words = each(*words, |word| word & !(1 << (place % 64)));
    }

    #[inline(never)]
    pub(super) fn counts(&self) -> [u32; 2] {
        // Each byte counts its own bits, of all the words. Not every processor has `popcnt`.
        const { assert!(8 * WORDS <= u8::MAX as usize) };
        let mut bytes = [0; 2];
        for words in &self.0 {
            let twos = each(*words, |word| word - (word >> 1 & 0x5555_5555_5555_5555));
            let fours = each(twos, |word| sum_of_halves(word, 2, 0x3333_3333_3333_3333));
            let eights = each(fours, |word| (word + (word >> 4)) & 0x0F0F_0F0F_0F0F_0F0F);
            bytes = both(bytes, eights, |sum, word| sum + word);
        }
        let shorts = each(bytes, |word| sum_of_halves(word, 8, 0x00FF_00FF_00FF_00FF));
        shorts.map(|word| (word.wrapping_mul(0x0001_0001_0001_0001) >> 48) as u32)
    }

    /// Each side gets the other's set.
    #[inline(always)]
    pub(super) fn swapped(self) -> Self {
        Self::from_fn(|index| [self.0[index][1], self.0[index][0]])
    }

    #[inline(always)]
    pub(super) fn right(self) -> Self {
        Self::from_fn(|index| each(self.0[index], |word| word << 1))
    }

    #[inline(always)]
    pub(super) fn left(self) -> Self {
        Self::from_fn(|index| each(self.0[index], |word| word >> 1))
    }

    #[inline(always)]
    pub(super) fn down(self) -> Self {
        let first = self.above_first();
        Self::from_fn(|index| if index == 0 { first } else { self.0[index - 1] })
    }

    #[inline(always)]
    pub(super) fn up(self) -> Self {
        let last = self.below_last();
        Self::from_fn(|index| if index == WORDS - 1 { last } else { self.0[index + 1] })
    }

    /// The cells one step away.
    #[inline(never)]
    pub(super) fn neighbours(&self) -> Self {
        self.right() | self.left() | self.down() | self.up()
    }

    /// Floods `free` from both sets at one speed. Much of the time of a duel goes here.
    #[inline(never)]
    pub(super) fn race(mut self, free: Self) -> Race<WORDS, STRIDE> {
        let mut unreached = free;
        let mut race = Race {
            reached: free,
            unreached_at_first_meeting: Self::EMPTY,
            first_meeting: 0,
            last_meeting: 0,
            depths: [0; 2],
        };
        for step in 1.. {
            let (has_moved, have_met) = self.advance(&mut unreached);
            if have_met {
                if race.first_meeting == 0 {
                    race.first_meeting = step;
                    race.unreached_at_first_meeting = unreached;
                }
                race.last_meeting = step;
            }
            if has_moved == [false; 2] {
                break;
            }
            race.depths = [0, 1].map(|side| race.depths[side] + u32::from(has_moved[side]));
        }
        Race { reached: free - unreached, ..race }
    }

    /// Moves both fronts a step onto cells that neither has reached. Says for each whether there
    /// were any, and whether it has come up against the other.
    #[inline(never)]
    fn advance(&mut self, unreached: &mut Self) -> ([bool; 2], bool) {
        let mut above = self.above_first();
        let below_last = self.below_last();
        let mut any = [0; 2];
        let mut barred = [0; 2];
        for index in 0..WORDS {
            let here = self.0[index];
            let below = if index == WORDS - 1 { below_last } else { self.0[index + 1] };
            let open = unreached.0[index];
            let mut front = [0; 2];
            for side in 0..2 {
                let beside = here[side] << 1 | here[side] >> 1 | above[side] | below[side];
                front[side] = beside & open[side] & open[1 - side];
                any[side] |= front[side];
                barred[side] |= (beside | here[side]) & here[1 - side];
            }
            unreached.0[index] = both(open, front, |open, front| open ^ front);
            self.0[index] = front;
            above = here;
        }
        (any.map(|word| word != 0), barred != [0; 2])
    }

    #[inline(always)]
    fn above_first(&self) -> Words {
        each(self.0[WORDS - 1], |word| word.unbounded_shl(STRIDE))
    }

    #[inline(always)]
    fn below_last(&self) -> Words {
        each(self.0[0], |word| word.unbounded_shr(STRIDE))
    }

    /// The compiler does not always inline `std::array::from_fn`.
    #[inline(always)]
    fn from_fn(words_at: impl Fn(usize) -> Words) -> Self {
        let mut bits = Self::EMPTY;
        for index in 0..WORDS {
            bits.0[index] = words_at(index);
        }
        bits
    }
}

/// Adds each group of `width` bits that `mask` keeps to the group above it.
#[inline(always)]
fn sum_of_halves(word: u64, width: u32, mask: u64) -> u64 {
    (word & mask) + (word >> width & mask)
}

#[inline(always)]
fn each(words: Words, change: impl Fn(u64) -> u64) -> Words {
    [change(words[0]), change(words[1])]
}

#[inline(always)]
fn both(one: Words, other: Words, join: impl Fn(u64, u64) -> u64) -> Words {
    [join(one[0], other[0]), join(one[1], other[1])]
}

impl<const WORDS: usize, const STRIDE: u32> BitAnd for Bits<WORDS, STRIDE> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|index| both(self.0[index], other.0[index], u64::bitand))
    }
}

impl<const WORDS: usize, const STRIDE: u32> BitOr for Bits<WORDS, STRIDE> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|index| both(self.0[index], other.0[index], u64::bitor))
    }
}

impl<const WORDS: usize, const STRIDE: u32> Sub for Bits<WORDS, STRIDE> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|index| both(self.0[index], other.0[index], |kept, gone| kept & !gone))
    }
}
