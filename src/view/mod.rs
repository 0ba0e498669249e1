//! Draws the run. This module only reads the game's components and messages, and changes no rule.
//!
//! One unit of the world is one cell, and the camera fits the board into the [`Stage`]. The board's
//! top left corner is the world's origin. Rows count downwards, while the world's y points up.
//!
//! Three materials draw everything: one for the floor, one for snakes, and one for pictures. A
//! theme changes only their data, so no shader has to be compiled once the game has started.

mod bird;
mod camera;
mod colours;
mod cues;
mod dots;
mod edge;
mod effects;
mod floor;
mod following;
mod food;
mod hint_arrow;
mod looks;
pub(crate) mod marked_cells;
mod pictures;
mod plan;
mod quads;
mod scenery;
mod snake;
mod stride;
mod things;
mod thumbnail;
mod twists;
mod walls;

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    grid::Cell,
    mode::{Mode, Theme},
};

#[cfg(test)]
pub(crate) use self::twists::moment_names;
pub(crate) use self::{
    camera::{Following, Framing, Lens, Stage, extent},
    colours::{dark_ink, is_light, player_colours},
    cues::Cue,
    looks::{Coat, Looks},
    scenery::SheetCell,
    thumbnail::thumbnail,
    twists::{ScaleNote, sound_of, tile_picture, twist_icon},
};
use crate::{
    session::Settled,
    storage::{Settings, Stored},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Motion>();
    app.configure_sets(
        Update,
        (Drawing::Framing, Drawing::Cues, Drawing::Board).chain(),
    );
    app.add_systems(
        Update,
        follow_motion_setting
            .before(Drawing::Framing)
            .run_if(resource_changed::<Stored<Settings>>),
    );

    app.configure_sets(
        Update,
        RedrawingBoard.in_set(Drawing::Board).run_if(board_changed),
    );
    app.add_systems(Update, clear_board.in_set(RedrawingBoard));

    // These are what the drawing is done with.
    app.add_plugins((
        quads::plugin,
        pictures::plugin,
        looks::plugin,
        camera::plugin,
        cues::plugin,
    ));
    // Each of these draws one kind of thing.
    app.add_plugins((
        floor::plugin,
        edge::plugin,
        scenery::plugin,
        walls::plugin,
        snake::plugin,
        food::plugin,
        things::plugin,
        twists::plugin,
        bird::plugin,
        plan::plugin,
        marked_cells::plugin,
        hint_arrow::plugin,
        effects::plugin,
    ));
}

/// The steps of drawing a frame, in their order. Other modules order their systems against them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Drawing {
    /// Works out where the board lies and what the snakes wear, which the UI needs too.
    Framing,
    /// Writes the [`Cue`]s that are due in this frame.
    Cues,
    /// Draws the board and all that is on it.
    Board,
}

/// The layers of the picture, from back to front. A layer's number is its z coordinate.
#[derive(Clone, Copy)]
enum Layer {
    Floor,
    Scenery,
    Walls,
    Plan,
    Ghost,
    Food,
    Snakes,
    /// The darkness of the `dark` twist. The gap below it leaves each snake a depth of its own.
    Shade = 19,
    Effects,
    Matte,
}

impl Layer {
    /// The transform of something at this point of the world, on this layer.
    fn at(self, place: Vec2) -> Transform {
        self.at_depth(place, 0.0)
    }

    /// The same, but this far in front of the rest of the layer. A negative depth is behind it.
    fn at_depth(self, place: Vec2, depth: f32) -> Transform {
        Transform::from_translation(place.extend(f32::from(self as u8) + depth))
    }
}

/// Whether to leave out movement that is only for show.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Motion {
    /// Whether the settings ask for reduced motion. `None` leaves it to the operating system.
    pub chosen: Option<bool>,
    /// Whether the operating system asks for reduced motion.
    pub system_prefers_less: bool,
    /// Whether the picture is about to stand still, which it must not do in the middle of a blink.
    pub is_resting: bool,
}

impl Motion {
    pub fn is_reduced(&self) -> bool {
        self.chosen.unwrap_or(self.system_prefers_less)
    }

    /// Whether eyes blink, tongues flick and food breathes.
    fn has_idle_animations(&self) -> bool {
        !self.is_reduced() && !self.is_resting
    }
}

fn follow_motion_setting(settings: Res<Stored<Settings>>, mut motion: ResMut<Motion>) {
    // Any write marks a resource as changed, even one of the same value.
    if motion.chosen != settings.reduced_motion {
        motion.chosen = settings.reduced_motion;
    }
}

/// A run condition for the systems that draw what stays the same throughout a run.
fn board_changed(mode: Res<Mode>, theme: Res<Theme>) -> bool {
    mode.is_changed() || theme.is_changed()
}

/// Runs when the board has changed. [`clear_board`] comes first, and the rest spawn the board anew.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct RedrawingBoard;

/// Marks what [`RedrawingBoard`] spawns, such as the walls.
#[derive(Component)]
struct PartOfBoard;

fn clear_board(parts: Query<Entity, With<PartOfBoard>>, mut commands: Commands) {
    for part in &parts {
        commands.entity(part).despawn();
    }
}

/// Whether the run still goes on for those who watch it. An online round keeps ticking after its
/// end, until everyone has agreed on that.
fn is_run_shown_as_playing(run: &Run, settled: Option<&Settled>) -> bool {
    run.is_playing() && settled.is_none_or(|settled| !settled.is_over)
}

fn visible_if(is_shown: bool) -> Visibility {
    if is_shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}

/// Replaces a material, unless the new one is equal. Any change makes the renderer upload it again.
fn set_material_if_neq<M: Asset + PartialEq>(
    materials: &mut Assets<M>,
    handle: &Handle<M>,
    new: M,
) {
    if materials.get(handle) != Some(&new)
        && let Some(mut old) = materials.get_mut(handle)
    {
        *old = new;
    }
}

/// Converts between the world, where y points up, and the board or window, where it points down.
fn flip_y(point: Vec2) -> Vec2 {
    Vec2::new(point.x, -point.y)
}

/// The top left corner of a cell on the board, with y pointing down.
fn top_left(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32, cell.y as f32)
}
