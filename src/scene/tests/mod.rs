mod matches;

use std::fs;
use std::path::Path;

use proptest::prelude::{any, prop, prop_assert, prop_oneof, proptest};

use super::drawing::parse;
use super::sprite::Face;
use super::tube::{PARTS, Tube};
use super::{
    Area, Atlas, BadgeSize, Bitmap, Colour, Damage, Layer, Look, Motion, Prop, Redraw, Scene, Skin,
    Sprite, TextStyle, Theme, icon,
};
use crate::rules::testing::{
    any_direction, any_level, any_level_with_modes, any_tiled_level, forage, level, seeded, turns,
};
use crate::rules::{
    Cell, Direction, Entry, Event, Field, Game, Level, Rules, Scenery, SplitMix64, Terrain,
    create_field,
};

#[test]
fn every_piece_of_art_draws_something() {
    let faces = [Face::Awake, Face::Tasting, Face::Hurt, Face::Puzzled, Face::Glad];
    let sprites = ((0..3).flat_map(|kind| [Sprite::Wall(kind), Sprite::Rock(kind)]))
        .chain(Sprite::tiles())
        .chain((1..=9).map(Sprite::PortalSign))
        .chain([
            Sprite::Plank(Direction::Down),
            Sprite::Rails(Direction::Right),
            Sprite::KeyTaken,
            Sprite::Doorway,
            Sprite::Dive { side: Direction::Up, girth: 4 },
        ])
        .chain([Sprite::Body(Tube {
            entered: Direction::Up,
            left: Direction::Left,
            skin: Skin::Lone,
            tip: None,
            reach: PARTS,
            bulge: 0,
            warp: None,
        })])
        .chain([true, false].map(|shut| Sprite::Gate { inward: Direction::Up, shut }))
        .chain([true, false].map(|shut| Sprite::Posts { inward: Direction::Up, shut }))
        .chain(faces.map(|face| Sprite::Head(face, Direction::Left)))
        .chain([
            Sprite::Food,
            Sprite::PortalFruit(9),
            Sprite::Boulder,
            Sprite::WarpRing,
            Sprite::WarpHole,
            Sprite::GoldenFruit,
            Sprite::Countdown(1),
            Sprite::Ripple,
            Sprite::Burst,
            Sprite::Star,
            Sprite::Halo,
            Sprite::Pointer(Direction::Up),
            Sprite::Badge(3, BadgeSize::Small),
            Sprite::Disc,
            Sprite::Arrow(Direction::Up),
        ]);
    let theme = Theme::default();
    for sprite in sprites {
        // The dark theme has no black, so that would be a colour that it does not know.
        assert!(!sprite.markup(&theme).contains("#000000"), "{sprite:?}");
        let pixels = Layer::new(sprite, &theme, 32).straight_pixels(Colour::WHITE);
        assert!(pixels.iter().any(|pixel| pixel[3] == 255), "{sprite:?}");
    }
    assert_eq!(icon(16)[8 * 16 + 8][3], 255);
}

/// Some files are drawn only by a screen or a theme that no other test here reaches.
#[test]
fn every_file_of_art_is_valid_svg() {
    for folder in ["assets/art", "assets/icons"] {
        for file in Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap() {
            let svg = fs::read_to_string(file.unwrap().path()).unwrap();
            assert!(parse(&svg).root().has_children(), "{svg}");
        }
    }
}

#[test]
fn the_font_has_greek_cyrillic_and_arrows() {
    for bold in [false, true] {
        let style = TextStyle { size: 16, bold };
        assert!(style.outline("Ωж←↑→↓·…").is_some() && style.outline("\u{378}").is_none());
        assert!(["←", "↑", "→", "↓"].iter().all(|arrow| (style.width(arrow) - 16.0).abs() < 0.1));
        assert!(style.width(&style.fit("A rather long name", 60.0)) <= 60.0);
    }
}

#[test]
fn a_cell_keeps_the_shade_that_it_was_laid_with() {
    let mut game = Game::new(level(Rules::Gate, "H......... ..........")).unwrap();
    let shade = |game: &Game, col| Scene::still(game).look(Cell::new(0, col)).body.unwrap().1;
    game.play(&turns("R5")).unwrap();
    let early = shade(&game, 3);
    game.play(&turns("R4 D1 L9")).unwrap();
    assert_eq!(shade(&game, 3), early);
    assert!(shade(&game, 8) > early);
}

/// A classic game whose snake of `length` has come in at a gate, and swept `rows` of 200 cells.
fn long_snake(length: usize, rows: usize) -> Game {
    let mut level = Level::new(
        Rules::Classic,
        create_field(202, 202, &[]).unwrap(),
        Entry::Gate(Cell::new(0, 1)),
    );
    level.classic.length = length;
    let mut game = Game::new(level).unwrap();
    game.play(&turns(&"D1 R199 D1 L199 ".repeat(rows / 2))).unwrap();
    game
}

