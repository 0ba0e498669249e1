//! Draws a line of stops as a path over the ground of the theme.

use bevy::prelude::*;
use coil_rules::{game::SeededRng, mode::Theme};

use super::{Item, ItemKind, Stop};
use crate::{
    ui::{
        Ui,
        areas::WindowShape,
        pictures::{picture, placed_picture},
        widgets::{Parent, column, label, square},
    },
    view::ground_pieces,
};

/// The diameter of a stop's disc.
const DISC: f32 = 46.0;
/// How far the ring around a disc reaches beyond it.
const RING: f32 = 5.0;
/// How many dots lead from each stop to the next.
const DOTS_BETWEEN: u8 = 5;
/// How many pieces of scenery lie on the ground.
const PIECES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_ground.in_set(Ui::Draw));
}

/// A line of the menu that is a path. Its children are the stops, and the ground behind them.
#[derive(Component)]
#[require(Node)]
pub(super) struct Trail;

/// The node behind a trail's stops, which holds the scenery and the dots.
#[derive(Component)]
struct Ground;

/// Places a node of this width with its middle at a spot, given in shares of the trail's size.
fn centred_on(spot: Vec2, side: f32, node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * spot.x),
        top: percent(100.0 * spot.y),
        margin: UiRect {
            left: px(-side / 2.0),
            top: px(-side / 2.0),
            ..default()
        },
        width: px(side),
        ..node
    }
}

/// The node of a stop's own entity.
pub(super) fn stop_frame(spot: Vec2) -> Node {
    let node = Node {
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    centred_on(spot, DISC + 2.0 * RING, node)
}

/// Draws a stop's disc in its ring, and its stars below.
pub(super) fn draw_stop(
    node: &mut Parent,
    item: &Item,
    stop: Stop,
    is_focused: bool,
    theme: &Theme,
) {
    let (fill, text_colour) = if stop.is_locked {
        (theme.cell.mix(&theme.wall, 0.3), theme.dim_text)
    } else if stop.is_chosen {
        (theme.focus, theme.background)
    } else {
        (theme.dim_text, theme.background)
    };
    let disc = (
        square(DISC, DISC),
        BackgroundColor(fill),
        children![label(item.value.clone(), 22.0, text_colour)],
    );

    let ring = Node {
        border: UiRect::all(px(3)),
        ..square(DISC + 2.0 * RING, DISC)
    };
    let ring_colour = if is_focused {
        theme.text
    } else if stop.is_chosen {
        theme.focus
    } else {
        Color::NONE
    };
    node.spawn((ring, BorderColor::all(ring_colour), children![disc]));

    if let Some((stars, _)) = &item.badge {
        node.spawn(picture(stars.clone(), 17.0));
    }
}

/// Sizes each new trail and draws its ground, and does so again when the theme changes.
fn draw_ground(
    mut trails: Populated<(Entity, Ref<Trail>, &Children, &mut Node)>,
    items: Query<&Item>,
    grounds: Query<Entity, With<Ground>>,
    theme: Res<Theme>,
    shape: Res<WindowShape>,
    mut commands: Commands,
) {
    for (entity, trail, children, mut node) in &mut trails {
        if !trail.is_added() && !theme.is_changed() {
            continue;
        }
        for old_ground in grounds.iter_many(children) {
            commands.entity(old_ground).despawn();
        }
        *node = trail_node(&shape);

        let mut stops = Vec::new();
        for item in items.iter_many(children) {
            if let ItemKind::Stop(stop) = item.kind {
                stops.push(stop);
            }
        }
        let whole = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            border_radius: BorderRadius::all(px(16)),
            ..default()
        };
        commands
            .spawn((
                Ground,
                whole,
                BackgroundColor(theme.cell),
                ZIndex(-1),
                ChildOf(entity),
            ))
            .with_children(|ground| {
                scatter_scenery(ground, &theme);
                for [from, to] in stops.array_windows() {
                    draw_dots(ground, from, to, &theme);
                }
            });
    }
}

fn trail_node(shape: &WindowShape) -> Node {
    let height = if shape.is_portrait {
        220
    } else if shape.is_cramped {
        170
    } else {
        330
    };
    Node {
        height: px(height),
        flex_shrink: 0.0,
        margin: UiRect::vertical(px(3)),
        ..default()
    }
}

/// Draws the dotted path from one stop to the next. It is faint if that one is locked.
fn draw_dots(ground: &mut Parent, from: &Stop, to: &Stop, theme: &Theme) {
    let colour = if to.is_locked {
        theme.wall.with_alpha(0.5)
    } else {
        theme.dim_text
    };
    for dot in 1..=DOTS_BETWEEN {
        let share = f32::from(dot) / f32::from(DOTS_BETWEEN + 1);
        let node = centred_on(from.spot.lerp(to.spot, share), 7.0, square(7.0, 4.0));
        ground.spawn((node, BackgroundColor(colour)));
    }
}

/// Spreads the theme's scenery evenly from left to right, at heights that its seed decides.
fn scatter_scenery(ground: &mut Parent, theme: &Theme) {
    let mut rng = SeededRng::new(theme.scenery as u64, 0);
    for (index, piece) in ground_pieces(theme).iter().cycle().take(PIECES).enumerate() {
        let x = (index as f32 + 1.5) / (PIECES + 2) as f32;
        let y = 0.16 + rng.below(68) as f32 / 100.0;
        let node = centred_on(Vec2::new(x, y), 40.0, default());
        ground.spawn(placed_picture(piece.clone(), node));
    }
}
