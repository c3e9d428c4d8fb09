//! Renaming, ordering, copying and deleting the player's levels, and gathering them into packs.

mod naming;
mod view;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::cards::Card;
use super::pages::{ChapterPage, PageKind};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::level_history::{LevelPlace, Way};
use crate::app::navigation::{Destination, Next, PickerPlace, Purpose};
use crate::app::screens::Screen;
use crate::app::screens::list::Selection;
use crate::app::ui::Ui;
use crate::app::user_data::UserData;
use crate::rules::Scenery;
use crate::store::LevelEdit;
use crate::text::tr;
use naming::{Named, Naming};

pub(in crate::app) struct Organise {
    /// One whose levels each have a file. While gathering, it is that of the levels in no pack.
    page: ChapterPage,
    selection: Selection,
    mode: Mode,
    /// Changes the files, and reads the page again.
    working: Job<(ChapterPage, usize)>,
    /// What was asked for meanwhile, and must not act on the old cards.
    waiting: VecDeque<Command>,
}

enum Mode {
    Browsing,
    Naming(Naming),
    /// With the indices of the cards that are chosen, in their order.
    Gathering(Gathered, Vec<usize>),
}

/// The pack that levels are being chosen for.
enum Gathered {
    New(String),
    Folder(PathBuf),
}

/// Where to look after a job: a folder, and a level by its file or else by its index.
type Sight = (LevelPlace, Option<PathBuf>);

impl Organise {
    pub(in crate::app) fn new(LevelPlace { folder, index }: LevelPlace, data: &UserData) -> Self {
        Self {
            page: ChapterPage::of_folder(&folder, data),
            selection: Selection::at(index),
            mode: Mode::Browsing,
            working: Job::default(),
            waiting: VecDeque::new(),
        }
    }

    pub(in crate::app) fn for_new_pack(data: &UserData) -> Self {
        let mode = Mode::Naming(Naming::new(Named::NewPack, String::new()));
        Self { mode, ..Self::new(LevelPlace { folder: data.home.levels(), index: 0 }, data) }
    }

    fn here(&self) -> LevelPlace {
        let folder = self.page.folder().map(Path::to_owned).unwrap_or_default();
        LevelPlace { folder, index: self.selection.index }
    }

    fn is_pack(&self) -> bool {
        matches!(self.page.kind, PageKind::Pack(_))
    }

    fn file(&self, index: usize) -> Option<PathBuf> {
        self.page.cards.get(index)?.listing.file.clone()
    }

    /// Has a job do `work`, and then read the page that it names.
    fn begin(
        &mut self,
        ctx: &Context,
        work: impl FnOnce() -> Result<Sight, String> + Send + 'static,
    ) {
        let (data, here) = (ctx.data.clone(), self.here());
        self.working = ctx.jobs.fetch("Changing your levels", async move |_| {
            let (LevelPlace { folder, index }, file) = work().unwrap_or_else(|error| {
                data.outbox.trouble(error);
                (here, None)
            });
            let page = ChapterPage::of_folder(&folder, &data);
            let found = page.cards.iter().position(|card| card.listing.file == file);
            (page, found.unwrap_or(index))
        });
    }

    /// Tells `news` if it works.
    fn edit(&mut self, edit: LevelEdit, news: Option<String>, ctx: &Context) {
        let (history, data, here) = (ctx.level_history.clone(), ctx.data.clone(), self.here());
        let filled = match (&edit, self.is_pack()) {
            (LevelEdit::Move(_, folder), false) => Some(folder.clone()),
            _ => None,
        };
        let gives_pack = matches!(edit, LevelEdit::NewPack(..) | LevelEdit::RenamePack(..));
        self.begin(ctx, move || {
            let result = history.apply(edit, here.clone(), &data.home)?;
            news.into_iter().for_each(|news| data.outbox.news(news));
            Ok(match result.clone().filter(|_| gives_pack).or(filled) {
                Some(folder) => (LevelPlace { folder, index: 0 }, None),
                None => (here, result),
            })
        });
    }

    /// A picture that is already drawn is not drawn again.
    fn take_page(&mut self, mut page: ChapterPage, index: usize) {
        for card in &mut page.cards {
            let is_same = |old: &&mut Card| {
                old.listing.file == card.listing.file
                    && old.listing.as_written == card.listing.as_written
            };
            if let Some(old) = self.page.cards.iter_mut().find(is_same) {
                std::mem::swap(&mut old.picture, &mut card.picture);
            }
        }
        // What was asked of one folder is not meant for another.
        if page.folder() != self.page.folder() {
            self.waiting.retain(|command| matches!(command, Command::Undo | Command::Redo));
        }
        self.page = page;
        self.selection.choose(index);
    }

    fn leave_for_picker(&self) -> Next {
        let LevelPlace { folder, index } = self.here();
        Next::replace(Destination::Picker(PickerPlace::in_folder(folder, index), Purpose::Play))
    }

