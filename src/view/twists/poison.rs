//! The look of `poison`: the poison is a toadstool, and whoever eats it hears a sour note.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "poison",
    icon: || Picture::named("things/poison"),
    scene: Scene {
        map: "
            .x...*
            ...@..
            .....x
            x.....
            ....x.",
        bodies: &["LDDL"],
    },
    moments: &[MomentEffect::sound(
        "poison",
        &[
            note(3, 0.0, 0.2).sliding(-3.0).rough(),
            note(1, 0.14, 0.35).sliding(-8.0),
        ],
    )
    .with_ring(2.0)],
    plugin: None,
};
