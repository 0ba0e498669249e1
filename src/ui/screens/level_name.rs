//! Names the draft: by typing, or with letters on the screen for a pad or a finger.

use super::prelude::*;
use crate::{
    editor::{Draft, EditLevel},
    input::{Gesture, TextEntry},
    locale::Locale,
    mode::LONGEST_NAME,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewName>()
        .add_systems(OnEnter(Menu::LevelName), open)
        .add_systems(OnExit(Menu::LevelName), close)
        .add_systems(Describe(Menu::LevelName), describe)
        .add_observer(edit.run_if(in_state(Menu::LevelName)));
}

#[derive(Resource, Default)]
struct NewName {
    text: String,
    /// Until then, a letter replaces the whole of the old name.
    is_edited: bool,
}

fn open(draft: Res<Draft>, mut name: ResMut<NewName>, mut commands: Commands) {
    *name = NewName { text: draft.mode.name(), is_edited: false };
    commands.insert_resource(TextEntry);
}

fn close(name: Res<NewName>, mut commands: Commands) {
    commands.remove_resource::<TextEntry>();
    let text = name.text.trim().to_owned();
    if name.is_edited && !text.is_empty() {
        commands.trigger(EditLevel::new(move |level| level.name.clone_from(&text)));
    }
}

fn edit(gesture: On<Gesture>, mut name: ResMut<NewName>, mut commands: Commands) {
    match *gesture {
        Gesture::Type(letter) if !name.is_edited => name.text = letter.into(),
        Gesture::Type(letter) if name.text.chars().count() < LONGEST_NAME => name.text.push(letter),
        Gesture::Erase => _ = name.text.pop(),
        _ => return,
    }
    name.is_edited = true;
    commands.run_system_cached(outdate_menu);
}

fn describe(name: Res<NewName>, locale: Res<Locale>, mut page: ResMut<Page>) {
    let is_first = !name.is_edited || name.text.is_empty();
    let letters = locale.say(&"level-name.letters".into());
    let key = |letter: char| {
        let letter = letter.to_uppercase().next().filter(|_| is_first).unwrap_or(letter);
        Item::event(verbatim(letter), Gesture::Type(letter))
            .id(letter.to_lowercase())
            .look(Look::Icon, None)
    };
    let pills = [
        Item::event("level-name.done", Navigate::Back),
        Item::event("key.Space", Gesture::Type(' ')),
        Item::event("level-name.erase", Gesture::Erase),
    ];
    let items =
        pills.map(|item| item.look(Look::Pill, None)).into_iter().chain(letters.chars().map(key));
    let shown = verbatim(format!("{}_", name.text));
    *page =
        Page { items: items.collect(), announcement: "level-name".into(), ..Page::new(shown, 0.8) };
}
