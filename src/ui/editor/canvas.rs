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

/// With the zoom tool, a stroke of up to this many logical pixels is a tap. A longer one is a drag.
const TAP_SLACK: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Editor), (reset_cursor, spawn_canvas))
        .add_observer(draw.run_if(in_state(Menu::Editor)))
        .add_observer(zoom_or_pan.run_if(in_state(Menu::Editor)));
}

/// The node that covers the board, takes the strokes, and holds the marks.
#[derive(Component)]
#[require(Name::new("Canvas"), Target::Canvas)]
pub(super) struct Canvas;

/// The cell of the grid that is nearest to one that may lie outside it.
pub(super) fn nearest_on(grid: Grid, cell: Cell) -> Cell {
    Cell::new(
        cell.x.clamp(0, grid.width - 1),
        cell.y.clamp(0, grid.height - 1),
    )
}

/// Starts in the middle of a new draft, zoomed out. The same draft is found as it was left.
fn reset_cursor(
    draft: Res<Draft>,
    mut cursor: ResMut<BoardCursor>,
    mut zoom: ResMut<Zoom>,
    mut last_draft: Local<Option<u64>>,
) {
    let grid = draft.mode.grid();
    if *last_draft != Some(draft.id) {
        *last_draft = Some(draft.id);
        cursor.cell = Cell::new(grid.width / 2, grid.height / 2);
        zoom.0 = None;
    }
    // The board may have been made smaller since.
    cursor.cell = nearest_on(grid, cursor.cell);
    cursor.has_focus = true;
}

fn spawn_canvas(areas: Res<Areas>, mut commands: Commands) {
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

/// Moves the cursor with the pointer, and turns its strokes into [`Paint`] events.
fn draw(
    gesture: On<Gesture>,
    framing: Res<Framing>,
    draft: Res<Draft>,
    toolbox: Res<Toolbox>,
    mut cursor: ResMut<BoardCursor>,
    mut commands: Commands,
) {
    let Gesture::Draw { at, phase } = *gesture else {
        return;
    };
    let cell = nearest_on(draft.mode.grid(), framing.cell_at(at));
    if cursor.cell != cell {
        cursor.cell = cell;
    }
    if toolbox.tool == Tool::Zoom {
        return;
    }

    match phase {
        // The mouse is only hovering.
        None => {}
        Some(TouchPhase::Started) => {
            // A line may have been begun with the keys.
            commands.trigger(Paint::Cancel);
            commands.trigger(Paint::Begin(cell));
        }
        Some(TouchPhase::Moved) => commands.trigger(Paint::Extend(cell)),
        Some(TouchPhase::Ended) => commands.trigger(Paint::End),
        Some(TouchPhase::Canceled) => commands.trigger(Paint::Cancel),
    }
}

/// How a stroke of the zoom tool began.
#[derive(Default)]
struct DragStart {
    /// Where the pointer was, in logical pixels.
    pointer: Vec2,
    /// The point of the drawn world that was in the middle of the view.
    middle: Vec2,
}

/// Answers the zoom tool: a tap zooms in or out, and a drag moves a board that is zoomed in.
fn zoom_or_pan(
    gesture: On<Gesture>,
    framing: Res<Framing>,
    stage: Res<Stage>,
    draft: Res<Draft>,
    toolbox: Res<Toolbox>,
    mut zoom: ResMut<Zoom>,
    mut start: Local<DragStart>,
) {
    let Gesture::Draw { at, phase } = *gesture else {
        return;
    };
    if toolbox.tool != Tool::Zoom {
        return;
    }

    match phase {
        None | Some(TouchPhase::Canceled) => {}
        Some(TouchPhase::Started) => {
            start.pointer = at;
            start.middle = framing.unproject(stage.area.center());
        }
        Some(TouchPhase::Ended) if at.distance(start.pointer) <= TAP_SLACK => {
            let cell = nearest_on(draft.mode.grid(), framing.cell_at(at));
            zoom.toggle(cell.centre());
        }
        Some(TouchPhase::Moved | TouchPhase::Ended) => {
            zoom.pan_to(start.middle + framing.unproject(start.pointer) - framing.unproject(at));
        }
    }
}
