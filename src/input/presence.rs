//! Notices when the player leaves the window.

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use super::{Input, Reading};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>()
        .add_message::<PlayerLeft>()
        .add_observer(|_: On<Input>, mut presence: ResMut<Presence>| {
            if *presence == Presence::Expected {
                *presence = Presence::Here;
            }
        })
        .add_systems(PreUpdate, follow_focus.before(Reading::Devices));
}

/// The window has lost the focus, or been hidden.
#[derive(Message)]
pub(crate) struct PlayerLeft;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Presence {
    /// A new window reports that it has no focus, and that is no player leaving.
    #[default]
    Expected,
    Here,
    Away,
}

fn follow_focus(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut presence: ResMut<Presence>,
    mut left: MessageWriter<PlayerLeft>,
) {
    left.write_batch(
        occlusion
            .read()
            .filter(|change| change.occluded)
            .map(|_| PlayerLeft),
    );
    for change in focus.read() {
        if change.focused {
            *presence = Presence::Here;
        } else if *presence != Presence::Expected {
            *presence = Presence::Away;
            left.write(PlayerLeft);
        }
    }
}
