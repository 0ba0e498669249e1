//! The outer rows and columns flood one at a time, after a warning, and fall back at meals.

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashSet;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Cell, Died, Direction, Food, FromMap, Grid, Harmful, Head,
    Mode, Run, Segment, Solid, Spread, Temporary, Thing, Tick, Turn, Twist, TwistBuilder, meals,
};

const WARNING: u32 = 10;
/// So many rows and columns stay dry on any board, and a third of them on a larger one.
const LEAST_DRY: i32 = 4;
const MOST_LINES: i32 = 24;

pub(super) struct Storm;

impl Twist for Storm {
    const NAME: &'static str = "storm";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_component::<Tide>()
            .add_component::<Flood>()
            .add_component::<Harmful>()
            .add_resource::<Weather>();
        twist
            .in_turn(Turn::First)
            .add_systems(Tick::Move, (rise, drown))
            .add_systems(Tick::Collide, (fall_back, warn));
    }

    fn amendments() -> Amendments {
        Amendments {
            lacks_room: Some(lacks_room),
            keeps_distances: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

fn lacks_room(mode: &Mode) -> bool {
    mode.board.width.max(mode.board.height) <= LEAST_DRY as u32
}

/// A cell that is about to flood.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Tide"), Thing::new("tide"))]
struct Tide {
    floods_at: u32,
}

#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Flood"), Thing::new("flood"), Temporary)]
struct Flood;

#[derive(Resource, Reflect, Clone, Default, Hash)]
struct Weather {
    /// The lines that are flooded or about to be, on each side, clockwise from the top.
    depths: [i32; 4],
    /// The side of the line that is about to be, and the tick.
    coming: Option<(u32, u32)>,
    /// The side whose turn is next.
    turn: u32,
}

/// Whether each cell is under water at these depths: the lines themselves, the dead ends that they
/// make, and all but the largest part of what is left. Gives the number of dry cells too.
fn wet_cells(board: &Board, [top, right, bottom, left]: [i32; 4]) -> (Vec<bool>, usize) {
    let grid @ Grid { width, height, .. } = board.grid();
    let is_within =
        |Cell { x, y }| (left..width - right).contains(&x) && (top..height - bottom).contains(&y);
    let is_land = |cell| is_within(cell) && board.is_in_play(cell) && board.is_lasting_floor(cell);
    let mut is_wet = Vec::from_iter(grid.cells().map(|cell| !is_land(cell)));
    if top + right + bottom + left == 0 {
        return (vec![false; grid.area()], grid.area());
    }
    Spread::shut_dead_ends(grid, &mut is_wet);
    let mut largest = Vec::new();
    while let Some(start) = is_wet.iter().position(|&is_wet| !is_wet) {
        let is_dry = |cell, _| grid.index(cell).is_some_and(|index| !is_wet[index]);
        let part = Spread::from(grid, &[grid.cell(start)], &is_dry).cells;
        part.iter()
            .filter_map(|&cell| grid.index(cell))
            .for_each(|index| is_wet[index] = true);
        largest = std::cmp::max_by_key(part, largest, Vec::len);
    }
    largest
        .iter()
        .filter_map(|&cell| grid.index(cell))
        .for_each(|index| is_wet[index] = false);
    (is_wet, largest.len())
}

fn warn(
    flooded: Query<&Cell, With<Flood>>,
    (board, mode, run): (Res<Board>, Res<Mode>, Res<Run>),
    mut weather: ResMut<Weather>,
    mut commands: Commands,
) {
    let (grid, trips) = (board.grid(), 1 + mode.amendments().extra_trips);
    let interval = ((mode.board.width + mode.board.height) / 3).max(WARNING) * trips;
    if !run.tick().is_multiple_of(interval) || weather.depths.iter().sum::<i32>() >= MOST_LINES {
        return;
    }
    for side in (0..4).map(|later| (weather.turn + later) as usize % 4) {
        let mut depths = weather.depths;
        depths[side] += 1;
        let across = [grid.height, grid.width][side % 2];
        if across - depths[side] - depths[(side + 2) % 4] < (across / 3).max(LEAST_DRY) {
            continue;
        }
        let (mut is_wet, dry) = wet_cells(&board, depths);
        if dry < (grid.area() / 12).max((LEAST_DRY * LEAST_DRY) as usize) {
            continue;
        }
        let floods_at = run.tick().saturating_add(WARNING);
        *weather = Weather {
            depths,
            coming: Some((side as u32, floods_at)),
            turn: side as u32 + 1,
        };
        flooded
            .iter()
            .filter_map(|&cell| grid.index(cell))
            .for_each(|index| is_wet[index] = false);
        for (cell, _) in grid.cells().zip(is_wet).filter(|&(cell, is_wet)| {
            is_wet && board.is_in_play(cell) && board.is_lasting_floor(cell)
        }) {
            commands.spawn((Tide { floods_at }, Harmful(floods_at, 0), cell));
        }
        return commands.announce("tide", middle_of(grid, side));
    }
}

fn middle_of(grid: Grid, side: usize) -> Cell {
    let middle = Cell::new(grid.width / 2, grid.height / 2);
    middle.shifted(Direction::ALL[side], [middle.y, middle.x][side % 2])
}

/// Washes away all but the walls that stay, and what the map has laid.
fn rise(
    tides: Query<&Cell, With<Tide>>,
    pieces: Query<
        (Entity, &Cell, Has<Solid>, Has<Temporary>),
        (
            Or<(With<Food>, With<Thing>)>,
            Without<Segment>,
            Without<FromMap>,
        ),
    >,
    (run, board): (Res<Run>, Res<Board>),
    mut weather: ResMut<Weather>,
    mut commands: Commands,
) {
    let Some((side, _)) = weather.coming.take_if(|&mut (_, due)| due <= run.tick()) else {
        return;
    };
    let cells = HashSet::<_>::from_iter(tides.iter().copied());
    for (piece, cell, is_solid, is_temporary) in &pieces {
        if cells.contains(cell) && is_solid == is_temporary {
            commands.entity(piece).despawn();
        }
    }
    tides
        .iter()
        .for_each(|&cell| _ = commands.spawn((Flood, cell)));
    commands.announce("flood", middle_of(board.grid(), side as usize));
}

fn drown(
    heads: Query<(&Head, &Cell)>,
    flooded: Query<&Cell, With<Flood>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (head, cell) in heads
        .iter()
        .filter(|&(head, &cell)| head.is_alive() && !board.is_floor(cell))
    {
        if flooded.iter().any(|at| at == cell) {
            commands.write_message(Died::by("flood", head));
        }
    }
}

fn fall_back(
    mut ate: MessageReader<Ate>,
    water: Query<(Entity, &Cell, Has<Tide>), Or<(With<Flood>, With<Tide>)>>,
    board: Res<Board>,
    mut weather: ResMut<Weather>,
    mut commands: Commands,
) {
    let before = weather.depths;
    for meal in meals(&mut ate) {
        let (coming, depths) = (
            weather.coming.map(|(side, _)| side as usize),
            weather.depths,
        );
        let deepest = (0..4)
            .rev()
            .filter(|&side| depths[side] > 0 && Some(side) != coming)
            .max_by_key(|&side| depths[side]);
        if let Some(side) = deepest {
            weather.depths[side] -= 1;
        } else if let Some(side) = coming.filter(|&side| depths[side] > 1) {
            (weather.depths[side], weather.coming) = (depths[side] - 2, None);
        } else {
            continue;
        }
        commands.announce("ebb", meal.cell);
    }
    if weather.depths != before {
        let (is_wet, _) = wet_cells(&board, weather.depths);
        for (entity, &cell, is_tide) in &water {
            if board.grid().index(cell).is_some_and(|index| !is_wet[index])
                || (is_tide && weather.coming.is_none())
            {
                commands.entity(entity).despawn();
            }
        }
    }
}
