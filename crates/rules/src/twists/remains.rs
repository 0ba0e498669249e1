//! A dead snake turns into food, and its player starts again short.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Barred, Board, Bodies, Body, Cell, Died, Direction, FairPlacer, Food,
    Footing, Head, Mode, Run, Solid, Thing, Tick, Turn, Twist, TwistBuilder,
};

const TICKS_DEAD: u32 = 8;
/// Time for its player to find it.
const TICKS_STILL: u32 = 6;
const LENGTH: u32 = 3;
const RUNWAY: i32 = 5;
const MOST_FOOD: usize = 100;

pub(super) struct Remains;

impl Twist for Remains {
    const NAME: &'static str = "remains";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Away>();
        // Before other twists place anything, so that they keep clear of the new head.
        twist
            .in_turn(Turn::First)
            .add_systems(Tick::Restock, come_back);
        twist.add_systems(Tick::Judge, turn_into_food);
    }

    fn amendments() -> Amendments {
        Amendments {
            respawns_for: Some(Duration::from_secs(90)),
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// On a head: the ticks until it moves again.
#[derive(Component, Reflect, Clone, Hash)]
struct Away(u32);

fn turn_into_food(
    mut died: MessageReader<Died>,
    heads: Query<(Entity, &Head, &Body)>,
    cells: Query<&Cell>,
    mut placer: FairPlacer<Remains>,
    mut commands: Commands,
) {
    let dead = Vec::from_iter(died.read().map(|death| death.player));
    for (entity, _, body) in heads
        .iter()
        .filter(|(_, head, _)| dead.contains(&head.player()))
    {
        commands
            .entity(entity)
            .insert(Away(TICKS_DEAD + TICKS_STILL));
        for &cell in cells.iter_many(body.iter().step_by(2).take(MOST_FOOD)) {
            if placer.board().is_free(cell) {
                placer.claim(cell, Footing::Clear);
                commands.spawn((Food::worth(1, 1), cell));
            }
        }
    }
}

fn come_back(
    mut heads: Query<(Entity, &mut Head, &mut Away)>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let mut due = Vec::new();
    for (entity, mut head, mut away) in &mut heads {
        if head.is_alive() || away.0 > TICKS_STILL {
            away.0 = away.0.saturating_sub(1);
        }
        match away.0 {
            0 => _ = commands.entity(entity).remove::<Away>(),
            _ if head.is_alive() => head.refuse_move(),
            ..=TICKS_STILL if head.is_main() && !run.has_left(head.player()) => {
                due.push(head.player())
            }
            _ => {}
        }
    }
    due.sort_unstable();
    for player in due {
        commands.run_system_cached_with(find_place.pipe(revive), player);
    }
}

fn find_place(
    In(player): In<usize>,
    things: Query<(&Cell, Option<&Food>, Has<Solid>, Has<Barred>), With<Thing>>,
    mode: Res<Mode>,
    mut placer: FairPlacer<Remains>,
) -> Option<(usize, Vec<Cell>)> {
    let is_danger = |food: Option<&Food>, is_solid, is_barred| {
        is_solid || is_barred || food.is_some_and(|food| food.points < 0)
    };
    let dangers = Vec::from_iter(
        things
            .iter()
            .filter(|&(_, food, a, b)| is_danger(food, a, b))
            .map(|(&cell, ..)| cell),
    );
    let (heads, length) = (placer.living_heads(), mode.snake.length.min(LENGTH) as i32);
    let body = |board: &Board, head: Cell, runway: i32| {
        Direction::ALL.into_iter().find_map(|way| {
            let line = Vec::from_iter(
                (1 - length..=runway)
                    .rev()
                    .map(|steps| head.shifted(way, steps)),
            );
            let is_clear = |&cell: &Cell| {
                let tied = board.tied_cell(cell);
                board.is_free(cell)
                    && board.is_free(tied)
                    && (tied == cell || !line.contains(&tied))
            };
            let is_far = |&cell: &Cell| heads.iter().all(|&other| board.distance(cell, other) > 3);
            (line.iter().all(is_clear) && line[runway as usize..].iter().all(is_far))
                .then(|| line[runway as usize..].to_vec())
        })
    };
    let is_ideal = |board: &Board, head| {
        body(board, head, RUNWAY).is_some()
            && dangers
                .iter()
                .all(|&danger| board.distance(head, danger) > 3)
    };
    let has_runway = |board: &Board, head| body(board, head, RUNWAY).is_some();
    let head = placer.draw_cell(&[&is_ideal, &has_runway, &|board, head| {
        body(board, head, 1).is_some()
    }])?;
    Some((
        player,
        body(placer.board(), head, RUNWAY).or_else(|| body(placer.board(), head, 1))?,
    ))
}

fn revive(In(place): In<Option<(usize, Vec<Cell>)>>, mut bodies: Bodies, mut commands: Commands) {
    if let Some((player, cells)) = place {
        bodies.revive(player, &cells);
        commands.announce("return", cells[0]);
    }
}
