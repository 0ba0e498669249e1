//! Crashy Bird's words and buttons.

use bevy::prelude::*;

use super::{Ui, prompts::Prompts, widgets::Icon, wording};
use crate::{
    game::bird::is_bird_game,
    input::{Action, Bindings, LastDevice},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, prompt.in_set(Ui::Prompt).run_if(is_bird_game));
}

fn prompt(device: Res<LastDevice>, bindings: Res<Bindings>, mut prompts: ResMut<Prompts>) {
    *prompts = Prompts {
        hint: (&[Action::Up, Action::Down], "Fly"),
        pointer_hint: None,
        how_to_start: match (*device, wording::controls(&[Action::Confirm], &bindings, *device)) {
            (LastDevice::Keyboard, Some(confirm)) => format!("Press A and B, or {confirm}"),
            (LastDevice::Pad(_), _) => "Press A and B".into(),
            _ => "Press A and B, or the panel".into(),
        },
        // Always, since the bird cannot be swiped a cell at a time.
        buttons: vec![vec![(Action::Up, Icon::Word("A")), (Action::Down, Icon::Word("B"))]],
        crash: "Hit a pillar",
    };
}
