//! An arrow before each food shows its course.

use coil_rules::twists::Drifting;

use super::look::*;
use crate::view::pictures::{BoardPicture, OutlinedOnLightFloor, PictureSquare};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "drift",
    icon: || Picture::named("twists/drift"),
    moments: &[Flourish::sound(
        "bounce",
        &[note(4, 0.0, 0.09).sliding(7.0).soft()],
    )],
    plugin: |app| _ = app.add_systems(Update, point.in_set(Portraying)),
};

const ARROW_SIZE: f32 = 0.44;

fn point(
    food: Populated<(Entity, &Drifting), Changed<Drifting>>,
    square: Res<PictureSquare>,
    mut commands: Commands,
) {
    for (food, &Drifting(x, y)) in food.iter() {
        let course = IVec2::new(x, -y).as_vec2();
        let place = Transform {
            translation: (0.52 * course).extend(0.1),
            rotation: Quat::from_rotation_z(course.to_angle()),
            scale: Vec3::splat(ARROW_SIZE),
        };
        let arrow = BoardPicture {
            picture: Picture::named("effects/course"),
            height: ARROW_SIZE,
        };
        commands.entity(food).despawn_children().with_child((
            Name::new("Course"),
            (arrow, OutlinedOnLightFloor),
            Mesh2d(square.0.clone()),
            place,
        ));
    }
}
