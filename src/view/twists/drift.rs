//! The look of `drift`: an arrow in front of each food shows its course.

use coil_rules::twists::Drifting;

use super::look::*;
use crate::view::pictures::{BoardPicture, OutlinedOnLightFloor, PictureSquare};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "drift",
    icon: || Picture::named("twists/drift"),
    scene: Scene {
        map: "
            ....*.
            ...,..
            ,.,...
            .,..@.
            ......",
        bodies: &["DLLL"],
    },
    moments: &[MomentEffect::sound(
        "bounce",
        &[note(4, 0.0, 0.09).sliding(7.0).soft()],
    )],
    plugin: Some(plugin),
};

/// The height of an arrow, in cells.
const ARROW_SIZE: f32 = 0.44;
/// How far an arrow is from the middle of its food along each axis, in cells.
const ARROW_DISTANCE: f32 = 0.52;

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_arrows.in_set(DrawingTwists));
}

/// Gives each food whose course has changed a new arrow. As the food's child, it moves with it.
fn draw_arrows(
    foods: Populated<(Entity, &Drifting), Changed<Drifting>>,
    square: Res<PictureSquare>,
    mut commands: Commands,
) {
    for (food, &Drifting(x, y)) in foods.iter() {
        let course = IVec2::new(x, -y).as_vec2();
        let arrow = (
            Name::new("Course"),
            BoardPicture::new(Picture::named("effects/course"), ARROW_SIZE),
            OutlinedOnLightFloor,
            square.mesh(),
            Transform {
                translation: (ARROW_DISTANCE * course).extend(0.1),
                rotation: Quat::from_rotation_z(course.to_angle()),
                scale: Vec3::splat(ARROW_SIZE),
            },
        );
        commands.entity(food).despawn_children().with_child(arrow);
    }
}
