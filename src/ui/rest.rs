//! Lets the engine's layout rest on frames that change no node, which is most frames of a run.

use bevy::{
    prelude::*,
    ui::{ContentSize, UiSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, UiSystems::Layout.run_if(layout_is_stale));
}

/// Everything that the engine's layout reads. A change of text reaches it as a `ContentSize`.
type Moved = Or<(
    Changed<Node>,
    Changed<ContentSize>,
    Changed<ComputedUiRenderTargetInfo>,
    Changed<UiTransform>,
    Changed<ScrollPosition>,
    Changed<Children>,
    // Coil uses none of these, so a node that has one is simply laid out on every frame.
    With<Outline>,
    With<LayoutConfig>,
    With<IgnoreScroll>,
)>;

fn layout_is_stale(
    moved: Query<(), (With<Node>, Moved)>,
    mut removed_nodes: RemovedComponents<Node>,
    mut removed_children: RemovedComponents<Children>,
) -> bool {
    removed_nodes.read().count() + removed_children.read().count() > 0 || !moved.is_empty()
}
