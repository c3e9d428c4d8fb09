//! Model players with human faults, whose scores set the medals of the arenas.
//!
//! Each heads for the nearest food or key, and runs straight on for a moment after a meal while that
//! is safe. Some of its turns come a tick late, and more of them when the tick is short.

use std::error::Error;
use std::fs;

use crate::format::read_run;
use crate::rules::{Direction, Event, Flood, Game, Lane, Level, SplitMix64, Terrain};

const GAMES: usize = 60;
const LEAST_MEDAL: u64 = 100;
/// How long it takes to find the next food with the eyes.
const GLANCE_MS: usize = 450;
/// The tick at which a player slips as often as its `slips` says.
const USUAL_TICK_MS: f32 = 150.0;
/// A turn that is a matter of life and death is missed this many times less often.
const CARE: f32 = 4.0;

struct Player {
    /// The chance that a turn comes a tick late.
    slips: f32,
    /// Whether it keeps out of pockets that are too small for it.
    looks_ahead: bool,
    seconds: usize,
    /// Its medal is what it scores in one game of this many.
    tries: usize,
}

/// For bronze, silver and gold.
const PLAYERS: [Player; 3] = [
    Player { slips: 0.15, looks_ahead: false, seconds: 60, tries: 3 },
    Player { slips: 0.05, looks_ahead: true, seconds: 120, tries: 3 },
    Player { slips: 0.02, looks_ahead: true, seconds: 240, tries: 5 },
];

impl Player {
    /// In fifties, and at least half as much again as the medal `below`.
    fn medal(&self, level: &Level, below: u64) -> u64 {
        let mut scores: Vec<u64> = (0..GAMES as u64).map(|seed| self.score(level, seed)).collect();
        scores.sort_unstable();
        let score = scores[GAMES - GAMES / self.tries];
        (score.max(below * 3 / 2).max(LEAST_MEDAL) + 25) / 50 * 50
    }

    fn score(&self, level: &Level, seed: u64) -> u64 {
        let mut level = level.clone();
        level.classic.seed = Some(seed);
        let tick_ms = level.tick_ms;
        let slips = self.slips * USUAL_TICK_MS / tick_ms as f32;
        let mut game = Game::new(level).expect("a level that was read is valid");
        let mut chance = SplitMix64::new(!seed);
        let mut glancing: usize = 0;
        for _ in 0..self.seconds * 1000 / tick_ms {
            let Some(wanted) = self.choose(&game, glancing > 0) else { break };
            let care = if game.can_step(game.heading()) { 1.0 } else { CARE };
            let way = if chance.unit() < slips / care { game.heading() } else { wanted };
            glancing = match game.step(way) {
                Event::Ate => GLANCE_MS / tick_ms,
                _ => glancing.saturating_sub(1),
            };
        }
        game.score()
    }

    /// The step towards the nearest food or key, and straight on where that is as good.
    fn choose(&self, game: &Game, is_glancing: bool) -> Option<Direction> {
        let room_needed = if self.looks_ahead { game.length() } else { 0 };
        let ways = [0, 1, 3].map(|quarters| game.heading().turned(quarters));
        let open = ways.into_iter().filter_map(|way| Some((way, game.lane_ahead(way).ok()?)));
        let best = open.min_by_key(|&(_, lane)| {
            let (room, distance) = survey(game, lane, room_needed);
            (room_needed.saturating_sub(room), if is_glancing { 0 } else { distance })
        });
        best.map(|(way, _)| way).filter(|_| game.outcome().is_none())
    }
}

/// How many lanes lie open from `start`, counting until that is `enough`, and the steps to a prize.
fn survey(game: &Game, start: Lane, enough: usize) -> (usize, usize) {
    let mut flood: Flood<usize, usize> = Flood::new(game.field().lane_count());
    flood.reach(start.index, 0);
    let (mut room, mut nearest) = (0, usize::MAX);
    while let Some((index, steps)) = flood.pop() {
        let lane = game.field().lane_at(index);
        room += 1;
        if game.foods().contains(&lane.cell) || game.terrain(lane.cell) == Some(Terrain::Key) {
            nearest = nearest.min(steps);
        }
        if room >= enough && nearest < usize::MAX {
            break;
        }
        for next in Direction::ALL.iter().filter_map(|&way| game.topology().step(lane, way).ok()) {
            if game.locks().lets_in(game.field().terrain_of(next)) && !game.is_covered(next.index) {
                flood.reach(next.index, steps + 1);
            }
        }
    }
    (room, nearest)
}

/// The `medals` line for the arena in the file at `path`.
pub(super) fn suggest(path: &str) -> Result<String, Box<dyn Error>> {
    let level = read_run(&fs::read(path)?)?.level;
    let bronze = PLAYERS[0].medal(&level, 0);
    let silver = PLAYERS[1].medal(&level, bronze);
    let gold = PLAYERS[2].medal(&level, silver);
    Ok(format!("medals: {bronze} {silver} {gold}"))
}
