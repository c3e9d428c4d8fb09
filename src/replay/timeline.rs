//! What became of each turn of a run, and when, in about a byte a turn.

use crate::rules::{Blocker, TurnEnd, TurnReport};

/// The turns that share one stored position. Any other position is a sum over at most so many.
const BLOCK: usize = 64;
/// The ends that fit in a code's three low bits.
const USUAL_ENDS: [TurnEnd; 8] = [
    TurnEnd::Done,
    TurnEnd::Blocked(Blocker::Wall),
    TurnEnd::Blocked(Blocker::Obstacle),
    TurnEnd::Blocked(Blocker::Body),
    TurnEnd::Blocked(Blocker::Railing),
    TurnEnd::Blocked(Blocker::OneWay),
    TurnEnd::Blocked(Blocker::Door),
    TurnEnd::Blocked(Blocker::Exit),
];
/// The most steps that fit in its other bits.
const MOST_CODED_STEPS: u32 = 30;
const UNUSUAL: u8 = u8::MAX;

#[derive(Debug)]
pub(super) struct Timeline {
    /// One for each turn that is played.
    codes: Vec<u8>,
    /// The turns that no code can tell, in order. The limit on steps keeps them few.
    unusual: Vec<UnusualTurn>,
    /// The position at which each block of turns begins.
    block_starts: Vec<u64>,
    duration: u64,
    /// Being stopped is how every slide ends, so there it takes no tick.
    attempts_show: bool,
}

#[derive(Debug)]
struct UnusualTurn {
    turn: usize,
    moved: u32,
    end: TurnEnd,
}

impl Timeline {
    pub(super) fn new(attempts_show: bool) -> Self {
        let codes = Vec::new();
        Self { codes, unusual: Vec::new(), block_starts: Vec::new(), duration: 0, attempts_show }
    }

    pub(super) fn push(&mut self, &TurnReport { moved, end, .. }: &TurnReport) {
        let turn = self.codes.len();
        if turn.is_multiple_of(BLOCK) {
            self.block_starts.push(self.duration);
        }
        match USUAL_ENDS.iter().position(|&usual| usual == end) {
            Some(end) if moved <= MOST_CODED_STEPS => {
                self.codes.push((moved << 3) as u8 | end as u8)
            }
            _ => {
                self.codes.push(UNUSUAL);
                self.unusual.push(UnusualTurn { turn, moved, end });
            }
        }
        self.duration += self.ticks_of(moved, end);
    }

    pub(super) fn duration(&self) -> u64 {
        self.duration
    }

    /// Without its warning, which is for the author of a script and not for its viewer.
    pub(super) fn report(&self, turn: usize) -> Option<TurnReport> {
        let (moved, end) = match *self.codes.get(turn)? {
            UNUSUAL => {
                let found = &self.unusual[self.unusual.partition_point(|other| other.turn < turn)];
                (found.moved, found.end)
            }
            code => (u32::from(code >> 3), USUAL_ENDS[usize::from(code & 7)]),
        };
        Some(TurnReport { moved, end, warning: None })
    }

    fn ticks_of(&self, moved: u32, end: TurnEnd) -> u64 {
        u64::from(moved) + u64::from(self.attempts_show && end != TurnEnd::Done)
    }

    fn ticks(&self, turn: usize) -> u64 {
        self.report(turn).map_or(0, |report| self.ticks_of(report.moved, report.end))
    }

    /// The position at which a turn begins, or the end for one that is not played.
    pub(super) fn start_of(&self, turn: usize) -> u64 {
        self.block_starts.get(turn / BLOCK).map_or(self.duration, |block_start| {
            block_start + (turn - turn % BLOCK..turn).map(|turn| self.ticks(turn)).sum::<u64>()
        })
    }

    /// The turn that the tick from `position` belongs to, unless that is the end.
    pub(super) fn span_at(&self, position: u64) -> Option<TurnSpan> {
        let block = self.block_starts.partition_point(|&start| start <= position).checked_sub(1)?;
        self.find_in_block(block * BLOCK, self.block_starts[block], position)
    }

    /// The next turn that takes any time.
    pub(super) fn span_after(&self, span: TurnSpan) -> Option<TurnSpan> {
        self.find_in_block(span.turn + 1, span.end, span.end).or_else(|| self.span_at(span.end))
    }

    /// Looks from the turn `first`, which begins at `start`, to the end of its block.
    fn find_in_block(&self, first: usize, mut start: u64, position: u64) -> Option<TurnSpan> {
        for turn in first..(first + 1).next_multiple_of(BLOCK) {
            let end = start + self.ticks(turn);
            if end > position {
                return Some(TurnSpan { turn, start, end });
            }
            start = end;
        }
        None
    }
}

/// A turn, and the positions at which it begins and is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TurnSpan {
    pub(super) turn: usize,
    pub(super) start: u64,
    pub(super) end: u64,
}
