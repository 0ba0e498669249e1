//! The look of `shells`: a shell is turned with its opening to the side from which it can be
//! entered.

use coil_rules::twists::Shell;

use super::look::*;
use crate::view::colours::rgb;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "shells",
    icon: apple_in_shell,
    scene: Scene {
        map: "
            ......
            ......
            ..@.X.
            ......
            ......",
        bodies: &["LDDRR"],
    },
    moments: &[MomentEffect::sound(
        "crack",
        &[note(10, 0.0, 0.04).rough(), note(7, 0.04, 0.05).rough()],
    )],
    plugin: Some(plugin),
};

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_shells.in_set(DrawingTwists));
}

fn apple_in_shell() -> Picture {
    let apple = Picture::named("foods/apple").tinted(rgb(0xff6b5e));
    Picture::named("things/shell").with(&apple, MIDDLE, 680.0)
}

fn draw_shells(shells: Populated<(Entity, &Shell), Changed<Shell>>, mut commands: Commands) {
    for (entity, shell) in shells.iter() {
        let name = if shell.open.len() > 1 {
            "things/shell-through"
        } else {
            "things/shell"
        };
        let mut picture = CustomPicture::new(Picture::named(name), 1.15);

        // Both pictures are open to the right. Angles on the board run the other way round.
        if let Some(side) = shell.open.first() {
            picture.angle = -side.offset().as_vec2().to_angle();
        }
        commands.entity(entity).insert(picture);
    }
}
