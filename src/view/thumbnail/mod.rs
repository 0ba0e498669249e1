//! A small picture of a mode: its maze as it is, or else a sketch of its board.

use bevy::prelude::*;
use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{Edge, Floor, MapTile, Mode, Scenery, Setup, Style, Theme},
};

use super::{Looks, colours::rgb, edge::edge_of, tile_picture, twist_icon};
use crate::{
    picture::{Picture, Shape},
    rewards::{FOODS, SKINS},
};

const SIZE: Vec2 = Vec2::new(1250.0, Picture::HEIGHT);
const MARGIN: f32 = 95.0;
const SKETCH: Grid = Grid {
    width: 8,
    height: 6,
    wraps: false,
};
/// Head first.
const SKETCHED_SNAKE: [(i32, i32); 9] = [
    (4, 1),
    (3, 1),
    (2, 1),
    (2, 2),
    (2, 3),
    (3, 3),
    (4, 3),
    (4, 4),
    (5, 4),
];
/// A larger maze is sampled.
const MOST_CELLS_ACROSS: i32 = 48;
const POSED_LENGTH: usize = 12;
const MOST_TILES: usize = 24;

/// Lays a grid out in the picture.
struct Canvas {
    grid: Grid,
    board: Rect,
    cell: f32,
    shapes: Vec<Shape>,
}

pub(crate) fn thumbnail(setup: &Setup) -> Picture {
    let icons = setup
        .mode
        .twists
        .iter()
        .take(2)
        .map(|twist| twist_icon(twist));
    icons
        .zip([900.0, 350.0])
        .fold(board(setup), |board, (icon, x)| {
            let backing = Picture::new(
                SIZE.y,
                [Shape::stroked(
                    dot(Vec2::splat(SIZE.y / 2.0)),
                    SIZE.y,
                    true,
                    setup.theme.background,
                )],
            );
            board.with(
                &backing.with(&icon, Vec2::splat(SIZE.y / 2.0), 720.0),
                Vec2::new(x, 660.0),
                640.0,
            )
        })
}

fn board(Setup { mode, theme }: &Setup) -> Picture {
    let is_maze = mode.board.map.is_some() && mode.has_snakes();
    let mut canvas = Canvas::new(if is_maze { mode.grid() } else { SKETCH });
    canvas.draw_floor(theme);
    if !mode.has_snakes() {
        canvas.draw_lamps(theme);
        return Picture::new(SIZE.x, canvas.shapes);
    }
    canvas.draw_edge(edge_of(mode), theme);
    let mut cells = Vec::from(SKETCHED_SNAKE.map(|(x, y)| Cell::new(x, y)));
    let mut food = Cell::new(6, 1);
    if mode.has_tiles() {
        return canvas.into_level(mode, theme);
    } else if is_maze {
        canvas.draw_walls(mode, theme);
        cells = posed(mode);
        food = if cells.len() > 5 {
            cells.drain(..3).next().unwrap_or(food)
        } else {
            Cell::new(-1, -1)
        };
    }
    canvas.draw_snake(&cells, theme);
    let picture = Picture::new(SIZE.x, std::mem::take(&mut canvas.shapes));
    if mode.food.count == 0 && mode.food.every.is_none() || canvas.grid.index(food).is_none() {
        return picture;
    }
    let apple = Looks::new(&SKINS[0], &FOODS[0], 1, theme).food;
    picture.with(&apple, canvas.middle(food), (1.3 * canvas.cell).max(130.0))
}

