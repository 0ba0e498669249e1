//! Making levels: the draft, what changes it, and what is known of it. `ui/editor` shows it.

mod cropping;
mod draft;
mod keys_that_follow;
mod library;
mod naming;
mod painting;
mod problems;
mod proof;
mod receiving;
mod saving;
mod shapes;
mod snakes;
mod trial;

use bevy::prelude::*;

pub(crate) use self::{
    draft::{Draft, EditLevel},
    library::{ChangeLibrary, Deleted, OpenLevel},
    painting::{Brush, Paint, Symmetry, Tool, Toolbox},
    proof::{Proof, ProofSearch},
    receiving::is_kept_as_level,
    saving::Library,
    trial::TryLevel,
};
use crate::screen::{Menu, Navigate};

pub(crate) const TO_EDITOR: Navigate = Navigate::Path(&[Menu::Levels, Menu::Editor]);

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Editing::Show, Editing::Check, Editing::Prove).chain(),
    )
    .add_plugins((
        draft::plugin,
        painting::plugin,
        library::plugin,
        saving::plugin,
        problems::plugin,
        proof::plugin,
        trial::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Editing {
    Show,
    Check,
    Prove,
}

/// A run condition: whether the open menu is about the draft.
fn is_open(menu: Option<Res<State<Menu>>>) -> bool {
    use Menu::*;
    menu.is_some_and(|menu| {
        matches!(
            **menu,
            Level | Editor | LevelRules | LevelTwists | LevelName | ShareLevel
        )
    })
}
