//! Shows where things are: who is who, specks on a large board, and food that is out of view.

use bevy::prelude::*;
use coil_rules::{
    game::{Food, Head, Wanted},
    grid::Cell,
    mode::Theme,
};

use super::{
    Ui,
    areas::Areas,
    pictures::picture,
    widgets::{label, square},
};
use crate::{
    picture::Picture,
    screen::{Phase, Showing},
    session::Session,
    view::{Framing, Looks, Stage},
};

/// In logical pixels. On cells smaller than this, a head or a food has to be searched for.
const SPECK: f32 = 16.0;
/// More would hide what they mark.
const MOST_FOOD_RINGS: usize = 8;
const RING: f32 = 40.0;
const TAG: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    let outdated = super::surroundings_changed.or_eager(resource_changed::<Stage>);
    let is_following = |stage: Res<Stage>| stage.followed.is_some();
    app.add_systems(
        Update,
        (
            mark_pieces.run_if(outdated),
            point_to_food.run_if(is_following),
            place_markers,
        )
            .chain()
            .in_set(Ui::Draw),
    );
}

/// Stays over a point of the world, and hides while that is out of view.
#[derive(Component, Default, PartialEq)]
struct Marker {
    at: Option<Vec2>,
    offset: Vec2,
}

/// A marker that does the opposite: it waits at the edge of the view while its point is beyond.
#[derive(Component)]
#[require(Marker, Name::new("Food pointer"))]
struct FoodPointer;

fn circle(side: f32, colour: Color) -> impl Bundle {
    let margin = UiRect {
        left: px(-side / 2.0),
        top: px(-side / 2.0),
        ..default()
    };
    let node = Node {
        position_type: PositionType::Absolute,
        margin,
        border: UiRect::all(px(2.5)),
        ..square(side, side / 2.0)
    };
    (node, BorderColor::all(colour))
}

fn mark_pieces(
    (old, heads, food): (
        Query<Entity, With<Marker>>,
        Query<(&Head, &Cell)>,
        Query<&Cell, With<Food>>,
    ),
    (showing, theme, session, looks): (Showing, Res<Theme>, Res<Session>, Res<Looks>),
    (stage, framing, areas): (Res<Stage>, Res<Framing>, Res<Areas>),
    mut commands: Commands,
) {
    old.iter()
        .for_each(|marker| commands.entity(marker).despawn());
    let (backing, on_board) = (
        BackgroundColor(theme.background.with_alpha(0.92)),
        ChildOf(areas.board),
    );
    if stage.followed.is_some() && showing.menu().is_none() {
        // A picture of the food would be taken for the food.
        let shown = children![picture(
            Picture::named("icons/arrow").tinted(theme.food),
            TAG * 0.7
        )];
        commands.spawn((
            FoodPointer,
            circle(TAG, theme.food),
            backing,
            on_board.clone(),
            shown,
        ));
    }
    if !matches!(showing.phase(), Some(Phase::Ready | Phase::Countdown)) {
        return;
    }
    let (mut rings, mut own) = (Vec::new(), Vec::new());
    for (head, cell) in heads
        .iter()
        .filter(|(head, _)| head.is_alive() && head.is_main())
    {
        let colour = looks.colour(head.player());
        if session.kind.is_shared() {
            // Online, all that a player has to find is their own snake.
            let is_own = session.is_local(head.player());
            own.extend(is_own.then_some((head.player(), cell.centre())));
        } else if heads.iter().len() > 1 {
            let above = Marker {
                at: Some(cell.centre() + Vec2::Y / 2.0),
                offset: Vec2::NEG_Y * TAG * 0.6,
            };
            let number = children![label(head.player() + 1, 18.0, theme.text)];
            commands.spawn((
                above,
                circle(TAG, colour),
                backing,
                on_board.clone(),
                number,
            ));
        } else {
            rings.push((cell.centre(), colour));
        }
    }
    let few = food.iter().filter(|_| food.iter().len() <= MOST_FOOD_RINGS);
    rings.extend(few.map(|cell| (cell.centre(), theme.food)));
    rings.retain(|_| framing.cell < SPECK || stage.followed.is_some());
    for &(player, at) in &own {
        let name = session.kind.name(player).filter(|_| own.len() > 1);
        let above = Marker {
            at: Some(at + Vec2::Y / 2.0),
            offset: Vec2::NEG_Y * TAG * 0.6,
        };
        let tag = Node {
            position_type: PositionType::Absolute,
            padding: UiRect::axes(px(10), px(2)),
            border: UiRect::all(px(2.5)),
            border_radius: BorderRadius::all(px(TAG / 2.0)),
            ..default()
        };
        commands.spawn((
            (Name::new("Own snake"), above, tag, on_board.clone()),
            (backing, BorderColor::all(looks.colour(player))),
            UiTransform::from_translation(Val2::percent(-50.0, -50.0)),
            children![label(name.unwrap_or("room.you".into()), 18.0, theme.text)],
        ));
    }
    for (at, colour) in rings {
        commands.spawn((
            Name::new("Ring"),
            Marker {
                at: Some(at),
                ..default()
            },
            circle(RING, colour),
            on_board.clone(),
        ));
    }
}

fn point_to_food(
    pointer: Single<&mut Marker, With<FoodPointer>>,
    (heads, goals): (
        Query<(&Head, &Cell)>,
        Query<(&Cell, Option<&Food>), Or<(With<Food>, With<Wanted>)>>,
    ),
    stage: Res<Stage>,
) {
    let head = heads
        .iter()
        .find(|(head, _)| Some(head.snake()) == stage.followed);
    let nearest = head.and_then(|(_, head)| {
        let good = goals
            .iter()
            .filter(|(_, food)| food.is_none_or(|food| food.points > 0 && !food.is_withheld));
        good.map(|(cell, _)| cell)
            .min_by_key(|cell| cell.x.abs_diff(head.x) + cell.y.abs_diff(head.y))
    });
    pointer.into_inner().set_if_neq(Marker {
        at: nearest.map(|cell| cell.centre()),
        ..default()
    });
}

fn place_markers(
    mut markers: Populated<(&Marker, &mut Node, &mut UiTransform, Has<FoodPointer>)>,
    (stage, framing, scale): (Res<Stage>, Res<Framing>, Res<UiScale>),
) {
    for (marker, mut node, mut transform, is_pointer) in markers.iter_mut() {
        let at = marker
            .at
            .map(|at| framing.project(at))
            .filter(|&at| stage.area.contains(at) != is_pointer);
        let within = stage.area.inflate(if is_pointer {
            -TAG * 0.6 * scale.0
        } else {
            0.0
        });
        let held = |at: Vec2| at.max(within.min).min(within.max);
        if let Some(at) = at.filter(|_| is_pointer) {
            let turned = Rot2::radians(Vec2::NEG_Y.angle_to(at - held(at)));
            transform.set_if_neq(UiTransform::from_rotation(turned));
        }
        let place = at.map(|at| (held(at) - stage.area.min) / scale.0 + marker.offset);
        let wanted = match place {
            Some(place) => Node {
                left: px(place.x),
                top: px(place.y),
                display: Display::Flex,
                ..node.clone()
            },
            None => Node {
                display: Display::None,
                ..node.clone()
            },
        };
        node.set_if_neq(wanted);
    }
}
