//! The look of `battlesnake-constrictor`: the snakes are heard to uncoil.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "battlesnake-constrictor",
    icon: || Picture::named("twists/constrictor"),
    scene: Scene {
        map: "
            ......
            ...@..
            ......
            ..1...
            ......",
        bodies: &["RRULLLLLD", "LLDRRRRRU"],
    },
    moments: &[
        MomentEffect::sound("uncoil", &[note(-4, 0.0, 0.4).sliding(9.0).soft()]).with_ring(2.0),
    ],
    plugin: None,
};
