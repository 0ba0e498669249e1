//! The look of `trails`: an engine is heard to start. The trails need no drawing, since they are
//! the snakes' bodies.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "trails",
    icon: || Picture::named("twists/trails"),
    scene: Scene {
        map: "
            ......
            ......
            ..@1..
            ......
            ......",
        bodies: &["ULULDDDD", "DRDRUUUU"],
    },
    moments: &[
        MomentEffect::sound("ignition", &[note(-6, 0.0, 0.7).sliding(14.0).rough()]).with_ring(2.5),
    ],
    plugin: None,
};
