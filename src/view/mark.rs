//! The material of whatever is one shape in one colour: sparks, dots, lamps, plain walls and
//! the star of a crash.

use bevy::{
    camera::visibility::NoFrustumCulling, ecs::system::SystemParam, prelude::*,
    render::render_resource::AsBindGroup, sprite_render::Material2dPlugin,
};
use coil_rules::mode::Theme;

use super::{
    materials::{ShaderDefs, impl_material_2d},
    quads::{Quad, mesh},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<MarkMaterial>::default());
}

/// The material of a mark. Its shader definition chooses the shape.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
#[bind_group_data(ShaderDefs)]
pub(super) struct MarkMaterial {
    #[uniform(0)]
    colour: LinearRgba,
    defs: ShaderDefs,
}
impl_material_2d!(MarkMaterial, "mark.wgsl", Blend);

impl MarkMaterial {
    /// The material of walls in a theme's style. `wall.wgsl` says what their quads' numbers mean.
    pub fn of_walls(theme: &Theme) -> Self {
        let ShaderDefs([style, lively, ..]) = ShaderDefs::of(theme);
        Self {
            colour: theme.wall.into(),
            defs: ShaderDefs([style, lively, "SHAPE_WALL", ""]),
        }
    }
}

/// What `mark.wgsl` draws on each quad. The shape also decides what a quad's `data` means.
#[derive(Clone, Copy)]
pub(super) enum MarkShape {
    /// A filled circle. A quad's first number is its radius.
    Disc,
    /// A glowing lamp of Crashy Bird. A quad's first number is how round it is, from 0 to 1.
    Lamp,
    /// The star of a crash.
    Star,
    /// Darkness. A quad's numbers are how dark its corners are, in row order.
    Shade,
}

impl MarkShape {
    fn shader_def(self) -> &'static str {
        match self {
            Self::Disc => "SHAPE_DISC",
            Self::Lamp => "SHAPE_LAMP",
            Self::Star => "SHAPE_STAR",
            Self::Shade => "SHAPE_SHADE",
        }
    }
}

/// The components that show a mark.
#[derive(Bundle)]
pub(super) struct MarkBundle {
    pub mesh: Mesh2d,
    pub material: MeshMaterial2d<MarkMaterial>,
    no_culling: NoFrustumCulling,
}

/// A system parameter that makes marks. It holds the two collections of assets that each needs.
#[derive(SystemParam)]
pub(super) struct Marks<'w> {
    pub meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<MarkMaterial>>,
}

impl Marks<'_> {
    /// Makes a mesh and a material that show this shape on each of the quads.
    pub fn draw(
        &mut self,
        shape: MarkShape,
        colour: Color,
        quads: impl IntoIterator<Item = Quad>,
    ) -> MarkBundle {
        let material = MarkMaterial {
            colour: colour.into(),
            defs: ShaderDefs::only(shape.shader_def()),
        };
        MarkBundle {
            mesh: Mesh2d(self.meshes.add(mesh(quads))),
            material: MeshMaterial2d(self.materials.add(material)),
            no_culling: NoFrustumCulling,
        }
    }
}
