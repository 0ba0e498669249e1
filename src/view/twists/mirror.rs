//! The look of `mirror`: a twin is a faded copy of its player's snake, and its bite has an echo.

use coil_rules::game::Head;

use super::look::*;
use crate::view::Coat;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "mirror",
    icon: || Picture::named("twists/mirror"),
    scene: Scene {
        map: "
            ...@.*
            ......
            ......
            ......
            *.1...",
        bodies: &["LLLD", "RRRU"],
    },
    moments: &[MomentEffect::sound(
        "echo",
        &[note(8, 0.16, 0.2).soft(), note(8, 0.3, 0.3).soft()],
    )],
    plugin: None,
};

/// Fades the coat of a twin, and leaves that of a player's main snake as it is.
pub(super) fn coat(coat: Coat, head: &Head) -> Coat {
    if head.is_main() || head.is_wild() {
        return coat;
    }

    // White would not change a snake that is nearly white already, so that one turns slate blue.
    let is_pale = Oklaba::from(coat.head).lightness > 0.93;
    let wash = if is_pale {
        Color::srgb(0.42, 0.5, 0.66)
    } else {
        Color::WHITE
    };
    coat.washed(wash, 0.7)
}
