//! The cursor and the problems on the board, and the verdict above it.

use bevy::{ecs::system::SystemParam, prelude::*};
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
        widgets::{centred_on, centred_row, fill, prose},
    },
    view::{Framing, Stage},
};

/// The most problems that are marked on the board.
const MOST_MARKED: usize = 40;
/// The least size of a problem's mark, in UI units.
const SMALLEST_MARK: f32 = 12.0;
const WARNING_ICON: &str = "icons/warning";
const TICK_ICON: &str = "icons/tick";

pub(super) fn plugin(app: &mut App) {
    let marks_outdated = findings_changed
        .or_eager(resource_changed::<Framing>)
        .or_eager(resource_changed::<Stage>)
        .or_eager(resource_changed::<LastDevice>);
    let verdict_outdated = findings_changed.or_eager(resource_changed::<Proof>);
    app.add_systems(
        Update,
        (
            draw_marks.run_if(marks_outdated),
            draw_verdict.run_if(verdict_outdated),
        )
            .in_set(Ui::Draw)
            .run_if(in_state(Menu::Editor)),
    );
}

/// A run condition: whether anything has changed that both the marks and the verdict depend on.
fn findings_changed(problems: Res<Problems>, cursor: Res<BoardCursor>, theme: Res<Theme>) -> bool {
    problems.is_changed() || cursor.is_changed() || theme.is_changed()
}

/// Says how the level stands, with the name of an icon if there is one to show.
///
/// A problem at the cursor comes before anything else.
pub(in crate::ui) fn verdict(
    problems: &Problems,
    proof: Proof,
    cursor: Option<Cell>,
) -> (Option<&'static str>, Phrase) {
    for &(cell, words) in &problems.on_board {
        if Some(cell) == cursor {
            return (Some(WARNING_ICON), words.into());
        }
    }
    // A problem that does not stand in the way of a win is only marked on the board.
    let can_be_won = matches!(proof, Proof::Solved(_) | Proof::CanBeWon);
    if !can_be_won && let Some(problem) = problems.first() {
        return (Some(WARNING_ICON), problem);
    }

    match proof {
        Proof::Solved(count) => {
            let turns = phrase!("turns", count);
            (Some(TICK_ICON), phrase!("proof.solved", turns))
        }
        Proof::CanBeWon => (Some(TICK_ICON), "proof.can-be-won".into()),
        Proof::Impossible => (Some(WARNING_ICON), "proof.impossible".into()),
        Proof::Searching => (None, "proof.searching".into()),
        Proof::Unknown => (None, "proof.unknown".into()),
        Proof::NoGoal => (None, "proof.no-goal".into()),
        Proof::NothingToDraw => (None, "proof.nothing-to-draw".into()),
        Proof::HasRivals => (None, "proof.has-rivals".into()),
    }
}

fn draw_verdict(
    problems: Res<Problems>,
    proof: Res<Proof>,
    cursor: Res<BoardCursor>,
    areas: Res<Areas>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let (icon, words) = verdict(&problems, *proof, Some(cursor.cell));
    fill(&mut commands, areas.proof, centred_row(8.0), |line| {
        if let Some(name) = icon {
            line.spawn(picture(Picture::named(name), 24.0));
            line.spawn(prose(words, 17.0, theme.text));
        } else {
            line.spawn(prose(words, 17.0, theme.dim_text));
        }
    });
}

/// Converts from the drawn world to UI units on the canvas.
#[derive(SystemParam)]
struct CanvasSpace<'w> {
    framing: Res<'w, Framing>,
    stage: Res<'w, Stage>,
    scale: Res<'w, UiScale>,
}

impl CanvasSpace<'_> {
    fn cell_size(&self) -> f32 {
        self.framing.cell / self.scale.0
    }

    /// A square node whose middle is over this point of the drawn world.
    fn square_at(&self, point: Vec2, side: f32) -> Node {
        let middle = (self.framing.project(point) - self.stage.area.min) / self.scale.0;
        centred_on(middle, side)
    }
}

/// Draws a warning in the corner of each cell that has a problem, and a frame round the cursor.
fn draw_marks(
    canvas: Single<Entity, With<Canvas>>,
    problems: Res<Problems>,
    cursor: Res<BoardCursor>,
    device: Res<LastDevice>,
    space: CanvasSpace,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let mut canvas = commands.entity(*canvas);
    canvas.despawn_children();

    let cell_size = space.cell_size();
    let mark_size = (cell_size / 2.0).max(SMALLEST_MARK);
    for &(cell, _) in problems.on_board.iter().take(MOST_MARKED) {
        let corner = space.square_at(cell.centre() + Vec2::splat(0.3), mark_size);
        let warning = placed_picture(Picture::named(WARNING_ICON), corner);
        canvas.with_child((Name::new("Problem"), warning));
    }

    let shows_cursor = match *device {
        LastDevice::Mouse => true,
        LastDevice::Touch => false,
        LastDevice::Keyboard | LastDevice::Pad(_) => cursor.has_focus,
    };
    if shows_cursor {
        let frame = Node {
            border: UiRect::all(px(2.5)),
            border_radius: BorderRadius::all(px(cell_size / 5.0)),
            ..space.square_at(cursor.cell.centre(), cell_size + 5.0)
        };
        canvas.with_child((Name::new("Cursor"), frame, BorderColor::all(theme.text)));
    }
}
