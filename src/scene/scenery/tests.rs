use std::sync::Arc;

use super::art::Choices;
use super::piece::Quarters;
use super::{Kit, Mass, Piece};
use crate::rules::testing::level;
use crate::rules::{Cell, Entry, Field, Level, Rules, Scenery, Terrain};
use crate::scene::drawing::Cutout;
use crate::scene::tests::after;
use crate::scene::{Area, Atlas, Bitmap, Colour, Look, Scene, Theme};

const TILE: usize = 32;

fn set_in(scenery: Scenery, level: Level) -> Level {
    Level { scenery: Some(scenery), ..level }
}

fn picture(scene: &Scene, atlas: &mut Atlas) -> Bitmap {
    let tile = atlas.tile();
    let mut picture = Bitmap::new(Area::new(0, 0, scene.cols() * tile, scene.rows() * tile));
    atlas.paint(scene, &mut picture);
    picture
}

fn stamped(look: Look, atlas: &mut Atlas) -> Bitmap {
    let mut cell = Bitmap::new(Area::new(0, 0, TILE, TILE));
    atlas.stamp(look, 0, 0, &mut cell);
    cell
}

fn grey(pixel: [u8; 4]) -> u8 {
    Colour([pixel[0], pixel[1], pixel[2]]).brightness() as u8
}

/// The percentage of their pixels that are well apart in greyscale.
fn apart(one: &Bitmap, other: &Bitmap) -> usize {
    let pairs = one.pixels.iter().zip(&other.pixels);
    100 * pairs.filter(|&(&a, &b)| grey(a).abs_diff(grey(b)) > 30).count() / one.pixels.len()
}

fn all_art(kit: &Kit) -> Vec<Piece> {
    let numbers = |choices: &Choices| 0..choices.pictures.len() as u8;
    let mut pieces: Vec<Piece> = numbers(&kit.art.floor).map(Piece::Floor).collect();
    pieces.extend(numbers(&kit.art.obstacle).map(Piece::Obstacle));
    for mass in Mass::ALL {
        for bits in 1..Quarters::COUNT {
            let quarters = Quarters::around([1, 1], |[x, y]| bits >> (2 * y + x) & 1 == 1);
            let trims = numbers(kit.art.trims(mass, quarters));
            pieces.extend(trims.map(|number| Piece::Trim(mass, quarters, number)));
        }
    }
    pieces
}

#[test]
fn every_picture_draws_something_and_none_is_cut_off() {
    let everywhere = Area::new(-200, -200, 400, 400);
    for scenery in Scenery::ALL {
        let kit = Kit::of(scenery);
        for piece in all_art(kit) {
            let [whole, within_reach] = [everywhere, piece.reach(50)].map(|reach| {
                let mut target = Bitmap::new(everywhere);
                target.fill(everywhere, [1, 255, 2, 255]);
                let blank = target.pixels.clone();
                Cutout::new(&kit.markup(piece, &Theme::default()), reach, 50)
                    .blend([0, 0], &mut target);
                target.pixels.iter().zip(blank).filter(|&(&now, was)| now != was).count()
            });
            let name = scenery.name();
            assert!(
                whole > 0 && whole <= within_reach + 2,
                "{name} {piece:?}: {within_reach} of {whole}"
            );
        }
    }
}

/// Pieces meet in the middle of a cell, where an edge must be running straight.
#[test]
fn every_bend_of_a_coat_ends_within_half_a_cell() {
    for scenery in Scenery::ALL {
        for coat in Mass::ALL.into_iter().flat_map(|mass| Kit::of(scenery).coats(mass)) {
            let [outer, inner] = coat.round;
            let fits = |inset: &isize| inset + outer <= 50 && inner - inset <= 50;
            assert!(coat.inset.iter().all(fits), "{} {coat:?}", scenery.name());
        }
    }
}

#[test]
fn every_tile_and_obstacle_stands_out_in_grey() {
    let mut atlas = Atlas::new(Arc::default(), TILE);
    for scenery in Scenery::ALL {
        let mut row = |terrain: Terrain| {
            let mut field = Field::open(1, 24).unwrap();
            field.row_mut(0).fill(terrain);
            let level = set_in(scenery, Level::new(Rules::Fill, field, Entry::Free));
            picture(&Scene::of_level(&level), &mut atlas)
        };
        let floor = row(Terrain::Floor);
        for terrain in Terrain::ALL.into_iter().filter(|&terrain| terrain != Terrain::Floor) {
            let things = row(terrain);
            for col in 0..24 {
                let [thing, bare] = [&things, &floor].map(|all| {
                    let mut cell = Bitmap::new(Area::new((col * TILE) as isize, 0, TILE, TILE));
                    cell.stamp(all.area, &all.pixels);
                    cell
                });
                let share = apart(&thing, &bare);
                assert!(share >= 15, "{terrain:?} {col} in {}: {share}%", scenery.name());
            }
        }
    }
}

