//! Fits the board into the part of the window that the UI leaves it, or follows a head across a
//! board that is too large for that.

use bevy::prelude::*;
use coil_rules::{
    game::{Body, Head},
    grid::Cell,
    mode::{Mode, Theme},
};

use super::{Cue, Drawing, Motion, edge::rim_width, flip_y};
use crate::session::Clock;

const SHAKE_SECONDS: f32 = 0.3;
/// How far the camera is thrown at the start of a shake, in cells.
const SHAKE_CELLS: f32 = 0.14;
/// How fast a shaking camera circles, in radians a second.
const SHAKE_SPEED: f32 = 70.0;
/// How quickly the camera closes in on the head, as a rate of decay per second. The lag rounds off
/// the turns.
const FOLLOW_RATE: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<FollowedPoint>()
        .init_resource::<Framing>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (
                (follow_head, frame_board).chain().in_set(Drawing::Framing),
                aim_camera.after(Drawing::Board),
            ),
        );
}

/// The part of the window that the UI gives the board, and what is to be shown there.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Stage {
    /// That part of the window, in logical pixels.
    pub area: Rect,
    /// The player to keep in view. With none, the whole board and its rim fill the area.
    pub followed: Option<usize>,
    /// The part of the board that is shown instead, if the editor has zoomed in.
    pub lens: Option<Lens>,
}

/// The part of the board that the editor has zoomed in on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lens {
    /// The point of the world that is in the middle of the stage.
    pub middle: Vec2,
    /// The size of a cell, in logical pixels.
    pub cell: f32,
}

impl Stage {
    /// The smallest size of a cell that can still be read, in logical pixels.
    pub const SMALLEST_CELL: f32 = 8.5;
    /// The size of a cell while a head is followed, in logical pixels.
    pub const FOLLOWING_CELL: f32 = 18.0;

    /// The size of a cell, if the board reaches out of the area.
    pub fn scrolling_cell(&self) -> Option<f32> {
        if self.followed.is_some() {
            Some(Self::FOLLOWING_CELL)
        } else {
            self.lens.map(|lens| lens.cell)
        }
    }
}

/// The point of the world that the camera keeps in view, a little behind the head that it follows.
#[derive(Resource, Default)]
struct FollowedPoint(Option<Vec2>);

/// Where the board lies in the window in this frame.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Framing {
    /// The board's top left corner, in logical pixels.
    top_left: Vec2,
    /// The size of a cell, in logical pixels.
    pub cell: f32,
}

impl Framing {
    /// Where a point of the world appears in the window.
    pub fn project(&self, point: Vec2) -> Vec2 {
        self.top_left + flip_y(point) * self.cell
    }

    /// The point of the world that appears at a point of the window.
    pub fn unproject(&self, point: Vec2) -> Vec2 {
        flip_y((point - self.top_left) / self.cell)
    }

    /// The cell that a point of the window lies on, whether or not the board reaches that far.
    pub fn cell_at(&self, point: Vec2) -> Cell {
        let in_cells = ((point - self.top_left) / self.cell).floor().as_ivec2();
        Cell::new(in_cells.x, in_cells.y)
    }
}

/// The size of the board with its rim, in cells.
pub(crate) fn extent(mode: &Mode, theme: &Theme) -> Vec2 {
    mode.grid().size() + 2.0 * rim_width(mode, theme)
}

/// Where a head is in the world, when it has come `glide` of the way into its cell.
pub(super) fn head_position(cell: Cell, head: &Head, glide: f32) -> Vec2 {
    let came_from = cell.shifted(head.facing(), -1);
    came_from.centre().lerp(cell.centre(), glide)
}

