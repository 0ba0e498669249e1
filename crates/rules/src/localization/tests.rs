//! Checks that each translation matches the English file, and that the English matches the code.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use chrono::NaiveDate;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser::parse,
};

use super::*;

/// The names of a message's arguments.
type Arguments = BTreeSet<String>;

/// The folders whose code says phrases, from the root of the repository.
const CODE_FOLDERS: [&str; 6] = [
    "src",
    "crates/rules/src",
    "crates/bots/src",
    "crates/cli/src",
    "web/page",
    "scripts/lib",
];

/// How the ids start that the code puts together from data, and so never spells out.
const MADE_FROM_DATA: [&str; 13] = [
    "mode-",
    "theme-",
    "crash-by.",
    "story-by.",
    "bot-",
    "option-",
    "action-",
    "key.",
    "skin-",
    "food-",
    "level-",
    "tile-",
    "tool-",
];

fn locale(tag: &str) -> &'static Locale {
    nearest_locale(tag, Locale::shipped()).unwrap()
}

/// Returns the arguments of a message, with those of the messages that it quotes.
fn arguments_of(pattern: &Pattern<&str>, locale: &Locale) -> Arguments {
    let mut arguments = Arguments::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        match expression {
            Expression::Inline(inline) => arguments.extend(arguments_of_inline(inline, locale)),
            Expression::Select { selector, variants } => {
                arguments.extend(arguments_of_inline(selector, locale));
                for variant in variants {
                    arguments.extend(arguments_of(&variant.value, locale));
                }
            }
        }
    }
    arguments
}

fn arguments_of_inline(inline: &InlineExpression<&str>, locale: &Locale) -> Arguments {
    match inline {
        InlineExpression::VariableReference { id } => [id.name.into()].into(),
        InlineExpression::MessageReference {
            id,
            attribute: None,
        } => arguments_of(locale.messages.pattern(id.name).expect(id.name), locale),
        InlineExpression::StringLiteral { .. } => Arguments::new(),
        other => panic!("this test does not know {other:?}"),
    }
}

/// Returns each message and attribute of a shipped file, with its arguments.
fn messages(tag: &str) -> BTreeMap<String, Arguments> {
    let (_, text) = SHIPPED.iter().find(|(own, _)| *own == tag).unwrap();
    let file = parse(*text).unwrap_or_else(|(_, errors)| panic!("{tag}: {errors:?}"));

    let mut patterns = Vec::new();
    for entry in &file.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        if let Some(value) = &message.value {
            patterns.push((id.to_owned(), value));
        }
        for attribute in &message.attributes {
            patterns.push((format!("{id}.{}", attribute.id.name), &attribute.value));
        }
    }

    let mut messages = BTreeMap::new();
    for (id, pattern) in patterns {
        let earlier = messages.insert(id.clone(), arguments_of(pattern, locale(tag)));
        assert_eq!(earlier, None, "{tag} has {id} twice");
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    assert_eq!(
        Locale::shipped().len(),
        SHIPPED.len(),
        "a file is not named after a language"
    );
    let english = messages(ENGLISH);
    for (tag, text) in SHIPPED {
        assert_eq!(locale(tag).tag(), *tag);
        let own = messages(tag);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {tag} and in English");
        }

        // The web page has no Fluent, so each of its messages must be one line of plain text.
        for line in text.lines().filter(|line| line.starts_with("page-")) {
            let (id, words) = line.split_once(" = ").unwrap();
            let phrase = phrase!(id, detail = verbatim("{ $detail }"));
            assert_eq!(locale(tag).say(&phrase), words);
        }
    }
}

/// Joins the text of every file under a folder, except this one.
fn code_in(folder: &Path) -> String {
    let mut code = String::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            code += &code_in(&path);
        } else if !path.ends_with("localization/tests.rs") {
            code += &fs::read_to_string(path).unwrap();
        }
    }
    code
}

#[test]
fn the_code_uses_every_message_and_gives_each_its_arguments() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut code = String::new();
    for folder in CODE_FOLDERS {
        code += &code_in(&root.join(folder));
    }
    let english = messages(ENGLISH);

    assert_every_message_is_used(&code, &english);
    assert_every_phrase_has_its_arguments(&code, &english);
    assert_every_notice_has_a_message(&code, &english);
}

fn assert_every_message_is_used(code: &str, english: &BTreeMap<String, Arguments>) {
    let (_, first_file) = SHIPPED[0];
    for id in english.keys().filter(|id| *id != "page-needs-script") {
        let is_used = code.contains(&format!("\"{id}\"")) || code.contains(&format!("\"{id} as "));
        let is_quoted = first_file.contains(&format!("{{ {id} }}"));
        let is_made_from_data = MADE_FROM_DATA.iter().any(|start| id.starts_with(start));
        assert!(is_used || is_quoted || is_made_from_data, "{id}");
    }
}

