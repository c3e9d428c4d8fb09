//! Renaming, ordering, gathering and deleting the player's levels.

use std::io;
use std::path::{Path, PathBuf};

use super::change::Change;
use super::pack_index::{self, PackIndex};
use super::{DraftSlot, Home, Notices};
use crate::files::numbered;
use crate::format::{self, Overrides, Pack};
use crate::replay::Run;
use crate::text::{file_name, reason, shown_path, stem, tr};

/// Something to do to the player's levels. A level is named by its file, and a pack by its folder.
#[derive(Clone, Debug)]
pub(crate) enum LevelEdit {
    Rename(PathBuf, String),
    Duplicate(PathBuf),
    Swap(PathBuf, PathBuf),
    Delete(PathBuf),
    /// To the end of a folder.
    Move(Vec<PathBuf>, PathBuf),
    NewPack(String, Vec<PathBuf>),
    RenamePack(PathBuf, String),
    DeletePack(PathBuf),
    /// Makes a folder of a pack that is one file.
    Unpack(PathBuf),
    /// A level or a run from elsewhere, unless the player has it already.
    Keep(Run),
    KeepPack(String, Vec<Run>),
}

impl LevelEdit {
    /// Returns the way back, and the level or the pack to look at now. A failure changes nothing.
    pub(crate) fn apply(self, home: &Home) -> io::Result<(Change, Option<PathBuf>)> {
        // The editors take turns by the same lock.
        let _lock = home.storage().lock(&home.drafts().join(".lock"));
        Change::whole(home, |change| Organiser { home, change }.apply(self))
    }
}

struct Organiser<'a> {
    home: &'a Home,
    change: &'a mut Change,
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

fn snake_text(run: &Run) -> io::Result<Vec<u8>> {
    format::write_played(&run.level, &run.scripts).map(String::into_bytes)
}

