//! Drops on the cells that are about to flood, and waves on those that have.

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "storm",
    icon: || Picture::named("things/flood"),
    moments: &[
        Flourish::sound(
            "tide",
            &[
                note(9, 0.0, 0.07).sliding(6.0).soft(),
                note(7, 0.1, 0.07).sliding(6.0).soft(),
            ],
        ),
        Flourish::sound(
            "flood",
            &[
                note(-2, 0.0, 0.45).sliding(-7.0),
                note(0, 0.05, 0.3).sliding(-9.0).soft(),
            ],
        ),
        Flourish::sound("ebb", &[note(-2, 0.1, 0.35).sliding(10.0).soft()]),
    ],
    plugin: |_| {},
};
