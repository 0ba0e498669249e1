//! The one material that draws the whole board, and the meshes that feed it.
//!
//! One material is one shader to compile, which is most of what a browser waits for at start.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use crate::mode::Theme;

const SHADER: Handle<Shader> = uuid_handle!("6f1c0a52-3b0e-4d7c-9a55-c011c011c011");
const SOURCE: &str = concat!(
    include_str!("../../assets/shaders/paint.wgsl"),
    include_str!("../../assets/shaders/board.wgsl"),
    include_str!("../../assets/shaders/snake.wgsl"),
    include_str!("../../assets/shaders/pieces.wgsl"),
);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Paint>::default());
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(&SHADER, Shader::from_wgsl(SOURCE, "paint.wgsl"))
        .expect("a UUID handle is always valid");
}

/// Each shape gives these fields its own meaning, which its shader function states.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
pub(super) struct Paint {
    #[uniform(0)]
    pub main: LinearRgba,
    #[uniform(0)]
    pub second: LinearRgba,
    #[uniform(0)]
    pub third: LinearRgba,
    #[uniform(0)]
    pub span: Vec4,
    #[uniform(0)]
    pub face: Vec4,
    #[uniform(0)]
    pub mood: Vec4,
    #[uniform(0)]
    pub kind: UVec4,
}

/// In the order of the shader's `switch`.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Board,
    Wall,
    Snake,
    Food,
    Lamp,
    Impact,
    Disc,
}

impl Paint {
    pub fn new(shape: Shape, theme: &Theme, main: Color) -> Self {
        Self {
            main: main.into(),
            kind: UVec4::new(shape as u32, theme.style as u32, 0, 0),
            ..default()
        }
    }
}

impl Material2d for Paint {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// A rectangle, with four numbers for the shader.
pub(super) struct Quad {
    /// Where the origin of `area` lies in the world.
    pub origin: Vec2,
    /// What the shader sees, with y pointing down.
    pub area: Rect,
    pub data: [f32; 4],
}

impl Quad {
    /// One cell's worth around a point.
    pub fn around(origin: Vec2, data: [f32; 4]) -> Self {
        Self { origin, area: Rect::from_center_size(Vec2::ZERO, Vec2::ONE), data }
    }

    pub fn unit(value: f32) -> Self {
        Self::around(Vec2::ZERO, [value, 0.0, 0.0, 0.0])
    }
}

pub(super) fn mesh(quads: impl IntoIterator<Item = Quad>) -> Mesh {
    let (mut positions, mut uvs, mut data, mut indices) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    // The renderer takes no empty mesh.
    let nothing = Quad { area: Rect::default(), ..Quad::unit(0.0) };
    for quad in [nothing].into_iter().chain(quads) {
        let Rect { min, max } = quad.area;
        indices.extend([0, 1, 2, 0, 2, 3].map(|corner| positions.len() as u32 + corner));
        for uv in [min, Vec2::new(min.x, max.y), max, Vec2::new(max.x, min.y)] {
            positions.push([quad.origin.x + uv.x, quad.origin.y - uv.y, 0.0]);
            uvs.push(uv.to_array());
            data.push(quad.data);
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, data)
        .with_inserted_indices(Indices::U32(indices))
}

#[derive(SystemParam)]
pub(super) struct Canvas<'w> {
    pub meshes: ResMut<'w, Assets<Mesh>>,
    pub paints: ResMut<'w, Assets<Paint>>,
}

pub(super) type Drawn = (Mesh2d, MeshMaterial2d<Paint>, NoFrustumCulling);

impl Canvas<'_> {
    pub fn draw(&mut self, paint: Paint, quads: impl IntoIterator<Item = Quad>) -> Drawn {
        (
            Mesh2d(self.meshes.add(mesh(quads))),
            MeshMaterial2d(self.paints.add(paint)),
            NoFrustumCulling,
        )
    }

    pub fn reshape(&mut self, handle: &Handle<Mesh>, quads: impl IntoIterator<Item = Quad>) {
        if let Some(mut old) = self.meshes.get_mut(handle) {
            *old = mesh(quads);
        }
    }

    /// Leaves an unchanged paint alone, which spares the renderer an upload.
    pub fn repaint(&mut self, handle: &Handle<Paint>, paint: Paint) {
        if self.paints.get(handle) != Some(&paint)
            && let Some(mut old) = self.paints.get_mut(handle)
        {
            *old = paint;
        }
    }
}
