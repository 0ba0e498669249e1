//! A twin is a pale copy of its player's snake, and its bite has an echo.

use super::look::*;
use crate::{game::Head, view::Coat};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "mirror",
    icon: || Picture::named("twists/mirror"),
    moments: &[Flourish::sound("echo", &[note(8, 0.16, 0.2).soft(), note(8, 0.3, 0.3).soft()])],
    plugin: |_| {},
};

pub(super) fn coat(coat: Coat, head: &Head) -> Coat {
    if head.is_twin() { coat.washed(Color::WHITE, 0.7) } else { coat }
}
