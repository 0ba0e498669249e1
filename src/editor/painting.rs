//! Brushes and tools, and what a stroke of them does to the draft.

use bevy::prelude::*;
use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{MapTile, Mode, Terrain},
};

use super::{Draft, shapes, snakes};
use crate::screen::Menu;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>()
        .add_observer(paint)
        .add_systems(OnExit(Menu::Editor), end_stroke);
}

/// What the player paints with, and the stroke that is under way.
#[derive(Resource)]
pub(crate) struct Toolbox {
    pub brush: Brush,
    pub tool: Tool,
    pub symmetry: Symmetry,
    stroke: Option<Stroke>,
}

/// What a stroke paints.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    /// A tile of the map. A portal takes whichever digit is next, and an arrow follows the stroke.
    Tile(MapTile),
    /// The player's snake.
    Snake,
    /// Any other snake.
    Rival,
}

/// Which cells a stroke covers.
#[derive(Reflect, Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Pen,
    Line,
    Box,
    Fill,
    /// Zooms and moves the view, and paints nothing.
    Zoom,
}

/// How a stroke of tiles is mirrored.
#[derive(Reflect, Clone, Copy, PartialEq)]
pub(crate) enum Symmetry {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

/// A stroke that has begun and not ended. Each time it grows, the whole stroke is painted again on
/// a fresh copy of `before`.
struct Stroke {
    /// The level as it was when the stroke began.
    before: Mode,
    /// The cells passed so far. There is at least one, and each is a neighbour of the one before.
    path: Vec<Cell>,
}

/// A step of a stroke, from whichever device draws it.
#[derive(Event, Clone, Copy)]
pub(crate) enum Paint {
    Begin(Cell),
    Extend(Cell),
    End,
    Cancel,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            brush: Brush::Tile(MapTile::Wall),
            tool: Tool::Pen,
            symmetry: Symmetry::Off,
            stroke: None,
        }
    }
}

/// A cell to paint, with the way that an arrow there would point.
#[derive(Clone, Copy)]
struct PaintedCell {
    cell: Cell,
    direction: Direction,
}

impl PaintedCell {
    fn mirrored_left_right(mut self, grid: Grid) -> Self {
        self.cell.x = grid.width - 1 - self.cell.x;
        if matches!(self.direction, Direction::Left | Direction::Right) {
            self.direction = self.direction.opposite();
        }
        self
    }

    fn mirrored_top_bottom(mut self, grid: Grid) -> Self {
        self.cell.y = grid.height - 1 - self.cell.y;
        if matches!(self.direction, Direction::Up | Direction::Down) {
            self.direction = self.direction.opposite();
        }
        self
    }
}

impl Symmetry {
    /// The reflections of a cell, followed by the cell itself. It comes last so that it is painted
    /// last, and wins where a reflection falls on it.
    fn with_reflections(self, painted: PaintedCell, grid: Grid) -> Vec<PaintedCell> {
        let across = painted.mirrored_left_right(grid);
        let below = painted.mirrored_top_bottom(grid);
        match self {
            Self::Off => vec![painted],
            Self::LeftRight => vec![across, painted],
            Self::TopBottom => vec![below, painted],
            Self::Both => vec![across.mirrored_top_bottom(grid), below, across, painted],
        }
    }
}

fn end_stroke(mut commands: Commands) {
    commands.trigger(Paint::End);
}

fn paint(
    paint: On<Paint>,
    mut toolbox: ResMut<Toolbox>,
    mut draft: ResMut<Draft>,
    mut commands: Commands,
) {
    // The palette is rebuilt whenever the toolbox is marked as changed. It shows nothing of the
    // stroke, so a stroke does not mark it.
    let toolbox = toolbox.bypass_change_detection();
    match *paint {
        Paint::Begin(cell) => {
            if toolbox.is_painting() || !draft.mode.has_snakes() {
                return;
            }
            toolbox.stroke = Some(Stroke {
                before: draft.mode.clone(),
                path: vec![cell],
            });
        }
        Paint::Extend(cell) => {
            let Some(Stroke { path, .. }) = &mut toolbox.stroke else {
                return;
            };
            let last = path[path.len() - 1];
            if last == cell {
                return;
            }
            // A quick pointer skips cells, so the path goes there in a line.
            path.extend(shapes::line(last, cell).into_iter().skip(1));
        }
        Paint::End => {
            if let Some(stroke) = toolbox.stroke.take() {
                draft.commit(stroke.before, &mut commands);
            }
        }
        Paint::Cancel => {
            if let Some(stroke) = toolbox.stroke.take() {
                draft.mode = stroke.before;
            }
        }
    }

    if let Some(stroke) = &toolbox.stroke {
        draft.mode = toolbox.level_after(stroke);
    }
}

