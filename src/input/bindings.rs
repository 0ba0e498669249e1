//! Which key and which pad button does what.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    reflect::{
        Typed,
        enums::{DynamicEnum, DynamicVariant, Enum, VariantInfo},
    },
};
use coil_rules::keyfile::word;

use super::{Action, Control, KeyboardLayout, Reading};
use crate::storage::{Binding, Settings, Stored};

/// For a shortcut whose letter is on a key that steers, as R is on Colemak.
const SPARE_KEYS: [KeyCode; 3] = [KeyCode::Backspace, KeyCode::Delete, KeyCode::End];
const SPARE_BUTTONS: [GamepadButton; 3] = [
    GamepadButton::North,
    GamepadButton::LeftThumb,
    GamepadButton::LeftTrigger2,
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

pub(crate) fn follow_settings(settings: Res<Stored<Settings>>, mut bindings: ResMut<Bindings>) {
    bindings.set_if_neq(Bindings::new(&settings));
}

/// Keys are held by their place. Steering keeps its place on any layout, and so does a key that the
/// player chose. A shortcut that nobody chose goes where its letter is.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Bindings {
    pub rows: Vec<Row>,
    pub layout: KeyboardLayout,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Row {
    pub action: Action,
    /// Never empty. Rebinding changes the first.
    pub keys: Vec<KeyCode>,
    pub button: GamepadButton,
    rebound: bool,
}

fn rows_on_qwerty() -> Vec<Row> {
    use {GamepadButton as Pad, KeyCode::*};
    let row = |action, keys: &[KeyCode], button| Row {
        action,
        keys: keys.to_vec(),
        button,
        rebound: false,
    };
    vec![
        row(Action::Up, &[ArrowUp, KeyW], Pad::DPadUp),
        row(Action::Down, &[ArrowDown, KeyS], Pad::DPadDown),
        row(Action::Left, &[ArrowLeft, KeyA], Pad::DPadLeft),
        row(Action::Right, &[ArrowRight, KeyD], Pad::DPadRight),
        row(Action::Confirm, &[Enter, Space, NumpadEnter], Pad::South),
        row(Action::Back, &[Escape], Pad::East),
        row(Action::Pause, &[KeyP], Pad::Start),
        row(Action::Restart, &[KeyR], Pad::Select),
        row(Action::Mute, &[KeyM], Pad::RightThumb),
        row(Action::Undo, &[KeyZ, Backspace], Pad::West),
    ]
}

impl Row {
    fn follows_layout(&self) -> bool {
        !self.rebound
            && matches!(
                self.action,
                Action::Pause | Action::Restart | Action::Mute | Action::Undo
            )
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
            if let Some(binding) = settings.bindings.get(&word(&row.action)) {
                let keys: Vec<_> = binding
                    .keys
                    .iter()
                    .filter_map(|name| variant(name))
                    .collect();
                if !keys.is_empty() && (binding.rebound || keys != row.keys) {
                    (row.keys, row.rebound) = (keys, true);
                }
                row.button = variant(&binding.button).unwrap_or(row.button);
            }
        }
        let layout = KeyboardLayout::from_stored(settings.keyboard.as_deref());
        let fixed = rows.iter().filter(|row| !row.follows_layout());
        let mut taken: Vec<_> = fixed.flat_map(|row| row.keys.clone()).collect();
        for row in rows.iter_mut().filter(|row| row.follows_layout()) {
            let mut keys = [layout.counterpart(row.keys[0])]
                .into_iter()
                .chain(SPARE_KEYS);
            row.keys[0] = keys.find(|key| !taken.contains(key)).unwrap_or(row.keys[0]);
            let first = row.keys[0];
            row.keys.retain(|key| *key == first || !taken.contains(key));
            row.keys.dedup();
            taken.push(first);
        }
        // Controls that were stored before there was an Undo may have taken its button.
        if let [others @ .., undo] = &mut rows[..] {
            let mut buttons = [undo.button].into_iter().chain(SPARE_BUTTONS);
            undo.button = buttons
                .find(|&own| others.iter().all(|row| row.button != own))
                .unwrap_or(undo.button);
        }
        Self { rows, layout }
    }

    pub fn action(&self, control: Control) -> Option<Action> {
        self.rows
            .iter()
            .find(|row| row.has(control))
            .map(|row| row.action)
    }

    pub fn row(&self, action: Action) -> Option<&Row> {
        self.rows.iter().find(|row| row.action == action)
    }

    /// An action that had this control gets the one it replaces, so none is ever left without.
    /// Gives that action.
    pub fn rebind(&mut self, action: Action, control: Control) -> Option<Action> {
        let rival = self.action(control).filter(|&rival| rival != action);
        let old = self.row(action)?.clone();
        for row in &mut self.rows {
            match control {
                Control::Key(new) => {
                    row.rebound |= new != old.keys[0] && (row.action == action || row.has(control));
                    row.keys
                        .iter_mut()
                        .for_each(|key| trade(key, old.keys[0], new))
                }
                Control::PadButton(_, new) => trade(&mut row.button, old.button, new),
                _ => {}
            }
        }
        rival
    }

    pub fn to_stored(&self) -> BTreeMap<String, Binding> {
        let binding = |(row, on_qwerty): (&Row, Row)| {
            let keys = if row.rebound {
                &row.keys
            } else {
                &on_qwerty.keys
            };
            let keys = keys.iter().map(|key| key.variant_name().into()).collect();
            let button = row.button.variant_name().into();
            (
                word(&row.action),
                Binding {
                    keys,
                    button,
                    rebound: row.rebound,
                },
            )
        };
        self.rows
            .iter()
            .zip(rows_on_qwerty())
            .map(binding)
            .collect()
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
