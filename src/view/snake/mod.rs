//! Draws each snake, the ghost's too, as one body that glides between cells.

mod correction;
mod extras;
mod face;
mod material;
mod ribbon;

use std::collections::BTreeMap;

use bevy::{camera::visibility::NoFrustumCulling, prelude::*, sprite_render::Material2dPlugin};
use coil_rules::{
    game::{Board, Body, Food, Head, Outcome, PartOfRun, Run, Score, Segment, Started, Wake},
    grid::Cell,
    mode::{Growth, Mode, Theme},
    replay::Ghost,
};

use self::{
    correction::Correction,
    face::{Face, blink},
    material::{SnakeMaterial, shader_defs},
    ribbon::{BEADS_PER_CHUNK, Bead, Ribbon},
};
use super::{
    Cue, Drawing, Layer, Looks, Motion,
    camera::gliding,
    colours::is_light,
    cues::CRASH_GLIDE,
    materials::set_if_neq,
    quads::{mesh, reshape},
    twists,
};
use crate::session::{Clock, Settled};

const GHOST_OPACITY: f32 = 0.2;
/// A snake that has died while others play on is no obstacle, and must not look like one.
const DEAD_OPACITY: f32 = 0.1;
/// The eyes choose among this many foods at most, however many there are.
const FOODS_WATCHED: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<SnakeMaterial>::default())
        .add_systems(
            Update,
            (
                add_pictures.run_if(on_message::<Started>),
                savour,
                draw_snakes,
                extras::add_extras,
                extras::place_extras,
            )
                .chain()
                .in_set(Drawing::Board),
        );
}

/// The picture of one snake. Its children are the chunks of its body, and its extras.
#[derive(Component)]
#[require(Name::new("Snake picture"), PartOfRun, Visibility)]
struct SnakePicture {
    head: Entity,
    /// Whether `head` is an entity of the ghost's world.
    is_ghost: bool,
    ribbon: Ribbon,
    chunks: BTreeMap<u32, (Entity, Handle<Mesh>)>,
    material: Handle<SnakeMaterial>,
    correction: Correction,
    face: Face,
    score: u32,
    /// Absent for a snake that shows no extras.
    pose: Option<extras::Pose>,
}

fn add_pictures(
    heads: Query<(Entity, &Head, &Score)>,
    ghost: Option<Res<Ghost>>,
    mut materials: ResMut<Assets<SnakeMaterial>>,
    mut commands: Commands,
) {
    let mut add = |head, is_ghost, score, transform| {
        let material = materials.add(SnakeMaterial::default());
        commands.spawn((
            SnakePicture {
                head,
                is_ghost,
                ribbon: default(),
                chunks: default(),
                material,
                correction: default(),
                face: default(),
                score,
                pose: None,
            },
            transform,
        ));
    };
    for (entity, head, score) in &heads {
        let mut transform = Layer::Snakes.at(Vec2::ZERO);
        transform.translation.z += head.snake() as f32 / 2.0;
        add(entity, false, score.0, transform);
    }
    if let Some(sim) = &ghost
        && let Some(mut heads) = sim.world().try_query_filtered::<Entity, With<Head>>()
    {
        heads
            .iter(sim.world())
            .for_each(|entity| add(entity, true, u32::MAX, Layer::Ghost.at(Vec2::ZERO)));
    }
}

fn savour(
    mut cues: MessageReader<Cue>,
    mut pictures: Query<&mut SnakePicture>,
    heads: Query<&Head>,
) {
    for cue in cues.read() {
        if let Cue::Bite {
            player,
            points: 1..,
            ..
        } = *cue
        {
            let is_eater = |picture: &Mut<SnakePicture>| {
                !picture.is_ghost
                    && heads
                        .get(picture.head)
                        .is_ok_and(|head| head.player() == player)
            };
            pictures
                .iter_mut()
                .filter(is_eater)
                .for_each(|mut picture| picture.face.delight = 1.0);
        }
    }
}

