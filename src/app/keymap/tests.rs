use super::{Command, Keymap, Scope, Shortcut};
use crate::app::input::{Key, Keyboard, Place, Press};
use crate::rules::Direction;
use crate::seats::Keys;
use crate::store::Bindings;

#[test]
fn no_key_means_two_things_whatever_the_player_binds() {
    let keyboards = [
        Keyboard::default(),
        Keyboard::of_rows(Keyboard::FRENCH),
        Keyboard::of_rows(Keyboard::DVORAK),
    ];
    for letter in ('!'..='~').chain('а'..='я').filter(|letter| !letter.is_uppercase()) {
        for (action, scope) in
            [0, 4].into_iter().flat_map(|action| Scope::ALL.map(|scope| (action, scope)))
        {
            let mut bindings =
                Bindings { up: '↑', left: '←', down: '↓', right: '→', pause: '§' };
            bindings.bind(action, letter);
            let keyboard = keyboards[letter as usize % keyboards.len()];
            for keymap in
                [bindings, Bindings::default()].map(|keys| Keymap::new(keys, keyboard, scope))
            {
                for (shortcut, command) in keymap.entries() {
                    assert_eq!(
                        keymap.command(shortcut.press()),
                        Some(command),
                        "{letter} {scope:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_command_whose_key_is_taken_moves_aside_and_says_so() {
    for letter in ['h', 'р'] {
        let keymap = Keymap::new(
            Bindings { left: letter, ..Bindings::default() },
            Keyboard::default(),
            Scope::Puzzle,
        );
        let press = Press::typing(letter);
        assert_eq!(keymap.label(Command::Hint), "Shift+H");
        assert_eq!(keymap.command(press).and_then(Command::steering), Some(Direction::Left));
        assert_eq!(keymap.command(Press { shift: true, ..press }), Some(Command::Hint));
        assert_eq!(
            keymap.on(Scope::EditorDrawing).label(Command::Brush(crate::editor::Brush::Start)),
            "H"
        );
    }
}

#[test]
fn a_key_that_the_focus_has_borrowed_is_not_shown_for_anything_else() {
    let keymap = Keymap::new(Bindings::default(), Keyboard::default(), Scope::Replay);
    assert_eq!(keymap.label(Command::StepOn), "→");
    assert_eq!(keymap.lent_to_focus().label(Command::StepOn), "");
}

const LAYOUTS: [(&str, &str, &str); 6] = [
    (Keyboard::FRENCH, "ZQSD", "IJKL"),
    (Keyboard::DVORAK, ",AOE", "CHTN"),
    (Keyboard::COLEMAK, "WARS", "UNEI"),
    (Keyboard::UKRAINIAN, "WASD", "IJKL"),
    (Keyboard::GREEK, "WASD", "IJKL"),
    (Keyboard::HEBREW, "WASD", "IJKL"),
];
const WAYS: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

fn usual(rows: &str, scope: Scope) -> Keymap {
    Keymap::new(Bindings::default(), Keyboard::of_rows(rows), scope)
}

fn at(keymap: Keymap, us: char) -> Option<Command> {
    keymap.command(keymap.keyboard.press_at(us))
}

#[test]
fn the_places_of_wasd_and_ijkl_steer_and_are_called_what_is_printed_on_them() {
    for (rows, first, second) in LAYOUTS {
        let keymap = usual(rows, Scope::Match);
        assert_eq!([keymap.steering_letters(), keymap.second_steering_letters()], [first, second]);
        for (places, keys) in [("wasd", Keys::Wasd), ("ijkl", Keys::Ijkl)] {
            for (us, way) in places.chars().zip(WAYS) {
                assert_eq!(at(keymap, us), Some(Command::Steer(way, keys)), "{us} of {rows}");
            }
        }
        let steers = |&us: &char| at(keymap, us).and_then(Command::steering).is_some();
        let places = ('!'..='~').filter(|&us| Place::of(us).is_some_and(|place| place.us() == us));
        assert_eq!(places.filter(steers).collect::<String>(), "adijklsw", "{rows}");
    }
}

#[test]
fn the_places_steer_from_the_first_press_where_the_layout_cannot_be_asked_for() {
    for (rows, letters, _) in LAYOUTS {
        let mut learnt = Keyboard::default();
        let keymap = |keyboard| Keymap::new(Bindings::default(), keyboard, Scope::Game);
        for (us, way) in "wasd".chars().zip(WAYS).collect::<Vec<_>>().into_iter().rev() {
            let press = Keyboard::of_rows(rows).press_at(us);
            learnt.learn(press);
            assert_eq!(keymap(learnt).command(press).and_then(Command::steering), Some(way));
        }
        assert_eq!(keymap(learnt).steering_letters(), letters);
    }
}

#[test]
fn a_command_in_a_steering_place_moves_aside() {
    let keymap = usual(Keyboard::COLEMAK, Scope::Puzzle);
    let press = keymap.keyboard.press_at('s');
    assert_eq!(keymap.label(Command::Restart), "Shift+R");
    assert_eq!(keymap.command(press).and_then(Command::steering), Some(Direction::Down));
    assert_eq!(keymap.command(Press { shift: true, ..press }), Some(Command::Restart));
}

#[test]
fn shortcuts_follow_latin_letters_and_under_other_scripts_the_places() {
    for (rows, ..) in LAYOUTS {
        let keymap = usual(rows, Scope::EditorDrawing);
        let us = match rows {
            Keyboard::DVORAK => ';',
            Keyboard::COLEMAK => 'd',
            _ => 's',
        };
        let save = Press { ctrl: true, ..keymap.keyboard.press_at(us) };
        assert_eq!(keymap.command(save), Some(Command::Save), "{rows}");
        let untold = Keymap::new(Bindings::default(), Keyboard::default(), Scope::EditorDrawing);
        assert_eq!(untold.command(Press { place: None, ..save }), Some(Command::Save), "{rows}");
        assert_eq!(at(keymap.on(Scope::Picker), '2'), Some(Command::Choose(1)), "{rows}");
    }
}

#[test]
fn letters_that_were_bound_steer_wherever_they_are() {
    let french = Keyboard::of_rows(Keyboard::FRENCH);
    let meaning =
        |stored, letter| Keymap::new(stored, french, Scope::Game).command(Press::typing(letter));
    let up = Some(Command::Steer(Direction::Up, Keys::Wasd));
    let stored = Bindings { up: 'q', ..Bindings::default() };
    assert_eq!([meaning(stored, 'q'), meaning(stored, 'z')], [up, None]);
    assert_eq!(meaning(Bindings { up: '-', ..stored }, '-'), up);
    assert_eq!(meaning(Bindings::default(), 'w'), up);
    let stored = Bindings { pause: 'z', ..Bindings::default() };
    assert_eq!([meaning(stored, 'z'), meaning(stored, 'w')], [Some(Command::Pause), up]);
}

#[test]
fn binding_one_key_leaves_the_others_where_they_were() {
    let keymap = usual(Keyboard::DVORAK, Scope::Page);
    let rebound = |action| keymap.rebound(action, Press::typing('x')).unwrap().letters();
    assert_eq!(rebound(0), ['x', 'a', 'o', 'e', 'p']);
    assert_eq!(rebound(4), ['w', 'a', 's', 'd', 'x']);
    let hebrew = usual(Keyboard::HEBREW, Scope::Page);
    assert_eq!(hebrew.rebound(0, hebrew.keyboard.press_at('t')).unwrap().up, 't');
}

#[test]
fn a_mac_says_cmd() {
    let mac = Keymap::new(Bindings::default(), Keyboard::default().with_cmd(true), Scope::Script);
    assert_eq!(mac.label(Command::SaveAs), "Cmd+Shift+S");
    assert_eq!(usual(Keyboard::FRENCH, Scope::Script).label(Command::Save), "Ctrl+S");
}

/// These keys act on whatever is in hand, as their names say.
fn is_for_what_is_in_hand(shortcut: Shortcut) -> bool {
    matches!(shortcut.key, Key::Arrow(_) | Key::Enter | Key::Space | Key::Backspace)
}

/// One command for all those that a player would call the same thing.
fn idea(command: Command) -> Option<Command> {
    use Command::*;
    Some(match command {
        // The letters that steer are the player's own, and an editor's tools have an alphabet.
        Steer(..) | Turn(_) | Brush(_) | OneWay | Shape | Mirror => return None,
        Screenshot => Save,
        Finish => Last,
        Present => Play,
        other => other,
    })
}

fn usual_keymaps() -> impl Iterator<Item = Keymap> {
    Scope::ALL.into_iter().map(|scope| Keymap::new(Bindings::default(), Keyboard::default(), scope))
}

#[test]
fn a_key_means_the_same_on_every_screen() {
    let entries = usual_keymaps().flat_map(Keymap::entries);
    let meanings: Vec<_> =
        entries.filter_map(|(key, command)| Some((key, idea(command)?))).collect();
    for &(key, meaning) in meanings.iter().filter(|(key, _)| !is_for_what_is_in_hand(*key)) {
        assert_eq!(meanings.iter().find(|it| it.0 == key && it.1 != meaning), None, "{meaning:?}");
    }
}

#[test]
fn enter_uses_the_focus_and_undo_and_redo_have_the_same_keys_everywhere() {
    for keymap in usual_keymaps() {
        let enter = keymap.lent_to_focus().command(Press::of(Key::Enter));
        assert_eq!(enter, Some(Command::Confirm), "{:?}", keymap.scope);
        assert_eq!(keymap.label(Command::Back), "Esc");
        let labels = [Command::Undo, Command::Redo].map(|command| keymap.label(command));
        assert!(labels == ["Ctrl+Z", "Ctrl+Y"] || labels == ["", ""], "{labels:?}");
    }
}
