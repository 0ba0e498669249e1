//! A ring that draws the eye to the new head.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "flip",
    icon: || Picture::named("twists/flip"),
    moments: &[Flourish::sound(
        "flip",
        &[note(7, 0.08, 0.12).sliding(-12.0), note(2, 0.18, 0.14).sliding(12.0)],
    )
    .with_ring(4.0)],
    plugin: |_| {},
};
