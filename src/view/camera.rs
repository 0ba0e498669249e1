//! Fits the board into the part of the window that the UI leaves it.

use bevy::prelude::*;

use super::{Cue, Drawing, Motion};
use crate::mode::{Edge, Mode, Style, Theme};

const SHAKE_SECONDS: f32 = 0.3;
const SHAKE_CELLS: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        // The shader smooths its own edges.
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
        })
        .add_systems(Update, aim.after(Drawing::Board));
}

/// Where the board and its rim stand in the window, in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Stage(pub Rect);

/// The width of the rim around the board, in cells.
pub(super) fn rim(mode: &Mode, theme: &Theme) -> f32 {
    match (theme.style, mode.board.edge) {
        (Style::Glyphs, Edge::Wall) | (Style::Dots, Edge::Block) => 1.0,
        _ => 0.2,
    }
}

/// The size of the board with its rim, in cells.
pub(crate) fn extent(mode: &Mode, theme: &Theme) -> Vec2 {
    UVec2::new(mode.board.width, mode.board.height).as_vec2() + 2.0 * rim(mode, theme)
}

/// How far across and down the stage a point of the world lies, from 0 to 1.
pub(crate) fn share_of_stage(point: Vec2, mode: &Mode, theme: &Theme) -> Vec2 {
    (Vec2::new(point.x, -point.y) + rim(mode, theme)) / extent(mode, theme)
}

impl Stage {
    /// Where a point of the world appears in the window.
    pub fn project(&self, point: Vec2, mode: &Mode, theme: &Theme) -> Vec2 {
        self.0.min + share_of_stage(point, mode, theme) * self.0.size()
    }
}

fn aim(
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    window: Single<&Window>,
    stage: Res<Stage>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    motion: Res<Motion>,
    time: Res<Time>,
    mut cues: MessageReader<Cue>,
    mut shake_left: Local<f32>,
) {
    *shake_left = (*shake_left - time.delta_secs()).max(0.0);
    if cues.read().filter(|cue| matches!(cue, Cue::Crash { .. })).count() > 0
        && !motion.is_reduced()
    {
        *shake_left = SHAKE_SECONDS;
    }
    let shake =
        Vec2::from_angle(*shake_left * 70.0) * SHAKE_CELLS * (*shake_left / SHAKE_SECONDS).powi(2);

    let (mut transform, mut projection) = camera.into_inner();
    let cells_per_pixel = extent(&mode, &theme).x / stage.0.width().max(1.0);
    let middle = (window.size() / 2.0 - stage.0.min) * cells_per_pixel - rim(&mode, &theme) + shake;
    transform.set_if_neq(Transform::from_xyz(middle.x, -middle.y, 0.0));
    if !matches!(&*projection, Projection::Orthographic(lens) if lens.scale == cells_per_pixel) {
        *projection = Projection::Orthographic(OrthographicProjection {
            scale: cells_per_pixel,
            ..OrthographicProjection::default_2d()
        });
    }
}
