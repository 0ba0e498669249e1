//! How each of Coil's twists looks and sounds, one file each.

mod bonus;
mod crates;
mod dark;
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
    game::{Head, Moment, Wake},
    mode::{MapTile, Theme},
};

use self::look::{Flourish, TwistLook};
pub(crate) use self::{look::Chirp, tiles::tile_picture};
use super::{Coat, Cue, Drawing, Motion, pictures::PictureSquare, things::DrawingThings};
use crate::picture::Picture;

/// A map may have thousands of doors, which all open at once.
const FLASHES_PER_FRAME: usize = 48;

const LOOKS: [TwistLook; 18] = [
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
    remains::LOOK,
    trails::LOOK,
];

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        look::Portraying
            .in_set(Drawing::Board)
            .before(DrawingThings),
    );
    app.add_systems(
        Update,
        (flash.run_if(on_message::<Cue>), flashes::fade)
            .chain()
            .in_set(Drawing::Board),
    );
    LOOKS.iter().for_each(|look| (look.plugin)(app));
    tiles::plugin(app);
}

/// The picture that stands for a twist or a kind of tile, in menus and beside its rule.
pub(crate) fn twist_icon(name: &str) -> Picture {
    let mut tiles = "EKb1^".chars().filter_map(MapTile::from_mark);
    match (
        LOOKS.iter().find(|look| look.name == name),
        tiles.find(|tile| tile.kind() == name),
    ) {
        (Some(look), _) => (look.icon)(),
        (_, Some(tile)) => tile_picture(tile, &Theme::default()),
        _ => Picture::named("icons/dice"),
    }
}

fn flash(
    mut cues: MessageReader<Cue>,
    (square, motion): (Res<PictureSquare>, Res<Motion>),
    mut commands: Commands,
) {
    for (cue, place) in cues.read().zip(0..) {
        let (cell, flash) = match *cue {
            // It is no ornament: nothing else shows that the press was heard.
            Cue::Bump(cell) => (cell, Some(("effects/bump", 0.6))),
            Cue::Moment(Moment(name, cell)) if !motion.is_reduced() => {
                (cell, flourish_of(name).and_then(|own| own.flash))
            }
            _ => continue,
        };
        if let Some((picture, size)) = flash.filter(|_| place < FLASHES_PER_FRAME) {
            commands.spawn(flashes::flash(Picture::named(picture), size, cell, &square));
        }
    }
}

fn flourishes() -> impl Iterator<Item = &'static Flourish> {
    LOOKS
        .iter()
        .flat_map(|look| look.moments)
        .chain(tiles::MOMENTS)
}

fn flourish_of(moment: &str) -> Option<&'static Flourish> {
    flourishes().find(|own| own.moment == moment)
}

pub(crate) fn sound_of(moment: &str) -> &'static [Chirp] {
    flourish_of(moment).map_or(&[], |own| own.sound)
}

#[cfg(test)]
pub(crate) fn moment_names() -> impl Iterator<Item = &'static str> {
    flourishes().map(|own| own.moment)
}

/// What a snake wears while twists are at work on it.
pub(super) fn coat(coat: Coat, head: &Head, wake: Option<&Wake>) -> Coat {
    shed::coat(mirror::coat(coat, head), wake)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use coil_rules::twists::Twists;

    #[test]
    fn every_twist_has_an_icon_of_its_own_and_a_flourish_for_each_moment_that_its_rules_announce() {
        let names = Vec::from_iter(Twists::default().0.iter().map(|twist| twist.name));
        assert_eq!(names, LOOKS.map(|look| look.name));
        for (place, look) in LOOKS.iter().enumerate() {
            assert!(
                names[..place]
                    .iter()
                    .all(|other| twist_icon(other) != twist_icon(look.name))
            );
            let file = format!(
                "{}/crates/rules/src/twists/{}.rs",
                env!("CARGO_MANIFEST_DIR"),
                look.name
            );
            let rules = std::fs::read_to_string(file).unwrap();
            let calls = rules
                .split(".announce(")
                .skip(1)
                .map(|rest| rest.split(',').next().unwrap());
            let announced =
                BTreeSet::from_iter(calls.flat_map(|call| call.split('"').skip(1).step_by(2)));
            assert!(!announced.is_empty(), "{}", look.name);
            assert_eq!(
                announced,
                look.moments.iter().map(|own| own.moment).collect()
            );
            look.moments
                .iter()
                .filter_map(|own| own.flash)
                .for_each(|(name, _)| _ = Picture::named(name));
        }
    }
}
