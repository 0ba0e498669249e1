//! Each player has a second snake, the *twin*. It moves as the main one does, turned half round the board's centre.

use bevy_ecs::prelude::*;
use bevy_platform::collections::{HashMap, HashSet};
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Cell, Direction, FairPlacer, Footing, FromMap, Grid, Head, Mode,
    Servings, Spread, Tick, Twist, TwistBuilder, anywhere, meals,
};

/// A start keeps so many open cells ahead of it, if it had them.
const RUNWAY: usize = 3;
const FURTHEST_SHIFT: i32 = 16;

pub(super) struct Mirror;

impl Twist for Mirror {
    const NAME: &'static str = "mirror";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_systems(Tick::Begin, copy_presses)
            .add_systems(Tick::Eat, announce_twins_meals);
        twist.add_stocking_systems(move_food_out_of_reach);
    }

    fn amendments() -> Amendments {
        Amendments {
            extra_snakes: 1,
            opening_bodies: Some(bodies),
            out_of_play: Some(out_of_play),
            tied_cell: Some(image),
            lacks_room: Some(lacks_room),
            is_timeless: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

fn lacks_room(mode: &Mode) -> bool {
    bodies(mode).is_none() || !out_of_play(mode).contains(&false)
}

/// Where one of a pair is while the other is on this cell.
fn image(grid: Grid, cell: Cell) -> Cell {
    Cell::new(
        (grid.width - 1).saturating_sub(cell.x),
        (grid.height - 1).saturating_sub(cell.y),
    )
}

/// A twin has its main snake's presses, each the other way.
fn copy_presses(mut heads: Query<&mut Head>) {
    let mut pairs = heads.iter_combinations_mut();
    while let Some([first, second]) = pairs.fetch_next() {
        if first.player() != second.player() {
            continue;
        }
        let (main, mut twin) = if first.is_main() {
            (first, second)
        } else {
            (second, first)
        };
        twin.queue = main.queue.iter().map(|press| press.opposite()).collect();
    }
}

fn announce_twins_meals(mut ate: MessageReader<Ate>, mut commands: Commands) {
    for meal in meals(&mut ate)
        .iter()
        .filter(|meal| meal.snake != meal.player)
    {
        commands.announce("echo", meal.cell);
    }
}

/// Nobody could eat food that lies opposite a wall. A map's own is where its author wants it.
fn move_food_out_of_reach(
    laid: Query<(), With<FromMap>>,
    mut servings: Servings,
    mut placer: FairPlacer<Mirror>,
) {
    let board = placer.board();
    let is_lost = |cell| !board.is_in_play(cell) || !board.is_floor(image(board.grid(), cell));
    for serving in
        servings.all_where(&|serving| is_lost(serving.cell) && !laid.contains(serving.entity))
    {
        if let Some(to) = placer.best_cell(Footing::Clear, &[&anywhere]) {
            servings.shift(serving, to);
        }
    }
}

/// Whether each cell is a wall to one of a pair, or the centre, where the two would meet.
fn shut_cells(mode: &Mode) -> Vec<bool> {
    let mut walls = mode.walls();
    mode.unreachable_floor()
        .into_iter()
        .for_each(|index| walls[index] = true);
    let last = walls.len() - 1;
    (0..=last)
        .map(|index| walls[index] || walls[last - index] || 2 * index == last)
        .collect()
}

fn out_of_play(mode: &Mode) -> Vec<bool> {
    let (grid, mut is_shut) = (mode.grid(), shut_cells(mode));
    let is_open = |cell, _| grid.index(cell).is_some_and(|index| !is_shut[index]);
    let reached = Spread::from(grid, &bodies(mode).unwrap_or_default().concat(), &is_open);
    is_shut = grid.cells().map(|cell| !reached.reaches(cell)).collect();
    Spread::shut_dead_ends(grid, &mut is_shut);
    is_shut
}

/// Shifts each body as little as will do, in the row order of their heads.
fn bodies(mode: &Mode) -> Option<Vec<Vec<Cell>>> {
    let (grid, mut bodies) = (mode.grid(), mode.bodies());
    let mut opening = Opening {
        grid,
        is_shut: shut_cells(mode),
        laid: mode.laid_cells().into_iter().collect(),
        held: default(),
    };
    let mut in_order = Vec::from_iter(&mut bodies);
    in_order.sort_unstable_by_key(|body| body[0].row_order());
    let walls = mode.walls();
    for body in in_order {
        let is_floor = |cell| grid.index(cell).is_some_and(|index| !walls[index]);
        let runway = ahead(grid, body)
            .take(RUNWAY)
            .take_while(|&cell| is_floor(cell))
            .count();
        *body = [runway, runway.min(1)]
            .into_iter()
            .find_map(|runway| shifts().find_map(|shift| opening.place(body, shift, runway)))?;
    }
    let twins = Vec::from_iter(bodies.iter().map(|body| turned(grid, body)));
    Some([bodies, twins].concat())
}

fn turned(grid: Grid, cells: &[Cell]) -> Vec<Cell> {
    cells.iter().map(|&cell| image(grid, cell)).collect()
}

/// The shortest first, and of those the highest, and then the one to the left.
fn shifts() -> impl Iterator<Item = (i32, i32)> {
    (0..=FURTHEST_SHIFT).flat_map(|steps: i32| {
        (-steps..=steps).flat_map(move |y| [-1, 1].map(|side| (side * (steps - y.abs()), y)))
    })
}

fn ahead(grid: Grid, body: &[Cell]) -> impl Iterator<Item = Cell> + use<> {
    let way = grid.direction(body[1], body[0]).unwrap_or(Direction::Right);
    std::iter::successors(Some(body[0]), move |&cell| Some(grid.step(cell, way))).skip(1)
}

/// The snakes that have their places, as they would run if nobody steered.
struct Opening {
    grid: Grid,
    is_shut: Vec<bool>,
    laid: HashSet<Cell>,
    /// For each cell, the first and the last tick of each snake that would be on it.
    held: HashMap<Cell, Vec<(i32, i32)>>,
}

impl Opening {
    fn is_open(&self, cell: Cell) -> bool {
        self.grid
            .index(cell)
            .is_some_and(|index| !self.is_shut[index])
    }

    fn place(
        &mut self,
        body: &[Cell],
        (right, down): (i32, i32),
        runway: usize,
    ) -> Option<Vec<Cell>> {
        let grid = self.grid;
        let shifted = |cell: &Cell| {
            let cell = Cell::new(cell.x + right, cell.y + down);
            let is_taken = self.laid.contains(&cell) || self.laid.contains(&image(grid, cell));
            (self.is_open(cell) && !is_taken).then_some(cell)
        };
        let body: Vec<_> = body.iter().map(shifted).collect::<Option<_>>()?;
        let course = ahead(grid, &body).take(grid.width.max(grid.height) as usize);
        let course = Vec::from_iter(course.take_while(|&cell| self.is_open(cell)));
        // Both would stop short of the centre, and meet there.
        let runs_into_centre = ahead(grid, &body)
            .nth(course.len())
            .is_some_and(|end| image(grid, end) == end);
        if course.len() < runway || runs_into_centre {
            return None;
        }

        let length = body.len() as i32;
        let visits = body
            .iter()
            .zip((1 - length..=0).rev())
            .chain(course.iter().zip(1..));
        let visits = Vec::from_iter(visits.map(|(&cell, tick)| (cell, (tick, tick + length - 1))));
        let own = HashMap::<_, _>::from_iter(visits.iter().copied());
        let meets = |&(cell, (first, last)): &(Cell, (i32, i32))| {
            let others = self
                .held
                .get(&cell)
                .into_iter()
                .flatten()
                .chain(own.get(&image(grid, cell)));
            others
                .into_iter()
                .any(|other| first <= other.1 && other.0 <= last)
        };
        if visits.iter().any(meets) {
            return None;
        }
        for (cell, ticks) in visits {
            self.held.entry(cell).or_default().push(ticks);
            self.held.entry(image(grid, cell)).or_default().push(ticks);
        }
        Some(body)
    }
}
