//! The look of `battlesnake`, which has the bar of health and the warning that `hunger` has.

use super::{hunger, look::*};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "battlesnake",
    icon: || Picture::named("twists/battlesnake"),
    moments: hunger::LOOK.moments,
    plugin: None,
};
