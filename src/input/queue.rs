//! Collects what the devices have read in a frame, and triggers it as events, one by one.

use bevy::prelude::*;

use super::{Gesture, Input, Reading};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>();
    app.init_resource::<ScreenChanges>();
    app.add_systems(PreUpdate, trigger_queued_inputs.in_set(Reading::Respond));
}

/// Follows an [`Input`] that no observer has claimed. Menus and shortcuts observe this.
#[derive(Event, Clone, Copy, Deref)]
pub(crate) struct UnclaimedInput(pub Input);

/// Counts the changes of screen. A held key or a double tap that began before a change was not
/// meant for the screen after it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct ScreenChanges(pub u64);

/// What the devices have read in this frame, in order.
#[derive(Resource, Default)]
pub(crate) struct InputQueue(Vec<Queued>);

enum Queued {
    Input(Input),
    Gesture(Gesture),
}

impl InputQueue {
    pub(super) fn push_input(&mut self, input: Input) {
        self.0.push(Queued::Input(input));
    }

    /// Acts as if a button on the screen had been pressed.
    #[cfg(target_arch = "wasm32")]
    pub fn press_on_screen(&mut self, action: super::Action) {
        self.push_input(Input::new(super::Control::ScreenButton, Some(action)));
    }

    pub(super) fn push_gesture(&mut self, gesture: Gesture) {
        self.0.push(Queued::Gesture(gesture));
    }

    /// The inputs that are about to be triggered.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.0.iter().filter_map(|queued| match queued {
            Queued::Input(input) => Some(*input),
            Queued::Gesture(_) => None,
        })
    }
}

impl Queued {
    /// Whether this makes the one just before it needless. Repeats and slides pile up during a slow
    /// frame, and answering each would make the next frame slower still.
    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Input(input), Self::Input(earlier)) => input.repeat && input == earlier,
            (Self::Gesture(Gesture::Slide { .. }), Self::Gesture(Gesture::Slide { .. })) => true,
            _ => false,
        }
    }
}

/// Triggers each queued event, and lets the game respond in full before the next.
///
/// Bevy changes states once a frame. This system takes the whole `World` so that it can change them
/// between two inputs: Enter and then Up in one slow frame first leaves the menu, and then steers.
fn trigger_queued_inputs(world: &mut World, mut screen_at_last_press: Local<ScreenChanges>) {
    if world.resource::<InputQueue>().0.is_empty() {
        return;
    }
    let queue = std::mem::take(&mut world.resource_mut::<InputQueue>().0);
    for (index, queued) in queue.iter().enumerate() {
        if queue
            .get(index + 1)
            .is_some_and(|next| next.replaces(queued))
        {
            continue;
        }
        world.run_schedule(StateTransition);
        let screen = *world.resource::<ScreenChanges>();
        match *queued {
            Queued::Input(input) => {
                let is_held_from_earlier_screen = input.repeat && *screen_at_last_press != screen;
                if !is_held_from_earlier_screen {
                    *screen_at_last_press = screen;
                    trigger_input(world, input);
                }
            }
            Queued::Gesture(gesture) => world.trigger(gesture),
        }
        world.flush();
    }
}

fn trigger_input(world: &mut World, mut input: Input) {
    // `trigger_ref` only lends the event to the observers, so their claim can be read afterwards.
    world.trigger_ref(&mut input);
    world.flush();
    if !input.is_claimed {
        world.trigger(UnclaimedInput(input));
    }
}
