//! What to do with a replay: watch it, race it or pass it on.

use std::sync::Arc;

use bevy::prelude::*;

use super::{race, share, share_label};
use crate::{
    game::Run,
    session::{Session, restart, viewer},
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
    let (name, time) = (session.mode.name(), wording::clock(run.elapsed()));
    let mut lines = vec![format!("{name}, in {time}. Can you beat it?")];
    let marks = session.aids().marks().join(", ");
    lines.extend((!marks.is_empty()).then(|| format!("This run is marked: {marks}.")));
    // In the first item too, which is what a screen reader says.
    if let Some(race) = items.first_mut() {
        race.value = marks;
    }
    Menu {
        figure: Some(run.top_score().to_string()),
        lines,
        items,
        back: Some(Arc::new(viewer::close)),
        ..Menu::new("Challenge", 0.42)
    }
}