fn spawn_camera(mut commands: Commands) {
    // The shaders smooth their own edges, so multisampling would be wasted.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

/// Moves the [`FollowedPoint`] towards the head that the stage follows, if there is one.
fn follow_head(
    heads: Query<(Ref<Head>, &Cell, &Body)>,
    stage: Res<Stage>,
    clock: Res<Clock>,
    motion: Res<Motion>,
    time: Res<Time>,
    mut point: ResMut<FollowedPoint>,
) {
    let followed = heads
        .iter()
        .find(|(head, ..)| Some(head.snake()) == stage.followed);
    let Some((head, &cell, body)) = followed else {
        point.0 = None;
        return;
    };

    let glide = if body.moved { clock.glide as f32 } else { 1.0 };
    let target = head_position(cell, &head, glide);
    let Some(before) = point.0 else {
        point.0 = Some(target);
        return;
    };

    // The camera cuts to a new snake. With reduced motion it also cuts to one that is far away.
    let pixels_away = before.distance(target) * Stage::FOLLOWING_CELL;
    let is_far = pixels_away > stage.area.size().min_element() / 2.0;
    let cuts = head.is_added() || (motion.is_reduced() && is_far);
    if cuts {
        point.0 = Some(target);
    } else {
        let speed_up = clock.rate.max(1.0) as f32;
        let lag = (-FOLLOW_RATE * speed_up * time.delta_secs()).exp();
        point.0 = Some(target.lerp(before, lag));
    }
}

/// Works out the [`Framing`]: the whole board, or as much as fits around the point of interest.
fn frame_board(
    stage: Res<Stage>,
    followed: Res<FollowedPoint>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    mut framing: ResMut<Framing>,
) {
    let extent = extent(&mode, &theme);
    let rim = rim_width(&mode, &theme);
    let middle = followed.0.or(stage.lens.map(|lens| lens.middle));

    let mut cell = stage.area.width().max(1.0) / extent.x;
    let mut scrolled = Vec2::ZERO;
    if let Some(middle) = middle
        && let Some(scrolling_cell) = stage.scrolling_cell()
    {
        cell = scrolling_cell;
        // The board scrolls no further than to its rim.
        let cells_in_view = stage.area.size() / cell;
        let centred = flip_y(middle) + rim - cells_in_view / 2.0;
        scrolled = centred.min(extent - cells_in_view).max(Vec2::ZERO);
    }

    framing.set_if_neq(Framing {
        top_left: stage.area.min + (rim - scrolled) * cell,
        cell,
    });
}

/// Moves and zooms the camera so that the board appears where the [`Framing`] says, and shakes it
/// after a crash.
fn aim_camera(
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    window: Single<&Window>,
    framing: Res<Framing>,
    theme: Res<Theme>,
    motion: Res<Motion>,
    time: Res<Time>,
    mut cues: MessageReader<Cue>,
    mut shake_seconds_left: Local<f32>,
) {
    *shake_seconds_left = (*shake_seconds_left - time.delta_secs()).max(0.0);
    if motion.is_reduced() {
        cues.clear();
    }
    for cue in cues.read() {
        match cue {
            Cue::Crash { .. } => *shake_seconds_left = SHAKE_SECONDS,
            Cue::Bump(_) => *shake_seconds_left = SHAKE_SECONDS / 2.0,
            _ => {}
        }
    }

    let (mut transform, mut projection) = camera.into_inner();
    let cells_per_pixel = framing.cell.recip();
    let middle = (window.size() / 2.0 - framing.top_left) * cells_per_pixel;
    let shake = theme.feel.shake as f32 / 100.0;
    let shaken = middle + shake_offset(*shake_seconds_left) * shake;
    transform.set_if_neq(Transform::from_translation(flip_y(shaken).extend(0.0)));

    let has_right_scale = matches!(
        &*projection,
        Projection::Orthographic(current) if current.scale == cells_per_pixel
    );
    if !has_right_scale {
        *projection = Projection::Orthographic(OrthographicProjection {
            scale: cells_per_pixel,
            ..OrthographicProjection::default_2d()
        });
    }
}

/// How far a shake throws the camera, in cells. It spirals in as its time runs out.
fn shake_offset(seconds_left: f32) -> Vec2 {
    let strength = (seconds_left / SHAKE_SECONDS).powi(2);
    Vec2::from_angle(seconds_left * SHAKE_SPEED) * SHAKE_CELLS * strength
}
