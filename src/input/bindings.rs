//! The table of which key and which pad button means which [`Action`], and how the player changes
//! it.

use std::collections::BTreeMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    reflect::{
        Typed,
        enums::{DynamicEnum, DynamicVariant, Enum, VariantInfo},
    },
};
use coil_rules::keyfile::word;

use super::{Action, Control, KeyboardLayout, Reading};
use crate::storage::{Binding, Settings, Stored};

/// An action gets one of these if its letter is on a key that steers, as R is on Colemak.
const SPARE_KEYS: [KeyCode; 3] = [KeyCode::Backspace, KeyCode::Delete, KeyCode::End];
/// Undo or Hint gets one of these if the player has given its button to another action.
const SPARE_BUTTONS: [GamepadButton; 4] = [
    GamepadButton::North,
    GamepadButton::LeftThumb,
    GamepadButton::LeftTrigger2,
    GamepadButton::RightTrigger2,
];

pub(super) fn plugin(app: &mut App) {
    let bindings = Bindings::new(app.world().resource::<Stored<Settings>>());
    app.insert_resource(bindings).add_systems(
        PreUpdate,
        follow_settings
            .before(Reading::Devices)
            .run_if(resource_changed::<Stored<Settings>>),
    );
}

/// Builds the bindings anew from the settings.
pub(crate) fn follow_settings(settings: Res<Stored<Settings>>, mut bindings: ResMut<Bindings>) {
    bindings.set_if_neq(Bindings::new(&settings));
}

/// The controls of every action.
///
/// A key is a place on the keyboard. The keys that steer, and any that the player has chosen, keep
/// their places on every layout. The others follow their letters, so that P always pauses.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Bindings {
    pub rows: Vec<Row>,
    pub layout: KeyboardLayout,
}

/// The controls of one action.
#[derive(Clone, PartialEq)]
pub(crate) struct Row {
    pub action: Action,
    /// There is always at least one. Rebinding changes the first.
    pub keys: Vec<KeyCode>,
    pub button: GamepadButton,
    /// Whether the player has chosen its keys.
    rebound: bool,
}

/// The default controls.
fn rows_on_qwerty() -> Vec<Row> {
    use GamepadButton as Pad;
    vec![
        Row::new(Action::Up, &[KeyCode::ArrowUp, KeyCode::KeyW], Pad::DPadUp),
        Row::new(
            Action::Down,
            &[KeyCode::ArrowDown, KeyCode::KeyS],
            Pad::DPadDown,
        ),
        Row::new(
            Action::Left,
            &[KeyCode::ArrowLeft, KeyCode::KeyA],
            Pad::DPadLeft,
        ),
        Row::new(
            Action::Right,
            &[KeyCode::ArrowRight, KeyCode::KeyD],
            Pad::DPadRight,
        ),
        Row::new(
            Action::Confirm,
            &[KeyCode::Enter, KeyCode::Space, KeyCode::NumpadEnter],
            Pad::South,
        ),
        Row::new(Action::Back, &[KeyCode::Escape], Pad::East),
        Row::new(Action::Pause, &[KeyCode::KeyP], Pad::Start),
        Row::new(Action::Restart, &[KeyCode::KeyR], Pad::Select),
        Row::new(Action::Mute, &[KeyCode::KeyM], Pad::RightThumb),
        Row::new(
            Action::Undo,
            &[KeyCode::KeyZ, KeyCode::Backspace],
            Pad::West,
        ),
        Row::new(Action::Hint, &[KeyCode::KeyH], Pad::North),
    ]
}

impl Row {
    fn new(action: Action, keys: &[KeyCode], button: GamepadButton) -> Self {
        Self {
            action,
            keys: keys.to_vec(),
            button,
            rebound: false,
        }
    }

    /// Takes over what the settings have stored for this action. Names that mean nothing are
    /// skipped.
    fn load(&mut self, stored: &Binding) {
        let keys: Vec<KeyCode> = stored
            .keys
            .iter()
            .filter_map(|name| variant_named(name))
            .collect();
        let is_chosen = stored.rebound || keys != self.keys;
        if is_chosen && !keys.is_empty() {
            self.keys = keys;
            self.rebound = true;
        }
        if let Some(button) = variant_named(&stored.button) {
            self.button = button;
        }
    }

    /// Whether its first key moves to wherever the keyboard's layout has its letter.
    fn follows_layout(&self) -> bool {
        let has_letter = matches!(
            self.action,
            Action::Pause | Action::Restart | Action::Mute | Action::Undo | Action::Hint
        );
        has_letter && !self.rebound
    }

    fn has(&self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys.contains(&key),
            Control::PadButton(_, button) => self.button == button,
            _ => false,
        }
    }
}

