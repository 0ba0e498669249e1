//! Draws food. It pops in, shows how long it will last, and stays until a head is seen to reach it.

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
    Drawing, Framing, Layer, Looks, Motion,
    cues::CueQueue,
    materials::{ShaderDefs, impl_material_2d, set_if_neq},
    pictures::CellPixels,
    quads::{Quad, mesh},
    things::{Animation, DrawingThings, Undrawn},
    visible_if,
};
use crate::picture::Painter;

/// A timed food's ring shrinks in this many steps. Each is a mesh that all such food shares.
const RING_STEPS: usize = 64;
/// What the shader gets in place of the time that is left, for food that has no ring.
const NO_RING: f32 = -1.0;
/// The share of its size by which food swells and shrinks.
const BREATH: f32 = 0.035;

pub(super) fn plugin(app: &mut App) {
    let material_outdated = resource_changed::<Theme>
        .or_eager(resource_changed::<Motion>)
        .or_eager(resource_changed::<Looks>)
        .or_eager(resource_changed::<CellPixels>);

    app.add_plugins(Material2dPlugin::<FoodMaterial>::default())
        .init_resource::<JustRemoved>()
        .add_observer(remember_age)
        .add_observer(forget_ages)
        .add_systems(Startup, create_assets)
        .add_systems(
            Update,
            (
                update_material.run_if(material_outdated),
                show_new_food,
                show_morsels,
                animate_food,
            )
                .chain()
                .after(DrawingThings)
                .in_set(Drawing::Board),
        );
}

/// The material of all food.
///
/// Its uniform fields must match the struct of the same name in `food.wgsl`.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
#[bind_group_data(ShaderDefs)]
struct FoodMaterial {
    /// The colour of the ring, and of the food in a style that shows no picture.
    #[uniform(0)]
    fruit: LinearRgba,
    /// The share of its size by which the food swells and shrinks.
    #[uniform(0)]
    breath: f32,
    #[texture(1)]
    #[sampler(2)]
    picture: Handle<Image>,
    defs: ShaderDefs,
}
impl_material_2d!(FoodMaterial, "food.wgsl", Blend);

/// The material and the meshes that all food shares.
#[derive(Resource)]
struct FoodAssets {
    material: Handle<FoodMaterial>,
    /// The mesh of food that stays until it is eaten.
    lasting: Handle<Mesh>,
    /// The meshes of timed food, from an empty ring to a full one.
    timed: Vec<Handle<Mesh>>,
}

impl FoodAssets {
    /// The components that show a food.
    fn bundle(&self) -> impl Bundle {
        (
            Mesh2d(self.lasting.clone()),
            MeshMaterial2d(self.material.clone()),
            Visibility::default(),
        )
    }

    /// The mesh of a timed food that has this share of its time left.
    fn timed_mesh(&self, share_left: f64) -> Mesh2d {
        let step = (share_left.clamp(0.0, 1.0) * RING_STEPS as f64).ceil();
        Mesh2d(self.timed[step as usize].clone())
    }
}

/// The seconds since a food appeared.
#[derive(Component)]
struct Age(f32);

/// The age of each food that has gone since the last frame. If a rollback brings that food back, it
/// does not pop in again.
#[derive(Resource, Default)]
struct JustRemoved(HashMap<Cell, f32>);

/// The picture of a food that the rules have already removed, while a head glides towards it.
#[derive(Component)]
#[require(Name::new("Morsel"), PartOfRun)]
struct Morsel(Cell);

fn create_assets(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<FoodMaterial>>,
    mut commands: Commands,
) {
    let lasting = meshes.add(mesh([Quad::unit(NO_RING)]));
    let mut timed = Vec::new();
    for step in 0..=RING_STEPS {
        let share_left = step as f32 / RING_STEPS as f32;
        timed.push(meshes.add(mesh([Quad::unit(share_left)])));
    }

    commands.insert_resource(FoodAssets {
        material: materials.add(FoodMaterial::default()),
        lasting,
        timed,
    });
}

