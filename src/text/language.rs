//! The language that words are given in, and the catalogues in `assets/languages`.
//!
//! Each thread has its own language, which begins as English. So the command line stays in English
//! while a window or a picture speaks another.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::{Display, Write as _};
use std::sync::{LazyLock, OnceLock};

use ::tr::{PoTranslator, Translator};
use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/languages");
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogue = |file: &'static include_dir::File| {
        let code = file.path().to_str()?.strip_suffix(".po")?;
        Some(Catalogue { code, bytes: file.contents(), translator: OnceLock::new() })
    };
    FILES.files().filter_map(catalogue).collect()
});

thread_local! {
    // Clippy does not see the `const` through what the macro makes for MinGW.
    #[cfg_attr(windows, allow(clippy::missing_const_for_thread_local))]
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

struct Catalogue {
    code: &'static str,
    bytes: &'static [u8],
    /// It is read when its language is first spoken.
    translator: OnceLock<PoTranslator>,
}

/// The index of its catalogue. English needs none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(Option<usize>);

impl Language {
    pub(crate) const ENGLISH: Self = Self(None);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain((0..CATALOGUES.len()).map(Some)).map(Self)
    }

    /// Takes a code as any system writes it, such as `de`, `pt-BR` or `ru_RU.UTF-8`.
    pub(crate) fn named(code: &str) -> Option<Self> {
        let code = super::up_to(code.trim(), ".").replace('-', "_");
        let with = |code: &str| Self::all().find(|it| it.code().eq_ignore_ascii_case(code));
        with(&code).or_else(|| with(super::up_to(&code, "_")))
    }

    pub(crate) fn code(self) -> &'static str {
        self.0.map_or("en", |index| CATALOGUES[index].code)
    }

    /// What it calls itself.
    pub(crate) fn name(self) -> &'static str {
        self.speak(|| super::trc!("the name of this language", "English"))
    }

    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    /// For all that this thread says from now on.
    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }

    /// Runs `work` in this language.
    pub(crate) fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        CURRENT.set(before);
        result
    }

    fn translator(self) -> Option<&'static PoTranslator> {
        let Catalogue { bytes, translator, .. } = &CATALOGUES[self.0?];
        Some(translator.get_or_init(|| {
            // The library overlooks a plural rule that has the usual space before it.
            let text = String::from_utf8_lossy(bytes).replacen("; plural=", ";plural=", 1);
            // This takes a catalogue's text as well as its path, while `from_vec_u8` reads nothing.
            PoTranslator::from_path(text.as_ref()).expect("a test speaks each language")
        }))
    }
}

/// The catalogue's words for `english`, or else `english` itself. The macros are for words in the
/// code, and this is for those in data, such as the name of a level.
pub(crate) fn translated<'a>(context: Option<&'a str>, english: &'a str) -> &'a str {
    match Language::current().translator().map(|it| it.translate(english, context)) {
        Some(Cow::Borrowed(words)) if !words.is_empty() => words,
        _ => english,
    }
}

/// The form that goes with `count`.
pub(crate) fn plural(count: u64, one: &'static str, many: &'static str) -> &'static str {
    match Language::current().translator().map(|it| it.ntranslate(count, one, many, None)) {
        Some(Cow::Borrowed(words)) if !words.is_empty() => words,
        _ if count == 1 => one,
        _ => many,
    }
}

/// `pattern` with each `{name}` replaced. Braces in a value stay as they are.
pub(crate) fn filled(pattern: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = pattern.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        values.iter().filter(|it| it.0 == name).for_each(|it| _ = write!(text, "{}", it.1));
        text += rest;
    }
    text
}

/// Words in the current language: `tr!("Play")` is a `&str`, and `tr!("Best {score}", score)` or
/// `tr!("Best {score}", score = grouped(best))` is a `String`.
macro_rules! translate {
    ($words:literal $(,)?) => { $crate::text::translated(None, $words) };
    ($words:literal, $($values:tt)+) => {
        $crate::text::fill!($crate::text::translated(None, $words), $($values)+)
    };
}

/// As [`tr`], after a context that tells a translator which meaning the words have.
macro_rules! trc {
    ($context:literal, $words:literal $(,)?) => { $crate::text::translated(Some($context), $words) };
    ($context:literal, $words:literal, $($values:tt)+) => {
        $crate::text::fill!($crate::text::translated(Some($context), $words), $($values)+)
    };
}

/// As [`tr`], in the form for a count, which fills `{n}`: `trn!("{n} turn", "{n} turns", count)`.
macro_rules! trn {
    ($one:literal, $many:literal, $count:expr $(, $($values:tt)*)?) => {{
        let count = u64::try_from($count).unwrap_or(u64::MAX);
        let pattern = $crate::text::plural(count, $one, $many);
        $crate::text::fill!(pattern, n = $crate::text::grouped(count) $(, $($values)*)?)
    }};
}

macro_rules! fill {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($pattern:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        $crate::text::filled(
            $pattern,
            &[$((stringify!($name), &$crate::text::fill!(@value $name $($value)?))),+],
        )
    }};
}

pub(crate) use {fill, translate as tr, trc, trn};
