//! The look of `remains`: a wide ring shows a player where their snake has come back.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "remains",
    icon: || Picture::named("twists/remains"),
    scene: Scene {
        map: "
            .***..
            ...*..
            ...*.1
            ..@...
            ......",
        bodies: &["LLD", "DDL"],
    },
    moments: &[MomentEffect::sound(
        "return",
        &[note(0, 0.0, 0.15), note(3, 0.1, 0.15), note(5, 0.2, 0.35)],
    )
    .with_ring(6.0)],
    plugin: None,
};
