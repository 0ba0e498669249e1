//! Holds the translations to English, and English to the code.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use chrono::NaiveDate;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, PatternElement},
    parser::parse,
};

use super::*;

type Arguments = BTreeSet<String>;

fn locale(tag: &str) -> &'static Locale {
    nearest_locale(tag, Locale::shipped()).unwrap()
}

/// Also those of the messages that it quotes.
fn arguments_of(pattern: &Pattern<&str>, locale: &Locale) -> Arguments {
    let of_inline = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => [id.name.into()].into(),
        InlineExpression::MessageReference {
            id,
            attribute: None,
        } => arguments_of(locale.pattern(id.name).expect(id.name), locale),
        InlineExpression::StringLiteral { .. } => Arguments::new(),
        other => panic!("this test does not know {other:?}"),
    };
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Arguments::new(),
        PatternElement::Placeable {
            expression: Expression::Inline(inline),
        } => of_inline(inline),
        PatternElement::Placeable {
            expression: Expression::Select { selector, variants },
        } => {
            let inner = variants
                .iter()
                .flat_map(|variant| arguments_of(&variant.value, locale));
            inner.chain(of_inline(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

/// Each message and attribute of a shipped file, with its arguments.
fn messages(tag: &str) -> BTreeMap<String, Arguments> {
    let (_, text) = SHIPPED.iter().find(|(own, _)| *own == tag).unwrap();
    let file = parse(*text).unwrap_or_else(|(_, errors)| panic!("{tag}: {errors:?}"));
    let mut all = BTreeMap::new();
    for entry in &file.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let attributes = message.attributes.iter();
        let attributes = attributes.map(|own| (format!("{id}.{}", own.id.name), &own.value));
        for (id, pattern) in attributes.chain(message.value.iter().map(|value| (id.into(), value)))
        {
            let earlier = all.insert(id.clone(), arguments_of(pattern, locale(tag)));
            assert_eq!(earlier, None, "{tag} has {id} twice");
        }
    }
    all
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
        // The page has no Fluent, and takes the line as it stands.
        for line in text.lines().filter(|line| line.starts_with("page-")) {
            let (id, words) = line.split_once(" = ").unwrap();
            let phrase = phrase!(id, detail = verbatim("{ $detail }"));
            assert_eq!(locale(tag).say(&phrase), words);
        }
    }
}

fn code_in(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => code_in(path),
        false if path.ends_with("locale/tests.rs") => String::new(),
        false => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn the_code_uses_every_message_and_gives_each_its_arguments() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let packages = [
        "src",
        "crates/rules/src",
        "crates/bots/src",
        "crates/cli/src",
    ];
    let folders = packages.into_iter().chain(["web/page", "scripts/lib"]);
    let code: String = folders.map(|folder| code_in(&root.join(folder))).collect();
    let english = messages(ENGLISH);
    let made_from_data = [
        "mode-",
        "theme-",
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
    for id in english.keys().filter(|id| *id != "page-needs-script") {
        let is_used = code.contains(&format!("\"{id}\"")) || code.contains(&format!("\"{id} as "));
        let is_quoted = SHIPPED[0].1.contains(&format!("{{ {id} }}"));
        assert!(
            is_used || is_quoted || made_from_data.iter().any(|start| id.starts_with(start)),
            "{id}"
        );
    }

    let calls = code
        .split("phrase!(")
        .filter_map(|call| call.trim_start().strip_prefix('"'));
    for (id, rest) in calls.filter_map(|call| call.split_once('"')) {
        let mut depth = 0;
        let outermost = rest.chars().map_while(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            (depth >= 0).then_some(if depth == 0 { letter } else { ' ' })
        });
        let list = String::from_iter(outermost);
        let names = list
            .split(',')
            .filter_map(|argument| argument.split_whitespace().next());
        assert_eq!(
            Some(&names.map(String::from).collect()),
            english.get(id),
            "{id}"
        );
    }
    for call in code
        .split("notify(\"")
        .chain(code.split("showNotice(\""))
        .filter(|call| !call.starts_with("//"))
    {
        let id = call.split('"').next().unwrap();
        assert!(english.contains_key(id), "{id}");
    }
}

#[test]
fn plurals_numbers_and_dates_take_each_languages_own_form() {
    let days = |tag, counts: &[u32]| {
        let words = counts
            .iter()
            .map(|&count| locale(tag).say(&phrase!("days", count)));
        Vec::from_iter(words).join("; ")
    };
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
        assert_eq!(
            phrases
                .each_ref()
                .map(|phrase| locale(tag).say(phrase))
                .join(" | "),
            expected
        );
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
        assert_eq!(
            nearest_locale(wanted, Locale::shipped())
                .map(Locale::tag)
                .as_deref(),
            found
        );
    }
}
