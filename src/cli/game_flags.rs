//! The flags that several commands share, about what is read and played. The doc comments are the
//! text of `--help`.

use std::time::Duration;

use clap::Args;

use super::values::{self, within};
use crate::format::{MAX_PACKED, Overrides, SizeOrder};
use crate::rules::{Cell, GOALS, Modes, Rules, TICKS_MS};
use crate::seats::Patience;

// For every command that reads a file.
#[derive(Debug, Args)]
pub(super) struct ReadArgs {
    /// Which level of a pack, counted from 1
    #[arg(long = "level", value_name = "N", value_parser = within(1..=MAX_PACKED))]
    pub(super) packed_level: Option<usize>,
    #[command(flatten)]
    pub(super) order: OrderArgs,
}

impl ReadArgs {
    pub(super) fn overrides(&self) -> Overrides {
        let size_order = self.order.size_order;
        Overrides { size_order, level: self.packed_level, ..Overrides::default() }
    }
}

// For every command that reads or writes a numeric script.
#[derive(Debug, Args)]
pub(super) struct OrderArgs {
    /// What a numeric script starts with: rows,columns or columns,rows [default: rows,columns]
    #[arg(long, value_name = "ORDER", value_parser = values::size_order)]
    pub(super) size_order: Option<SizeOrder>,
}

// Flags that take the place of a file's keys.
#[derive(Debug, Args)]
pub(super) struct KeyArgs {
    /// Play by other rules: gate, classic, fill, duel or endless
    #[arg(long, value_parser = values::rules)]
    pub(super) rules: Option<Rules>,
    /// Decides where classic food falls, or which fields a trip has
    #[arg(long, value_name = "N", value_parser = values::whole)]
    pub(super) seed: Option<u64>,
    /// Milliseconds a step
    #[arg(long, value_name = "MS", value_parser = within(TICKS_MS))]
    pub(super) tick: Option<usize>,
    /// The first cell, on a level with no gate or start of its own
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell)]
    pub(super) start: Option<Cell>,
    /// Join the open edges of a classic level
    #[arg(long)]
    pub(super) wrap: bool,
    /// Classic modes, with commas: peaceful, boulders, portal-fruit, twin, golden, speed-up; or none
    #[arg(long, value_name = "LIST", value_parser = values::modes)]
    pub(super) modes: Option<Modes>,
    /// The points that win a classic match
    #[arg(long, value_name = "POINTS", value_parser = within(GOALS))]
    pub(super) goal: Option<usize>,
    #[command(flatten)]
    pub(super) reading: ReadArgs,
}

impl KeyArgs {
    /// Whether a classic game with these flags has a best apart from its level's.
    pub(super) fn change_the_game(&self) -> bool {
        self.seed.is_some() || self.tick.is_some() || self.modes.is_some() || self.wrap
    }

    pub(super) fn overrides(&self) -> Overrides {
        Overrides {
            rules: self.rules,
            seed: self.seed,
            tick_ms: self.tick,
            start: self.start,
            wrap: self.wrap,
            modes: self.modes,
            goal: self.goal,
            ..self.reading.overrides()
        }
    }

    pub(super) fn overrides_with(&self, turns: &TurnArgs) -> Overrides {
        let TurnArgs { turns, turns_2, turns_3, turns_4 } = turns.clone();
        Overrides { turns: [turns, turns_2, turns_3, turns_4], ..self.overrides() }
    }
}

// Flags that take the place of a file's turns.
#[derive(Clone, Debug, Args)]
pub(super) struct TurnArgs {
    /// Turns to play in place of the file's, such as 'D 3, R 6'
    #[arg(long, value_name = "T")]
    pub(super) turns: Option<String>,
    /// The same for seat 2 of a match
    #[arg(long, value_name = "T")]
    pub(super) turns_2: Option<String>,
    /// The same for seat 3
    #[arg(long, value_name = "T")]
    pub(super) turns_3: Option<String>,
    /// The same for seat 4
    #[arg(long, value_name = "T")]
    pub(super) turns_4: Option<String>,
}

// How long a move may take.
#[derive(Debug, Args)]
pub(super) struct PatienceArgs {
    /// The most that the computer thinks about a move [default: 20]
    #[arg(long, value_name = "MS", value_parser = within(1..=60_000))]
    pub(super) move_time: Option<usize>,
    /// A program that takes longer forfeits; its first move has 5 s more [default: 1000]
    #[arg(long, value_name = "MS", value_parser = within(1..=86_400_000))]
    pub(super) timeout: Option<usize>,
}

impl PatienceArgs {
    pub(super) fn patience(&self) -> Patience {
        let usual = Patience::default();
        let time = |millis: usize| Duration::from_millis(millis as u64);
        Patience {
            move_time: self.move_time.map_or(usual.move_time, time),
            timeout: self.timeout.map_or(usual.timeout, time),
        }
    }
}
