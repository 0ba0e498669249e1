//! Draws the things that twists put on the board, as they come, move and go.
//!
//! A twist may draw a thing itself, or give it a [`CustomPicture`]. Any other thing is shown as
//! `assets/pictures/things/KIND.svg`, or as a wall or a disc if there is no such file.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Expires, Food, PartOfRun, Restored, Run, Solid, Thing},
    grid::Cell,
    mode::Theme,
};

use super::{
    Drawing, Layer, Motion,
    dots::dot_on_cell,
    pictures::{BoardPicture, OutlinedOnLightFloor, PictureMaterial, PictureSquare},
    scenery::SheetCell,
    walls::lone_wall,
};
use crate::{picture::Picture, session::Clock};

/// The radius of the disc that stands for a thing that has no picture, in cells.
const DISC_RADIUS: f32 = 0.3;
const POP_SECONDS: f32 = 0.28;
const LEAVING_SECONDS: f32 = 0.22;
/// A thing that expires shrinks over this many of its last ticks.
const WITHERING_TICKS: u32 = 8;
/// The share of its size that it has left at the end.
const WITHERED_SIZE: f32 = 0.6;
/// The furthest that something slides, in cells. What has gone further has jumped.
const LONGEST_SLIDE: f32 = 1.5;
const ABOVE_FOOD: f32 = 0.3;
const UNDER_FOOD: f32 = -0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_leaving_picture)
        .add_observer(despawn_leaving_pictures)
        .add_systems(
            Update,
            (
                remove_pictures.run_if(resource_changed::<Theme>),
                add_pictures,
                place_self_drawn_things,
                animate_things,
                shrink_leaving_pictures,
            )
                .chain()
                .in_set(DrawingThings)
                .in_set(Drawing::Board),
        );
}

/// The systems of this file.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawingThings;

/// A query filter for an entity that nothing has drawn yet.
pub(super) type Undrawn = (
    Without<Sprite>,
    Without<Mesh2d>,
    Without<Text2d>,
    Without<Children>,
);

/// The picture that a thing shows in place of its kind's file.
#[derive(Component)]
pub(super) struct CustomPicture {
    pub picture: Picture,
    /// Its height in cells.
    pub size: f32,
    /// How far it is turned anticlockwise, in radians.
    pub angle: f32,
}

impl CustomPicture {
    pub fn new(picture: Picture, size: f32) -> Self {
        Self {
            picture,
            size,
            angle: 0.0,
        }
    }
}

/// Marks a thing that this file has drawn, and that is therefore animated and follows the theme.
#[derive(Component)]
#[require(OutlinedOnLightFloor)]
struct Themed {
    /// The seconds since the thing appeared.
    age: f32,
}

/// The picture of a thing that has gone, while it shrinks away.
#[derive(Component)]
#[require(Name::new("Leaving"), PartOfRun)]
struct Leaving {
    timer: Timer,
    full_scale: Vec3,
}

/// A system parameter that makes things and food pop in, and slide from cell to cell.
#[derive(SystemParam)]
pub(super) struct Animation<'w> {
    pub run: Res<'w, Run>,
    pub clock: Res<'w, Clock>,
    pub motion: Res<'w, Motion>,
    pub time: Res<'w, Time>,
}

/// How a thing or a food is shown in one frame.
pub(super) struct AnimationFrame {
    pub position: Vec2,
    /// The share of its full size.
    pub scale: f32,
}

impl Animation<'_> {
    /// Adds a frame to the age of something that is drawn at `from`, and moves it towards its cell.
    pub fn advance(&self, age: &mut f32, from: Vec2, cell: Cell) -> AnimationFrame {
        let to = cell.centre();
        if self.motion.is_reduced() {
            return AnimationFrame {
                position: to,
                scale: 1.0,
            };
        }

        // A new picture is at the origin, which is no cell's middle.
        let is_placed = from != Vec2::ZERO;
        let has_jumped = is_placed && from.distance(to) > LONGEST_SLIDE;
        let was_shown = is_placed && *age > 0.0;
        let seconds = self.time.delta_secs();

        let position = if was_shown && !has_jumped {
            let tick_seconds = self.run.tick_length().as_secs_f32();
            let speed_up = self.clock.rate.max(1.0) as f32;
            from.move_towards(to, LONGEST_SLIDE * speed_up * seconds / tick_seconds)
        } else {
            to
        };

        // What has jumped pops in again.
        if has_jumped {
            *age = 0.0;
        }
        *age += seconds;
        let grown = EaseFunction::BackOut.sample_clamped(*age / POP_SECONDS);
        AnimationFrame {
            position,
            scale: grown.max(0.01),
        }
    }
}

/// Removes the pictures of the old theme, so that [`add_pictures`] draws each thing again.
fn remove_pictures(things: Query<Entity, With<Themed>>, mut commands: Commands) {
    for thing in &things {
        commands
            .entity(thing)
            .remove::<(Mesh2d, BoardPicture, MeshMaterial2d<PictureMaterial>)>();
    }
}

