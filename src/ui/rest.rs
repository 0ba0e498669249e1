//! Lets the engine's UI systems rest on frames that change no node, which is most frames of a run.

use bevy::{
    prelude::*,
    text::EditableText,
    ui::{ContentSize, RelativeCursorPosition, UiSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PostUpdate,
        (UiSystems::Layout, UiSystems::PostLayout, UiSystems::Stack)
            .after(UiSystems::Content)
            .run_if(layout_is_stale),
    )
    // Coil finds what is pointed at by itself, so this is only for the nodes of other plugins.
    .configure_sets(
        PreUpdate,
        UiSystems::Focus
            .run_if(any_match_filter::<Or<(With<Interaction>, With<RelativeCursorPosition>)>>),
    );
}

/// What those systems read. A change of text or image reaches them as a `ContentSize`.
type Moved = Or<(
    Changed<Node>,
    Changed<ContentSize>,
    Changed<ComputedUiRenderTargetInfo>,
    Changed<UiTransform>,
    Changed<ScrollPosition>,
    Changed<Children>,
    Changed<ZIndex>,
    Changed<GlobalZIndex>,
    // Coil uses none of these, so a node that has one is simply laid out on every frame.
    With<Outline>,
    With<LayoutConfig>,
    With<IgnoreScroll>,
    With<OverrideClip>,
    With<EditableText>,
)>;

fn layout_is_stale(
    moved: Query<(), (With<Node>, Moved)>,
    mut removed_nodes: RemovedComponents<Node>,
    mut removed_children: RemovedComponents<Children>,
) -> bool {
    removed_nodes.read().count() + removed_children.read().count() > 0 || !moved.is_empty()
}
