//! Every language, by its own name. Choosing one changes the game at once.

use coil_rules::localization::Locale;

use super::prelude::*;
use crate::{
    language_choice::{ChooseLanguage, Languages},
    storage::{Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Language, describe);
}

fn describe(languages: Res<Languages>, settings: Res<Stored<Settings>>) -> Page {
    let chosen = languages.chosen(&settings);
    let mark = |item: Item, locale: Option<&Locale>| {
        if locale == chosen {
            item.value("in-use")
        } else {
            item
        }
    };
    let of_system = Item::event("as-system", ChooseLanguage(None));
    let mut items = vec![mark(
        of_system.note(languages.nearest_to_system().own_name()),
        None,
    )];
    items.extend(languages.all.iter().map(|locale| {
        let item = Item::event(locale.own_name(), ChooseLanguage(Some(locale.tag())));
        mark(item.id(locale.tag()), Some(locale))
    }));
    Page {
        items,
        ..Page::new("language", 0.84)
    }
}
