//! The mode and theme files that are built into the program, in the order that menus list them.

macro_rules! embed {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/", $folder, "/", $name, ".toml")))),+]
    };
}

pub(super) use embed;

/// Each with its id and its file's text.
pub const MODES: &[(&str, &str)] = embed!("modes":
    "classic", "wrap",
    "walls", "warp", "holes", "flip", "drift", "mirror", "locks", "crates", "poison",
    "mines", "shed", "dark", "shells", "bonus", "hunger", "storm", "remains", "trails",
    "garden", "crossroads", "rooms", "spiral", "gauntlet",
    "console", "sprint", "lattice", "roam", "bird", "battlesnake",
);

/// Those of them that are other people's games, played as they were.
pub const TRIBUTES: [&str; 6] = [
    "console",
    "sprint",
    "lattice",
    "roam",
    "bird",
    "battlesnake",
];

/// Each with its id and its file's text.
pub const THEMES: &[(&str, &str)] = embed!("themes":
    "meadow", "contrast", "lagoon", "orchard", "dusk", "frost", "orchid", "ember",
    "terminal", "track", "graph", "sand", "panel",
);

/// The days before the first daily mix take these in turn, so the list can never change.
pub const DAILIES: &[(&str, &str)] = embed!("daily":
    "feast", "pocket", "portals", "rush", "fleeting", "two-headed", "pillars", "minute", "digestion",
);

/// The mode behind the custom-game screen.
pub const CUSTOM: &str = include_str!("../../assets/custom.toml");
/// The name that it has there.
pub const CUSTOM_NAME: &str = "Custom";
/// What the Mix screen says of itself.
pub const MIX: &str = include_str!("../../assets/mix.toml");
/// The name of a mode that has been mixed.
pub const MIX_NAME: &str = "Mix";
/// What a daily mix says of itself.
pub const DAILY_MIX: &str = include_str!("../../assets/daily/mix.toml");
