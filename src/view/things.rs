//! Keeps the picture of each twist's thing on its cell, and gives it one if the twist has not.

use bevy::prelude::*;

use super::{
    Drawing, Layer,
    mark::{Marks, Shape},
    quads::Quad,
    walls::WallArt,
};
use crate::{
    game::{Food, Solid, Thing},
    grid::Cell,
    mode::Theme,
};

const DISC_RADIUS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_pictures, place_pictures).chain().in_set(Drawing::Board));
}

/// Matches an entity that no twist has given a picture.
pub(super) type Undrawn = (Without<Sprite>, Without<Mesh2d>, Without<Text2d>, Without<Children>);

fn add_pictures(
    things: Populated<(Entity, Has<Solid>), (With<Thing>, Without<Food>, Undrawn)>,
    (walls, theme): (Res<WallArt>, Res<Theme>),
    mut marks: Marks,
    mut commands: Commands,
) {
    for (entity, is_solid) in things.iter() {
        let mut thing = commands.entity(entity);
        if is_solid {
            thing.insert((Mesh2d(walls.block.clone()), MeshMaterial2d(walls.material.clone())));
        } else {
            thing.insert(marks.draw(Shape::Disc, theme.accent, [Quad::unit(DISC_RADIUS)]));
        }
    }
}

fn place_pictures(mut things: Populated<(&Cell, &mut Transform), With<Thing>>) {
    for (cell, transform) in things.iter_mut() {
        let place = Layer::Food.at(cell.centre()).translation;
        transform.map_unchanged(|transform| &mut transform.translation).set_if_neq(place);
    }
}
