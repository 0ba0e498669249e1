//! Notices when the player leaves the window, so that the game can pause.

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use super::{Input, Reading};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>();
    app.add_message::<PlayerLeft>();
    app.add_observer(notice_first_input);
    app.add_systems(PreUpdate, follow_focus.before(Reading::Devices));
}

/// The window has lost the focus, or been hidden.
#[derive(Message)]
pub(crate) struct PlayerLeft;

/// Whether the player is at the window.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Presence {
    /// The player has not come yet. A new window reports that it has no focus, but nobody has left
    /// it.
    #[default]
    Expected,
    Here,
    Away,
}

fn notice_first_input(_: On<Input>, mut presence: ResMut<Presence>) {
    if *presence == Presence::Expected {
        *presence = Presence::Here;
    }
}

/// Keeps [`Presence`] up to date, and writes [`PlayerLeft`] when the window is left or hidden.
fn follow_focus(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut presence: ResMut<Presence>,
    mut left: MessageWriter<PlayerLeft>,
) {
    for change in occlusion.read() {
        if change.occluded {
            left.write(PlayerLeft);
        }
    }
    for change in focus.read() {
        if change.focused {
            *presence = Presence::Here;
        } else if *presence != Presence::Expected {
            *presence = Presence::Away;
            left.write(PlayerLeft);
        }
    }
}
