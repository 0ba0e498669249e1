//! Chooses the colours that a theme does not name, such as those of the second player's snake.

use bevy::{color::color_difference::EuclideanDistance, prelude::*};
use coil_rules::mode::{MAX_SNAKES, Theme};

/// The colours for further players, in order of preference. The first row suits a dark floor, and
/// the second a light one.
const RIVAL_COLOURS: [u32; 18] = [
    0xffa03a, 0x5fb0ff, 0xff85d4, 0xf6f8f4, 0x7fe05a, 0xffee58, 0x3fe8d8, 0xff6a5c, 0xac88ff,
    0xc2410c, 0x1d4ed8, 0xc2187a, 0x22262e, 0x15803d, 0x7c5a00, 0x0e7490, 0x8f1414, 0x7e22ce,
];
/// Colours that are this far apart in the Oklab colour space are told apart at a glance.
const DISTINCT: f32 = 0.17;
/// A snake needs this much contrast with the floor.
const LEAST_CONTRAST: f32 = 3.0;

/// The colours of a snake's head and of its tail.
type HeadAndTail = [Color; 2];

/// The colour that is written as `0xRRGGBB`.
pub(super) fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

/// Whether the floor is so light that marks on it must be dark.
pub(crate) fn is_light(theme: &Theme) -> bool {
    theme.cell.luminance() > 0.4
}

/// The darker of the theme's background and its text, for marks on a light floor.
pub(crate) fn dark_ink(theme: &Theme) -> Color {
    if theme.background.luminance() < theme.text.luminance() {
        theme.background
    } else {
        theme.text
    }
}

/// A colour as it is shown on this theme's floor. On a light one, it is darkened until it stands
/// out.
pub(super) fn deepened(colour: Color, theme: &Theme) -> Color {
    let mut deeper = colour;
    while is_light(theme) && theme.contrast_of(deeper) < LEAST_CONTRAST && deeper.luminance() > 0.05
    {
        let mut shade = Oklcha::from(deeper);
        shade.lightness -= 0.03;
        // The round trip through bytes brings a colour that no screen has back into range.
        deeper = Srgba::from_u8_array(Srgba::from(shade).to_u8_array()).into();
    }
    deeper
}

/// The colours of a player's snake. The first player wears the theme's, and each other one stands
/// out from the floor and from those before.
pub(crate) fn player_colours(player: usize, theme: &Theme) -> HeadAndTail {
    let player = player.min(MAX_SNAKES - 1);
    let mut taken = vec![[theme.snake, theme.tail.unwrap_or(theme.snake)]];
    for _ in 0..player {
        taken.push(distinct_colours(None, &taken, theme));
    }
    taken[player]
}

/// Returns the wanted colours if they stand out from the floor and from those that are taken, and
/// otherwise the first rival's that do. If none do, it returns those that come closest.
pub(super) fn distinct_colours(
    wanted: Option<HeadAndTail>,
    taken: &[HeadAndTail],
    theme: &Theme,
) -> HeadAndTail {
    let mut best = wanted.unwrap_or_else(|| rival(RIVAL_COLOURS[0]));
    let mut best_score = distinctness(best, taken, theme);
    for hex in RIVAL_COLOURS {
        let colours = rival(hex);
        let score = distinctness(colours, taken, theme);
        if score > best_score {
            best = colours;
            best_score = score;
        }
    }
    best
}

/// A snake of this colour, with a slightly darker tail.
fn rival(hex: u32) -> HeadAndTail {
    let head = rgb(hex);
    [head, head.mix(&Color::BLACK, 0.07)]
}

/// How well a snake stands out. All that stand out well enough get the same score, [`DISTINCT`].
fn distinctness(colours: HeadAndTail, taken: &[HeadAndTail], theme: &Theme) -> f32 {
    let mut nearest = DISTINCT;
    for &other in taken {
        nearest = nearest.min(difference(colours, other));
    }

    let [head, tail] = colours;
    let contrast = theme.contrast_of(head).min(theme.contrast_of(tail));
    if contrast >= LEAST_CONTRAST {
        nearest
    } else {
        // A snake that is hard to see is a last resort.
        nearest * contrast / 100.0
    }
}

/// The distance in Oklab between the two most similar colours of two snakes.
fn difference(first: HeadAndTail, second: HeadAndTail) -> f32 {
    let mut least = f32::INFINITY;
    for one in first {
        for other in second {
            least = least.min(Oklaba::from(one).distance(&Oklaba::from(other)));
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::mode::shipped::THEMES;

    #[test]
    fn on_every_theme_the_players_differ_from_each_other_and_from_the_floor() {
        for (name, text) in THEMES {
            let theme = Theme::parse(name, text).unwrap();
            for player in 1..MAX_SNAKES {
                let colours = player_colours(player, &theme);
                for colour in colours {
                    assert!(theme.contrast_of(colour) >= 3.0, "{name}");
                }

                // A party has four. Only a mode file can ask for more, and patterns help there.
                let least = if player < 4 { 0.12 } else { 0.05 };
                for earlier in 0..player {
                    let apart = difference(colours, player_colours(earlier, &theme));
                    assert!(
                        apart >= least,
                        "{name}: player {player} is only {apart} from another"
                    );
                }
            }
        }
    }
}
