//! The look of `crates`: a crate scrapes along the floor, and bursts when it reaches its pad.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "crates",
    icon: || Picture::named("things/crate"),
    scene: Scene {
        map: "
            ......
            ......
            ..@x.o
            ......
            ......",
        bodies: &["LLDDRR"],
    },
    moments: &[
        MomentEffect::sound("push", &[note(-4, 0.0, 0.1).sliding(2.0).rough()]),
        MomentEffect::sound(
            "deliver",
            &[
                note(0, 0.0, 0.1).rough(),
                note(5, 0.05, 0.15),
                note(7, 0.1, 0.2),
            ],
        )
        .with_ring(2.5),
        MomentEffect::sound(
            "splinter",
            &[
                note(1, 0.0, 0.08).rough(),
                note(-2, 0.07, 0.16).sliding(-6.0).rough(),
            ],
        )
        .with_ring(2.0),
    ],
    plugin: None,
};
