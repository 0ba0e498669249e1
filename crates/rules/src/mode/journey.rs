//! The journey's levels, which are the mode files in `assets/journey/`.

use std::sync::LazyLock;

use super::Mode;

/// Each world's theme, which gives it its name too.
pub const WORLDS: [&str; 5] = ["orchard", "lagoon", "dusk", "frost", "ember"];
/// Each world has as many.
pub const LEVELS_PER_WORLD: usize = 8;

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

/// By its place along the whole path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(usize);

impl Level {
    /// In the order of the path.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// In the order of the path.
    pub fn of_world(world: usize) -> impl Iterator<Item = Self> {
        Self::all().filter(move |level| level.world() == world)
    }

    /// The level of this [id](Self::id), in any letter case.
    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|level| level.id().eq_ignore_ascii_case(id))
    }

    /// Its file's name.
    pub fn id(self) -> &'static str {
        FILES[self.0].0
    }

    /// Its file's contents.
    pub fn text(self) -> &'static str {
        FILES[self.0].1
    }

    /// Along the whole path, from 0.
    pub fn place(self) -> usize {
        self.0
    }

    /// Its place in [`WORLDS`].
    pub fn world(self) -> usize {
        self.0 / LEVELS_PER_WORLD
    }

    /// `None` for the first.
    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// `None` for the last.
    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// Its file, as rules.
    pub fn mode(self) -> &'static Mode {
        &self.parsed().1
    }

    /// The [fingerprint](Mode::fingerprint) of its rules.
    pub fn fingerprint(self) -> u32 {
        self.parsed().0
    }

    /// The level that has the rules of this fingerprint.
    pub fn with_rules(fingerprint: u32) -> Option<Self> {
        Self::all().find(|level| level.fingerprint() == fingerprint)
    }

    /// Whether no earlier level has this twist or kind of tile.
    pub fn introduces(self, idea: &str) -> bool {
        Self::all()
            .take(self.place())
            .all(|earlier| !earlier.mode().ideas().contains(&idea))
    }

    fn parsed(self) -> &'static (u32, Mode) {
        static ALL: LazyLock<Vec<(u32, Mode)>> = LazyLock::new(|| {
            let read =
                |level: Level| Mode::parse(level.id(), level.text()).expect("a test plays each");
            Level::all()
                .map(read)
                .map(|mode| (mode.fingerprint(), mode))
                .collect()
        });
        &ALL[self.place()]
    }
}
