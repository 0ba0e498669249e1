//! The look of `battlesnake-royale`: a violet haze with a dot on each cell lies over the hazards.

use coil_rules::{
    game::{Board, Hazards, PartOfRun},
    grid::Grid,
};

use super::look::*;
use crate::view::{
    Layer,
    colours::rgb,
    mark::{MarkShape, Marks},
    quads::Quad,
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

const HAZE_COLOUR: u32 = 0xb03ad0;
/// How much of the floor the haze hides.
const HAZE_DENSITY: f32 = 0.14;
/// The dots tell a hazard from the floor for those who cannot tell its colour.
const DOT_COLOUR: u32 = 0xe9a8ff;
const DOT_RADIUS: f32 = 0.07;

fn plugin(app: &mut App) {
    let draw = draw_hazards.run_if(resource_exists::<Hazards>);
    app.add_systems(Update, draw.in_set(DrawingTwists));
}

/// The picture of the hazards, with what it was drawn for.
#[derive(Component, PartialEq)]
#[require(Name::new("Hazards"), PartOfRun, Visibility)]
struct Haze {
    depths: [u32; 4],
    grid: Grid,
}

/// Spawns the picture anew whenever the hazards have changed.
fn draw_hazards(
    drawn: Option<Single<(Entity, &Haze)>>,
    hazards: Res<Hazards>,
    board: Res<Board>,
    mut marks: Marks,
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

    let mut picture = commands.spawn((haze, Layer::Plan.at(Vec2::ZERO)));
    let layers = [
        (MarkShape::Shade, HAZE_COLOUR, HAZE_DENSITY, -0.2),
        (MarkShape::Disc, DOT_COLOUR, DOT_RADIUS, -0.1),
    ];
    for (shape, colour, number, depth) in layers {
        let cells = hazards.cells(board.grid());
        let quads: Vec<Quad> = cells
            .map(|cell| Quad::around(cell.centre(), [number; 4]))
            .collect();
        if !quads.is_empty() {
            let place = Transform::from_xyz(0.0, 0.0, depth);
            picture.with_child((marks.draw(shape, rgb(colour), quads), place));
        }
    }
}
