//! A sentence for the player, from any part of the program.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Notice>();
}

#[derive(Message, Clone, Debug)]
pub(crate) struct Notice(pub String);

pub(crate) trait Notify {
    fn notify(&mut self, text: impl ToString);
}

impl Notify for Commands<'_, '_> {
    fn notify(&mut self, text: impl ToString) {
        self.write_message(Notice(text.to_string()));
    }
}
