//! Which key and which pad button does what.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    reflect::{
        Typed,
        enums::{DynamicEnum, DynamicVariant, Enum, VariantInfo},
    },
};

use super::{Action, Control};
use crate::{
    keyfile::word,
    storage::{Binding, Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    let bindings = Bindings::from_stored(&app.world().resource::<Stored<Settings>>().bindings);
    app.insert_resource(bindings);
}

#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Bindings(pub Vec<Row>);

#[derive(Clone, PartialEq)]
pub(crate) struct Row {
    pub action: Action,
    /// Never empty. Rebinding changes the first.
    pub keys: Vec<KeyCode>,
    pub button: GamepadButton,
}

impl Default for Bindings {
    fn default() -> Self {
        use {GamepadButton as Pad, KeyCode::*};
        let row = |action, keys: &[KeyCode], button| Row { action, keys: keys.to_vec(), button };
        Self(vec![
            row(Action::Up, &[ArrowUp, KeyW], Pad::DPadUp),
            row(Action::Down, &[ArrowDown, KeyS], Pad::DPadDown),
            row(Action::Left, &[ArrowLeft, KeyA], Pad::DPadLeft),
            row(Action::Right, &[ArrowRight, KeyD], Pad::DPadRight),
            row(Action::Confirm, &[Enter, Space, NumpadEnter], Pad::South),
            row(Action::Back, &[Escape], Pad::East),
            row(Action::Pause, &[KeyP], Pad::Start),
            row(Action::Restart, &[KeyR], Pad::Select),
            row(Action::Mute, &[KeyM], Pad::RightThumb),
        ])
    }
}

impl Row {
    fn has(&self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys.contains(&key),
            Control::PadButton(_, button) => self.button == button,
            _ => false,
        }
    }
}

impl Bindings {
    pub fn action(&self, control: Control) -> Option<Action> {
        self.0.iter().find(|row| row.has(control)).map(|row| row.action)
    }

    pub fn row(&self, action: Action) -> Option<&Row> {
        self.0.iter().find(|row| row.action == action)
    }

    /// An action that had this control gets the one it replaces, so none is ever left without.
    /// Gives that action.
    pub fn rebind(&mut self, action: Action, control: Control) -> Option<Action> {
        let rival = self.action(control).filter(|&rival| rival != action);
        let old = self.row(action)?.clone();
        for row in &mut self.0 {
            match control {
                Control::Key(new) => {
                    row.keys.iter_mut().for_each(|key| trade(key, old.keys[0], new))
                }
                Control::PadButton(_, new) => trade(&mut row.button, old.button, new),
                _ => {}
            }
        }
        rival
    }

    pub fn to_stored(&self) -> BTreeMap<String, Binding> {
        let binding = |row: &Row| Binding {
            keys: row.keys.iter().map(|key| key.variant_name().into()).collect(),
            button: row.button.variant_name().into(),
        };
        self.0.iter().map(|row| (word(&row.action), binding(row))).collect()
    }

    fn from_stored(stored: &BTreeMap<String, Binding>) -> Self {
        let mut bindings = Self::default();
        for row in &mut bindings.0 {
            if let Some(binding) = stored.get(&word(&row.action)) {
                let keys: Vec<_> = binding.keys.iter().filter_map(|name| variant(name)).collect();
                if !keys.is_empty() {
                    row.keys = keys;
                }
                row.button = variant(&binding.button).unwrap_or(row.button);
            }
        }
        bindings
    }
}

fn trade<T: PartialEq + Copy>(slot: &mut T, a: T, b: T) {
    if *slot == a {
        *slot = b;
    } else if *slot == b {
        *slot = a;
    }
}

fn variant<T: FromReflect + Typed>(name: &str) -> Option<T> {
    let VariantInfo::Unit(_) = T::type_info().as_enum().ok()?.variant(name)? else {
        return None;
    };
    T::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit))
}
