//! Reads the keyboard, and queues an [`Input`] for each key that is pressed. `queue.rs` hands
//! those to the game, later in the same frame.
//!
//! Most Bevy games ask the `ButtonInput<KeyCode>` resource which keys were just pressed. That loses
//! the order of two presses in one frame, and in Snake "up, left" is not "left, up". So this reads
//! Bevy's `KeyboardInput` messages, which come in the order in which the keys went down and up.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{
    Bindings, Control, Input, InputCapture, InputQueue, LastDevice, Reading, TextEntry,
    gesture::typed_by, modifiers::HeldModifiers,
};

pub(super) fn plugin(app: &mut App) {
    // `PreUpdate` runs early in each frame, and `Reading::Devices` is the step for reading devices.
    app.add_systems(PreUpdate, read_keys.in_set(Reading::Devices));
}

pub(super) fn read_keys(
    // A `MessageReader` gives the messages that have come since this system last ran.
    mut keys: MessageReader<KeyboardInput>,
    // The other parameters are Coil's own resources. This one is the table of which key means what.
    bindings: Res<Bindings>,
    // This one remembers whether Ctrl, Alt or Cmd is down.
    mut modifiers: ResMut<HeldModifiers>,
    // This one says whether the inspector window is using the keyboard.
    capture: Res<InputCapture>,
    // This one exists only while the player types a name, hence the `Option`.
    text_entry: Option<Res<TextEntry>>,
    // This one decides whether the hints on the screen name keys, pad buttons or swipes.
    mut last_device: ResMut<LastDevice>,
    mut queue: ResMut<InputQueue>,
) {
    for key in keys.read() {
        if HeldModifiers::is_modifier(key) {
            modifiers.update(key);
            continue;
        }
        if !key.state.is_pressed() || capture.keyboard {
            continue;
        }

        // While the player types a name, W is a letter and does not mean "up". Coil calls
        // any input that is not a plain press, such as a typed letter, a gesture.
        if text_entry.is_some()
            && let Some(typed) = typed_by(key, &modifiers)
        {
            queue.push_gesture(typed);
            continue;
        }

        // A `KeyCode` is a place on the keyboard, whatever letter is printed there.
        let control = Control::Key(key.key_code);
        let action = if modifiers.is_empty() {
            bindings.action(control)
        } else if let Some(shortcut) = bindings.shortcut(key) {
            // It is one of Coil's few shortcuts, such as Ctrl+Z, which go by the letter.
            Some(shortcut)
        } else {
            // It is a shortcut of the operating system or the browser, such as Ctrl+R.
            continue;
        };

        let mut input = Input::new(control, action);
        // The operating system repeats a key while it is held down.
        input.repeat = key.repeat;
        queue.push_input(input);
        // Bevy counts any write to a resource as a change, on which the hints are redrawn.
        // `set_if_neq` writes only a different value.
        last_device.set_if_neq(LastDevice::Keyboard);
    }
}
