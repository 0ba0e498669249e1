//! The nodes that share out the window.

use bevy::prelude::*;

/// Each widget fills one.
#[derive(Resource, Clone, Copy)]
pub(super) struct Areas {
    pub menu: Entity,
    /// What an upright window leaves empty there.
    pub above_score: Entity,
    pub score: Entity,
    /// What the editor knows of its level, in the score's place.
    pub proof: Entity,
    pub board: Entity,
    pub splits: Entity,
    /// They take the board's place.
    pub charts: Entity,
    /// The on-screen buttons, or the viewer's bar.
    pub controls: Entity,
    pub hints: Entity,
    pub notices: Entity,
}

/// What a widget may need to know of the window's shape.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct WindowShape {
    pub is_portrait: bool,
    /// Whether there is so little height that headings must shrink.
    pub is_cramped: bool,
    /// Whether a grid of cards can be wider than other menus.
    pub is_wide: bool,
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    // Under one root, because the engine does work for each root on every frame.
    let whole = Node {
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let root = world
        .spawn((Name::new("Overlay"), whole, GlobalZIndex(1)))
        .id();
    let mut area = |name| {
        let node = Node {
            position_type: PositionType::Absolute,
            ..default()
        };
        world.spawn((Name::new(name), node, ChildOf(root))).id()
    };
    // From back to front.
    let areas = Areas {
        splits: area("Splits"),
        charts: area("Charts"),
        above_score: area("Above the score"),
        score: area("Score overlay"),
        proof: area("Proof"),
        controls: area("Controls"),
        hints: area("Hints"),
        board: area("Over the board"),
        menu: area("Menu"),
        notices: area("Notices"),
    };
    app.insert_resource(areas).init_resource::<WindowShape>();
}
