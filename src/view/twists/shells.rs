//! A shell, turned with its opening to the side from which it can be entered.

use coil_rules::twists::Shell;

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "shells",
    icon: || around_food(Picture::named("things/shell")),
    moments: &[Flourish::sound(
        "crack",
        &[note(10, 0.0, 0.04).rough(), note(7, 0.04, 0.05).rough()],
    )],
    plugin: |app| _ = app.add_systems(Update, portray.in_set(Portraying)),
};

fn portray(shells: Populated<(Entity, &Shell), Changed<Shell>>, mut commands: Commands) {
    for (entity, Shell { open }) in shells.iter() {
        let picture = Picture::named(if open.len() > 1 {
            "things/shell-through"
        } else {
            "things/shell"
        });
        // The files are open to the right.
        let angle = open
            .first()
            .map_or(0.0, |side| -side.offset().as_vec2().to_angle());
        commands.entity(entity).insert(Portrait {
            picture,
            size: 1.15,
            angle,
        });
    }
}
