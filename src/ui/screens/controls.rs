//! Rebinding keys and pad buttons.

use coil_rules::keyfile::word;

use super::{prelude::*, question::Question};
use crate::{
    input::{Action, Bindings, Control, Gesture, Input, follow_settings},
    storage::EditSettings,
    ui::key_names,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .add_menu(Menu::Controls, describe)
        .add_systems(
            OnExit(Menu::Controls),
            |mut listening: ResMut<Listening>| listening.0 = None,
        )
        .add_observer(rebind)
        .add_observer(|gesture: On<Gesture>, mut listening: ResMut<Listening>| {
            if let Gesture::Choose { .. } = *gesture {
                listening.0 = None;
            }
        });
}

/// The action that the next key or button will be given to.
#[derive(Resource, Default)]
pub(in crate::ui) struct Listening(pub Option<Action>);

fn name(action: Action) -> Phrase {
    phrase!(format!("action-{}", word(&action)))
}

fn describe(listening: Res<Listening>, bindings: Res<Bindings>) -> Page {
    let rows = bindings.rows.iter().map(|row| {
        let (action, keys) = (
            row.action,
            row.keys
                .iter()
                .take(2)
                .map(|&key| key_names::key(key, &bindings)),
        );
        let value = match listening.0 == Some(action) {
            true => "controls.listening".into(),
            false => phrase!(
                "controls.binding",
                keys = Phrase::list("list-comma", keys),
                button = key_names::pad_button(row.button)
            ),
        };
        Item::action(name(action), move |commands| {
            commands.insert_resource(Listening(Some(action)))
        })
        .value(value)
    });
    let reset = Item::action("reset-controls", |commands| {
        commands.trigger(EditSettings::new(|settings| settings.bindings.clear()));
        commands.run_system_cached(follow_settings);
        commands.notify("reset-controls.done");
    });
    let reset = Question::new("reset-controls", ["reset-controls.question".into()])
        .answer(Item::new("cancel"))
        .answer(reset)
        .behind("reset-controls");
    let lines = vec!["controls.about".into()];
    Page {
        lines,
        items: rows.chain([reset]).collect(),
        ..Page::new("controls", 1.0)
    }
}

fn rebind(
    mut input: On<Input>,
    bindings: Res<Bindings>,
    mut listening: ResMut<Listening>,
    mut commands: Commands,
) {
    let Some(action) = listening.0 else {
        return;
    };
    input.claim();
    let pressed = match input.control {
        _ if input.repeat => return,
        _ if input.action == Some(Action::Back) => None,
        Control::Key(KeyCode::Unidentified(_)) | Control::PadButton(_, GamepadButton::Other(_)) => {
            return;
        }
        Control::Key(key) => Some(key_names::key(key, &bindings)),
        Control::PadButton(_, button) => Some(phrase!(
            "controls.pad-button",
            button = key_names::pad_button(button)
        )),
        _ => None,
    };
    listening.0 = None;
    if let Some(control) = pressed {
        let mut bindings = bindings.clone();
        if let Some(other) = bindings.rebind(action, input.control).map(name) {
            commands.notify(phrase!(
                "controls.traded",
                control,
                other,
                action = name(action)
            ));
        }
        commands.trigger(EditSettings::new(move |settings| {
            settings.bindings = bindings.to_stored()
        }));
        commands.run_system_cached(follow_settings);
    }
}
