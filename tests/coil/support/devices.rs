//! Keys, pads, fingers, the mouse and the window, as the engine's raw messages.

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

impl Game {
    pub fn send(&mut self, message: impl Message + Clone + Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(message.clone());
        self.app
            .world_mut()
            .write_message::<WindowEvent>(message.into());
        self
    }

    pub fn key_message(
        &mut self,
        key_code: KeyCode,
        letter: &str,
        state: ButtonState,
        repeat: bool,
    ) -> &mut Self {
        let logical_key = Key::Character(letter.into());
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window: self.window,
        })
    }

    pub fn hold(&mut self, key: KeyCode) -> &mut Self {
        let on_qwerty = format!("{key:?}")
            .strip_prefix("Key")
            .unwrap_or("?")
            .to_lowercase();
        self.key_message(key, &on_qwerty, ButtonState::Pressed, false)
    }

    /// Presses and releases the key in this place, on a layout where it types this.
    pub fn type_key(&mut self, key: KeyCode, letter: &str) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_message(key, letter, state, false);
        }
        self.frames(1)
    }

    pub fn set_focus(&mut self, focused: bool) -> &mut Self {
        self.send(WindowFocused {
            window: self.window,
            focused,
        })
        .frames(1)
    }

    pub fn quit(&mut self) -> &mut Self {
        self.send(WindowCloseRequested {
            window: self.window,
        })
        .until(|game| game.app.should_exit().is_some())
    }

    /// Presses and releases each key, all within one frame.
    pub fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.hold(key)
                .key_message(key, "?", ButtonState::Released, false);
        }
        self.frames(1)
    }

    pub fn key(&mut self, key: KeyCode) -> &mut Self {
        self.keys(&[key])
    }

    pub fn plug_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(pad, true);
        pad
    }

    pub fn connect(&mut self, pad: Entity, connected: bool) -> &mut Self {
        let connection = match connected {
            true => GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            },
            false => GamepadConnection::Disconnected,
        };
        let event = GamepadConnectionEvent::new(pad, connection);
        self.app.world_mut().write_message(event.clone());
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::Connection(event));
        self.frames(1)
    }

    pub fn button(&mut self, pad: Entity, button: GamepadButton) -> &mut Self {
        for value in [1.0, 0.0] {
            self.app.world_mut().write_message(RawGamepadEvent::Button(
                RawGamepadButtonChangedEvent::new(pad, button, value),
            ));
        }
        self.frames(1)
    }

    pub fn stick(&mut self, pad: Entity, x: f32, y: f32) -> &mut Self {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            self.app.world_mut().write_message(RawGamepadEvent::Axis(
                RawGamepadAxisChangedEvent::new(pad, axis, value),
            ));
        }
        self.frames(1)
    }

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
        points[1..]
            .iter()
            .for_each(|&point| _ = self.touch(TouchPhase::Moved, point));
        self.touch(TouchPhase::Ended, points[points.len() - 1])
            .frames(2)
    }

    #[track_caller]
    pub fn tap(&mut self, what: &str) -> &mut Self {
        let middle = self.place_of(what).center();
        self.stroke(&[middle])
    }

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

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.app
            .world_mut()
            .get_mut::<Window>(self.window)
            .unwrap()
            .resolution
            .set(width, height);
        self.send(WindowResized {
            window: self.window,
            width,
            height,
        })
        .frames(3)
    }

    pub fn drop_file(&mut self, name: &str, contents: &str) -> &mut Self {
        self.drop_files(&[(name, contents)])
    }

    /// All at once. They lie in the data folder, where the game does not look by itself.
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
