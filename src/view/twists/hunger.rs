//! A bar of health travels above each head, where the player is looking.

use coil_rules::{
    game::{Body, Head, Health, PartOfRun},
    grid::Cell,
    mode::Theme,
};

use super::look::*;
use crate::{
    picture::Shape,
    session::Clock,
    view::{
        Layer,
        camera::gliding,
        colours::rgb,
        pictures::{BoardPicture, PictureSquare},
    },
};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "hunger",
    icon: || Picture::named("twists/hunger"),
    moments: &[Flourish::sound(
        "pang",
        &[
            note(-3, 0.0, 0.12).sliding(-3.0).rough(),
            note(-3, 0.15, 0.16).sliding(-5.0),
        ],
    )
    .with_ring(2.0)],
    plugin: |app| _ = app.add_systems(Update, show_health.in_set(Portraying)),
};

/// In cells.
const BAR_SIZE: f32 = 2.2;
const BAR_STEPS: u32 = 14;

#[derive(Component)]
#[require(Name::new("Health bar"), PartOfRun)]
struct HealthBar {
    head: Entity,
    steps: u32,
}

fn bar(steps: u32) -> BoardPicture {
    let colour = rgb(if 3 * steps <= BAR_STEPS {
        0xff5a48
    } else {
        0xf6f8f4
    });
    let line = |steps| format!("M300 500h{}", 600 * steps / BAR_STEPS);
    let shapes = [
        Shape::stroked(line(BAR_STEPS), 170.0, true, rgb(0x10181f)),
        Shape::stroked(line(steps), 100.0, true, colour),
    ];
    let picture =
        Picture::new(Picture::HEIGHT, shapes).with(&(LOOK.icon)(), Vec2::new(130.0, 500.0), 260.0);
    BoardPicture {
        picture,
        height: BAR_SIZE,
    }
}

fn show_health(
    heads: Populated<(Entity, &Head, &Cell, &Body, &Health)>,
    mut bars: Query<(
        &mut HealthBar,
        &mut BoardPicture,
        &mut Transform,
        &mut Visibility,
    )>,
    (clock, theme, square): (Res<Clock>, Res<Theme>, Res<PictureSquare>),
    mut commands: Commands,
) {
    for (entity, head, &cell, body, own) in heads.iter().filter(|(_, head, ..)| head.is_main()) {
        let steps = (own.health * BAR_STEPS).div_ceil(own.full_health.max(1));
        let glide = if body.moved && theme.glides() {
            clock.glide as f32
        } else {
            1.0
        };
        let place = Layer::Effects
            .at(gliding(cell, head, glide) + Vec2::Y * 0.85)
            .with_scale(Vec3::splat(BAR_SIZE));
        let Some((mut shown, mut picture, mut transform, mut visibility)) =
            bars.iter_mut().find(|(bar, ..)| bar.head == entity)
        else {
            commands.spawn((
                HealthBar {
                    head: entity,
                    steps,
                },
                bar(steps),
                Mesh2d(square.0.clone()),
                place,
                Visibility::Hidden,
            ));
            continue;
        };
        if std::mem::replace(&mut shown.steps, steps) != steps {
            *picture = bar(steps);
        }
        transform.set_if_neq(place);
        visibility.set_if_neq(if head.is_alive() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
