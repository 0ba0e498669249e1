//! Gives each player one button beside the four directions. What it does is up to a twist.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use crate::game::{Head, Run};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(hold_button);
}

/// A player's button goes down or comes up. It does nothing unless a twist uses the button.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    /// The player, counting from 0.
    pub player: usize,
    /// Whether the button is down from now on.
    pub is_down: bool,
}

/// A [`Hold`] has changed something. Replays record only these.
#[derive(Event, Clone, Copy, Debug)]
pub struct Held(pub Hold);

/// Whether the button of this head's player is down. A twist that
/// [uses the button](crate::mode::Amendments::uses_button) registers this, and gives each head one.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Holding(pub bool);

fn hold_button(
    hold: On<Hold>,
    mut heads: Query<(&Head, &mut Holding)>,
    mut run: ResMut<Run>,
    mut commands: Commands,
) {
    if !run.is_playing() {
        return;
    }
    let mut has_changed = false;
    for (head, mut holding) in &mut heads {
        if head.player == hold.player && !head.is_wild {
            has_changed |= holding.set_if_neq(Holding(hold.is_down));
        }
    }
    if has_changed {
        run.presses = run.presses.saturating_add(1);
        commands.trigger(Held(*hold));
    }
}
