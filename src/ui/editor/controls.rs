//! Draws with keys or a pad, and answers the editor's shortcuts.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::keyfile::word;

use super::{
    BoardCursor,
    canvas::nearest_on,
    palette::{BRUSHES, Pick, TOOLS},
};
use crate::{
    editor::{Draft, EditLevel, Paint, Tool, Toolbox, TryLevel},
    input::{Action, Control, Input, Reading},
    screen::Menu,
    session::PlayKind,
    ui::{
        layout::Zoom,
        menu::{FocusItem, cycle},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PenDown>()
        .add_observer(answer_shortcuts.run_if(in_state(Menu::Editor)))
        .add_observer(work_on_board.run_if(in_state(Menu::Editor)))
        .add_systems(PreUpdate, lift_pen.after(Reading::Respond));
}

/// The key or button that holds the pen on the board.
#[derive(Resource, Default)]
struct PenDown(Option<Control>);

#[derive(SystemParam)]
struct Pen<'w, 's> {
    down: ResMut<'w, PenDown>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    pads: Query<'w, 's, &'static Gamepad>,
}

impl Pen<'_, '_> {
    fn lift_if_released(&mut self, commands: &mut Commands) {
        let is_released = |control: &mut Control| match *control {
            Control::Key(key) => !self.keys.pressed(key),
            Control::PadButton(pad, button) => {
                !self.pads.get(pad).is_ok_and(|pad| pad.pressed(button))
            }
            _ => true,
        };
        if self.down.0.take_if(is_released).is_some() {
            commands.trigger(Paint::End);
        }
    }
}

fn lift_pen(mut pen: Pen, mut commands: Commands) {
    pen.lift_if_released(&mut commands);
}

fn answer_shortcuts(mut input: On<Input>, toolbox: Res<Toolbox>, mut commands: Commands) {
    use {Control::*, GamepadButton as Pad, KeyCode::*};
    let brush = |by| {
        let at = BRUSHES
            .iter()
            .position(|own| own.kind() == toolbox.brush.kind())
            .unwrap_or(0);
        Pick::Brush(BRUSHES[cycle(at, by, BRUSHES.len())])
    };
    let pick = match (input.action, input.control) {
        (Some(Action::Undo), _) if toolbox.is_painting() => return commands.trigger(Paint::Cancel),
        _ if toolbox.is_painting() => return,
        (Some(Action::Undo), _) => return commands.trigger(EditLevel::Undo),
        (Some(Action::Redo), _) | (None, PadButton(_, Pad::North)) => {
            return commands.trigger(EditLevel::Redo);
        }
        _ if input.repeat => return,
        (Some(Action::Pause), _) => {
            input.claim();
            return commands.trigger(TryLevel(PlayKind::Trial));
        }
        (None, Key(KeyQ) | PadButton(_, Pad::LeftTrigger)) => brush(-1),
        (None, Key(KeyE) | PadButton(_, Pad::RightTrigger)) => brush(1),
        (None, Key(KeyF) | PadButton(_, Pad::RightTrigger2)) => {
            Pick::Tool(TOOLS[cycle(toolbox.tool as usize, 1, TOOLS.len())])
        }
        _ => return,
    };
    commands.trigger(pick);
    commands.trigger(FocusItem(match pick {
        Pick::Brush(brush) => brush.id(),
        Pick::Tool(tool) => format!("tool-{}", word(&tool)),
        Pick::NextSymmetry => return,
    }));
}

fn work_on_board(
    mut input: On<Input>,
    (draft, toolbox): (Res<Draft>, Res<Toolbox>),
    (mut cursor, mut zoom, mut pen): (ResMut<BoardCursor>, ResMut<Zoom>, Pen),
    mut commands: Commands,
) {
    if input.control == Control::Key(KeyCode::Tab) && input.action.is_none() {
        commands.trigger(Paint::Cancel);
        cursor.has_focus ^= true;
    }
    if !cursor.has_focus || matches!(input.control, Control::ScreenButton | Control::Swipe) {
        return;
    }
    pen.lift_if_released(&mut commands);
    match (input.action, input.direction()) {
        (_, Some(way)) => {
            cursor.cell = nearest_on(draft.mode.grid(), cursor.cell.shifted(way, 1));
            zoom.0 = zoom.0.map(|_| cursor.cell.centre());
            commands.trigger(Paint::Extend(cursor.cell));
        }
        (Some(Action::Confirm | Action::Back), _) if input.repeat => {}
        (Some(Action::Confirm), _) => match toolbox.tool {
            Tool::Zoom => zoom.0 = zoom.0.xor(Some(cursor.cell.centre())),
            // A line or a box has a press for each end.
            Tool::Line | Tool::Box if toolbox.is_painting() => commands.trigger(Paint::End),
            Tool::Line | Tool::Box => commands.trigger(Paint::Begin(cursor.cell)),
            Tool::Pen | Tool::Fill => {
                commands.trigger(Paint::Begin(cursor.cell));
                pen.down.0 = Some(input.control);
            }
        },
        (Some(Action::Back), _) if toolbox.is_painting() => commands.trigger(Paint::Cancel),
        (Some(Action::Back), _) => cursor.has_focus = false,
        _ => return,
    }
    input.claim();
}
