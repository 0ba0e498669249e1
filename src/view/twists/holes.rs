//! A swish at each crossing. `beading` in `snake.wgsl` draws the body as beads.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "holes",
    icon: || Picture::named("twists/holes"),
    moments: &[Flourish::sound(
        "cross",
        &[
            note(9, 0.0, 0.08).sliding(-5.0),
            note(9, 0.06, 0.1).sliding(5.0).soft(),
        ],
    )
    .with_ring(1.5)],
    plugin: |_| {},
};
