//! The outer rows and columns flood one at a time, after a warning, and fall back at meals.

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashSet;
use bevy_reflect::prelude::*;
use bevy_utils::default;

use crate::twist_api::{
    Amendments, Announce, Ate, Board, Cell, Died, Direction, Food, FromMap, Grid, Harmful, Head,
    Limits, Meaning, Mode, Run, Segment, Settings, Solid, Spread, Temporary, Thing, Tick, Turn,
    Twist, TwistBuilder, meals,
};

/// The usual time between two warnings is at least this many ticks.
const LEAST_CALM: u32 = 10;
/// At least this many rows and columns stay dry. On a larger board, a third of them do.
const LEAST_DRY: i32 = 4;
/// At most this many rows and columns, together, are flooded at once.
const MOST_LINES: i32 = 24;
/// A side of the board is a number below this, clockwise from the top as in `Direction::ALL`.
const SIDES: usize = 4;

/// The `[storm]` table of a mode file.
#[derive(Reflect)]
struct StormSettings {
    #[reflect(@Limits(1, 60))]
    #[reflect(@Meaning("The ticks from the warning of a flood to the flood."))]
    warning: u32,
    #[reflect(@Limits(0, 200))]
    #[reflect(@Meaning("The ticks that are added to the time between two warnings."))]
    calm: u32,
    #[reflect(@Limits(1, 8))]
    #[reflect(@Meaning("The lines of water that a meal drains."))]
    ebb: u32,
}

impl Default for StormSettings {
    fn default() -> Self {
        Self {
            warning: 10,
            calm: 0,
            ebb: 1,
        }
    }
}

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
            .add_systems(Tick::Collide, (drain, warn));
    }

    fn settings() -> Settings {
        Settings::of::<StormSettings>()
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

/// A cell that is under water.
#[derive(Component, Reflect, Clone, Hash)]
#[require(Name::new("Flood"), Thing::new("flood"), Temporary)]
struct Flood;

/// How far the water has come, and where it comes next.
#[derive(Resource, Reflect, Clone, Default, Hash)]
struct Weather {
    /// For each side, how many lines are flooded or about to be.
    depths: [i32; SIDES],
    /// The line that has been warned of, and is not yet flooded.
    coming: Option<ComingLine>,
    /// The side that is tried first for the next line.
    turn: u32,
}

/// A row or a column that is about to flood.
#[derive(Reflect, Clone, Copy, Hash)]
struct ComingLine {
    side: usize,
    floods_at: u32,
}

impl ComingLine {
    /// The inspector can write any number into the field, and an index must be that of a side.
    fn side(self) -> usize {
        self.side % SIDES
    }
}

/// For each cell in row order, whether it is under water at these depths.
///
/// The water takes the lines themselves, the dead ends that they make, and all but the largest part
/// of the floor that is left.
fn wet_cells(board: &Board, depths: [i32; SIDES]) -> Vec<bool> {
    let grid = board.grid();
    if depths == [0; SIDES] {
        return vec![false; grid.area()];
    }
    let [top, right, bottom, left] = depths;
    let dry_columns = left..grid.width - right;
    let dry_rows = top..grid.height - bottom;

    let mut is_wet = Vec::with_capacity(grid.area());
    for cell in grid.cells() {
        let is_inside = dry_columns.contains(&cell.x) && dry_rows.contains(&cell.y);
        is_wet.push(!is_inside || !can_flood(board, cell));
    }
    Spread::shut_dead_ends(grid, &mut is_wet);

    // Each dry part is marked as wet once it has been found, so that the search goes on to the
    // next.
    let mut largest = Vec::new();
    while let Some(start) = is_wet.iter().position(|&is_wet| !is_wet) {
        let is_dry = |cell, _| grid.index(cell).is_some_and(|index| !is_wet[index]);
        let part = Spread::from(grid, &[grid.cell(start)], &is_dry).cells;
        for index in part.iter().filter_map(|&cell| grid.index(cell)) {
            is_wet[index] = true;
        }
        if part.len() > largest.len() {
            largest = part;
        }
    }
    for index in largest.iter().filter_map(|&cell| grid.index(cell)) {
        is_wet[index] = false;
    }
    is_wet
}

/// Whether the cell is floor, as opposed to a wall that stays.
fn can_flood(board: &Board, cell: Cell) -> bool {
    board.is_in_play(cell) && board.is_lasting_floor(cell)
}

/// The wet cells at these depths, or `None` if the new line on this side would leave too little
/// room.
fn try_depths(board: &Board, depths: [i32; SIDES], side: usize) -> Option<Vec<bool>> {
    let grid = board.grid();
    let is_top_or_bottom = side.is_multiple_of(2);
    let lines = if is_top_or_bottom {
        grid.height
    } else {
        grid.width
    };
    let opposite_side = (side + 2) % SIDES;
    let dry_lines = lines - depths[side] - depths[opposite_side];
    if dry_lines < (lines / 3).max(LEAST_DRY) {
        return None;
    }

    let is_wet = wet_cells(board, depths);
    let dry_cells = is_wet.iter().filter(|&&is_wet| !is_wet).count();
    // A twelfth of the board stays dry, and never less than the smallest dry square.
    let least_dry_cells = (grid.area() / 12).max((LEAST_DRY * LEAST_DRY) as usize);
    if dry_cells < least_dry_cells {
        return None;
    }
    Some(is_wet)
}

/// The ticks from one warning to the next. A line always floods before the next is warned of.
fn ticks_between_warnings(mode: &Mode) -> u32 {
    let settings: StormSettings = mode.settings();
    let trips_per_meal = 1 + mode.amendments().extra_trips;
    let usual = ((mode.board.width + mode.board.height) / 3).max(LEAST_CALM) * trips_per_meal;
    (usual + settings.calm).max(settings.warning)
}

/// At intervals, marks the cells of one more line with a [`Tide`]. The sides take turns.
fn warn(
    flooded: Query<&Cell, With<Flood>>,
    board: Res<Board>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut weather: ResMut<Weather>,
    mut commands: Commands,
) {
    let settings: StormSettings = mode.settings();
    let is_due = run.tick().is_multiple_of(ticks_between_warnings(&mode));
    let flooded_lines: i32 = weather.depths.iter().sum();
    if !is_due || weather.coming.is_some() || flooded_lines >= MOST_LINES {
        return;
    }

    let grid = board.grid();
    for attempt in 0..SIDES {
        let side = (weather.turn as usize + attempt) % SIDES;
        let mut depths = weather.depths;
        depths[side] += 1;
        let Some(is_wet) = try_depths(&board, depths, side) else {
            continue;
        };

        let floods_at = run.tick().saturating_add(settings.warning);
        *weather = Weather {
            depths,
            coming: Some(ComingLine { side, floods_at }),
            turn: side as u32 + 1,
        };
        let flooded: HashSet<Cell> = flooded.iter().copied().collect();
        for (cell, is_wet) in grid.cells().zip(is_wet) {
            if is_wet && can_flood(&board, cell) && !flooded.contains(&cell) {
                commands.spawn((Tide { floods_at }, Harmful(floods_at, 0), cell));
            }
        }
        commands.announce("tide", middle_of_side(grid, side));
        return;
    }
}

fn middle_of_side(grid: Grid, side: usize) -> Cell {
    let centre = Cell::new(grid.width / 2, grid.height / 2);
    let is_top_or_bottom = side.is_multiple_of(2);
    let steps = if is_top_or_bottom { centre.y } else { centre.x };
    centre.shifted(Direction::ALL[side], steps)
}

/// Floods the marked cells when their time has come. That washes away all that is on them, except
/// for walls that stay, open gates and what the map has laid.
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
    run: Res<Run>,
    board: Res<Board>,
    mut weather: ResMut<Weather>,
    mut commands: Commands,
) {
    let Some(line) = weather.coming else {
        return;
    };
    if run.tick() < line.floods_at {
        return;
    }
    weather.coming = None;

    let flooding: HashSet<Cell> = tides.iter().copied().collect();
    for (piece, cell, is_solid, is_temporary) in &pieces {
        let is_lasting_wall = is_solid && !is_temporary;
        // Another twist may take `Solid` off a temporary wall for a while, as if it were a gate.
        let is_open_gate = is_temporary && !is_solid;
        if flooding.contains(cell) && !is_lasting_wall && !is_open_gate {
            commands.entity(piece).despawn();
        }
    }
    for &cell in &tides {
        commands.spawn((Flood, cell));
    }
    commands.announce("flood", middle_of_side(board.grid(), line.side()));
}

