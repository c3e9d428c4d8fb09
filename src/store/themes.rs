//! The built-in themes, and those in the user's folder.

use std::path::{Path, PathBuf};

use super::{Home, Notices};
use crate::scene::Theme;
use crate::text::{quoted, reason, shown_path, stem, suggestion};

fn user_files(home: &Home) -> Vec<PathBuf> {
    let mut paths = home.storage().list(&home.themes());
    paths.retain(|path| Theme::built_in(&stem(path)).is_none() || may_be_replaced(&stem(path)));
    paths
}

/// A user may have had a theme of this name before there was a built-in one.
fn may_be_replaced(name: &str) -> bool {
    name.eq_ignore_ascii_case(Theme::PRINT)
}

fn open(home: &Home, path: &Path) -> Result<Theme, String> {
    let parse = |bytes: Vec<u8>| {
        let theme = crate::format::decode(&bytes).and_then(|text| Theme::parse(&stem(path), &text));
        theme.map_err(|error| error.to_string())
    };
    (home.storage().read(path).map_err(|error| reason(&error)).and_then(parse))
        .map_err(|cause| format!("the theme {} cannot be used: {cause}", shown_path(path)))
}

/// A bad theme is named in `notices`, and the rest load.
pub(crate) fn all_themes(home: &Home, notices: &mut Notices) -> Vec<Theme> {
    let mut themes: Vec<Theme> =
        Theme::built_in_names().into_iter().filter_map(Theme::built_in).collect();
    for path in user_files(home) {
        match open(home, &path) {
            Ok(theme) => {
                themes.retain(|other| {
                    !(may_be_replaced(other.name()) && may_be_replaced(theme.name()))
                });
                themes.push(theme);
            }
            Err(cause) => notices.push(crate::text::capitalised(&cause)),
        }
    }
    themes
}

/// The error is a phrase to show.
pub(crate) fn find_theme(home: &Home, name: &str) -> Result<Theme, String> {
    let paths = user_files(home);
    if let Some(path) = paths.iter().find(|path| stem(path).eq_ignore_ascii_case(name)) {
        return open(home, path);
    }
    if let Some(theme) = Theme::built_in(name) {
        return Ok(theme);
    }
    let own: Vec<String> = paths.iter().map(|path| stem(path)).collect();
    let known: Vec<&str> =
        Theme::built_in_names().into_iter().chain(own.iter().map(String::as_str)).collect();
    let help = suggestion(name, known.clone())
        .unwrap_or_else(|| format!("choose from {}", known.join(", ")));
    Err(format!("unknown theme {}; {help}", quoted(name)))
}
