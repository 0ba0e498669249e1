//! The material of the floor: all that `floor.wgsl` needs to know of a theme.

use bevy::{
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{Material2d, Material2dKey},
};
use coil_rules::{
    keyfile::word,
    mode::{Floor, Scenery, Style, Theme},
};

use crate::{
    assets,
    picture::{Painter, Picture},
};

/// How far a tile reaches from its middle, between the lines of a grid, in cells.
const GRID_TILE_REACH: f32 = 0.485;
/// Half the size of an unlit lamp, and the radius of its corners, as `plain/lamp.svg` has them.
const LAMP_REACH: Vec2 = Vec2::new(0.2, 0.3);
const LAMP_RADIUS: f32 = 0.08;
/// A relief is faint, so it is painted with no more pixels each way than this.
const MOST_RELIEF_PIXELS: u32 = 500;

/// The material of the floor, and of the matte. It has a tile on each cell, joints between the
/// tiles, and a relief over both.
///
/// Its uniform fields must match the struct of the same name in `floor.wgsl`.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(FloorKey)]
pub(super) struct FloorMaterial {
    /// The colours of the tiles, which take turns as on a chessboard.
    #[uniform(0)]
    tiles: [LinearRgba; 2],
    /// The colour between the tiles. Where it is clear, the tiles meet.
    #[uniform(0)]
    joint: LinearRgba,
    /// How far a tile reaches from its middle, in cells.
    #[uniform(0)]
    tile_reach: Vec2,
    /// The radius of a tile's corners.
    #[uniform(0)]
    tile_radius: f32,
    /// The relief repeats after this many cells.
    #[uniform(0)]
    relief_cells: f32,
    /// How much lighter the relief makes the floor. A negative number makes it darker.
    #[uniform(0)]
    relief_light: f32,
    #[texture(1)]
    relief: Handle<Image>,
}

/// Bevy compiles a material's shader once for each value of its key that is in use.
///
/// A floor with no joints or relief gets a shader that leaves those out, because a device that
/// draws in software would spend a third of its frame on them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct FloorKey {
    is_detailed: bool,
}

impl From<&FloorMaterial> for FloorKey {
    fn from(material: &FloorMaterial) -> Self {
        Self {
            is_detailed: material.joint.alpha > 0.0 || material.relief_light != 0.0,
        }
    }
}

impl Material2d for FloorMaterial {
    fn fragment_shader() -> ShaderRef {
        assets::path("shaders/floor.wgsl").into()
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if key.bind_group_data.is_detailed
            && let Some(fragment) = &mut descriptor.fragment
        {
            fragment.shader_defs.push("DETAILED".into());
        }
        Ok(())
    }
}

impl FloorMaterial {
    /// A floor of one colour.
    pub fn plain(colour: Color) -> Self {
        Self {
            tiles: [colour.into(); 2],
            joint: LinearRgba::NONE,
            ..default()
        }
    }

    /// A theme's floor, for cells of this many pixels.
    pub fn new(theme: &Theme, cell_pixels: u32, painter: &mut Painter) -> Self {
        let relief = Relief::of(theme.scenery);
        let height = (relief.cells * cell_pixels).min(MOST_RELIEF_PIXELS);
        Self {
            relief: painter.paint(&relief.picture, height),
            relief_cells: relief.cells as f32,
            relief_light: relief.light,
            ..Self::without_relief(theme)
        }
    }

    fn without_relief(theme: &Theme) -> Self {
        if theme.style == Style::Leds {
            return Self {
                joint: theme.cell.into(),
                tile_reach: LAMP_REACH,
                tile_radius: LAMP_RADIUS,
                ..Self::plain(theme.line)
            };
        }
        let plain = Self::plain(theme.cell);
        match theme.floor {
            Floor::Checker => Self {
                tiles: [theme.cell.into(), theme.line.into()],
                ..plain
            },
            Floor::Grid => Self {
                joint: theme.line.into(),
                tile_reach: Vec2::splat(GRID_TILE_REACH),
                ..plain
            },
            Floor::Plain => plain,
        }
    }
}

/// How a scenery's picture in `assets/pictures/ground/` is laid over the floor.
struct Relief {
    picture: Picture,
    /// The number of cells along each side of the picture.
    cells: u32,
    /// How much lighter the floor is where the picture has a shape.
    light: f32,
}

impl Relief {
    fn of(scenery: Scenery) -> Self {
        let (cells, light) = match scenery {
            Scenery::None | Scenery::Meadow | Scenery::Beach | Scenery::Spring => (1, 0.0),
            Scenery::Lagoon => (3, 0.16),
            Scenery::Orchard => (4, 0.16),
            Scenery::Dusk => (1, -0.26),
            Scenery::Frost => (7, 0.15),
            Scenery::Orchid => (1, -0.24),
            Scenery::Ember => (4, 0.55),
        };
        let picture = Picture::find(&format!("ground/{}", word(&scenery)));
        Self {
            picture: picture.unwrap_or_else(|| Picture::new(Picture::HEIGHT, [])),
            cells,
            light,
        }
    }
}
