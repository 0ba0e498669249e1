//! Which fonts draw which text. Whatever a player calls a mode is drawn, and a large font is loaded
//! only when it is needed.

use std::collections::BTreeSet;

use bevy::{
    prelude::*,
    text::{ComputedTextBlock, TextLayoutInfo},
};

use crate::support::{Game, file, languages};

/// How a text was drawn.
struct Drawn {
    /// The number of boxes, each of which stands for a character that no font has.
    boxes: usize,
    /// The number of glyphs that are not blank, including the boxes.
    with_ink: usize,
    /// The fonts that were used, told apart by the sizes of their files.
    fonts: BTreeSet<usize>,
}

/// Looks at how the text with exactly these words was drawn.
fn drawn(game: &Game, words: &str) -> Drawn {
    let world = game.app.world();
    let mut texts = world
        .try_query::<(&Text, &ComputedTextBlock, &TextLayoutInfo)>()
        .unwrap();
    let (_, block, info) = texts
        .iter(world)
        .find(|(text, ..)| text.0 == words)
        .expect(words);
    let with_ink = info
        .glyphs
        .iter()
        .filter(|glyph| !glyph.atlas_info.rect.is_empty())
        .count();
    let mut drawn = Drawn {
        boxes: 0,
        with_ink,
        fonts: BTreeSet::new(),
    };
    for line in block.buffer().lines() {
        for run in line.runs() {
            drawn.fonts.insert(run.font().data.len());
            for cluster in run.clusters() {
                drawn.boxes += cluster.glyphs().filter(|glyph| glyph.id == 0).count();
            }
        }
    }
    drawn
}

/// Drops a mode with this name on the game, and looks at how the name was drawn.
fn draw_name(game: &mut Game, name: &str) -> Drawn {
    game.drop_file("named.toml", &format!("name = '{name}'"));
    drawn(game, name)
}

/// Returns the size of a language's font file, as [`Drawn::fonts`] would list it.
fn size_of_font(language: &str) -> usize {
    let path = file(&format!("assets/fonts/by-language/{language}.ttf"));
    std::fs::read(path).unwrap().len()
}

#[test]
fn a_name_in_latin_cyrillic_greek_chinese_or_japanese_is_drawn_in_an_english_game() {
    let mut game = Game::at_title();
    let names = [
        "Змейка",
        "Їжак-Ґава",
        "Φιδάκι",
        "Ὄφις",
        "Rắn-săn-mồi",
        "Wąż",
        "Șarpe",
        "Ɔwɔ",
        "贪吃蛇",
        "ヘビの冒険",
    ];
    for name in names {
        let drawn = draw_name(&mut game, name);
        assert_eq!(drawn.boxes, 0, "{name}");
        assert_eq!(drawn.with_ink, name.chars().count(), "{name}");
    }

    // These accents are characters of their own. macOS spells a file's name so, and some accented
    // letters cannot be written in any other way.
    let name = "Cafe\u{301} Е\u{308}ж Ẹ\u{300}jo\u{323}\u{300} q\u{30a}";
    assert_eq!(draw_name(&mut game, name).boxes, 0);
}

#[test]
fn a_character_that_no_font_has_is_drawn_as_a_box() {
    let mut game = Game::at_title();
    for name in ["뱀", "🐍", "งู", "ثعبان", "龘"] {
        let Drawn {
            boxes, with_ink, ..
        } = draw_name(&mut game, name);
        assert!(boxes > 0, "{name}: {boxes} boxes, {with_ink} with ink");
        assert_eq!(
            with_ink, boxes,
            "{name}: {boxes} boxes, {with_ink} with ink"
        );
    }
}

#[test]
fn a_large_font_is_loaded_only_when_needed_and_each_language_draws_with_its_own() {
    let mut game = Game::at_title();
    let count_fonts = |game: &Game| game.resource::<Assets<Font>>().len();
    let at_first = count_fonts(&game);
    game.choose(&["settings", "language"]).frames(2);
    for tag in languages::tags() {
        let name = languages::message(&tag, "language-name");
        assert_eq!(drawn(&game, &name).boxes, 0, "{tag}");
    }
    assert_eq!(count_fonts(&game), at_first);

    for (tag, font) in [("zh-Hans", "zh"), ("ja", "ja"), ("zh-Hans", "zh")] {
        // Chinese and Japanese share these characters, but draw them differently.
        game.choose(&[tag]).frames(1);
        assert_eq!(drawn(&game, "使用中").fonts, [size_of_font(font)].into());
    }
    assert_eq!(count_fonts(&game), at_first + 2);
}

#[test]
fn a_program_that_drops_a_font_of_its_own_leaves_the_fallbacks_in_place() {
    let mut game = Game::speaking("ja");
    let bytes = std::fs::read(file("assets/fonts/CoilNames-Bold.ttf")).unwrap();
    let mut fonts = game.app.world_mut().resource_mut::<Assets<Font>>();
    let own = fonts.add(Font::from_bytes(bytes));
    game.frames(2);
    drop(own);
    assert_eq!(drawn(game.frames(3), "クラシック").boxes, 0);
}
