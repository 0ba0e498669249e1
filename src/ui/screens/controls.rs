//! The menu in which keys and pad buttons are rebound.

use coil_rules::keyfile::word;

use super::{prelude::*, question::Question};
use crate::{
    input::{Action, Bindings, Control, Gesture, Input, follow_settings},
    storage::EditSettings,
    ui::key_names,
};

/// How many of an action's keys its row shows.
const KEYS_SHOWN: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_menu(Menu::Controls, describe)
        .add_systems(OnExit(Menu::Controls), cancel_rebinding)
        .add_observer(rebind)
        .add_observer(cancel_rebinding_at_click);
}

/// The action that the next key or button will be given to.
#[derive(Resource, Default)]
pub(in crate::ui) struct Rebinding(pub Option<Action>);

fn cancel_rebinding(mut rebinding: ResMut<Rebinding>) {
    rebinding.0 = None;
}

/// Stops waiting for a key when the player clicks or taps an item.
fn cancel_rebinding_at_click(gesture: On<Gesture>, mut rebinding: ResMut<Rebinding>) {
    if let Gesture::Choose { .. } = *gesture {
        rebinding.0 = None;
    }
}

fn action_name(action: Action) -> Phrase {
    phrase!(format!("action-{}", word(&action)))
}

fn describe(rebinding: Res<Rebinding>, bindings: Res<Bindings>) -> Page {
    let mut items = Vec::new();
    for row in &bindings.rows {
        let action = row.action;
        let value = if rebinding.0 == Some(action) {
            "controls.listening".into()
        } else {
            let shown_keys = row.keys.iter().take(KEYS_SHOWN);
            let names = shown_keys.map(|&key| key_names::key(key, &bindings));
            let keys = Phrase::list("list-comma", names);
            let button = key_names::pad_button(row.button);
            phrase!("controls.binding", keys, button)
        };
        let item = Item::action(action_name(action), move |commands| {
            commands.insert_resource(Rebinding(Some(action)));
        });
        items.push(item.value(value));
    }
    items.push(reset_item());

    Page {
        lines: vec!["controls.about".into()],
        items,
        ..Page::new("controls", 1.0)
    }
}

/// Makes the item that asks, and then gives every action its default keys and button again.
fn reset_item() -> Item {
    let reset = Item::action("reset-controls", |commands| {
        commands.trigger(EditSettings::new(|settings| settings.bindings.clear()));
        commands.run_system_cached(follow_settings);
        commands.notify("reset-controls.done");
    });
    Question::new("reset-controls", ["reset-controls.question".into()])
        .answer(Item::new("cancel"))
        .answer(reset)
        .into_item("reset-controls")
}

/// Gives the next key or button to the action that waits for one. Back cancels that.
fn rebind(
    mut input: On<Input>,
    bindings: Res<Bindings>,
    mut rebinding: ResMut<Rebinding>,
    mut commands: Commands,
) {
    let Some(action) = rebinding.0 else {
        return;
    };
    input.claim();
    if input.repeat {
        return;
    }
    if input.action == Some(Action::Back) {
        rebinding.0 = None;
        return;
    }
    // A key or a button that the engine has no name for cannot be stored, so the wait goes on.
    if let Control::Key(KeyCode::Unidentified(_)) | Control::PadButton(_, GamepadButton::Other(_)) =
        input.control
    {
        return;
    }

    rebinding.0 = None;
    let Some(control) = control_name(input.control, &bindings) else {
        return;
    };
    let mut bindings = bindings.clone();
    if let Some(previous_owner) = bindings.rebind(action, input.control) {
        let other = action_name(previous_owner);
        let action = action_name(action);
        commands.notify(phrase!("controls.traded", control, other, action));
    }
    commands.trigger(EditSettings::new(move |settings| {
        settings.bindings = bindings.to_stored();
    }));
    commands.run_system_cached(follow_settings);
}

/// Names a key or a pad's button. Other controls cannot be bound, and have no name.
fn control_name(control: Control, bindings: &Bindings) -> Option<Phrase> {
    match control {
        Control::Key(key) => Some(key_names::key(key, bindings)),
        Control::PadButton(_, button) => {
            let button = key_names::pad_button(button);
            Some(phrase!("controls.pad-button", button))
        }
        _ => None,
    }
}
