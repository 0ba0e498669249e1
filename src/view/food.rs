//! Draws food, which pops in, runs out, and stays until the head has reached it.

use bevy::prelude::*;

use super::{
    Cue, Drawing, Layer, Motion,
    paint::{Canvas, Paint, Quad, Shape, mesh},
};
use crate::{
    game::{Ate, Food, PartOfRun, Run},
    grid::Cell,
    mode::{Mode, Theme},
    session::Clock,
};

const POP_SECONDS: f32 = 0.28;
/// A timed food's ring shrinks in this many steps, each a mesh that all such food shares.
const RING_STEPS: usize = 64;
const LEAF: Color = Color::srgb_u8(0x7f, 0xc9, 0x4a);

pub(super) fn plugin(app: &mut App) {
    let restyled = resource_changed::<Theme>.or_eager(resource_changed::<Motion>);
    app.add_systems(Startup, prepare_art).add_systems(
        Update,
        (recolour.run_if(restyled), show_food, animate_food).chain().in_set(Drawing::Board),
    );
}

#[derive(Resource)]
struct FoodArt {
    paint: Handle<Paint>,
    lasting: Handle<Mesh>,
    timed: Vec<Handle<Mesh>>,
}

/// Seconds since the food appeared.
#[derive(Component)]
struct Age(f32);

/// The picture of a food that the rules have already removed.
#[derive(Component)]
#[require(Name::new("Morsel"), PartOfRun)]
struct Morsel(Cell);

fn prepare_art(mut canvas: Canvas, mut commands: Commands) {
    let mut ring = |time_left| canvas.meshes.add(mesh([Quad::unit(time_left)]));
    let (lasting, timed) =
        (ring(-1.0), (0..=RING_STEPS).map(|step| ring(step as f32 / RING_STEPS as f32)).collect());
    commands.insert_resource(FoodArt {
        paint: canvas.paints.add(Paint::default()),
        lasting,
        timed,
    });
}

fn recolour(art: Res<FoodArt>, theme: Res<Theme>, motion: Res<Motion>, mut canvas: Canvas) {
    let breathes = theme.glides() && !motion.is_reduced();
    let span = Vec4::splat(f32::from(u8::from(breathes)));
    canvas.repaint(
        &art.paint,
        Paint { second: LEAF.into(), span, ..Paint::new(Shape::Food, &theme, theme.food) },
    );
}

fn show_food(
    new: Query<Entity, Added<Food>>,
    morsels: Query<(Entity, &Morsel)>,
    mut ate: MessageReader<Ate>,
    mut cues: MessageReader<Cue>,
    art: Res<FoodArt>,
    mut commands: Commands,
) {
    let drawn = || (Mesh2d(art.lasting.clone()), MeshMaterial2d(art.paint.clone()));
    for food in &new {
        commands.entity(food).insert((drawn(), Age(0.0)));
    }
    let bitten: Vec<_> = cues
        .read()
        .filter_map(|cue| if let Cue::Bite { cell, .. } = cue { Some(*cell) } else { None })
        .collect();
    for (entity, _) in morsels.iter().filter(|(_, morsel)| bitten.contains(&morsel.0)) {
        commands.entity(entity).despawn();
    }
    for meal in ate.read().filter(|meal| !bitten.contains(&meal.cell)) {
        commands.spawn((Morsel(meal.cell), drawn(), Layer::Food.at(meal.cell.centre())));
    }
}

fn animate_food(
    mut foods: Query<(&Food, &Cell, &mut Age, &mut Transform, &mut Mesh2d)>,
    art: Res<FoodArt>,
    (mode, run, clock): (Res<Mode>, Res<Run>, Res<Clock>),
    motion: Res<Motion>,
    time: Res<Time>,
) {
    for (food, cell, mut age, mut transform, mut ring) in &mut foods {
        age.0 += time.delta_secs();
        let grown = if motion.is_reduced() {
            1.0
        } else {
            EaseFunction::BackOut.sample_clamped(age.0 / POP_SECONDS)
        };
        transform
            .set_if_neq(Layer::Food.at(cell.centre()).with_scale(Vec3::splat(grown.max(0.01))));
        if let (Some(expires), Some(lifetime)) = (food.expires, mode.food.lifetime) {
            let left =
                (f64::from(expires.saturating_sub(run.tick())) - clock.glide) / f64::from(lifetime);
            ring.set_if_neq(Mesh2d(
                art.timed[(left.clamp(0.0, 1.0) * RING_STEPS as f64).ceil() as usize].clone(),
            ));
        }
    }
}
