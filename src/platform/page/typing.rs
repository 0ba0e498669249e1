//! Has text typed into a field of the page, which brings up a phone's keyboard and any input
//! method. `web/page/scripts/typing.js` is the other half.

use bevy::prelude::*;
use coil_rules::localization::Locale;
use wasm_bindgen::prelude::*;

use super::on_next_frame;
use crate::{
    input::{FinishTyping, LastDevice, TextEntry, TextKind, Typed},
    platform::Arrival,
};

#[wasm_bindgen(js_namespace = coilPage)]
extern "C" {
    #[wasm_bindgen(js_name = showField)]
    fn show_field(label: &str, kind: &str, text: &str, longest: usize);
    #[wasm_bindgen(js_name = hideField)]
    fn hide_field();
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, show_or_hide_field);
}

/// Shows the field while text is entered, except to a player with a pad, who gets letters to pick.
fn show_or_hide_field(
    entry: Option<Res<TextEntry>>,
    typed: Res<Typed>,
    device: Res<LastDevice>,
    locale: Res<Locale>,
    mut is_shown: Local<bool>,
) {
    let is_wanted = entry.is_some() && !matches!(*device, LastDevice::Pad(_));
    let is_new_entry = entry.is_some_and(|entry| entry.is_changed());
    if is_wanted && (is_new_entry || !*is_shown) {
        let kind = match typed.kind {
            TextKind::Name => "name",
            TextKind::Code(_) => "code",
            TextKind::Address => "address",
        };
        show_field(&locale.say(&typed.label), kind, &typed.text, typed.longest);
    } else if !is_wanted && *is_shown {
        hide_field();
    }
    *is_shown = is_wanted;
}

/// Takes the whole text of the field, after each change.
#[wasm_bindgen(js_name = typeText)]
pub fn type_text(text: String) {
    on_next_frame(|commands| commands.run_system_cached_with(replace_text, text));
}

fn replace_text(In(text): In<String>, mut typed: ResMut<Typed>, mut commands: Commands) {
    // A link may be pasted in the place of a room's code.
    if matches!(typed.kind, TextKind::Code(_)) && text.contains("://") {
        commands.trigger(Arrival::Text(text));
    } else {
        typed.replace(&text);
    }
}

/// Does what Done does.
#[wasm_bindgen(js_name = finishTyping)]
pub fn finish_typing() {
    on_next_frame(|commands| commands.trigger(FinishTyping));
}
