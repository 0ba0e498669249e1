//! A dead snake turns into food, and its player starts again short.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Barred, Board, Bodies, Body, Cell, Died, Direction, FairPlacer, Food,
    Footing, Head, Limits, Meaning, Mode, Run, Settings, Solid, Thing, Tick, Turn, Twist,
    TwistBuilder,
};

/// A snake comes back with at most this length.
const MAX_LENGTH: u32 = 3;
/// It has this many free cells ahead of it, where the board has room.
const RUNWAY: i32 = 5;
/// It is more than this many steps from other heads, and from dangers where the board has room.
const SAFE_STEPS: u32 = 3;
/// One dead snake leaves at most this much food.
const MOST_FOOD: usize = 100;

/// The `[remains]` table of a mode file.
#[derive(Reflect)]
struct RemainsSettings {
    #[reflect(@Limits(1, 100))]
    #[reflect(@Meaning("The ticks from a death until the player is back."))]
    wait: u32,
    #[reflect(@Limits(1, 30))]
    #[reflect(@Meaning("The ticks for which a snake that is back stands still."))]
    still: u32,
    #[reflect(@Limits(1, 10))]
    #[reflect(@Meaning("One in this many segments of a dead snake turns into food."))]
    every: u32,
}

impl Default for RemainsSettings {
    fn default() -> Self {
        // A snake that has come back stands still so that its player can find it.
        Self {
            wait: 8,
            still: 6,
            every: 2,
        }
    }
}

pub(super) struct Remains;

impl Twist for Remains {
    const NAME: &'static str = "remains";

    fn rules(twist: &mut TwistBuilder) {
        twist.add_component::<Away>();
        // This runs before other twists place anything, so that they keep clear of the new head.
        twist
            .in_turn(Turn::First)
            .add_systems(Tick::Restock, count_down);
        twist.add_systems(Tick::Judge, turn_into_food);
    }

    fn settings() -> Settings {
        Settings::of::<RemainsSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            clashes_with: Some(("crowd", "clash-crowd-remains")),
            respawns_for: Some(Duration::from_secs(90)),
            changes_food_by_commands: true,
            ..default()
        }
    }
}

/// The ticks until a head that has died moves again.
#[derive(Component, Reflect, Clone, Hash)]
struct Away(u32);

/// Leaves food on some of the segments of each snake that has died.
fn turn_into_food(
    mut deaths: MessageReader<Died>,
    snakes: Query<(Entity, &Head, &Body)>,
    cells: Query<&Cell>,
    mode: Res<Mode>,
    mut placer: FairPlacer<Remains>,
    mut commands: Commands,
) {
    let settings: RemainsSettings = mode.settings();
    let dead: Vec<usize> = deaths.read().map(|death| death.player).collect();
    for (entity, head, body) in &snakes {
        if !dead.contains(&head.player()) {
            continue;
        }
        commands
            .entity(entity)
            .insert(Away(settings.wait + settings.still));
        let segments = body.iter().step_by(settings.every as usize);
        for &cell in cells.iter_many(segments.take(MOST_FOOD)) {
            if placer.board().is_free(cell) {
                placer.claim(cell, Footing::Clear);
                commands.spawn((Food::worth(1, 1), cell));
            }
        }
    }
}

/// Brings each dead snake back when its time has come, and then holds it still for a moment.
fn count_down(
    mut heads: Query<(Entity, &mut Head, &mut Away)>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let settings: RemainsSettings = mode.settings();
    let mut due_players = Vec::new();
    for (entity, mut head, mut away) in &mut heads {
        // The count stops for as long as a dead snake waits for room.
        if head.is_alive() || away.0 > settings.still {
            away.0 = away.0.saturating_sub(1);
        }
        if away.0 == 0 {
            commands.entity(entity).remove::<Away>();
        } else if head.is_alive() {
            head.refuse_move();
        } else if away.0 <= settings.still && head.is_main() && !run.has_left(head.player()) {
            due_players.push(head.player());
        }
    }

    // Each is placed and revived before the next, which must keep clear of it. Those are two
    // systems, since `FairPlacer` and `Bodies` both change the board, and `pipe` hands one's result
    // to the other.
    due_players.sort_unstable();
    for player in due_players {
        commands.run_system_cached_with(find_place.pipe(revive), player);
    }
}

/// Where a player's snake comes back.
struct Comeback {
    player: usize,
    /// Its cells, head first.
    body: Vec<Cell>,
}

/// Picks the cells on which a player's snake comes back. `In` is the input that the caller passes.
fn find_place(
    In(player): In<usize>,
    things: Query<(&Cell, Option<&Food>, Has<Solid>, Has<Barred>), With<Thing>>,
    mode: Res<Mode>,
    mut placer: FairPlacer<Remains>,
) -> Option<Comeback> {
    let mut dangers = Vec::new();
    for (&cell, food, is_solid, is_barred) in &things {
        let is_poison = food.is_some_and(|food| food.points < 0);
        if is_solid || is_barred || is_poison {
            dangers.push(cell);
        }
    }
    let needs = Needs {
        length: mode.snake.length.min(MAX_LENGTH) as i32,
        other_heads: placer.living_heads(),
    };

    let has_runway = |board: &Board, head| needs.body_at(board, head, RUNWAY).is_some();
    let is_ideal =
        |board: &Board, head| has_runway(board, head) && is_far_from(board, head, &dangers);
    let can_move = |board: &Board, head| needs.body_at(board, head, 1).is_some();
    let head = placer.draw_cell(&[&is_ideal, &has_runway, &can_move])?;

    let board = placer.board();
    let body = needs
        .body_at(board, head, RUNWAY)
        .or_else(|| needs.body_at(board, head, 1))?;
    Some(Comeback { player, body })
}

/// What a snake needs room for.
struct Needs {
    length: i32,
    other_heads: Vec<Cell>,
}

impl Needs {
    /// A straight body with its head on this cell and `runway` free cells ahead, if one fits.
    fn body_at(&self, board: &Board, head: Cell, runway: i32) -> Option<Vec<Cell>> {
        for direction in Direction::ALL {
            let body: Vec<Cell> = (0..self.length)
                .map(|steps| head.shifted(direction, -steps))
                .collect();
            let mut line = body.clone();
            line.extend((1..=runway).map(|steps| head.shifted(direction, steps)));

            let is_safe = body
                .iter()
                .all(|&cell| is_far_from(board, cell, &self.other_heads));
            if is_safe && is_clear(board, &line) {
                return Some(body);
            }
        }
        None
    }
}

/// Whether all these cells are free, and so are the cells that are tied to them, with no overlap.
fn is_clear(board: &Board, line: &[Cell]) -> bool {
    line.iter().all(|&cell| {
        let tied = board.tied_cell(cell);
        let overlaps = tied != cell && line.contains(&tied);
        board.is_free(cell) && board.is_free(tied) && !overlaps
    })
}

fn is_far_from(board: &Board, cell: Cell, others: &[Cell]) -> bool {
    others
        .iter()
        .all(|&other| board.distance(cell, other) > SAFE_STEPS)
}

fn revive(In(comeback): In<Option<Comeback>>, mut bodies: Bodies, mut commands: Commands) {
    if let Some(Comeback { player, body }) = comeback {
        bodies.revive(player, &body);
        commands.announce("return", body[0]);
    }
}
