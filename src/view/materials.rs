//! The code that all of the board's materials share.
//!
//! The board is not made of sprites. Each kind of thing has a custom `Material2d`, whose shader
//! draws it sharply at any size. Each material lies beside the code that spawns what wears it.

use bevy::{prelude::*, render::render_resource::RenderPipelineDescriptor};
use coil_rules::mode::{Style, Theme};

/// The names that a material's shader can test with `#ifdef`. An empty name stands for none.
///
/// Bevy compiles the shader once for each set of these that is in use.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct ShaderDefs(pub [&'static str; 4]);

impl ShaderDefs {
    /// The definitions that give a shader a theme's style.
    pub fn of(theme: &Theme) -> Self {
        let lively = def_if(theme.is_lively(), "LIVELY");
        Self([style_def(theme.style), lively, "", ""])
    }

    pub fn only(def: &'static str) -> Self {
        Self([def, "", "", ""])
    }

    /// Adds the definitions to the fragment shader of a pipeline that is about to be compiled.
    pub fn apply(self, descriptor: &mut RenderPipelineDescriptor) {
        let Some(fragment) = &mut descriptor.fragment else {
            return;
        };
        for def in self.0 {
            if !def.is_empty() {
                fragment.shader_defs.push(def.into());
            }
        }
    }
}

/// The shader definition if the condition holds, and otherwise none.
pub(super) fn def_if(condition: bool, def: &'static str) -> &'static str {
    if condition { def } else { "" }
}

pub(super) fn style_def(style: Style) -> &'static str {
    match style {
        Style::Round => "STYLE_ROUND",
        Style::Bars => "STYLE_BARS",
        Style::Tiles => "STYLE_TILES",
        Style::Dots => "STYLE_DOTS",
        Style::Glyphs => "STYLE_GLYPHS",
        Style::Leds => "STYLE_LEDS",
    }
}

/// Implements `Material2d` for a struct, given its shader in `assets/shaders` and its
/// `AlphaMode2d`.
///
/// The struct needs a field `defs: ShaderDefs` and the attribute `#[bind_group_data(ShaderDefs)]`.
/// That attribute makes Bevy convert the material with `From`, and pass the result to `specialize`.
macro_rules! impl_material_2d {
    ($material:ty, $shader:literal, $alpha_mode:ident) => {
        // The block keeps these imports out of the file that calls the macro.
        const _: () = {
            use bevy::{
                mesh::MeshVertexBufferLayoutRef,
                render::render_resource::{RenderPipelineDescriptor, SpecializedMeshPipelineError},
                shader::ShaderRef,
                sprite_render::{AlphaMode2d, Material2d, Material2dKey},
            };

            impl From<&$material> for ShaderDefs {
                fn from(material: &$material) -> Self {
                    material.defs
                }
            }

            impl Material2d for $material {
                fn fragment_shader() -> ShaderRef {
                    ShaderRef::Path(crate::assets::path(concat!("shaders/", $shader)))
                }

                fn alpha_mode(&self) -> AlphaMode2d {
                    AlphaMode2d::$alpha_mode
                }

                fn specialize(
                    descriptor: &mut RenderPipelineDescriptor,
                    _: &MeshVertexBufferLayoutRef,
                    key: Material2dKey<Self>,
                ) -> Result<(), SpecializedMeshPipelineError> {
                    key.bind_group_data.apply(descriptor);
                    Ok(())
                }
            }
        };
    };
}
pub(super) use impl_material_2d;

/// Replaces a material, unless the new one is equal. Any change makes the renderer upload it again.
pub(super) fn set_if_neq<M: Asset + PartialEq>(
    materials: &mut Assets<M>,
    handle: &Handle<M>,
    new: M,
) {
    if materials.get(handle) != Some(&new)
        && let Some(mut old) = materials.get_mut(handle)
    {
        *old = new;
    }
}
