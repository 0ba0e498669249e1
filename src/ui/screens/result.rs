//! How the run ended, and what to do next.

use bevy::prelude::*;

use super::{
    best_of, daily::copy_result, race, restart_on_its_key, share, share_label, with_replay,
};
use crate::{
    game::{Cause, Outcome, Position},
    mode::Record,
    session::{
        Help, Purpose, Screen, Session, replay_so_far, restart, rewind, viewer::review_finished_run,
    },
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn menu(world: &World) -> Menu {
    let (session, position) = (world.resource::<Session>(), Position::of(world));
    let run = position.run();
    let again = match session.party().map(|party| party.champion()) {
        Some(Some(_)) => "Rematch",
        Some(None) => "Next round",
        None => "Play again",
    };
    let mut items = vec![Item::action(again, restart)];
    if session.attempt.help != Some(Help::Edited) && run.tick() > 0 {
        let crashed = run.outcome() == Outcome::Lost
            || position.snakes().iter().any(|snake| snake.death().is_some());
        items.extend(
            crashed.then(|| Item::action("Rewind", rewind).value("Practise the last moments")),
        );
        items.push(Item::action("Watch the replay", review_finished_run));
        items.extend(
            session.mark().is_none().then(|| Item::action(share_label(world), copy_challenge)),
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
        Some(party) => party
            .wins
            .iter()
            .take(party.players().count())
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join("–"),
        None if by_time => wording::stopwatch(run.elapsed()),
        None => run.top_score().to_string(),
    };
    let heading = if session.attempt.is_record {
        "New record".into()
    } else {
        wording::ending(run.outcome(), session)
    };
    let mut lines =
        vec![format!("{} after {}", story(&position, session), wording::clock(run.elapsed()))];
    lines.extend(session.mark().map(|mark| format!("{mark} run, so it sets no record")));
    Menu {
        figure: Some(figure),
        lines,
        items,
        intercept: Some(restart_on_its_key),
        ..Menu::new(heading, 0.48).back_to(Screen::Title)
    }
}

fn story(position: &Position, session: &Session) -> &'static str {
    let reached_goal =
        session.mode.food.goal.is_some_and(|goal| position.run().top_score() >= goal);
    match (position.run().outcome(), position.snakes().first().and_then(|snake| snake.death())) {
        (Outcome::Lost, None) => "Hit a pillar",
        (Outcome::Lost, Some(Cause::Wall)) => "Hit the wall",
        (Outcome::Lost, Some(Cause::Itself)) => "Bit itself",
        (Outcome::Lost, Some(_)) => "Died",
        (Outcome::Won, _) if reached_goal => "Reached the goal",
        (Outcome::Won, _) => "Filled the board",
        _ if session.mode.play.max_ticks == Some(position.run().tick()) => "Time ran out",
        _ => "Ended",
    }
}

fn copy_challenge(world: &mut World) {
    if let Some(replay) = replay_so_far(world) {
        share(world, "", &replay);
    }
}