fn assert_every_phrase_has_its_arguments(code: &str, english: &BTreeMap<String, Arguments>) {
    for call in code.split("phrase!(") {
        // Only a call whose id is a string literal can be checked.
        let Some(literal) = call.trim_start().strip_prefix('"') else {
            continue;
        };
        let Some((id, rest)) = literal.split_once('"') else {
            continue;
        };
        assert_eq!(Some(&argument_names(rest)), english.get(id), "{id}");
    }
}

/// Reads the names of a call's arguments from the code that follows its id.
fn argument_names(code: &str) -> Arguments {
    // What is inside further parentheses is blanked out, since it may hold commas.
    let mut list = String::new();
    let mut depth = 0;
    for letter in code.chars() {
        match letter {
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            '(' => depth += 1,
            _ => {}
        }
        list.push(if depth == 0 { letter } else { ' ' });
    }

    list.split(',')
        .filter_map(|argument| argument.split_whitespace().next())
        .map(String::from)
        .collect()
}

/// Checks the ids that the web page's scripts pass to its notices.
fn assert_every_notice_has_a_message(code: &str, english: &BTreeMap<String, Arguments>) {
    for opening in ["notify(\"", "showNotice(\""] {
        // The first piece is the code before the first call.
        for call in code.split(opening).skip(1) {
            let id = call.split('"').next().unwrap();
            assert!(english.contains_key(id), "{id}");
        }
    }
}

/// Says each count as a number of days.
fn days(tag: &str, counts: &[u32]) -> String {
    let words: Vec<String> = counts
        .iter()
        .map(|&count| locale(tag).say(&phrase!("days", count)))
        .collect();
    words.join("; ")
}

#[test]
fn plurals_numbers_and_dates_take_each_languages_own_form() {
    assert_eq!(days("en", &[0, 1, 2]), "0 days; 1 day; 2 days");
    assert_eq!(days("fr", &[0, 1, 2]), "0 jour; 1 jour; 2 jours");
    assert_eq!(days("pt", &[0, 1, 2]), "0 dias; 1 dia; 2 dias");
    assert_eq!(
        days("ru", &[1, 2, 5, 11, 21, 1022]),
        "1 день; 2 дня; 5 дней; 11 дней; 21 день; 1\u{a0}022 дня"
    );

    let date = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap();
    let phrases = [
        999_u32.into(),
        1234_u32.into(),
        1_234_567_u32.into(),
        Phrase::Tenths(15),
        date.into(),
    ];
    for (tag, expected) in [
        ("en", "999 | 1,234 | 1,234,567 | 1.5 | 1 Mar 2027"),
        ("de", "999 | 1.234 | 1.234.567 | 1,5 | 1. März 2027"),
        ("es", "999 | 1234 | 1.234.567 | 1,5 | 1 mar 2027"),
        (
            "fr",
            "999 | 1\u{202f}234 | 1\u{202f}234\u{202f}567 | 1,5 | 1er mars 2027",
        ),
        ("pt", "999 | 1.234 | 1.234.567 | 1,5 | 1 de mar. de 2027"),
        (
            "ru",
            "999 | 1\u{a0}234 | 1\u{a0}234\u{a0}567 | 1,5 | 1 марта 2027",
        ),
        ("ja", "999 | 1,234 | 1,234,567 | 1.5 | 2027年3月1日"),
        ("zh", "999 | 1,234 | 1,234,567 | 1.5 | 2027年3月1日"),
    ] {
        let words: Vec<String> = phrases
            .iter()
            .map(|phrase| locale(tag).say(phrase))
            .collect();
        assert_eq!(words.join(" | "), expected);
    }
}

#[test]
fn a_tag_finds_the_nearest_language() {
    for (wanted, found) in [
        ("de-AT", Some("de")),
        ("de_CH.UTF-8@euro", Some("de")),
        ("pt-PT", Some("pt-BR")),
        (" PT-br", Some("pt-BR")),
        ("es-419", Some("es")),
        ("zh-CN", Some("zh-Hans")),
        ("zh-Hant-TW", Some("zh-Hans")),
        ("den", None),
        ("C", None),
        ("", None),
    ] {
        let nearest = nearest_locale(wanted, Locale::shipped());
        assert_eq!(nearest.map(Locale::tag).as_deref(), found);
    }
}

#[test]
fn a_shipped_language_is_named_without_being_parsed() {
    for &(tag, text) in SHIPPED {
        let locale = Locale::read_shipped(tag, text).unwrap();
        let name = locale.own_name();
        assert!(LazyLock::get(&locale.messages).is_none(), "{tag}");
        assert_eq!(name, verbatim(locale.format("language-name", &[]).unwrap()));
    }
}
