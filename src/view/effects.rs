//! The burst of a bite, the mark of a crash and the confetti of a triumph.

use std::f32::consts::TAU;

use bevy::prelude::*;
use coil_rules::{
    game::{Board, PartOfRun, Run, Stream},
    mode::Theme,
};

use super::{
    Cue, Drawing, Layer, Looks, Motion,
    mark::{Marks, Shape},
    quads::Quad,
};
use crate::{screen::Screen, session::Settled};

/// At high speed many bites fall in one frame, and a few bursts say as much.
const CUES_PER_FRAME: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Run), compile_shaders)
        .add_systems(
            Update,
            (start_effects.run_if(on_message::<Cue>), move_sparks)
                .chain()
                .in_set(Drawing::Board),
        );
}

#[derive(Component)]
#[require(Name::new("Spark"), PartOfRun)]
struct Spark {
    velocity: Vec2,
    gravity: f32,
    size: f32,
    life: Timer,
}

struct Burst {
    at: Vec2,
    colour: Color,
    sparks: usize,
    /// In cells: the size of a spark, and roughly how far it flies.
    size: f32,
    reach: f32,
    seconds: f32,
    gravity: f32,
}

/// Draws nothing with each shape, so that the wait for its shader comes before the run and not at a bite.
fn compile_shaders(mut marks: Marks, mut commands: Commands) {
    for shape in [Shape::Disc, Shape::Star] {
        commands.spawn((
            marks.draw(shape, Color::NONE, []),
            DespawnOnExit(Screen::Run),
        ));
    }
}

fn start_effects(
    mut cues: MessageReader<Cue>,
    (theme, board, run, motion): (Res<Theme>, Res<Board>, Res<Run>, Res<Motion>),
    (looks, settled): (Res<Looks>, Option<Res<Settled>>),
    mut count: Local<u64>,
    mut marks: Marks,
    mut commands: Commands,
) {
    let mut bursts = Vec::new();
    let size = Vec2::new(board.width() as f32, -board.height() as f32);
    for (place, cue) in cues
        .read()
        .filter(|cue| !matches!(cue, Cue::Turn(_)))
        .enumerate()
    {
        let small = |at, colour| Burst {
            at,
            colour,
            sparks: 9,
            size: 0.2,
            reach: 1.3,
            seconds: 0.45,
            gravity: 0.0,
        };
        match *cue {
            Cue::Bite { cell, .. } if place < CUES_PER_FRAME && theme.glides() => {
                bursts.push(small(cell.centre(), looks.food_colour))
            }
            Cue::Bite { .. } | Cue::Turn(_) | Cue::Moment(_) | Cue::Bump(_) => {}
            Cue::Crash { at, .. } => {
                bursts.push(Burst {
                    sparks: 14,
                    reach: 2.0,
                    ..small(at, theme.text)
                });
                let mark = marks.draw(Shape::Star, theme.accent, [Quad::unit(0.0)]);
                let mut mark =
                    commands.spawn((Name::new("Impact"), PartOfRun, mark, Layer::Effects.at(at)));
                if run.is_playing() && settled.as_ref().is_none_or(|all| !all.is_over) {
                    mark.insert(Spark {
                        velocity: Vec2::ZERO,
                        gravity: 0.0,
                        size: 1.0,
                        life: Timer::from_seconds(1.2, TimerMode::Once),
                    });
                }
            }
            Cue::Triumph => {
                let scale = size.abs().max_element();
                let spots = [
                    (0.25, 0.4, theme.accent),
                    (0.5, 0.25, theme.snake),
                    (0.75, 0.4, theme.food),
                ];
                bursts.extend(spots.map(|(x, y, colour)| Burst {
                    at: size * Vec2::new(x, y),
                    colour,
                    sparks: 36,
                    size: scale / 55.0,
                    reach: scale / 3.0,
                    seconds: 1.6,
                    gravity: scale / 2.0,
                }));
            }
        }
    }

    for burst in bursts.into_iter().filter(|_| !motion.is_reduced()) {
        *count += 1;
        let mut rng = Stream::new(0, *count);
        let mut share = || rng.below(1000) as f32 / 1000.0;
        let drawn = marks.draw(Shape::Disc, burst.colour, [Quad::unit(0.45)]);
        for _ in 0..burst.sparks {
            let spark = Spark {
                velocity: Vec2::from_angle(share() * TAU) * (0.4 + share()) * burst.reach * DRAG,
                gravity: burst.gravity,
                size: burst.size * (0.6 + 0.8 * share()),
                life: Timer::from_seconds(burst.seconds * (0.7 + 0.5 * share()), TimerMode::Once),
            };
            commands.spawn((
                spark,
                drawn.0.clone(),
                drawn.1.clone(),
                Layer::Effects.at(burst.at),
            ));
        }
    }
}

/// The share of its speed that a spark loses in a second, compounded.
const DRAG: f32 = 3.5;

fn move_sparks(
    mut sparks: Populated<(Entity, &mut Spark, &mut Transform)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let seconds = time.delta_secs();
    for (entity, mut spark, mut transform) in sparks.iter_mut() {
        if spark.life.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
        spark.velocity =
            spark.velocity * (-DRAG * seconds).exp() - Vec2::Y * spark.gravity * seconds;
        transform.translation += spark.velocity.extend(0.0) * seconds;
        transform.scale =
            Vec3::splat(spark.size * spark.life.fraction_remaining().sqrt().max(0.01));
    }
}
