//! Draws the path that a watched pilot means to take, as a row of dots.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use coil_rules::{
    game::{Head, Run},
    mode::Theme,
    pilot::Pilots,
};

use super::{
    Drawing, Layer,
    dots::{dot, dot_picture},
    quads::{Quad, mesh, reshape},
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

/// The mesh with the dots of every pilot. Its fields are as they were when it was last drawn, and
/// it is drawn again when either has changed.
#[derive(Component, PartialEq)]
#[require(Name::new("Plan"), NoFrustumCulling, DespawnOnExit::<ViewerPhase>(ViewerPhase::Watching))]
struct Plan {
    tick: u32,
    is_hidden: bool,
}

/// Spawns the [`Plan`], or redraws it if it is outdated.
fn draw_plan(
    drawn: Option<Single<(&mut Plan, &Mesh2d)>>,
    heads: Query<&Head>,
    pilots: Res<Pilots>,
    viewer: Res<Viewer>,
    run: Res<Run>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let plan = Plan {
        tick: run.tick(),
        is_hidden: viewer.hides_plan,
    };

    let Some(drawn) = drawn else {
        let quads = dots(&heads, &pilots, &viewer, &run, &theme);
        commands.spawn((
            plan,
            dot_picture(DOT_RADIUS),
            Mesh2d(meshes.add(mesh(quads))),
            Layer::Plan.at(Vec2::ZERO),
        ));
        return;
    };

    let (mut drawn_plan, mesh) = drawn.into_inner();
    if *drawn_plan != plan {
        *drawn_plan = plan;
        let quads = dots(&heads, &pilots, &viewer, &run, &theme);
        reshape(&mut meshes, mesh, quads);
    }
}

/// A quad for each cell that a pilot means to enter.
fn dots(
    heads: &Query<&Head>,
    pilots: &Pilots,
    viewer: &Viewer,
    run: &Run,
    theme: &Theme,
) -> Vec<Quad> {
    if viewer.hides_plan || !run.is_playing() {
        return Vec::new();
    }

    let mut dots = Vec::new();
    for head in heads {
        // A dead snake's pilot still has the plan with which it died.
        if !head.is_alive() || !head.is_main() {
            continue;
        }
        let Some(pilot) = &pilots.seated[head.player()] else {
            continue;
        };
        for cell in pilot.plan() {
            dots.push(dot(cell.centre(), DOT_RADIUS, theme.accent));
        }
    }
    dots
}
