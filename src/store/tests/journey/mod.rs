//! Holds the journey's levels and the tiled puzzles to these measures.
//!
//! | Measure | What must hold |
//! |---|---|
//! | Stars | The `solution` is proved the longest, and reaches any exit. Each star needs a different length |
//! | Following the wall | Either hand on the wall earns three stars only in a chapter's first level, or Garden's first three |
//! | Greed | Taking the cell with the fewest ways on does so only in a chapter's first four, or Garden's first seven |
//! | Bridges | The solution crosses itself on every one |
//! | Portals | With any one pair made into obstacles, no route is as long |
//! | Other tiles | With any one kind made into floor, at least twice as many routes earn three stars |
//! | Difficulty | A chapter starts at 0.5 bits at most, and ends on its hardest. The rest are from 1.5 bits below to 2 above the hardest before them |
//! | Master levels | At most 40 floor cells and 3 routes, at least 4 bits, a tip, and no rule of thumb wins |
//!
//! `cargo test --lib each_chapter_starts_easy -- --nocapture` prints each level's bits.

mod players;

use std::collections::BTreeSet;

use self::players::Board;
use crate::built_in::{BuiltIn, Shelf};
use crate::replay::Run;
use crate::rules::{Game, Level, Outcome, Rules, Terrain};
use crate::store::stars;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Tile {
    Bridge,
    OneWay,
    Lock,
    Portal,
    Exit,
}

impl Tile {
    fn of(terrain: Terrain) -> Option<Self> {
        match terrain {
            Terrain::Bridge => Some(Self::Bridge),
            Terrain::Key | Terrain::Door => Some(Self::Lock),
            Terrain::Exit => Some(Self::Exit),
            _ if terrain.arrow().is_some() => Some(Self::OneWay),
            _ => terrain.portal_digit().map(|_| Self::Portal),
        }
    }
}

/// Each chapter's scenery, and the tile that it brings in.
const CHAPTERS: [(&str, Option<Tile>); 6] = [
    ("garden", None),
    ("pond", Some(Tile::Bridge)),
    ("ice", Some(Tile::OneWay)),
    ("castle", Some(Tile::Lock)),
    ("neon", Some(Tile::Portal)),
    ("temple", Some(Tile::Exit)),
];

fn open(entry: &BuiltIn) -> Level {
    Level::clone(entry.open().unwrap().level())
}

fn chapters() -> impl Iterator<Item = Vec<Level>> {
    let chapters = Shelf::Gate.chapters()[..CHAPTERS.len()].iter();
    chapters.map(|chapter| chapter.usual_levels().iter().copied().map(open).collect())
}

fn masters() -> impl Iterator<Item = Level> {
    Shelf::Gate.chapters().iter().flat_map(|chapter| chapter.masters()).copied().map(open)
}

fn tiles(level: &Level) -> BTreeSet<Tile> {
    level.field.terrain().iter().copied().filter_map(Tile::of).collect()
}

fn solved(level: &Level) -> Game {
    Run::new(level.clone(), level.solution.clone().unwrap()).play().unwrap()
}

fn board(level: &Level) -> Board {
    Board::new(level, solved(level).length())
}

fn replaced(level: &Level, is_gone: impl Fn(Terrain) -> bool, by: Terrain) -> Level {
    let mut changed = level.clone();
    for cell in level.field.cells().filter(|&cell| level.field.get(cell).is_some_and(&is_gone)) {
        changed.field.set(cell, by);
    }
    changed
}

/// The level with each pair of portals in turn made into obstacles.
fn without_each_portal(level: &Level) -> impl Iterator<Item = Level> {
    let pairs = Terrain::PORTALS.into_iter().filter(|pair| level.field.terrain().contains(pair));
    pairs.map(|pair| replaced(level, |terrain| terrain == pair, Terrain::Obstacle))
}

/// The level with each kind of tile that bars a step in turn made into plain floor.
fn without_each_barrier(level: &Level) -> impl Iterator<Item = (Tile, Level)> {
    let kinds =
        tiles(level).into_iter().filter(|kind| ![Tile::Bridge, Tile::Portal].contains(kind));
    kinds.map(|kind| (kind, replaced(level, |other| Tile::of(other) == Some(kind), Terrain::Floor)))
}

#[test]
fn each_chapter_brings_in_its_tile_alone_and_the_finale_has_them_all() {
    for (levels, (scenery, tile)) in chapters().zip(CHAPTERS) {
        assert!(levels.len() >= 12, "{scenery}");
        for (place, level) in levels.iter().enumerate() {
            let mut found = tiles(level);
            if tile == Some(Tile::Exit) && place > 0 {
                found.retain(|&kind| kind == Tile::Exit);
            }
            assert_eq!(found, tile.into_iter().collect(), "{}", level.name);
            assert_eq!(level.scenery.map(|own| own.name()), Some(scenery), "{}", level.name);
        }
        assert_eq!(levels[0].tip.as_deref(), None, "{scenery} begins with no words");
    }
    assert_eq!(tiles(&chapters().flatten().last().unwrap()).len(), 5);
}

