//! Names the draft.

use coil_rules::{localization::Locale, mode::LONGEST_NAME};

use super::{
    prelude::*,
    typing::{Typed, start_typing, stop_typing},
};
use crate::editor::{Draft, EditLevel};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::LevelName), open)
        .add_systems(OnExit(Menu::LevelName), (rename, stop_typing))
        .add_menu(Menu::LevelName, describe);
}

fn open(draft: Res<Draft>, mut commands: Commands) {
    start_typing(&mut commands, draft.mode.name(), LONGEST_NAME, "");
}

fn rename(name: Res<Typed>, mut commands: Commands) {
    let text = name.text.trim().to_owned();
    if name.is_done && name.is_edited && !text.is_empty() {
        commands.trigger(EditLevel::new(move |level| level.name.clone_from(&text)));
    }
}

fn describe(name: Res<Typed>, locale: Res<Locale>) -> Page {
    name.page_for_name("level-name", &locale)
}
