//! The field on the screen.

use super::Driver;
use crate::app::{Input, Opening, PointerButton, Quad, Repainter, Show, Texture};
use crate::format::read_run;
use crate::replay::Playback;
use crate::scene::{Atlas, Bitmap, Scene};

fn field_pixels(driver: &mut Driver) -> Bitmap {
    driver.app.canvas.surface(Texture::Field(0)).bitmap.clone()
}

/// Which quads lie over a point of the screen, and which part of its texture each shows there.
fn layers_at(quads: &[Quad], [x, y]: [f32; 2]) -> Vec<(Texture, [u8; 4], [i32; 2])> {
    let layer = |&Quad { texture, colour, target, source, .. }: &Quad| {
        let across = source.x + (x - target.x) / target.width * source.width;
        let down = source.y + (y - target.y) / target.height * source.height;
        (texture, colour, [across as i32, down as i32])
    };
    quads.iter().filter(|quad| quad.target.contains([x, y])).map(layer).collect()
}

#[test]
fn patches_cover_all_that_changes_in_a_game_and_little_else() {
    let mut driver =
        Driver::playing("rules: classic\nseed: 3\n........\nH.......\n........\n........");
    let mut repainter = Repainter::default();
    let mut before: Vec<Quad> = vec![];
    let mut patched_frames = 0;
    driver.wait(1.0).keys("Right");
    for _ in 0..40 {
        let canvas = &mut driver.frame(0.02).app.canvas;
        let quads = canvas.quads().to_vec();
        if let Some(patches) = repainter.patches(canvas) {
            patched_frames += 1;
            let points = (0..40).flat_map(|row| (0..70).map(move |col| [col, row]));
            for point in points.map(|point| point.map(|it| it as f32 * 17.0 + 0.37)) {
                // The first patch at any point is the background.
                match &layers_at(&patches, point)[..] {
                    [_, painted @ ..] => assert_eq!(painted.len(), layers_at(&quads, point).len()),
                    [] => assert_eq!(layers_at(&before, point), layers_at(&quads, point)),
                }
            }
        }
        canvas.textures().for_each(|texture| canvas.surface(texture).changed.clear());
        before = quads;
    }
    assert!(patched_frames > 30, "{patched_frames}");
}

#[test]
fn the_cells_kept_between_frames_end_up_as_a_picture_has_them() {
    let mut driver = Driver::playing(
        "rules: classic\nseed: 3\nlength: 5\ntick: 70\nWWWWWWW\nG.....W\nW..O..W\nW.....W\nWWWWWWW",
    );
    driver
        .keys("Right")
        .wait(0.3)
        .keys("Down")
        .wait(0.12)
        .keys("Left")
        .wait(0.12)
        .end_game()
        .wait(1.0);
    let shown = field_pixels(&mut driver);
    let game = driver.games()[0].game.clone();
    let mut atlas = Atlas::new(Default::default(), shown.area.width / 7);
    let mut picture = Bitmap::new(shown.area);
    atlas.paint(&Scene::still(&game), &mut picture);
    let props: Vec<_> =
        Scene::still(&game).props().iter().map(|prop| prop.footprint(atlas.tile())).collect();
    for (index, (shown_pixel, pictured)) in shown.pixels.iter().zip(&picture.pixels).enumerate() {
        let x = (index % shown.area.width) as isize;
        let y = (index / shown.area.width) as isize;
        let under_prop = props.iter().any(|prop| {
            (prop.x..prop.right()).contains(&x) && (prop.y..prop.bottom()).contains(&y)
        });
        assert!(under_prop || shown_pixel == pictured, "{x},{y}");
    }
}

#[test]
fn an_overview_that_is_kept_up_a_step_at_a_time_misses_nothing() {
    let run = read_run(b"900 900 0 450,0 3 R 300 U 200 L 100").unwrap();
    let show = Show {
        manner: crate::app::Manner { speed: 64.0, ..Default::default() },
        ..Show::of(Playback::new(run).unwrap())
    };
    let mut driver = Driver::open(Opening::Show(Box::new(show)));
    let stepped = field_pixels(driver.wait(1.2).keys("Space").wait(0.2));
    // A change of speed has the whole overview painted afresh.
    assert!(stepped.pixels == field_pixels(driver.keys("Down")).pixels);
    assert!(stepped.pixels != field_pixels(driver.keys("Home")).pixels);
}

#[test]
fn a_big_field_is_played_close_up_and_can_be_zoomed_panned_and_fitted() {
    let mut driver = Driver::playing("300 300 0 150,0 0");
    let view = |driver: &mut Driver| {
        let quads = driver.wait(0.3).app.canvas.quads();
        quads
            .iter()
            .find(|quad| quad.texture == Texture::Field(0))
            .map(|quad| (quad.source, quad.target))
            .unwrap()
    };
    let start = view(&mut driver);
    driver.sees("Follow").keys("Right").wait(4.0).keys("p");
    assert!(view(&mut driver) != start, "the camera follows");
    let followed = view(&mut driver);
    driver.drag(PointerButton::Left, [400.0, 300.0], [390.0, 290.0]);
    assert!(view(&mut driver) != followed, "dragging pans");
    driver.keys("0");
    assert_eq!(field_pixels(&mut driver).area.width, 300);
    (0..4).for_each(|_| _ = driver.input(Input::Wheel(1.0)));
    assert!(field_pixels(driver.wait(0.1)).area.width > 300);
}

#[test]
fn the_old_art_is_stretched_until_a_job_has_drawn_it_at_the_new_size() {
    let level = crate::rules::Level::built_in("tulip").unwrap();
    let mut driver = Driver::open(Opening::Play(level.into(), None, crate::store::Pace::Think));
    let before = field_pixels(driver.wait(0.5)).area;
    let widths = |driver: &mut Driver| {
        (field_pixels(driver).area.width, driver.field().unwrap().width as usize)
    };
    let (surface, shown) = widths(driver.input(Input::Resized([1920.0, 1080.0])).frame(0.0));
    assert!(surface == before.width && shown > surface);
    assert_eq!(widths(driver.wait(0.5)), (shown, shown));
    assert!(!driver.app.canvas.awaits_art());
}

#[test]
fn with_no_graphics_card_nothing_is_veiled_on_the_way_into_a_level() {
    let veils = |draws_in_software: bool| {
        let mut driver = Driver::open(Opening::Menu);
        driver.app.draws_in_software = draws_in_software;
        driver.keys("4").wait(0.5).keys("Enter");
        let is_veiled = |_: &usize| {
            let quads = driver.frame(0.01).app.canvas.quads();
            quads.iter().any(|it| it.colour[3] < u8::MAX && it.target.height > 400.0)
        };
        (0..60).filter(is_veiled).count()
    };
    assert!(veils(false) > 0);
    assert_eq!(veils(true), 0);
}
