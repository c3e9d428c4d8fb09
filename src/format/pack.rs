//! Packs: several levels in order, as one text or as the files of a folder.

use std::path::{Path, PathBuf};

use super::decode::{Decoded, Piece, is_padding, starts_comment};
use super::detect::{FileKind, detect, has_map_midway};
use super::grid::{Grid, Likeness, likeness};
use super::read::DecodedInput;
use super::{Diagnostic, Document, Overrides, Played, keys};
use crate::text::{counted, file_name, grouped, printable};

/// The most levels that one pack may have.
pub(crate) const MAX_PACKED: usize = 1000;
pub(super) const KEY: &str = "pack";
const DIVIDER: &str = "---";
/// What a word processor or a phone makes of three hyphens.
const LONG_DASH: char = '—';

/// None of its levels has been read yet, so that a bad one costs only itself.
#[derive(Debug)]
pub(crate) struct Pack {
    /// It may be empty.
    pub(crate) name: String,
    pub(crate) levels: Vec<PackedLevel>,
}

#[derive(Debug)]
pub(crate) struct PackedLevel {
    /// Its place in the pack, from 1.
    pub(crate) number: usize,
    held: Held,
    /// The warning for lines beside it that belong to no level.
    skipped: Option<Diagnostic>,
}

#[derive(Debug)]
enum Held {
    Part(Decoded<'static>),
    /// With its bytes, or why they could not be had.
    File(PathBuf, Result<Vec<u8>, Diagnostic>),
}

impl Pack {
    /// The pack that a file or a code holds. Any fault in it is left for the readers to tell.
    pub(crate) fn find(bytes: &[u8]) -> Option<Self> {
        Self::in_text(&DecodedInput::unwrapped(bytes).ok()?.file).ok()?
    }

    pub(crate) fn of_files(
        name: String,
        files: impl Iterator<Item = (PathBuf, Result<Vec<u8>, Diagnostic>)>,
    ) -> Self {
        let level = |(number, (path, bytes))| PackedLevel {
            number,
            held: Held::File(path, bytes),
            skipped: None,
        };
        Self { name, levels: (1..).zip(files).map(level).collect() }
    }

    pub(super) fn in_text(file: &Decoded) -> Result<Option<Self>, Diagnostic> {
        let text = &*file.text;
        let heading = heading(Piece::whole(text));
        let has_divider = || text.contains(DIVIDER) || text.contains(LONG_DASH);
        let is_pack = match heading {
            // A script's title may begin with the same word.
            Some(_) => has_divider() || detect(text) != FileKind::Numeric,
            None => has_divider() && parts_two_maps(text),
        };
        if !is_pack {
            return Ok(None);
        }
        let (top, body) = Piece::whole(text).split_at(heading.map_or(0, |name| name.span().end));
        keys::check_version(file.part(top, 0).source())?;
        let mut levels: Vec<PackedLevel> = Vec::new();
        let (mut lines_above, mut counted_to) = (0, 0);
        let mut skipped: Option<Diagnostic> = None;
        for part in parts(body).filter(|&part| !is_blank(part)) {
            let (number, is_header) =
                (levels.len() + 1, heading.is_some() && part.start == body.start);
            let top = part.lines().find(|line| !line.is_empty()).unwrap_or(part);
            if is_title(part, is_header) {
                let warning =
                    || file.source().at(top.span(), "this was taken for a title and skipped");
                skipped.get_or_insert_with(warning);
                continue;
            }
            if number > MAX_PACKED {
                let message = format!("a pack has at most {} levels", grouped(MAX_PACKED as u64));
                return Err(file.source().at(top.span(), message).help("make two packs of it"));
            }
            lines_above += text[counted_to..part.start].matches('\n').count();
            counted_to = part.start;
            let held = Held::Part(file.part(part, lines_above));
            levels.push(PackedLevel { number, held, skipped: skipped.take() });
        }
        if let Some(last) = levels.last_mut() {
            last.skipped = last.skipped.take().or(skipped);
        }
        if levels.is_empty() {
            return Err(file.source().at_end(NO_LEVELS).help("part them by lines of `---`"));
        }
        let name = heading.map(|name| printable(name.text)).unwrap_or_default();
        Ok(Some(Self { name, levels }))
    }

    /// The level that `--level` asks for. A pack of one needs no asking.
    pub(crate) fn pick(mut self, number: Option<usize>) -> Result<PackedLevel, Diagnostic> {
        match number.or((self.levels.len() == 1).then_some(1)) {
            Some(number) if (1..=self.levels.len()).contains(&number) => {
                Ok(self.levels.swap_remove(number - 1))
            }
            _ => Err(self.no_such_level(number)),
        }
    }

