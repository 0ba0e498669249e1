//! Food moves diagonally by itself, and bounces.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Barred, Board, Cell, Direction, FairPlacer, Food, Footing, Limits,
    Meaning, Mode, Servings, Settings, Thing, Tick, Turn, Twist, TwistBuilder,
};

const DIAGONALS: [Drifting; 4] = [
    Drifting(1, 1),
    Drifting(-1, 1),
    Drifting(1, -1),
    Drifting(-1, -1),
];

/// The `[drift]` table of a mode file.
#[derive(Reflect)]
struct DriftSettings {
    #[reflect(@Limits(1, 20))]
    #[reflect(@Meaning("The ticks from one step of the food to the next."))]
    every: u32,
}

impl Default for DriftSettings {
    fn default() -> Self {
        Self { every: 3 }
    }
}

pub(super) struct Drift;

impl Twist for Drift {
    const NAME: &'static str = "drift";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Drifting>()
            .add_systems(Tick::Restock, move_food);
        twist.in_turn(Turn::Last).add_stocking_systems(set_adrift);
    }

    fn settings() -> Settings {
        Settings::of::<DriftSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// The next step of a food that drifts. It has no named fields, so that JSON leaves it out.
#[derive(Component, Reflect, Clone, Copy, PartialEq, Hash)]
pub struct Drifting(
    /// The step in x, which is 1 or -1.
    pub i32,
    /// The step in y, which is 1 or -1.
    pub i32,
);

/// Gives each new food a random direction.
fn set_adrift(
    still: Query<(Entity, &Cell), (With<Food>, Without<Thing>, Without<Drifting>)>,
    mut placer: FairPlacer<Drift>,
    mut commands: Commands,
) {
    let mut still: Vec<_> = still.iter().collect();
    still.sort_by_cached_key(|(_, cell)| cell.row_order());
    for (food, _) in still {
        let choice = placer.chance().below(DIAGONALS.len() as u32);
        commands.entity(food).insert(DIAGONALS[choice as usize]);
    }
}

/// Moves each food one diagonal step, in the ticks in which that is due.
fn move_food(
    mut drifting: Query<&mut Drifting>,
    mode: Res<Mode>,
    mut servings: Servings,
    mut placer: FairPlacer<Drift>,
) {
    let settings: DriftSettings = mode.settings();
    if !servings.run.tick().is_multiple_of(settings.every) {
        return;
    }
    for serving in servings.all_where(&|serving| !serving.food.is_withheld) {
        let Ok(mut course) = drifting.get_mut(serving.entity) else {
            continue;
        };
        let barred = servings.barred_at(serving.cell);
        let Some((to, new_course)) = next_step(placer.board(), serving.cell, *course, barred)
        else {
            continue;
        };
        // Food with closed sides could kill, so it holds still rather than come near a head.
        if barred.is_some() && !placer.is_fair(to) {
            continue;
        }

        if new_course != *course {
            servings.commands.announce("bounce", serving.cell);
            *course = new_course;
        }
        placer.claim(to, Footing::Clear);
        servings.shift(serving, to);
    }
}

/// Where a food goes next, and its course from there.
///
/// It goes straight on if it can. Otherwise it bounces off whichever side is in the way, or goes
/// back.
fn next_step(
    board: &Board,
    from: Cell,
    Drifting(x, y): Drifting,
    barred: Option<Barred>,
) -> Option<(Cell, Drifting)> {
    let grid = board.grid();
    let mut courses = [(x, y), (x, -y), (-x, y), (-x, -y)];
    let is_blocked_sideways = !board.is_free(grid.step(from, horizontal(x)));
    if is_blocked_sideways {
        courses.swap(1, 2);
    }

    for (x, y) in courses {
        let to = grid.step(grid.step(from, horizontal(x)), vertical(y));
        let can_be_eaten = barred.is_none_or(|barred| barred.leaves_way_in(board, to));
        if board.is_free(to) && board.is_passable(to) && can_be_eaten {
            return Some((to, Drifting(x, y)));
        }
    }
    None
}

fn horizontal(x: i32) -> Direction {
    if x > 0 {
        Direction::Right
    } else {
        Direction::Left
    }
}

fn vertical(y: i32) -> Direction {
    if y > 0 {
        Direction::Down
    } else {
        Direction::Up
    }
}
