//! Lists the journey's levels, which are the mode files in `assets/journey/`.

use std::sync::LazyLock;

use super::Mode;

/// The id of each world's theme, which gives the world its name too.
pub const WORLDS: [&str; 5] = ["orchard", "lagoon", "dusk", "frost", "ember"];
/// The number of levels in each world.
pub const LEVELS_PER_WORLD: usize = 8;

/// The id and the text of each level, in the order in which they are played.
const FILES: &[(&str, &str)] = super::shipped::embed!("journey":
    "first-bite", "hedgerows", "take-your-time", "while-you-are-small",
    "garden-gate", "two-keys", "knot", "apple-thief",
    "whirlpool", "same-way-out", "undertow", "no-way-back",
    "round-the-world", "eddies", "blocked-drain", "high-tide",
    "heave", "deliveries", "round-the-corner", "lights-out",
    "wrong-pad", "night-shift", "parcel-post", "night-hunt",
    "about-face", "pendulum", "thin-ice", "figure-skating",
    "icicles", "ski-lift", "one-stroke", "ice-duel",
    "twin-flames", "odd-couple", "short-fuse", "bellows",
    "furnace", "full-house", "masterpiece", "dragons",
);

/// Every level's file as rules. They are all read when the first one is needed.
static PARSED: LazyLock<Vec<ParsedLevel>> = LazyLock::new(|| {
    let mut levels = Vec::new();
    for (id, text) in FILES {
        let mode = Mode::parse(id, text).expect("a test plays each");
        let fingerprint = mode.fingerprint();
        levels.push(ParsedLevel { mode, fingerprint });
    }
    levels
});

struct ParsedLevel {
    mode: Mode,
    fingerprint: u32,
}

/// One level of the journey. An earlier level compares as less.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(usize);

impl Level {
    /// Iterates over every level, from the first to the last.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// Iterates over the levels of one world, from the first to the last.
    pub fn of_world(world: usize) -> impl Iterator<Item = Self> {
        Self::all().filter(move |level| level.world() == world)
    }

    /// Finds the level that has this [id](Self::id), in any letter case.
    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|level| level.id().eq_ignore_ascii_case(id))
    }

    /// Finds the level whose rules have this fingerprint.
    pub fn with_rules(fingerprint: u32) -> Option<Self> {
        Self::all().find(|level| level.fingerprint() == fingerprint)
    }

    /// Returns the name of its file, without the ending.
    pub fn id(self) -> &'static str {
        let (id, _) = FILES[self.0];
        id
    }

    /// Returns the contents of its file.
    pub fn text(self) -> &'static str {
        let (_, text) = FILES[self.0];
        text
    }

    /// Returns its index in the whole journey.
    pub fn place(self) -> usize {
        self.0
    }

    /// Returns the index of its world in [`WORLDS`].
    pub fn world(self) -> usize {
        self.0 / LEVELS_PER_WORLD
    }

    /// Returns the level before it, or `None` for the first.
    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// Returns the level after it, or `None` for the last.
    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// Returns its rules.
    pub fn mode(self) -> &'static Mode {
        &PARSED[self.0].mode
    }

    /// Returns the [fingerprint](Mode::fingerprint) of its rules.
    pub fn fingerprint(self) -> u32 {
        PARSED[self.0].fingerprint
    }

    /// Returns whether no earlier level has this twist or kind of tile.
    pub fn introduces(self, idea: &str) -> bool {
        Self::all()
            .take(self.place())
            .all(|earlier| !earlier.mode().ideas().contains(&idea))
    }
}
