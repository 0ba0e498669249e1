//! How the run ended, and what to do next.

use bevy::prelude::*;

use super::{
    best_of, daily::copy_result, race, restart_on_its_key, share, share_label, with_replay,
};
use crate::{
    game::{Outcome, Snapshot},
    mode::Record,
    replay::Aids,
    session::{
        GhostEnding, Purpose, Screen, Session, replay_so_far, restart, rewind,
        viewer::review_finished_run,
    },
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn menu(world: &World) -> Menu {
    let (session, position) = (world.resource::<Session>(), Snapshot::of(world));
    let run = position.run();
    let again = match session.party().map(|party| party.champion()) {
        Some(Some(_)) => "Rematch",
        Some(None) => "Next round",
        None => "Play again",
    };
    let mut items = vec![Item::action(again, restart)];
    if !session.was_edited() && run.tick() > 0 {
        let crashed = run.outcome() == Outcome::Lost
            || position.snakes().iter().any(|snake| snake.death().is_some());
        items.extend(crashed.then(|| {
            Item::action("Rewind", rewind).value(match session.party() {
                Some(_) => "Take the round back",
                None => "Practise the last moments",
            })
        }));
        items.push(Item::action("Watch the replay", review_finished_run));
        items.extend(
            session.aids().help.is_none().then(|| Item::action(share_label(world), copy_challenge)),
        );
    }
    match session.purpose {
        Purpose::Daily(day) => items.extend(copy_result(world, day)),
        Purpose::Play => items.extend(with_replay(
            "Race your best",
            best_of(world, &session.mode).and_then(|best| best.replay.as_ref()),
            race,
        )),
        Purpose::Party(_) => items.push(Item::link("Change players", Screen::Party)),
        _ => {}
    }

    items.push(Item::link("Main menu", Screen::Title));

    let by_time = session.mode.play.record == Record::Time && run.outcome() == Outcome::Won;
    let figure = match session.party() {
        Some(party) => party.tally(),
        None if by_time => wording::stopwatch(run.elapsed()),
        None => run.top_score().to_string(),
    };
    let heading = if session.attempt.is_record {
        "New record".into()
    } else {
        wording::ending(run.outcome(), session)
    };
    let mut lines = vec![format!(
        "{} after {}",
        wording::story(&position, &session.mode),
        wording::clock(run.elapsed())
    )];
    let ghost = world.resource::<GhostEnding>().0.as_ref();
    lines.extend(ghost.map(|ghost| wording::verdict(run, ghost, &session.mode)));
    lines.extend(match session.aids() {
        _ if session.party().is_some() => None,
        Aids { help: Some(help), .. } => Some(format!("{} run, so it sets no record", help.mark())),
        Aids { pace: pace @ ..100, .. } => Some(format!("Counts among the runs at {pace}% speed")),
        _ => None,
    });
    Menu {
        figure: Some(figure),
        lines,
        items,
        intercept: Some(restart_on_its_key),
        ..Menu::new(heading, 0.48).back_to(Screen::Title)
    }
}

fn copy_challenge(world: &mut World) {
    if let Some(replay) = replay_so_far(world) {
        share(world, "", &replay);
    }
}
