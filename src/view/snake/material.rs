//! What `snake.wgsl` needs to know of one snake.

use bevy::{prelude::*, render::render_resource::AsBindGroup};
use coil_rules::mode::{Style, Theme};

use crate::view::materials::{ShaderDefs, impl_material_2d, style_def, when};

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
#[bind_group_data(ShaderDefs)]
pub(super) struct SnakeMaterial {
    /// Its alpha is the opacity of the whole snake.
    #[uniform(0)]
    pub head_colour: LinearRgba,
    #[uniform(0)]
    pub tail_colour: LinearRgba,
    /// Its alpha is how much the pattern covers.
    #[uniform(0)]
    pub mark_colour: LinearRgba,
    /// Where the tail and the head are, as numbers of beads.
    #[uniform(0)]
    pub ends: Vec2,
    /// Where the head points.
    #[uniform(0)]
    pub forward: Vec2,
    /// Where the pupils look.
    #[uniform(0)]
    pub look: Vec2,
    /// How open the mouth is, from 0 to 1.
    #[uniform(0)]
    pub gape: f32,
    /// How shut the eyes are.
    #[uniform(0)]
    pub blink: f32,
    /// The number of a `Pattern`.
    #[uniform(0)]
    pub pattern: u32,
    /// 1 if lumps fade on their way down the body, and 0 if they last.
    #[uniform(0)]
    pub digestion: f32,
    /// 1 for crosses as eyes.
    #[uniform(0)]
    pub death: f32,
    /// How wide the eyes are after a near miss.
    #[uniform(0)]
    pub fright: f32,
    /// How red the cheeks are after a meal, and how full.
    #[uniform(0)]
    pub blush: f32,
    #[uniform(0)]
    pub swell: f32,
    /// 1 for smiling eyes.
    #[uniform(0)]
    pub triumph: f32,
    pub defs: ShaderDefs,
}
impl_material_2d!(SnakeMaterial, "snake.wgsl", Blend);

pub(super) fn shader_defs(theme: &Theme, is_ghost: bool) -> ShaderDefs {
    let has_face = matches!(theme.style, Style::Round | Style::Bars | Style::Tiles) && !is_ghost;
    ShaderDefs([
        style_def(theme.style),
        when(theme.glides(), "GLIDES"),
        when(has_face, "FACE"),
        if is_ghost {
            "GHOST"
        } else {
            when(theme.is_lively(), "LIVELY")
        },
    ])
}
