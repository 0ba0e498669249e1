//! Draws each twist's thing as it comes, moves and goes. Unless the twist has drawn it, it is
//! `assets/pictures/things/KIND.svg`, or else a wall or a disc.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Expires, Food, PartOfRun, Restored, Run, Solid, Thing},
    grid::Cell,
    mode::Theme,
};

use super::{
    Drawing, Layer, Motion,
    mark::{MarkMaterial, Marks, Shape},
    pictures::{BoardPicture, OutlinedOnLightFloor, PictureMaterial, PictureSquare},
    quads::Quad,
    walls::{WallArt, WallMaterial},
};
use crate::{picture::Picture, session::Clock};

const DISC_RADIUS: f32 = 0.3;
const POP_SECONDS: f32 = 0.28;
const LEAVING_SECONDS: f32 = 0.22;
/// Over its last ticks a thing that expires shrinks to this share.
const WITHERING: (u32, f32) = (8, 0.6);
/// In cells. What has gone further has jumped.
const LONGEST_SLIDE: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(let_leave)
        .add_observer(forget_leaving)
        .add_systems(
            Update,
            (
                take_pictures.run_if(resource_changed::<Theme>),
                add_pictures,
                place_pictures,
                animate,
                shrink_away,
            )
                .chain()
                .in_set(DrawingThings)
                .in_set(Drawing::Board),
        );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawingThings;

/// Matches an entity that no twist has given a picture.
pub(super) type Undrawn = (
    Without<Sprite>,
    Without<Mesh2d>,
    Without<Text2d>,
    Without<Children>,
);

/// On a thing: what to show in the place of its kind's file.
#[derive(Component)]
pub(super) struct Portrait {
    pub picture: Picture,
    /// In cells.
    pub size: f32,
    /// Anticlockwise, in radians.
    pub angle: f32,
}

impl Portrait {
    pub fn new(picture: Picture, size: f32) -> Self {
        Self {
            picture,
            size,
            angle: 0.0,
        }
    }
}

/// Its picture is from here, and so follows the theme. It holds the seconds since that appeared.
#[derive(Component)]
#[require(OutlinedOnLightFloor)]
struct Themed(f32);

/// The picture of a thing that has gone, and the size that it had.
#[derive(Component)]
#[require(Name::new("Leaving"), PartOfRun)]
struct Leaving(Timer, Vec3);

/// How what lies on the board pops in and slides.
#[derive(SystemParam)]
pub(super) struct Animation<'w> {
    pub run: Res<'w, Run>,
    pub clock: Res<'w, Clock>,
    motion: Res<'w, Motion>,
    time: Res<'w, Time>,
}

impl Animation<'_> {
    /// Ages it by a frame, and gives its place and the share of its size.
    pub fn advance(&self, age: &mut f32, from: Vec3, cell: Cell) -> (Vec2, f32) {
        let (from, to, seconds) = (from.xy(), cell.centre(), self.time.delta_secs());
        if self.motion.is_reduced() {
            return (to, 1.0);
        }
        // A new picture is at the origin, which is no cell's middle.
        let has_jumped = from != Vec2::ZERO && from.distance(to) > LONGEST_SLIDE;
        let slides = *age > 0.0 && from != Vec2::ZERO && !has_jumped;
        *age = if has_jumped { seconds } else { *age + seconds };
        let cells = LONGEST_SLIDE * self.clock.rate.max(1.0) as f32 * seconds
            / self.run.tick_length().as_secs_f32();
        let grown = EaseFunction::BackOut
            .sample_clamped(*age / POP_SECONDS)
            .max(0.01);
        (
            if slides {
                from.move_towards(to, cells)
            } else {
                to
            },
            grown,
        )
    }
}

fn take_pictures(things: Query<Entity, With<Themed>>, mut commands: Commands) {
    for thing in &things {
        commands
            .entity(thing)
            .remove::<(Mesh2d, BoardPicture)>()
            .remove::<(
                MeshMaterial2d<PictureMaterial>,
                MeshMaterial2d<WallMaterial>,
                MeshMaterial2d<MarkMaterial>,
            )>();
    }
}

