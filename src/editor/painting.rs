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
        .add_systems(OnExit(Menu::Editor), |mut commands: Commands| {
            commands.trigger(Paint::End)
        });
}

#[derive(Resource)]
pub(crate) struct Toolbox {
    pub brush: Brush,
    pub tool: Tool,
    pub symmetry: Symmetry,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    /// A portal takes whichever digit is next, and an arrow follows the stroke.
    Tile(MapTile),
    Snake,
    Rival,
}

#[derive(Reflect, Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Pen,
    Line,
    Box,
    Fill,
    /// It paints nothing.
    Zoom,
}

#[derive(Reflect, Clone, Copy, PartialEq)]
pub(crate) enum Symmetry {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

struct Stroke {
    before: Mode,
    /// Each cell is a neighbour of the one before.
    path: Vec<Cell>,
}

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

impl Symmetry {
    /// A cell and its reflections, each with a direction as it is reflected there.
    fn images(self, grid: Grid, cell: Cell, way: Direction) -> Vec<(Cell, Direction)> {
        let is_sideways = matches!(way, Direction::Left | Direction::Right);
        let turn = |way: Direction, is_turned| if is_turned { way.opposite() } else { way };
        let mut images = vec![(cell, way)];
        if matches!(self, Self::LeftRight | Self::Both) {
            images.push((
                Cell {
                    x: grid.width - 1 - cell.x,
                    ..cell
                },
                turn(way, is_sideways),
            ));
        }
        if matches!(self, Self::TopBottom | Self::Both) {
            let below = |(cell, way): (Cell, _)| {
                (
                    Cell {
                        y: grid.height - 1 - cell.y,
                        ..cell
                    },
                    turn(way, !is_sideways),
                )
            };
            images.extend(images.clone().into_iter().map(below));
        }
        // Where a cell is its own image, what was drawn comes last and stays.
        images.reverse();
        images
    }
}

fn paint(
    paint: On<Paint>,
    mut toolbox: ResMut<Toolbox>,
    mut draft: ResMut<Draft>,
    mut commands: Commands,
) {
    // A stroke is no news to the palette.
    let toolbox = toolbox.bypass_change_detection();
    match (*paint, &mut toolbox.stroke) {
        (Paint::Begin(cell), stroke @ None) if draft.mode.has_snakes() => {
            *stroke = Some(Stroke {
                before: draft.mode.clone(),
                path: vec![cell],
            });
        }
        (Paint::Extend(cell), Some(Stroke { path, .. })) if path.last() != Some(&cell) => {
            path.extend(shapes::line(path[path.len() - 1], cell).into_iter().skip(1));
        }
        (Paint::End | Paint::Cancel, stroke) => match (stroke.take(), *paint) {
            (Some(Stroke { before, .. }), Paint::End) => draft.commit(before, &mut commands),
            (Some(Stroke { before, .. }), _) => draft.mode = before,
            (None, _) => {}
        },
        _ => return,
    }
    if let Some(stroke) = &toolbox.stroke {
        draft.mode = toolbox.painted(stroke);
    }
}

impl Toolbox {
    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    fn painted(&self, Stroke { before, path }: &Stroke) -> Mode {
        let (mut mode, mut terrain, mut bodies) =
            (before.clone(), before.terrain(), before.bodies());
        let people = before.players() - before.play.bots as usize;
        match self.brush {
            Brush::Snake | Brush::Rival => {
                snakes::draw(&mut terrain, &mut bodies, self.brush == Brush::Rival, path);
                mode.start
                    .food
                    .retain(|food| !bodies.iter().flatten().any(|cell| cell == food));
            }
            Brush::Tile(tile) => {
                for (cell, way) in self.cells(&terrain, tile, path) {
                    if tile == MapTile::Floor
                        && let Some(rival @ 1..) =
                            bodies.iter().position(|body| body.contains(&cell))
                    {
                        bodies.remove(rival);
                    }
                    if tile.is_ground() || !bodies.iter().any(|body| body.contains(&cell)) {
                        put(&mut terrain, cell, tile, way);
                        mode.start.food.retain(|&food| food != cell);
                    }
                }
            }
        }
        mode.set_map(terrain.grid.width as usize, &terrain.tiles);
        mode.play.bots = bodies.len().saturating_sub(people) as u32;
        mode.start.snakes = Some(bodies);
        mode
    }

    /// Each with the way that an arrow there would point.
    fn cells(&self, terrain: &Terrain, tile: MapTile, path: &[Cell]) -> Vec<(Cell, Direction)> {
        let (first, last) = (path[0], path[path.len() - 1]);
        let cells = match self.tool {
            // One stroke lays both of a pair.
            _ if matches!(tile, MapTile::Portal(_)) => vec![first, last],
            Tool::Pen => path.to_vec(),
            Tool::Line => shapes::line(first, last),
            Tool::Box => shapes::outline(first, last),
            Tool::Fill => shapes::region(terrain, last),
            Tool::Zoom => Vec::new(),
        };
        let (grid, mut images) = (terrain.grid, Vec::new());
        let mut way = if let MapTile::OneWay(own) = tile {
            own
        } else {
            Direction::Right
        };
        for (place, &cell) in cells.iter().enumerate() {
            let next = cells.get(place + 1).filter(|_| self.tool != Tool::Fill);
            way = next
                .and_then(|&next| grid.direction(cell, next))
                .unwrap_or(way);
            images.extend(self.symmetry.images(grid, cell, way));
        }
        images
    }
}

fn put(terrain: &mut Terrain, cell: Cell, tile: MapTile, way: Direction) {
    let Some(index) = terrain.grid.index(cell) else {
        return;
    };
    terrain.tiles[index] = match (tile, terrain.tiles[index]) {
        (MapTile::OneWay(_), _) => MapTile::OneWay(way),
        (MapTile::Portal(_), MapTile::Portal(_)) => return,
        (MapTile::Portal(_), old) => {
            let standing = |count| {
                let mut portals = MapTile::PORTALS.map(MapTile::Portal);
                portals.find(|&portal| terrain.cells_of(portal).count() == count)
            };
            standing(1).or_else(|| standing(0)).unwrap_or(old)
        }
        _ => tile,
    };
}
