//! Whether a numeric script gives the columns before the rows, by a flag or by its prompts.

use super::decode::Piece;

/// Which of a numeric script's two sizes comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SizeOrder {
    #[default]
    RowsFirst,
    ColumnsFirst,
}

/// What prompts say of two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    RowFirst,
    ColumnFirst,
    /// People mean either by `x, y`, and by `row length`.
    Unsure,
}

/// The words that stand before a value.
#[derive(Clone, Copy, Debug)]
pub(super) enum Label<'a> {
    Prompt(Piece<'a>),
    /// A short line that was skipped. It may be only a title, so one name in it decides nothing.
    Heading(Piece<'a>),
}

/// A longer line of words is a sentence, and not the name of the value below it.
const WORDS_IN_A_HEADING: usize = 5;
const WORDS_IN_A_PROMPT: usize = 100;

/// How strongly a word speaks for the columns, or below zero for the rows. Of two names, the one
/// that leans further is the columns: a width is rows beside a length, as in the exercise, and
/// columns beside a height.
type Leaning = i8;
const EXPLICIT: Leaning = 3;

pub(super) fn is_any(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

fn leaning(word: &str) -> Option<Leaning> {
    const NAMES: [(&[&str], Leaning); 6] = [
        (&["row", "rows", "nrows", "zeilen", "lignes", "filas", "linhas", "righe"], -EXPLICIT),
        (&["lines", "height", "high", "tall"], -2),
        (&["width", "wide"], -1),
        (&["length", "long"], 1),
        (&["col", "cols", "ncols", "column", "columns"], EXPLICIT),
        (&["spalten", "colonnes", "columnas", "colunas", "colonne"], EXPLICIT),
    ];
    NAMES.iter().find(|(names, _)| is_any(word, names)).map(|&(_, leaning)| leaning)
}

/// `Length` of `fieldLength`.
fn last_camel_case_word(word: &str) -> &str {
    let starts = word.char_indices().skip(1).zip(word.chars());
    let hump = starts
        .filter(|&((_, letter), before)| letter.is_uppercase() && before.is_lowercase())
        .last();
    &word[hump.map_or(0, |((start, _), _)| start)..]
}

impl<'a> Label<'a> {
    /// What stands before the next value, once `line` has been skipped below `above`.
    pub(super) fn heading(line: Piece<'a>, above: Option<Self>) -> Option<Self> {
        let is_name =
            line.words().nth(WORDS_IN_A_HEADING).is_none() && !line.text.contains(char::is_numeric);
        if is_name && !matches!(above, Some(Self::Prompt(_))) {
            Some(Self::Heading(line))
        } else {
            above
        }
    }

    pub(super) fn names_a_size(self) -> bool {
        words(Some(self)).iter().any(|word| leaning(word).is_some())
    }
}

pub(super) fn words(label: Option<Label<'_>>) -> Vec<&str> {
    let Some(Label::Prompt(piece) | Label::Heading(piece)) = label else { return Vec::new() };
    let words = piece.text.split(|letter: char| !letter.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .take(WORDS_IN_A_PROMPT)
        .map(last_camel_case_word)
        .collect()
}

/// What a size's words name. The cells `in each row` are the columns.
fn size_names(words: &[&str]) -> Vec<Leaning> {
    let name = |index: usize| {
        let is_each = match words[..index] {
            [.., before, "a" | "A"] => is_any(before, &["in", "of"]),
            [.., before] => is_any(before, &["each", "every", "per"]),
            [] => false,
        };
        leaning(words[index]).map(|leaning| if is_each { -leaning } else { leaning })
    };
    (0..words.len()).filter_map(name).collect()
}

/// The clearest name, as `rows` is in "the length, in rows". Naming both says nothing.
fn clearest(names: &[Leaning]) -> Option<Leaning> {
    let clearest = names.iter().copied().rev().max_by_key(|leaning| leaning.abs())?;
    (!names.contains(&-clearest)).then_some(clearest)
}

fn order(is_column_first: bool) -> Order {
    if is_column_first { Order::ColumnFirst } else { Order::RowFirst }
}

fn by_x_and_y(words: &[Vec<&str>; 2]) -> Option<Order> {
    let place = |name: &str| words.iter().flatten().position(|word| is_any(word, &[name]));
    Some(if place("x")? < place("y")? { Order::Unsure } else { Order::RowFirst })
}

/// The order of the two sizes, if a `flag` or what stands before each gives one. The flag settles
/// what a length or a width is, but cannot make rows of columns.
pub(super) fn of_sizes(flag: Option<SizeOrder>, labels: [Option<Label>; 2]) -> Option<Order> {
    let is_prompt = labels.map(|label| matches!(label, Some(Label::Prompt(_))));
    let words = labels.map(words);
    let mut names = [0, 1].map(|index| size_names(&words[index]));
    let is_unsure = words.iter().any(|words| {
        let has_any = |names: &[&str]| words.iter().any(|word| is_any(word, names));
        has_any(&["row", "col", "column"])
            && has_any(&["length", "width", "height", "long", "wide"])
            && !has_any(&["rows", "cols", "columns"])
    });
    let is_explicit = |index: usize| {
        is_prompt[index] && names[index].iter().any(|leaning| leaning.abs() == EXPLICIT)
    };
    if let Some(flag) = flag.filter(|_| is_unsure || !(0..2).any(is_explicit)) {
        return Some(order(flag == SizeOrder::ColumnsFirst));
    } else if is_unsure {
        return Some(Order::Unsure);
    }
    let leanings = [clearest(&names[0]), clearest(&names[1])];
    if names[0].contains(&EXPLICIT) && names[0].contains(&-EXPLICIT) {
        names[0].retain(|leaning| leaning.abs() == EXPLICIT);
    }
    names[0].dedup();
    match (leanings, &names[0][..]) {
        (_, [one, other, ..]) if labels[1].is_none() => Some(order(one > other)),
        ([Some(one), Some(other)], _) => Some(order(one > other)),
        ([Some(one), None], _) if is_prompt[0] => Some(order(one > 0)),
        ([None, Some(other)], _) if is_prompt[1] => Some(order(other < 0)),
        _ => by_x_and_y(&words),
    }
}

/// The order of a point, if what stands before its two numbers gives one.
pub(super) fn of_point(labels: [Option<Label>; 2]) -> Option<Order> {
    labels[0]?;
    let words = labels.map(words);
    let all = words.iter().flatten().enumerate();
    let names: Vec<(usize, Leaning)> =
        all.filter_map(|(place, word)| Some((place, leaning(word)?))).collect();
    // `column,row` and `column and row` give an order, but a longer sentence may not mean to.
    let named = names.windows(2).find_map(|pair| {
        let [(place, one), (next_place, other)] = [pair[0], pair[1]];
        let is_near = next_place - place <= 2 || (place + 1..=next_place).contains(&words[0].len());
        (one.abs() == EXPLICIT && other == -one && is_near).then(|| order(one > 0))
    });
    named.or_else(|| by_x_and_y(&words))
}
