//! Turns keys, pads, fingers and the mouse into [`Input`] events, which are the same for all.
//!
//! Each device has a file with a system that reads it, and adds what it finds to a queue. Once a
//! frame, `queue.rs` *triggers* those events in order. That runs each *observer* of `Input`: a
//! system that was added with `add_observer`, and takes `On<Input>`. An observer asks for the
//! event's [`Action`], and need not care which device it came from.
//!
//! Read `keyboard.rs` next. `session/steering.rs` has the observer that works out whose key it was,
//! and steers their snake.

// One file for each device.
mod gamepad;
mod keyboard;
mod pointer;

// What they share, and the finer points such as rebinding, typing and scrolling.
mod bindings;
mod devices;
mod gesture;
mod held;
mod layout;
mod modifiers;
mod presence;
mod queue;
mod typing;

use bevy::{input::InputSystems, prelude::*};
use coil_rules::grid::Direction;

// The names that the rest of the game needs from those files. Nothing below uses them.
pub(crate) use self::{
    bindings::{Bindings, follow_settings},
    devices::{Cluster, InputCapture, LastDevice},
    gesture::{Gesture, Target},
    held::HeldControls,
    layout::KeyboardLayout,
    presence::PlayerLeft,
    queue::{InputQueue, ScreenChanges, UnclaimedInput},
    typing::{FinishTyping, TextEntry, TextKind, Typed},
};

/// Any function that takes `&mut App` is a plugin, and a plugin can add other plugins.
pub(crate) fn plugin(app: &mut App) {
    // Bevy runs `PreUpdate` early in each frame, before the snakes move. So a press counts in the
    // very frame that reads it. `configure_sets` orders the two steps, and puts both after
    // `InputSystems`, which are Bevy's own systems that poll the devices.
    let steps = (Reading::Devices, Reading::Respond).chain();
    app.configure_sets(PreUpdate, steps.after(InputSystems));

    app.add_plugins((keyboard::plugin, gamepad::plugin, pointer::plugin));
    app.add_plugins((
        bindings::plugin,
        devices::plugin,
        held::plugin,
        layout::plugin,
        modifiers::plugin,
        presence::plugin,
        queue::plugin,
        typing::plugin,
    ));
}

/// The two steps of handling input. Each is a *system set*: a label by which systems are ordered.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reading {
    /// The devices are read, and their inputs are queued.
    Devices,
    /// The queued inputs are triggered.
    Respond,
}

/// The player has pressed something.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Input {
    /// What was pressed.
    pub control: Control,
    /// What that means, or `None` if the control is bound to nothing.
    pub action: Option<Action>,
    /// Whether it comes from holding the control down. Menus follow such repeats, and steering does
    /// not.
    pub repeat: bool,
    /// Whether an observer has used it up.
    is_claimed: bool,
}

impl Input {
    fn new(control: Control, action: Option<Action>) -> Self {
        Self {
            control,
            action,
            repeat: false,
            is_claimed: false,
        }
    }

    /// Keeps the input from the menus, as steering does with an arrow key.
    ///
    /// Menus do not observe `Input`, but a second event, `UnclaimedInput`, which `queue.rs`
    /// triggers afterwards only if nobody has called this.
    pub fn claim(&mut self) {
        self.is_claimed = true;
    }

    /// The direction that was pressed, if any.
    pub fn direction(self) -> Option<Direction> {
        self.action?.direction()
    }
}

/// Something that the player can press. In Bevy each pad is an entity, which tells the pads apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Key(KeyCode),
    PadButton(Entity, GamepadButton),
    Stick(Entity),
    /// A button that is drawn on the screen, for a finger or the mouse.
    ScreenButton,
    Swipe,
    /// A tap or click on nothing in particular.
    Tap,
}

impl Control {
    /// The pad that it is part of, if any.
    pub fn pad(self) -> Option<Entity> {
        match self {
            Self::PadButton(pad, _) | Self::Stick(pad) => Some(pad),
            _ => None,
        }
    }
}

/// What a control means. The player can choose which key or button means what.
///
/// `Reflect` lets the settings file store an action by its name.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Restart,
    Mute,
    Undo,
    Hint,
    Redo,
    Paste,
}

impl Action {
    /// The direction in which it steers, if it is one of the first four.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

impl From<Direction> for Action {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}
