//! Shows a [`Picture`] on the board, and paints it again whenever the cells change much in size.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};
use coil_rules::mode::Theme;

use super::{
    Drawing, Framing,
    colours::is_light,
    quads::{Quad, mesh},
};
use crate::{
    assets,
    picture::{Painter, Picture},
};

/// The width of the dark line around a picture on a light floor, in cells.
const OUTLINE_WIDTH: f32 = 0.04;
/// No picture is painted with fewer pixels to a cell than this.
const FEWEST_CELL_PIXELS: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<PictureMaterial>::default());

    let square = app
        .world_mut()
        .add_asset(mesh([Quad::picture(Vec2::ZERO, 1.0)]));
    app.insert_resource(PictureSquare(square));
    app.init_resource::<CellPixels>();
    app.add_systems(
        Update,
        (
            measure_cells.after(Drawing::Framing).before(Drawing::Board),
            paint_pictures.after(Drawing::Board),
        ),
    );
}

/// A picture to show on its entity's `Mesh2d`, which is usually the [`PictureSquare`].
#[derive(Component, Clone)]
pub(super) struct BoardPicture {
    picture: Picture,
    /// About how many cells high it is shown. That decides how many pixels it is painted with.
    pub height: f32,
}

impl BoardPicture {
    pub fn new(picture: Picture, height: f32) -> Self {
        Self { picture, height }
    }
}

/// Gives a [`BoardPicture`] a dark outline while the floor is light, so that it is seen on any.
#[derive(Component, Default)]
pub(super) struct OutlinedOnLightFloor;

/// The mesh of one cell that shows the whole of a picture. Most pictures share it.
#[derive(Resource)]
pub(super) struct PictureSquare(Handle<Mesh>);

impl PictureSquare {
    pub fn mesh(&self) -> Mesh2d {
        Mesh2d(self.0.clone())
    }
}

/// The physical pixels across a cell. It changes in steps, so that a board that is being resized
/// is seldom painted again.
#[derive(Resource, Default, PartialEq)]
pub(super) struct CellPixels(pub u32);

/// The material that shows an image, such as that of a [`BoardPicture`].
#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
pub(super) struct PictureMaterial {
    #[texture(0)]
    #[sampler(1)]
    pub image: Handle<Image>,
}

impl Material2d for PictureMaterial {
    fn fragment_shader() -> ShaderRef {
        assets::path("shaders/picture.wgsl").into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// Keeps [`CellPixels`] up to date with the size at which the board is shown.
fn measure_cells(framing: Res<Framing>, window: Single<&Window>, mut pixels: ResMut<CellPixels>) {
    let exact = (framing.cell * window.scale_factor()).max(FEWEST_CELL_PIXELS);
    // The steps are the powers of the square root of two: 8, 11, 16, 23, 32 and so on.
    let exponent = (exact.log2() * 2.0).ceil() / 2.0;
    pixels.set_if_neq(CellPixels(exponent.exp2().round() as u32));
}

/// Gives each new or outdated [`BoardPicture`] a material with an image of the right size.
fn paint_pictures(
    pictures: Query<(Entity, Ref<BoardPicture>, Has<OutlinedOnLightFloor>)>,
    pixels: Res<CellPixels>,
    theme: Res<Theme>,
    mut painter: Painter,
    mut materials: ResMut<Assets<PictureMaterial>>,
    mut commands: Commands,
) {
    // Entities that share a material are drawn in one batch.
    let mut materials_by_image = HashMap::new();

    for (entity, shown, wants_outline) in &pictures {
        let outline_may_change = wants_outline && theme.is_changed();
        let is_outdated = shown.is_changed() || pixels.is_changed() || outline_may_change;
        if !is_outdated {
            continue;
        }

        let height = (shown.height * pixels.0 as f32) as u32;
        let image = if wants_outline && is_light(&theme) {
            let width = OUTLINE_WIDTH * Picture::HEIGHT / shown.height;
            painter.paint(&shown.picture.outlined(width), height)
        } else {
            painter.paint(&shown.picture, height)
        };

        let material = materials_by_image
            .entry(image.id())
            .or_insert_with(|| materials.add(PictureMaterial { image }));
        commands
            .entity(entity)
            .insert(MeshMaterial2d(material.clone()));
    }
}
