//! Keeps the picture of each twist's thing on its cell, and gives it one if the twist has not:
//! `assets/pictures/things/KIND.svg`, or else a wall or a disc.

use bevy::prelude::*;

use super::{
    Drawing, Layer,
    mark::{MarkMaterial, Marks, Shape},
    pictures::{BoardPicture, PictureMaterial, PictureSquare},
    quads::Quad,
    walls::{WallArt, WallMaterial},
};
use crate::{
    game::{Food, Solid, Thing},
    grid::Cell,
    mode::Theme,
    picture::Picture,
};

const DISC_RADIUS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (take_pictures.run_if(resource_changed::<Theme>), add_pictures, place_pictures)
            .chain()
            .in_set(Drawing::Board),
    );
}

/// Matches an entity that no twist has given a picture.
pub(super) type Undrawn = (Without<Sprite>, Without<Mesh2d>, Without<Text2d>, Without<Children>);

/// Its picture is from here, and so follows the theme.
#[derive(Component)]
struct Themed;

fn take_pictures(things: Query<Entity, With<Themed>>, mut commands: Commands) {
    for thing in &things {
        commands.entity(thing).remove::<(Mesh2d, BoardPicture)>().remove::<(
            MeshMaterial2d<PictureMaterial>,
            MeshMaterial2d<WallMaterial>,
            MeshMaterial2d<MarkMaterial>,
        )>();
    }
}

fn add_pictures(
    things: Populated<(Entity, &Thing, Has<Solid>), (Without<Food>, Undrawn)>,
    (walls, square, theme): (Res<WallArt>, Res<PictureSquare>, Res<Theme>),
    mut marks: Marks,
    mut commands: Commands,
) {
    for (entity, thing, is_solid) in things.iter() {
        let picture = Picture::find(&format!("things/{}", thing.kind()));
        let mut thing = commands.entity(entity);
        thing.insert(Themed);
        // A plain theme has its own walls.
        if let Some(picture) = picture.filter(|_| theme.is_lively() || !is_solid) {
            let picture = picture.tinted(if is_solid { theme.wall } else { theme.accent });
            thing.insert((BoardPicture { picture, height: 1.0 }, Mesh2d(square.0.clone())));
        } else if is_solid {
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
