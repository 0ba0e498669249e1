//! Rebinding keys and pad buttons.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    input::{Action, Bindings, Control, Gesture, Input},
    keyfile::word,
    notice::notify,
    session::Screen,
    storage::{Binding, Settings, Stored},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .add_observer(|gesture: On<Gesture>, mut listening: ResMut<Listening>| {
            if let Gesture::Choose { .. } = *gesture {
                listening.0 = None;
            }
        })
        .add_systems(OnExit(Screen::Controls), |mut listening: ResMut<Listening>| {
            listening.0 = None
        });
}

/// The action that the next key or button will be given to.
#[derive(Resource, Default)]
pub(in crate::ui) struct Listening(pub Option<Action>);

fn name(action: Action) -> String {
    wording::capitalised(&word(&action))
}

pub(super) fn menu(world: &World) -> Menu {
    let (listening, bindings) = (world.resource::<Listening>().0, world.resource::<Bindings>());
    let rows = bindings.rows.iter().map(|row| {
        let (action, keys) = (
            row.action,
            row.keys.iter().take(2).map(|&key| wording::key(key, bindings)).collect::<Vec<_>>(),
        );
        let value = match listening {
            Some(waiting) if waiting == action => "Press a key or button".into(),
            _ => format!("{}  ·  pad {}", keys.join(", "), wording::pad_button(row.button)),
        };
        Item::action(name(action), move |world| world.resource_mut::<Listening>().0 = Some(action))
            .value(value)
    });
    let reset = Item::action("Reset all", |world| {
        store(world, BTreeMap::new());
        notify(world, "Keys and buttons are back to their defaults.");
    });
    let lines = vec!["Select an action, then press its new key or button. Back cancels.".into()];
    Menu {
        lines,
        items: rows.chain([reset]).collect(),
        intercept: Some(rebind),
        ..Menu::new("Keys and buttons", 1.0).back_to(Screen::Settings)
    }
}

fn rebind(world: &mut World, input: Input) -> bool {
    let Some(action) = world.resource::<Listening>().0 else {
        return false;
    };
    let pressed = match input.control {
        _ if input.repeat => return true,
        _ if input.action == Some(Action::Back) => None,
        Control::Key(KeyCode::Unidentified(_)) | Control::PadButton(_, GamepadButton::Other(_)) => {
            return true;
        }
        Control::Key(key) => Some(wording::key(key, world.resource())),
        Control::PadButton(_, button) => Some(format!("Pad {}", wording::pad_button(button))),
        _ => None,
    };
    world.resource_mut::<Listening>().0 = None;
    if let Some(pressed) = pressed {
        let mut bindings = world.resource::<Bindings>().clone();
        if let Some(rival) = bindings.rebind(action, input.control) {
            notify(
                world,
                format!(
                    "{pressed} was in use for {}, so {0} and {} have traded.",
                    name(rival),
                    name(action)
                ),
            );
        }
        store(world, bindings.to_stored());
    }
    true
}

fn store(world: &mut World, stored: BTreeMap<String, Binding>) {
    world
        .resource_mut::<Stored<Settings>>()
        .edit(move |settings| settings.bindings.clone_from(&stored));
    world.insert_resource(Bindings::new(world.resource::<Stored<Settings>>()));
}
