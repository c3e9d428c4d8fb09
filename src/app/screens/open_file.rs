//! Opening a file, or what is on the clipboard.
//!
//! What is typed names a folder, and narrows down the list of what is in it.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::Screen;
use super::document::LONGEST_PATH;
use super::list::{Grid, Selection};
use super::page::page;
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, Next, Purpose};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::format::Overrides;
use crate::store::Home;
use crate::text::{in_counting_order, printable, tr};

const PASTE_WIDTH: f32 = 130.0;

#[derive(Clone, Debug)]
struct FolderEntry {
    name: String,
    path: PathBuf,
    is_folder: bool,
}

pub(in crate::app) struct OpenFile {
    purpose: Purpose,
    typed: String,
    /// The folder that was last asked for, and what is in it.
    folder: PathBuf,
    items: Vec<FolderEntry>,
    listing: Job<Vec<FolderEntry>>,
    selection: Selection,
}

impl OpenFile {
    pub(in crate::app) fn new(purpose: Purpose, ctx: &Context) -> Self {
        Self {
            purpose,
            typed: spelled(&ctx.platform.working_folder()),
            folder: PathBuf::new(),
            items: Vec::new(),
            listing: Job::default(),
            selection: Selection::default(),
        }
    }

    /// The folder that is typed, and the beginning of a name in it.
    fn split(&self, ctx: &Context) -> (PathBuf, String) {
        let name_start = self.typed.rfind(std::path::is_separator).map_or(0, |last| last + 1);
        let (folder, name) = self.typed.split_at(name_start);
        (ctx.platform.working_folder().join(Home::typed_path(folder)), name.to_lowercase())
    }

    fn list(&mut self, folder: PathBuf, ctx: &Context) {
        if self.folder != folder {
            self.folder.clone_from(&folder);
            self.items.clear();
            let home = ctx.data.home.clone();
            self.listing =
                ctx.jobs.fetch("Listing the folder", async move |_| items_in(&folder, &home));
        }
        if let Some(items) = self.listing.take() {
            self.items = items;
        }
    }

    /// Returns the one that was chosen.
    fn show_items<'a>(
        selection: &mut Selection,
        ui: &mut Ui,
        room: Rect,
        items: &[&'a FolderEntry],
    ) -> Option<&'a FolderEntry> {
        let rows = ((room.height / (height::COMPACT + space::TIGHT)) as usize).max(1);
        let grid = Grid { room, count: items.len(), columns: 1, rows };
        let mut chosen = selection.update(ui, grid).then_some(selection.index);
        for (slot, index) in selection.shown(grid).enumerate() {
            let place = grid.place(slot);
            chosen = chosen.or(ui.clicked_item(place, &items[index].name).then_some(index));
            ui.plate(place, false, index == selection.index);
            let FolderEntry { name, is_folder, .. } = items[index];
            let (label, ink) = match is_folder {
                true => (
                    format!("{name}{MAIN_SEPARATOR}"),
                    Ink::bold(TextSize::Body).colour(ui.colours.accent),
                ),
                false => (name.clone(), Ink::plain(TextSize::Body)),
            };
            ui.text(place.inset_sides(space::SMALL), &label, ink);
        }
        items.get(chosen?).copied()
    }

    fn open(&self, path: PathBuf) -> Next {
        match self.purpose {
            // Nobody looks through backups one after another.
            Purpose::Play if path.extension().is_some_and(|it| it == "zip") => {
                Next::replace(Destination::File(path))
            }
            Purpose::Play => Next::open(Destination::File(path)),
            Purpose::Edit => {
                Next::replace(Destination::Editor(EditorStart::File(path, Overrides::default())))
            }
        }
    }
}

/// Opens the code, link, map or script that is on the clipboard.
pub(super) fn open_clipboard(ctx: &Context) -> Next {
    match (ctx.platform.pasted_text(), ctx.platform.page()) {
        (Some(text), _) => return Next::open(Destination::Pasted(text)),
        (None, Some(page)) => page.ask_for_paste(),
        (None, None) => {
            ctx.outbox
                .news(tr!("Copy a code, a map or a script first. The clipboard has no text."));
        }
    }
    Next::Stay
}

/// No code or script of one line has a separator in it, unless it is a link.
fn is_path(text: &str) -> bool {
    text.contains(std::path::is_separator) && !text.contains('\n') && !text.contains("://")
}

/// A web page cannot list folders, and has the browser ask for a file.
pub(in crate::app) struct OpenOnPage;

