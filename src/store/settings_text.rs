//! The text of `settings.toml`, which is the player's too: all that is not a setting stays as it is.

use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use super::Settings;
use super::stored::Fault;
use crate::text::{parse_toml, printable, quoted, toml_format};

const VERSION: i64 = 1;

#[derive(Debug, Default)]
pub(super) struct SettingsText {
    document: DocumentMut,
    /// What the text says, with the default for each value that is missing or bad.
    pub(super) settings: Settings,
    /// A phrase for each bad value.
    pub(super) faults: Vec<String>,
}

impl SettingsText {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        if toml_format(&String::from_utf8_lossy(bytes)).is_some_and(|format| format > VERSION) {
            return Err(Fault::Newer);
        }
        let text = str::from_utf8(bytes).map_err(|error| Fault::Damaged(error.to_string()))?;
        let stated: Table = parse_toml(text).map_err(Fault::Damaged)?;
        let document = text
            .parse::<DocumentMut>()
            .map_err(|error| Fault::Damaged(printable(error.message())))?;
        let mut parsed = Self { document, ..Self::default() };
        match usable(stated.clone()) {
            Ok(settings) => parsed.settings = settings,
            Err(_) => parsed.take_good_values(&stated),
        }
        if let Some(format) = stated.get("format").filter(|format| !format.is_integer()) {
            parsed.note_fault("format", format, "it is not a number");
        }
        Ok(parsed)
    }

    /// Tries each stated value in turn, beside those that have passed.
    fn take_good_values(&mut self, stated: &Table) {
        for (key, default) in as_table(&Settings::default()) {
            match (default, stated.get(&key)) {
                (Value::Table(_), Some(Value::Table(section))) => {
                    for (inner, value) in section {
                        self.try_value(Some(&key), inner, value);
                    }
                }
                (_, Some(value)) => self.try_value(None, &key, value),
                (_, None) => (),
            }
        }
    }

    fn try_value(&mut self, section: Option<&str>, key: &str, value: &Value) {
        let mut trial = as_table(&self.settings);
        match section.and_then(|name| trial.get_mut(name)?.as_table_mut()) {
            Some(table) => table.insert(key.to_owned(), value.clone()),
            None => trial.insert(key.to_owned(), value.clone()),
        };
        match usable(trial) {
            Ok(settings) => self.settings = settings,
            Err(cause) => {
                let name = section.map_or(key.to_owned(), |section| format!("{section}.{key}"));
                self.note_fault(&name, value, &cause);
            }
        }
    }

    fn note_fault(&mut self, name: &str, value: &Value, cause: &str) {
        let setting = quoted(&format!("{name} = {value}"));
        self.faults.push(format!("{setting} cannot be used ({cause}), so it has its default"));
    }

    /// The text, with each value as `settings` now has it.
    pub(super) fn into_string(mut self) -> String {
        let values = as_table(&self.settings);
        let wanted: DocumentMut =
            format!("format = {VERSION}\n{values}").parse().expect("a table is written as TOML");
        update(self.document.as_table_mut(), wanted.as_table());
        self.document.to_string()
    }
}

/// `mine`, with what `theirs` has wherever that was left at its default. The size of the window is
/// a matter of the machine, and so stays.
pub(super) fn merged(mine: &Settings, theirs: &Settings) -> Settings {
    let (usual, other) = (as_table(&Settings::default()), as_table(theirs));
    // A section is taken whole, since its values are valid only together.
    let choose = |(key, value): (String, Value)| {
        let taken = other.get(&key).filter(|_| usual.get(&key) == Some(&value));
        (key, taken.cloned().unwrap_or(value))
    };
    let chosen = usable(as_table(mine).into_iter().map(choose).collect());
    let unseen = theirs.endings.iter().filter(|name| !mine.endings.contains(name));
    Settings {
        full_screen: mine.full_screen,
        endings: mine.endings.iter().chain(unseen).cloned().collect(),
        bookmarks: mine.bookmarks.or(&theirs.bookmarks),
        ..chosen.unwrap_or_else(|_| mine.clone())
    }
}

fn as_table(settings: &Settings) -> Table {
    Table::try_from(settings).expect("settings that were read from TOML or set on screen fit in it")
}

