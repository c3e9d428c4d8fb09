//! What each field of a trip is to have: its shape, its scenery and its tiles.

use super::shapes::{self, Shape};
use crate::rules::{Scenery, SplitMix64};

/// The attempts that one shape gets, before the next has its turn.
const ATTEMPTS_A_SHAPE: usize = 120;
/// A field that takes more attempts than this goes without its tiles.
const ATTEMPTS_WITH_TILES: usize = 20 * ATTEMPTS_A_SHAPE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tile {
    Bridge,
    OneWays,
    Door,
    Portal,
}

/// The first fields, which bring in the sceneries and the tiles one by one.
const OPENING: [(&str, &[Tile]); 12] = [
    ("garden", &[]),
    ("garden", &[]),
    ("pond", &[]),
    ("pond", &[Tile::Bridge]),
    ("ice", &[]),
    ("ice", &[Tile::OneWays]),
    ("castle", &[Tile::Door]),
    ("castle", &[Tile::Door]),
    ("neon", &[Tile::Portal]),
    ("neon", &[Tile::Portal]),
    ("temple", &[Tile::Bridge]),
    ("temple", &[Tile::Door, Tile::OneWays]),
];
/// Each later field has one of these.
const MIXTURES: [&[Tile]; 9] = [
    &[],
    &[],
    &[Tile::Bridge],
    &[Tile::OneWays],
    &[Tile::Door],
    &[Tile::Portal],
    &[Tile::Bridge, Tile::OneWays],
    &[Tile::Door, Tile::Bridge],
    &[Tile::Portal, Tile::OneWays],
];

pub(super) struct Recipe {
    pub(super) shape: &'static Shape,
    pub(super) scenery: Option<Scenery>,
    /// A new player may still be looking for the keys in it.
    pub(super) is_first: bool,
    pub(super) most_rocks: usize,
    pub(super) has_bridge: bool,
    pub(super) has_door: bool,
    pub(super) has_portal: bool,
    pub(super) one_ways: usize,
}

impl Recipe {
    pub(super) fn of(seed: u64, index: usize, attempt: usize) -> Self {
        let mut random = SplitMix64::new(seed);
        let [first_shape, first_mixture] = [(); 2].map(|()| random.below(1 << 16));
        // Going round the lists by a stride keeps neighbouring fields unlike each other.
        let (scenery, tiles) = match OPENING.get(index) {
            Some(&(name, tiles)) => (Scenery::named(name), tiles),
            None => (
                Some(Scenery::picked_by(index as u64 / 2)),
                MIXTURES[(first_mixture + 4 * index) % MIXTURES.len()],
            ),
        };
        // The first field is small enough for anyone's first perfect, and the next soon grow.
        let floors = match index {
            0 => 0..=34,
            1 => 32..=42,
            2..12 => 40..=usize::MAX,
            _ => 30..=usize::MAX,
        };
        let shapes: Vec<&Shape> =
            shapes::all().iter().filter(|it| floors.contains(&it.floor)).collect();
        let has = |tile: Tile| attempt < ATTEMPTS_WITH_TILES && tiles.contains(&tile);
        Self {
            shape: shapes[(first_shape + 11 * index + attempt / ATTEMPTS_A_SHAPE) % shapes.len()],
            scenery,
            is_first: index == 0,
            most_rocks: (index + 1).min(3),
            has_bridge: has(Tile::Bridge),
            has_door: has(Tile::Door),
            has_portal: has(Tile::Portal),
            one_ways: if has(Tile::OneWays) { 2 } else { 0 },
        }
    }
}
