//! Keeps the glyph atlases small, and drops those that no text uses.
//!
//! Bevy makes an atlas of a megabyte for every size of text, and keeps it for ever. A menu has a
//! dozen sizes, and dragging the window's corner makes new ones in each frame.

use std::hash::BuildHasher;

use bevy::{
    image::{DynamicTextureAtlasBuilder, ToExtents},
    platform::{collections::HashSet, hash::FixedHasher},
    prelude::*,
    text::{
        ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing,
        TextLayoutInfo,
    },
    ui::{UiSystems, widget::text_system},
};

/// The pixels of a size's first atlas, a quarter of Bevy's. Bevy adds another if it fills up.
const FIRST_ATLAS: UVec2 = UVec2::splat(256);
/// The padding that Bevy leaves around each glyph, in pixels.
const PADDING: u32 = 2;
/// Nothing is dropped until there are more sizes than this. It is enough for a menu and a run, so
/// that going between them draws no glyph again.
const SIZES_KEPT: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        add_first_atlases
            .after(UiSystems::Layout)
            .before(text_system),
    );
    app.add_systems(Last, drop_unused);
}

/// Adds an atlas for each font and size in a changed text, under the key that the engine will look
/// for.
fn add_first_atlases(
    texts: Query<(&ComputedTextBlock, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &hinting) in &texts {
        for line in text.buffer().lines() {
            for run in line.runs() {
                let key = FontAtlasKey {
                    id: run.font().data.id() as u32,
                    index: run.font().index,
                    font_size_bits: run.font_size().to_bits(),
                    variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                    hinting,
                    font_smoothing: FontSmoothing::AntiAliased,
                };
                atlases
                    .entry(key)
                    .or_insert_with(|| vec![blank_atlas(&mut images)]);
            }
        }
    }
}

/// Makes an empty atlas. `FontAtlas::new` would fill it a byte at a time, which is slow.
fn blank_atlas(images: &mut Assets<Image>) -> FontAtlas {
    let mut image = Image::transparent();
    image.texture_descriptor.size = FIRST_ATLAS.to_extents();
    image.data = Some(vec![0; 4 * FIRST_ATLAS.element_product() as usize]);
    FontAtlas {
        dynamic_texture_atlas_builder: DynamicTextureAtlasBuilder::new(FIRST_ATLAS, PADDING),
        glyph_to_atlas_index: default(),
        texture_atlas: TextureAtlasLayout::new_empty(FIRST_ATLAS),
        texture: images.add(image),
    }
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
