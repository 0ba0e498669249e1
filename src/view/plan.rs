//! Draws the path that a watched pilot means to take.

use bevy::prelude::*;
use coil_rules::{game::Run, mode::Theme, pilot::Pilots};

use super::{
    Drawing, Layer,
    mark::{Marks, Shape},
    quads::{Quad, reshape},
};
use crate::{screen::ViewerPhase, session::kinds::viewer::Viewer};

const DOT_RADIUS: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_plan
            .in_set(Drawing::Board)
            .run_if(in_state(ViewerPhase::Watching)),
    );
}

#[derive(Component)]
#[require(Name::new("Plan"), DespawnOnExit::<ViewerPhase>(ViewerPhase::Watching))]
struct Plan;

fn draw_plan(
    old: Query<&Mesh2d, With<Plan>>,
    pilots: Res<Pilots>,
    viewer: Res<Viewer>,
    run: Res<Run>,
    theme: Res<Theme>,
    mut drawn: Local<(u32, bool)>,
    mut marks: Marks,
    mut commands: Commands,
) {
    let now = (run.tick(), !viewer.hides_plan);
    let cells = pilots
        .seated
        .iter()
        .flatten()
        .filter(|_| !viewer.hides_plan && run.is_playing())
        .flat_map(|pilot| pilot.plan());
    let dots = cells.map(|cell| Quad::around(cell.centre(), [DOT_RADIUS; 4]));
    match old.single() {
        Ok(mesh) if *drawn != now => reshape(&mut marks.meshes, mesh, dots),
        Ok(_) => {}
        Err(_) => {
            commands.spawn((
                Plan,
                marks.draw(Shape::Disc, theme.accent, dots),
                Layer::Plan.at(Vec2::ZERO),
            ));
        }
    }
    *drawn = now;
}
