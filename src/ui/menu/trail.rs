//! Draws a line of stops as a path over the ground of the theme.

use bevy::prelude::*;
use coil_rules::{game::Stream, mode::Theme};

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

const DISC: f32 = 46.0;
const RING: f32 = 5.0;
const DOTS_BETWEEN: u8 = 5;
const PIECES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_ground.in_set(Ui::Draw));
}

/// Its children are the stops, and the ground behind them.
#[derive(Component)]
#[require(Node)]
pub(super) struct Trail;

#[derive(Component)]
struct Ground;

/// With its middle at a share of the trail's size.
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

pub(super) fn stop_frame(spot: Vec2) -> Node {
    centred_on(
        spot,
        DISC + 2.0 * RING,
        Node {
            align_items: AlignItems::Center,
            ..column(0.0)
        },
    )
}

pub(super) fn draw_stop(
    node: &mut Parent,
    item: &Item,
    stop: Stop,
    is_focused: bool,
    theme: &Theme,
) {
    let (fill, ink) = match (stop.is_locked, stop.is_chosen) {
        (true, _) => (theme.cell.mix(&theme.wall, 0.3), theme.dim_text),
        (false, true) => (theme.focus, theme.background),
        (false, false) => (theme.dim_text, theme.background),
    };
    let ring = Node {
        border: UiRect::all(px(3)),
        ..square(DISC + 2.0 * RING, DISC)
    };
    let ring_colour = match (is_focused, stop.is_chosen) {
        (true, _) => theme.text,
        (false, true) => theme.focus,
        (false, false) => Color::NONE,
    };
    let disc = (
        square(DISC, DISC),
        BackgroundColor(fill),
        children![label(item.value.clone(), 22.0, ink)],
    );
    node.spawn((ring, BorderColor::all(ring_colour), children![disc]));
    if let Some((stars, _)) = &item.badge {
        node.spawn(picture(stars.clone(), 17.0));
    }
}

fn draw_ground(
    trails: Populated<(Entity, Ref<Trail>, &Children, &mut Node)>,
    (items, old): (Query<&Item>, Query<Entity, With<Ground>>),
    (theme, shape): (Res<Theme>, Res<WindowShape>),
    mut commands: Commands,
) {
    for (trail, marker, children, mut node) in trails.into_inner() {
        if !marker.is_added() && !theme.is_changed() {
            continue;
        }
        old.iter_many(children)
            .for_each(|ground| commands.entity(ground).despawn());
        let height = match *shape {
            WindowShape {
                is_portrait: true, ..
            } => 220,
            WindowShape {
                is_cramped: true, ..
            } => 170,
            _ => 330,
        };
        *node = Node {
            height: px(height),
            flex_shrink: 0.0,
            margin: UiRect::vertical(px(3)),
            ..default()
        };
        let whole = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            border_radius: BorderRadius::all(px(16)),
            ..default()
        };
        let ground = (
            Ground,
            whole,
            BackgroundColor(theme.cell),
            ZIndex(-1),
            ChildOf(trail),
        );
        commands.spawn(ground).with_children(|ground| {
            scatter(ground, &theme);
            let mut stops = Vec::new();
            for item in items.iter_many(children) {
                if let ItemKind::Stop(stop) = item.kind {
                    stops.push(stop);
                }
            }
            for [from, to] in stops.array_windows() {
                let colour = if to.is_locked {
                    theme.wall.with_alpha(0.5)
                } else {
                    theme.dim_text
                };
                for dot in 1..=DOTS_BETWEEN {
                    let spot = from
                        .spot
                        .lerp(to.spot, f32::from(dot) / f32::from(DOTS_BETWEEN + 1));
                    ground.spawn((
                        centred_on(spot, 7.0, square(7.0, 4.0)),
                        BackgroundColor(colour),
                    ));
                }
            }
        });
    }
}

fn scatter(ground: &mut Parent, theme: &Theme) {
    let mut chance = Stream::new(theme.scenery as u64, 0);
    for (piece, place) in ground_pieces(theme).iter().cycle().zip(0..PIECES) {
        let spot = Vec2::new(
            (place as f32 + 1.5) / (PIECES + 2) as f32,
            0.16 + chance.below(68) as f32 / 100.0,
        );
        ground.spawn(placed_picture(
            piece.clone(),
            centred_on(spot, 40.0, default()),
        ));
    }
}
