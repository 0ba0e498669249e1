//! Each player has a second snake, the *twin*. It moves as the main snake does, but turned half
//! way round the board's centre. The two share their meals, their score and their death.

use bevy_ecs::prelude::*;
use bevy_platform::collections::{HashMap, HashSet};
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Cell, Direction, FairPlacer, Footing, FromMap, Grid, Head, Limits,
    Meaning, Mode, Score, Servings, Settings, Spread, Tick, Twist, TwistBuilder, anywhere,
};

/// A snake that is moved to make room keeps this many open cells ahead of it, if it had them.
const RUNWAY: usize = 3;
/// A snake is moved by at most this many steps.
const FURTHEST_SHIFT: i32 = 16;

/// The `[mirror]` table of a mode file.
#[derive(Reflect, Default)]
struct MirrorSettings {
    #[reflect(@Limits(0, 10))]
    #[reflect(@Meaning("The extra points for each meal that the twin eats."))]
    twin_bonus: u32,
}

pub(super) struct Mirror;

impl Twist for Mirror {
    const NAME: &'static str = "mirror";

    fn rules(twist: &mut TwistBuilder) {
        twist
            .add_systems(Tick::Begin, copy_presses)
            .add_systems(Tick::Eat, reward_twins_meals);
        twist.add_stocking_systems(move_unreachable_food);
    }

    fn settings() -> Settings {
        Settings::of::<MirrorSettings>()
    }

    fn amendments() -> Amendments {
        Amendments {
            clashes_with: Some(("crowd", "clash-crowd-mirror")),
            extra_snakes: 1,
            opening_bodies: Some(opening_bodies),
            out_of_play: Some(out_of_play),
            tied_cell: Some(mirror_image),
            lacks_room: Some(lacks_room),
            is_timeless: true,
            changes_food_by_commands: true,
            ..default()
        }
    }
}

fn lacks_room(mode: &Mode) -> bool {
    opening_bodies(mode).is_none() || out_of_play(mode).iter().all(|&is_out| is_out)
}

/// The cell that a twin is on while its main snake is on this one, and the other way round.
fn mirror_image(grid: Grid, cell: Cell) -> Cell {
    Cell::new(
        (grid.width - 1).saturating_sub(cell.x),
        (grid.height - 1).saturating_sub(cell.y),
    )
}

/// Gives each twin the presses of its main snake, each in the opposite direction.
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
        twin.queue.clear();
        for press in &main.queue {
            twin.queue.push_back(press.opposite());
        }
    }
}

/// Announces each meal of a twin, and adds the bonus to its score.
///
/// The message is changed too, so that `walls` and the picture see all of the meal's points.
fn reward_twins_meals(
    mut ate: MessageMutator<Ate>,
    mut scores: Query<(&Head, &mut Score)>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    let settings: MirrorSettings = mode.settings();
    for meal in ate.read() {
        let is_by_twin = meal.snake != meal.player;
        if !is_by_twin || meal.points <= 0 {
            continue;
        }
        commands.announce("echo", meal.cell);

        meal.points = meal.points.saturating_add_unsigned(settings.twin_bonus);
        meal.score = meal.score.saturating_add(settings.twin_bonus);
        for (head, mut score) in &mut scores {
            if head.player() == meal.player {
                score.0 = score.0.saturating_add(settings.twin_bonus);
            }
        }
    }
}

/// Moves food that lies opposite a wall, since nobody could eat it. A map's own food stays where
/// its author put it.
fn move_unreachable_food(
    map_food: Query<(), With<FromMap>>,
    mut servings: Servings,
    mut placer: FairPlacer<Mirror>,
) {
    let board = placer.board();
    let out_of_reach = servings.all_where(&|serving| {
        let image = mirror_image(board.grid(), serving.cell);
        let can_be_eaten = board.is_in_play(serving.cell) && board.is_floor(image);
        !can_be_eaten && !map_food.contains(serving.entity)
    });
    for serving in out_of_reach {
        if let Some(to) = placer.best_cell(Footing::Clear, &[&anywhere]) {
            servings.shift(serving, to);
        }
    }
}

/// For each cell in row order, whether it is a wall to either snake of a pair, or is the centre,
/// where the two would meet.
fn shut_cells(mode: &Mode) -> Vec<bool> {
    let mut walls = mode.walls();
    for index in mode.unreachable_floor() {
        walls[index] = true;
    }
    let mut is_shut = Vec::with_capacity(walls.len());
    for (index, &is_wall) in walls.iter().enumerate() {
        let image = walls.len() - 1 - index;
        is_shut.push(is_wall || walls[image] || image == index);
    }
    is_shut
}

/// For each cell in row order, whether a pair cannot get there, or could not get out again.
fn out_of_play(mode: &Mode) -> Vec<bool> {
    let grid = mode.grid();
    let is_shut = shut_cells(mode);
    let is_open = |cell, _| grid.index(cell).is_some_and(|index| !is_shut[index]);
    let starts = opening_bodies(mode).unwrap_or_default().concat();
    let reached = Spread::from(grid, &starts, &is_open);

    let mut is_out: Vec<bool> = grid.cells().map(|cell| !reached.reaches(cell)).collect();
    Spread::shut_dead_ends(grid, &mut is_out);
    is_out
}