/// The first snake, grown forward through the maze with a turn now and then. Head first.
fn posed(mode: &Mode) -> Vec<Cell> {
    let (grid, walls) = (
        Grid {
            wraps: false,
            ..mode.grid()
        },
        mode.walls(),
    );
    let mut cells = vec![mode.bodies()[0][0]];
    let mut way = mode.snake.heading;
    while cells.len() < POSED_LENGTH {
        let turns = if cells.len() % 4 == 0 {
            [-1, 1, 0]
        } else {
            [0, 1, -1]
        };
        let is_free = |way: &Direction| {
            let next = grid.step(cells[0], *way);
            grid.index(next).is_some_and(|index| !walls[index]) && !cells.contains(&next)
        };
        let Some(next) = turns.map(|turn| way.turned(turn)).into_iter().find(is_free) else {
            break;
        };
        way = next;
        cells.insert(0, grid.step(cells[0], way));
    }
    cells
}

fn rectangle(Rect { min, max }: Rect) -> String {
    format!(
        "M{:.0} {:.0}H{:.0}V{:.0}H{0:.0}Z",
        min.x, min.y, max.x, max.y
    )
}

/// A round pen makes a dot of it.
fn dot(at: Vec2) -> String {
    format!("M{:.0} {:.0}h1", at.x, at.y)
}

impl Canvas {
    fn new(grid: Grid) -> Self {
        let cell = ((SIZE - 2.0 * MARGIN) / grid.size()).min_element();
        Self {
            grid,
            board: Rect::from_center_size(SIZE / 2.0, grid.size() * cell),
            cell,
            shapes: Vec::new(),
        }
    }

    fn middle(&self, cell: Cell) -> Vec2 {
        self.board.min + (IVec2::new(cell.x, cell.y).as_vec2() + 0.5) * self.cell
    }

    /// The squares of the cells that pass the test.
    fn squares(&self, share: f32, is_shown: impl Fn(Cell) -> bool) -> String {
        let step =
            (self.grid.width.max(self.grid.height) + MOST_CELLS_ACROSS - 1) / MOST_CELLS_ACROSS;
        let rows = (0..self.grid.height).step_by(step as usize);
        let cells = rows.flat_map(|y| {
            (0..self.grid.width)
                .step_by(step as usize)
                .map(move |x| Cell::new(x, y))
        });
        let size = Vec2::splat(self.cell * step as f32 * share);
        cells
            .filter(|&cell| is_shown(cell))
            .map(|cell| rectangle(Rect::from_center_size(self.middle(cell), size)))
            .collect()
    }

    fn draw_floor(&mut self, theme: &Theme) {
        let card = rectangle(Rect::from_corners(Vec2::ZERO, SIZE).inflate(-MARGIN));
        let lines = match theme.floor {
            Floor::Checker => Shape::filled(
                self.squares(1.0, |cell| (cell.x + cell.y) % 2 == 1),
                theme.line,
            ),
            Floor::Grid => Shape::stroked(self.squares(1.0, |_| true), 7.0, false, theme.line),
            Floor::Plain => Shape::filled(String::new(), theme.line),
        };
        self.shapes.extend([
            Shape::stroked(card.clone(), 2.0 * MARGIN, true, theme.background),
            Shape::filled(card, theme.background),
            Shape::filled(rectangle(self.board), theme.cell),
            lines,
        ]);
    }

    fn draw_edge(&mut self, edge: Edge, theme: &Theme) {
        let rim = self.board.inflate(30.0);
        let beads = |spacing: f32| {
            let count = (rim.size() / spacing).round().max(Vec2::ONE);
            let at = move |x: f32, y: f32| dot(rim.min + rim.size() * Vec2::new(x, y));
            let across = (0..=count.x as u32)
                .map(move |n| n as f32 / count.x)
                .map(move |x| at(x, 0.0) + &at(x, 1.0));
            let down = (0..=count.y as u32)
                .map(move |n| n as f32 / count.y)
                .map(move |y| at(0.0, y) + &at(1.0, y));
            String::from_iter(across.chain(down))
        };
        let border = match theme.scenery {
            Scenery::Meadow | Scenery::Orchard => rgb(0x358a48),
            _ => theme.wall,
        };
        self.shapes.push(match (edge, theme.scenery) {
            (Edge::Wall, Scenery::None) => Shape::stroked(rectangle(rim), 40.0, false, border),
            (Edge::Wall, _) => Shape::stroked(beads(66.0), 88.0, true, border),
            (Edge::Wrap, _) => Shape::stroked(beads(110.0), 26.0, true, theme.wall),
            (Edge::Block, _) => Shape::stroked(rectangle(rim), 16.0, true, theme.wall),
        });
    }

