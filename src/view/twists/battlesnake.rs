//! The look of `battlesnake`: a warning when health runs low. `hunger.rs` draws the bar of health.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "battlesnake",
    icon: || Picture::named("twists/battlesnake"),
    scene: Scene {
        map: "
            ......
            ..@*..
            ....1.
            ......
            .*....",
        bodies: &["LLDD", "DDL"],
    },
    moments: &[MomentEffect::sound(
        "weakening",
        &[
            note(-1, 0.0, 0.1).rough(),
            note(-4, 0.14, 0.18).sliding(-3.0),
        ],
    )
    .with_ring(2.0)],
    plugin: None,
};
