//! The look of `holes`: a swish is heard whenever a snake crosses itself. The thin places of its
//! body are drawn by `beading` in `snake.wgsl`.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "holes",
    icon: || Picture::named("twists/holes"),
    scene: Scene {
        map: "
            ..*...
            ..@...
            .....b
            ......
            ......",
        bodies: &["DDDRRRU", "LLLLL"],
    },
    moments: &[MomentEffect::sound(
        "cross",
        &[
            note(9, 0.0, 0.08).sliding(-5.0),
            note(9, 0.06, 0.1).sliding(5.0).soft(),
        ],
    )
    .with_ring(1.5)],
    plugin: None,
};
