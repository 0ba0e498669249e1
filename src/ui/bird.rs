//! How Crashy Bird is steered, in words and buttons.

use bevy::prelude::*;
use coil_rules::{game::bird::is_bird_game, localization::phrase};

use super::{
    Ui, key_names,
    prompts::{Hint, Prompts, ScreenButton},
    widgets::Icon,
};
use crate::input::{Action, Bindings, LastDevice};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        prompt_for_bird.in_set(Ui::Prompt).run_if(is_bird_game),
    );
}

fn prompt_for_bird(device: Res<LastDevice>, bindings: Res<Bindings>, mut prompts: ResMut<Prompts>) {
    let confirm = key_names::controls(&[Action::Confirm], &bindings, *device);
    let how_to_start = match (*device, confirm) {
        (LastDevice::Keyboard, Some(key)) => phrase!("start-bird.or-key", key),
        (LastDevice::Pad(_), _) => "start-bird".into(),
        _ => "start-bird.or-panel".into(),
    };
    *prompts = Prompts {
        hint: Hint::new(&[Action::Up, Action::Down], "hint-fly"),
        how_to_start,
        // The buttons are always there, since the bird cannot be swiped a cell at a time.
        buttons: vec![vec![
            ScreenButton::new(Action::Up, Icon::Sign('A')),
            ScreenButton::new(Action::Down, Icon::Sign('B')),
        ]],
        crash: "story-pillar",
        ..default()
    };
}
