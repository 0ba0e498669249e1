//! A sentence for the player, from any part of the program.

use bevy::prelude::*;
use coil_rules::localization::Phrase;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Notice>();
}

#[derive(Message, Clone, Debug)]
pub(crate) struct Notice(pub Phrase);

pub(crate) trait Notify {
    fn notify(&mut self, sentence: impl Into<Phrase>);
}

impl Notify for Commands<'_, '_> {
    fn notify(&mut self, sentence: impl Into<Phrase>) {
        self.write_message(Notice(sentence.into()));
    }
}