/// The cells of the main snakes and then of their twins, or `None` if there is no room for them.
///
/// Each main snake is moved as little as it takes for no two snakes to meet while nobody steers.
fn opening_bodies(mode: &Mode) -> Option<Vec<Vec<Cell>>> {
    let grid = mode.grid();
    let walls = mode.walls();
    let is_floor = |&cell: &Cell| grid.index(cell).is_some_and(|index| !walls[index]);
    let mut opening = Opening {
        grid,
        is_shut: shut_cells(mode),
        laid: mode.laid_cells().into_iter().collect(),
        visits: default(),
    };

    let mut bodies = mode.bodies();
    let mut in_row_order: Vec<_> = bodies.iter_mut().collect();
    in_row_order.sort_by_cached_key(|body| body[0].row_order());
    for body in in_row_order {
        let runway = cells_ahead(grid, body)
            .take(RUNWAY)
            .take_while(is_floor)
            .count();
        *body = opening
            .place_near(body, runway)
            .or_else(|| opening.place_near(body, runway.min(1)))?;
    }

    let mut twins = Vec::new();
    for body in &bodies {
        twins.push(body.iter().map(|&cell| mirror_image(grid, cell)).collect());
    }
    bodies.append(&mut twins);
    Some(bodies)
}

/// The endless line of cells that a snake enters if nobody steers it.
fn cells_ahead(grid: Grid, body: &[Cell]) -> impl Iterator<Item = Cell> + use<> {
    let direction = grid.direction(body[1], body[0]).unwrap_or(Direction::Right);
    let first = grid.step(body[0], direction);
    std::iter::successors(Some(first), move |&cell| Some(grid.step(cell, direction)))
}

/// The ticks during which a snake would be on a cell, if nobody steered.
#[derive(Clone, Copy)]
struct Visit {
    first_tick: i32,
    last_tick: i32,
}

impl Visit {
    fn overlaps(self, other: Self) -> bool {
        self.first_tick <= other.last_tick && other.first_tick <= self.last_tick
    }
}

/// The board while the snakes are being placed on it.
struct Opening {
    grid: Grid,
    is_shut: Vec<bool>,
    /// The cells on which the map has laid something.
    laid: HashSet<Cell>,
    /// The visits to each cell by the snakes that have their places, and by their twins.
    visits: HashMap<Cell, Vec<Visit>>,
}

impl Opening {
    /// Moves a body as little as will do, and reserves its course. It needs `runway` open cells
    /// ahead.
    ///
    /// Of equally short moves it prefers the highest, and then the one to the left.
    fn place_near(&mut self, body: &[Cell], runway: usize) -> Option<Vec<Cell>> {
        for steps in 0..=FURTHEST_SHIFT {
            for down in -steps..=steps {
                let sideways = steps - down.abs();
                for right in [-sideways, sideways] {
                    let moved: Vec<Cell> = body
                        .iter()
                        .map(|cell| Cell::new(cell.x + right, cell.y + down))
                        .collect();
                    if self.try_place(&moved, runway) {
                        return Some(moved);
                    }
                }
            }
        }
        None
    }

    /// Reserves the course of a snake with this body, and returns whether that was possible.
    fn try_place(&mut self, body: &[Cell], runway: usize) -> bool {
        if !body.iter().all(|&cell| self.can_start_on(cell)) {
            return false;
        }
        let grid = self.grid;
        let course: Vec<Cell> = cells_ahead(grid, body)
            .take(grid.width.max(grid.height) as usize)
            .take_while(|&cell| self.is_open(cell))
            .collect();
        // A course that ends at the centre is also the twin's, so the two would crash there.
        let end = cells_ahead(grid, body).nth(course.len());
        let ends_at_centre = end.is_some_and(|end| mirror_image(grid, end) == end);
        if course.len() < runway || ends_at_centre {
            return false;
        }

        let visits = visits_of(body, &course);
        if self.would_meet_another(&visits) {
            return false;
        }
        for (cell, visit) in visits {
            self.visits.entry(cell).or_default().push(visit);
            self.visits
                .entry(mirror_image(grid, cell))
                .or_default()
                .push(visit);
        }
        true
    }

    /// Whether a snake with these visits would meet its own twin, or a snake that has its place.
    fn would_meet_another(&self, visits: &[(Cell, Visit)]) -> bool {
        let own_visits: HashMap<Cell, Visit> = visits.iter().copied().collect();
        for &(cell, visit) in visits {
            let twins_visit = own_visits.get(&mirror_image(self.grid, cell));
            if twins_visit.is_some_and(|other| other.overlaps(visit)) {
                return true;
            }
            if let Some(others) = self.visits.get(&cell)
                && others.iter().any(|other| other.overlaps(visit))
            {
                return true;
            }
        }
        false
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.grid
            .index(cell)
            .is_some_and(|index| !self.is_shut[index])
    }

    fn can_start_on(&self, cell: Cell) -> bool {
        let image = mirror_image(self.grid, cell);
        self.is_open(cell) && !self.laid.contains(&cell) && !self.laid.contains(&image)
    }
}

/// When a snake is on each cell of its body, which it entered before the start, and of its course.
fn visits_of(body: &[Cell], course: &[Cell]) -> Vec<(Cell, Visit)> {
    let length = body.len() as i32;
    let visit_from = |first_tick| Visit {
        first_tick,
        last_tick: first_tick + length - 1,
    };
    let mut visits = Vec::new();
    for (index, &cell) in body.iter().enumerate() {
        visits.push((cell, visit_from(-(index as i32))));
    }
    for (index, &cell) in course.iter().enumerate() {
        visits.push((cell, visit_from(index as i32 + 1)));
    }
    visits
}
