//! Tries the draft out. The key that starts a trial ends it too.

use bevy::prelude::*;
use coil_rules::mode::Problems;

use super::{Draft, TO_EDITOR};
use crate::{
    input::{Action, Input},
    notice::Notify,
    screen::{Menu, Screen, Showing},
    session::{PlayKind, Session, events::Launch, playing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(
        come_back
            .run_if(playing(PlayKind::Trial))
            .run_if(in_state(Screen::Run)),
    );
}

/// Plays the draft as this kind of play, or says why it cannot be played.
#[derive(Event, Clone)]
pub(crate) struct TryLevel(pub PlayKind);

fn start(wanted: On<TryLevel>, draft: Res<Draft>, mut commands: Commands) {
    match Problems::of(&draft.mode).refusal {
        Some(refusal) => commands.notify(refusal),
        None => commands.trigger(Launch::new(
            draft.playable().clone(),
            Session::new(wanted.0.clone()),
        )),
    }
}

fn come_back(mut input: On<Input>, showing: Showing, mut commands: Commands) {
    let is_in_run = matches!(showing.menu(), None | Some(Menu::Result));
    if matches!(input.action, Some(Action::Pause | Action::Back)) && !input.repeat && is_in_run {
        input.claim();
        commands.trigger(TO_EDITOR);
    }
}