/// Draws each thing that has no picture yet, or whose [`CustomPicture`] has changed.
///
/// `Populated` is a `Query` that makes Bevy skip the system while nothing matches it.
fn add_pictures(
    things: Populated<
        (
            Entity,
            &Thing,
            Option<&CustomPicture>,
            Has<Solid>,
            Has<Food>,
        ),
        Or<(Undrawn, Changed<CustomPicture>)>,
    >,
    square: Res<PictureSquare>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for (entity, thing, custom, is_solid, is_food) in things.iter() {
        let picture = match own_picture(thing, custom, &theme) {
            Some(picture) => picture,
            // `food.rs` draws it like any other food.
            None if is_food => continue,
            None if is_solid => obstacle_picture(&theme),
            None => dot_on_cell(DISC_RADIUS),
        };
        let tint = if is_solid { theme.wall } else { theme.accent };
        let height = custom.map_or(1.0, |custom| custom.size);
        commands
            .entity(entity)
            .insert((
                BoardPicture::new(picture.tinted(tint), height),
                square.mesh(),
            ))
            .insert_if_new(Themed { age: 0.0 });
    }
}

fn own_picture(thing: &Thing, custom: Option<&CustomPicture>, theme: &Theme) -> Option<Picture> {
    if let Some(custom) = custom {
        return Some(custom.picture.clone());
    }
    if thing.kind() == "wall" {
        return Some(obstacle_picture(theme));
    }
    Picture::find(&format!("things/{}", thing.kind()))
}

/// The picture of a wall that stands alone.
pub(super) fn obstacle_picture(theme: &Theme) -> Picture {
    if let Some(of_scenery) = SheetCell::Wall.picture(theme) {
        return of_scenery;
    }
    if theme.is_lively() {
        return Picture::named("things/wall").tinted(theme.wall);
    }
    lone_wall(theme)
}

/// Keeps a thing that its twist has drawn on its cell. Its scale and rotation are the twist's.
fn place_self_drawn_things(
    mut things: Populated<(&Cell, &mut Transform), (With<Thing>, Without<Themed>)>,
) {
    for (cell, mut transform) in things.iter_mut() {
        let translation = Layer::Food.at(cell.centre()).translation;
        if transform.translation != translation {
            transform.translation = translation;
        }
    }
}

/// Makes each thing pop in, slide to its cell, and shrink when it is about to expire.
fn animate_things(
    mut things: Populated<(
        &Cell,
        &mut Themed,
        &mut Transform,
        Option<&CustomPicture>,
        Option<&Expires>,
        Has<Solid>,
    )>,
    animation: Animation,
) {
    for (&cell, mut themed, mut transform, custom, expires, is_solid) in things.iter_mut() {
        let frame = animation.advance(&mut themed.age, transform.translation.xy(), cell);
        let size = custom.map_or(1.0, |custom| custom.size);
        let angle = custom.map_or(0.0, |custom| custom.angle);
        let withering = size_left(expires, &animation.run);

        // Food lies on what can be crossed, and under what cannot.
        let depth = if is_solid { ABOVE_FOOD } else { UNDER_FOOD };
        let placed = Layer::Food
            .at_depth(frame.position, depth)
            .with_rotation(Quat::from_rotation_z(angle))
            .with_scale(Vec3::splat(size * frame.scale * withering));
        transform.set_if_neq(placed);
    }
}

/// The share of its size that a thing has left, which is less than 1 shortly before it expires.
fn size_left(expires: Option<&Expires>, run: &Run) -> f32 {
    let ticks_left = match expires {
        Some(expires) => expires.until.saturating_sub(run.tick()),
        None => WITHERING_TICKS,
    };
    let freshness = ticks_left.min(WITHERING_TICKS) as f32 / WITHERING_TICKS as f32;
    WITHERED_SIZE.lerp(1.0, freshness)
}

/// Leaves a copy of a thing's picture behind when the thing is despawned.
///
/// An observer of `Remove` runs just before the component goes, so it can still read the entity.
fn spawn_leaving_picture(
    removed: On<Remove, Themed>,
    things: Query<(&Transform, &Mesh2d, &MeshMaterial2d<PictureMaterial>)>,
    motion: Res<Motion>,
    mut commands: Commands,
) {
    if motion.is_reduced() {
        return;
    }
    let Ok((&transform, mesh, material)) = things.get(removed.entity) else {
        return;
    };

    let leaving = Leaving {
        timer: Timer::from_seconds(LEAVING_SECONDS, TimerMode::Once),
        full_scale: transform.scale,
    };
    commands.spawn((leaving, transform, mesh.clone(), material.clone()));
}

/// Despawns the shrinking pictures when a snapshot is restored, so that what that removes is gone
/// at once.
fn despawn_leaving_pictures(
    _: On<Restored>,
    pictures: Query<Entity, With<Leaving>>,
    mut commands: Commands,
) {
    for picture in &pictures {
        commands.entity(picture).try_despawn();
    }
}

fn shrink_leaving_pictures(
    mut pictures: Populated<(Entity, &mut Leaving, &mut Transform)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut leaving, mut transform) in pictures.iter_mut() {
        leaving.timer.tick(time.delta());
        let shrunk = EaseFunction::QuadraticIn.sample_clamped(leaving.timer.fraction());
        transform.scale = leaving.full_scale * (1.0 - shrunk).max(0.01);
        if leaving.timer.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
