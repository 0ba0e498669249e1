//! The meshes that the board's materials are drawn on.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

/// A rectangle, with four numbers that the shader gets as its vertex colour.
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

/// Gives a mesh other quads, for everything that shows it.
pub(super) fn reshape(
    meshes: &mut Assets<Mesh>,
    handle: &Handle<Mesh>,
    quads: impl IntoIterator<Item = Quad>,
) {
    if let Some(mut old) = meshes.get_mut(handle) {
        *old = mesh(quads);
    }
}
