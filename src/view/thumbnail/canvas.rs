//! Draws the parts of a thumbnail, each as an outline in SVG's notation for paths.

use bevy::prelude::*;
use coil_rules::{
    grid::{Cell, Grid},
    mode::{Edge, Floor, Mode, Scenery, Style, Theme},
};

use crate::{
    picture::{Picture, Shape, dot},
    view::top_left,
};

/// The size of a thumbnail. This and every other length here is in the units of a [`Picture`].
const SIZE: Vec2 = Vec2::new(1250.0, Picture::HEIGHT);
/// The least space around the board.
const MARGIN: f32 = 95.0;
/// How far outside the board its edge is drawn.
const RIM_DISTANCE: f32 = 30.0;
/// Of a larger maze only every second cell is drawn, or every third, and so on.
const MOST_CELLS_ACROSS: usize = 48;
/// A snake is at least this wide, however small the cells are.
const THINNEST_SNAKE: f32 = 44.0;

/// A grid that is laid out in the middle of a thumbnail, and the shapes drawn on it so far.
pub(super) struct Canvas {
    pub grid: Grid,
    pub cell_size: f32,
    /// The part of the thumbnail that the grid covers.
    board: Rect,
    shapes: Vec<Shape>,
}

impl Canvas {
    pub fn new(grid: Grid) -> Self {
        let cell_size = ((SIZE - 2.0 * MARGIN) / grid.size()).min_element();
        Self {
            grid,
            cell_size,
            board: Rect::from_center_size(SIZE / 2.0, grid.size() * cell_size),
            shapes: Vec::new(),
        }
    }

    /// Where the middle of a cell is in the thumbnail.
    pub fn middle(&self, cell: Cell) -> Vec2 {
        self.board.min + (top_left(cell) + 0.5) * self.cell_size
    }

    /// Takes all that has been drawn off the canvas, as a picture.
    pub fn take_picture(&mut self) -> Picture {
        Picture::new(SIZE.x, std::mem::take(&mut self.shapes))
    }

    /// Draws the card that a thumbnail is, and the floor on it.
    pub fn draw_floor(&mut self, theme: &Theme) {
        let lines = match theme.floor {
            Floor::Checker => {
                let every_other = self.squares(1.0, |cell| (cell.x + cell.y) % 2 == 1);
                Shape::filled(every_other, theme.line)
            }
            Floor::Grid => Shape::square_stroke(self.squares(1.0, |_| true), 7.0, theme.line),
            Floor::Plain => Shape::filled(String::new(), theme.line),
        };

        // A wide, round stroke along a smaller rectangle gives the card its rounded corners.
        let card = rectangle(Rect::from_corners(Vec2::ZERO, SIZE).inflate(-MARGIN));
        self.shapes.extend([
            Shape::round_stroke(card.clone(), 2.0 * MARGIN, theme.background),
            Shape::filled(card, theme.background),
            Shape::filled(rectangle(self.board), theme.cell),
            lines,
        ]);
    }

    pub fn draw_edge(&mut self, edge: Edge, theme: &Theme) {
        let rim = self.board.inflate(RIM_DISTANCE);
        let shape = match edge {
            Edge::Wall if theme.scenery == Scenery::None => {
                Shape::square_stroke(rectangle(rim), 40.0, theme.wall)
            }
            Edge::Wall => Shape::round_stroke(dots_around(rim, 66.0), 88.0, theme.wall),
            Edge::Wrap => Shape::round_stroke(dots_around(rim, 110.0), 26.0, theme.wall),
            Edge::Block => Shape::round_stroke(rectangle(rim), 16.0, theme.wall),
        };
        self.shapes.push(shape);
    }

    pub fn draw_walls(&mut self, mode: &Mode, theme: &Theme) {
        let walls = mode.walls();
        let is_wall = |cell| self.grid.index(cell).is_some_and(|index| walls[index]);
        let outline = self.squares(1.0, is_wall);
        self.shapes.push(Shape::filled(outline, theme.wall));
    }

    /// Draws Crashy Bird's panel, with the bird and two pillars lit.
    pub fn draw_lamps(&mut self, theme: &Theme) {
        const LAMP_SIZE: f32 = 0.6;

        let bird = dot(self.middle(Cell::new(1, 2)));
        self.shapes.extend([
            Shape::filled(self.squares(LAMP_SIZE, |_| true), theme.line),
            Shape::filled(self.squares(LAMP_SIZE, is_sketched_pillar), theme.wall),
            Shape::round_stroke(bird, self.cell_size, theme.snake),
        ]);
    }

    /// Draws the first player's snake on these cells, of which the first is its head.
    pub fn draw_snake(&mut self, cells: &[Cell], theme: &Theme) {
        self.draw_snake_in(theme.snake, cells, theme);
    }

