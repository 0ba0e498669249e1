//! How each of Coil's twists looks and sounds.
//!
//! Each twist has a file here, with the same name as the file of its rules. That file's `LOOK`
//! gives the twist's icon, its sounds and any systems of its own, and is listed in [`LOOKS`].

mod battlesnake;
mod battlesnake_constrictor;
mod battlesnake_royale;
mod bonus;
mod crates;
mod crowd;
mod dark;
mod dash;
mod drift;
mod flashes;
mod flip;
mod holes;
mod hunger;
mod locks;
mod look;
mod mines;
mod mirror;
mod poison;
mod remains;
mod shed;
mod shells;
mod storm;
mod tiles;
mod trails;
mod walls;
mod warp;

use bevy::prelude::*;
use coil_rules::{
    game::{Head, Wake},
    mode::{MapTile, Theme},
};

pub(super) use self::crowd::rival_coats;
use self::look::{DrawingTwists, MomentEffect, TwistLook};
pub(crate) use self::{look::ScaleNote, tiles::tile_picture};
use super::{Coat, Drawing, things::DrawingThings, thumbnail::Scene};
use crate::picture::Picture;

/// The marks in a map of the kinds of tile that have a rule, and so need an icon.
const MARKS_WITH_ICONS: &str = "EKb1^";

/// The look of every twist, in the order in which the rules list them.
const LOOKS: [TwistLook; 23] = [
    walls::LOOK,
    warp::LOOK,
    holes::LOOK,
    flip::LOOK,
    drift::LOOK,
    mirror::LOOK,
    locks::LOOK,
    crates::LOOK,
    poison::LOOK,
    mines::LOOK,
    shed::LOOK,
    dark::LOOK,
    shells::LOOK,
    bonus::LOOK,
    hunger::LOOK,
    storm::LOOK,
    dash::LOOK,
    remains::LOOK,
    trails::LOOK,
    crowd::LOOK,
    battlesnake::LOOK,
    battlesnake_royale::LOOK,
    battlesnake_constrictor::LOOK,
];

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        DrawingTwists.in_set(Drawing::Board).before(DrawingThings),
    );

    app.add_plugins(flashes::plugin);
    for look in &LOOKS {
        if let Some(add_systems) = look.plugin {
            add_systems(app);
        }
    }
    app.add_plugins(tiles::plugin);
}

/// The picture that stands for a twist or a kind of tile, in menus and beside its rule.
pub(crate) fn twist_icon(name: &str) -> Picture {
    if let Some(look) = LOOKS.iter().find(|look| look.name == name) {
        return (look.icon)();
    }

    let mut tiles = MARKS_WITH_ICONS.chars().filter_map(MapTile::from_mark);
    match tiles.find(|tile| tile.kind() == name) {
        Some(tile) => tile_picture(tile, &Theme::default()),
        // A twist from outside Coil has no icon of its own.
        None => Picture::named("icons/dice"),
    }
}

/// The scene that shows a twist at work. A twist from outside Coil has none.
pub(super) fn scene_of(name: &str) -> Option<Scene> {
    let look = LOOKS.iter().find(|look| look.name == name)?;
    Some(look.scene)
}

/// The effects of every moment that a twist or a tile can announce.
fn all_effects() -> impl Iterator<Item = &'static MomentEffect> {
    let of_twists = LOOKS.iter().flat_map(|look| look.moments);
    of_twists.chain(tiles::MOMENTS)
}

fn effect_of(moment: &str) -> Option<&'static MomentEffect> {
    all_effects().find(|effect| effect.moment == moment)
}

/// The notes of a moment's sound. A moment that is not known here has none.
pub(crate) fn sound_of(moment: &str) -> &'static [ScaleNote] {
    effect_of(moment).map_or(&[], |effect| effect.sound)
}

#[cfg(test)]
pub(crate) fn moment_names() -> impl Iterator<Item = &'static str> {
    all_effects().map(|effect| effect.moment)
}

/// A snake's coat, as the twists that are at work on the snake change it.
pub(super) fn coat(coat: Coat, head: &Head, wake: Option<&Wake>) -> Coat {
    let coat = mirror::coat(coat, head);
    shed::coat(coat, wake)
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    use super::*;
    use coil_rules::twists::Twists;

    /// The text of a twist's file, or of all the files in its folder.
    fn source_of_rules(twist: &str) -> String {
        let root = env!("CARGO_MANIFEST_DIR");
        let path = format!("{root}/crates/rules/src/twists/{}", twist.replace('-', "_"));
        let Ok(files) = fs::read_dir(&path) else {
            return fs::read_to_string(path + ".rs").unwrap();
        };
        let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
        texts.collect()
    }

    /// Every string in the first argument of a call of `announce`.
    fn announced_in(source: &str) -> BTreeSet<&str> {
        let mut moments = BTreeSet::new();
        for call in source.split(".announce(").skip(1) {
            let first_argument = call.split(',').next().unwrap();
            let between_quotes = first_argument.split('"').skip(1).step_by(2);
            moments.extend(between_quotes);
        }
        moments
    }

    #[test]
    fn every_twist_has_an_icon_of_its_own() {
        let twists = Twists::default();
        let names: Vec<_> = twists.0.iter().map(|twist| twist.name).collect();
        assert_eq!(names, LOOKS.map(|look| look.name));

        for (index, name) in names.iter().enumerate() {
            for earlier in &names[..index] {
                assert!(twist_icon(earlier) != twist_icon(name));
            }
        }
    }

    #[test]
    fn every_twist_has_a_scene_of_its_own_that_keeps_to_its_board() {
        for (index, look) in LOOKS.iter().enumerate() {
            assert!(look.scene.keeps_to_board(), "{}", look.name);
            for earlier in &LOOKS[..index] {
                assert!(earlier.scene.map != look.scene.map, "{}", look.name);
            }
        }
    }

    #[test]
    fn every_twist_has_an_effect_for_each_moment_that_its_rules_announce() {
        for look in &LOOKS {
            let rules = source_of_rules(look.name);
            let announced = announced_in(&rules);
            assert!(!announced.is_empty(), "{}", look.name);

            let with_effect = look.moments.iter().map(|effect| effect.moment).collect();
            assert_eq!(announced, with_effect);
            for flash in look.moments.iter().filter_map(|effect| effect.flash) {
                assert!(Picture::find(flash.picture).is_some(), "{}", flash.picture);
            }
        }
    }
}
