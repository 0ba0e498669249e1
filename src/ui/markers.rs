//! Marks things on the board that are hard to find: a tag tells whose snake is whose, rings
//! surround small pieces, and an arrow points to food that is out of view.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Food, Head, Wanted},
    grid::Cell,
    localization::Phrase,
    mode::{Mode, Theme},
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

/// On cells smaller than this many logical pixels, a head or a food has to be searched for.
const SMALL_CELL: f32 = 16.0;
/// With more food than this, none gets a ring, since the rings would hide what they mark.
const MOST_FOOD_RINGS: usize = 8;
const RING_SIZE: f32 = 40.0;
const TAG_SIZE: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    let outdated = super::surroundings_changed.or_eager(resource_changed::<Stage>);
    let respawn_markers = (
        despawn_markers,
        spawn_food_pointer.run_if(may_food_be_out_of_view),
        spawn_tags.run_if(is_before_start),
        spawn_rings.run_if(is_before_start),
    );
    app.add_systems(
        Update,
        (
            // `chain_ignore_deferred` orders these without applying the commands of each before the
            // next, which is not needed since none reads what another spawns.
            respawn_markers.chain_ignore_deferred().run_if(outdated),
            point_to_food.run_if(may_food_be_out_of_view),
            place_markers,
        )
            .chain()
            .in_set(Ui::Draw),
    );
}

/// A run condition: whether the view follows a head across a large board. A crowd has food
/// everywhere.
fn may_food_be_out_of_view(stage: Res<Stage>, mode: Res<Mode>) -> bool {
    stage.following.is_some() && mode.wild_snakes() == 0
}

/// A run condition: whether the snakes are waiting for the run to start.
fn is_before_start(showing: Showing) -> bool {
    showing.is(Phase::Ready) || showing.is(Phase::Countdown)
}

/// Keeps a node over a point of the drawn world, and hides it while that point is out of view.
#[derive(Component, Default, PartialEq)]
struct Marker {
    at: Option<Vec2>,
    /// How far the node is from that point, in UI units.
    offset: Vec2,
}

impl Marker {
    fn on(cell: Cell) -> Self {
        Self {
            at: Some(cell.centre()),
            offset: Vec2::ZERO,
        }
    }

    fn above(cell: Cell) -> Self {
        Self {
            at: Some(cell.centre() + Vec2::Y / 2.0),
            offset: Vec2::NEG_Y * TAG_SIZE * 0.6,
        }
    }
}

/// A [`Marker`] that is shown only while its point is out of view. It waits at the view's edge, and
/// points the way.
#[derive(Component)]
#[require(Marker, Name::new("Food pointer"))]
struct FoodPointer;

/// The snakes on the board, and whose they are.
#[derive(SystemParam)]
struct Snakes<'w, 's> {
    heads: Query<'w, 's, (&'static Head, &'static Cell)>,
    session: Res<'w, Session>,
    looks: Res<'w, Looks>,
}

impl Snakes<'_, '_> {
    /// Each living player, with the cell of its main snake's head.
    fn living_players(&self) -> impl Iterator<Item = (usize, Cell)> {
        self.heads
            .iter()
            .filter(|(head, _)| head.is_alive() && head.is_main())
            .map(|(head, &cell)| (head.player(), cell))
    }

    /// Whether players need tags to tell which snake is theirs.
    fn need_tags(&self) -> bool {
        let players_snakes = self.heads.iter().filter(|(head, _)| !head.is_wild());
        self.session.kind.is_shared() || players_snakes.count() > 1
    }
}

fn despawn_markers(markers: Query<Entity, With<Marker>>, mut commands: Commands) {
    for marker in &markers {
        commands.entity(marker).despawn();
    }
}

fn spawn_food_pointer(
    showing: Showing,
    theme: Res<Theme>,
    areas: Res<Areas>,
    mut commands: Commands,
) {
    if showing.menu().is_some() {
        return;
    }
    // It shows an arrow, because a picture of the food would be taken for the food.
    let arrow = Picture::named("icons/arrow").tinted(theme.food);
    commands.spawn((
        FoodPointer,
        circle(TAG_SIZE, theme.food),
        backing(&theme),
        ChildOf(areas.board),
        children![picture(arrow, TAG_SIZE * 0.7)],
    ));
}

/// Puts a tag over each head, which says whose snake it is.
fn spawn_tags(snakes: Snakes, theme: Res<Theme>, areas: Res<Areas>, mut commands: Commands) {
    if !snakes.need_tags() {
        return;
    }
    let session = &snakes.session;
    let is_online = session.kind.is_shared();
    let mut players: Vec<_> = snakes.living_players().collect();
    if is_online {
        // Online, all that a player has to find is their own snake.
        players.retain(|&(player, _)| session.is_local(player));
    }

    for &(player, cell) in &players {
        let colour = snakes.looks.colour(player);
        let on_board = (Marker::above(cell), backing(&theme), ChildOf(areas.board));
        if is_online {
            let name = if players.len() > 1 {
                session.name(player).phrase()
            } else {
                "room.you".into()
            };
            commands.spawn((on_board, name_tag(name, colour, theme.text)));
        } else {
            let number = children![label(player + 1, 18.0, theme.text)];
            commands.spawn((on_board, circle(TAG_SIZE, colour), number));
        }
    }
}