/// Gives a death in the water a word of its own. To the core, a flood is only a wall.
fn drown(
    heads: Query<(&Head, &Cell)>,
    flooded: Query<&Cell, With<Flood>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for (head, &cell) in &heads {
        if !head.is_alive() || board.is_floor(cell) {
            continue;
        }
        if flooded.iter().any(|&water| water == cell) {
            commands.write_message(Died::by("flood", head));
        }
    }
}

/// Takes back some lines of water for each meal.
fn drain(
    mut ate: MessageReader<Ate>,
    water: Query<(Entity, &Cell, Has<Tide>), Or<(With<Flood>, With<Tide>)>>,
    board: Res<Board>,
    mode: Res<Mode>,
    mut weather: ResMut<Weather>,
    mut commands: Commands,
) {
    let settings: StormSettings = mode.settings();
    let depths_before = weather.depths;
    for meal in meals(&mut ate) {
        let mut has_drained = false;
        for _ in 0..settings.ebb {
            has_drained |= weather.drain_one_line();
        }
        if has_drained {
            commands.announce("ebb", meal.cell);
        }
    }
    if weather.depths == depths_before {
        return;
    }

    let is_wet = wet_cells(&board, weather.depths);
    for (entity, &cell, is_tide) in &water {
        let is_dry = board.grid().index(cell).is_some_and(|index| !is_wet[index]);
        let is_called_off = is_tide && weather.coming.is_none();
        if is_dry || is_called_off {
            commands.entity(entity).despawn();
        }
    }
}

impl Weather {
    /// Drains a line from the deepest side, and returns whether there was one to drain.
    fn drain_one_line(&mut self) -> bool {
        let coming_side = self.coming.map(ComingLine::side);
        let mut deepest = None;
        let mut greatest_depth = 0;
        for (side, &depth) in self.depths.iter().enumerate() {
            if depth > greatest_depth && Some(side) != coming_side {
                deepest = Some(side);
                greatest_depth = depth;
            }
        }
        if let Some(side) = deepest {
            self.depths[side] -= 1;
            return true;
        }

        // All the water is on the side of the coming line, so that line is called off too.
        if let Some(side) = coming_side
            && self.depths[side] > 1
        {
            self.depths[side] -= 2;
            self.coming = None;
            return true;
        }
        false
    }
}
