//! A sentence for the player, from any part of the program.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Notice>();
}

#[derive(Message, Clone, Debug)]
pub(crate) struct Notice(pub String);

pub(crate) fn notify(world: &mut World, text: impl ToString) {
    world.write_message(Notice(text.to_string()));
}
