//! How far a long replay has been played through.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    session::{
        Screen,
        viewer::{self, Loading},
    },
    ui::{
        Ui,
        menu::{Item, Menu, refresh_menu},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh_menu.before(Ui::Think).run_if(in_state(Screen::Loading)));
}

pub(super) fn menu(world: &World) -> Menu {
    let progress = world.non_send::<Loading>().progress();
    // In tens, since a screen reader says each change.
    let so_far = format!("{}% so far", (progress * 10.0) as u32 * 10);
    Menu {
        progress: Some(progress),
        items: vec![Item::action("Cancel", viewer::close).value(so_far)],
        back: Some(Arc::new(viewer::close)),
        ..Menu::new("Opening the replay", 0.3)
    }
}
