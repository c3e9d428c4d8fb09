//! Holds every catalogue to the words of the code and of the built-in data.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use rspolib::{POEntry, pofile};

use crate::built_in::{Shelf, built_in};
use crate::rules::{Direction, Mode, Rules, Scenery};
use crate::scene::{TextStyle, Theme};
use crate::solvers::puzzle::{Difficulty, TileKind};
use crate::solvers::rival::Skill;
use crate::store::Pace;
use crate::text::{Language, filled, grouped, tr, trn, up_to};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Message {
    context: Option<String>,
    english: String,
    plural: Option<String>,
}

/// Each message, with the first place where it stands.
type Messages = BTreeMap<Message, String>;

fn placeholders(pattern: &str) -> BTreeSet<&str> {
    pattern.split('{').skip(1).map(|piece| up_to(piece, "}")).collect()
}

/// Adds a call of the macro `name`, after checking that it fills each placeholder.
fn add_call(name: &str, arguments: TokenStream, place: &str, messages: &mut Messages) {
    let tokens: Vec<_> = arguments.into_iter().collect();
    let mut arguments = tokens.split(|it| it.to_string() == ",").filter_map(|it| it.first());
    let mut text = || {
        let literal = arguments.next().unwrap().to_string();
        syn::parse_str::<syn::LitStr>(&literal).unwrap().value()
    };
    let context = (name == "trc").then(&mut text);
    let english = text();
    let plural = (name == "trn").then(&mut text);
    let mut given: Vec<_> = arguments.map(ToString::to_string).collect();
    if plural.is_some() {
        given[0] = "n".into();
    }
    for pattern in plural.iter().chain([&english]) {
        assert_eq!(placeholders(pattern), given.iter().map(String::as_str).collect(), "{pattern}");
    }
    messages.entry(Message { context, english, plural }).or_insert_with(|| place.into());
}

fn add_tokens(tokens: TokenStream, place: &str, messages: &mut Messages) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && mark.as_char() == '!'
            && ["tr", "trc", "trn"].iter().any(|it| name == it)
        {
            add_call(&name.to_string(), group.stream(), place, messages);
        }
        add_tokens(group.stream(), place, messages);
    }
}

fn add_source(path: &Path, messages: &mut Messages) {
    let place = path.strip_prefix(PROJECT).unwrap().to_str().unwrap();
    if path.is_dir() {
        let inside: BTreeSet<_> = path.read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        inside.iter().for_each(|path| add_source(path, messages));
    } else if place.ends_with(".rs") && !place.contains("tests") {
        add_tokens(fs::read_to_string(path).unwrap().parse().unwrap(), place, messages);
    }
}

fn add_data(messages: &mut Messages) {
    let mut add = |context: &str, english: &str, place: &str| {
        let message =
            Message { context: Some(context.into()), english: english.into(), plural: None };
        messages.entry(message).or_insert_with(|| place.into());
    };
    let names = [
        ("rules", Rules::ALL.map(Rules::name).to_vec()),
        ("mode", Mode::ALL.map(Mode::name).to_vec()),
        ("scenery", Scenery::ALL.map(Scenery::name).to_vec()),
        ("difficulty", Difficulty::ALL.map(Difficulty::name).to_vec()),
        ("skill", Skill::ALL.map(Skill::name).to_vec()),
        ("tile", TileKind::ALL.map(TileKind::name).to_vec()),
        ("pace", Pace::ALL.map(Pace::name).to_vec()),
        ("direction", Direction::ALL.map(Direction::word).to_vec()),
        ("theme", Theme::built_in_names().into_iter().filter(|&name| name != "lcd").collect()),
    ];
    for (context, names) in names {
        names.iter().for_each(|name| add(context, name, "src"));
    }
    for chapter in Shelf::ALL.into_iter().flat_map(Shelf::chapters) {
        add("chapter", &chapter.name, "levels/chapters.toml");
        add("about a chapter", &chapter.about, "levels/chapters.toml");
        chapter.skin.iter().for_each(|skin| add("skin", skin, "assets/skins.toml"));
    }
    for entry in built_in() {
        let document = entry.open().unwrap();
        let place = format!("levels/{:?}/{}.snake", entry.shelf, entry.name).to_lowercase();
        add("level", &document.level().name, &place);
        document.level().tip.iter().for_each(|tip| add("tip", tip, &place));
    }
}