impl Bindings {
    pub fn new(settings: &Settings) -> Self {
        let mut rows = rows_on_qwerty();
        for row in &mut rows {
            if let Some(stored) = settings.bindings.get(&word(&row.action)) {
                row.load(stored);
            }
        }
        let layout = KeyboardLayout::from_stored(settings.keyboard.as_deref());
        move_keys_to_their_letters(&mut rows, &layout);
        replace_taken_buttons(&mut rows);
        Self { rows, layout }
    }

    /// What a control means, if anything.
    pub fn action(&self, control: Control) -> Option<Action> {
        let row = self.rows.iter().find(|row| row.has(control))?;
        Some(row.action)
    }

    /// What a key means while Ctrl, Alt or Cmd is held, if anything. These cannot be rebound.
    pub(super) fn shortcut(&self, key: &KeyboardInput) -> Option<Action> {
        let is_capital_z = key.logical_key == Key::Character("Z".into());
        match self.layout.character(key.key_code)? {
            'v' => Some(Action::Paste),
            'z' if !is_capital_z => Some(Action::Undo),
            'y' | 'z' => Some(Action::Redo),
            _ => None,
        }
    }

    pub fn row(&self, action: Action) -> Option<&Row> {
        self.rows.iter().find(|row| row.action == action)
    }

    /// Gives an action a new control.
    ///
    /// If another action had that control, the two trade, so that none is ever left without. That
    /// other action is returned.
    pub fn rebind(&mut self, action: Action, control: Control) -> Option<Action> {
        let rival = self.action(control).filter(|&rival| rival != action);
        let old = self.row(action)?.clone();
        for row in &mut self.rows {
            match control {
                Control::Key(new_key) if new_key != old.keys[0] => {
                    if row.action == action || row.has(control) {
                        row.rebound = true;
                    }
                    for key in &mut row.keys {
                        trade(key, old.keys[0], new_key);
                    }
                }
                Control::PadButton(_, new_button) => trade(&mut row.button, old.button, new_button),
                _ => {}
            }
        }
        rival
    }

    /// The bindings as the settings store them, by the names of their actions.
    pub fn to_stored(&self) -> BTreeMap<String, Binding> {
        let mut stored = BTreeMap::new();
        for (row, on_qwerty) in self.rows.iter().zip(rows_on_qwerty()) {
            // A key that only follows the layout is stored as its default, since the layout may
            // change.
            let keys = if row.rebound {
                &row.keys
            } else {
                &on_qwerty.keys
            };
            let binding = Binding {
                keys: keys.iter().map(|key| key.variant_name().into()).collect(),
                button: row.button.variant_name().into(),
                rebound: row.rebound,
            };
            stored.insert(word(&row.action), binding);
        }
        stored
    }
}

/// Moves each key that follows the layout to its letter, or to a spare key if that place is taken.
fn move_keys_to_their_letters(rows: &mut [Row], layout: &KeyboardLayout) {
    let mut taken = Vec::new();
    for row in rows.iter() {
        if !row.follows_layout() {
            taken.extend_from_slice(&row.keys);
        }
    }
    for row in rows {
        if !row.follows_layout() {
            continue;
        }
        let mut choices = vec![layout.counterpart(row.keys[0])];
        choices.extend(SPARE_KEYS);
        if let Some(free) = choices.into_iter().find(|key| !taken.contains(key)) {
            row.keys[0] = free;
        }

        let first = row.keys[0];
        row.keys.retain(|key| *key == first || !taken.contains(key));
        row.keys.dedup();
        taken.extend_from_slice(&row.keys);
    }
}

/// Gives a spare button to each action whose own is taken by an earlier one. That can happen when
/// the settings were stored before the action existed.
fn replace_taken_buttons(rows: &mut [Row]) {
    let mut taken = Vec::new();
    for row in rows {
        let mut choices = vec![row.button];
        choices.extend(SPARE_BUTTONS);
        if let Some(free) = choices.into_iter().find(|button| !taken.contains(button)) {
            row.button = free;
        }
        taken.push(row.button);
    }
}

/// If `slot` holds one of the two values, puts the other there.
fn trade<T: PartialEq + Copy>(slot: &mut T, first: T, second: T) {
    if *slot == first {
        *slot = second;
    } else if *slot == second {
        *slot = first;
    }
}

/// Finds a variant of an enum by its name, such as `KeyCode::KeyW` for `"KeyW"`, through
/// reflection.
fn variant_named<T: FromReflect + Typed>(name: &str) -> Option<T> {
    let VariantInfo::Unit(_) = T::type_info().as_enum().ok()?.variant(name)? else {
        return None;
    };
    T::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit))
}
