//! Engines start, and the bodies draw the rest.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "trails",
    icon: || Picture::named("twists/trails"),
    moments: &[
        Flourish::sound("ignition", &[note(-6, 0.0, 0.7).sliding(14.0).rough()]).with_ring(2.5),
    ],
    plugin: |_| {},
};
