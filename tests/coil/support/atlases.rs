//! Gives each new size of text a blank glyph atlas, just before the engine would make one.
//!
//! The engine fills its megabyte a byte at a time, which in a test build takes as long as a dozen
//! frames. It still draws every glyph itself, into the atlas that it finds.

use std::hash::BuildHasher;

use bevy::{
    image::{DynamicTextureAtlasBuilder, ToExtents},
    platform::hash::FixedHasher,
    prelude::*,
    text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, FontSmoothing},
    ui::{UiSystems, widget::text_system},
};

/// The size of the engine's own atlases, in pixels.
const SIZE: UVec2 = UVec2::splat(512);
/// The padding that the engine leaves around each glyph, in pixels.
const PADDING: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        add_blank_atlases
            .after(UiSystems::Layout)
            .before(text_system),
    );
}

/// Adds an atlas for each font and size in a changed text, under the key that the engine will look
/// for.
fn add_blank_atlases(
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

/// Makes an empty atlas from zeroed memory, which takes next to no time.
fn blank_atlas(images: &mut Assets<Image>) -> FontAtlas {
    let mut image = Image::transparent();
    image.texture_descriptor.size = SIZE.to_extents();
    image.data = Some(vec![0; 4 * SIZE.element_product() as usize]);
    FontAtlas {
        dynamic_texture_atlas_builder: DynamicTextureAtlasBuilder::new(SIZE, PADDING),
        glyph_to_atlas_index: default(),
        texture_atlas: TextureAtlasLayout::new_empty(SIZE),
        texture: images.add(image),
    }
}
