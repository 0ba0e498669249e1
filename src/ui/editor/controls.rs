//! Draws with keys or a pad, and answers the editor's shortcuts.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    BoardCursor,
    canvas::nearest_on,
    palette::{BRUSHES, Pick, TOOLS},
};
use crate::{
    editor::{Brush, Draft, EditLevel, Paint, Tool, Toolbox, TryLevel},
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

/// The pen, with the devices that may be holding it down.
#[derive(SystemParam)]
struct Pen<'w, 's> {
    down: ResMut<'w, PenDown>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    pads: Query<'w, 's, &'static Gamepad>,
}

impl Pen<'_, '_> {
    /// Ends the stroke if the key or button that began it has been let go.
    fn lift_if_released(&mut self, commands: &mut Commands) {
        if let Some(control) = self.down.0
            && !self.is_held(control)
        {
            self.down.0 = None;
            commands.trigger(Paint::End);
        }
    }

    fn is_held(&self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys.pressed(key),
            Control::PadButton(pad, button) => {
                self.pads.get(pad).is_ok_and(|pad| pad.pressed(button))
            }
            _ => false,
        }
    }
}

fn lift_pen(mut pen: Pen, mut commands: Commands) {
    pen.lift_if_released(&mut commands);
}

/// Undoes, redoes, tries the level, and steps through the brushes and tools.
fn answer_shortcuts(mut input: On<Input>, toolbox: Res<Toolbox>, mut commands: Commands) {
    // In the middle of a stroke the only shortcut is Undo, which takes that stroke back.
    if toolbox.is_painting() {
        if input.action == Some(Action::Undo) {
            commands.trigger(Paint::Cancel);
        }
        return;
    }

    let is_north_button = matches!(input.control, Control::PadButton(_, GamepadButton::North));
    match input.action {
        Some(Action::Undo) => commands.trigger(EditLevel::Undo),
        Some(Action::Redo) => commands.trigger(EditLevel::Redo),
        None | Some(Action::Hint) if is_north_button => commands.trigger(EditLevel::Redo),
        Some(Action::Pause) if !input.repeat => {
            input.claim();
            commands.trigger(TryLevel(PlayKind::Trial));
        }
        // These keys are shortcuts only while the player has given them no action.
        None if !input.repeat => pick_by_shortcut(input.control, &toolbox, &mut commands),
        _ => {}
    }
}

/// Picks the brush or tool that this key or button steps to, and moves the palette's focus there.
fn pick_by_shortcut(control: Control, toolbox: &Toolbox, commands: &mut Commands) {
    match control {
        Control::Key(KeyCode::KeyQ) | Control::PadButton(_, GamepadButton::LeftTrigger) => {
            step_brush(toolbox.brush, -1, commands);
        }
        Control::Key(KeyCode::KeyE) | Control::PadButton(_, GamepadButton::RightTrigger) => {
            step_brush(toolbox.brush, 1, commands);
        }
        Control::Key(KeyCode::KeyF) | Control::PadButton(_, GamepadButton::RightTrigger2) => {
            let tool = TOOLS[cycle(toolbox.tool as usize, 1, TOOLS.len())];
            commands.trigger(Pick::Tool(tool));
            commands.trigger(FocusItem(tool.id()));
        }
        _ => {}
    }
}

fn step_brush(in_use: Brush, by: i32, commands: &mut Commands) {
    let index = BRUSHES
        .iter()
        .position(|brush| brush.kind() == in_use.kind())
        .unwrap_or(0);
    let brush = BRUSHES[cycle(index, by, BRUSHES.len())];
    commands.trigger(Pick::Brush(brush));
    commands.trigger(FocusItem(brush.id()));
}

/// Moves the cursor and paints under it, while the board has the focus. It claims the inputs that
/// it uses, so that they do not reach the palette.
fn work_on_board(
    mut input: On<Input>,
    draft: Res<Draft>,
    toolbox: Res<Toolbox>,
    mut cursor: ResMut<BoardCursor>,
    mut zoom: ResMut<Zoom>,
    mut pen: Pen,
    mut commands: Commands,
) {
    if input.control == Control::Key(KeyCode::Tab) && input.action.is_none() {
        commands.trigger(Paint::Cancel);
        cursor.has_focus = !cursor.has_focus;
    }
    if !cursor.has_focus || matches!(input.control, Control::ScreenButton | Control::Swipe) {
        return;
    }
    pen.lift_if_released(&mut commands);

    if let Some(direction) = input.direction() {
        cursor.cell = nearest_on(draft.mode.grid(), cursor.cell.shifted(direction, 1));
        zoom.pan_to(cursor.cell.centre());
        commands.trigger(Paint::Extend(cursor.cell));
        input.claim();
        return;
    }

    match input.action {
        Some(Action::Confirm | Action::Back) if input.repeat => {}
        Some(Action::Confirm) => match toolbox.tool {
            Tool::Zoom => zoom.toggle(cursor.cell.centre()),
            // A line or a box takes a press for each end.
            Tool::Line | Tool::Box if toolbox.is_painting() => commands.trigger(Paint::End),
            Tool::Line | Tool::Box => commands.trigger(Paint::Begin(cursor.cell)),
            // These paint for as long as the key is held.
            Tool::Pen | Tool::Fill => {
                commands.trigger(Paint::Begin(cursor.cell));
                pen.down.0 = Some(input.control);
            }
        },
        Some(Action::Back) if toolbox.is_painting() => commands.trigger(Paint::Cancel),
        Some(Action::Back) => cursor.has_focus = false,
        _ => return,
    }
    input.claim();
}
