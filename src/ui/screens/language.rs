//! The menu of languages, each under its own name. Choosing one changes the game at once.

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

    let system_language = languages.nearest_to_system().own_name();
    let mut follow_system = Item::event("as-system", ChooseLanguage(None)).note(system_language);
    if chosen.is_none() {
        follow_system = follow_system.value("in-use");
    }

    let mut items = vec![follow_system];
    for locale in &languages.all {
        let mut item = Item::event(locale.own_name(), ChooseLanguage(Some(locale.tag())));
        if chosen == Some(locale) {
            item = item.value("in-use");
        }
        items.push(item.id(locale.tag()));
    }
    Page {
        items,
        ..Page::new("language", 0.84)
    }
}
