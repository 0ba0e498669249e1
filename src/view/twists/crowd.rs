//! The look of `crowd`: each character of rival has a colour and a pattern, so that a player can
//! tell a hunter from a grazer before it is too late.

use coil_rules::{
    mode::Theme,
    twists::{Character, Rival},
};

use super::look::*;
use crate::{
    rewards::Pattern,
    view::{
        Coat,
        colours::{distinct_colours, rgb},
    },
};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "crowd",
    icon: || Picture::named("twists/crowd"),
    scene: Scene {
        map: "
            ..1.*.
            ....2.
            ..@..*
            3.....
            ..*.4.",
        bodies: &["LUL", "LL", "RU", "DR", "UR"],
    },
    moments: &[
        MomentEffect::sound(
            "kill",
            &[
                note(-5, 0.0, 0.1).rough(),
                note(5, 0.08, 0.1),
                note(10, 0.16, 0.3),
            ],
        )
        .with_ring(4.0),
        MomentEffect::sound(
            "crown",
            &[
                note(5, 0.0, 0.12),
                note(7, 0.1, 0.12),
                note(8, 0.2, 0.12),
                note(10, 0.3, 0.45),
            ],
        )
        .with_ring(6.0),
    ],
    plugin: None,
};

/// What each character wears, if that stands out from the floor and from the players. The hunter
/// has the first choice, since it matters most.
const DRESS: [(Character, u32, Pattern); 5] = [
    (Character::Hunter, 0xff6a5c, Pattern::Chevrons),
    (Character::Circler, 0xb48cff, Pattern::Rings),
    (Character::Coward, 0xffee58, Pattern::Line),
    (Character::Grazer, 0x7fd65a, Pattern::Spots),
    (Character::Scavenger, 0xff9ad9, Pattern::Crosses),
];
/// The tails of the rivals of one character differ in hue by up to this many degrees either way.
const TAIL_HUES: f32 = 15.0;
const TAIL_SHADES: usize = 5;

/// The coats of so many rivals, beside players who wear these.
pub(in crate::view) fn rival_coats(rivals: usize, players: &[Coat], theme: &Theme) -> Vec<Coat> {
    let mut taken: Vec<_> = players.iter().map(|coat| [coat.head, coat.head]).collect();
    let mut by_character = Vec::new();
    for (character, hex, pattern) in DRESS {
        let [head, tail] = distinct_colours(Some([rgb(hex); 2]), &taken, theme);
        taken.push([head, tail]);
        let coat = Coat {
            head,
            tail,
            pattern,
            ..Coat::of_player(1, theme)
        };
        by_character.push((character, coat));
    }

    let mut coats = Vec::new();
    for place in 0..rivals {
        let character = Rival::at(place).character;
        for &(_, mut coat) in by_character.iter().filter(|(own, _)| *own == character) {
            let shade = (place % TAIL_SHADES) as f32 / (TAIL_SHADES - 1) as f32;
            let degrees = TAIL_HUES * (2.0 * shade - 1.0);
            coat.tail = Oklcha::from(coat.tail).rotate_hue(degrees).into();
            coats.push(coat);
        }
    }
    coats
}
