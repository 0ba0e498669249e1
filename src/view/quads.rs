//! Builds the meshes that the board's materials are drawn on.
//!
//! Every mesh is a list of rectangles. The shapes that a player sees are drawn inside those by a
//! picture or a shader, so no mesh has to follow an outline.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::{RenderApp, mesh::allocator::MeshAllocatorSettings},
};
use coil_rules::grid::Direction;

/// The corners of a quad that make its two triangles.
const TRIANGLES: [u32; 6] = [0, 1, 2, 0, 2, 3];

/// Gives each mesh a GPU buffer of its own. Sharing one takes megabytes of bookkeeping, which a few
/// dozen meshes are not worth.
pub(super) fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let world = render_app.world_mut();
        let mut settings = world.resource_mut::<MeshAllocatorSettings>();
        settings.large_threshold = 0;
    }
}

/// One rectangle of a mesh.
pub(super) struct Quad {
    /// The point of the world that `area` is measured from.
    pub origin: Vec2,
    /// The rectangle, in cells, with y pointing down.
    pub area: Rect,
    /// The way that the rectangle's top is turned.
    pub top: Direction,
    /// The coordinates that the shader gets as `uv` at each of the [`corners`].
    pub uv: [Vec2; 4],
    /// The vertex colour. It multiplies a picture, and a snake's shader reads four numbers from it.
    pub colour: [f32; 4],
}

impl Quad {
    /// A quad over a part of the board, which the shader sees in cells from the top left.
    pub fn covering(area: Rect) -> Self {
        Self {
            origin: Vec2::ZERO,
            area,
            top: Direction::Up,
            uv: corners(area),
            colour: [1.0; 4],
        }
    }

    /// A square around a point of the world, which the shader sees in cells from that point.
    pub fn square(origin: Vec2, size: f32) -> Self {
        Self {
            origin,
            ..Self::covering(Rect::from_center_size(Vec2::ZERO, Vec2::splat(size)))
        }
    }

    /// A square around a point of the world, which shows the whole of a picture.
    pub fn picture(origin: Vec2, size: f32) -> Self {
        Self::square(origin, size).showing(Rect::new(0.0, 0.0, 1.0, 1.0), Vec2::ONE)
    }

    /// Makes the quad show a part of a sheet of pictures. The part and the sheet are in cells.
    pub fn showing(self, part: Rect, sheet: Vec2) -> Self {
        Self {
            uv: corners(part).map(|corner| corner / sheet),
            ..self
        }
    }

    /// Multiplies the quad's picture by a colour.
    pub fn coloured(self, colour: Color) -> Self {
        Self {
            colour: colour.to_linear().to_f32_array(),
            ..self
        }
    }
}

/// Builds a mesh with four vertices and two triangles for each quad.
pub(super) fn mesh(quads: impl IntoIterator<Item = Quad>) -> Mesh {
    let mut positions = Vec::new();
    let mut uvs = Vec::new();
    let mut colours = Vec::new();
    let mut indices = Vec::new();

    // The renderer takes no empty mesh, so each begins with a quad of no size.
    let placeholder = Quad::covering(Rect::default());
    for quad in std::iter::once(placeholder).chain(quads) {
        let first_vertex = positions.len() as u32;
        indices.extend(TRIANGLES.map(|corner| first_vertex + corner));

        // Turning the quad takes its x axis to the right of where its top points.
        let rotation = quad.top.turned(1).offset().as_vec2();
        for (corner, uv) in corners(quad.area).into_iter().zip(quad.uv) {
            let offset = rotation.rotate(corner);
            positions.push([quad.origin.x + offset.x, quad.origin.y - offset.y, 0.0]);
            uvs.push(uv.to_array());
            colours.push(quad.colour);
        }
    }

    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
    .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
    .with_inserted_indices(Indices::U32(indices))
}

/// Replaces the quads of a mesh. Every entity that has its handle shows the new ones.
pub(super) fn reshape(
    meshes: &mut Assets<Mesh>,
    handle: &Handle<Mesh>,
    quads: impl IntoIterator<Item = Quad>,
) {
    if let Some(mut old) = meshes.get_mut(handle) {
        *old = mesh(quads);
    }
}

/// The corners of a rectangle, anticlockwise from the top left.
pub(super) fn corners(rect: Rect) -> [Vec2; 4] {
    let Rect { min, max } = rect;
    [min, Vec2::new(min.x, max.y), max, Vec2::new(max.x, min.y)]
}
