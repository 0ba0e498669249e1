//! Lets any part of the program show the player a sentence. `ui/notices.rs` draws it.

use bevy::prelude::*;
use coil_rules::localization::Phrase;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Notice>();
}

/// A sentence to show at the bottom of the window for a few seconds.
#[derive(Message, Clone, Debug)]
pub(crate) struct Notice(pub Phrase);

/// Adds `commands.notify(…)`, so that a system needs no `MessageWriter` to send a [`Notice`].
pub(crate) trait Notify {
    fn notify(&mut self, sentence: impl Into<Phrase>);
}

impl Notify for Commands<'_, '_> {
    fn notify(&mut self, sentence: impl Into<Phrase>) {
        self.write_message(Notice(sentence.into()));
    }
}
