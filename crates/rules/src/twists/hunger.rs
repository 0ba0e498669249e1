//! Health falls every tick, a meal restores it, and none left is death.

use bevy_ecs::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Cell, Died, Head, Health, Mode, Spread, Tick, Turn, Twist,
    TwistBuilder, meals,
};

/// Beyond the board's longest trip, for the way round a body.
const SPARE_TICKS: u32 = 12;

pub(super) struct Hunger;

impl Twist for Hunger {
    const NAME: &'static str = "hunger";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Health>().add_setup_systems(fill_up);
        twist.in_turn(Turn::Last).add_systems(Tick::Eat, starve);
    }

    fn amendments() -> Amendments {
        Amendments {
            is_timeless: true,
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

fn fill_up(
    heads: Query<Entity, With<Head>>,
    (mode, board): (Res<Mode>, Res<Board>),
    mut commands: Commands,
) {
    // From the start to the furthest cell, and from there to the furthest again.
    let furthest = |(from, _)| {
        let spread = Spread::from(board.grid(), &[from], &|cell, _| board.is_in_play(cell));
        let last = spread.cells.last().copied().unwrap_or(from);
        (last, spread.steps_to(last).unwrap_or(0))
    };
    let (_, longest_trip) = furthest(furthest((mode.opening_bodies()[0][0], 0)));
    let enough = longest_trip * (1 + mode.amendments().extra_trips) + SPARE_TICKS;
    let full_health = mode.snake.health.unwrap_or(enough);
    for head in &heads {
        commands.entity(head).insert(Health {
            health: full_health,
            full_health,
        });
    }
}

fn starve(
    mut ate: MessageReader<Ate>,
    mut heads: Query<(&Head, &Cell, &mut Health)>,
    mut commands: Commands,
) {
    let meals = meals(&mut ate);
    for (head, &cell, mut own) in &mut heads {
        let is_fed = !head.is_alive() || meals.iter().any(|meal| meal.player == head.player());
        own.health = if is_fed {
            own.full_health
        } else {
            own.health.saturating_sub(1)
        };
        match own.health {
            _ if !head.is_main() => {}
            0 => _ = commands.write_message(Died::by("hunger", head)),
            4 | 8 | 12 => commands.announce("pang", cell),
            _ => {}
        }
    }
}
