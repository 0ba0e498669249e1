//! A mine, which shows how far it will reach once it is lit.

use coil_rules::twists::Mine;

use super::look::*;
use crate::view::colours::rgb;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "mines",
    icon: || mine(DULL),
    moments: &[
        Flourish::sound("mine", &[note(-2, 0.15, 0.07), note(3, 0.24, 0.07).soft()]),
        Flourish::sound(
            "fuse",
            &[
                note(12, 0.0, 0.07),
                note(12, 0.13, 0.07),
                note(12, 0.26, 0.07),
            ],
        ),
        Flourish {
            flash: Some(("effects/blast", 3.4)),
            ..Flourish::sound(
                "blast",
                &[
                    note(-3, 0.0, 0.5).sliding(-24.0).rough(),
                    note(2, 0.0, 0.25).sliding(-20.0).rough(),
                ],
            )
        },
    ],
    plugin: |app| _ = app.add_systems(Update, portray.in_set(Portraying)),
};

const DULL: u32 = 0xff5a48;
const BRIGHT: u32 = 0xfff2a8;

fn mine(lamp: u32) -> Picture {
    Picture::named("things/mine").tinted(rgb(lamp))
}

fn portray(mines: Populated<(Entity, &Mine), Changed<Mine>>, mut commands: Commands) {
    for (entity, &Mine { fuse }) in mines.iter() {
        commands.entity(entity).insert(match fuse {
            None => Portrait::new(mine(DULL), 1.0),
            Some(ticks) => {
                let swollen = Picture::HEIGHT / 3.0 * (1.0 + 0.4 / ticks.max(1) as f32);
                Portrait::new(
                    Picture::named("effects/blast-zone").with(&mine(BRIGHT), MIDDLE, swollen),
                    3.0,
                )
            }
        });
    }
}
