//! A snake turns the colour of its skin for as long as it is shedding.

use coil_rules::game::Wake;

use super::look::*;
use crate::view::{Coat, colours::rgb};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "shed",
    icon: || Picture::named("things/skin"),
    moments: &[Flourish::sound(
        "shed",
        &[
            note(6, 0.12, 0.1).sliding(-4.0).rough(),
            note(4, 0.22, 0.1).sliding(-4.0).rough(),
            note(2, 0.32, 0.2).sliding(-4.0),
        ],
    )],
    plugin: |_| {},
};

/// A wake that never ends is no skin.
pub(super) fn coat(coat: Coat, wake: Option<&Wake>) -> Coat {
    if wake.is_some_and(|wake| wake.0 < u32::MAX) {
        coat.washed(rgb(0xc4cba6), 0.75)
    } else {
        coat
    }
}
