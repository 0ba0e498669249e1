//! Draws Crashy Bird as a panel of lamps: the blinking bird, the pillars, and afterwards the score.

mod cues;
mod digits;

use std::time::Duration;

use bevy::prelude::*;
use coil_rules::{
    game::{
        PartOfRun, Run,
        bird::{Bird, Pillar},
    },
    grid::Cell,
    mode::{Mode, Theme},
    replay::Ghost,
};

use super::{
    Drawing, Layer, Motion,
    pictures::BoardPicture,
    quads::{Quad, mesh},
};
use crate::{
    picture::Picture,
    screen::{Phase, Showing},
};

/// The bird is lit for this long, and then dark for as long.
const BLINK: Duration = Duration::from_millis(300);
// These are the pictures of a lamp. The bird is round, so that it differs from a pillar in shape.
const OBLONG: &str = "plain/lamp";
const ROUND: &str = "plain/lamp-round";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(cues::plugin);
    app.init_resource::<LitLamps>();
    app.add_systems(
        Update,
        (choose_lamps, draw_lamps)
            .chain()
            .run_if(any_with_component::<Bird>)
            .in_set(Drawing::Board),
    );
}

/// The lamps that are lit in this frame.
#[derive(Resource, Default, PartialEq)]
struct LitLamps {
    /// The lamps of the pillars, or of the score.
    cells: Vec<Cell>,
    bird: Option<Cell>,
    ghost: Option<Cell>,
}

/// A mesh with the lit lamps of one colour.
#[derive(Component)]
#[require(Name::new("Lamps"), PartOfRun)]
struct Lamps;

/// Works out which lamps are lit.
fn choose_lamps(
    bird: Single<Ref<Cell>, With<Bird>>,
    gaps: Query<&Cell, With<Pillar>>,
    ghost: Option<Res<Ghost>>,
    mode: Res<Mode>,
    run: Res<Run>,
    showing: Showing,
    motion: Res<Motion>,
    time: Res<Time>,
    mut since_change: Local<Duration>,
    mut lit: ResMut<LitLamps>,
) {
    // The blink starts again at each move, so that the bird is never dark when it answers a press.
    if bird.is_changed() || showing.is_changed() {
        *since_change = Duration::ZERO;
    } else {
        *since_change += time.delta();
    }

    let grid = mode.grid();
    let mut lamps = LitLamps::default();
    if showing.is(Phase::Result) {
        lamps.cells = digits::lamps_of(run.top_score(), grid, *since_change);
    } else {
        for &gap in &gaps {
            lamps.cells.extend(Pillar::cells(gap, grid.height));
        }
        let blinks = since_change.as_millis() / BLINK.as_millis();
        if motion.is_reduced() || blinks.is_multiple_of(2) {
            lamps.bird = Some(**bird);
        }
        if let Some(ghost) = ghost
            && ghost.run().is_playing()
        {
            lamps.ghost = bird_of(&ghost);
        }
    }
    lit.set_if_neq(lamps);
}

/// The cell of the bird in the ghost's own world.
fn bird_of(ghost: &Ghost) -> Option<Cell> {
    let mut birds = ghost.world().try_query_filtered::<&Cell, With<Bird>>()?;
    birds.single(ghost.world()).ok().copied()
}

/// Replaces the meshes of the lamps whenever others are lit.
fn draw_lamps(
    old: Query<Entity, With<Lamps>>,
    lit: Res<LitLamps>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let is_outdated = lit.is_changed() || theme.is_changed() || old.is_empty();
    if !is_outdated {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }

    let ghost_colour = theme.dim_text.mix(&theme.cell, 0.6);
    for (cells, colour, picture, layer) in [
        (lit.cells.as_slice(), theme.wall, OBLONG, Layer::Walls),
        (lit.ghost.as_slice(), ghost_colour, ROUND, Layer::Ghost),
        (lit.bird.as_slice(), theme.snake, ROUND, Layer::Snakes),
    ] {
        let quads = cells.iter().map(|cell| Quad::picture(cell.centre(), 1.0));
        commands.spawn((
            Lamps,
            BoardPicture::new(Picture::named(picture).tinted(colour), 1.0),
            Mesh2d(meshes.add(mesh(quads))),
            layer.at(Vec2::ZERO),
        ));
    }
}
