//! The meshes that the board's materials are drawn on.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::{RenderApp, mesh::allocator::MeshAllocatorSettings},
};
use coil_rules::grid::Direction;

/// Gives each mesh a buffer of its own. Sharing one takes megabytes of bookkeeping, for a few dozen meshes.
pub(super) fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .world_mut()
            .resource_mut::<MeshAllocatorSettings>()
            .large_threshold = 0;
    }
}

/// A rectangle, with four numbers that the shader gets as its vertex colour.
pub(super) struct Quad {
    /// Where the origin of `area` lies in the world.
    pub origin: Vec2,
    /// With y pointing down.
    pub area: Rect,
    /// Where the area's top points in the world.
    pub top: Direction,
    /// What the shader sees, if not the area itself.
    pub uv: Option<Rect>,
    pub data: [f32; 4],
}

impl Quad {
    /// One cell's worth around a point.
    pub fn around(origin: Vec2, data: [f32; 4]) -> Self {
        Self {
            origin,
            area: Rect::from_center_size(Vec2::ZERO, Vec2::ONE),
            top: Direction::Up,
            uv: None,
            data,
        }
    }

    /// A part of the board, which the shader sees in cells from the top left.
    pub fn of(area: Rect) -> Self {
        Self {
            area,
            ..Self::unit(0.0)
        }
    }

    /// One cell's worth, for the whole of a picture.
    pub fn for_picture() -> Self {
        Self {
            uv: Some(Rect::new(0.0, 0.0, 1.0, 1.0)),
            ..Self::unit(0.0)
        }
    }

    pub fn unit(value: f32) -> Self {
        Self::around(Vec2::ZERO, [value, 0.0, 0.0, 0.0])
    }
}

pub(super) fn mesh(quads: impl IntoIterator<Item = Quad>) -> Mesh {
    let (mut positions, mut uvs, mut data, mut indices) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    // The renderer takes no empty mesh.
    for quad in [Quad::of(Rect::default())].into_iter().chain(quads) {
        let turn = quad.top.turned(1).offset().as_vec2();
        indices.extend([0, 1, 2, 0, 2, 3].map(|corner| positions.len() as u32 + corner));
        for (corner, uv) in corners(quad.area)
            .into_iter()
            .zip(corners(quad.uv.unwrap_or(quad.area)))
        {
            let offset = turn.rotate(corner);
            positions.push([quad.origin.x + offset.x, quad.origin.y - offset.y, 0.0]);
            uvs.push(uv.to_array());
            data.push(quad.data);
        }
    }
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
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

pub(super) fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, Vec2::new(min.x, max.y), max, Vec2::new(max.x, min.y)]
}
