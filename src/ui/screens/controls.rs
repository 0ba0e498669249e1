//! Rebinding keys and pad buttons.

use bevy::prelude::*;

use crate::{
    input::{Action, Bindings, Control, Input},
    keyfile::word,
    notice::notify,
    session::Screen,
    storage::{Settings, Stored},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .add_systems(OnExit(Screen::Controls), |mut listening: ResMut<Listening>| {
            listening.0 = None
        });
}

/// The action that the next key or button will be given to.
#[derive(Resource, Default)]
pub(super) struct Listening(pub Option<Action>);

fn name(action: Action) -> String {
    wording::capitalised(&word(&action))
}

pub(super) fn menu(world: &World) -> Menu {
    let listening = world.resource::<Listening>().0;
    let rows = world.resource::<Bindings>().0.iter().map(|row| {
        let (action, keys) =
            (row.action, row.keys.iter().take(2).map(|&key| wording::key(key)).collect::<Vec<_>>());
        let value = match listening {
            Some(waiting) if waiting == action => "Press a key or button".into(),
            _ => format!("{}  ·  pad {}", keys.join(", "), wording::pad_button(row.button)),
        };
        Item::action(name(action), move |world| world.resource_mut::<Listening>().0 = Some(action))
            .value(value)
    });
    let reset = Item::action("Reset all", |world| {
        store(world, Bindings::default());
        notify(world, "Keys and buttons are back to their defaults.");
    });
    let lines = vec![
        "Select an action, then press its new key or button. Press its own again to keep it."
            .into(),
    ];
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
        Control::Key(KeyCode::Unidentified(_)) | Control::PadButton(_, GamepadButton::Other(_)) => {
            return true;
        }
        Control::Key(key) => Some(wording::key(key).to_owned()),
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
        store(world, bindings);
    }
    true
}

fn store(world: &mut World, bindings: Bindings) {
    let stored = bindings.to_stored();
    world
        .resource_mut::<Stored<Settings>>()
        .edit(move |settings| settings.bindings.clone_from(&stored));
    world.insert_resource(bindings);
}
