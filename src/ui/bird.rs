//! Crashy Bird's words and buttons.

use bevy::prelude::*;
use coil_rules::{game::bird::is_bird_game, localization::phrase};

use super::{Ui, key_names, prompts::Prompts, widgets::Icon};
use crate::input::{Action, Bindings, LastDevice};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, prompt.in_set(Ui::Prompt).run_if(is_bird_game));
}

fn prompt(device: Res<LastDevice>, bindings: Res<Bindings>, mut prompts: ResMut<Prompts>) {
    *prompts = Prompts {
        hint: (&[Action::Up, Action::Down], "hint-fly"),
        pointer_hint: None,
        how_to_start: match (
            *device,
            key_names::controls(&[Action::Confirm], &bindings, *device),
        ) {
            (LastDevice::Keyboard, Some(key)) => phrase!("start-bird.or-key", key),
            (LastDevice::Pad(_), _) => "start-bird".into(),
            _ => "start-bird.or-panel".into(),
        },
        // Always, since the bird cannot be swiped a cell at a time.
        buttons: vec![vec![
            (Action::Up, Icon::Sign('A')),
            (Action::Down, Icon::Sign('B')),
        ]],
        crash: "story-pillar",
    };
}
