//! What to do with a replay: watch it, race it or pass it on.

use bevy::prelude::*;

use super::{race, share, share_label};
use crate::{
    game::Run,
    session::{Screen, Session, restart},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn menu(world: &World) -> Menu {
    let (session, run) = (world.resource::<Session>(), world.resource::<Run>());
    let mut items = Vec::new();
    if let Some(replay) = &session.replay {
        let (raced, shared) = (replay.clone(), replay.clone());
        items.push(Item::action("Race its ghost", move |world| race(world, (*raced).clone())));
        items.push(Item::action("Watch", restart));
        items.push(Item::action(share_label(world), move |world| share(world, "", &shared)));
    }
    Menu {
        figure: Some(run.top_score().to_string()),
        lines: vec![format!(
            "{}, in {}. Can you beat it?",
            session.mode.name(),
            wording::clock(run.elapsed())
        )],
        items,
        ..Menu::new("Challenge", 0.42).back_to(Screen::Title)
    }
}