    pub fn draw_snake_in(&mut self, colour: Color, cells: &[Cell], theme: &Theme) {
        self.draw_body(cells, colour, theme);

        let head = self.middle(cells[0]);
        let girth = self.girth(theme);
        self.shapes.push(if is_square(theme) {
            Shape::square_stroke(dot(head), girth * 1.1, colour)
        } else {
            Shape::round_stroke(dot(head), girth * 1.4, colour)
        });

        let has_eyes = matches!(theme.style, Style::Round | Style::Bars | Style::Tiles);
        if has_eyes && let Some(&neck) = cells.get(1) {
            self.draw_eyes(head, self.middle(neck), girth);
        }
    }

    /// Draws a snake's body without a head.
    pub fn draw_body(&mut self, cells: &[Cell], colour: Color, theme: &Theme) {
        let points: Vec<Vec2> = cells.iter().map(|&cell| self.middle(cell)).collect();
        let body = if theme.is_smooth() {
            line_through(&points)
        } else {
            points.into_iter().map(dot).collect()
        };
        self.shapes.push(if is_square(theme) {
            Shape::square_stroke(body, self.girth(theme), colour)
        } else {
            Shape::round_stroke(body, self.girth(theme), colour)
        });
    }

    /// Draws a body that is thin on every other cell.
    pub fn draw_beads(&mut self, cells: &[Cell], colour: Color) {
        let points: Vec<Vec2> = cells.iter().map(|&cell| self.middle(cell)).collect();
        let beads = points.iter().copied().step_by(2).map(dot).collect();
        self.shapes.extend([
            Shape::round_stroke(line_through(&points), 0.18 * self.cell_size, colour),
            Shape::round_stroke(beads, 0.8 * self.cell_size, colour),
        ]);
    }

    fn girth(&self, theme: &Theme) -> f32 {
        let share_of_cell = match theme.style {
            Style::Glyphs => 0.5,
            _ => 0.72,
        };
        (self.cell_size * share_of_cell).max(THINNEST_SNAKE)
    }

    fn draw_eyes(&mut self, head: Vec2, neck: Vec2, girth: f32) {
        let forward = (head - neck).normalize() * girth;
        let aside = forward.perp() * 0.3;
        let whites = two_dots(head + forward * 0.08, aside);
        let pupils = two_dots(head + forward * 0.16, aside);
        self.shapes.extend([
            Shape::round_stroke(whites, girth * 0.52, Color::WHITE),
            Shape::round_stroke(pupils, girth * 0.28, Color::BLACK),
        ]);
    }

    /// An outline with a square on each cell that passes the test. `share` is the square's size.
    fn squares(&self, share: f32, is_shown: impl Fn(Cell) -> bool) -> String {
        let longest_side = self.grid.width.max(self.grid.height);
        let step = (longest_side as usize).div_ceil(MOST_CELLS_ACROSS);
        let size = Vec2::splat(self.cell_size * step as f32 * share);

        let mut outline = String::new();
        for y in (0..self.grid.height).step_by(step) {
            for x in (0..self.grid.width).step_by(step) {
                let cell = Cell::new(x, y);
                if is_shown(cell) {
                    outline += &rectangle(Rect::from_center_size(self.middle(cell), size));
                }
            }
        }
        outline
    }
}

/// Whether the theme's snakes have square corners.
fn is_square(theme: &Theme) -> bool {
    matches!(theme.style, Style::Bars | Style::Tiles)
}

/// Whether the cell is part of one of two pillars, which each have a gap of two cells.
fn is_sketched_pillar(cell: Cell) -> bool {
    match cell.x {
        4 => !(1..3).contains(&cell.y),
        7 => !(3..5).contains(&cell.y),
        _ => false,
    }
}

fn rectangle(rect: Rect) -> String {
    let left = rect.min.x;
    let top = rect.min.y;
    let right = rect.max.x;
    let bottom = rect.max.y;
    format!("M{left:.0} {top:.0}H{right:.0}V{bottom:.0}H{left:.0}Z")
}

/// A line through the points. It begins with a dot, so that even a single point shows.
fn line_through(points: &[Vec2]) -> String {
    let mut outline = dot(points[0]);
    for point in points {
        outline += &format!("L{:.0} {:.0}", point.x, point.y);
    }
    outline
}

/// A dot on either side of a point.
fn two_dots(middle: Vec2, aside: Vec2) -> String {
    dot(middle - aside) + &dot(middle + aside)
}

/// Evenly spaced dots along the sides of a rectangle, about this far apart.
fn dots_around(rect: Rect, spacing: f32) -> String {
    let gaps = (rect.size() / spacing).round().max(Vec2::ONE);
    let dot_at = |x: f32, y: f32| dot(rect.min + rect.size() * Vec2::new(x, y));

    let mut outline = String::new();
    for column in 0..=gaps.x as u32 {
        let x = column as f32 / gaps.x;
        outline += &dot_at(x, 0.0);
        outline += &dot_at(x, 1.0);
    }
    for row in 0..=gaps.y as u32 {
        let y = row as f32 / gaps.y;
        outline += &dot_at(0.0, y);
        outline += &dot_at(1.0, y);
    }
    outline
}
