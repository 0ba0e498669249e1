//! A picture that swells on a cell for a moment.

use bevy::prelude::*;
use coil_rules::{game::PartOfRun, grid::Cell};

use crate::{
    picture::Picture,
    view::{
        Layer,
        pictures::{BoardPicture, PictureSquare},
    },
};

const SECONDS: f32 = 0.32;

#[derive(Component)]
#[require(Name::new("Flash"), PartOfRun)]
pub(super) struct Flash(Timer);

/// `size` is in cells.
pub(super) fn flash(
    picture: Picture,
    size: f32,
    cell: Cell,
    square: &PictureSquare,
) -> impl Bundle {
    let timer = Timer::from_seconds(SECONDS, TimerMode::Once);
    (
        Flash(timer),
        BoardPicture {
            picture,
            height: size,
        },
        Mesh2d(square.0.clone()),
        Layer::Effects.at(cell.centre()),
    )
}

pub(super) fn fade(
    mut flashes: Populated<(Entity, &mut Flash, &BoardPicture, &mut Transform)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut flash, picture, mut transform) in flashes.iter_mut() {
        let grown = EaseFunction::CubicOut.sample_clamped(flash.0.tick(time.delta()).fraction());
        transform.scale = Vec3::splat(picture.height * 0.3.lerp(1.0, grown));
        if flash.0.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