fn update_material(
    assets: Res<FoodAssets>,
    theme: Res<Theme>,
    motion: Res<Motion>,
    looks: Res<Looks>,
    pixels: Res<CellPixels>,
    mut painter: Painter,
    mut materials: ResMut<Assets<FoodMaterial>>,
) {
    let breathes = theme.is_smooth() && motion.has_idle_animations();
    let material = FoodMaterial {
        fruit: looks.food_colour.into(),
        picture: painter.paint(&looks.food, pixels.0),
        breath: if breathes { BREATH } else { 0.0 },
        defs: ShaderDefs::of(&theme),
    };
    set_if_neq(&mut materials, &assets.material, material);
}

/// Notes the age of a food that is being despawned.
fn remember_age(
    removed: On<Remove, Age>,
    foods: Query<(&Cell, &Age)>,
    mut just_removed: ResMut<JustRemoved>,
) {
    if let Ok((&cell, age)) = foods.get(removed.entity) {
        just_removed.0.insert(cell, age.0);
    }
}

/// Forgets the ages at a jump that the player is meant to see, such as a seek, so that food pops in
/// again.
fn forget_ages(restored: On<Restored>, mut just_removed: ResMut<JustRemoved>) {
    if restored.is_jump {
        just_removed.0.clear();
    }
}

/// Gives a picture to each new food, except a twist's that has been drawn as a thing.
fn show_new_food(
    new_foods: Query<(Entity, &Cell), (With<Food>, Without<Age>, Or<(Without<Thing>, Undrawn)>)>,
    assets: Res<FoodAssets>,
    mut just_removed: ResMut<JustRemoved>,
    mut commands: Commands,
) {
    for (food, cell) in &new_foods {
        let age = just_removed.0.remove(cell).unwrap_or(0.0);
        commands.entity(food).insert((assets.bundle(), Age(age)));
    }
    just_removed.0.clear();
}

/// Keeps a [`Morsel`] on the cell of each bite whose cue is still waiting.
fn show_morsels(
    morsels: Query<(Entity, &Morsel)>,
    queue: Res<CueQueue>,
    assets: Res<FoodAssets>,
    mut commands: Commands,
) {
    for (entity, morsel) in &morsels {
        let is_waiting = queue.unbitten().any(|cell| cell == morsel.0);
        if !is_waiting {
            commands.entity(entity).despawn();
        }
    }

    for cell in queue.unbitten() {
        let is_shown = morsels.iter().any(|(_, morsel)| morsel.0 == cell);
        if !is_shown {
            commands.spawn((Morsel(cell), assets.bundle(), Layer::Food.at(cell.centre())));
        }
    }
}

/// Makes each food pop in and slide to its cell, and shrinks the ring of one that is timed.
fn animate_food(
    mut foods: Query<(
        &Food,
        &Cell,
        &mut Age,
        &mut Transform,
        &mut Mesh2d,
        &mut Visibility,
    )>,
    assets: Res<FoodAssets>,
    mode: Res<Mode>,
    framing: Res<Framing>,
    animation: Animation,
) {
    for (food, &cell, mut age, mut transform, mut mesh, mut visibility) in &mut foods {
        let is_in_view = framing.shows(cell);
        visibility.set_if_neq(visible_if(is_in_view && !food.is_withheld));
        if !is_in_view {
            continue;
        }
        if food.is_withheld {
            // It pops in when it is released.
            age.0 = 0.0;
        }

        let frame = animation.advance(&mut age.0, transform.translation.xy(), cell);
        let scale = Vec3::splat(frame.scale);
        transform.set_if_neq(Layer::Food.at(frame.position).with_scale(scale));

        if let Some(expires) = food.expires
            && let Some(lifetime) = mode.food.lifetime
        {
            let whole_ticks_left = expires.saturating_sub(animation.run.tick());
            let ticks_left = f64::from(whole_ticks_left) - animation.clock.glide;
            mesh.set_if_neq(assets.timed_mesh(ticks_left / f64::from(lifetime)));
        }
    }
}
