//! The `key: value` lines of a `.snake` file.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::decode::{Piece, is_padding, is_space};
use super::diagnostic::Source;
use super::tokens::{self, Meaning, Token, Tokens};
use super::{Challenge, Diagnostic, pack};
use crate::rules::{
    Cell, Direction, Extras, FOODS, GOALS, LENGTHS, Level, MAX_SEATS, Modes, PATCH_SIDES, Rules,
    Scenery, TICKS_MS, UnknownMode,
};
use crate::text::{printable, quoted, suggestion};

/// The version of the format that is written, and the newest that can be read.
pub(super) const VERSION: usize = 3;
/// How formats 1 and 2 spelled `medals`.
pub(super) const X_MEDALS: &str = "x-medals";
const KNOWN: [&str; 14] = [
    "format", "name", "rules", "turns", "solution", "start", "tick", "seed", "length", "heading",
    "food", "wrap", "scenery", "modes",
];
/// The keys that tell about a level, and change nothing in its play.
const ABOUT: [&str; 3] = ["tip", "author", "medals"];
pub(super) const CHALLENGE: &str = "challenge";
/// The keys that only a trip has.
pub(super) const OF_TRIPS: [&str; 2] = ["field-size", "sceneries"];
/// The keys that each seat has.
pub(super) const TURNS: [&str; MAX_SEATS] = ["turns", "turns-2", "turns-3", "turns-4"];
pub(super) const HEADINGS: [&str; MAX_SEATS] = ["heading", "heading-2", "heading-3", "heading-4"];

/// The keys that only a match has.
pub(super) fn of_matches() -> impl Iterator<Item = &'static str> {
    ["goal", "forfeits"].iter().chain(&TURNS[1..]).chain(&HEADINGS[1..]).copied()
}

fn all() -> impl Iterator<Item = &'static str> {
    KNOWN.into_iter().chain(ABOUT).chain([CHALLENGE]).chain(OF_TRIPS).chain(of_matches())
}

/// Whether the value of the key with this proper name may go on over several lines.
pub(super) fn holds_turns(name: &str) -> bool {
    name == "solution" || TURNS.contains(&name)
}

/// Whether its value is text that runs to the end of the line, so that a `#` starts no comment.
pub(super) fn holds_text(name: &str) -> bool {
    matches!(name, "name" | "tip" | "author")
}

/// The key and the value, if `line` has that shape.
pub(super) fn split(line: Piece) -> Option<(Piece, Piece)> {
    let (key, value) = line.split_once(':')?;
    let key = key.trim(is_padding);
    let is_name = key.text.starts_with(char::is_alphabetic)
        && key.text.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    is_name.then(|| (key, value.trim(is_space)))
}

pub(super) fn known(key: &str) -> Option<&'static str> {
    all().find(|name| name.eq_ignore_ascii_case(key))
}

/// Whether `line` gives a key of the format's, or an `x-` key.
pub(super) fn is_key_line(line: Piece) -> bool {
    split(line).is_some_and(|(key, _)| known(key.text).is_some() || is_extra(key.text))
}

fn is_extra(key: &str) -> bool {
    key.starts_with("x-") || key.starts_with("X-")
}

/// The key that a line starts with, where the colon after it was forgotten.
pub(super) fn without_colon(line: Piece) -> Option<&'static str> {
    let mut words = line.text.split(|letter: char| !letter.is_alphabetic());
    // A title may well start with `Goal` or `Tip`.
    let key = known(words.next()?).filter(|key| KNOWN.contains(key))?;
    // `Food Court` is a title, but `food 3` and `Food = 3` are keys.
    let rest = line.text[key.len()..].trim_start();
    (line.text.starts_with(key) || !rest.starts_with(char::is_uppercase)).then_some(key)
}

/// The values of a file's keys, still as text.
pub(super) struct KeyValues<'a> {
    source: Source<'a>,
    values: BTreeMap<&'static str, Piece<'a>>,
    extras: Extras,
}

