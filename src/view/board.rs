//! Draws the floor and the walls.

use bevy::prelude::*;

use super::{
    Drawing, Layer,
    camera::rim,
    paint::{Canvas, Paint, Quad, Shape},
};
use crate::{
    game::Board,
    grid::Direction,
    mode::{Mode, Theme},
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Mode>.or_eager(resource_changed::<Theme>);
    app.add_systems(Update, draw_board.in_set(Drawing::Board).run_if(outdated));
}

#[derive(Component)]
struct Scenery;

fn draw_board(
    old: Query<Entity, With<Scenery>>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    board: Res<Board>,
    mut clear: ResMut<ClearColor>,
    mut canvas: Canvas,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    clear.0 = theme.background;
    let grid = board.grid();
    let size = IVec2::new(grid.width, grid.height).as_vec2();
    let paint = |shape| Paint {
        second: theme.line.into(),
        third: theme.wall.into(),
        span: Vec4::new(
            size.x,
            size.y,
            f32::from(theme.floor as u8),
            f32::from(mode.board.edge as u8),
        ),
        ..Paint::new(shape, &theme, theme.cell)
    };

    let area = Rect::from_corners(Vec2::ZERO, size).inflate(rim(&mode, &theme));
    let floor = canvas.draw(paint(Shape::Board), [Quad { area, ..Quad::unit(0.0) }]);
    commands.spawn((Name::new("Floor"), Scenery, floor, Layer::Floor.at(Vec2::ZERO)));

    let is_wall = |cell| grid.index(cell).is_some() && !board.is_floor(cell);
    let blocks =
        (0..grid.area()).map(|index| grid.cell(index)).filter(|&cell| is_wall(cell)).map(|cell| {
            let joins: u8 = Direction::ALL
                .iter()
                .map(|&way| u8::from(is_wall(cell.shifted(way, 1))) << way as u8)
                .sum();
            Quad::around(cell.centre(), [joins.into(), 0.0, 0.0, 0.0])
        });
    commands.spawn((
        Name::new("Walls"),
        Scenery,
        canvas.draw(paint(Shape::Wall), blocks),
        Layer::Walls.at(Vec2::ZERO),
    ));
}
