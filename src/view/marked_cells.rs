//! Draws a dot on each cell that a bot has marked in its answer, while its replay is watched.

use std::collections::BTreeMap;

use bevy::prelude::*;
use coil_rules::{mode::Theme, replay::MarkedCell};

use super::{
    Drawing, Layer,
    colours::player_colours,
    mark::{MarkShape, Marks},
    quads::Quad,
};
use crate::{screen::ViewerPhase, session::BotAnswers};

const DOT_RADIUS: f32 = 0.15;
/// Each dot lies on a larger dark one, so that it shows on a snake of its own colour.
const RIM_RADIUS: f32 = 0.2;
const RIM_COLOUR: Color = Color::srgba(0.0, 0.0, 0.0, 0.8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_marked_cells
            .in_set(Drawing::Board)
            .run_if(in_state(ViewerPhase::Watching)),
    );
}

/// The parent of the dots, with the marks that they were drawn for. Each has a colour.
#[derive(Component, PartialEq)]
#[require(Name::new("Marked cells"), Visibility, DespawnOnExit::<ViewerPhase>(ViewerPhase::Watching))]
struct MarkedCells(Vec<MarkedCell>);

/// Spawns the dots anew whenever the marks have changed.
fn draw_marked_cells(
    drawn: Option<Single<(Entity, &MarkedCells)>>,
    answers: BotAnswers,
    theme: Res<Theme>,
    mut marks: Marks,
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

    // A mesh has one colour, so the dots are grouped by theirs.
    let mut rims = Vec::new();
    let mut dots: BTreeMap<[u8; 3], Vec<Quad>> = BTreeMap::new();
    for mark in &wanted.0 {
        let centre = mark.cell().centre();
        rims.push(Quad::around(centre, [RIM_RADIUS; 4]));
        let same_colour = dots.entry(mark.color.unwrap_or_default()).or_default();
        same_colour.push(Quad::around(centre, [DOT_RADIUS; 4]));
    }

    let mut picture = commands.spawn((wanted, Layer::Effects.at(Vec2::ZERO)));
    let behind = Transform::from_xyz(0.0, 0.0, -0.2);
    picture.with_child((marks.draw(MarkShape::Disc, RIM_COLOUR, rims), behind));
    for ([red, green, blue], quads) in dots {
        let colour = Color::srgb_u8(red, green, blue);
        let in_front = Transform::from_xyz(0.0, 0.0, -0.1);
        picture.with_child((marks.draw(MarkShape::Disc, colour, quads), in_front));
    }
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
