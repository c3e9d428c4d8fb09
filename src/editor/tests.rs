use std::sync::Arc;

use proptest::prelude::{Strategy, any, prop, prop_assert_eq, prop_oneof, proptest};

use super::{
    Brush, Draft, Edit, Editor, EditorKind, LevelKind, Mirror, OpenedFile, Review, RowSpan,
    RunSlot, Shape, Work,
};
use crate::format::{read_unchecked, write_snake};
use crate::replay::{Run, Snapshot};
use crate::rules::testing::{any_direction, any_level, level, seeded, turns};
use crate::rules::{Cell, ClassicOptions, Rules, Scenery, Terrain};

fn any_stroke() -> impl Strategy<Value = (Brush, Vec<RowSpan>, bool)> {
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
        prop::sample::select(LevelKind::all()).prop_map(Edit::Kind),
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
        prop::sample::select(RunSlot::ALL.to_vec()).prop_map(Edit::Clear),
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
        let cells = Mirror::Both.reflect(vec![RowSpan::of(cell)], &editor.draft().level.field);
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
    editor.apply(Edit::Keep(RunSlot::Solution, played.into()));
    editor.paint(Brush::Ground(Terrain::Wall), &[RowSpan::of(Cell::new(1, 0))], false);
    assert!(Review::of(editor.draft()).broken.is_empty());
    editor.paint(Brush::Ground(Terrain::Wall), &[RowSpan::of(Cell::new(0, 2))], false);
    assert_eq!(
        Review::of(editor.draft()).broken,
        ["An edit broke the solution: the snake now stops after 1 step."]
    );
}

#[test]
fn undo_stores_the_change_and_not_the_field() {
    let mut editor = editing("WWWW WO.G WWWW");
    editor.apply(Edit::Resize { rows: 1000, cols: 1000 });
    for count in 1..=20 {
        editor.apply(Edit::Name("x".repeat(count)));
        editor.apply(Edit::Tick(count));
        editor.apply(Edit::Kind(LevelKind::all()[count % 3]));
        editor.apply(Edit::Resize { rows: 1000 - count, cols: 1000 + count % 2 });
        editor.paint(Brush::Ground(Terrain::Wall), &[RowSpan::of(Cell::new(5, count))], false);
    }
    assert!(editor.undo_bytes() < 50_000, "{}", editor.undo_bytes());
    while editor.undo() {}
    assert_eq!(map_of(&editor), "WWWW WO.G WWWW");
}

#[test]
fn a_match_gains_an_opposite_seat_and_then_up_to_four() {
    let mut editor = editing("WWWWWW G....W W....W W....W WWWWWW");
    editor.apply(Edit::Kind(LevelKind { rules: Rules::Duel, is_match: true }));
    assert_eq!(map_of(&editor), "WWWWWW G....W W....W W....G WWWWWW");
    let put = |editor: &mut Editor, brush, mirror: Mirror, row, col| {
        let cell = vec![RowSpan::of(Cell::new(row, col))];
        editor.paint(brush, &mirror.reflect(cell, &editor.draft().level.field), false);
        map_of(editor)
    };
    let four = put(&mut editor, Brush::Gate, Mirror::HalfTurn, 0, 4);
    assert_eq!(four, "WWWWGW G....W W....W W....G WGWWWW");
    let moved = put(&mut editor, Brush::Start, Mirror::Off, 1, 1);
    assert_eq!(moved, "WWWWGW WH...W W....W W....G WGWWWW");
    put(&mut editor, Brush::Start, Mirror::Off, 1, 1);
    assert_eq!(editor.draft().level.seats().nth(1).unwrap().heading, crate::rules::Direction::Down);
    put(&mut editor, Brush::Ground(Terrain::Wall), Mirror::HalfTurn, 0, 4);
    assert_eq!(editor.draft().level.seat_count(), 2);
    assert_eq!(editor.draft().level.validate(), Ok(()));
}

#[test]
fn the_file_of_a_played_match_opens_as_a_copy_of_its_arena() {
    let arena = "rules: duel\n\nWWWWW\nG...G\nWWWWW\n";
    let open = |text: &str| {
        OpenedFile::read(EditorKind::Level, text.as_bytes(), &Default::default()).unwrap()
    };
    assert!(open(arena).is_whole);
    for turns in ["turns: R 1\nturns-2: L 1", "turns-2: L 1"] {
        let OpenedFile { draft, is_whole, .. } = open(&format!("{arena}\n{turns}"));
        assert_eq!((draft.script(RunSlot::Turns), is_whole), (None, false));
    }
}

#[test]
fn mirrored_starts_replace_older_seats_and_face_mirrored_ways() {
    use crate::rules::Direction::{Down, Left, Right, Up};
    let mut editor = editing("WWWWWW G....W W....W W....W WWWWWW");
    editor.apply(Edit::Kind(LevelKind { rules: Rules::Duel, is_match: true }));
    for headings in [[Right, Left, Right, Left], [Down, Down, Up, Up]] {
        let cells =
            Mirror::Both.reflect(vec![RowSpan::of(Cell::new(1, 2))], &editor.draft().level.field);
        editor.paint(Brush::Start, &cells, false);
        assert_eq!(map_of(&editor), "WWWWWW W.HH.W W....W W.HH.W WWWWWW");
        assert!(editor.draft().level.seats().map(|seat| seat.heading).eq(headings));
    }
}

#[test]
fn a_level_whose_rules_have_changed_is_saved_with_no_idle_option() {
    let classic =
        crate::read_run(b"rules: classic\nseed: 3\nfood: 4\nwrap: yes\n..H..\n.....").unwrap();
    let mut editor = Editor::new(Draft::new(classic.level, None));
    editor.apply(Edit::Kind(LevelKind { rules: Rules::Gate, is_match: false }));
    let text = editor.draft().to_snake().unwrap();
    let opened = OpenedFile::read(EditorKind::Level, text.as_bytes(), &Default::default()).unwrap();
    assert!(opened.warnings.is_empty(), "{text}");
}
