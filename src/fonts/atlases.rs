//! Drops the glyph atlases that no text uses.
//!
//! Bevy keeps an atlas of a megabyte for every size of text that it has ever drawn, and dragging
//! the window's corner makes new sizes in each frame.

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    text::{FontAtlasSet, TextLayoutInfo},
};

/// Nothing is dropped until there are more sizes than this. It is enough for a menu and a run, so
/// that going between them draws no glyph again.
const SIZES_KEPT: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, drop_unused);
}

/// Drops the atlases of each size that no text has, once there are too many sizes.
fn drop_unused(
    mut sizes: ResMut<FontAtlasSet>,
    texts: Query<&TextLayoutInfo>,
    mut kept_last_time: Local<usize>,
) {
    // A screen that needs many sizes is not searched again until it has made another.
    if sizes.len() <= SIZES_KEPT.max(*kept_last_time) {
        return;
    }

    let mut used = HashSet::new();
    for text in &texts {
        for glyph in &text.glyphs {
            used.insert(glyph.atlas_info.texture);
        }
    }
    sizes.retain(|_, atlases| {
        let mut textures = atlases.iter().map(|atlas| atlas.texture.id());
        textures.any(|texture| used.contains(&texture))
    });
    *kept_last_time = sizes.len();
}