fn looks(game: &Game, scene: &Scene) -> Vec<Look> {
    game.field().cells().map(|cell| scene.look(cell)).collect()
}

/// What a window holds of a field, which it redraws only where there is damage.
#[derive(Default)]
struct Shown {
    looks: Vec<Look>,
    damage: Damage,
}

impl Shown {
    #[track_caller]
    fn assert_catches_up(&mut self, game: &Game, scene: &Scene) {
        match self.damage.take(scene) {
            Redraw::Everything => self.looks = looks(game, scene),
            Redraw::Cells(cells) => {
                for cell in cells {
                    self.looks[game.field().index(cell)] = scene.look(cell);
                }
            }
        }
        assert_eq!(self.looks, looks(game, scene));
        assert_eq!(self.damage.take(scene), Redraw::Cells(Vec::new()));
    }
}

#[test]
fn damage_follows_what_changed_and_not_the_length_of_the_snake() {
    let mut game = long_snake(30_000, 180);
    let mut damage = Damage::default();
    assert_eq!(damage.take(&Scene::still(&game)), Redraw::Everything);
    let before = looks(&game, &Scene::still(&game));
    damage.add(&game.tick([Direction::Down]));
    let after = looks(&game, &Scene::still(&game));
    let Redraw::Cells(cells) = damage.take(&Scene::still(&game)) else { panic!("everything") };
    let differs =
        |&cell: &Cell| before[game.field().index(cell)] != after[game.field().index(cell)];
    let changed: Vec<Cell> = game.field().cells().filter(differs).collect();
    assert!(changed.len() > 200 && changed.iter().all(|cell| cells.contains(cell)));
    assert!(cells.len() <= changed.len() + 4, "{} for {}", cells.len(), changed.len());
    damage.add_everything();
    assert_eq!(damage.take(&Scene::still(&game)), Redraw::Everything);
}

#[test]
fn a_long_stretch_is_too_much_to_list_for_a_window_but_not_for_a_whole_field() {
    let listed = |mut damage: Damage| {
        let field = create_field(600, 600, &[]).unwrap();
        let level = Level::new(Rules::Classic, field, Entry::Gate(Cell::new(0, 1)));
        let mut game = Game::new(level).unwrap();
        game.play(&turns("D5")).unwrap();
        damage.take(&Scene::still(&game));
        let tick = game.tick([Direction::Down]);
        (0..100_000).for_each(|_| damage.add(&tick));
        damage.take(&Scene::still(&game)) != Redraw::Everything
    };
    assert!(listed(Damage::of_whole_field()) && !listed(Damage::default()));
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn drawing_the_damage_is_the_same_as_drawing_everything(
        mut level in prop_oneof![any_level(), any_tiled_level(), any_level_with_modes(), any_level_with_modes()],
        length in 1..20usize,
        shade_step in prop::sample::select(vec![1, 16]),
        seed in any::<u64>(),
        scenery in prop::option::of(prop::sample::select(Scenery::ALL.to_vec())),
    ) {
        level.scenery = scenery;
        level.classic.length = length;
        let mut game = Game::new(level).unwrap();
        let mut random = SplitMix64::new(seed);
        let mut shown = Shown::default();
        let mut swallowed = None;
        for _ in 0..40 {
            for _ in 0..random.below(4) {
                let ways = [0, 1, 2, 3].map(|_| Direction::ALL[random.below(4)]);
                let way = ways.into_iter().find(|&way| game.ahead(way).is_ok()).unwrap_or(game.heading());
                let way = if game.modes().is_empty() { way } else { forage(&game, &mut random) };
                let tick = game.tick([way]);
                swallowed = if tick.first().event == Event::Ate { game.head() } else { swallowed };
                shown.damage.add(&tick);
            }
            let mut motion = Motion::gliding(random.unit());
            motion.snakes[0].swallowed = swallowed;
            let scene = Scene::moving(&game, motion).with_shade_step(shade_step);
            shown.assert_catches_up(&game, &scene);
        }
    }

    #[test]
    fn a_still_scene_shows_the_body_where_the_map_does(
        level in any_level(),
        keys in prop::collection::vec(any_direction(), 0..30),
        lag in 0.0..1.0f32,
    ) {
        let mut game = Game::new(level).unwrap();
        for key in keys {
            let lag = if !game.reverses(key) && game.step(key).moved() { lag } else { 0.0 };
            let still = Scene::still(&game);
            let moving = Scene::moving(&game, Motion::gliding(lag));
            for cell in game.field().cells().filter(|&cell| game.field().is_floor(cell)) {
                let on_map = game.segment(cell).is_some();
                prop_assert!(still.look(cell).body.is_some() == (on_map && game.snake_at(0).has_neck()));
                let leaving = game.snake_at(0).vacated().is_some_and(|(left, _)| left.cell == cell);
                prop_assert!(moving.look(cell).body.is_none() || on_map || leaving);
            }
            prop_assert!(moving.props().iter().all(|prop| prop.x.is_finite() && prop.y.is_finite()));
        }
    }
}

