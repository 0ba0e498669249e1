//! Battlesnake's royale: hazards close in from a random side at intervals, and cost health.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Cell, Chance, Hazards, Head, Health, Limits, Meaning, Mode,
    Run, Settings, Tick, Twist, TwistBuilder, meals,
};

/// The `[battlesnake-royale]` table of a mode file.
#[derive(Reflect)]
pub struct RoyaleSettings {
    /// Battlesnake's `shrinkEveryNTurns`.
    #[reflect(@Limits(1, 1000))]
    #[reflect(@Meaning("The ticks from one new row or column of hazards to the next."))]
    pub every: u32,
    /// Battlesnake's `hazardDamagePerTurn`.
    #[reflect(@Limits(0, 100))]
    #[reflect(@Meaning("The health that a tick on a hazard costs, on top of the usual 1."))]
    pub damage: u32,
}

impl Default for RoyaleSettings {
    fn default() -> Self {
        Self {
            every: 25,
            damage: 14,
        }
    }
}

pub(super) struct Royale;

impl Twist for Royale {
    const NAME: &'static str = "battlesnake-royale";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_resource::<Hazards>()
            .add_setup_systems(copy_damage)
            .add_systems(Tick::Eat, (copy_damage, hurt))
            .add_systems(Tick::Restock, close_in);
    }

    fn settings() -> Settings {
        Settings::of::<RoyaleSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            needs: Some("battlesnake"),
            is_unlisted: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// Tells pilots what a hazard costs. The inspector may change that in mid-run.
fn copy_damage(mode: Res<Mode>, mut hazards: ResMut<Hazards>) {
    hazards.damage = mode.settings::<RoyaleSettings>().damage;
}

/// Takes health from each head on a hazard. The twist `battlesnake` then kills one that has none.
fn hurt(
    mut ate: MessageReader<Ate>,
    mut heads: Query<(&Head, &Cell, &mut Health)>,
    hazards: Res<Hazards>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let meals = meals(&mut ate);
    for (head, &cell, mut own) in &mut heads {
        let has_eaten = meals.iter().any(|meal| meal.snake == head.snake());
        if head.is_alive() && !has_eaten && hazards.contains(cell, board.grid()) {
            own.health = own.health.saturating_sub(hazards.damage);
            commands.announce("sting", cell);
        }
    }
}

/// Adds a row or a column of hazards when that is due.
fn close_in(
    mode: Res<Mode>,
    run: Res<Run>,
    mut hazards: ResMut<Hazards>,
    mut chance: Chance<Royale>,
) {
    if run
        .tick()
        .is_multiple_of(mode.settings::<RoyaleSettings>().every)
    {
        let depth = &mut hazards.depths[chance.below(4) as usize];
        *depth = depth.saturating_add(1);
    }
}
