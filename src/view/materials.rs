//! What the board's materials share. Each kind of thing keeps its own beside the code that draws it.

use bevy::{prelude::*, render::render_resource::RenderPipelineDescriptor};
use coil_rules::mode::{Style, Theme};

/// The shader definitions that a material is compiled with. An empty one stands for none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct ShaderDefs(pub [&'static str; 4]);

impl ShaderDefs {
    pub fn of(theme: &Theme) -> Self {
        Self([
            style_def(theme.style),
            when(theme.is_lively(), "LIVELY"),
            "",
            "",
        ])
    }

    pub fn only(def: &'static str) -> Self {
        Self([def, "", "", ""])
    }

    pub fn apply(self, descriptor: &mut RenderPipelineDescriptor) {
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.extend(
                self.0
                    .into_iter()
                    .filter(|def| !def.is_empty())
                    .map(Into::into),
            );
        }
    }
}

pub(super) fn when(is_on: bool, def: &'static str) -> &'static str {
    if is_on { def } else { "" }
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

/// Makes a struct with `defs: ShaderDefs` a `Material2d`, drawn by a file in `assets/shaders`.
macro_rules! impl_material_2d {
    ($material:ty, $shader:literal, $alpha_mode:ident) => {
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

/// Leaves an unchanged material alone, which spares the renderer an upload.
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