pub(super) fn after(level: Level, script: &str) -> Game {
    let mut game = Game::new(level).unwrap();
    game.play(&turns(script)).unwrap();
    game
}

#[test]
fn the_body_is_seen_to_go_into_each_portal_that_it_passes_and_out_of_its_twin() {
    let game = after(level(Rules::Gate, "H...1WW WW12WW. WW2...."), "R6");
    let dive = |prop: &Prop| match prop.sprite {
        Sprite::Dive { side, .. } => Some((prop.y as usize, prop.x as usize, side)),
        _ => None,
    };
    let dives: Vec<_> = Scene::still(&game).props().iter().filter_map(dive).collect();
    let [left, right] = [Direction::Left, Direction::Right];
    assert_eq!(dives, [(0, 4, left), (1, 2, right), (1, 3, left), (2, 2, right)]);
}

#[test]
fn a_bridge_shows_its_free_lane_and_then_the_later_part_of_the_body_on_top() {
    let look = |script| {
        Scene::still(&after(level(Rules::Gate, "W.. H+. W.W"), script)).look(Cell::new(1, 1))
    };
    assert_eq!(look("R1").fixture, None);
    assert_eq!(look("R2").fixture, Some(Sprite::Plank(Direction::Down)));
    let crossed = look("R2 U1 L1 D2");
    assert_eq!(
        [crossed.body, crossed.overpass].map(|part| part.unwrap().0.left),
        [Direction::Right, Direction::Down]
    );
}

#[test]
fn every_tile_is_told_from_every_other_in_grey_in_every_theme() {
    let mut field = Field::open(1, 1).unwrap();
    for theme in Theme::built_in_names().map(|name| Theme::built_in(name).unwrap()) {
        let mut atlas = Atlas::new(theme.into(), 32);
        let mut painted = |terrain: Terrain| {
            field.set(Cell::new(0, 0), terrain);
            let level = Level::new(Rules::Fill, field.clone(), Entry::Free);
            let mut picture = Bitmap::new(Area::new(0, 0, 32, 32));
            atlas.paint(&Scene::of_level(&level), &mut picture);
            picture
        };
        assert_told_apart_in_grey(&Terrain::ALL.map(|terrain| (terrain, painted(terrain))));
    }
}

#[test]
fn every_fruit_is_told_from_every_other_in_grey_in_every_theme() {
    let fruits = (1..=9).map(Sprite::PortalFruit).chain([Sprite::Food, Sprite::GoldenFruit]);
    for theme in Theme::built_in_names().map(|name| Theme::built_in(name).unwrap()) {
        let mut atlas = Atlas::new(theme.into(), 32);
        let mut painted = |sprite: Sprite| {
            let mut picture = Bitmap::new(Area::new(0, 0, 32, 32));
            atlas.stamp(Look { tile: Some(sprite), ..Look::default() }, 0, 0, &mut picture);
            (sprite, picture)
        };
        assert_told_apart_in_grey(&fruits.clone().map(&mut painted).collect::<Vec<_>>());
    }
}

#[track_caller]
fn assert_told_apart_in_grey(pictures: &[(impl std::fmt::Debug, Bitmap)]) {
    let grey = |&[red, green, blue, _]: &[u8; 4]| {
        (3 * i32::from(red) + 6 * i32::from(green) + i32::from(blue)) / 10
    };
    for (index, (one, picture)) in pictures.iter().enumerate() {
        for (other, other_picture) in &pictures[..index] {
            let pixels = picture.pixels.iter().zip(&other_picture.pixels);
            let differing = pixels.filter(|(a, b)| grey(a).abs_diff(grey(b)) > 40).count();
            assert!(differing >= 12, "{one:?} and {other:?} differ in {differing} pixels");
        }
    }
}

#[test]
fn the_fields_of_a_trip_keep_their_looks_when_its_map_shifts() {
    let trip = |fields| {
        let level = crate::progress::finish(crate::solvers::trip::new_trip(1, fields));
        Game::new(level.unwrap()).unwrap()
    };
    let looks = |game: &Game| {
        let scene = Scene::still(game);
        let legs = &game.trip().unwrap().itinerary.legs[..2];
        legs.iter().flat_map(|leg| leg.patch.cells()).map(|it| scene.look(it)).collect::<Vec<_>>()
    };
    assert!(looks(&trip(2)) == looks(&trip(5)));
}

#[test]
fn text_from_right_to_left_keeps_its_digits_and_has_its_caret_on_the_left() {
    let style = TextStyle { size: 16, bold: false };
    assert_eq!(style.glyphs("2024 גן").count(), 7);
    assert!(
        style.caret("גן", 4) < style.caret("גן", 2) && style.caret("גן", 2) < style.caret("גן", 0)
    );
    assert_eq!(style.caret("ab ", 3), style.width("ab "));
    assert!(style.width("ab ") > style.width("ab"));
}