fn draw_snakes(
    mut pictures: Query<(Entity, &mut SnakePicture)>,
    (heads, wakes): (Query<(&Head, &Body, &Score)>, Query<&Wake>),
    segments: Query<(&Cell, &Segment)>,
    food: Query<&Cell, With<Food>>,
    (ghost, settled): (Option<Res<Ghost>>, Option<Res<Settled>>),
    (mode, theme, board, run): (Res<Mode>, Res<Theme>, Res<Board>, Res<Run>),
    (looks, clock, motion, time): (Res<Looks>, Res<Clock>, Res<Motion>, Res<Time>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<SnakeMaterial>>),
    mut commands: Commands,
) {
    for (entity, mut picture) in &mut pictures {
        let other_world = ghost
            .as_ref()
            .filter(|_| picture.is_ghost)
            .map(|sim| sim.world());
        let snake = match other_world {
            Some(world) => world
                .get_entity(picture.head)
                .ok()
                .and_then(|head| head.get_components::<(&Head, &Body, &Score)>().ok()),
            None => heads.get(picture.head).ok(),
        };
        let bead = |entity| {
            let (&cell, segment) = match other_world {
                Some(world) => world
                    .get::<Cell>(entity)
                    .zip(world.get::<Segment>(entity))?,
                None => segments.get(entity).ok()?,
            };
            Some(Bead::new(cell, segment.lump))
        };
        let (Some((head, body, score)), Some(Bead { cell, .. })) = (snake, bead(picture.head))
        else {
            continue;
        };

        let own_head = picture.head;
        let from_head = || body.with_head(own_head).filter_map(bead);
        let SnakePicture {
            correction, ribbon, ..
        } = &mut *picture;
        let is_smoothed = settled.is_some() && theme.glides();
        let backs_out = is_smoothed && correction.back_out(ribbon, body, from_head(), &time);
        if !backs_out && let Some(changed) = picture.ribbon.follow(body, from_head()) {
            if score.0 > std::mem::replace(&mut picture.score, score.0)
                && !picture.is_ghost
                && mode.snake.growth != Growth::AtTail
            {
                picture.ribbon.swallow();
            }
            picture.rewrite_chunks(entity, changed, &board, &mut meshes, &mut commands);
        }

        // A ghost whose replay has run out stands still.
        let is_current =
            other_world.is_none_or(|world| world.resource::<Run>().tick() == run.tick());
        let mut glide = if theme.glides() && is_current && body.moved {
            clock.glide
        } else {
            1.0
        };
        if !head.is_alive() {
            glide = if theme.glides() {
                glide.min(CRASH_GLIDE)
            } else {
                0.0
            };
        }
        let nearest = food
            .iter()
            .take(FOODS_WATCHED)
            .copied()
            .min_by_key(|&food| board.grid().distance(food, cell));
        picture
            .face
            .animate(head, cell, nearest, &board, glide as f32, time.delta_secs());

        // Until a crash is certain, the snake only stops short.
        let is_dead = !head.is_alive()
            && settled
                .as_ref()
                .is_none_or(|all| !all.is_alive(head.player()));
        let ends = picture
            .ribbon
            .ends(body, glide as f32, !head.is_alive(), &board);
        let SnakePicture {
            correction, ribbon, ..
        } = &mut *picture;
        let ends = correction.ends(ribbon, ends, backs_out, &time);
        let has_feelings = theme.is_lively() && !picture.is_ghost;
        if has_feelings {
            picture
                .face
                .feel(head, cell, (&board, &mode), time.delta_secs());
        }
        let has_won = [
            Outcome::Won,
            Outcome::Over {
                winner: Some(head.player()),
            },
        ]
        .contains(&run.outcome());
        picture.pose =
            (has_feelings && head.is_alive() && picture.correction.is_done()).then(|| {
                extras::Pose {
                    at: gliding(cell, head, glide as f32),
                    has_room_ahead: board.is_open(board.step(cell, head.facing())),
                    has_won,
                }
            });

        let mut coat = looks.coat(head.player());
        coat = twists::coat(
            coat,
            head,
            wakes.get(picture.head).ok().filter(|_| !picture.is_ghost),
        );
        let opacity = if picture.is_ghost {
            let grey = if is_light(&theme) {
                theme.background
            } else {
                theme.dim_text
            };
            (coat.head, coat.tail, coat.marks) = (grey, grey, Color::NONE);
            GHOST_OPACITY * if is_light(&theme) { 2.5 } else { 1.0 }
        } else if is_dead && run.is_playing() && settled.as_ref().is_none_or(|all| !all.is_over) {
            DEAD_OPACITY
        } else {
            1.0
        };
        let &Face {
            forward,
            look,
            gape,
            fright,
            delight,
            ..
        } = &picture.face;
        // Each holds for a moment before it fades.
        let [fright, blush] =
            [fright, delight].map(|feeling| (2.0 * feeling).min(f32::from(has_feelings)));
        let shut = if !motion.fidgets() || !head.is_alive() {
            0.0
        } else {
            blink(time.elapsed_secs_wrapped() + head.player() as f32)
        };
        let material = SnakeMaterial {
            head_colour: coat.head.with_alpha(opacity).into(),
            tail_colour: coat.tail.into(),
            mark_colour: coat.marks.into(),
            ends,
            forward,
            look,
            gape,
            blink: shut,
            pattern: coat.pattern as u32,
            digestion: f32::from(mode.snake.growth != Growth::AtTail),
            death: f32::from(is_dead),
            fright,
            blush,
            swell: if motion.is_reduced() { 0.0 } else { delight },
            triumph: has_won.into(),
            defs: shader_defs(&theme, picture.is_ghost),
        };
        set_if_neq(&mut materials, &picture.material, material);
    }
}

impl SnakePicture {
    fn rewrite_chunks(
        &mut self,
        entity: Entity,
        changed: u32,
        board: &Board,
        meshes: &mut Assets<Mesh>,
        commands: &mut Commands,
    ) {
        let numbers = self.ribbon.numbers();
        let needed = numbers.start / BEADS_PER_CHUNK..numbers.end.div_ceil(BEADS_PER_CHUNK);
        for (_, (chunk, _)) in self
            .chunks
            .extract_if(.., |chunk, _| !needed.contains(chunk))
        {
            commands.entity(chunk).despawn();
        }
        for chunk in needed.start.max(changed / BEADS_PER_CHUNK)..needed.end {
            let quads = self.ribbon.quads(chunk, board);
            if let Some((_, handle)) = self.chunks.get(&chunk) {
                reshape(meshes, handle, quads);
                continue;
            }
            let handle = meshes.add(mesh(quads));
            // Where a snake crosses itself, the newer part lies on top.
            let transform = Transform::from_xyz(0.0, 0.0, chunk as f32 / 1024.0);
            let drawn = (
                Mesh2d(handle.clone()),
                MeshMaterial2d(self.material.clone()),
                NoFrustumCulling,
            );
            let child = commands
                .spawn((Name::new("Snake chunk"), drawn, transform, ChildOf(entity)))
                .id();
            self.chunks.insert(chunk, (child, handle));
        }
    }
}
