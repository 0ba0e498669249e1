//! The material of a snake: all that `snake.wgsl` needs to know beside the cells in the mesh.

use bevy::{
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d},
};
use coil_rules::{
    game::Run,
    mode::{Growth, Mode, Theme},
};

use super::{
    Glide, SnakePicture,
    culling::{InView, Presence},
    exit::Sinking,
    face::Face,
    lookup::Snakes,
};
use crate::{
    assets,
    session::Settled,
    view::{
        Coat, Looks, Motion,
        colours::{dark_ink, is_light},
        is_run_shown_as_playing, set_material_if_neq, twists,
    },
};

const GHOST_OPACITY: f32 = 0.2;
const GHOST_OPACITY_ON_LIGHT_FLOOR: f32 = 0.5;
/// A snake that has died while others play on is no obstacle, and must not look like one.
const DEAD_OPACITY: f32 = 0.1;

/// The material of one snake.
///
/// `AsBindGroup` packs the `#[uniform(0)]` fields into one struct, in this order. The struct of the
/// same name in `snake.wgsl` must match it. A uniform cannot hold a `bool`, so flags are 0 or 1.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
pub(super) struct SnakeMaterial {
    /// The colour at the head. Its alpha is the opacity of the whole snake.
    #[uniform(0)]
    head_colour: LinearRgba,
    #[uniform(0)]
    tail_colour: LinearRgba,
    /// The colour of the pattern. Its alpha is how much the pattern hides of the skin.
    #[uniform(0)]
    mark_colour: LinearRgba,
    /// The places of the tail (`x`) and the head (`y`), as numbers of beads.
    #[uniform(0)]
    ends: Vec2,
    /// The direction in which the head points.
    #[uniform(0)]
    forward: Vec2,
    /// The direction in which the pupils look.
    #[uniform(0)]
    look: Vec2,
    /// How open the mouth is, from 0 to 1.
    #[uniform(0)]
    gape: f32,
    /// How shut the eyes are, from 0 to 1.
    #[uniform(0)]
    blink: f32,
    /// The number of a `Pattern`.
    #[uniform(0)]
    pattern: u32,
    /// A flag that makes lumps fade on their way down the body.
    #[uniform(0)]
    digestion: f32,
    /// A flag that draws the eyes as crosses.
    #[uniform(0)]
    death: f32,
    /// How wide the eyes are after a near miss.
    #[uniform(0)]
    fright: f32,
    /// How red the cheeks are after a meal.
    #[uniform(0)]
    blush: f32,
    /// How full the cheeks are after a meal.
    #[uniform(0)]
    swell: f32,
    /// A flag that draws smiling eyes.
    #[uniform(0)]
    triumph: f32,
    /// How many cells of it have gone into the exit.
    #[uniform(0)]
    sunk: f32,
    /// The number of the theme's `Style`.
    #[uniform(0)]
    style: u32,
    /// A flag that draws a creature with a head of its own, and not a plain shape.
    #[uniform(0)]
    liveliness: f32,
    /// A flag that leaves out the face and the shadow.
    #[uniform(0)]
    ghost: f32,
}

impl Material2d for SnakeMaterial {
    fn fragment_shader() -> ShaderRef {
        assets::path("shaders/snake.wgsl").into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// Gives each snake's material its colours, and what the earlier steps have worked out.
pub(super) fn update_materials(
    pictures: Query<(&SnakePicture, &Glide, &Face, &Presence, &Sinking), With<InView>>,
    snakes: Snakes,
    run: Res<Run>,
    settled: Option<Res<Settled>>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    looks: Res<Looks>,
    motion: Res<Motion>,
    mut materials: ResMut<Assets<SnakeMaterial>>,
) {
    let settled = settled.as_deref();
    for (picture, glide, face, presence, sinking) in &pictures {
        let Some(snake) = snakes.get(picture) else {
            continue;
        };
        let player = snake.head.player();

        // Online, a crash may yet be rolled back. Until it is certain, the snake only stops short.
        let is_crash_certain = settled.is_none_or(|settled| !settled.is_alive(player));
        let is_dead = !snake.head.is_alive() && is_crash_certain;

        let mut coat = twists::coat(looks.coat(player), snake.head, snakes.wake(picture));
        if picture.is_ghost {
            coat = ghost_coat(coat, &theme);
        } else if is_dead && !snake.head.is_wild() && is_run_shown_as_playing(&run, settled) {
            coat.head.set_alpha(DEAD_OPACITY);
        } else {
            coat.head.set_alpha(presence.0);
        }

        let mut material = SnakeMaterial {
            head_colour: coat.head.into(),
            tail_colour: coat.tail.into(),
            mark_colour: coat.marks.into(),
            ends: Vec2::new(glide.ends.tail, glide.ends.head),
            forward: face.forward,
            look: face.look,
            gape: face.gape,
            blink: face.blink,
            pattern: coat.pattern as u32,
            digestion: f32::from(mode.snake.growth != Growth::AtTail),
            death: f32::from(is_dead),
            triumph: f32::from(snake.has_won(&run)),
            sunk: sinking.0,
            style: theme.style as u32,
            liveliness: f32::from(picture.has_feelings(&theme)),
            ghost: f32::from(picture.is_ghost),
            ..default()
        };
        if picture.has_feelings(&theme) {
            // Each feeling shows in full for the first half of its time, and then fades.
            material.fright = (2.0 * face.fright).min(1.0);
            material.blush = (2.0 * face.delight).min(1.0);
        }
        if !motion.is_reduced() {
            material.swell = face.delight;
        }
        set_material_if_neq(&mut materials, &picture.material, material);
    }
}

/// A ghost is a faint grey, with no markings.
fn ghost_coat(coat: Coat, theme: &Theme) -> Coat {
    let (grey, opacity) = if is_light(theme) {
        (dark_ink(theme), GHOST_OPACITY_ON_LIGHT_FLOOR)
    } else {
        (theme.dim_text, GHOST_OPACITY)
    };
    Coat {
        head: grey.with_alpha(opacity),
        tail: grey,
        marks: Color::NONE,
        ..coat
    }
}
