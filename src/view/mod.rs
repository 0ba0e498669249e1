//! Draws the run. It only reads the game's components and messages.
//!
//! One unit of the world is one cell, and the camera fits the board into the [`Stage`].

mod bird;
mod camera;
mod colours;
mod cues;
mod edge;
mod effects;
mod floor;
mod food;
mod looks;
mod mark;
mod materials;
mod pictures;
mod plan;
mod quads;
mod scenery;
mod snake;
mod things;
mod thumbnail;
mod twists;
mod walls;

use bevy::prelude::*;
use coil_rules::mode::{Mode, Theme};

#[cfg(test)]
pub(crate) use self::twists::moment_names;
pub(crate) use self::{
    camera::{Framing, Lens, Stage, extent},
    colours::{is_light, player_colours},
    cues::Cue,
    looks::{Coat, Looks},
    scenery::ground_pieces,
    thumbnail::thumbnail,
    twists::{Chirp, sound_of, tile_picture, twist_icon},
};
use crate::storage::{Settings, Stored};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Motion>()
        .configure_sets(
            Update,
            (Drawing::Framing, Drawing::Cues, Drawing::Board).chain(),
        )
        .add_systems(
            Update,
            follow_motion_setting
                .before(Drawing::Framing)
                .run_if(resource_changed::<Stored<Settings>>),
        )
        .add_plugins((
            (quads::plugin, mark::plugin, pictures::plugin, looks::plugin),
            camera::plugin,
            cues::plugin,
            (floor::plugin, edge::plugin, scenery::plugin),
            walls::plugin,
            snake::plugin,
            food::plugin,
            (things::plugin, twists::plugin),
            bird::plugin,
            plan::plugin,
            effects::plugin,
        ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Drawing {
    /// Works out where the board lies and what is worn on it, which the UI needs too.
    Framing,
    Cues,
    Board,
}

/// From back to front.
#[derive(Clone, Copy)]
enum Layer {
    Floor,
    Scenery,
    Walls,
    Plan,
    Ghost,
    Food,
    Snakes,
    /// Leaves room for a layer for each snake.
    Shade = 19,
    Effects,
    Matte,
}

impl Layer {
    fn at(self, place: Vec2) -> Transform {
        Transform::from_translation(place.extend(f32::from(self as u8)))
    }
}

/// Whether to leave out movement that is only for show.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Motion {
    pub chosen: Option<bool>,
    pub system_prefers_less: bool,
    /// The picture is about to stand still, and must not do so in the middle of a blink.
    pub is_resting: bool,
}

impl Motion {
    pub fn is_reduced(&self) -> bool {
        self.chosen.unwrap_or(self.system_prefers_less)
    }

    /// Whether eyes blink and food breathes.
    fn fidgets(&self) -> bool {
        !self.is_reduced() && !self.is_resting
    }
}

fn board_changed(mode: Res<Mode>, theme: Res<Theme>) -> bool {
    mode.is_changed() || theme.is_changed()
}

fn follow_motion_setting(settings: Res<Stored<Settings>>, motion: ResMut<Motion>) {
    motion
        .map_unchanged(|motion| &mut motion.chosen)
        .set_if_neq(settings.reduced_motion);
}