#[test]
fn covered_ground_and_every_shade_of_the_snake_stand_out_in_grey() {
    let mut atlas = Atlas::new(Arc::default(), TILE);
    let middle = Cell::new(0, 4);
    for scenery in Scenery::ALL {
        let lane = set_in(scenery, level(Rules::Gate, "H........"));
        let bare = Scene::of_level(&lane).look(middle);
        let covered = Scene::still(&after(lane, "R8")).look(middle);
        let trail = Look { body: None, ..covered };
        let share = apart(&stamped(bare, &mut atlas), &stamped(trail, &mut atlas));
        assert!(share >= 75, "the trail in {}: {share}%", scenery.name());
        for ground in [bare, trail] {
            let without = stamped(ground, &mut atlas);
            for shade in 0..=u8::MAX {
                let body = covered.body.map(|(tube, _)| (tube, shade));
                let share = apart(&stamped(Look { body, ..ground }, &mut atlas), &without);
                // On light ground some shade is as grey as that, and its outline has to tell.
                assert!(share >= 15, "shade {shade} in {}: {share}%", scenery.name());
            }
        }
    }
}

/// It has no outlines to help.
#[test]
fn an_overview_keeps_everything_apart_from_its_floor_in_grey() {
    let theme = Theme::default();
    for scenery in Scenery::ALL {
        let flats = Kit::of(scenery).overview;
        let shades = (0..=u8::MAX).map(|shade| theme.shade(shade));
        for colour in shades.chain([flats.wall, flats.obstacle]) {
            let gap = (colour.brightness() - flats.floor.brightness()).abs();
            assert!(gap > 30.0, "{colour} in {}", scenery.name());
        }
    }
}

#[test]
fn a_theme_with_a_field_of_its_own_overrides_scenery_at_any_size() {
    let plain = level(Rules::Gate, "WWWWW G..OW WWWWW");
    let games = [set_in(Scenery::ALL[0], plain.clone()), plain].map(|level| after(level, "R2"));
    let shows_scenery = |text: &str| {
        [2, 9].map(|tile| {
            let mut atlas = Atlas::new(Theme::parse("mine", text).unwrap().into(), tile);
            let [set, plain] =
                games.each_ref().map(|game| picture(&Scene::still(game), &mut atlas));
            set.pixels != plain.pixels
        })
    };
    for yields in ["", "snake = ['#ffffff']", "window.accent = '#ffffff'"] {
        assert_eq!(shows_scenery(yields), [true; 2], "{yields}");
    }
    for own in ["base = 'paper'", "base = 'contrast'", "base = 'lcd'", "field.floor = '#000000'"] {
        assert_eq!(shows_scenery(own), [false; 2], "{own}");
    }
}

/// The window stamps again only the cells whose look has changed.
#[test]
fn a_new_wall_changes_the_look_of_the_cells_around_it_and_no_others() {
    let before = set_in(Scenery::ALL[0], level(Rules::Fill, "..... ..... ..... ....."));
    let mut edited = before.clone();
    edited.field.set(Cell::new(1, 2), Terrain::Wall);
    for cell in before.field.cells() {
        let [was, is] = [&before, &edited].map(|level| Scene::of_level(level).look(cell));
        assert_eq!(was != is, cell.row <= 2 && (1..=3).contains(&cell.col), "{cell}");
    }
}

/// A row for each of the scene's, with `#` where `mass` is.
fn map_of(scene: &Scene, mass: Mass) -> String {
    let patch = scene.level.field.whole();
    let landscape = super::Landscape { scene, patch, scenery: Scenery::ALL[0] };
    let row = |y: usize| -> String {
        let holds = |x: usize| landscape.holds(mass, [x as isize, y as isize]);
        (0..scene.cols()).map(|x| if holds(x) { '#' } else { '.' }).collect()
    };
    (0..scene.rows()).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn only_obstacles_in_a_block_join_into_a_pool() {
    let level = set_in(Scenery::ALL[0], level(Rules::Fill, "OOO.O OO..O ....O"));
    let scene = Scene::of_level(&level);
    assert_eq!(map_of(&scene, Mass::Pool), "##... ##... .....");
    let stands_alone =
        |col: usize| scene.look(Cell::new(0, col)).plot.unwrap().obstacle().is_some();
    assert_eq!([0, 1, 2, 3, 4].map(stands_alone), [false, false, true, false, true]);
}

#[test]
fn the_trail_takes_a_bridge_once_both_lanes_are_covered_and_a_classic_snake_leaves_none() {
    let trail = |rules: Rules, script: &str| {
        let game = after(set_in(Scenery::ALL[0], level(rules, "W.. H+. W.W")), script);
        map_of(&Scene::still(&game), Mass::Trail)
    };
    assert_eq!(trail(Rules::Gate, "R2"), "... #.# ...");
    assert_eq!(trail(Rules::Gate, "R2 U1 L1 D1"), ".## ### ...");
    assert_eq!(trail(Rules::Classic, "R2"), "... ... ...");
}