    pub(crate) fn no_such_level(&self, number: Option<usize>) -> Diagnostic {
        let count = self.levels.len();
        let levels = counted(count as u64, "level");
        let message = match number {
            _ if count == 0 => return Diagnostic::new(NO_LEVELS),
            Some(number) => format!("there is no level {number} in this pack of {levels}"),
            None => format!("this is a pack of {levels}"),
        };
        Diagnostic::new(message).help(format!("choose one with --level, from 1 to {count}"))
    }
}

const NO_LEVELS: &str = "the pack has no levels";

/// The text of a pack whose levels have these texts.
pub(super) fn write(name: &str, levels: &[String]) -> String {
    let divided = levels.iter().flat_map(|level| [DIVIDER, "\n", level]);
    format!("{KEY}: {}\n{}", printable(name).trim(), divided.collect::<String>())
}

/// The pack's name, if its key comes before all that could belong to a level.
fn heading(text: Piece) -> Option<Piece> {
    let is_named = |key: Piece, name: &str| key.text.eq_ignore_ascii_case(name);
    let is_preamble = |line: &Piece| {
        line.is_empty()
            || starts_comment(line.text)
            || is_divider(*line)
            || keys::split(*line).is_some_and(|(key, _)| is_named(key, "format"))
    };
    let first = text.lines().map(|line| line.trim(is_padding)).find(|line| !is_preamble(line))?;
    let (key, name) = keys::split(first)?;
    is_named(key, KEY).then_some(name)
}

fn is_divider(line: Piece) -> bool {
    let line = line.trim(is_padding).text;
    line.chars().all(|letter| matches!(letter, '-' | '–' | LONG_DASH))
        && (line.contains(DIVIDER) || line.contains(LONG_DASH))
}

/// What lies between the dividers.
fn parts(text: Piece) -> impl Iterator<Item = Piece> {
    let dividers = text.raw_lines().filter(|&line| is_divider(line)).map(Piece::span);
    let end = text.span().end;
    dividers.chain(std::iter::once(end..end)).scan(text.start, move |start, divider| {
        let from = std::mem::replace(start, divider.end).min(divider.start);
        Some(text.split_at(divider.start - text.start).0.split_at(from - text.start).1)
    })
}

/// Hyphens also underline titles, rule off a program's output, and stray into maps. So text that
/// does not call itself a pack is one only if they part two maps.
fn parts_two_maps(text: &str) -> bool {
    let has_map = |part: &Piece| {
        let rows = Grid::find(Piece::whole(part.text)).rows;
        let is_sure =
            rows.len() > 1 || rows.iter().any(|&row| likeness(row) == Some(Likeness::Sure));
        is_sure && detect(part.text) == FileKind::Snake
    };
    let lines = || Piece::whole(text).lines();
    let is_in_a_map = |((above, line), below): ((Piece, Piece), Piece)| {
        let is_row_like_it =
            |row: Piece| row.text.len() == line.text.len() && likeness(row).is_some();
        line.text != DIVIDER && is_divider(line) && is_row_like_it(above) && is_row_like_it(below)
    };
    parts(Piece::whole(text)).take(MAX_PACKED).filter(has_map).nth(1).is_some()
        && detect(text) == FileKind::Snake
        && !has_map_midway(text)
        && !lines().zip(lines().skip(1)).zip(lines().skip(2)).any(is_in_a_map)
}

/// Whether `part` was never meant as a level. Only under the pack's name may such a one have keys.
fn is_title(part: Piece, is_header: bool) -> bool {
    (is_header || !part.lines().any(keys::is_key_line))
        && part.lines().all(|line| likeness(line) <= Some(Likeness::Word))
        && Grid::find(Piece::whole(part.text)).rows.len() < 2
}

/// A map that is walled with `#` looks like comments.
fn is_blank(part: Piece) -> bool {
    part.lines().all(|line| line.trim(is_padding).is_empty() || starts_comment(line.text))
        && Grid::find(Piece::whole(part.text)).rows.is_empty()
}

impl PackedLevel {
    /// Its own file, if the pack is a folder.
    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.held {
            Held::Part(_) => None,
            Held::File(path, _) => Some(path),
        }
    }

    /// As it stands in the text of its pack. One with a file of its own has none there.
    pub(crate) fn text(&self) -> &str {
        match &self.held {
            Held::Part(part) => part.text.trim_start_matches('\n'),
            Held::File(..) => "",
        }
    }

    fn decoded(&self, overrides: &Overrides) -> Result<DecodedInput<'_>, Diagnostic> {
        let overrides = &Overrides { level: None, ..overrides.clone() };
        match &self.held {
            Held::Part(part) => DecodedInput::packed(part.clone(), self.skipped.clone(), overrides),
            Held::File(_, bytes) => {
                let input = DecodedInput::unwrapped(bytes.as_ref().map_err(Diagnostic::clone)?)?;
                match Pack::in_text(&input.file)? {
                    Some(_) => Err(Diagnostic::new("a pack cannot be inside another")),
                    None => input.with(overrides),
                }
            }
        }
    }

    /// Says in `error` which level it is about.
    pub(crate) fn blame(&self, error: Diagnostic) -> Diagnostic {
        let number = self.number;
        error.within(&match &self.held {
            Held::File(path, _) => format!("level {number}, {}", file_name(path)),
            Held::Part(part) => format!("level {number}, from line {}", part.first_line()),
        })
    }

    /// As [`super::read`].
    pub(crate) fn read(&self, overrides: &Overrides) -> Result<Document, Diagnostic> {
        self.decoded(overrides).and_then(|input| input.read()).map_err(|error| self.blame(error))
    }

    /// As [`super::read_and_play`].
    pub(crate) fn read_and_play(&self, overrides: &Overrides) -> Result<Played, Diagnostic> {
        self.decoded(overrides).and_then(|input| input.play()).map_err(|error| self.blame(error))
    }

    /// As [`super::read_strictly`].
    pub(crate) fn read_strictly(&self, overrides: &Overrides) -> Result<Played, Vec<Diagnostic>> {
        let input = self.decoded(overrides).map_err(|error| vec![error]);
        (input.and_then(|input| input.play_strictly()))
            .map_err(|errors| errors.into_iter().map(|error| self.blame(error)).collect())
    }
}