impl Screen for OpenOnPage {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, tr!("Open"), 480.0);
        ui.enter_zone(Zone::Main);
        if ui.button(body.row(height::MAIN), Button::main(tr!("Choose a file"))) {
            ctx.platform.page().inspect(|page| page.ask_for_file(false));
        }
        let paste = Button::new(tr!("Paste a code, a link or a map"), Command::Paste);
        if ui.button(body.row(height::MAIN), paste) { open_clipboard(ctx) } else { back }
    }
}

fn spelled(folder: &Path) -> String {
    let path = printable(&folder.to_string_lossy());
    format!("{}{MAIN_SEPARATOR}", path.trim_end_matches(std::path::is_separator))
}

/// Where a whole path begins, if `typed` is a folder and then the first signs of one.
fn whole_path_start(typed: &str, separator: char) -> Option<usize> {
    let is_windows = separator == '\\';
    let folder = match typed.strip_suffix(':') {
        Some(rest) if is_windows => rest.strip_suffix(|drive: char| drive.is_ascii_alphabetic())?,
        // The name of a server follows.
        _ if typed == r"\\" => return None,
        _ => typed.strip_suffix(['~', separator])?,
    };
    folder.ends_with(separator).then_some(folder.len())
}

fn items_in(folder: &Path, home: &Home) -> Vec<FolderEntry> {
    let item = |path: PathBuf, is_folder: bool| {
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        FolderEntry { name, path, is_folder }
    };
    let up = folder.parent().map(|up| FolderEntry {
        name: "..".to_owned(),
        path: up.to_owned(),
        is_folder: true,
    });
    let in_order = |paths: Vec<PathBuf>, is_folder: bool| {
        in_counting_order(paths).into_iter().map(move |path| item(path, is_folder))
    };
    let folders = in_order(home.storage().list_folders(folder), true);
    let files = in_order(home.storage().list(folder), false);
    up.into_iter().chain(folders).chain(files).collect()
}

impl Screen for OpenFile {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, tr!("Open"), 820.0);
        let legend = tr!("A level, a script, a code, a backup, or a picture of a run.");
        ui.text(
            body.cut_bottom(TextSize::Subheading.line()),
            legend,
            Ink::dim(TextSize::Small).centred(),
        );
        let mut row = ui.row(&mut body, height::ROW);
        if ui.tab(row.cut_right(PASTE_WIDTH), Button::new(tr!("Paste"), Command::Paste)) {
            match ctx.platform.pasted_text().filter(|text| is_path(text.trim())) {
                Some(path) => {
                    self.typed = printable(path.trim()).chars().take(LONGEST_PATH).collect()
                }
                None => return open_clipboard(ctx),
            }
        }
        row.cut_right(space::TIGHT);
        ui.enter_zone(Zone::Main);
        let before = self.typed.len();
        if ui.text_field(row, tr!("Path"), &mut self.typed, LONGEST_PATH) {
            self.selection = Selection::default();
            // A whole path that is typed after the folder takes its place.
            if self.typed.len() > before
                && let Some(start) = whole_path_start(&self.typed, MAIN_SEPARATOR)
            {
                self.typed.drain(..start);
            }
        }
        let (folder, name) = self.split(ctx);
        self.list(folder, ctx);
        let mut items: Vec<&FolderEntry> =
            self.items.iter().filter(|item| item.name.to_lowercase().starts_with(&name)).collect();
        items.sort_by_key(|item| item.name.to_lowercase() != name);
        let chosen = Self::show_items(&mut self.selection, ui, body, &items);
        let is_entered = chosen.is_none() && ui.pressed(Command::Confirm);
        match chosen.or(items.get(self.selection.index).copied().filter(|_| is_entered)).cloned() {
            Some(FolderEntry { path, is_folder: true, .. }) => {
                self.typed = spelled(&path);
                self.selection = Selection::default();
                ui.refocus();
                Next::Stay
            }
            Some(FolderEntry { path, .. }) => self.open(path),
            None if is_entered => {
                self.open(ctx.platform.working_folder().join(Home::typed_path(&self.typed)))
            }
            None => back,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::whole_path_start;

    #[test]
    fn a_whole_path_begins_with_a_root_a_home_or_a_drive() {
        let unix = ["/a//", "/a/~", "/a/b/", "/a/C:"].map(|typed| whole_path_start(typed, '/'));
        assert_eq!(unix, [Some(3), Some(3), None, None]);
        let windows = [r"C:\a\D:", r"C:\a\\", r"D:\", "D:", r"\\"];
        let starts = windows.map(|typed| whole_path_start(typed, '\\'));
        assert_eq!(starts, [Some(5), Some(5), None, None, None]);
    }
}
