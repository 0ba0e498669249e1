//! The colours that a theme does not name.

use bevy::prelude::*;

use crate::mode::Theme;

/// Head and tail of the players after the first, who wears the theme's colours.
const RIVAL_COLOURS: [[u32; 2]; 7] = [
    [0xffb347, 0xf07f2e],
    [0x7cc8ff, 0x4f80ff],
    [0xffa3d7, 0xcf66e6],
    [0xf2f6f0, 0xa9b8c2],
    [0xfff176, 0xd4b830],
    [0x6ff0e0, 0x2aa9b8],
    [0xff8a80, 0xd9485a],
];

pub(crate) fn player_colours(player: usize, theme: &Theme) -> [Color; 2] {
    match player.checked_sub(1).and_then(|rival| RIVAL_COLOURS.get(rival)) {
        Some(colours) => {
            colours.map(|rgb| Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8))
        }
        None => [theme.snake, theme.tail.unwrap_or(theme.snake)],
    }
}

/// Whether the floor is so light that marks on it must be dark.
pub(crate) fn is_light(theme: &Theme) -> bool {
    theme.cell.luminance() > 0.4
}
