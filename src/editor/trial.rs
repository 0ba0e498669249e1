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
    app.add_observer(try_level).add_observer(
        return_to_editor
            .run_if(playing(PlayKind::Trial))
            .run_if(in_state(Screen::Run)),
    );
}

/// Plays the draft as this kind of play, or says why it cannot be played.
#[derive(Event, Clone)]
pub(crate) struct TryLevel(pub PlayKind);

fn try_level(wanted: On<TryLevel>, draft: Res<Draft>, mut commands: Commands) {
    if let Some(refusal) = Problems::of(&draft.mode).refusal {
        commands.notify(refusal);
        return;
    }
    let session = Session::new(wanted.0.clone());
    commands.trigger(Launch::new(draft.playable().clone(), session));
}

/// Ends a trial on Pause or Back, and claims that input so that no pause menu opens.
fn return_to_editor(mut input: On<Input>, showing: Showing, mut commands: Commands) {
    let is_in_run = matches!(showing.menu(), None | Some(Menu::Result));
    let asks_to_leave = matches!(input.action, Some(Action::Pause | Action::Back)) && !input.repeat;
    if is_in_run && asks_to_leave {
        input.claim();
        commands.trigger(TO_EDITOR);
    }
}