impl Organiser<'_> {
    fn apply(&mut self, edit: LevelEdit) -> io::Result<Option<PathBuf>> {
        let storage = self.home.storage();
        Ok(Some(match edit {
            LevelEdit::Rename(file, name) => self.rename(&file, &name)?,
            LevelEdit::Duplicate(file) => self.duplicate(&file)?,
            LevelEdit::Swap(one, other) => self.swap(&one, &other).map(|()| one)?,
            LevelEdit::Delete(file) => return self.delete(&file).map(|()| None),
            LevelEdit::Move(files, folder) => return self.move_to(&files, &folder).map(|()| None),
            LevelEdit::NewPack(name, files) => {
                let folder = self.new_pack(&name)?;
                self.move_to(&files, &folder).map(|()| folder)?
            }
            LevelEdit::RenamePack(folder, name) => self.rename_pack(&folder, name)?,
            LevelEdit::DeletePack(folder) => {
                if !self.home.packs().contains(&folder) || !storage.is_plain_folder(&folder) {
                    let cause = tr!(
                        "its folder is a link or holds more than levels, so remove it yourself"
                    );
                    return Err(io::Error::other(cause));
                }
                storage.list(&folder).iter().try_for_each(|file| self.delete(file))?;
                storage.remove_empty_folder(&folder);
                return Ok(None);
            }
            LevelEdit::Unpack(file) => self.unpack(&file)?,
            LevelEdit::Keep(run) => self.keep(&run)?,
            LevelEdit::KeepPack(name, runs) => self.keep_pack(&name, &runs)?,
        }))
    }

    /// With every file of `folder` in its order.
    fn index(&self, folder: &Path) -> io::Result<(PackIndex, Vec<PathBuf>)> {
        let index = PackIndex::read(self.home.storage(), folder).map_err(|error| {
            let path = shown_path(&folder.join(pack_index::FILE));
            io::Error::other(tr!("{path} cannot be read: {cause}", path, cause = reason(&error)))
        })?;
        let files = index.files(self.home.storage(), folder);
        Ok((index, files))
    }

    fn write_index(&mut self, folder: &Path, name: String, files: &[PathBuf]) -> io::Result<()> {
        let index = PackIndex { name, order: files.iter().map(|it| file_name(it)).collect() };
        self.change.write(&folder.join(pack_index::FILE), index.to_bytes()?)
    }

    /// A draft is saved to the file that it was of, which would bring that back beside the new one.
    fn refuse_if_drafted(&self, files: &[PathBuf]) -> io::Result<()> {
        let drafts = DraftSlot::recover(self.home, &mut Notices::new());
        match files.iter().find(|file| drafts.iter().any(|it| it.origin.is_file(file, self.home))) {
            Some(file) => Err(io::Error::other(tr!(
                "{name} has unsaved changes under Drafts, so save or delete those first",
                name = file_name(file)
            ))),
            None => Ok(()),
        }
    }

    /// Where a level called `name` goes in `folder`.
    fn level_path(&self, folder: &Path, name: &str, like: &Path) -> PathBuf {
        let path = folder.join(file_name(&self.home.new_level_path(name, "snake")));
        path.with_extension(like.extension().unwrap_or_default())
    }

    /// A file that has no name inside is known by its own.
    fn named(&self, file: &Path, name: &str) -> io::Result<(PathBuf, Option<Vec<u8>>)> {
        let bytes = self.home.storage().read(file)?;
        let is_nameless = || {
            format::read(&bytes, &Overrides::default()).is_ok_and(|it| it.level().name.is_empty())
        };
        let renamed =
            format::renamed(&bytes, name).or_else(|| is_nameless().then(|| bytes.clone()));
        Ok((self.level_path(folder_of(file), name, file), renamed))
    }

    fn rename(&mut self, file: &Path, name: &str) -> io::Result<PathBuf> {
        self.refuse_if_drafted(&[file.to_owned()])?;
        let (wanted, bytes) = self.named(file, name)?;
        let bytes = bytes.ok_or_else(|| {
            io::Error::other(tr!("its name is in a file that cannot be changed, so edit a copy"))
        })?;
        // On some systems these are one file.
        if file_name(&wanted) == file_name(file).to_lowercase() {
            return self.change.write(file, bytes).map(|()| file.to_owned());
        }
        let (index, mut files) = self.index(folder_of(file))?;
        let new = self.change.add(&wanted, bytes)?;
        self.change.remove(file)?;
        files.iter_mut().filter(|it| *it == file).for_each(|it| it.clone_from(&new));
        self.write_index(folder_of(file), index.name, &files).map(|()| new)
    }

    fn duplicate(&mut self, file: &Path) -> io::Result<PathBuf> {
        let original = self.home.storage().read(file)?;
        let document = format::read(&original, &Overrides::default()).map_err(io::Error::other)?;
        let name = Some(document.level().name.clone()).filter(|name| !name.is_empty());
        let (wanted, bytes) = self.named(file, &format!("{} copy", name.unwrap_or(stem(file))))?;
        let (index, mut files) = self.index(folder_of(file))?;
        let new = self.change.add(&wanted, bytes.unwrap_or(original))?;
        let place = files.iter().position(|it| it == file).map_or(files.len(), |place| place + 1);
        files.insert(place, new.clone());
        self.write_index(folder_of(file), index.name, &files).map(|()| new)
    }

    fn swap(&mut self, one: &Path, other: &Path) -> io::Result<()> {
        let (index, mut files) = self.index(folder_of(one))?;
        let [Some(one_place), Some(other_place)] =
            [one, other].map(|file| files.iter().position(|it| it == file))
        else {
            return Err(io::ErrorKind::NotFound.into());
        };
        files.swap(one_place, other_place);
        self.write_index(folder_of(one), index.name, &files)
    }

    /// A desktop keeps it in another folder, where it can be found after the window has closed.
    fn delete(&mut self, file: &Path) -> io::Result<()> {
        if cfg!(not(target_family = "wasm")) && !pack_index::is_index(file) {
            let bytes = self.home.storage().read(file)?;
            self.change.add(&self.home.deleted().join(file_name(file)), bytes)?;
        }
        self.change.remove(file)
    }

    fn move_to(&mut self, moved: &[PathBuf], folder: &Path) -> io::Result<()> {
        self.refuse_if_drafted(moved)?;
        let (index, mut files) = self.index(folder)?;
        for file in moved {
            let wanted = folder.join(file.file_name().unwrap_or_default());
            files.push(self.change.add(&wanted, self.home.storage().read(file)?)?);
            self.change.remove(file)?;
        }
        self.write_index(folder, index.name, &files)
    }

    fn pack_path(&self, name: &str) -> PathBuf {
        self.home.new_level_path(name, "snake").with_extension("")
    }

    fn new_pack(&mut self, name: &str) -> io::Result<PathBuf> {
        let storage = self.home.storage();
        let levels = self.home.levels();
        let taken = [storage.list(&levels), storage.list_folders(&levels)].concat();
        let is_free = |folder: &PathBuf| {
            taken.iter().all(|other| file_name(other).to_lowercase() != file_name(folder))
        };
        let wanted = self.pack_path(name);
        let mut folders = (1..usize::MAX).map(|number| numbered(&wanted, number));
        let folder = folders.find(is_free).expect("there are more names than folders");
        self.write_index(&folder, name.to_owned(), &[]).map(|()| folder)
    }

    fn rename_pack(&mut self, old: &Path, name: String) -> io::Result<PathBuf> {
        let (_, files) = self.index(old)?;
        if self.pack_path(&name) == old || !self.home.storage().is_plain_folder(old) {
            return self.write_index(old, name, &files).map(|()| old.to_owned());
        }
        let folder = self.new_pack(&name)?;
        self.move_to(&files, &folder)?;
        let left = self.home.storage().list(old);
        left.iter().try_for_each(|index| self.change.remove(index))?;
        self.home.storage().remove_empty_folder(old);
        Ok(folder)
    }

    /// Each level keeps its text as it was written, and so does one that has a fault.
    fn unpack(&mut self, file: &Path) -> io::Result<PathBuf> {
        let pack = Pack::find(&self.home.storage().read(file)?);
        let pack = pack.ok_or_else(|| io::Error::other(tr!("it is no longer a pack")))?;
        let name = if pack.name.is_empty() { stem(file) } else { pack.name };
        let levels = pack.levels.iter().map(|level| {
            let own = level
                .read(&Overrides::default())
                .map(|it| it.level().name.clone())
                .unwrap_or_default();
            (own, level.text().into())
        });
        let folder = self.fill_pack(&name, levels.collect())?;
        self.delete(file).map(|()| folder)
    }

    /// Each level is a name and the bytes of its file.
    fn fill_pack(&mut self, name: &str, levels: Vec<(String, Vec<u8>)>) -> io::Result<PathBuf> {
        let folder = self.new_pack(name)?;
        let mut files: Vec<PathBuf> = Vec::new();
        for (number, (own, bytes)) in (1..).zip(levels) {
            let own = if own.is_empty() { format!("level {number}") } else { own };
            let wanted = self.level_path(&folder, &own, Path::new("level.snake"));
            files.push(self.change.add(&wanted, bytes)?);
        }
        self.write_index(&folder, name.to_owned(), &files).map(|()| folder)
    }

    fn keep(&mut self, run: &Run) -> io::Result<PathBuf> {
        let (storage, bytes) = (self.home.storage(), snake_text(run)?);
        let is_it = |file: &PathBuf| storage.read(file).is_ok_and(|own| own == bytes);
        match storage.list(&self.home.levels()).into_iter().find(is_it) {
            Some(file) => Ok(file),
            None => self.change.add(&self.home.new_level_path(&run.level.name, "snake"), bytes),
        }
    }

    fn keep_pack(&mut self, name: &str, runs: &[Run]) -> io::Result<PathBuf> {
        let texts: Vec<Vec<u8>> = runs.iter().map(snake_text).collect::<io::Result<_>>()?;
        let storage = self.home.storage();
        let is_it = |folder: &PathBuf| {
            self.index(folder).is_ok_and(|(index, files)| {
                let read = files.iter().map(|file| storage.read(file).unwrap_or_default());
                index.name == name && read.eq(texts.iter().cloned())
            })
        };
        if let Some(folder) = storage.list_folders(&self.home.levels()).into_iter().find(is_it) {
            return Ok(folder);
        }
        self.fill_pack(name, runs.iter().map(|run| run.level.name.clone()).zip(texts).collect())
    }
}