impl<'a> KeyValues<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self { source, values: BTreeMap::new(), extras: Extras::default() }
    }

    /// Returns the key's proper name, unless it is an `x-` key.
    pub(super) fn insert(
        &mut self,
        key: Piece,
        value: Piece<'a>,
    ) -> Result<Option<&'static str>, Diagnostic> {
        let lower = key.text.to_ascii_lowercase();
        if is_extra(&lower) {
            self.extras.push(&lower, value.text);
            if lower == X_MEDALS {
                self.values.entry(X_MEDALS).or_insert(value);
            }
            return Ok(None);
        }
        if lower == pack::KEY {
            return Err((self.source.at(key.span(), "`pack` is not expected here"))
                .help("a pack's name is given once, on its first line"));
        }
        let Some(name) = known(&lower) else {
            let help = suggestion(lower.strip_suffix("-1").map_or(&lower, |key| key), all())
                .unwrap_or_else(|| "a key of your own must start with `x-`".to_owned());
            return Err(self
                .source
                .at(key.span(), format!("unknown key {}", quoted(key.text)))
                .help(help));
        };
        if self.values.insert(name, value).is_some() {
            return Err(self
                .source
                .at(key.span(), format!("`{name}` is given twice"))
                .help("remove one of them"));
        }
        Ok(Some(name))
    }

    /// Lets the value of `name` run on to `end`, an offset in the text.
    pub(super) fn extend(&mut self, name: &str, end: usize) {
        if let Some(value) = self.values.get_mut(name) {
            value.text = &self.source.text[value.start..end];
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<Piece<'a>> {
        self.values.get(name).copied()
    }

    /// A value that cannot itself hold a `#` or a quote, with those taken off.
    fn plain(&self, name: &str) -> Option<Piece<'a>> {
        self.get(name).map(|value| value.split_comment().0.trim(is_padding))
    }

    fn parsed<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl Fn(Piece) -> Option<T>,
    ) -> Result<Option<T>, Diagnostic> {
        let refuse = |value: Piece| {
            let message = format!("`{name}` must be {expected}, but it is {}", quoted(value.text));
            self.source.at(value.span(), message)
        };
        self.plain(name).map(|value| parse(value).ok_or_else(|| refuse(value))).transpose()
    }

    fn number(
        &self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, Diagnostic> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.parsed(name, &expected, |value| match numbers(value)?[..] {
            [number] => range.contains(&number).then_some(number),
            _ => None,
        })
    }

    /// One of `names`. The error suggests the nearest.
    fn choice<T>(
        &self,
        name: &str,
        names: &[&str],
        named: fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Diagnostic> {
        let (last, others) = names.split_last().expect("there is something to choose");
        let expected = format!("{} or {last}", others.join(", "));
        let nearest = || suggestion(self.plain(name)?.text, names.iter().copied());
        self.parsed(name, &expected, |value| named(value.text)).map_err(|error| match nearest() {
            Some(help) => error.help(help),
            None => error,
        })
    }

    pub(super) fn rules(&self) -> Result<Option<Rules>, Diagnostic> {
        self.choice("rules", &Rules::ALL.map(Rules::name), Rules::named)
    }

    pub(super) fn challenge(&self) -> Result<Option<Challenge>, Diagnostic> {
        self.choice(CHALLENGE, &Challenge::ALL.map(Challenge::name), Challenge::named)
    }

    fn scenery(&self) -> Result<Option<Scenery>, Diagnostic> {
        if self.plain("scenery").is_some_and(|value| value.text.eq_ignore_ascii_case("none")) {
            return Ok(None);
        }
        self.choice("scenery", &Scenery::ALL.map(Scenery::name), Scenery::named)
    }

    fn sceneries(&self) -> Result<Vec<Scenery>, Diagnostic> {
        let words = self.plain("sceneries").into_iter().flat_map(Tokens::of);
        let named = |Token { piece, .. }: Token| {
            Scenery::named(piece.text).ok_or_else(|| {
                let names = Scenery::ALL.map(Scenery::name);
                let help = suggestion(piece.text, names);
                (self.source.at(piece.span(), format!("unknown scenery {}", quoted(piece.text))))
                    .help(help.unwrap_or_else(|| format!("use {}", names.join(", "))))
            })
        };
        words.map(named).collect()
    }

    /// The rows and the columns of each field of a trip.
    fn field_size(&self) -> Result<Option<[usize; 2]>, Diagnostic> {
        let expected = format!(
            "columns and rows such as `11x9`, each from {} to {}",
            PATCH_SIDES.start(),
            PATCH_SIDES.end()
        );
        self.parsed("field-size", &expected, |value| {
            let (cols, rows) = value.text.split_once(['x', 'X', '×'])?;
            let side = |text: &str| text.trim().parse().ok().filter(|it| PATCH_SIDES.contains(it));
            Some([side(rows)?, side(cols)?])
        })
    }

    fn modes(&self) -> Result<Modes, Diagnostic> {
        let Some(value) = self.plain("modes") else { return Ok(Modes::NONE) };
        let refuse = |error: UnknownMode| self.source.at(value.span(), &error).help(error.help());
        value.text.parse().map_err(refuse)
    }

    pub(super) fn start(&self) -> Result<Option<Cell>, Diagnostic> {
        self.parsed("start", "a cell such as `3,6`", |value| read_cell(value.text))
    }

    pub(super) fn heading(&self, name: &str) -> Result<Option<Direction>, Diagnostic> {
        self.parsed(name, "up, down, left or right", |value| tokens::direction(value.text))
    }

    /// For each seat, whether `forfeits` lists it.
    pub(super) fn forfeits(&self) -> Result<[bool; MAX_SEATS], Diagnostic> {
        let parse = |value: Piece| {
            let mut listed = [false; MAX_SEATS];
            for token in Tokens::of(value).filter(|_| !value.text.eq_ignore_ascii_case("none")) {
                let Meaning::Number(seat) = token.meaning else { return None };
                *listed.get_mut(usize::try_from(seat).ok()?.checked_sub(1)?)? = true;
            }
            Some(listed)
        };
        let expected = format!("seats from 1 to {MAX_SEATS}, such as `2, 3`");
        Ok(self.parsed("forfeits", &expected, parse)?.unwrap_or_default())
    }

    /// Puts the words, the options and the `x-` keys into `level`.
    pub(super) fn configure(&mut self, level: &mut Level) -> Result<(), Diagnostic> {
        let switch = |value: Piece| match value.text.to_ascii_lowercase().as_str() {
            "yes" | "true" => Some(true),
            "no" | "false" => Some(false),
            _ => None,
        };
        let heading = self.heading("heading")?;
        let seeds = format!("a whole number from 0 to {}", u64::MAX);
        let text = |name: &str| self.get(name).map(|value| printable(value.text));
        level.name = text("name").unwrap_or_default();
        level.tip = text("tip");
        level.author = text("author");
        let expected = "three rising numbers, such as `150 300 650`";
        let medals = |value: Piece| match value.text.eq_ignore_ascii_case("none") {
            true => Some(None),
            false => read_medals(value.text).map(Some),
        };
        level.medals = self.parsed("medals", expected, medals)?.flatten();
        level.extras = std::mem::take(&mut self.extras);
        adopt_x_keys(level);
        level.scenery = self.scenery()?;
        level.sceneries = self.sceneries()?;
        level.field.set_patch_size(self.field_size()?);
        level.tick_ms = self.number("tick", TICKS_MS)?.unwrap_or(level.tick_ms);
        level.goal = self.number("goal", GOALS)?;
        let classic = &mut level.classic;
        classic.seed = self.parsed("seed", &seeds, |value| value.text.parse().ok())?;
        classic.length = self.number("length", LENGTHS)?.unwrap_or(classic.length);
        classic.food = self.number("food", FOODS)?.unwrap_or(classic.food);
        classic.heading = heading.unwrap_or(classic.heading);
        classic.wrap = self.parsed("wrap", "yes or no", switch)?.unwrap_or(classic.wrap);
        classic.modes = self.modes()?;
        Ok(())
    }
}

