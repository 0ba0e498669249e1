//! The material of whatever is one shape in one colour: sparks, dots, lamps and the star of a crash.

use bevy::{
    camera::visibility::NoFrustumCulling, ecs::system::SystemParam, prelude::*,
    render::render_resource::AsBindGroup, sprite_render::Material2dPlugin,
};

use super::{
    materials::{ShaderDefs, impl_material_2d},
    quads::{Quad, mesh},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<MarkMaterial>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(ShaderDefs)]
pub(super) struct MarkMaterial {
    #[uniform(0)]
    colour: LinearRgba,
    defs: ShaderDefs,
}
impl_material_2d!(MarkMaterial, "mark.wgsl", Blend);

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// A quad's first number is its radius.
    Disc,
    /// A quad's first number is how round it is, from 0 to 1.
    Lamp,
    Star,
    /// A quad's numbers are how dark its corners are, in row order.
    Shade,
}

#[derive(SystemParam)]
pub(super) struct Marks<'w> {
    pub meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<MarkMaterial>>,
}

impl Marks<'_> {
    pub fn draw(
        &mut self,
        shape: Shape,
        colour: Color,
        quads: impl IntoIterator<Item = Quad>,
    ) -> (Mesh2d, MeshMaterial2d<MarkMaterial>, NoFrustumCulling) {
        let shape = match shape {
            Shape::Disc => "SHAPE_DISC",
            Shape::Lamp => "SHAPE_LAMP",
            Shape::Star => "SHAPE_STAR",
            Shape::Shade => "SHAPE_SHADE",
        };
        let material = MarkMaterial {
            colour: colour.into(),
            defs: ShaderDefs::only(shape),
        };
        (
            Mesh2d(self.meshes.add(mesh(quads))),
            MeshMaterial2d(self.materials.add(material)),
            NoFrustumCulling,
        )
    }
}
