//! A run, stopped.

use std::sync::Arc;

use bevy::prelude::*;

use super::{quit, restart_on_its_key};
use crate::{
    game::end_run,
    input::{Action, Input},
    mode::Mode,
    session::{Screen, go_on, restart},
    ui::menu::{Item, Menu},
};

pub(super) fn menu(world: &World) -> Menu {
    let items = [
        Some(Item::action("Resume", go_on)),
        Some(Item::action("Restart", restart)),
        // For a finger, which has no Confirm.
        world.resource::<Mode>().play.confirm_ends.then(|| Item::action("End the run", end_run)),
        Some(Item::link("Settings", Screen::Settings)),
        Some(Item::link("Main menu", Screen::Title)),
        quit(),
    ];
    Menu {
        items: items.into_iter().flatten().collect(),
        back: Some(Arc::new(go_on)),
        intercept: Some(shortcuts),
        ..Menu::new("Paused", 0.46)
    }
}

fn shortcuts(world: &mut World, input: Input) -> bool {
    let resumes = input.action == Some(Action::Pause) && !input.repeat;
    if resumes {
        go_on(world);
    }
    resumes || restart_on_its_key(world, input)
}
