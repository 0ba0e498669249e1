//! Draws each snake, the ghost's too, as one body that glides between cells.

mod face;
mod material;
mod ribbon;

use std::collections::BTreeMap;

use bevy::{camera::visibility::NoFrustumCulling, prelude::*, sprite_render::Material2dPlugin};

use self::{
    face::{Face, blink},
    material::{SnakeMaterial, shader_defs},
    ribbon::{BEADS_PER_CHUNK, Bead, Ribbon},
};
use super::{
    Drawing, Layer, Motion,
    colours::{is_light, player_colours},
    cues::CRASH_GLIDE,
    materials::set_if_neq,
    quads::{mesh, reshape},
};
use crate::{
    game::{Board, Body, Food, Head, PartOfRun, Run, Score, Segment, Started},
    grid::Cell,
    mode::{Growth, Mode, Theme},
    replay::Ghost,
    session::Clock,
};

const GHOST_OPACITY: f32 = 0.2;
/// A snake that has died while others play on is no obstacle, and must not look like one.
const DEAD_OPACITY: f32 = 0.1;
/// The eyes choose among this many foods at most, however many there are.
const FOODS_WATCHED: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<SnakeMaterial>::default()).add_systems(
        Update,
        (add_skins.run_if(on_message::<Started>), draw_snakes).chain().in_set(Drawing::Board),
    );
}

/// The picture of one snake. Its children are the chunks of its body.
#[derive(Component)]
#[require(Name::new("Snake picture"), PartOfRun, Visibility)]
struct Skin {
    head: Entity,
    /// Whether `head` is an entity of the ghost's world.
    is_ghost: bool,
    ribbon: Ribbon,
    chunks: BTreeMap<u32, (Entity, Handle<Mesh>)>,
    material: Handle<SnakeMaterial>,
    face: Face,
    score: u32,
}

fn add_skins(
    heads: Query<(Entity, &Head, &Score)>,
    ghost: Option<Res<Ghost>>,
    mut materials: ResMut<Assets<SnakeMaterial>>,
    mut commands: Commands,
) {
    let mut add = |head, is_ghost, score, transform| {
        let material = materials.add(SnakeMaterial::default());
        commands.spawn((
            Skin {
                head,
                is_ghost,
                ribbon: default(),
                chunks: default(),
                material,
                face: default(),
                score,
            },
            transform,
        ));
    };
    for (entity, head, score) in &heads {
        let mut transform = Layer::Snakes.at(Vec2::ZERO);
        transform.translation.z += head.player() as f32;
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

fn draw_snakes(
    mut skins: Query<(Entity, &mut Skin)>,
    heads: Query<(&Head, &Body, &Score)>,
    segments: Query<(&Cell, &Segment)>,
    food: Query<&Cell, With<Food>>,
    ghost: Option<Res<Ghost>>,
    (mode, theme, board, run): (Res<Mode>, Res<Theme>, Res<Board>, Res<Run>),
    (clock, motion, time): (Res<Clock>, Res<Motion>, Res<Time>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<SnakeMaterial>>),
    mut commands: Commands,
) {
    for (entity, mut skin) in &mut skins {
        let other_world = ghost.as_ref().filter(|_| skin.is_ghost).map(|sim| sim.world());
        let snake = match other_world {
            Some(world) => world
                .get_entity(skin.head)
                .ok()
                .and_then(|head| head.get_components::<(&Head, &Body, &Score)>().ok()),
            None => heads.get(skin.head).ok(),
        };
        let bead = |entity| {
            let (&cell, segment) = match other_world {
                Some(world) => world.get::<Cell>(entity).zip(world.get::<Segment>(entity))?,
                None => segments.get(entity).ok()?,
            };
            Some(Bead::new(cell, segment.lump))
        };
        let (Some((head, body, score)), Some(Bead { cell, .. })) = (snake, bead(skin.head)) else {
            continue;
        };

        let from_head = body.with_head(skin.head).filter_map(bead);
        if let Some(changed) = skin.ribbon.follow(body, from_head) {
            if score.0 > std::mem::replace(&mut skin.score, score.0)
                && !skin.is_ghost
                && mode.snake.growth == Growth::AtOnce
            {
                skin.ribbon.swallow();
            }
            skin.rewrite_chunks(entity, changed, &board, &mut meshes, &mut commands);
        }

        // A ghost whose replay has run out stands still.
        let is_current =
            other_world.is_none_or(|world| world.resource::<Run>().tick() == run.tick());
        let mut glide = if theme.glides() && is_current && body.moved { clock.glide } else { 1.0 };
        if !head.is_alive() {
            glide = if theme.glides() { glide.min(CRASH_GLIDE) } else { 0.0 };
        }
        let nearest = food
            .iter()
            .take(FOODS_WATCHED)
            .copied()
            .min_by_key(|&food| board.grid().distance(food, cell));
        skin.face.animate(head, cell, nearest, &board, glide as f32, time.delta_secs());

        let (colours, opacity) = match player_colours(head.player(), &theme) {
            _ if skin.is_ghost => (
                [if is_light(&theme) { theme.background } else { theme.dim_text }; 2],
                GHOST_OPACITY * if is_light(&theme) { 2.5 } else { 1.0 },
            ),
            colours if !head.is_alive() && run.is_playing() => (colours, DEAD_OPACITY),
            colours => (colours, 1.0),
        };
        let (ends, &Face { forward, look, gape }) =
            (skin.ribbon.ends(body, glide as f32, !head.is_alive(), &board), &skin.face);
        let shut = if motion.is_reduced() || !head.is_alive() {
            0.0
        } else {
            blink(time.elapsed_secs_wrapped() + head.player() as f32)
        };
        let material = SnakeMaterial {
            head_colour: colours[0].with_alpha(opacity).into(),
            tail_colour: colours[1].into(),
            ends,
            forward,
            look,
            gape,
            blink: shut,
            pattern: head.player() as u32,
            digestion: f32::from(mode.snake.growth == Growth::AtOnce),
            death: f32::from(!head.is_alive()),
            defs: shader_defs(&theme, skin.is_ghost),
        };
        set_if_neq(&mut materials, &skin.material, material);
    }
}

impl Skin {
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
        for (_, (chunk, _)) in self.chunks.extract_if(.., |chunk, _| !needed.contains(chunk)) {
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
            let drawn =
                (Mesh2d(handle.clone()), MeshMaterial2d(self.material.clone()), NoFrustumCulling);
            let child =
                commands.spawn((Name::new("Snake chunk"), drawn, transform, ChildOf(entity))).id();
            self.chunks.insert(chunk, (child, handle));
        }
    }
}