#[test]
fn every_star_has_a_mark_of_its_own_and_most_levels_can_be_filled() {
    for levels in chapters() {
        let mut unfilled = 0;
        for level in &levels {
            let game = solved(level);
            let earned = (1..=game.score()).map(|score| stars(level, score, false).unwrap());
            assert_eq!(earned.collect::<BTreeSet<_>>(), [0, 1, 2, 3].into(), "{}", level.name);
            if game.outcome() != Some(Outcome::Filled) {
                assert!(!tiles(level).contains(&Tile::Exit), "{}", level.name);
                unfilled += 1;
            }
        }
        assert!(unfilled <= 2, "the chapter of {}", levels[0].name);
    }
}

#[test]
fn rules_of_thumb_win_only_the_opening_levels() {
    let first = board(&chapters().flatten().next().unwrap());
    assert!(first.falls_to_wall_following() && first.falls_to_greed());
    for (number, levels) in chapters().enumerate() {
        let (wall_wins, greed_wins) = if number == 0 { (3, 7) } else { (1, 4) };
        for (place, level) in levels.iter().enumerate() {
            let board = board(level);
            assert!(place < wall_wins || !board.falls_to_wall_following(), "{}", level.name);
            assert!(place < greed_wins || !board.falls_to_greed(), "{}", level.name);
        }
    }
}

#[test]
fn every_kind_of_tile_matters_to_the_longest_route() {
    for level in chapters().flatten().chain(masters()).filter(|level| level.field.has_tiles()) {
        let game = solved(&level);
        let (name, mark) = (&level.name, game.length());
        let crossings =
            mark - game.body().map(|cell| (cell.row, cell.col)).collect::<BTreeSet<_>>().len();
        assert_eq!(crossings, level.field.tiles().bridges.len(), "{name}");
        for blocked in without_each_portal(&level) {
            assert_eq!(Board::new(&blocked, mark).survey(1).routes, 0, "{name}");
        }
        for (kind, plain) in without_each_barrier(&level) {
            let twice = 2 * board(&level).survey(u64::MAX).routes;
            assert!(Board::new(&plain, mark).survey(twice).routes >= twice, "{name}: {kind:?}");
        }
    }
}

/// With `--nocapture` it prints every level's figures.
#[test]
fn each_chapter_starts_easy_and_rises_to_its_hardest_level() {
    for levels in chapters() {
        let mut hardest: f64 = 0.0;
        for (place, level) in levels.iter().enumerate() {
            let (name, floor) = (&level.name, level.field.floor_count());
            let prospect = board(level).survey(u64::MAX);
            let bits = prospect.chance.recip().log2();
            println!("{name:20} {floor:3} cells {:5} routes {bits:5.2} bits", prospect.routes);
            let allowed = match place {
                0 => 0.0..=0.5,
                _ if place + 1 == levels.len() => hardest..=9.0,
                _ => hardest - 1.5..=hardest + 2.0,
            };
            assert!(allowed.contains(&bits), "{name}: {bits} is not in {allowed:?}");
            hardest = hardest.max(bits);
        }
    }
}

#[test]
fn a_master_level_is_small_and_hard_and_has_one_route_or_nearly() {
    for (index, level) in masters().enumerate() {
        let (name, board) = (&level.name, board(&level));
        let (scenery, tile) = CHAPTERS[index / 3];
        assert_eq!(level.scenery.map(|own| own.name()), Some(scenery), "{name}");
        assert!(tile == Some(Tile::Exit) || tiles(&level) == tile.into_iter().collect(), "{name}");
        let prospect = board.survey(u64::MAX);
        assert!((1..=3).contains(&prospect.routes) && prospect.chance <= 1.001 / 16.0, "{name}");
        assert!(level.field.floor_count() <= 40 && level.tip.is_some(), "{name}");
        assert!(!board.falls_to_wall_following() && !board.falls_to_greed(), "{name}");
    }
    assert_eq!(masters().count(), 3 * CHAPTERS.len());
}

#[test]
fn a_tiled_puzzles_solution_needs_every_kind_of_tile_in_it() {
    let puzzles: Vec<Level> =
        Shelf::Fill.levels().map(open).filter(|level| level.field.has_tiles()).collect();
    assert!(puzzles.len() >= 20);
    for level in &puzzles {
        assert_eq!(level.rules, Rules::Fill);
        let plain = without_each_barrier(level).map(|(_, plain)| plain);
        for changed in plain.chain(without_each_portal(level)) {
            assert_ne!(solved(&changed).outcome(), Some(Outcome::Filled), "{}", level.name);
        }
    }
}
