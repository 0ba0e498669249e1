//! Drops the glyph atlases that no text uses. The engine keeps a megabyte for every size of text that it
//! has ever drawn, and dragging the window's corner makes new sizes in each frame.

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    text::{FontAtlasSet, TextLayoutInfo},
};

/// Enough for a menu and a run, so that going between them draws no glyph again.
const SIZES_KEPT: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, drop_unused);
}

fn drop_unused(
    mut atlases: ResMut<FontAtlasSet>,
    texts: Query<&TextLayoutInfo>,
    mut in_use: Local<usize>,
) {
    if atlases.len() <= SIZES_KEPT.max(*in_use) {
        return;
    }
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let used: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, own| own.iter().any(|atlas| used.contains(&atlas.texture.id())));
    *in_use = atlases.len();
}
