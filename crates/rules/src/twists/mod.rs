//! The twists that come with Coil, one file each. A twist is an optional rule that a mode turns on.
//!
//! Each is written with the [`twist_api`](crate::twist_api) alone.

mod battlesnake;
mod battlesnake_constrictor;
mod battlesnake_royale;
mod bonus;
mod crates;
mod crowd;
mod dark;
mod dash;
mod drift;
mod flip;
mod holes;
mod hunger;
mod locks;
mod mines;
mod mirror;
mod poison;
mod remains;
mod shed;
mod shells;
mod storm;
mod trails;
mod walls;
mod warp;

use std::sync::LazyLock;

use bevy_ecs::prelude::*;

pub use self::{
    battlesnake::BattlesnakeSettings,
    battlesnake_royale::RoyaleSettings,
    bonus::{BonusSettings, Creature},
    crowd::{Character, Kill, Kills, Rival, Standing},
    dark::Lantern,
    drift::Drifting,
    flip::{FlipSettings, MealsSinceFlip},
    locks::{Key, Lock},
    mines::{Mine, MinesSettings},
    shells::Shell,
};
use crate::{
    game::Twist,
    keyfile::FileError,
    mode::{Mode, TwistPlugin, shipped},
};

/// The twists that a program knows. The default is those that come with Coil.
///
/// A [`Mode`] or a [`Replay`](crate::replay::Replay) that is read through it takes its twists
/// along, to every [`Sim`](crate::game::Sim), ghost and timeline that plays it.
#[derive(Resource, Clone, Debug)]
pub struct Twists(pub Vec<TwistPlugin>);

impl Default for Twists {
    fn default() -> Self {
        Self(vec![
            TwistPlugin::of::<walls::Walls>(),
            TwistPlugin::of::<warp::Warp>(),
            TwistPlugin::of::<holes::Holes>(),
            TwistPlugin::of::<flip::Flip>(),
            TwistPlugin::of::<drift::Drift>(),
            TwistPlugin::of::<mirror::Mirror>(),
            TwistPlugin::of::<locks::Locks>(),
            TwistPlugin::of::<crates::Crates>(),
            TwistPlugin::of::<poison::Poison>(),
            TwistPlugin::of::<mines::Mines>(),
            TwistPlugin::of::<shed::Shed>(),
            TwistPlugin::of::<dark::Dark>(),
            TwistPlugin::of::<shells::Shells>(),
            TwistPlugin::of::<bonus::Bonus>(),
            TwistPlugin::of::<hunger::Hunger>(),
            TwistPlugin::of::<storm::Storm>(),
            TwistPlugin::of::<dash::Dash>(),
            TwistPlugin::of::<remains::Remains>(),
            TwistPlugin::of::<trails::Trails>(),
            TwistPlugin::of::<crowd::Crowd>(),
            TwistPlugin::of::<battlesnake::Battlesnake>(),
            TwistPlugin::of::<battlesnake_royale::Royale>(),
            TwistPlugin::of::<battlesnake_constrictor::Constrictor>(),
        ])
    }
}

impl Twists {
    /// Adds a twist of your own, in the place of any other of its name.
    ///
    /// The name must be a prefix, a colon and a word, so that it never meets one of Coil's:
    ///
    /// ```compile_fail,E0080
    /// # use coil_rules::{game::{Twist, TwistBuilder}, twists::Twists};
    /// struct Poison;
    ///
    /// impl Twist for Poison {
    ///     const NAME: &'static str = "poison";
    ///     fn rules(_: &mut TwistBuilder) {}
    /// }
    ///
    /// Twists::default().with::<Poison>();
    /// ```
    pub fn with<T: Twist>(mut self) -> Self {
        const {
            assert!(
                has_prefix(T::NAME),
                "name the twist as in `example:poison`, in lower case"
            );
        }
        let plugin = TwistPlugin::of::<T>();
        // Listing the settings checks them, so a mistake in them shows as the program starts.
        plugin.default_settings();
        self.0.retain(|twist| twist.name != T::NAME);
        self.0.push(plugin);
        self
    }

    /// Iterates over the twists that a player can mix.
    pub fn listed(&self) -> impl Iterator<Item = &TwistPlugin> {
        self.0.iter().filter(|twist| !twist.amendments.is_unlisted)
    }

    /// Reads a mode file as [`Mode::parse`] does, for a mode that may name any of these twists.
    pub fn parse_mode(&self, file: &str, contents: impl AsRef<[u8]>) -> Result<Mode, FileError> {
        Mode::read(file, contents.as_ref(), &self.0)
    }
}

/// Whether a name is like `example:poison`. It runs at compile time, where `for` is not allowed.
const fn has_prefix(name: &str) -> bool {
    let mut rest = name.as_bytes();
    let has_both_parts = matches!(rest, [first, .., last] if *first != b':' && *last != b':');
    let mut colons = 0;
    while let [letter, after @ ..] = rest {
        match letter {
            b':' => colons += 1,
            b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => {}
            _ => return false,
        }
        rest = after;
    }
    has_both_parts && colons == 1
}

impl Mode {
    /// Reads the contents of a mode file. `file` names it in errors, and gives the default name.
    pub fn parse(file: &str, contents: impl AsRef<[u8]>) -> Result<Self, FileError> {
        Twists::default().parse_mode(file, contents)
    }

    /// One of the modes that come with Coil, such as `"classic"` or `"roam"`.
    pub fn shipped(name: &str) -> Option<Self> {
        let index = shipped::MODES
            .iter()
            .position(|(id, _)| id.eq_ignore_ascii_case(name))?;
        let (_, mode) = &Self::all_shipped()[index];
        Some(mode.clone())
    }

    /// Every mode that comes with Coil, each paired with the fingerprint of its rules.
    pub fn all_shipped() -> &'static [(u32, Self)] {
        static ALL: LazyLock<Vec<(u32, Mode)>> = LazyLock::new(|| read_all(shipped::MODES));
        &ALL
    }

    /// Every mode that came with a release and has other rules now, paired in the same way.
    pub fn all_retired() -> &'static [(u32, Self)] {
        static ALL: LazyLock<Vec<(u32, Mode)>> = LazyLock::new(|| read_all(shipped::RETIRED));
        &ALL
    }

    /// The shipped or retired mode whose rules have this fingerprint.
    pub fn shipped_with_rules(fingerprint: u32) -> Option<&'static Self> {
        let mut all = Self::all_shipped().iter().chain(Self::all_retired());
        let (_, mode) = all.find(|&&(own, _)| own == fingerprint)?;
        Some(mode)
    }
}

fn read_all(files: &[(&str, &str)]) -> Vec<(u32, Mode)> {
    let mut all = Vec::new();
    for (id, text) in files {
        let mode = Mode::parse(id, text).expect("a test reads each of these files");
        all.push((mode.fingerprint(), mode));
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_twist_from_outside_has_a_prefix() {
        assert!(has_prefix("example:poison") && has_prefix("my-game:bonus_2"));
        for name in [
            "poison",
            ":poison",
            "example:",
            "a:b:c",
            "Example:poison",
            "a: b",
            "",
        ] {
            assert!(!has_prefix(name), "{name}");
        }
        assert!(
            Twists::default()
                .0
                .iter()
                .all(|twist| !twist.name.contains(':'))
        );
    }
}