    fn draw_walls(&mut self, mode: &Mode, theme: &Theme) {
        let walls = mode.walls();
        let outline = self.squares(1.0, |cell| {
            self.grid.index(cell).is_some_and(|index| walls[index])
        });
        self.shapes.push(Shape::filled(outline, theme.wall));
    }

    /// With its snake and its tiles where they are.
    fn into_level(mut self, mode: &Mode, theme: &Theme) -> Picture {
        self.draw_walls(mode, theme);
        let (body, flat) = (
            &mode.bodies()[0],
            Grid {
                wraps: false,
                ..self.grid
            },
        );
        let unbroken = body
            .array_windows()
            .take_while(|&&[a, b]| flat.distance(a, b) == 1)
            .count();
        self.draw_snake(&body[..=unbroken], theme);
        let (terrain, picture) = (
            mode.terrain(),
            Picture::new(SIZE.x, std::mem::take(&mut self.shapes)),
        );
        let is_shown = |&(_, tile): &(Cell, _)| {
            !matches!(tile, MapTile::Floor | MapTile::Wall | MapTile::OneWay(_))
        };
        terrain
            .cells()
            .filter(is_shown)
            .take(MOST_TILES)
            .fold(picture, |picture, (cell, tile)| {
                picture.with(
                    &tile_picture(tile, theme),
                    self.middle(cell),
                    1.2 * self.cell,
                )
            })
    }

    fn draw_lamps(&mut self, theme: &Theme) {
        let is_pillar =
            |Cell { x, y }| (x == 4 && !(1..3).contains(&y)) || (x == 7 && !(3..5).contains(&y));
        self.shapes.extend([
            Shape::filled(self.squares(0.6, |_| true), theme.line),
            Shape::filled(self.squares(0.6, is_pillar), theme.wall),
            Shape::stroked(
                dot(self.middle(Cell::new(1, 2))),
                self.cell,
                true,
                theme.snake,
            ),
        ]);
    }

    fn draw_snake(&mut self, cells: &[Cell], theme: &Theme) {
        let points = Vec::from_iter(cells.iter().map(|&cell| self.middle(cell)));
        let line = points.iter().map(|at| format!("L{:.0} {:.0}", at.x, at.y));
        let outline = if theme.glides() {
            dot(points[0]) + &String::from_iter(line)
        } else {
            points.iter().copied().map(dot).collect()
        };
        let girth = (self.cell
            * if theme.style == Style::Glyphs {
                0.5
            } else {
                0.72
            })
        .max(44.0);
        let is_round = !matches!(theme.style, Style::Bars | Style::Tiles);
        self.shapes
            .push(Shape::stroked(outline, girth, is_round, theme.snake));
        self.shapes.push(Shape::stroked(
            dot(points[0]),
            girth * if is_round { 1.4 } else { 1.1 },
            is_round,
            theme.snake,
        ));
        if let (&[head, neck, ..], Style::Round | Style::Bars | Style::Tiles) =
            (&points[..], theme.style)
        {
            let forward = (head - neck).normalize() * girth;
            let eyes = |ahead: f32| {
                [-0.3, 0.3]
                    .map(|side| dot(head + forward * ahead + forward.perp() * side))
                    .concat()
            };
            self.shapes
                .push(Shape::stroked(eyes(0.08), girth * 0.52, true, Color::WHITE));
            self.shapes
                .push(Shape::stroked(eyes(0.16), girth * 0.28, true, Color::BLACK));
        }
    }
}
