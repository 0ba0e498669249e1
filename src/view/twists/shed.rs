//! The look of `shed`: a snake takes on the colour of its old skin for as long as it is shedding.

use coil_rules::game::Wake;

use super::look::*;
use crate::view::{Coat, colours::rgb};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "shed",
    icon: || Picture::named("things/skin"),
    scene: Scene {
        map: "
            xxxx..
            x..x..
            x..x.*
            ......
            .....@",
        bodies: &["LLLL"],
    },
    moments: &[MomentEffect::sound(
        "shed",
        &[
            note(6, 0.12, 0.1).sliding(-4.0).rough(),
            note(4, 0.22, 0.1).sliding(-4.0).rough(),
            note(2, 0.32, 0.2).sliding(-4.0),
        ],
    )],
    plugin: None,
};

const OLD_SKIN_COLOUR: u32 = 0xc4cba6;

/// Dulls the coat of a snake that is shedding, and leaves any other as it is.
pub(super) fn coat(coat: Coat, wake: Option<&Wake>) -> Coat {
    // A wake that never ends is another twist's trail, and no skin.
    let is_shedding = wake.is_some_and(|wake| wake.0 < u32::MAX);
    if is_shedding {
        coat.washed(rgb(OLD_SKIN_COLOUR), 0.75)
    } else {
        coat
    }
}