fn add_pictures(
    things: Populated<
        (Entity, &Thing, Option<&Portrait>, Has<Solid>, Has<Food>),
        Or<(Undrawn, Changed<Portrait>)>,
    >,
    (walls, square, theme): (Res<WallArt>, Res<PictureSquare>, Res<Theme>),
    mut marks: Marks,
    mut commands: Commands,
) {
    for (entity, thing, portrait, is_solid, is_food) in things.iter() {
        let (picture, height) = match portrait {
            Some(portrait) => (Some(portrait.picture.clone()), portrait.size),
            // A plain theme has its own walls.
            None if thing.kind() == "wall" && !theme.is_lively() => (None, 1.0),
            None => (Picture::find(&format!("things/{}", thing.kind())), 1.0),
        };
        let mut thing = commands.entity(entity);
        match picture {
            Some(picture) => {
                let picture = picture.tinted(if is_solid { theme.wall } else { theme.accent });
                thing.insert((BoardPicture { picture, height }, Mesh2d(square.0.clone())))
            }
            None if is_food => continue,
            None if is_solid => thing.insert((
                Mesh2d(walls.block.clone()),
                MeshMaterial2d(walls.material.clone()),
            )),
            None => thing.insert(marks.draw(Shape::Disc, theme.accent, [Quad::unit(DISC_RADIUS)])),
        };
        thing.insert_if_new(Themed(0.0));
    }
}

fn place_pictures(mut things: Populated<(&Cell, &mut Transform), (With<Thing>, Without<Themed>)>) {
    for (cell, transform) in things.iter_mut() {
        let place = Layer::Food.at(cell.centre()).translation;
        transform
            .map_unchanged(|transform| &mut transform.translation)
            .set_if_neq(place);
    }
}

fn animate(
    mut things: Populated<(
        &Cell,
        &mut Themed,
        &mut Transform,
        Option<&Portrait>,
        Option<&Expires>,
        Has<Solid>,
    )>,
    animation: Animation,
) {
    for (&cell, mut age, mut transform, portrait, expires, is_solid) in things.iter_mut() {
        let (place, grown) = animation.advance(&mut age.0, transform.translation, cell);
        let (size, angle) = portrait.map_or((1.0, 0.0), |portrait| (portrait.size, portrait.angle));
        let left = expires.map_or(u32::MAX, |expires| {
            expires.until.saturating_sub(animation.run.tick())
        });
        let kept = WITHERING
            .1
            .lerp(1.0, left.min(WITHERING.0) as f32 / WITHERING.0 as f32);
        // Food lies on what can be crossed, and under what cannot.
        let translation =
            Layer::Food.at(place).translation + Vec3::Z * if is_solid { 0.3 } else { -0.3 };
        let (rotation, scale) = (
            Quat::from_rotation_z(angle),
            Vec3::splat(size * grown * kept),
        );
        transform.set_if_neq(Transform {
            translation,
            rotation,
            scale,
        });
    }
}

fn let_leave(
    gone: On<Remove, Themed>,
    things: Query<(&Transform, &Mesh2d, &MeshMaterial2d<PictureMaterial>)>,
    motion: Res<Motion>,
    mut commands: Commands,
) {
    if let (Ok((&place, mesh, material)), false) = (things.get(gone.entity), motion.is_reduced()) {
        let leaving = Leaving(
            Timer::from_seconds(LEAVING_SECONDS, TimerMode::Once),
            place.scale,
        );
        commands.spawn((leaving, place, mesh.clone(), material.clone()));
    }
}

fn forget_leaving(_: On<Restored>, leaving: Query<Entity, With<Leaving>>, mut commands: Commands) {
    leaving
        .iter()
        .for_each(|picture| commands.entity(picture).try_despawn());
}

fn shrink_away(
    mut leaving: Populated<(Entity, &mut Leaving, &mut Transform)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut leaving, mut transform) in leaving.iter_mut() {
        let gone =
            EaseFunction::QuadraticIn.sample_clamped(leaving.0.tick(time.delta()).fraction());
        transform.scale = leaving.1 * (1.0 - gone).max(0.01);
        if leaving.0.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
