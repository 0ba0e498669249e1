//! Draws the sparks of a bite, the star of a crash and the confetti of a triumph.

use std::f32::consts::TAU;

use bevy::prelude::*;
use coil_rules::{
    game::{PartOfRun, Run, SeededRng},
    mode::{Mode, Theme},
};

use super::{
    Cue, Drawing, Framing, Layer, Looks, Motion,
    dots::{dot, dot_picture},
    flip_y, is_run_shown_as_playing,
    pictures::{BoardPicture, PictureSquare},
    quads::mesh,
};
use crate::{picture::Picture, session::Settled};

/// A bite gets sparks only if it is among this many of a frame's first cues, not counting turns. At
/// high speed many bites fall in one frame, and a few bursts say as much.
const CUES_PER_FRAME: usize = 4;
/// The radius of a spark, as a share of its size.
const SPARK_RADIUS: f32 = 0.45;
/// How quickly a spark slows down, as a rate of decay per second.
const DRAG: f32 = 3.5;
/// How long the star of a crash lasts while other snakes play on.
const STAR_SECONDS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (mark_crashes, throw_sparks)
                .chain()
                .run_if(on_message::<Cue>),
            move_sparks,
        )
            .chain()
            .in_set(Drawing::Board),
    );
}

/// A particle that flies, slows down and shrinks, until it is despawned at the end of its life.
#[derive(Component)]
#[require(Name::new("Spark"), PartOfRun)]
struct Spark {
    velocity: Vec2,
    gravity: f32,
    size: f32,
    life: Timer,
}

/// Sparks that fly out from one point. Each one's size, reach and life vary around those here.
struct Burst {
    at: Vec2,
    colour: Color,
    sparks: usize,
    /// The size of a spark, in cells.
    size: f32,
    /// How far a spark flies, in cells.
    reach: f32,
    seconds: f32,
    gravity: f32,
}

impl Burst {
    fn bite(at: Vec2, colour: Color) -> Self {
        Self {
            at,
            colour,
            sparks: 9,
            size: 0.2,
            reach: 1.3,
            seconds: 0.45,
            gravity: 0.0,
        }
    }

    fn crash(at: Vec2, colour: Color) -> Self {
        Self {
            sparks: 14,
            reach: 2.0,
            ..Self::bite(at, colour)
        }
    }

    /// Confetti, which is larger in a wider view. `place` is a share of its width and height.
    fn confetti(place: Vec2, colour: Color, view: Rect) -> Self {
        let longest_side = view.size().max_element();
        Self {
            at: Vec2::new(view.min.x, view.max.y) + flip_y(view.size() * place),
            colour,
            sparks: 36,
            size: longest_side / 55.0,
            reach: longest_side / 3.0,
            seconds: 1.6,
            gravity: longest_side / 2.0,
        }
    }

    fn spawn(&self, mut rng: SeededRng, meshes: &mut Assets<Mesh>, commands: &mut Commands) {
        // All of a burst's sparks share one mesh and one picture.
        let disc = meshes.add(mesh([dot(Vec2::ZERO, SPARK_RADIUS, self.colour)]));
        let picture = dot_picture(SPARK_RADIUS * self.size);
        for _ in 0..self.sparks {
            let direction = Vec2::from_angle(random_share(&mut rng) * TAU);
            let velocity = direction * (0.4 + random_share(&mut rng)) * self.reach * DRAG;
            let size = self.size * (0.6 + 0.8 * random_share(&mut rng));
            let seconds = self.seconds * (0.7 + 0.5 * random_share(&mut rng));
            commands.spawn((
                Spark {
                    velocity,
                    gravity: self.gravity,
                    size,
                    life: Timer::from_seconds(seconds, TimerMode::Once),
                },
                Mesh2d(disc.clone()),
                picture.clone(),
                Layer::Effects.at(self.at),
            ));
        }
    }
}

/// A random number from 0 up to 1.
fn random_share(rng: &mut SeededRng) -> f32 {
    rng.below(1000) as f32 / 1000.0
}

/// Puts a star on each crash. The star of the crash that ends a run stays, and any other
/// shrinks away.
fn mark_crashes(
    mut cues: MessageReader<Cue>,
    theme: Res<Theme>,
    run: Res<Run>,
    settled: Option<Res<Settled>>,
    square: Res<PictureSquare>,
    mut commands: Commands,
) {
    for &cue in cues.read() {
        let Cue::Crash { at, .. } = cue else {
            continue;
        };

        let mut star = commands.spawn((
            Name::new("Impact"),
            PartOfRun,
            BoardPicture::new(Picture::named("effects/crash").tinted(theme.accent), 1.0),
            square.mesh(),
            Layer::Effects.at(at),
        ));
        if is_run_shown_as_playing(&run, settled.as_deref()) {
            star.insert(Spark {
                velocity: Vec2::ZERO,
                gravity: 0.0,
                size: 1.0,
                life: Timer::from_seconds(STAR_SECONDS, TimerMode::Once),
            });
        }
    }
}

/// Throws sparks at each bite, crash and triumph.
///
/// A `Local` is a value that one system keeps from frame to frame. This one seeds each burst.
fn throw_sparks(
    mut cues: MessageReader<Cue>,
    theme: Res<Theme>,
    looks: Res<Looks>,
    framing: Res<Framing>,
    mode: Res<Mode>,
    motion: Res<Motion>,
    mut bursts_thrown: Local<u64>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    if motion.is_reduced() || theme.feel.sparks == 0 {
        cues.clear();
        return;
    }

    let view = framing.view_of(&mode);
    let mut bursts = Vec::new();
    let all_but_turns = cues.read().filter(|cue| !matches!(cue, Cue::Turn(_)));
    for (index, &cue) in all_but_turns.enumerate() {
        match cue {
            Cue::Bite { .. } if cue.is_of_wild_snake(&mode) => {}
            Cue::Bite { cell, .. } if index < CUES_PER_FRAME && theme.is_smooth() => {
                bursts.push(Burst::bite(cell.centre(), looks.food_colour));
            }
            Cue::Crash { at, .. } => bursts.push(Burst::crash(at, theme.text)),
            Cue::Triumph => bursts.extend([
                Burst::confetti(Vec2::new(0.25, 0.4), theme.accent, view),
                Burst::confetti(Vec2::new(0.5, 0.25), theme.snake, view),
                Burst::confetti(Vec2::new(0.75, 0.4), theme.food, view),
            ]),
            Cue::Bite { .. } | Cue::Turn(_) | Cue::Moment(_) | Cue::Bump(_) => {}
        }
    }

    for mut burst in bursts {
        burst.sparks = (burst.sparks * theme.feel.sparks as usize).div_ceil(100);
        *bursts_thrown += 1;
        let rng = SeededRng::new(0, *bursts_thrown);
        burst.spawn(rng, &mut meshes, &mut commands);
    }
}

/// Moves and shrinks each spark, and despawns it when its time is up.
fn move_sparks(
    mut sparks: Populated<(Entity, &mut Spark, &mut Transform)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let seconds = time.delta_secs();
    for (entity, mut spark, mut transform) in sparks.iter_mut() {
        spark.life.tick(time.delta());
        if spark.life.is_finished() {
            commands.entity(entity).despawn();
        }

        let fall = Vec2::Y * spark.gravity * seconds;
        spark.velocity = spark.velocity * (-DRAG * seconds).exp() - fall;
        transform.translation += spark.velocity.extend(0.0) * seconds;

        let share_of_size = spark.life.fraction_remaining().sqrt().max(0.01);
        transform.scale = Vec3::splat(spark.size * share_of_size);
    }
}