/// Writes what a translator begins with, or merges into a catalogue.
fn write_template(messages: &Messages) {
    let mut template = pofile("").unwrap();
    template.metadata.insert("Content-Type".into(), "text/plain; charset=UTF-8".into());
    for (Message { context, english, plural }, place) in messages.clone() {
        template.entries.push(POEntry {
            msgstr_plural: plural.iter().flat_map(|_| [String::new(), String::new()]).collect(),
            occurrences: vec![(place, String::new())],
            msgctxt: context,
            msgid: english,
            msgid_plural: plural,
            ..POEntry::default()
        });
    }
    template.entries.sort_by(|a, b| a.occurrences.cmp(&b.occurrences));
    let folder = Path::new(PROJECT).join("target");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("snakefield.pot"), template.to_string()).unwrap();
}

/// What is wrong with the entry for `message`, if anything.
fn fault(message: &Message, entry: &POEntry, plural_forms: usize) -> Option<&'static str> {
    let forms = if message.plural.is_some() {
        entry.msgstr_plural.clone()
    } else {
        Vec::from_iter(entry.msgstr.clone())
    };
    let wanted = placeholders(&message.english);
    let style = TextStyle { size: 12, bold: false };
    if forms.is_empty() || forms.contains(&String::new()) || entry.fuzzy() {
        Some("is not translated")
    } else if message.plural.is_some() && forms.len() != plural_forms {
        Some("has the wrong number of plural forms")
    } else if forms.iter().any(|form| placeholders(form) != wanted) {
        Some("has other placeholders")
    } else if forms.iter().any(|form| !style.lacking(form).is_empty()) {
        Some("has letters that no font has")
    } else {
        None
    }
}

fn faults(catalogue: &str, messages: &Messages) -> Vec<String> {
    let catalogue = pofile(catalogue).unwrap();
    let rule = catalogue.metadata["Plural-Forms"].trim_start_matches("nplurals=");
    let plural_forms = up_to(rule, ";").parse().unwrap();
    let mut missing = messages.clone();
    let mut faults = Vec::new();
    for entry in catalogue.entries {
        let POEntry { msgctxt: context, msgid: english, msgid_plural: plural, .. } = entry.clone();
        let message = Message { context, english, plural };
        let fault = match missing.remove(&message) {
            Some(_) => fault(&message, &entry, plural_forms),
            None => Some("is unused"),
        };
        faults.extend(fault.map(|fault| format!("{:?} {fault}", message.english)));
    }
    faults.extend(missing.keys().map(|message| format!("{:?} is missing", message.english)));
    faults
}

#[test]
fn no_catalogue_has_a_missing_unused_or_mismatched_entry() {
    let mut messages = Messages::new();
    add_source(&Path::new(PROJECT).join("src"), &mut messages);
    add_data(&mut messages);
    write_template(&messages);
    assert!(Language::all().count() >= 6);
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        assert_ne!(language.name(), "English");
        let path = format!("{PROJECT}/assets/languages/{}.po", language.code());
        let faults = faults(&fs::read_to_string(&path).unwrap(), &messages).join("\n");
        assert!(faults.is_empty(), "{path} against target/snakefield.pot:\n{faults}");
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let mut messages = Messages::new();
    let code = r#"tr!("Up"); tr!("Best {score}", score); trn!("{n} row", "{n} rows", f(1, 2));"#;
    add_tokens(code.parse().unwrap(), "", &mut messages);
    let catalogue = r#"msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n;\n"

msgid "Best {score}"
msgstr "Rekord {punkte}"

msgid "Down"
msgstr "Runter"

msgid "{n} row"
msgid_plural "{n} rows"
msgstr[0] "{n} Zeile"
msgstr[1] "{n} Zeilen"
"#;
    let expected = [
        "\"Best {score}\" has other placeholders",
        "\"Down\" is unused",
        "\"{n} row\" has the wrong number of plural forms",
        "\"Up\" is missing",
    ];
    assert_eq!(faults(catalogue, &messages), expected);
}

#[test]
fn plurals_and_numbers_follow_the_language_and_only_while_it_is_spoken() {
    let points = |code: &str, counts: [u64; 4]| {
        let language = Language::named(code).unwrap();
        language.speak(|| counts.map(|count| trn!("{n} point", "{n} points", count)).join(", "))
    };
    assert_eq!(points("ru_RU.UTF-8", [1, 3, 11, 21]), "1 очко, 3 очка, 11 очков, 21 очко");
    assert_eq!(points("fr-CA", [0, 1, 2, 100]), "0 point, 1 point, 2 points, 100 points");
    assert_eq!(points("DE", [0, 1, 2, 1234]), "0 Punkte, 1 Punkt, 2 Punkte, 1.234 Punkte");
    assert_eq!((tr!("Back"), grouped(1234).as_str()), ("Back", "1,234"));
    assert_eq!(Language::named("tlh"), None);
}

#[test]
fn braces_in_a_player_s_name_stay_text() {
    assert_eq!(filled("{a} and {b}", &[("a", &"{b}"), ("b", &"{")]), "{b} and {");
}
