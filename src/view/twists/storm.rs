//! The look of `storm`: drops fall on the cells that are about to flood, and waves cover those that
//! have flooded.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "storm",
    icon: || Picture::named("things/flood"),
    scene: Scene {
        map: "
            xxxxxx
            x..@*x
            x....x
            x....x
            xxxxxx",
        bodies: &["LDDL"],
    },
    moments: &[
        MomentEffect::sound(
            "tide",
            &[
                note(9, 0.0, 0.07).sliding(6.0).soft(),
                note(7, 0.1, 0.07).sliding(6.0).soft(),
            ],
        ),
        MomentEffect::sound(
            "flood",
            &[
                note(-2, 0.0, 0.45).sliding(-7.0),
                note(0, 0.05, 0.3).sliding(-9.0).soft(),
            ],
        ),
        MomentEffect::sound("ebb", &[note(-2, 0.1, 0.35).sliding(10.0).soft()]),
    ],
    plugin: None,
};