/// Puts rings round the food and a lone snake's head, if they are hard to find.
fn spawn_rings(
    snakes: Snakes,
    food: Query<&Cell, With<Food>>,
    stage: Res<Stage>,
    framing: Res<Framing>,
    theme: Res<Theme>,
    areas: Res<Areas>,
    mut commands: Commands,
) {
    let are_hard_to_find = framing.cell < SMALL_CELL || stage.following.is_some();
    if !are_hard_to_find {
        return;
    }
    if !snakes.need_tags() {
        for (player, cell) in snakes.living_players() {
            let colour = snakes.looks.colour(player);
            commands.spawn((ring(cell, colour), ChildOf(areas.board)));
        }
    }
    if food.iter().len() <= MOST_FOOD_RINGS {
        for &cell in &food {
            commands.spawn((ring(cell, theme.food), ChildOf(areas.board)));
        }
    }
}

/// The outline of a circle, centred on its node's `left` and `top`.
fn circle(diameter: f32, colour: Color) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        margin: UiRect {
            left: px(-diameter / 2.0),
            top: px(-diameter / 2.0),
            ..default()
        },
        border: UiRect::all(px(2.5)),
        ..square(diameter, diameter / 2.0)
    };
    (node, BorderColor::all(colour))
}

fn ring(cell: Cell, colour: Color) -> impl Bundle {
    (
        Name::new("Ring"),
        Marker::on(cell),
        circle(RING_SIZE, colour),
    )
}

fn name_tag(name: Phrase, border_colour: Color, text_colour: Color) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        padding: UiRect::axes(px(10), px(2)),
        border: UiRect::all(px(2.5)),
        border_radius: BorderRadius::all(px(TAG_SIZE / 2.0)),
        ..default()
    };
    (
        Name::new("Own snake"),
        node,
        BorderColor::all(border_colour),
        UiTransform::from_translation(Val2::percent(-50.0, -50.0)),
        children![label(name, 18.0, text_colour)],
    )
}

/// The nearly opaque fill behind a tag or the pointer.
fn backing(theme: &Theme) -> BackgroundColor {
    BackgroundColor(theme.background.with_alpha(0.92))
}

/// Aims the pointer at whatever is worth fetching and nearest to the followed head.
fn point_to_food(
    mut pointer: Single<&mut Marker, With<FoodPointer>>,
    heads: Query<(&Head, &Cell)>,
    goals: Query<(&Cell, Option<&Food>), Or<(With<Food>, With<Wanted>)>>,
    stage: Res<Stage>,
) {
    let followed = heads
        .iter()
        .find(|(head, _)| Some(head.snake()) == stage.followed());
    let Some((_, head)) = followed else {
        pointer.set_if_neq(Marker::default());
        return;
    };

    let nearest = goals
        .iter()
        .filter(|(_, food)| food.is_none_or(|food| food.points > 0 && !food.is_withheld))
        .map(|(&cell, _)| cell)
        .min_by_key(|cell| cell.x.abs_diff(head.x) + cell.y.abs_diff(head.y));
    pointer.set_if_neq(nearest.map(Marker::on).unwrap_or_default());
}

/// Moves each marker's node to where its point is in the window, or hides it.
fn place_markers(
    mut markers: Populated<(&Marker, &mut Node, &mut UiTransform, Has<FoodPointer>)>,
    stage: Res<Stage>,
    framing: Res<Framing>,
    scale: Res<UiScale>,
) {
    for (marker, mut node, mut transform, is_pointer) in &mut markers {
        let Some(point) = marker.at else {
            hide(&mut node);
            continue;
        };
        let target = framing.project(point);
        let is_in_view = stage.area.contains(target);
        let is_shown = if is_pointer { !is_in_view } else { is_in_view };
        if !is_shown {
            hide(&mut node);
            continue;
        }

        let mut at = target;
        if is_pointer {
            // The pointer stays just inside the view, and turns towards its target.
            let within = stage.area.inflate(-TAG_SIZE * 0.6 * scale.0);
            at = target.max(within.min).min(within.max);
            let rotation = Rot2::radians(Vec2::NEG_Y.angle_to(target - at));
            transform.set_if_neq(UiTransform::from_rotation(rotation));
        }
        let place = (at - stage.area.min) / scale.0 + marker.offset;
        let placed = Node {
            left: px(place.x),
            top: px(place.y),
            display: Display::Flex,
            ..node.clone()
        };
        node.set_if_neq(placed);
    }
}

/// Hides a node. It takes a `Mut` so that one that is hidden already is not marked as changed.
fn hide(node: &mut Mut<Node>) {
    if node.display != Display::None {
        node.display = Display::None;
    }
}
