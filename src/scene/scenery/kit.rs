//! A scenery's files, which are compiled in and read when it is first drawn.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use include_dir::{Dir, File, include_dir};
use serde::Deserialize;

use crate::rules::Scenery;
use crate::scene::Colour;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sceneries");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::scene) struct Kit {
    /// These take the place of a theme's.
    pub(in crate::scene) window: BTreeMap<String, Colour>,
}

impl Kit {
    /// A test reads every scenery.
    pub(in crate::scene) fn of(scenery: Scenery) -> &'static Self {
        static KITS: [OnceLock<Kit>; Scenery::ALL.len()] = [const { OnceLock::new() }; _];
        KITS[scenery.index()].get_or_init(|| {
            let file = FILES.get_file(format!("{}/scenery.toml", scenery.name()));
            let text = file.and_then(File::contents_utf8).expect("a scenery has its files");
            toml::from_str(text).expect("a scenery is valid")
        })
    }
}
