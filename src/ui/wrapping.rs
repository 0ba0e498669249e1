//! Keeps a text from wrapping onto a line for which its node has no room.
//!
//! Bevy measures a text at a fractional width, but then rounds its node to whole pixels and wraps
//! the text to that. A line that only just fitted is then drawn as two, in a node as high as one.

use bevy::{prelude::*, text::TextLayoutInfo, ui::UiSystems};

/// A text may stand out of its node by this many logical pixels, which rounding alone can cause.
const SLACK: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, stop_rounding.after(UiSystems::PostLayout));
}

/// Gives each such text its exact width. All others stay on whole pixels, where they are sharpest.
fn stop_rounding(
    texts: Query<(Entity, &TextLayoutInfo, &ComputedNode), Changed<TextLayoutInfo>>,
    mut commands: Commands,
) {
    for (entity, drawn, node) in &texts {
        let was_narrowed = node.size.x < node.unrounded_size.x;
        let room = node.size.y * node.inverse_scale_factor;
        if was_narrowed && drawn.size.y > room + SLACK {
            commands.entity(entity).insert(LayoutConfig {
                use_rounding: false,
            });
        }
    }
}