/// Formats 1 and 2 had `tip`, `author` and `medals` only as `x-` keys.
pub(super) fn adopt_x_keys(level: &mut Level) {
    let Level { tip, author, medals, extras, .. } = level;
    for (value, key) in [(tip, "x-tip"), (author, "x-author")] {
        *value = value.take().or_else(|| extras.take(key));
    }
    if medals.is_none() && extras.get(X_MEDALS).and_then(read_medals).is_some() {
        *medals = extras.take(X_MEDALS).as_deref().and_then(read_medals);
    }
}

fn read_medals(text: &str) -> Option<[u64; 3]> {
    let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let scores: Vec<u64> = words.take(4).map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [bronze, silver, gold] = scores[..] else { return None };
    (0 < bronze && bronze < silver && silver < gold).then_some([bronze, silver, gold])
}

/// Refuses a newer format by name, before anything else in the file can be taken for a fault.
pub(super) fn check_version(source: Source) -> Result<(), Diagnostic> {
    let mut keys = KeyValues::new(source);
    let mut pairs = Piece::whole(source.text).lines().filter_map(split);
    if let Some((key, value)) = pairs.find(|(key, _)| known(key.text) == Some("format")) {
        keys.insert(key, value)?;
        let parse = |value: Piece| numbers(value).filter(|all| all.len() == 1 && all[0] > 0);
        if keys.parsed("format", "a version number", parse)?.is_some_and(|all| all[0] > VERSION) {
            let typed = Tokens::of(value).next().map_or("", |token| token.piece.text);
            let version = quoted(typed).replace('`', "");
            let message = format!(
                "format {version} is newer than this snakefield, which reads format {VERSION}"
            );
            return Err(source.at(value.span(), message).help("update snakefield").newer());
        }
    }
    Ok(())
}

/// A cell, however a point may be written.
pub(crate) fn read_cell(text: &str) -> Option<Cell> {
    match numbers(Piece::whole(text))?[..] {
        // The largest number stands for any that is larger.
        [row, col] if row.max(col) < usize::MAX => Some(Cell::new(row, col)),
        _ => None,
    }
}

/// The first few values of `piece`, if they are all numbers.
fn numbers(piece: Piece) -> Option<Vec<usize>> {
    let value = |token: Token| match token.meaning {
        Meaning::Number(value) => Some(usize::try_from(value).unwrap_or(usize::MAX)),
        _ => None,
    };
    Tokens::of(piece).take(3).map(value).collect()
}
