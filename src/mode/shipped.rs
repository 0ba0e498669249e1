//! The mode and theme files that are built into the program, in the order that menus list them.

use std::sync::LazyLock;

use super::Mode;

macro_rules! embed {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/", $folder, "/", $name, ".toml")))),+]
    };
}

pub(crate) const MODES: &[(&str, &str)] = embed!("modes":
    "classic", "wrap", "garden", "crossroads", "rooms", "spiral", "gauntlet",
    "console", "sprint", "lattice", "roam", "bird",
);

pub(crate) const THEMES: &[(&str, &str)] = embed!("themes":
    "meadow", "contrast", "lagoon", "orchard", "dusk", "frost", "orchid", "ember",
    "terminal", "track", "graph", "sand", "panel",
);

/// The daily board takes these in turn, so a change to the list changes every day's board.
pub(crate) const TWISTS: &[(&str, &str)] = embed!("daily":
    "feast", "pocket", "portals", "rush", "fleeting", "two-headed", "pillars", "minute", "digestion",
);

pub(crate) const CUSTOM: &str = include_str!("../../assets/custom.toml");
pub(crate) const CUSTOM_NAME: &str = "Custom";

/// The name of the shipped mode whose rules have this fingerprint.
pub(crate) fn name_of_rules(fingerprint: u32) -> Option<&'static str> {
    static NAMES: LazyLock<Vec<(u32, String)>> = LazyLock::new(|| {
        let modes = MODES.iter().filter_map(|(id, _)| Mode::shipped(id));
        modes.map(|mode| (mode.fingerprint(), mode.name())).collect()
    });
    NAMES.iter().find(|&&(own, _)| own == fingerprint).map(|(_, name)| name.as_str())
}
