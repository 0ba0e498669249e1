//! Draws a map's scenery from the theme's own sheet, and its road.

use bevy::prelude::*;
use coil_rules::{
    game::SeededRng,
    mode::{Theme, journey::WORLDS},
};

use super::{draw_piece, road::Road};
use crate::{
    picture::{Picture, Shape},
    ui::{menu::StopState, pictures::picture, widgets::Parent},
    view::SheetCell,
};

/// The map is this many cells of scenery high.
const CELLS_HIGH: f32 = 10.0;
/// How many pieces lie scattered on the ground.
const PIECES: usize = 16;
const ROAD_WIDTH: f32 = 22.0;
/// The road is drawn as straight lines that each go this far to the right.
const ROAD_STEP: usize = 3;

pub(super) fn draw_ground(ground: &mut Parent, road: &Road, theme: &Theme) {
    let cell = (road.size.y / CELLS_HIGH).round();
    ground.spawn(picture(ground_picture(road, cell, theme), road.size.y));
    draw_fences(ground, road.size, cell, theme);
    draw_roadside(ground, road, cell, theme);
}

/// The floor, what lies on it, and the road. They are one picture, since each large node that lies
/// over another makes every frame slower on a weak device.
fn ground_picture(road: &Road, cell: f32, theme: &Theme) -> Picture {
    let road_picture = road_picture(road, theme);
    let size = road_picture.size();
    let cell = cell * size.y / road.size.y;

    let (top, bottom) = (cell / 2.0, size.y - cell / 2.0);
    let floor = format!("M0 {top:.0}H{:.0}V{bottom:.0}H0Z", size.x.ceil());
    let mut ground = Picture::new(size.x, [Shape::filled(floor, theme.cell)]);

    let mut rng = SeededRng::new(road.world() as u64, 0);
    for number in 0..PIECES {
        let x = (number as f32 + 0.5) / PIECES as f32;
        let y = 0.15 + rng.below(70) as f32 / 100.0;
        if let Some(piece) = SheetCell::Ground(number).picture(theme) {
            ground = ground.with(&piece, Vec2::new(x, y) * size, 1.3 * cell);
        }
    }
    ground.with(&road_picture, size / 2.0, size.y)
}

/// The whole road, faint, and over that the part that the player has opened.
fn road_picture(road: &Road, theme: &Theme) -> Picture {
    let scale = Picture::HEIGHT / road.size.y;
    let outline_up_to = |end: f32| {
        let mut outline = format!("M0 {:.0}", road.at(0.0).y * scale);
        for x in (0..end as usize).step_by(ROAD_STEP) {
            let point = road.at(x as f32) * scale;
            outline += &format!("L{:.1} {:.1}", point.x, point.y);
        }
        outline
    };
    let stretch = |end: f32, width: f32, colour: Color| {
        Shape::round_stroke(outline_up_to(end), width * scale, colour)
    };

    let open_until = match road.furthest_open() {
        Some(stop) if Some(stop) != road.stops.last() || stop.state == StopState::Open => {
            road.place_of(stop).x
        }
        Some(_) => road.size.x,
        None => 0.0,
    };
    let verge = theme.cell.mix(&theme.background, 0.6);
    let mut shapes = vec![
        stretch(road.size.x, ROAD_WIDTH + 6.0, verge),
        stretch(road.size.x, ROAD_WIDTH, theme.cell.mix(&theme.text, 0.08)),
    ];
    if open_until > 0.0 {
        let trodden = theme.cell.mix(&theme.accent, 0.4);
        shapes.push(stretch(open_until, ROAD_WIDTH, trodden));
    }
    Picture::new(road.size.x * scale, shapes)
}

/// Draws a fence along the top and the bottom. The road leads in and out at the open sides.
fn draw_fences(ground: &mut Parent, size: Vec2, cell: f32, theme: &Theme) {
    for number in 0..(size.x / cell).ceil() as usize {
        let Some(fence) = SheetCell::Fence(number).picture(theme) else {
            return;
        };
        let top = Vec2::new(number as f32 + 0.5, 0.4) * cell;
        draw_piece(ground, fence.upside_down(), size - top, cell);
        draw_piece(ground, fence, top, cell);
    }
}

/// Fills the bend across from each stop: with the world's landmark above the road, and with a
/// stretch of its wall below.
fn draw_roadside(ground: &mut Parent, road: &Road, cell: f32, theme: &Theme) {
    let landmark = Picture::named(&format!("landmarks/{}", WORLDS[road.world()]));
    for (index, stop) in road.stops.iter().enumerate() {
        let x = road.place_of(stop).x;
        if stop.spot.y > 0.5 {
            let side = cell * if index % 4 < 2 { 2.6 } else { 2.0 };
            let middle = Vec2::new(x, 2.9 * cell - side / 2.0);
            draw_piece(ground, landmark.clone(), middle, side);
            continue;
        }
        let y = road.size.y - 1.5 * cell;
        let pair = [SheetCell::Wall, SheetCell::Post];
        for (offset, piece) in [-0.5, 0.5].into_iter().zip(pair) {
            if let Some(piece) = piece.picture(theme) {
                draw_piece(ground, piece, Vec2::new(x + offset * cell, y), 0.9 * cell);
            }
        }
    }
}
