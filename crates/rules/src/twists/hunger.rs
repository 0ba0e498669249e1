//! A snake's health falls in every tick, and a meal restores it. A snake that has none left dies.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Cell, Died, Gait, Head, Health, Limits, Meaning, Mode,
    Settings, Spread, Tick, Turn, Twist, TwistBuilder, meals,
};

/// Full health lasts this much longer than the board's longest trip, to allow for going round a
/// body.
const SPARE_TICKS: u32 = 12;
/// The player hears a warning at each of these amounts of health.
const WARNINGS_AT: [u32; 3] = [12, 8, 4];

/// The `[hunger]` table of a mode file.
#[derive(Reflect)]
struct HungerSettings {
    #[reflect(@Limits(1, 100))]
    #[reflect(@Meaning("How much of full health a meal gives back, in percent."))]
    refill_percent: u32,
}

impl Default for HungerSettings {
    fn default() -> Self {
        Self {
            refill_percent: 100,
        }
    }
}

pub(super) struct Hunger;

impl Twist for Hunger {
    const NAME: &'static str = "hunger";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Health>()
            .add_setup_systems(give_health);
        twist.in_turn(Turn::Last).add_systems(Tick::Eat, starve);
    }

    fn settings() -> Settings {
        Settings::of::<HungerSettings>()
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

/// Gives each head full health: the mode's `snake.health`, or else enough for the longest trip.
fn give_health(
    heads: Query<Entity, With<Head>>,
    mode: Res<Mode>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let trips_per_meal = 1 + mode.amendments().extra_trips;
    let enough = longest_trip(&mode, &board) * trips_per_meal + SPARE_TICKS;
    let full_health = mode.snake.health.unwrap_or(enough);
    for head in &heads {
        commands.entity(head).insert(Health {
            health: full_health,
            full_health,
        });
    }
}

/// Estimates the longest trip on the board: from the cell that is furthest from the start, to the
/// cell that is furthest from that one.
fn longest_trip(mode: &Mode, board: &Board) -> u32 {
    let start = mode.opening_bodies()[0][0];
    let (far_end, _) = furthest_from(start, board);
    let (_, steps) = furthest_from(far_end, board);
    steps
}

/// The cell that takes the most steps to reach, and those steps.
fn furthest_from(start: Cell, board: &Board) -> (Cell, u32) {
    let spread = Spread::from(board.grid(), &[start], &|cell, _| board.is_in_play(cell));
    let furthest = spread.cells.last().copied().unwrap_or(start);
    (furthest, spread.steps_to(furthest).unwrap_or(0))
}

/// So many percent of an amount of health, rounded up.
fn share_of(health: u32, percent: u32) -> u32 {
    let share = (u64::from(health) * u64::from(percent)).div_ceil(100);
    share.try_into().unwrap_or(u32::MAX)
}

/// Lowers or restores each snake's health, and kills one that has none left.
fn starve(
    mut ate: MessageReader<Ate>,
    mut heads: Query<(&Head, &Cell, &mut Health, Option<&Gait>)>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    let settings: HungerSettings = mode.settings();
    let meals = meals(&mut ate);
    for (head, &cell, mut own, gait) in &mut heads {
        // Another snake's dash makes more ticks, which must not starve this one sooner.
        if matches!(gait, Some(Gait::Resting { .. })) {
            continue;
        }
        let own_meals = meals.iter().filter(|meal| meal.player == head.player());
        let eaten = own_meals.count() as u32;
        if !head.is_alive() {
            // A dead snake is kept at full health, in case another twist brings it back.
            own.health = own.full_health;
        } else if eaten > 0 {
            let refill = share_of(own.full_health, eaten * settings.refill_percent);
            own.health = own.health.saturating_add(refill).min(own.full_health);
        } else {
            own.health = own.health.saturating_sub(1);
        }

        // A player's snakes all have the same health, so only the main one reports it.
        if !head.is_main() {
            continue;
        }
        if own.health == 0 {
            commands.write_message(Died::by("hunger", head));
        } else if WARNINGS_AT.contains(&own.health) {
            commands.announce("pang", cell);
        }
    }
}
