//! Draws a dot on each cell that a bot has marked in its answer, while its replay is watched.

use bevy::prelude::*;
use coil_rules::{mode::Theme, replay::MarkedCell};

use super::{
    Drawing, Layer,
    colours::player_colours,
    dots::{dot, dot_picture},
    quads::mesh,
};
use crate::{screen::ViewerPhase, session::BotAnswers};

const DOT_RADIUS: f32 = 0.15;
/// Each dot lies on a larger dark one, so that it shows on a snake of its own colour.
const RIM_RADIUS: f32 = 0.2;
const RIM_COLOUR: Color = Color::srgba(0.0, 0.0, 0.0, 0.8);
const UNDER_SPARKS: f32 = -0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_marked_cells
            .in_set(Drawing::Board)
            .run_if(in_state(ViewerPhase::Watching)),
    );
}

/// The mesh of the dots, with the marks that they were drawn for. Each has a colour.
#[derive(Component, PartialEq)]
#[require(Name::new("Marked cells"), DespawnOnExit::<ViewerPhase>(ViewerPhase::Watching))]
struct MarkedCells(Vec<MarkedCell>);

/// Spawns the dots anew whenever the marks have changed.
fn draw_marked_cells(
    drawn: Option<Single<(Entity, &MarkedCells)>>,
    answers: BotAnswers,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let wanted = MarkedCells(coloured_marks(&answers, &theme));
    if let Some(drawn) = drawn {
        let (entity, drawn_marks) = *drawn;
        if *drawn_marks == wanted {
            return;
        }
        commands.entity(entity).despawn();
    }
    if wanted.0.is_empty() {
        return;
    }

    let mut quads = Vec::new();
    for mark in &wanted.0 {
        let centre = mark.cell().centre();
        let [red, green, blue] = mark.color.unwrap_or_default();
        quads.push(dot(centre, RIM_RADIUS, RIM_COLOUR));
        quads.push(dot(centre, DOT_RADIUS, Color::srgb_u8(red, green, blue)));
    }

    commands.spawn((
        wanted,
        dot_picture(RIM_RADIUS),
        Mesh2d(meshes.add(mesh(quads))),
        Layer::Effects.at_depth(Vec2::ZERO, UNDER_SPARKS),
    ));
}

/// The marks of every bot. One that has no colour gets that of its snake.
pub(crate) fn coloured_marks(answers: &BotAnswers, theme: &Theme) -> Vec<MarkedCell> {
    let mut marks = Vec::new();
    for player in answers.bots() {
        let Some(answer) = answers.answer(player) else {
            continue;
        };
        let [head, _] = player_colours(player, theme);
        let snakes_colour = head.to_srgba().to_u8_array_no_alpha();
        for &mark in answer.shown_marks() {
            let color = mark.color.or(Some(snakes_colour));
            marks.push(MarkedCell { color, ..mark });
        }
    }
    marks
}
