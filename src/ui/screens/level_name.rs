//! The menu in which the editor's draft is given a name.

use coil_rules::mode::LONGEST_NAME;

use super::{
    prelude::*,
    typing::{describe_typing, stop_typing},
};
use crate::{
    editor::{Draft, EditLevel},
    input::{TextKind, Typed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::LevelName), open)
        .add_systems(OnExit(Menu::LevelName), (rename, stop_typing))
        .add_menu(Menu::LevelName, describe_typing);
}

/// Starts typing with the draft's present name. Any character is allowed.
fn open(draft: Res<Draft>, mut commands: Commands) {
    Typed::new(
        "level-name",
        TextKind::Name,
        &draft.mode.name(),
        LONGEST_NAME,
    )
    .start(&mut commands);
}

/// Gives the draft the name that was typed, unless the player left without choosing Done.
fn rename(typed: Res<Typed>, mut commands: Commands) {
    let name = typed.text.trim().to_owned();
    let has_new_name = typed.is_edited && !name.is_empty();
    if typed.is_done && has_new_name {
        commands.trigger(EditLevel::new(move |level| level.name.clone_from(&name)));
    }
}
