//! Draws with a finger or the mouse, and moves a board that is zoomed in.

use bevy::{input::touch::TouchPhase, prelude::*};
use coil_rules::grid::{Cell, Grid};

use super::BoardCursor;
use crate::{
    editor::{Draft, Paint, Tool, Toolbox},
    input::{Gesture, Target},
    screen::Menu,
    ui::{areas::Areas, layout::Zoom},
    view::{Framing, Stage},
};

/// In logical pixels. With the zoom tool, a longer stroke moves the board.
const TAP_SLACK: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Editor), open)
        .add_observer(draw.run_if(in_state(Menu::Editor)));
}

/// It covers the board, and holds the marks on it.
#[derive(Component)]
#[require(Name::new("Canvas"), Target::Canvas)]
pub(super) struct Canvas;

pub(super) fn nearest_on(grid: Grid, cell: Cell) -> Cell {
    Cell::new(
        cell.x.clamp(0, grid.width - 1),
        cell.y.clamp(0, grid.height - 1),
    )
}

/// The same draft is found as it was left.
fn open(
    (areas, draft): (Res<Areas>, Res<Draft>),
    (mut cursor, mut zoom): (ResMut<BoardCursor>, ResMut<Zoom>),
    mut last_draft: Local<Option<u64>>,
    mut commands: Commands,
) {
    let grid = draft.mode.grid();
    if last_draft.replace(draft.id) != Some(draft.id) {
        (cursor.cell, zoom.0) = (Cell::new(grid.width / 2, grid.height / 2), None);
    }
    *cursor = BoardCursor {
        cell: nearest_on(grid, cursor.cell),
        has_focus: true,
    };
    let node = Node {
        width: percent(100),
        height: percent(100),
        overflow: Overflow::clip(),
        ..default()
    };
    commands.spawn((
        Canvas,
        node,
        DespawnOnExit(Menu::Editor),
        ChildOf(areas.board),
    ));
}

fn draw(
    gesture: On<Gesture>,
    (framing, stage, draft, toolbox): (Res<Framing>, Res<Stage>, Res<Draft>, Res<Toolbox>),
    (mut cursor, mut zoom): (ResMut<BoardCursor>, ResMut<Zoom>),
    // Where a stroke of the zoom tool began, and what was in the middle then.
    mut grip: Local<(Vec2, Vec2)>,
    mut commands: Commands,
) {
    let Gesture::Draw { at, phase } = *gesture else {
        return;
    };
    let cell = nearest_on(draft.mode.grid(), framing.cell_at(at));
    cursor.set_if_neq(BoardCursor { cell, ..*cursor });
    let (start, middle) = *grip;
    match (phase, toolbox.tool == Tool::Zoom) {
        (None, _) | (Some(TouchPhase::Canceled), true) => {}
        (Some(TouchPhase::Started), false) => {
            // A line may have been begun with the keys.
            commands.trigger(Paint::Cancel);
            commands.trigger(Paint::Begin(cell));
        }
        (Some(TouchPhase::Moved), false) => commands.trigger(Paint::Extend(cell)),
        (Some(TouchPhase::Ended), false) => commands.trigger(Paint::End),
        (Some(TouchPhase::Canceled), false) => commands.trigger(Paint::Cancel),
        (Some(TouchPhase::Started), true) => *grip = (at, framing.unproject(stage.area.center())),
        (Some(TouchPhase::Ended), true) if at.distance(start) <= TAP_SLACK => {
            zoom.0 = zoom.0.xor(Some(cell.centre()))
        }
        (Some(_), true) => {
            zoom.0 = zoom
                .0
                .map(|_| middle + framing.unproject(start) - framing.unproject(at))
        }
    }
}
