//! The skins that a player earns for a lone snake.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Colour;
use super::skin::Pattern;
use crate::text::{capitalised, translated};

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EarnedSkin {
    pub(crate) name: String,
    pub(super) pattern: Pattern,
    pub(super) colours: Vec<Colour>,
}

#[derive(Deserialize)]
struct SkinFile {
    skin: Vec<EarnedSkin>,
}

impl EarnedSkin {
    /// Its name in the current language.
    pub(crate) fn label(&self) -> String {
        capitalised(translated(Some("skin"), &self.name))
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        static FILE: LazyLock<SkinFile> = LazyLock::new(|| {
            toml::from_str(include_str!("../../assets/skins.toml")).expect("a test wears each skin")
        });
        FILE.skin.iter().find(|skin| skin.name == name)
    }
}