    fn browse(&mut self, command: Command, ui: &mut Ui, ctx: &Context) -> Next {
        let LevelPlace { folder, index } = self.here();
        let title = self.page.cards.get(index).map(|card| card.title.clone()).unwrap_or_default();
        let deleted = |name: &str| Some(tr!("Deleted “{name}”. Undo brings it back.", name));
        let mut ask_name = |named: Named, name: String| {
            ui.refocus();
            Mode::Naming(Naming::new(named, name))
        };
        match (command, self.file(index)) {
            (Command::Back, _) => return self.leave_for_picker(),
            (Command::Undo | Command::Redo, _) => {
                let way = if command == Command::Undo { Way::Undo } else { Way::Redo };
                let (history, here) = (ctx.level_history.clone(), self.here());
                let outbox = ctx.outbox.clone();
                self.begin(ctx, move || Ok((history.go(way, here, &outbox)?, None)));
            }
            (Command::NewPack, _) => self.mode = ask_name(Named::NewPack, String::new()),
            (Command::RenamePack, _) => {
                self.mode = ask_name(Named::Pack(folder), self.page.name.clone());
            }
            (Command::DeletePack, _) => {
                self.edit(LevelEdit::DeletePack(folder), deleted(&self.page.name), ctx);
            }
            (Command::AddLevels, _) => {
                self.mode = Mode::Gathering(Gathered::Folder(folder), Vec::new());
                self.look_in(ctx.data.home.levels(), ctx);
                ui.refocus();
            }
            (Command::Rename | Command::Confirm, Some(file)) => {
                self.mode = ask_name(Named::Level(file), title);
            }
            (Command::Duplicate, Some(file)) => self.edit(LevelEdit::Duplicate(file), None, ctx),
            (Command::Erase, Some(file)) => {
                self.edit(LevelEdit::Delete(file), deleted(&title), ctx)
            }
            (Command::TakeOut, Some(file)) => {
                let news = tr!("“{title}” is among your other levels now.", title);
                self.edit(LevelEdit::Move(vec![file], ctx.data.home.levels()), Some(news), ctx);
            }
            (Command::Shift(step), Some(file)) => {
                if let Some(other) = index.checked_add_signed(step).and_then(|it| self.file(it)) {
                    self.edit(LevelEdit::Swap(file, other), None, ctx);
                }
            }
            _ => (),
        }
        Next::Stay
    }

    fn look_in(&mut self, folder: PathBuf, ctx: &Context) {
        self.begin(ctx, move || Ok((LevelPlace { folder, index: 0 }, None)));
    }

    fn run_command(&mut self, command: Command, ui: &mut Ui, ctx: &Context) -> Next {
        match (std::mem::replace(&mut self.mode, Mode::Browsing), command) {
            (Mode::Browsing, _) => return self.browse(command, ui, ctx),
            (Mode::Naming(naming), Command::Proceed) => match naming.answer() {
                (Named::Level(file), name) => self.edit(LevelEdit::Rename(file, name), None, ctx),
                (Named::Pack(folder), name) => {
                    self.edit(LevelEdit::RenamePack(folder, name), None, ctx);
                }
                (Named::NewPack, name) => {
                    self.mode = Mode::Gathering(Gathered::New(name), Vec::new())
                }
            },
            (Mode::Gathering(pack, mut chosen), Command::Choose(index)) => {
                match chosen.iter().position(|&it| it == index) {
                    Some(place) => _ = chosen.remove(place),
                    None => chosen.push(index),
                }
                self.mode = Mode::Gathering(pack, chosen);
                return Next::Stay;
            }
            (Mode::Gathering(pack, chosen), Command::Proceed) => {
                let files = chosen.into_iter().filter_map(|index| self.file(index)).collect();
                let edit = match pack {
                    Gathered::New(name) => LevelEdit::NewPack(name, files),
                    Gathered::Folder(folder) => LevelEdit::Move(files, folder),
                };
                self.edit(edit, None, ctx);
            }
            (Mode::Gathering(Gathered::Folder(folder), _), _) => self.look_in(folder, ctx),
            _ => (),
        }
        ui.refocus();
        Next::Stay
    }
}

impl Screen for Organise {
    fn scope(&self) -> Scope {
        if matches!(self.mode, Mode::Naming(_)) { Scope::Page } else { Scope::Organise }
    }

    fn scenery(&self) -> Option<Scenery> {
        self.page.scenery()
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if let Some((page, index)) = self.working.take() {
            self.take_page(page, index);
        }
        let command = match &mut self.mode {
            Mode::Naming(naming) => naming.show(ui),
            _ => self.show(ui, ctx),
        };
        self.waiting.extend(command);
        let Some(command) =
            (!self.working.is_pending()).then(|| self.waiting.pop_front()).flatten()
        else {
            return Next::Stay;
        };
        ui.redraw();
        self.run_command(command, ui, ctx)
    }
}
