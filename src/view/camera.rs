//! Fits the board into the part of the window that the UI leaves it, or follows a head across it.

use bevy::prelude::*;
use coil_rules::{
    game::{Body, Head},
    grid::Cell,
    mode::{Mode, Theme},
};

use super::{Cue, Drawing, Motion, edge::rim};
use crate::session::Clock;

const SHAKE_SECONDS: f32 = 0.3;
const SHAKE_CELLS: f32 = 0.14;
/// How quickly, per second, the camera closes in on the head. It rounds off the turns.
const FOLLOW_RATE: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<Framing>()
        // The shader smooths its own edges.
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
        })
        .add_systems(
            Update,
            (frame.in_set(Drawing::Framing), aim.after(Drawing::Board)),
        );
}

/// What the UI gives the board.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Stage {
    /// In the window's logical pixels.
    pub area: Rect,
    /// The player to keep in view. With none, the whole board and its rim fill the area.
    pub followed: Option<usize>,
    /// The part of the board that is shown instead, if the editor has zoomed in.
    pub lens: Option<Lens>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lens {
    /// In the drawn world.
    pub middle: Vec2,
    /// In logical pixels.
    pub cell: f32,
}

impl Stage {
    /// In logical pixels: the least size of a cell that can be read, and its size when a head is followed.
    pub const SMALLEST_CELL: f32 = 8.5;
    pub const FOLLOWING_CELL: f32 = 18.0;

    /// The size of a cell, if the board reaches out of the area.
    pub fn scrolling_cell(&self) -> Option<f32> {
        self.followed
            .map(|_| Self::FOLLOWING_CELL)
            .or(self.lens.map(|lens| lens.cell))
    }
}

/// Where the board lies in the window in this frame, in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Framing {
    top_left: Vec2,
    pub cell: f32,
}

impl Framing {
    /// Where a point of the world appears in the window.
    pub fn project(&self, point: Vec2) -> Vec2 {
        self.top_left + Vec2::new(point.x, -point.y) * self.cell
    }

    pub fn unproject(&self, point: Vec2) -> Vec2 {
        (point - self.top_left) / self.cell * Vec2::new(1.0, -1.0)
    }

    /// The cell that a point of the window lies on, whether or not the board reaches that far.
    pub fn cell_at(&self, point: Vec2) -> Cell {
        let IVec2 { x, y } = ((point - self.top_left) / self.cell).floor().as_ivec2();
        Cell::new(x, y)
    }
}

/// The size of the board with its rim, in cells.
pub(crate) fn extent(mode: &Mode, theme: &Theme) -> Vec2 {
    mode.grid().size() + 2.0 * rim(mode, theme)
}

/// Where a head is in the world, so far into its glide.
pub(super) fn gliding(cell: Cell, head: &Head, glide: f32) -> Vec2 {
    cell.shifted(head.facing(), -1)
        .centre()
        .lerp(cell.centre(), glide)
}

fn frame(
    heads: Query<(Ref<Head>, &Cell, &Body)>,
    (stage, mode, theme): (Res<Stage>, Res<Mode>, Res<Theme>),
    (clock, motion, time): (Res<Clock>, Res<Motion>, Res<Time>),
    mut watched: Local<Option<Vec2>>,
    mut framing: ResMut<Framing>,
) {
    let (extent, rim) = (extent(&mode, &theme), rim(&mode, &theme));
    let followed = heads
        .iter()
        .find(|(head, ..)| Some(head.snake()) == stage.followed);
    *watched = followed.map(|(head, &cell, body)| {
        let at = gliding(
            cell,
            &head,
            if body.moved { clock.glide as f32 } else { 1.0 },
        );
        let has_jumped = |before: &Vec2| {
            before.distance(at) * Stage::FOLLOWING_CELL > stage.area.size().min_element() / 2.0
        };
        let before = watched
            .filter(|before| !(head.is_added() || motion.is_reduced() && has_jumped(before)));
        before.map_or(at, |before| {
            at.lerp(
                before,
                (-FOLLOW_RATE * clock.rate.max(1.0) as f32 * time.delta_secs()).exp(),
            )
        })
    });
    let (cell, scrolled) = match watched
        .or(stage.lens.map(|lens| lens.middle))
        .zip(stage.scrolling_cell())
    {
        Some((at, cell)) => {
            let seen = stage.area.size() / cell;
            let wanted = Vec2::new(at.x, -at.y) + rim - seen / 2.0;
            (cell, wanted.min(extent - seen).max(Vec2::ZERO))
        }
        None => (stage.area.width().max(1.0) / extent.x, Vec2::ZERO),
    };
    framing.set_if_neq(Framing {
        top_left: stage.area.min + (rim - scrolled) * cell,
        cell,
    });
}

fn aim(
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    window: Single<&Window>,
    (framing, motion, time): (Res<Framing>, Res<Motion>, Res<Time>),
    mut cues: MessageReader<Cue>,
    mut shake_left: Local<f32>,
) {
    *shake_left = (*shake_left - time.delta_secs()).max(0.0);
    for cue in cues.read().filter(|_| !motion.is_reduced()) {
        match cue {
            Cue::Crash { .. } => *shake_left = SHAKE_SECONDS,
            Cue::Bump(_) => *shake_left = SHAKE_SECONDS / 2.0,
            _ => {}
        }
    }
    let shake =
        Vec2::from_angle(*shake_left * 70.0) * SHAKE_CELLS * (*shake_left / SHAKE_SECONDS).powi(2);

    let (mut transform, mut projection) = camera.into_inner();
    let cells_per_pixel = framing.cell.recip();
    let middle = (window.size() / 2.0 - framing.top_left) * cells_per_pixel + shake;
    transform.set_if_neq(Transform::from_xyz(middle.x, -middle.y, 0.0));
    if !matches!(&*projection, Projection::Orthographic(lens) if lens.scale == cells_per_pixel) {
        *projection = Projection::Orthographic(OrthographicProjection {
            scale: cells_per_pixel,
            ..OrthographicProjection::default_2d()
        });
    }
}
