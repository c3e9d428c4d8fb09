//! The values that flags take.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::export::{Format, Paper};
use crate::format::SizeOrder;
use crate::rules::{Cell, Modes, Rules, UnknownMode};
use crate::seats::Who;
use crate::solvers::puzzle::{Difficulty, TileKind, TileSet};
use crate::store::Pace;
use crate::text::{Language, grouped, suggestion};

/// A file to write.
#[derive(Clone, Debug)]
pub(super) struct OutputFile {
    pub(super) path: PathBuf,
    pub(super) format: Format,
}

/// Floor cells, without the outer wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub(super) cols: usize,
    pub(super) rows: usize,
}

fn one_of<T: Copy>(all: &[T], name_of: fn(T) -> &'static str, text: &str) -> Result<T, String> {
    let names: Vec<&str> = all.iter().copied().map(name_of).collect();
    let found = all.iter().zip(&names).find(|(_, name)| name.eq_ignore_ascii_case(text));
    found.map(|(&value, _)| value).ok_or_else(|| {
        let nearest =
            suggestion(text, names.clone()).map(|help| format!("; {help}")).unwrap_or_default();
        format!("choose from {}{nearest}", names.join(", "))
    })
}

pub(super) fn within(range: RangeInclusive<usize>) -> impl TypedValueParser<Value = usize> {
    move |text: &str| -> Result<usize, String> {
        let [least, most] = [range.start(), range.end()].map(|&end| end as u64);
        match text.parse::<usize>() {
            Ok(number) if range.contains(&number) => Ok(number),
            // The top of so wide a range is only in the way.
            Ok(0) | Err(_) if most > 100_000 => Err(format!("give a whole number from {least} up")),
            _ => Err(format!("give a whole number from {least} to {}", grouped(most))),
        }
    }
}

pub(super) fn whole(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "give a whole number from 0 up, of at most 19 digits")
}

pub(super) fn turn(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(
        |_| "give a number of turns, such as 2; `run` and `demo` take a list of them with --turns",
    )
}

pub(super) fn pace(text: &str) -> Result<Pace, String> {
    one_of(&Pace::ALL, Pace::name, text)
}

pub(super) fn paper(text: &str) -> Result<Paper, String> {
    one_of(&Paper::ALL, Paper::name, text)
}

pub(super) fn rules(text: &str) -> Result<Rules, String> {
    one_of(&Rules::ALL, Rules::name, text)
}

pub(super) fn size_order(text: &str) -> Result<SizeOrder, String> {
    let name = |order: SizeOrder| match order {
        SizeOrder::RowsFirst => "rows,columns",
        SizeOrder::ColumnsFirst => "columns,rows",
    };
    let text = text.replace(' ', "").replace("cols", "columns");
    one_of(&[SizeOrder::RowsFirst, SizeOrder::ColumnsFirst], name, &text)
        .map_err(|_| "give `rows,columns` or `columns,rows`".to_owned())
}

pub(super) fn modes(text: &str) -> Result<Modes, String> {
    text.parse().map_err(|error: UnknownMode| format!("{error}; {}", error.help()))
}

/// A seat that needs no window.
pub(super) fn machine(text: &str) -> Result<Who, String> {
    match Who::read(text, &[])? {
        Who::Person(_) => Err("a person needs the window, so use `snakefield play`".to_owned()),
        who => Ok(who),
    }
}

pub(super) fn difficulty(text: &str) -> Result<Difficulty, String> {
    one_of(&Difficulty::ALL, Difficulty::name, text)
}

/// Names with commas between them, each in the singular or the plural.
pub(super) fn tiles(text: &str) -> Result<TileSet, String> {
    let stem = |name: &str| {
        name.to_lowercase().replace(['-', '_', ' '], "").trim_end_matches('s').to_owned()
    };
    let mut kinds: Vec<TileKind> = Vec::new();
    for name in text.split(',') {
        match (
            stem(name).as_str(),
            TileKind::ALL.into_iter().find(|kind| stem(kind.name()) == stem(name)),
        ) {
            ("all", _) => kinds.extend(TileSet::ALL.kinds()),
            ("door", _) => kinds.push(TileKind::Keys),
            (_, Some(kind)) => kinds.push(kind),
            (_, None) => kinds.push(one_of(&TileKind::ALL, TileKind::name, name.trim())?),
        }
    }
    Ok(kinds.into_iter().collect())
}

pub(super) fn format(text: &str) -> Result<Format, String> {
    one_of(&Format::ALL, Format::extension, text.trim_start_matches('.'))
}

pub(super) fn output() -> impl TypedValueParser<Value = OutputFile> {
    PathBufValueParser::new().try_map(|path: PathBuf| -> Result<OutputFile, String> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        // `cases` gives its maps this extension.
        let extension = if extension.eq_ignore_ascii_case("map") { "txt" } else { &extension };
        let format =
            format(extension).map_err(|help| format!("its extension picks the format: {help}"))?;
        Ok(OutputFile { path, format })
    })
}

pub(super) fn sheet_output() -> impl TypedValueParser<Value = OutputFile> {
    PathBufValueParser::new().try_map(|path: PathBuf| -> Result<OutputFile, &'static str> {
        let format = Format::of_path(&path).filter(|&it| it.is_still() || it == Format::Pdf);
        Ok(OutputFile { path, format: format.ok_or("a sheet is a .png, an .svg or a .pdf")? })
    })
}

pub(super) fn csv_output() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path: PathBuf| -> Result<PathBuf, &'static str> {
        let is_csv = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
        is_csv.then_some(path).ok_or("the marks are written as a .csv file")
    })
}

pub(super) fn size(text: &str) -> Result<Size, &'static str> {
    let side = |text: &str| text.trim().parse::<usize>().ok().filter(|&side| side >= 2);
    (text.split_once(['x', 'X', '×']))
        .and_then(|(cols, rows)| Some(Size { cols: side(cols)?, rows: side(rows)? }))
        .ok_or("a size is columns and rows, such as 12x8, and at least 2x2")
}

pub(super) fn cell(text: &str) -> Result<Cell, &'static str> {
    crate::format::read_cell(text)
        .ok_or("a cell is row,column, such as 1,1, counted from 0 with the walls")
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    (text.parse().ok())
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, such as 10 or 0.5")
}

pub(super) fn speed(text: &str) -> Result<f32, &'static str> {
    if text.eq_ignore_ascii_case("instant") {
        return Ok(f32::INFINITY);
    }
    (text.trim_end_matches(['x', '×']).parse().ok())
        .filter(|&speed| speed >= 0.01)
        .ok_or("a speed is a number from 0.01 up, or `instant`")
}

pub(super) fn language(code: &str) -> Result<Language, String> {
    let known = || Language::all().map(Language::code).collect::<Vec<_>>().join(", ");
    Language::named(code).ok_or_else(|| format!("choose from {}", known()))
}
