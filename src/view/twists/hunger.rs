//! The look of `hunger`: a bar of health travels above each head, where the player is looking.

use coil_rules::{
    game::{Board, Body, Gait, Head, Health, PartOfRun, Run},
    grid::Cell,
    mode::Mode,
};

use super::{battlesnake_constrictor, look::*};
use crate::{
    picture::Shape,
    view::{
        Layer,
        colours::rgb,
        pictures::{BoardPicture, PictureSquare},
        stride::Gliding,
        visible_if,
    },
};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "hunger",
    icon: || Picture::named("twists/hunger"),
    scene: Scene {
        map: "
            ......
            ..h..*
            ..@...
            ......
            ......",
        bodies: &["LDDRRR"],
    },
    moments: &[MomentEffect::sound(
        "pang",
        &[
            note(-3, 0.0, 0.12).sliding(-3.0).rough(),
            note(-3, 0.15, 0.16).sliding(-5.0),
        ],
    )
    .with_ring(2.0)],
    plugin: Some(plugin),
};

/// The size of the square picture that a bar runs across, in cells.
const BAR_SIZE: f32 = 2.2;
/// How far a bar is above the middle of its head, in cells.
const ABOVE_HEAD: f32 = 0.85;
/// A bar shrinks in this many steps, so that it is seldom painted again.
const BAR_STEPS: u32 = 14;
const EMPTY_COLOUR: u32 = 0x10181f;
const HEALTHY_COLOUR: u32 = 0xf6f8f4;
const STARVING_COLOUR: u32 = 0xff5a48;

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_health_bars.in_set(DrawingTwists));
}

/// The bar above one head.
#[derive(Component)]
#[require(Name::new("Health bar"), PartOfRun)]
struct HealthBar {
    head: Entity,
    /// How many of the [`BAR_STEPS`] its picture shows as filled.
    steps: u32,
}

/// Gives each player's main snake a bar, and keeps that above its head and up to date.
fn draw_health_bars(
    heads: Populated<(Entity, &Head, &Cell, &Body, Option<&Gait>, &Health)>,
    in_the_way: Query<&Cell, With<Head>>,
    board: Res<Board>,
    mut bars: Query<(
        &mut HealthBar,
        &mut BoardPicture,
        &mut Transform,
        &mut Visibility,
    )>,
    run: Res<Run>,
    mode: Res<Mode>,
    gliding: Gliding,
    square: Res<PictureSquare>,
    mut commands: Commands,
) {
    // A coiled snake's first food lies just where its bar would be.
    let is_coiled = run.tick() == 0 && mode.coiled_snakes().is_some();
    let never_starves = mode.has_twist(battlesnake_constrictor::LOOK.name);
    if never_starves {
        return;
    }
    for (entity, head, &cell, body, gait, health) in heads.iter() {
        if !head.is_main() {
            continue;
        }

        let steps = (health.health * BAR_STEPS).div_ceil(health.full_health.max(1));
        let stride = gliding.stride(body, gait);
        let drawn_head = gliding.drawn_head(cell, head, stride);
        let place = bar_place(drawn_head, cell, |other| {
            let mut heads = in_the_way.iter();
            board.food_at(other).is_some() || heads.any(|&cell| cell == other)
        });

        let own_bar = bars.iter_mut().find(|(bar, ..)| bar.head == entity);
        let Some((mut bar, mut picture, mut transform, mut visibility)) = own_bar else {
            commands.spawn((
                HealthBar {
                    head: entity,
                    steps,
                },
                bar_picture(steps),
                square.mesh(),
                place,
                Visibility::Hidden,
            ));
            continue;
        };

        if bar.steps != steps {
            bar.steps = steps;
            *picture = bar_picture(steps);
        }
        transform.set_if_neq(place);
        visibility.set_if_neq(visible_if(head.is_alive() && !is_coiled));
    }
}

/// Places a bar above its head. It lies under the snakes and the food while a head or a food is near
/// enough to be covered, and otherwise over them.
fn bar_place(drawn_head: Vec2, cell: Cell, must_show: impl Fn(Cell) -> bool) -> Transform {
    let mut layer = Layer::Effects;
    // Both heads may be drawn up to a cell away from where they are.
    for y in -3..=1 {
        for x in -3..=3 {
            let other = Cell::new(cell.x + x, cell.y + y);
            if other != cell && must_show(other) {
                layer = Layer::Ghost;
            }
        }
    }
    let place = layer.at(drawn_head + Vec2::Y * ABOVE_HEAD);
    place.with_scale(Vec3::splat(BAR_SIZE))
}

/// A bar with this many steps filled, and the twist's icon at its left end.
fn bar_picture(steps: u32) -> BoardPicture {
    let is_starving = 3 * steps <= BAR_STEPS;
    let colour = if is_starving {
        STARVING_COLOUR
    } else {
        HEALTHY_COLOUR
    };
    let track = Shape::round_stroke(bar_outline(BAR_STEPS), 170.0, rgb(EMPTY_COLOUR));
    let filling = Shape::round_stroke(bar_outline(steps), 100.0, rgb(colour));

    let bar = Picture::new(Picture::HEIGHT, [track, filling]);
    let icon = (LOOK.icon)();
    BoardPicture::new(bar.with(&icon, Vec2::new(130.0, 500.0), 260.0), BAR_SIZE)
}

/// A level line that is this many steps long.
fn bar_outline(steps: u32) -> String {
    format!("M300 500h{}", 600 * steps / BAR_STEPS)
}
