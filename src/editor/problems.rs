//! Keeps the draft's [`Problems`] up to date, for the editor to mark.

use bevy::prelude::*;
use coil_rules::mode::Problems;

use super::{Draft, Editing, is_open};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Problems>().add_systems(
        Update,
        find_problems
            .in_set(Editing::Check)
            .run_if(is_open.and_then(resource_changed::<Draft>)),
    );
}

fn find_problems(draft: Res<Draft>, mut problems: ResMut<Problems>) {
    problems.set_if_neq(Problems::of(&draft.mode));
}
