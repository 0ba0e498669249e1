//! Draws a line of stops as the map of one of the journey's worlds.
//!
//! `ground` draws the scenery and the road, and `traveller` the snake that goes from stop to stop.

mod ground;
mod road;
mod traveller;

use bevy::prelude::*;
use coil_rules::mode::Theme;

use self::{ground::draw_ground, road::Road, traveller::Traveller};
use super::{Item, ItemKind, Stop, StopState};
use crate::{
    picture::Picture,
    ui::{
        Ui,
        areas::WindowShape,
        pictures::{picture, placed_picture},
        widgets::{Parent, centred_on, centred_row, label, square},
    },
    view::{Looks, Motion},
};

/// The side of the square that a finger can tap for a stop.
const STOP_SIZE: f32 = 48.0;
const DISC: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Traveller>().add_systems(
        Update,
        (draw_map, traveller::move_snake).chain().in_set(Ui::Draw),
    );
}

/// A line of the menu that is a map. Its children are the stops, and the [`Ground`].
#[derive(Component)]
#[require(Node)]
pub(super) struct Trail;

/// The node behind a map's stops, which holds the scenery, the road and the snake.
#[derive(Component)]
struct Ground;

/// The size of the map. It is the most that every window of this shape has room for.
fn map_size(shape: &WindowShape) -> Vec2 {
    let width = match shape {
        _ if shape.is_portrait => 356.0,
        _ if shape.is_wide => 664.0,
        _ => 388.0,
    };
    let height = match shape {
        _ if shape.is_portrait => 270.0,
        _ if shape.is_cramped => 150.0,
        _ => 370.0,
    };
    Vec2::new(width, height)
}

/// The node of a stop's own entity.
pub(super) fn stop_frame(spot: Vec2, shape: &WindowShape) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..centred_on(spot * map_size(shape), STOP_SIZE)
    }
}

/// Draws a stop's disc, with its number or a lock on it, and its badge on its lower rim.
pub(super) fn draw_stop(
    node: &mut Parent,
    item: &Item,
    stop: Stop,
    is_focused: bool,
    theme: &Theme,
) {
    let (fill, ink) = match stop.state {
        StopState::Locked => (theme.background, theme.dim_text),
        StopState::Open => (theme.text, theme.background),
        StopState::Skipped => (theme.card, theme.text),
        StopState::Won => (theme.accent, theme.background),
    };
    let rim = match stop.state {
        _ if is_focused => theme.focus,
        StopState::Locked if stop.is_chosen => theme.text,
        StopState::Skipped => theme.dim_text,
        _ => theme.background,
    };
    let disc = Node {
        border: UiRect::all(px(3)),
        ..square(DISC, DISC)
    };
    let mut disc = node.spawn((disc, BackgroundColor(fill), BorderColor::all(rim)));
    if stop.state == StopState::Locked {
        disc.with_child(picture(Picture::named("icons/lock").tinted(ink), 20.0));
        return;
    }
    disc.with_child(label(item.value.clone(), 20.0, ink));

    if let Some((badge, _)) = &item.badge {
        let plate = Node {
            position_type: PositionType::Absolute,
            bottom: px(-10),
            padding: UiRect::axes(px(3), px(1)),
            border_radius: BorderRadius::MAX,
            ..centred_row(0.0)
        };
        let badge = picture(badge.clone().tinted(theme.text), 15.0);
        node.spawn((plate, BackgroundColor(theme.background), children![badge]));
    }
}

/// Sizes each new map and draws all that lies under its stops. It does so again when the theme
/// changes.
fn draw_map(
    mut trails: Populated<(Entity, Ref<Trail>, &Children, &mut Node)>,
    items: Query<&Item>,
    grounds: Query<Entity, With<Ground>>,
    theme: Res<Theme>,
    looks: Res<Looks>,
    shape: Res<WindowShape>,
    motion: Res<Motion>,
    mut traveller: ResMut<Traveller>,
    mut commands: Commands,
) {
    for (entity, trail, children, mut node) in &mut trails {
        if !trail.is_added() && !theme.is_changed() && !looks.is_changed() {
            continue;
        }
        for old_ground in grounds.iter_many(children) {
            commands.entity(old_ground).despawn();
        }

        let mut stops = Vec::new();
        for item in items.iter_many(children) {
            if let ItemKind::Stop(stop) = item.kind {
                stops.push(stop);
            }
        }
        let road = Road {
            stops,
            size: map_size(&shape),
        };
        traveller.set_out(&road, motion.is_reduced());

        *node = Node {
            width: px(road.size.x),
            height: px(road.size.y),
            flex_shrink: 0.0,
            align_self: AlignSelf::Center,
            ..default()
        };
        let whole = Node {
            position_type: PositionType::Absolute,
            overflow: Overflow::clip(),
            ..node.clone()
        };
        let mut ground = commands.spawn((Ground, whole, ZIndex(-1), ChildOf(entity)));
        ground.with_children(|ground| {
            draw_ground(ground, &road, &theme);
            traveller::spawn_snake(ground, &looks);
        });
    }
}

/// Draws a square picture with its middle at a point of the map.
fn draw_piece(ground: &mut Parent, piece: Picture, middle: Vec2, side: f32) {
    ground.spawn(placed_picture(piece, centred_on(middle, side)));
}
