//! Making levels: the draft, what changes it, and what is known of it. `ui/editor` shows it.

mod cropping;
mod derived_keys;
mod draft;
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

/// Opens the editor, as if from the list of levels, to which Back then leads.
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

/// The steps that follow a change to the draft, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Editing {
    /// Puts the draft on the board.
    Show,
    /// Looks for problems in it.
    Check,
    /// Lets the solver try it.
    Prove,
}

/// A run condition: whether the open menu is about the draft.
fn is_open(menu: Option<Res<State<Menu>>>) -> bool {
    let Some(menu) = menu else {
        return false;
    };
    matches!(
        menu.get(),
        Menu::Level
            | Menu::Editor
            | Menu::LevelRules
            | Menu::LevelTwists
            | Menu::LevelName
            | Menu::ShareLevel
    )
}
