//! The cursor and the problems on the board, and the verdict above it.

use bevy::prelude::*;
use coil_rules::{
    grid::Cell,
    localization::{Phrase, phrase},
    mode::{Problems, Theme},
};

use super::{BoardCursor, canvas::Canvas};
use crate::{
    editor::Proof,
    input::LastDevice,
    picture::Picture,
    screen::Menu,
    ui::{
        Ui,
        areas::Areas,
        pictures::{picture, placed_picture},
        widgets::{centred_row, fill, prose},
    },
    view::{Framing, Stage},
};

const MOST_MARKED: usize = 40;
/// In UI units.
const SMALLEST_MARK: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let news = || {
        resource_changed::<Problems>
            .or_eager(resource_changed::<BoardCursor>)
            .or_eager(resource_changed::<Theme>)
    };
    let moved = resource_changed::<Framing>
        .or_eager(resource_changed::<Stage>)
        .or_eager(resource_changed::<LastDevice>);
    app.add_systems(
        Update,
        (
            draw_marks.run_if(news().or_eager(moved)),
            draw_verdict.run_if(news().or_eager(resource_changed::<Proof>)),
        )
            .in_set(Ui::Draw)
            .run_if(in_state(Menu::Editor)),
    );
}

/// How the level stands, with the name of a picture. A problem at the cursor comes before any other.
pub(in crate::ui) fn verdict(
    problems: &Problems,
    proof: Proof,
    cursor: Option<Cell>,
) -> (Option<&'static str>, Phrase) {
    let here = problems
        .on_board
        .iter()
        .find(|&&(cell, _)| Some(cell) == cursor);
    let is_won = matches!(proof, Proof::Solved(_) | Proof::CanBeWon);
    // One that does not stand in the way of a win is only marked.
    let problem = here
        .map(|&(_, words)| words.into())
        .or(problems.first().filter(|_| !is_won));
    match (problem, proof) {
        (Some(words), _) => (Some("icons/warning"), words),
        (_, Proof::Solved(count)) => (
            Some("icons/tick"),
            phrase!("proof.solved", turns = phrase!("turns", count)),
        ),
        (_, Proof::CanBeWon) => (Some("icons/tick"), "proof.can-be-won".into()),
        (_, Proof::Impossible) => (Some("icons/warning"), "proof.impossible".into()),
        (_, Proof::Searching) => (None, "proof.searching".into()),
        (_, Proof::Unknown) => (None, "proof.unknown".into()),
        (_, Proof::NoGoal) => (None, "proof.no-goal".into()),
        (_, Proof::NothingToDraw) => (None, "proof.nothing-to-draw".into()),
        (_, Proof::HasRivals) => (None, "proof.has-rivals".into()),
    }
}

fn draw_verdict(
    (problems, proof, cursor): (Res<Problems>, Res<Proof>, Res<BoardCursor>),
    (areas, theme): (Res<Areas>, Res<Theme>),
    mut commands: Commands,
) {
    let (icon, words) = verdict(&problems, *proof, Some(cursor.cell));
    fill(&mut commands, areas.proof, centred_row(8.0), |line| {
        icon.map(|name| line.spawn(picture(Picture::named(name), 24.0)));
        line.spawn(prose(
            words,
            17.0,
            if icon.is_some() {
                theme.text
            } else {
                theme.dim_text
            },
        ));
    });
}

fn draw_marks(
    canvas: Single<Entity, With<Canvas>>,
    (problems, cursor, device): (Res<Problems>, Res<BoardCursor>, Res<LastDevice>),
    (framing, stage, scale, theme): (Res<Framing>, Res<Stage>, Res<UiScale>, Res<Theme>),
    mut commands: Commands,
) {
    let side = framing.cell / scale.0;
    let around = |cell: Cell, offset: Vec2, side: f32| {
        let middle = (framing.project(cell.centre() + offset) - stage.area.min) / scale.0;
        let (left, top) = (px(middle.x - side / 2.0), px(middle.y - side / 2.0));
        Node {
            position_type: PositionType::Absolute,
            left,
            top,
            width: px(side),
            height: px(side),
            ..default()
        }
    };
    commands
        .entity(*canvas)
        .despawn_children()
        .with_children(|canvas| {
            for &(cell, _) in problems.on_board.iter().take(MOST_MARKED) {
                let corner = around(cell, Vec2::splat(0.3), (side / 2.0).max(SMALLEST_MARK));
                canvas.spawn((
                    Name::new("Problem"),
                    placed_picture(Picture::named("icons/warning"), corner),
                ));
            }
            if *device == LastDevice::Mouse || (cursor.has_focus && *device != LastDevice::Touch) {
                let (border, border_radius) =
                    (UiRect::all(px(2.5)), BorderRadius::all(px(side / 5.0)));
                let ring = Node {
                    border,
                    border_radius,
                    ..around(cursor.cell, Vec2::ZERO, side + 5.0)
                };
                canvas.spawn((Name::new("Cursor"), ring, BorderColor::all(theme.text)));
            }
        });
}
