//! Stored files with any damage.

use std::path::Path;
use std::sync::Arc;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use crate::editor::EditorKind;
use crate::files::Memory;
use crate::format::write_snake;
use crate::rules::Level;
use crate::rules::testing::{mutated, seeded};
use crate::store::{
    DraftOrigin, DraftSlot, Home, SettingsFile, TripLog, user_levels, waiting_trip,
};

const SETTINGS: &[&str] = &[
    include_str!("../../../tests/fixtures/format-1/home/settings.toml"),
    include_str!("../../../tests/fixtures/format-2/home/settings.toml"),
    include_str!("../../../tests/fixtures/format-3/home/settings.toml"),
    "# Mine\nclassic = { cols = 0x10, modes = ['twin'] }\nkeys.up = 'z'\n[[later]]\nkey = 1.5\n",
    "keys = ['i', 'j']\nvolume.left = 2\n[[versus]]\ntick = 90\n[classic.cols]\n",
];
const DRAFTS: &[&str] = &[
    include_str!("../../../tests/fixtures/format-1/home/drafts/draft.snake"),
    include_str!("../../../tests/fixtures/format-2/home/drafts/draft.snake"),
    include_str!("../../../tests/fixtures/format-2/home/drafts/draft-2.snake"),
    include_str!("../../../tests/fixtures/format-3/home/drafts/draft.json"),
    include_str!("../../../tests/fixtures/format-2/match.snake"),
    include_str!("../../../tests/fixtures/format-2/modes.snake"),
];
const OTHERS: &[&str] = &[
    include_str!("../../../tests/fixtures/format-3/home/levels/for-beginners/pack.toml"),
    include_str!("../../../tests/fixtures/format-3/home/trip-days.txt"),
    include_str!("../../../tests/fixtures/format-3/home/paused/endless-2.snake"),
];

fn empty_home() -> Home {
    Home::new(Arc::new(Memory::default()), Path::new("home"))
}

fn are_printable(notices: &[String]) -> bool {
    !notices.concat().contains(char::is_control)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn saving_mends_any_settings_that_are_not_newer(bytes in mutated(SETTINGS)) {
        let home = empty_home();
        home.storage().write(&home.settings(), &bytes).unwrap();
        let notices = &mut vec![];
        let mut file = SettingsFile::open(&home, notices);
        file.apply(|settings| settings.volume = 9)(notices);
        prop_assert!(are_printable(notices), "{notices:?}");
        if notices.iter().any(|notice| notice.contains("newer snakefield")) {
            prop_assert_eq!(home.storage().read(&home.settings()).unwrap(), bytes);
        } else {
            notices.clear();
            let reopened = SettingsFile::open(&home, notices);
            prop_assert_eq!(reopened.get(), file.get());
            prop_assert!(notices.is_empty(), "{notices:?}");
        }
    }

    #[test]
    fn any_draft_can_be_saved_again_or_is_kept_as_it_was(bytes in mutated(DRAFTS)) {
        let home = empty_home();
        let storage = home.storage();
        let name = if bytes.starts_with(b"{") { "draft.json" } else { "draft.snake" };
        storage.write(&home.drafts().join(name), &bytes).unwrap();
        let notices = &mut vec![];
        if let Some(mut draft) = DraftSlot::recover(&home, notices).pop() {
            draft.slot.save(&draft.level, draft.turns.as_deref(), &DraftOrigin::new(EditorKind::Level)).unwrap();
            drop(draft.slot);
            let again = DraftSlot::recover(&home, notices).pop().unwrap();
            // As text, since a key that the rules have no use for is not written.
            let text = |level: &Level| write_snake(level, None).unwrap();
            prop_assert_eq!((text(&again.level), again.turns), (text(&draft.level), draft.turns));
        } else {
            let kept = storage.list(&home.drafts());
            prop_assert!(kept.iter().any(|path| storage.read(path).unwrap() == bytes));
            prop_assert!(are_printable(notices), "{notices:?}");
        }
    }

    #[test]
    fn no_damage_to_a_pack_s_index_or_to_a_trip_hides_a_level(bytes in mutated(OTHERS)) {
        let home = empty_home();
        let write = |path: &str, bytes: &[u8]| home.storage().write(&Path::new("home").join(path), bytes);
        write("levels/pack/yard.snake", b"H..").unwrap();
        for path in ["levels/pack/pack.toml", "trip-days.txt", "paused/endless-2.snake", "bests/endless-2.snake"] {
            write(path, &bytes).unwrap();
        }
        let notices = &mut vec![];
        TripLog::read(&home, notices).streak(jiff::civil::date(2027, 1, 2));
        waiting_trip(&home, notices);
        prop_assert_eq!(user_levels(&home, notices).count(), 1);
        prop_assert!(are_printable(notices), "{notices:?}");
    }
}
