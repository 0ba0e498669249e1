//! Fits the board into the part of the window that the UI leaves it, or follows a head across a
//! board that is too large for that.

use bevy::prelude::*;
use coil_rules::{
    grid::Cell,
    mode::{Mode, Theme},
};

use super::{
    Cue, Drawing, Motion,
    edge::rim_width,
    flip_y,
    following::{FollowedArea, follow_heads},
};

const SHAKE_SECONDS: f32 = 0.3;
/// How far the camera is thrown at the start of a shake, in cells.
const SHAKE_CELLS: f32 = 0.14;
/// How fast a shaking camera circles, in radians a second.
const SHAKE_SPEED: f32 = 70.0;
/// Where several heads are followed, the view reaches at least this many cells beyond each.
const CELLS_BEYOND_HEADS: f32 = 10.0;
/// What is at most this many cells out of view counts as in view, so that it is drawn in time.
const VIEW_MARGIN: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<FollowedArea>()
        .init_resource::<Framing>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (
                (follow_heads, frame_board).chain().in_set(Drawing::Framing),
                aim_camera.after(Drawing::Board),
            ),
        );
}

/// The part of the window that the UI gives the board, and what is to be shown there.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Stage {
    /// That part of the window, in logical pixels.
    pub area: Rect,
    /// Whom to keep in view. With nobody, the whole board and its rim fill the area.
    pub following: Option<Following>,
    /// The part of the board that is shown instead, if the editor has zoomed in.
    pub lens: Option<Lens>,
}

/// The heads that the view follows.
#[derive(Clone, PartialEq)]
pub(crate) struct Following {
    /// Their players, of whom there is at least one.
    pub players: Vec<usize>,
    /// The size of a cell, in logical pixels. The view zooms out from that to hold all the heads.
    pub cell: f32,
    /// Whether they stay in the middle even at the board's edge, clear of what is in the corners.
    pub keeps_middle: bool,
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

    /// The size of a cell, if the board reaches out of the area.
    pub fn scrolling_cell(&self) -> Option<f32> {
        match &self.following {
            Some(following) => Some(following.cell),
            None => self.lens.map(|lens| lens.cell),
        }
    }

    pub fn follows(&self, player: usize) -> bool {
        let following = self.following.as_ref();
        following.is_some_and(|following| following.players.contains(&player))
    }

    /// The first of the players that are followed.
    pub fn followed(&self) -> Option<usize> {
        self.following.as_ref()?.players.first().copied()
    }
}

/// Where the board lies in the window in this frame.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Framing {
    /// The board's top left corner, in logical pixels.
    top_left: Vec2,
    /// The size of a cell, in logical pixels.
    pub cell: f32,
    /// The part of the world that is in view, or `None` if the whole board is.
    in_view: Option<Rect>,
}

impl Framing {
    /// Whether a cell is in view, or nearly so. What is on any other need not be drawn.
    pub fn shows(&self, cell: Cell) -> bool {
        self.in_view.is_none_or(|view| view.contains(cell.centre()))
    }

    /// The part of the world that is in view, as far as this mode's board reaches.
    pub fn view_of(&self, mode: &Mode) -> Rect {
        let board = Rect::from_corners(Vec2::ZERO, flip_y(mode.grid().size()));
        match self.in_view {
            Some(view) => view.inflate(-VIEW_MARGIN).intersect(board),
            None => board,
        }
    }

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

fn spawn_camera(mut commands: Commands) {
    // The shaders smooth their own edges, so multisampling would be wasted.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

/// Works out the [`Framing`]: the whole board, or as much as fits around what is of interest.
fn frame_board(
    stage: Res<Stage>,
    followed: Res<FollowedArea>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    mut framing: ResMut<Framing>,
) {
    let extent = extent(&mode, &theme);
    let rim = rim_width(&mode, &theme);
    let under_lens = stage
        .lens
        .map(|lens| Rect::from_center_size(lens.middle, Vec2::ZERO));
    let Some((interest, mut cell)) = followed.0.or(under_lens).zip(stage.scrolling_cell()) else {
        let cell = stage.area.width().max(1.0) / extent.x;
        framing.set_if_neq(Framing {
            top_left: stage.area.min + rim * cell,
            cell,
            in_view: None,
        });
        return;
    };

    if interest.size() != Vec2::ZERO {
        let cells_needed = interest.size() + 2.0 * CELLS_BEYOND_HEADS;
        cell = cell.min((stage.area.size() / cells_needed).min_element());
    }
    let cells_in_view = stage.area.size() / cell;
    let centred = flip_y(interest.center()) + rim - cells_in_view / 2.0;
    let mut scrolled = centred;
    if !stage.following.as_ref().is_some_and(|own| own.keeps_middle) {
        // The board scrolls no further than to its rim.
        scrolled = centred.min(extent - cells_in_view).max(Vec2::ZERO);
    }

    let corner = scrolled - rim;
    let in_view = Rect::from_corners(flip_y(corner), flip_y(corner + cells_in_view));
    framing.set_if_neq(Framing {
        top_left: stage.area.min - corner * cell,
        cell,
        in_view: Some(in_view.inflate(VIEW_MARGIN)),
    });
}

/// Moves and zooms the camera so that the board appears where the [`Framing`] says, and shakes it
/// after a crash.
fn aim_camera(
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    window: Single<&Window>,
    framing: Res<Framing>,
    mode: Res<Mode>,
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
            Cue::Crash { .. } if !cue.is_of_wild_snake(&mode) => {
                *shake_seconds_left = SHAKE_SECONDS;
            }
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
