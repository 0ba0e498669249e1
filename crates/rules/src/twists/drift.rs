//! Food moves diagonally, more slowly than the snake, and bounces.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Barred, Board, Cell, Direction, FairPlacer, Food, Footing, Servings,
    Thing, Tick, Turn, Twist, TwistBuilder,
};

const TICKS_PER_STEP: u32 = 3;

pub(super) struct Drift;

impl Twist for Drift {
    const NAME: &'static str = "drift";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Drifting>()
            .add_systems(Tick::Restock, float);
        twist.in_turn(Turn::Last).add_stocking_systems(set_adrift);
    }

    fn amendments() -> Amendments {
        Amendments {
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// On a food: its next step, in which x and y are each 1 or -1.
#[derive(Component, Reflect, Clone, Copy, Hash)]
pub struct Drifting(pub i32, pub i32);

fn set_adrift(
    still: Query<(Entity, &Cell), (With<Food>, Without<Thing>, Without<Drifting>)>,
    mut placer: FairPlacer<Drift>,
    mut commands: Commands,
) {
    let mut still: Vec<_> = still.iter().collect();
    still.sort_unstable_by_key(|(_, cell)| cell.row_order());
    for (food, _) in still {
        let (x, y) = [(1, 1), (-1, 1), (1, -1), (-1, -1)][placer.chance().below(4) as usize];
        commands.entity(food).insert(Drifting(x, y));
    }
}

fn float(
    mut drifting: Query<&mut Drifting>,
    mut servings: Servings,
    mut placer: FairPlacer<Drift>,
) {
    let tick = servings.run.tick();
    if !tick.is_multiple_of(TICKS_PER_STEP) {
        return;
    }
    for serving in servings.all_where(&|serving| !serving.food.is_withheld) {
        let Ok(mut course) = drifting.get_mut(serving.entity) else {
            continue;
        };
        let (board, barred) = (placer.board(), servings.barred_at(serving.cell));
        let Some((to, next)) = bounce(board, serving.cell, *course, barred) else {
            continue;
        };
        // What has solid sides holds still rather than come near a head.
        if barred.is_none() || placer.is_fair(to) {
            if (next.0, next.1) != (course.0, course.1) {
                servings.commands.announce("bounce", serving.cell);
                *course = next;
            }
            placer.claim(to, Footing::Clear);
            servings.shift(serving, to);
        }
    }
}

/// Straight on, or else off whichever side is in the way, or else back.
fn bounce(
    board: &Board,
    from: Cell,
    Drifting(x, y): Drifting,
    barred: Option<Barred>,
) -> Option<(Cell, Drifting)> {
    let grid = board.grid();
    let across = |x| {
        grid.step(
            from,
            if x > 0 {
                Direction::Right
            } else {
                Direction::Left
            },
        )
    };
    let sides = if board.is_free(across(x)) {
        [(x, -y), (-x, y)]
    } else {
        [(-x, y), (x, -y)]
    };
    [(x, y), sides[0], sides[1], (-x, -y)]
        .into_iter()
        .find_map(|(x, y)| {
            let to = grid.step(
                across(x),
                if y > 0 {
                    Direction::Down
                } else {
                    Direction::Up
                },
            );
            let can_be_entered = barred.is_none_or(|barred| barred.leaves_way_in(board, to));
            (board.is_free(to) && board.is_passable(to) && can_be_entered)
                .then_some((to, Drifting(x, y)))
        })
}
