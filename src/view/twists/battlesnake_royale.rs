//! The look of `battlesnake-royale`: a violet haze with a dot on each cell lies over the hazards.

use coil_rules::{
    game::{Board, Hazards, PartOfRun},
    grid::Grid,
};

use super::look::*;
use crate::view::{
    Layer,
    pictures::BoardPicture,
    quads::{Quad, mesh},
};

pub(super) const LOOK: TwistLook = TwistLook {
    name: "battlesnake-royale",
    icon: || Picture::named("twists/royale"),
    scene: Scene {
        map: "
            zzzzzz
            z.@*.z
            z...1z
            z....z
            zzzzzz",
        bodies: &["LDD", "DL"],
    },
    moments: &[MomentEffect::sound(
        "sting",
        &[note(4, 0.0, 0.06).sliding(-6.0).soft()],
    )],
    plugin: Some(plugin),
};

/// How far the haze lies under whatever else is on its layer.
const UNDER_TILES: f32 = -0.1;

fn plugin(app: &mut App) {
    let draw = draw_hazards.run_if(resource_exists::<Hazards>);
    app.add_systems(Update, draw.in_set(DrawingTwists));
}

/// The picture of the hazards, with what it was drawn for.
#[derive(Component, PartialEq)]
#[require(Name::new("Hazards"), PartOfRun)]
struct Haze {
    depths: [u32; 4],
    grid: Grid,
}

/// Spawns the picture anew whenever the hazards have changed.
fn draw_hazards(
    drawn: Option<Single<(Entity, &Haze)>>,
    hazards: Res<Hazards>,
    board: Res<Board>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let haze = Haze {
        depths: hazards.depths,
        grid: board.grid(),
    };
    if let Some(drawn) = drawn {
        let (entity, drawn_haze) = *drawn;
        if *drawn_haze == haze {
            return;
        }
        commands.entity(entity).despawn();
    }

    let cells = hazards.cells(board.grid());
    let quads = cells.map(|cell| Quad::picture(cell.centre(), 1.0));
    commands.spawn((
        haze,
        BoardPicture::new(Picture::named("effects/hazard"), 1.0),
        Mesh2d(meshes.add(mesh(quads))),
        Layer::Plan.at_depth(Vec2::ZERO, UNDER_TILES),
    ));
}
