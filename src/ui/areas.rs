//! The UI nodes that the window is divided into. `layout` places them, and each widget fills one.

use bevy::prelude::*;

/// The entity of each area's node.
#[derive(Resource, Clone, Copy)]
pub(super) struct Areas {
    pub menu: Entity,
    /// The space that an upright window leaves empty above the score.
    pub above_score: Entity,
    pub score: Entity,
    /// The editor's verdict on its level, which takes the score's place.
    pub proof: Entity,
    /// The space over the board, for a crowd's top ten and map.
    pub crowd: Entity,
    /// The same space, for the button that dashes.
    pub dash: Entity,
    /// The same space again, for markers and banners.
    pub board: Entity,
    pub splits: Entity,
    /// The charts of the records, which take the board's place.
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

impl WindowShape {
    /// Whether it is a phone on its side, which has the least height of all.
    pub fn is_low(self) -> bool {
        self.is_cramped && !self.is_portrait
    }
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    // All areas share one root, because the engine does work for each root on every frame.
    let whole = Node {
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let root = world
        .spawn((Name::new("Overlay"), whole, GlobalZIndex(1)))
        .id();

    // They are spawned from back to front, since a later child is drawn over an earlier one.
    let areas = Areas {
        splits: spawn_area(world, root, "Splits"),
        charts: spawn_area(world, root, "Charts"),
        above_score: spawn_area(world, root, "Above the score"),
        score: spawn_area(world, root, "Score overlay"),
        proof: spawn_area(world, root, "Proof"),
        controls: spawn_area(world, root, "Controls"),
        hints: spawn_area(world, root, "Hints"),
        crowd: spawn_area(world, root, "Crowd"),
        dash: spawn_area(world, root, "Dash"),
        board: spawn_area(world, root, "Over the board"),
        menu: spawn_area(world, root, "Menu"),
        notices: spawn_area(world, root, "Notices"),
    };
    app.insert_resource(areas).init_resource::<WindowShape>();
}

fn spawn_area(world: &mut World, root: Entity, name: &'static str) -> Entity {
    let node = Node {
        position_type: PositionType::Absolute,
        ..default()
    };
    world.spawn((Name::new(name), node, ChildOf(root))).id()
}
