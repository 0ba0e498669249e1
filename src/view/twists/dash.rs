//! The look of `dash`: a snake that dashes has speed lines beside its head.

use coil_rules::{
    game::{Body, Gait, Head, PartOfRun},
    grid::Cell,
};

use super::look::*;
use crate::view::{
    Framing, Layer, flip_y,
    pictures::{BoardPicture, OutlinedOnLightFloor, PictureSquare},
    stride::Gliding,
};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "dash",
    icon: || Picture::named("twists/dash"),
    scene: Scene {
        map: "
            ......
            ..==..
            .....@
            ..==..
            ......",
        bodies: &["LLLLL"],
    },
    moments: &[MomentEffect::sound(
        "dash",
        &[note(-2, 0.0, 0.22).sliding(12.0).soft()],
    )],
    plugin: Some(plugin),
};

/// The height of a pair of speed lines, in cells.
const LINES_SIZE: f32 = 1.7;

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_speed_lines.in_set(DrawingTwists));
}

/// The lines on both sides of a head that dashes.
#[derive(Component)]
#[require(Name::new("Speed lines"), PartOfRun, OutlinedOnLightFloor)]
struct SpeedLines {
    head: Entity,
}

/// Keeps lines beside each head in view that dashes, and despawns all others.
fn draw_speed_lines(
    heads: Populated<(Entity, &Head, &Cell, &Body, &Gait)>,
    mut all_lines: Query<(Entity, &SpeedLines, &mut Transform)>,
    gliding: Gliding,
    framing: Res<Framing>,
    square: Res<PictureSquare>,
    mut commands: Commands,
) {
    for (entity, head, &cell, body, gait) in &heads {
        let is_shown = *gait == Gait::Quick && head.is_alive() && framing.shows(cell);
        let own_lines = all_lines.iter_mut().find(|(_, own, _)| own.head == entity);
        if !is_shown {
            if let Some((lines, ..)) = own_lines {
                commands.entity(lines).despawn();
            }
            continue;
        }

        let forward = flip_y(head.facing().offset().as_vec2());
        let position = gliding.drawn_head(cell, head, gliding.stride(body, Some(gait)));
        let place = Layer::Effects
            .at(position - 0.6 * forward)
            .with_rotation(Quat::from_rotation_z(forward.to_angle()))
            .with_scale(Vec3::splat(LINES_SIZE));
        if let Some((.., mut transform)) = own_lines {
            transform.set_if_neq(place);
        } else {
            let picture = BoardPicture::new(Picture::named("effects/speed"), LINES_SIZE);
            commands.spawn((SpeedLines { head: entity }, picture, square.mesh(), place));
        }
    }
}
