//! Draws food. It pops in, shows how long it will last, and stays until a head is seen to reach it.

use std::f32::consts::TAU;

use bevy::{platform::collections::HashMap, prelude::*};
use coil_rules::{
    game::{Food, PartOfRun, Restored, Thing},
    grid::Cell,
    mode::{Mode, Style, Theme},
};

use super::{
    Drawing, Framing, Layer, Looks,
    cues::CueQueue,
    dots::dot_on_cell,
    pictures::{CellPixels, PictureMaterial},
    quads::{Quad, mesh},
    set_material_if_neq,
    things::{Animation, DrawingThings, Undrawn},
    visible_if,
};
use crate::picture::{Painter, Picture};

/// A timed food's ring shrinks in this many steps. Each is a mesh that all such food shares.
const RING_STEPS: usize = 64;
/// The radius of that ring, in cells, as `effects/ring.svg` has it.
const RING_RADIUS: f32 = 0.42;
/// The opacity of the part of the ring that has run out.
const FAINT_RING: f32 = 0.15;
/// The radius of one dot of the ring, in cells.
const RING_DOT_RADIUS: f32 = 0.044;
/// A timed food is smaller, to leave room for its ring.
const TIMED_SIZE: f32 = 0.72;
/// The size of the sheet that all food is drawn from, in cells. It has a food, a whole ring, and
/// one of the dots that make up what is left of the ring.
const SHEET: Vec2 = Vec2::new(3.0, 1.0);
const FOOD_COLUMN: f32 = 0.0;
const RING_COLUMN: f32 = 1.0;
const DOT_COLUMN: f32 = 2.0;
/// How fast food breathes, in radians a second.
const BREATH_SPEED: f32 = 4.0;
/// The share of its size by which food swells and shrinks.
const BREATH: f32 = 0.035;

pub(super) fn plugin(app: &mut App) {
    let material_outdated = resource_changed::<Theme>
        .or_eager(resource_changed::<Looks>)
        .or_eager(resource_changed::<CellPixels>);

    app.init_resource::<JustRemoved>()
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

/// The material and the meshes that all food shares.
#[derive(Resource)]
struct FoodAssets {
    material: Handle<PictureMaterial>,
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
    mut materials: ResMut<Assets<PictureMaterial>>,
    mut commands: Commands,
) {
    let lasting = meshes.add(mesh([sheet_quad(FOOD_COLUMN, 1.0)]));
    let mut timed = Vec::new();
    for steps_left in 0..=RING_STEPS {
        timed.push(meshes.add(mesh(timed_quads(steps_left))));
    }

    commands.insert_resource(FoodAssets {
        material: materials.add(PictureMaterial::default()),
        lasting,
        timed,
    });
}

/// A quad of this size around the origin, which shows one column of the sheet.
fn sheet_quad(column: f32, size: f32) -> Quad {
    Quad::square(Vec2::ZERO, size).showing(Rect::new(column, 0.0, column + 1.0, 1.0), SHEET)
}

/// The quads of a timed food. The bright part of its ring is a row of dots that overlap.
fn timed_quads(steps_left: usize) -> Vec<Quad> {
    let faint = Color::WHITE.with_alpha(FAINT_RING);
    let mut quads = vec![sheet_quad(RING_COLUMN, 1.0).coloured(faint)];
    // The quad has a wide margin, because on a small board a dot's smooth edge reaches far.
    let dot_size = 5.0 * RING_DOT_RADIUS;
    let dot = Rect::from_center_size(Vec2::new(DOT_COLUMN + 0.5, 0.5), Vec2::splat(dot_size));
    for step in 0..steps_left {
        let clockwise = Vec2::from_angle(-TAU * step as f32 / RING_STEPS as f32);
        let at = clockwise.rotate(Vec2::Y) * RING_RADIUS;
        quads.push(Quad::square(at, dot_size).showing(dot, SHEET));
    }
    quads.push(sheet_quad(FOOD_COLUMN, TIMED_SIZE));
    quads
}

/// Paints the sheet, with the food as the theme's style draws it.
fn update_material(
    assets: Res<FoodAssets>,
    theme: Res<Theme>,
    looks: Res<Looks>,
    pixels: Res<CellPixels>,
    mut painter: Painter,
    mut materials: ResMut<Assets<PictureMaterial>>,
) {
    let food = match theme.style {
        Style::Glyphs => Picture::named("plain/asterisk"),
        Style::Bars | Style::Dots => Picture::named("plain/diamond"),
        Style::Round | Style::Tiles | Style::Leds => looks.food.clone(),
    };
    let ring = Picture::named("effects/ring");
    let ring_dot = dot_on_cell(RING_DOT_RADIUS);
    let sheet = Picture::row(&[food, ring, ring_dot]).tinted(looks.food_colour);

    let image = painter.paint(&sheet, pixels.0);
    set_material_if_neq(&mut materials, &assets.material, PictureMaterial { image });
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

/// Makes each food pop in and slide to its cell. A lasting one breathes, and a timed one's ring
/// shrinks.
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
    theme: Res<Theme>,
    framing: Res<Framing>,
    animation: Animation,
) {
    let mut breath = 1.0;
    if theme.is_smooth() && animation.motion.has_idle_animations() {
        breath += BREATH * (animation.time.elapsed_secs_wrapped() * BREATH_SPEED).sin();
    }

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
        let mut scale = Vec3::splat(frame.scale);
        // A timed food keeps still, so that its ring is easy to read.
        if food.expires.is_none() {
            scale *= breath;
        }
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
