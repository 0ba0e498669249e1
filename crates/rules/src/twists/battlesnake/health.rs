//! Health falls in every tick, and a meal restores it. A snake that has none left, or has left the
//! board, is gone before the others' collisions are checked.

use bevy_ecs::prelude::*;

use crate::twist_api::{
    Announce, Ate, Board, Bodies, Cause, Cell, Died, Hazards, Head, Health, Mode, meals,
};

/// Full health, unless the mode's `snake.health` says otherwise.
const FULL_HEALTH: u32 = 100;
/// The player hears a warning at each of these amounts of health.
const WARNINGS_AT: [u32; 3] = [12, 8, 4];

pub(super) fn give_health(
    heads: Query<Entity, With<Head>>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    let full_health = mode.snake.health.unwrap_or(FULL_HEALTH);
    for head in &heads {
        commands.entity(head).insert(Health {
            health: full_health,
            full_health,
        });
    }
}

/// Lowers or restores each living snake's health.
pub(super) fn starve(
    mut ate: MessageReader<Ate>,
    mut heads: Query<(&Head, &Cell, &mut Health)>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    let meals = meals(&mut ate);
    for (head, &cell, mut own) in &mut heads {
        let has_eaten = meals.iter().any(|meal| meal.player == head.player());
        let will_come_back = !head.is_alive() && mode.respawns_for().is_some();
        if has_eaten || will_come_back {
            own.health = own.full_health;
        } else if head.is_alive() {
            own.health = own.health.saturating_sub(1);
            if WARNINGS_AT.contains(&own.health) {
                commands.announce("weakening", cell);
            }
        }
    }
}

/// Kills the snakes that have no health left, and those that have left the board.
pub(super) fn eliminate_early(
    heads: Query<(&Head, &Cell, &Health)>,
    hazards: Option<Res<Hazards>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let grid = board.grid();
    let mut deaths = Vec::new();
    for (head, &cell, own) in &heads {
        if !head.is_alive() {
            continue;
        }
        let is_in_hazard = hazards
            .as_ref()
            .is_some_and(|band| band.contains(cell, grid));
        if own.health == 0 && is_in_hazard {
            deaths.push(Died::by("hazard", head));
        } else if own.health == 0 {
            deaths.push(Died::by("hunger", head));
        } else if grid.index(cell).is_none() {
            let mut death = Died::new(head.player(), Cause::Wall);
            death.snake = head.snake();
            deaths.push(death);
        }
    }

    // A query has no fixed order, but a replay must report its deaths just as the run did.
    deaths.sort_by_cached_key(|death| death.snake);
    for death in deaths {
        // `Bodies` changes the heads that this system reads, so it needs a system of its own.
        commands.run_system_cached_with(kill, death);
    }
}

fn kill(In(death): In<Died>, mut bodies: Bodies) {
    bodies.kill_at_once(death);
}
