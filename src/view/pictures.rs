//! Shows a [`Picture`] on the board, painted anew whenever the cells change much in size.

use bevy::{
    platform::collections::HashMap, prelude::*, render::render_resource::AsBindGroup,
    sprite_render::Material2dPlugin,
};
use coil_rules::mode::Theme;

use super::{
    Drawing, Framing,
    colours::is_light,
    materials::{ShaderDefs, impl_material_2d},
    quads::{Quad, mesh},
};
use crate::picture::{Painter, Picture};

/// In cells.
const OUTLINE: f32 = 0.04;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<PictureMaterial>::default());
    let square = PictureSquare(app.world_mut().add_asset(mesh([Quad::for_picture()])));
    app.insert_resource(square)
        .init_resource::<CellPixels>()
        .add_systems(
            Update,
            (
                measure_cells.after(Drawing::Framing).before(Drawing::Board),
                paint_pictures.after(Drawing::Board),
            ),
        );
}

/// Goes with a `Mesh2d`, such as the [`PictureSquare`].
#[derive(Component, Clone)]
pub(super) struct BoardPicture {
    pub picture: Picture,
    /// About how many cells high it is shown.
    pub height: f32,
}

/// On a [`BoardPicture`] that must be seen on any floor.
#[derive(Component, Default)]
pub(super) struct OutlinedOnLightFloor;

#[derive(Resource)]
pub(super) struct PictureSquare(pub Handle<Mesh>);

/// The device's pixels across a cell, rounded up to a step so that a sliding board is seldom painted.
#[derive(Resource, Default, PartialEq)]
pub(super) struct CellPixels(pub u32);

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(ShaderDefs)]
pub(super) struct PictureMaterial {
    #[texture(0)]
    #[sampler(1)]
    image: Handle<Image>,
    defs: ShaderDefs,
}
impl_material_2d!(PictureMaterial, "picture.wgsl", Blend);

fn measure_cells(framing: Res<Framing>, window: Single<&Window>, mut pixels: ResMut<CellPixels>) {
    let exact = (framing.cell * window.scale_factor()).max(8.0);
    pixels.set_if_neq(CellPixels(
        ((exact.log2() * 2.0).ceil() / 2.0).exp2().round() as u32,
    ));
}

fn paint_pictures(
    shown: Query<(Entity, Ref<BoardPicture>, Has<OutlinedOnLightFloor>)>,
    (pixels, theme): (Res<CellPixels>, Res<Theme>),
    mut painter: Painter,
    mut materials: ResMut<Assets<PictureMaterial>>,
    mut commands: Commands,
) {
    // Things that share a material are drawn in one go.
    let mut shared = HashMap::new();
    for (entity, own, wants_outline) in &shown {
        if !(own.is_changed() || pixels.is_changed() || (wants_outline && theme.is_changed())) {
            continue;
        }
        let outlined = (wants_outline && is_light(&theme))
            .then(|| own.picture.outlined(OUTLINE * Picture::HEIGHT / own.height));
        let picture = outlined.as_ref().unwrap_or(&own.picture);
        let image = painter.paint(picture, (own.height * pixels.0 as f32) as u32);
        let material = shared.entry(image.id()).or_insert_with(|| {
            materials.add(PictureMaterial {
                image,
                defs: default(),
            })
        });
        commands
            .entity(entity)
            .insert(MeshMaterial2d(material.clone()));
    }
}
