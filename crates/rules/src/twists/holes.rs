//! A head may cross its own body on some diagonals. By default those are a chessboard's black
//! squares.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Board, Body, Cell, Head, Limits, Meaning, Mode, Settings, Tick, Twist,
    TwistBuilder,
};

/// The `[holes]` table of a mode file.
#[derive(Reflect)]
struct HolesSettings {
    #[reflect(@Limits(2, 8))]
    #[reflect(@Meaning("The body is thin on the cells where x + y is a multiple of this."))]
    every: u32,
}

impl Default for HolesSettings {
    fn default() -> Self {
        Self { every: 2 }
    }
}

pub(super) struct Holes;

impl Twist for Holes {
    const NAME: &'static str = "holes";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_systems(Tick::Collide, announce_crossings);
    }

    fn settings() -> Settings {
        Settings::of::<HolesSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            crossable_cells: Some(crossable_cells),
            is_timeless: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// For each cell in row order, whether a body is thin there.
fn crossable_cells(mode: &Mode) -> Vec<bool> {
    let settings: HolesSettings = mode.settings();
    let is_thin = |Cell { x, y }| (x + y) % settings.every as i32 == 0;
    mode.grid().cells().map(is_thin).collect()
}

fn announce_crossings(
    heads: Query<(&Head, &Cell, &Body)>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (head, &cell, body) in &heads {
        let is_on_own_body = board.segments_at(cell, head.snake()) > 1;
        if body.moved && is_on_own_body && board.is_crossable(cell) {
            commands.announce("cross", cell);
        }
    }
}