impl Toolbox {
    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    /// The level as it would be if the stroke ended here.
    fn level_after(&self, stroke: &Stroke) -> Mode {
        let mut mode = stroke.before.clone();
        let mut terrain = mode.terrain();
        let mut bodies = mode.bodies();
        let people = mode.players() - mode.play.bots as usize;

        match self.brush {
            Brush::Snake | Brush::Rival => {
                let is_rival = self.brush == Brush::Rival;
                snakes::draw(&mut terrain, &mut bodies, is_rival, &stroke.path);
                mode.start
                    .food
                    .retain(|&food| snake_at(food, &bodies).is_none());
            }
            Brush::Tile(tile) => {
                for painted in self.painted_cells(&terrain, tile, &stroke.path) {
                    // Floor rubs out a rival, but never the player's snake, which is the first.
                    if tile == MapTile::Floor
                        && let Some(snake) = snake_at(painted.cell, &bodies)
                        && snake > 0
                    {
                        bodies.remove(snake);
                    }
                    if tile.is_ground() || snake_at(painted.cell, &bodies).is_none() {
                        put_tile(&mut terrain, tile, painted);
                        mode.start.food.retain(|&food| food != painted.cell);
                    }
                }
            }
        }

        mode.set_map(terrain.grid.width as usize, &terrain.tiles);
        mode.play.bots = bodies.len().saturating_sub(people) as u32;
        mode.start.snakes = Some(bodies);
        mode
    }

    /// All that a stroke of tiles covers, with its reflections.
    fn painted_cells(&self, terrain: &Terrain, tile: MapTile, path: &[Cell]) -> Vec<PaintedCell> {
        let cells = self.cells_under_tool(terrain, tile, path);
        let mut direction = match tile {
            MapTile::OneWay(direction) => direction,
            _ => Direction::Right,
        };

        let mut all = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            // An arrow points along the stroke. The cells of a fill are in no such order.
            if self.tool != Tool::Fill
                && let Some(&next) = cells.get(index + 1)
                && let Some(onward) = terrain.grid.direction(cell, next)
            {
                direction = onward;
            }
            let painted = PaintedCell { cell, direction };
            all.extend(self.symmetry.with_reflections(painted, terrain.grid));
        }
        all
    }

    /// The cells that the tool covers for this path.
    fn cells_under_tool(&self, terrain: &Terrain, tile: MapTile, path: &[Cell]) -> Vec<Cell> {
        let first = path[0];
        let last = path[path.len() - 1];
        // With any tool, one stroke lays both portals of a pair.
        if matches!(tile, MapTile::Portal(_)) {
            return vec![first, last];
        }
        match self.tool {
            Tool::Pen => path.to_vec(),
            Tool::Line => shapes::line(first, last),
            Tool::Box => shapes::outline(first, last),
            Tool::Fill => shapes::region(terrain, last),
            Tool::Zoom => Vec::new(),
        }
    }
}

/// The index of the snake that lies on this cell, if one does.
fn snake_at(cell: Cell, bodies: &[Vec<Cell>]) -> Option<usize> {
    bodies.iter().position(|body| body.contains(&cell))
}

fn put_tile(terrain: &mut Terrain, tile: MapTile, painted: PaintedCell) {
    let Some(index) = terrain.grid.index(painted.cell) else {
        return;
    };
    let old = terrain.tiles[index];
    terrain.tiles[index] = match tile {
        MapTile::OneWay(_) => MapTile::OneWay(painted.direction),
        MapTile::Portal(_) if matches!(old, MapTile::Portal(_)) => old,
        MapTile::Portal(_) => next_portal(terrain).unwrap_or(old),
        _ => tile,
    };
}

/// The portal to lay next: one that lacks its other end, or else one that is not on the map yet.
fn next_portal(terrain: &Terrain) -> Option<MapTile> {
    portal_with_ends(1, terrain).or_else(|| portal_with_ends(0, terrain))
}

fn portal_with_ends(ends: usize, terrain: &Terrain) -> Option<MapTile> {
    MapTile::PORTALS
        .map(MapTile::Portal)
        .find(|&portal| terrain.cells_of(portal).count() == ends)
}
