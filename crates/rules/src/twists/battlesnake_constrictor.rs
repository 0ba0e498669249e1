//! Battlesnake's constrictor: once a snake is uncoiled it grows in every move, and it never starves.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Body, Cell, Head, Health, Run, Score, Tick, Twist, TwistBuilder, Wake,
};

pub(super) struct Constrictor;

impl Twist for Constrictor {
    const NAME: &'static str = "battlesnake-constrictor";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Wake>()
            .add_setup_systems((mark_wakes, hold_tails))
            .add_systems(Tick::Eat, score_moves)
            .add_systems(Tick::Judge, (hold_tails, restore_health));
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

/// Tells pilots not to count on any cell of a body becoming free again.
fn mark_wakes(heads: Query<Entity, With<Head>>, mut commands: Commands) {
    for head in &heads {
        commands.entity(head).insert(Wake(u32::MAX));
    }
}

/// Has a snake grow in its next move, unless its tail is coiled and so stays where it is anyway.
fn hold_tails(mut snakes: Query<(Entity, &mut Head, &Body)>, cells: Query<&Cell>) {
    for (entity, mut head, body) in &mut snakes {
        let mut from_tail = body.iter().rev().chain([entity]);
        let mut next_cell = || cells.get(from_tail.next()?).ok();
        let tail = next_cell();
        let before_tail = next_cell();
        if head.is_alive() && tail != before_tail {
            head.growth = head.growth.max(1);
        }
    }
}

fn restore_health(mut heads: Query<(&Head, &mut Health)>) {
    for (head, mut own) in &mut heads {
        if head.is_alive() {
            own.health = own.full_health;
        }
    }
}

/// Gives a point for each move, since there is no food to score with.
fn score_moves(
    mut heads: Query<(&Head, &Cell, &mut Score)>,
    run: Res<Run>,
    mut commands: Commands,
) {
    for (head, &cell, mut score) in &mut heads {
        if !head.is_alive() {
            continue;
        }
        score.0 = score.0.saturating_add(1);
        if run.tick() == 1 {
            commands.announce("uncoil", cell);
        }
    }
}
