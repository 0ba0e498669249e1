//! Draws food, which pops in, runs out, and stays until the head has reached it.

use bevy::{
    platform::collections::HashMap, prelude::*, render::render_resource::AsBindGroup,
    sprite_render::Material2dPlugin,
};
use coil_rules::{
    game::{Food, PartOfRun, Restored, Thing},
    grid::Cell,
    mode::{Mode, Theme},
};

use super::{
    Drawing, Layer, Looks, Motion,
    cues::CueQueue,
    materials::{ShaderDefs, impl_material_2d, set_if_neq},
    pictures::CellPixels,
    quads::{Quad, mesh},
    things::{Animation, DrawingThings, Undrawn},
};
use crate::picture::Painter;

/// A timed food's ring shrinks in this many steps, each a mesh that all such food shares.
const RING_STEPS: usize = 64;
const BREATH: f32 = 0.035;

pub(super) fn plugin(app: &mut App) {
    let restyled = resource_changed::<Theme>
        .or_eager(resource_changed::<Motion>)
        .or_eager(resource_changed::<Looks>)
        .or_eager(resource_changed::<CellPixels>);
    app.add_plugins(Material2dPlugin::<FoodMaterial>::default())
        .init_resource::<JustRemoved>()
        .add_observer(remember_age)
        .add_observer(|restored: On<Restored>, mut removed: ResMut<JustRemoved>| {
            removed.0.retain(|_, _| !restored.is_jump)
        })
        .add_systems(Startup, prepare_art)
        .add_systems(
            Update,
            (
                recolour.run_if(restyled),
                show_food,
                show_morsels,
                animate_food,
            )
                .chain()
                .after(DrawingThings)
                .in_set(Drawing::Board),
        );
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
#[bind_group_data(ShaderDefs)]
struct FoodMaterial {
    #[uniform(0)]
    fruit: LinearRgba,
    /// The share of its size by which it swells and shrinks.
    #[uniform(0)]
    breath: f32,
    #[texture(1)]
    #[sampler(2)]
    picture: Handle<Image>,
    defs: ShaderDefs,
}
impl_material_2d!(FoodMaterial, "food.wgsl", Blend);

#[derive(Resource)]
struct FoodArt {
    material: Handle<FoodMaterial>,
    lasting: Handle<Mesh>,
    timed: Vec<Handle<Mesh>>,
}

impl FoodArt {
    fn picture(&self) -> impl Bundle {
        (
            Mesh2d(self.lasting.clone()),
            MeshMaterial2d(self.material.clone()),
            Visibility::default(),
        )
    }
}

/// Seconds since the food appeared.
#[derive(Component)]
struct Age(f32);

/// The age of food that has gone since the last frame. If a rollback brings it back, it does not
/// pop in again.
#[derive(Resource, Default)]
struct JustRemoved(HashMap<Cell, f32>);

/// The picture of a food that the rules have already removed.
#[derive(Component)]
#[require(Name::new("Morsel"), PartOfRun)]
struct Morsel(Cell);

fn prepare_art(
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<FoodMaterial>>),
    mut commands: Commands,
) {
    let mut ring = |time_left| meshes.add(mesh([Quad::unit(time_left)]));
    let (lasting, timed) = (
        ring(-1.0),
        (0..=RING_STEPS)
            .map(|step| ring(step as f32 / RING_STEPS as f32))
            .collect(),
    );
    commands.insert_resource(FoodArt {
        material: materials.add(FoodMaterial::default()),
        lasting,
        timed,
    });
}

fn recolour(
    (art, theme, motion): (Res<FoodArt>, Res<Theme>, Res<Motion>),
    (looks, pixels): (Res<Looks>, Res<CellPixels>),
    mut painter: Painter,
    mut materials: ResMut<Assets<FoodMaterial>>,
) {
    let material = FoodMaterial {
        fruit: looks.food_colour.into(),
        picture: painter.paint(&looks.food, pixels.0),
        breath: if theme.glides() && motion.fidgets() {
            BREATH
        } else {
            0.0
        },
        defs: ShaderDefs::of(&theme),
    };
    set_if_neq(&mut materials, &art.material, material);
}

fn remember_age(
    gone: On<Remove, Age>,
    food: Query<(&Cell, &Age)>,
    mut removed: ResMut<JustRemoved>,
) {
    removed
        .0
        .extend(food.get(gone.entity).ok().map(|(&cell, age)| (cell, age.0)));
}

fn show_food(
    new: Query<(Entity, &Cell), (With<Food>, Without<Age>, Or<(Without<Thing>, Undrawn)>)>,
    art: Res<FoodArt>,
    mut removed: ResMut<JustRemoved>,
    mut commands: Commands,
) {
    for (food, cell) in &new {
        commands
            .entity(food)
            .insert((art.picture(), Age(removed.0.remove(cell).unwrap_or(0.0))));
    }
    removed.0.clear();
}

fn show_morsels(
    morsels: Query<(Entity, &Morsel)>,
    (queue, art): (Res<CueQueue>, Res<FoodArt>),
    mut commands: Commands,
) {
    for (entity, _) in morsels
        .iter()
        .filter(|(_, morsel)| queue.unbitten().all(|cell| cell != morsel.0))
    {
        commands.entity(entity).despawn();
    }
    for cell in queue
        .unbitten()
        .filter(|&cell| morsels.iter().all(|(_, morsel)| morsel.0 != cell))
    {
        commands.spawn((Morsel(cell), art.picture(), Layer::Food.at(cell.centre())));
    }
}

fn animate_food(
    mut foods: Query<(
        &Food,
        &Cell,
        &mut Age,
        &mut Transform,
        &mut Mesh2d,
        &mut Visibility,
    )>,
    (art, mode, animation): (Res<FoodArt>, Res<Mode>, Animation),
) {
    let Animation { run, clock, .. } = &animation;
    for (food, &cell, mut age, mut transform, mut ring, mut visibility) in &mut foods {
        visibility.set_if_neq(if food.is_withheld {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        age.0 *= f32::from(!food.is_withheld);
        let (place, grown) = animation.advance(&mut age.0, transform.translation, cell);
        transform.set_if_neq(Layer::Food.at(place).with_scale(Vec3::splat(grown)));
        if let (Some(expires), Some(lifetime)) = (food.expires, mode.food.lifetime) {
            let left =
                (f64::from(expires.saturating_sub(run.tick())) - clock.glide) / f64::from(lifetime);
            ring.set_if_neq(Mesh2d(
                art.timed[(left.clamp(0.0, 1.0) * RING_STEPS as f64).ceil() as usize].clone(),
            ));
        }
    }
}
