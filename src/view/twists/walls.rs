//! The look of `walls`: each new wall is a stone that thuds into place.

use super::look::*;
use crate::view::colours::rgb;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "walls",
    icon: || Picture::named("things/wall").tinted(rgb(0x7b93a0)),
    scene: Scene {
        map: "
            .#..#.
            ...@.*
            #.....
            ....#.
            .#..#.",
        bodies: &["LDD"],
    },
    moments: &[
        MomentEffect::sound("wall", &[note(-5, 0.12, 0.22).sliding(5.0).rough()]).with_ring(2.0),
    ],
    plugin: None,
};
