//! Builds the shipped mode and theme files into the program, in the order that menus list them.

/// Includes files from a folder of `assets/`, as a list of each file's name and its text.
macro_rules! embed {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/", $folder, "/", $name, ".toml")))),+]
    };
}

pub(super) use embed;

/// The id and the text of each shipped mode.
pub const MODES: &[(&str, &str)] = embed!("modes":
    "classic", "wrap", "crowd",
    "walls", "warp", "holes", "flip", "drift", "mirror", "locks", "crates", "poison",
    "mines", "shed", "dark", "shells", "bonus", "hunger", "storm", "dash", "remains", "trails",
    "garden", "crossroads", "rooms", "spiral", "gauntlet",
    "console", "sprint", "lattice", "roam", "bird",
    "battlesnake", "battlesnake-royale", "battlesnake-constrictor", "battlesnake-wrapped",
);

/// The id and the text of each mode whose rules have changed since a release. No menu lists these,
/// but their tables of records still get their name and their medals from here.
pub const RETIRED: &[(&str, &str)] = embed!("retired": "battlesnake");

/// The ids of the modes that are other people's games, played as they were.
pub const TRIBUTES: [&str; 9] = [
    "console",
    "sprint",
    "lattice",
    "roam",
    "bird",
    "battlesnake",
    "battlesnake-royale",
    "battlesnake-constrictor",
    "battlesnake-wrapped",
];

/// The id and the text of each shipped theme.
pub const THEMES: &[(&str, &str)] = embed!("themes":
    "meadow", "contrast", "lagoon", "orchard", "dusk", "frost", "orchid", "ember",
    "beach", "spring", "terminal", "track", "graph", "sand", "panel",
);

/// The id and the text of each daily challenge from before the first daily mix. Those days take
/// them in turn, so the list can never change.
pub const DAILIES: &[(&str, &str)] = embed!("daily":
    "feast", "pocket", "portals", "rush", "fleeting", "two-headed",
    "pillars", "minute", "digestion",
);

/// The text of the mode behind the custom-game screen.
pub const CUSTOM: &str = include_str!("../../assets/custom.toml");
/// The name that the custom mode has in its file.
pub const CUSTOM_NAME: &str = "Custom";
/// The text of a mode file that holds the Mix screen's name and description.
pub const MIX: &str = include_str!("../../assets/mix.toml");
/// The name of a mode that has been mixed.
pub const MIX_NAME: &str = "Mix";
/// The text of a mode file that holds a daily mix's name and description.
pub const DAILY_MIX: &str = include_str!("../../assets/daily/mix.toml");
