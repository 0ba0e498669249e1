//! Turns keys, pads, fingers and the mouse into one ordered stream of [`Input`] events.

mod bindings;
mod gamepad;
mod gesture;
mod keyboard;
mod layout;
mod pointer;
mod presence;

use bevy::{input::InputSystems, prelude::*};
use coil_rules::grid::Direction;

pub(crate) use self::{
    bindings::{Bindings, follow_settings},
    gesture::{Gesture, Target},
    keyboard::{Cluster, TextEntry},
    layout::KeyboardLayout,
    presence::PlayerLeft,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<LastDevice>()
        .init_resource::<InputCapture>()
        .init_resource::<ScreenChanges>()
        .configure_sets(
            PreUpdate,
            (Reading::Devices, Reading::Respond)
                .chain()
                .after(InputSystems),
        )
        .add_plugins((
            bindings::plugin,
            keyboard::plugin,
            gamepad::plugin,
            pointer::plugin,
            presence::plugin,
        ))
        .add_systems(PreUpdate, dispatch.in_set(Reading::Respond));
}

/// Both come before the fixed loop, so that a press counts in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reading {
    Devices,
    Respond,
}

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
    Redo,
    Paste,
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| Self::from(direction) == self)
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

/// What was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Key(KeyCode),
    PadButton(Entity, GamepadButton),
    Stick(Entity),
    ScreenButton,
    Swipe,
    /// A tap or click on nothing in particular.
    Tap,
}

impl Control {
    pub fn pad(self) -> Option<Entity> {
        match self {
            Self::PadButton(pad, _) | Self::Stick(pad) => Some(pad),
            _ => None,
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Input {
    pub control: Control,
    /// What the control is bound to.
    pub action: Option<Action>,
    /// Made by holding the control. Menus follow these; steering does not.
    pub repeat: bool,
    is_claimed: bool,
}

/// Follows an [`Input`] that no observer has claimed. Menus and shortcuts answer this.
#[derive(Event, Clone, Copy, Deref)]
pub(crate) struct UnclaimedInput(pub Input);

impl Input {
    fn new(control: Control, action: impl Into<Option<Action>>) -> Self {
        Self {
            control,
            action: action.into(),
            repeat: false,
            is_claimed: false,
        }
    }

    /// Keeps it from menus and shortcuts.
    pub fn claim(&mut self) {
        self.is_claimed = true;
    }

    pub fn direction(self) -> Option<Direction> {
        self.action?.direction()
    }
}

/// The device that the player used last, which decides the hints.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LastDevice {
    #[default]
    Keyboard,
    Pad(Entity),
    Mouse,
    Touch,
}

impl LastDevice {
    pub fn is_pointer(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }
}

/// Counts the changes of screen. A held key or a double tap that began before one was not meant
/// for the screen after it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct ScreenChanges(pub u64);

/// Devices that something laid over the game, such as the inspector, is using.
#[derive(Resource, Default)]
pub(crate) struct InputCapture {
    pub keyboard: bool,
    pub pointer: bool,
}

enum Queued {
    Input(Input),
    Gesture(Gesture),
}

impl Queued {
    /// Repeats and slides pile up during a slow frame. Answering each would make the next slower still.
    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Input(input), Self::Input(earlier)) => input.repeat && input == earlier,
            (Self::Gesture(Gesture::Slide { .. }), Self::Gesture(Gesture::Slide { .. })) => true,
            _ => false,
        }
    }
}

/// What the devices have read in this frame, in order.
#[derive(Resource, Default)]
pub(crate) struct InputQueue(Vec<Queued>);

impl InputQueue {
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.0.iter().filter_map(|queued| {
            if let Queued::Input(input) = *queued {
                Some(input)
            } else {
                None
            }
        })
    }
}

// States change between inputs, not once a frame, so that Enter then Up in one slow frame first
// leaves the menu and then steers.
fn dispatch(world: &mut World, mut last_press: Local<ScreenChanges>) {
    if world.resource::<InputQueue>().0.is_empty() {
        return;
    }
    let mut queue = std::mem::take(&mut world.resource_mut::<InputQueue>().0)
        .into_iter()
        .peekable();
    while let Some(queued) = queue.next() {
        if queue.peek().is_some_and(|next| next.replaces(&queued)) {
            continue;
        }
        world.run_schedule(StateTransition);
        let now = *world.resource::<ScreenChanges>();
        match queued {
            Queued::Input(input) if input.repeat && *last_press != now => {}
            Queued::Input(mut input) => {
                *last_press = now;
                world.trigger_ref(&mut input);
                world.flush();
                if !input.is_claimed {
                    world.trigger(UnclaimedInput(input));
                }
            }
            Queued::Gesture(gesture) => world.trigger(gesture),
        }
        world.flush();
    }
}
