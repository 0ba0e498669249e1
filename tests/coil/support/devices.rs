//! Fake keys, pads, fingers, mouse and window. Each writes the raw messages that the engine would
//! get from the system, so the game's own input code is tested too.

use std::fs;

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::{WindowCloseRequested, WindowEvent, WindowFocused, WindowResized},
};

use super::Game;

/// The letter that is sent with a key whose letter does not matter.
const NO_LETTER: &str = "?";

impl Game {
    /// Writes a message as `bevy_winit` does: once as its own type, and once as a `WindowEvent`.
    pub fn send(&mut self, message: impl Message + Clone + Into<WindowEvent>) -> &mut Self {
        let world = self.app.world_mut();
        world.write_message(message.clone());
        world.write_message::<WindowEvent>(message.into());
        self
    }

    /// Builds the message for a press of the key in this place, on a layout where it is this
    /// letter.
    fn key_press(&self, key_code: KeyCode, letter: &str) -> KeyboardInput {
        KeyboardInput {
            key_code,
            logical_key: Key::Character(letter.into()),
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: self.window,
        }
    }

    /// Presses the key in this place, on a layout where it is this letter. No frame runs.
    pub fn hold_as(&mut self, key: KeyCode, letter: &str) -> &mut Self {
        self.send(self.key_press(key, letter))
    }

    /// Presses a key of a QWERTY keyboard, and keeps it down. No frame runs.
    pub fn hold(&mut self, key: KeyCode) -> &mut Self {
        let name = format!("{key:?}");
        let letter = name.strip_prefix("Key").unwrap_or(NO_LETTER).to_lowercase();
        self.hold_as(key, &letter)
    }

    /// Sends one of the repeats that the system makes while a key is held. No frame runs.
    pub fn repeat(&mut self, key: KeyCode) -> &mut Self {
        self.send(KeyboardInput {
            repeat: true,
            ..self.key_press(key, NO_LETTER)
        })
    }

    /// Lets go of a key. No frame runs.
    pub fn release(&mut self, key: KeyCode) -> &mut Self {
        self.release_as(key, NO_LETTER)
    }

    fn release_as(&mut self, key: KeyCode, letter: &str) -> &mut Self {
        self.send(KeyboardInput {
            state: ButtonState::Released,
            ..self.key_press(key, letter)
        })
    }

    /// Presses and releases the key in this place, on a layout where it is this letter.
    pub fn type_key(&mut self, key: KeyCode, letter: &str) -> &mut Self {
        self.hold_as(key, letter).release_as(key, letter).frames(1)
    }

    /// Types a letter in each frame. Each comes from the key in W's place, which must not move the
    /// focus.
    pub fn type_slowly(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.send(KeyboardInput {
                key_code: KeyCode::KeyW,
                logical_key: Key::Dead(None),
                state: ButtonState::Pressed,
                text: Some(letter.to_string().into()),
                repeat: false,
                window: self.window,
            });
            self.frames(1);
        }
        self
    }

    /// Tells the game that its window has gained or lost the focus.
    pub fn set_focus(&mut self, focused: bool) -> &mut Self {
        self.send(WindowFocused {
            window: self.window,
            focused,
        })
        .frames(1)
    }

    /// Closes the window, and runs frames until the game exits.
    pub fn quit(&mut self) -> &mut Self {
        self.send(WindowCloseRequested {
            window: self.window,
        })
        .until(|game| game.app.should_exit().is_some())
    }

    /// Presses and releases each key, all within one frame.
    pub fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.hold(key).release(key);
        }
        self.frames(1)
    }

    /// Presses and releases a key, and runs a frame.
    pub fn key(&mut self, key: KeyCode) -> &mut Self {
        self.keys(&[key])
    }

    /// Connects a new pad, and returns its entity.
    pub fn plug_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect_pad(pad);
        pad
    }

    /// Connects a pad. One that was disconnected comes back as the same device.
    pub fn connect_pad(&mut self, pad: Entity) -> &mut Self {
        let connection = GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: None,
            product_id: None,
        };
        self.send_connection(pad, connection)
    }

    pub fn disconnect_pad(&mut self, pad: Entity) -> &mut Self {
        self.send_connection(pad, GamepadConnection::Disconnected)
    }

    fn send_connection(&mut self, pad: Entity, connection: GamepadConnection) -> &mut Self {
        let event = GamepadConnectionEvent::new(pad, connection);
        let world = self.app.world_mut();
        world.write_message(event.clone());
        world.write_message(RawGamepadEvent::Connection(event));
        self.frames(1)
    }

    /// Presses and releases a pad's button, and runs a frame.
    pub fn button(&mut self, pad: Entity, button: GamepadButton) -> &mut Self {
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::Button(event));
        }
        self.frames(1)
    }

    /// Moves a pad's left stick to this position, and runs a frame.
    pub fn stick(&mut self, pad: Entity, x: f32, y: f32) -> &mut Self {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            let event = RawGamepadAxisChangedEvent::new(pad, axis, value);
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::Axis(event));
        }
        self.frames(1)
    }

    /// Sends one phase of a finger's touch. No frame runs.
    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id: 0,
        })
    }

    /// Puts a finger down, moves it through the points and lifts it.
    pub fn stroke(&mut self, points: &[Vec2]) -> &mut Self {
        self.touch(TouchPhase::Started, points[0]);
        for &point in &points[1..] {
            self.touch(TouchPhase::Moved, point);
        }
        self.touch(TouchPhase::Ended, points[points.len() - 1])
            .frames(2)
    }

    /// Taps the middle of the UI node that has this text or name.
    #[track_caller]
    pub fn tap(&mut self, what: &str) -> &mut Self {
        let middle = self.place_of(what).center();
        self.stroke(&[middle])
    }

    /// Moves the mouse to this position in the window, and clicks.
    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        let window = self.window;
        self.send(CursorMoved {
            window,
            position,
            delta: Some(Vec2::ONE),
        })
        .frames(2);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            })
            .frames(1);
        }
        self.frames(1)
    }

    /// Resizes the window, and runs enough frames for the layout to follow.
    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set(width, height);
        self.send(WindowResized {
            window: self.window,
            width,
            height,
        })
        .frames(3)
    }

    /// Drops a file with this name and these contents on the window.
    pub fn drop_file(&mut self, name: &str, contents: &str) -> &mut Self {
        self.drop_files(&[(name, contents)])
    }

    /// Drops several files at once, each given as its name and its contents. They are written to
    /// the top of the data folder, where the game does not look for such files by itself.
    pub fn drop_files(&mut self, files: &[(&str, &str)]) -> &mut Self {
        for (name, contents) in files {
            let path_buf = self.folder.path().join(name);
            fs::write(&path_buf, contents).unwrap();
            self.send(FileDragAndDrop::DroppedFile {
                window: self.window,
                path_buf,
            });
        }
        self.frames(3)
    }
}
