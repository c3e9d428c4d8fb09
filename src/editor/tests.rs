use std::sync::Arc;

use proptest::prelude::{Strategy, any, prop, prop_assert_eq, prop_oneof, proptest};

use super::{Brush, Draft, Edit, Editor, Mirror, Review, Shape, Slot, Span};
use crate::format::{read_unchecked, write_snake};
use crate::replay::{Run, Snapshot};
use crate::rules::testing::{any_direction, any_level, level, seeded, turns};
use crate::rules::{Cell, ClassicOptions, Rules, Scenery, Terrain};

fn any_stroke() -> impl Strategy<Value = (Brush, Vec<Span>, bool)> {
    let cell = || (0..9usize, 0..9usize).prop_map(|(row, col)| Cell::new(row, col));
    let grounds = Terrain::ALL.map(Brush::Ground);
    let brush = prop::sample::select(
        [&grounds[..], &[Brush::Gate, Brush::Start, Brush::Portal, Brush::Exit]].concat(),
    );
    (brush, prop::sample::select(Shape::ALL.to_vec()), cell(), cell(), any::<bool>()).prop_map(
        |(brush, shape, from, to, same_stroke)| (brush, shape.spans(from, to), same_stroke),
    )
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let options =
        (prop::option::of(any::<u64>()), 1..9usize, any_direction(), 1..9usize, any::<bool>());
    prop_oneof![
        (0..9usize, 0..9usize).prop_map(|(rows, cols)| Edit::Resize { rows, cols }),
        "[a-z #:<Ωж\t]{0,9}".prop_map(Edit::Name),
        prop::sample::select(Rules::ALL.to_vec()).prop_map(Edit::Rules),
        prop::option::of(prop::sample::select(Scenery::ALL.to_vec())).prop_map(Edit::Scenery),
        (1..999usize).prop_map(Edit::Tick),
        options.prop_map(|(seed, length, heading, food, wrap)| {
            Edit::Options(ClassicOptions {
                seed,
                length,
                heading,
                food,
                wrap,
                modes: crate::rules::Modes::NONE,
            })
        }),
        prop::sample::select(Slot::ALL.to_vec()).prop_map(Edit::Clear),
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn edits_can_be_undone_redone_and_saved(mut level in any_level(), edits in prop::collection::vec((any_stroke(), prop::option::of(any_edit())), 0..12)) {
        level.solution = Some(turns("D R"));
        let original = Draft::new(Arc::new(level), None);
        let mut editor = Editor::new(original.clone());
        for ((brush, cells, same_stroke), edit) in edits {
            editor.paint(brush, &cells, same_stroke);
            edit.map(|edit| editor.apply(edit));
        }
        let edited = editor.draft().clone();
        while editor.undo() {}
        prop_assert_eq!((editor.draft(), editor.revision()), (&original, 0));
        while editor.redo() {}
        prop_assert_eq!(editor.draft(), &edited);
        let reopened = read_unchecked(write_snake(&edited.level, None).unwrap().as_bytes()).unwrap().level;
        prop_assert_eq!(&reopened, &*edited.level);
    }
}

fn editing(map: &str) -> Editor {
    Editor::new(Draft::new(Arc::new(level(Rules::Gate, map)), None))
}

fn map_of(editor: &Editor) -> String {
    editor.draft().level.map().trim().replace('\n', " ")
}

#[test]
fn a_mirrored_stroke_is_one_undo() {
    let mut editor = editing("..... ..... .....");
    for (cell, same_stroke) in [(Cell::new(0, 0), false), (Cell::new(1, 1), true)] {
        let cells = Mirror::Both.reflect(vec![Span::of(cell)], &editor.draft().level.field);
        editor.paint(Brush::Ground(Terrain::Obstacle), &cells, same_stroke);
    }
    assert_eq!(map_of(&editor), "O...O .O.O. O...O");
    assert!(editor.undo() && !editor.undo());
}

#[test]
fn resizing_moves_the_wall_and_its_gate() {
    let mut editor = editing("WWWW WO.G WWWW");
    editor.apply(Edit::Resize { rows: 4, cols: 5 });
    assert_eq!(map_of(&editor), "WWWWW WO..G W...W WWWWW");
}

#[test]
fn an_edit_that_breaks_a_kept_run_says_so() {
    let mut editor = editing("H... ....");
    let played = Snapshot::at_end(Run::new(editor.draft().level.clone(), turns("R3"))).unwrap();
    editor.apply(Edit::Keep(Slot::Solution, played.into()));
    editor.paint(Brush::Ground(Terrain::Wall), &[Span::of(Cell::new(1, 0))], false);
    assert!(Review::of(editor.draft()).broken.is_empty());
    editor.paint(Brush::Ground(Terrain::Wall), &[Span::of(Cell::new(0, 2))], false);
    assert_eq!(
        Review::of(editor.draft()).broken,
        ["An edit broke the solution: the run now ends as stopped after 1 step."]
    );
}

#[test]
fn undo_stores_the_change_and_not_the_field() {
    let mut editor = editing("WWWW WO.G WWWW");
    editor.apply(Edit::Resize { rows: 1000, cols: 1000 });
    for count in 1..=20 {
        editor.apply(Edit::Name("x".repeat(count)));
        editor.apply(Edit::Tick(count));
        editor.apply(Edit::Rules(Rules::ALL[count % 3]));
        editor.apply(Edit::Resize { rows: 1000 - count, cols: 1000 + count % 2 });
        editor.paint(Brush::Ground(Terrain::Wall), &[Span::of(Cell::new(5, count))], false);
    }
    assert!(editor.undo_bytes() < 50_000, "{}", editor.undo_bytes());
    while editor.undo() {}
    assert_eq!(map_of(&editor), "WWWW WO.G WWWW");
}
