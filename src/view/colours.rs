//! The colours that a theme does not name.

use bevy::{color::color_difference::EuclideanDistance, prelude::*};
use coil_rules::mode::{MAX_SNAKES, Theme};

/// In the order of preference: those for a dark floor, and then those for a light one.
const RIVAL_COLOURS: [u32; 18] = [
    0xffa03a, 0x5fb0ff, 0xff85d4, 0xf6f8f4, 0x7fe05a, 0xffee58, 0x3fe8d8, 0xff6a5c, 0xac88ff,
    0xc2410c, 0x1d4ed8, 0xc2187a, 0x22262e, 0x15803d, 0x7c5a00, 0x0e7490, 0x8f1414, 0x7e22ce,
];
/// In Oklab. Colours this far apart are told apart at a glance.
const DISTINCT: f32 = 0.17;
const LEAST_CONTRAST: f32 = 3.0;

pub(super) fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

fn difference(a: [Color; 2], b: [Color; 2]) -> f32 {
    let pairs = a
        .into_iter()
        .flat_map(|a| b.map(|b| Oklaba::from(a).distance(&b.into())));
    pairs.fold(f32::INFINITY, f32::min)
}

/// Head and tail. The first player wears the theme's, and each other one stands out from the floor
/// and from those before.
pub(crate) fn player_colours(player: usize, theme: &Theme) -> [Color; 2] {
    let mut taken = vec![[theme.snake, theme.tail.unwrap_or(theme.snake)]];
    while taken.len() <= player.min(MAX_SNAKES - 1) {
        taken.push(distinct_colours(None, &taken, theme));
    }
    taken[taken.len() - 1]
}

/// The wanted ones if they stand out from the floor and from those taken, or else others that do.
pub(super) fn distinct_colours(
    wanted: Option<[Color; 2]>,
    taken: &[[Color; 2]],
    theme: &Theme,
) -> [Color; 2] {
    let offered = RIVAL_COLOURS
        .map(rgb)
        .map(|head| [head, head.mix(&Color::BLACK, 0.07)]);
    let merit = |&colours: &[Color; 2]| {
        let nearest = taken
            .iter()
            .map(|&other| difference(colours, other))
            .fold(DISTINCT, f32::min);
        let contrast = theme
            .contrast_of(colours[0])
            .min(theme.contrast_of(colours[1]));
        if contrast >= LEAST_CONTRAST {
            nearest
        } else {
            nearest * contrast / 100.0
        }
    };
    let best = wanted
        .into_iter()
        .chain(offered)
        .min_by(|a, b| merit(b).total_cmp(&merit(a)));
    best.unwrap_or(offered[0])
}

/// Whether the floor is so light that marks on it must be dark.
pub(crate) fn is_light(theme: &Theme) -> bool {
    theme.cell.luminance() > 0.4
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::mode::shipped::THEMES;

    #[test]
    fn on_every_theme_the_players_differ_from_each_other_and_from_the_floor() {
        for (name, text) in THEMES {
            let theme = Theme::parse(name, text).unwrap();
            let all = Vec::from_iter((0..MAX_SNAKES).map(|player| player_colours(player, &theme)));
            for (player, &own) in all.iter().enumerate().skip(1) {
                assert!(
                    own.iter().all(|&colour| theme.contrast_of(colour) >= 3.0),
                    "{name}"
                );
                // A party has four. Only a mode file can ask for more, and patterns help there.
                let least = if player < 4 { 0.12 } else { 0.05 };
                for &other in &all[..player] {
                    let apart = difference(own, other);
                    assert!(
                        apart >= least,
                        "{name}: player {player} is only {apart} from another"
                    );
                }
            }
        }
    }
}