/// The error says what is wrong.
fn usable(table: Table) -> Result<Settings, String> {
    let settings: Settings =
        table.try_into().map_err(|error: toml::de::Error| printable(error.message()))?;
    settings.classic.level().map_err(|error| error.to_string())?;
    let [volume, music_volume] =
        [settings.volume, settings.music_volume].map(|volume| volume.min(Settings::LOUDEST));
    Ok(Settings { volume, music_volume, ..settings })
}

/// Makes each value of `wanted` that of `table`, and keeps the comments and spelling that are there.
fn update(table: &mut dyn TableLike, wanted: &toml_edit::Table) {
    for (key, new) in wanted {
        let old = table.entry(key).or_insert(Item::None);
        match (old, new) {
            (Item::Value(old), Item::Value(new)) if !is_same(old, new) => {
                let decor = old.decor().clone();
                *old = new.clone();
                *old.decor_mut() = decor;
            }
            (Item::Value(_), Item::Value(_)) => (),
            (old, Item::Table(section)) => {
                if !old.is_table_like() {
                    *old = toml_edit::table();
                }
                update(old.as_table_like_mut().expect("it was just made a table"), section);
            }
            (old, new) => *old = new.clone(),
        }
    }
}

/// However each is spelled.
fn is_same(one: &toml_edit::Value, other: &toml_edit::Value) -> bool {
    let meaning = |value: &toml_edit::Value| {
        value.clone().decorated("", "").to_string().parse::<Value>().ok()
    };
    meaning(one) == meaning(other)
}

#[cfg(test)]
mod tests {
    use super::{Settings, SettingsText};

    fn parse(text: &str) -> SettingsText {
        SettingsText::parse(text.as_bytes()).unwrap()
    }

    #[test]
    fn one_bad_value_resets_only_itself_and_saving_mends_it() {
        let bad_values = [
            ("[classic]\nfood = 10", "classic.food = 10"),
            ("[classic]\ncols = 0", "classic.cols = 0"),
            ("classic.rows = 99999", "classic.rows = 99999"),
            ("classic = { tick = -1 }", "classic.tick = -1"),
            ("[versus]\nseats = ['arrows', 'bot:sh']", "versus.seats = "),
            ("[versus]\nseats = ['wasd', 'wasd']", "versus.seats = "),
            ("[versus]\nseats = ['hard']", "versus.seats = "),
            ("[versus]\nrules = 'fill'", "versus.rules = "),
            ("[versus]\ntick = 0", "versus.tick = 0"),
            ("muted = 'yes'", "muted = "),
            ("[muted]", "muted = "),
            ("keys = 3", "keys = 3"),
            ("[keys]\nup = 'Up'", "keys.up = "),
            ("format = 'one'", "format = "),
        ];
        for (bad, name) in bad_values {
            let text = parse(&format!("volume = 2\n{bad}"));
            let expected = Settings { volume: 2, ..Settings::default() };
            assert_eq!(text.settings, expected);
            assert!(
                matches!(&text.faults[..], [fault] if fault.contains(name)),
                "{:?}",
                text.faults
            );
            let mended = parse(&text.into_string());
            assert_eq!((mended.settings, mended.faults.len()), (expected, 0), "{bad}");
        }
        assert_eq!(parse("[classic]\nfood = 10\ncols = 7").settings.classic.cols, 7);
    }

    #[test]
    fn saving_keeps_comments_spelling_and_unknown_keys() {
        let top =
            "# Mine\nformat = 1\ntheme   = 'lcd'\nshiny = true\n# Quiet\nvolume = 2 # at night\n";
        let sections = ["[classic] # Big\nlava = 3\ncols = 0x10\n", "[later]\nkey = [1, 2]\n"];
        let mut text = parse(&format!("{top}\n{}", sections.concat()));
        text.settings.volume = 9;
        let saved = text.into_string();
        assert!(saved.starts_with(&top.replace("volume = 2", "volume = 9")), "{saved}");
        assert!(sections.iter().all(|section| saved.contains(section)), "{saved}");
        assert_eq!(parse(&saved).settings.classic.cols, 16);
    }
}
