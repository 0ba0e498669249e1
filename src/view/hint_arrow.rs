//! Shows a hint's next move as an arrow beside the snake's head.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use coil_bots::solver::Hint;
use coil_rules::{game::Head, grid::Cell, mode::Theme};

use super::{
    Drawing, Layer,
    pictures::{BoardPicture, PictureSquare},
};
use crate::{picture::Picture, session::ShownHint};

/// The width of the dark outline that sets the arrow apart from whatever lies under it.
const OUTLINE_WIDTH: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_hint_arrow
            .in_set(Drawing::Board)
            .run_if(resource_changed::<ShownHint>),
    );
}

#[derive(Component)]
#[require(Name::new("Hint arrow"))]
struct HintArrow;

fn draw_hint_arrow(
    drawn: Query<Entity, With<HintArrow>>,
    heads: Query<(&Head, &Cell)>,
    shown: Res<ShownHint>,
    square: Res<PictureSquare>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for arrow in &drawn {
        commands.entity(arrow).despawn();
    }
    let Some(Hint::Move(direction)) = shown.hint else {
        return;
    };
    let Some((_, head)) = heads.iter().find(|(head, _)| head.is_main()) else {
        return;
    };

    let arrow = Picture::named("icons/arrow")
        .tinted(theme.accent)
        .outlined(OUTLINE_WIDTH);
    // The picture points up, and the directions are numbered clockwise from there.
    let rotation = Quat::from_rotation_z(-FRAC_PI_2 * direction as u8 as f32);
    let place = Layer::Effects.at(head.shifted(direction, 1).centre());
    commands.spawn((
        HintArrow,
        BoardPicture::new(arrow, 1.0),
        square.mesh(),
        place.with_rotation(rotation),
    ));
}
