//! How times, records, players and endings are put into words.

use std::{cmp::Ordering, time::Duration};

use coil_rules::{
    game::{Cause, Outcome, Run},
    keyfile::clip,
    localization::{Phrase, phrase, verbatim},
    mode::{Feat, MapTile, Medals, Mode, Record, rule_of, twist_name},
};

use crate::{
    picture::Picture,
    session::{PlayKind, Session},
    storage::{Entry, Milestone},
    view::twist_icon,
};

pub(super) fn clock(time: Duration) -> Phrase {
    verbatim(match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!(
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
    })
}

pub(super) fn stopwatch(time: Duration) -> Phrase {
    phrase!(
        "stopwatch",
        clock = clock(time),
        tenths = time.subsec_millis() / 100
    )
}

pub(super) fn achievement(entry: &Entry, by_time: bool) -> Phrase {
    if by_time {
        time_taken(entry.into())
    } else {
        entry.score.into()
    }
}

pub(super) fn time_taken(feat: Feat) -> Phrase {
    feat.turns
        .map_or_else(|| stopwatch(Duration::from_millis(feat.millis)), turns)
}

pub(super) fn turns(count: u32) -> Phrase {
    phrase!("turns", count)
}

/// Empty if there is no record yet.
pub(super) fn best(entry: Option<&Entry>, mode: &Mode) -> Phrase {
    let result = entry.map(|entry| achievement(entry, mode.play.record == Record::Time));
    result
        .map(|result| phrase!("best", result))
        .unwrap_or_default()
}

pub(super) fn daily_score(entry: &Entry, pace: u32) -> Phrase {
    match pace {
        ..100 => phrase!("score-when-slowed", score = entry.score, percent = pace),
        _ => entry.score.into(),
    }
}

/// For a narrow place. Coil's own words are made to fit, and a player's may not be.
pub(super) fn shortened(name: Phrase) -> Phrase {
    match name {
        Phrase::Verbatim(text) => verbatim(clip(&text, 14)),
        translated => translated,
    }
}

/// The name of a theme or a bot. One that Coil does not ship goes by its id.
pub(super) fn name_of(kind: &str, id: &str) -> Phrase {
    Phrase::known(format!("{kind}-{id}")).unwrap_or_else(|| {
        let mut letters = id
            .chars()
            .map(|letter| if letter == '_' { ' ' } else { letter });
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        shortened(verbatim(String::from_iter(capital.chain(letters))))
    })
}

/// For a narrow place.
pub(super) fn twists(twists: &[String]) -> Phrase {
    match twists {
        [] => "off".into(),
        [_] | [_, _] => Phrase::list("list-plus", twists.iter().map(|twist| twist_name(twist))),
        _ => phrase!("mix.of", count = twists.len()),
    }
}

/// The picture and the rule of each twist and kind of tile that this kind of play explains.
pub(super) fn rules(mode: &Mode, kind: &PlayKind) -> Vec<(Picture, Phrase)> {
    let ideas = mode.ideas().into_iter().filter(|idea| kind.explains(idea));
    let if_alone =
        |idea| Phrase::known(format!("mode-{idea}.alone")).filter(|_| mode.players() == 1);
    ideas
        .filter_map(|idea| Some((twist_icon(idea), if_alone(idea).or_else(|| rule_of(idea))?)))
        .collect()
}

pub(super) fn milestone(milestone: Milestone) -> Phrase {
    milestone.points().map_or("full-board".into(), Phrase::from)
}

/// What a medal asks for.
pub(super) fn mark(medals: &Medals, mark: u32) -> Phrase {
    match (medals.by_time, medals.in_turns) {
        (true, true) => turns(mark),
        (true, false) => clock(Duration::from_secs(mark.into())),
        (false, _) => mark.into(),
    }
}

/// By its place, so that two bots of one kind can be told apart.
pub(super) fn bot_name(player: usize) -> Phrase {
    phrase!("bot-name", number = player + 1)
}

fn player(session: &Session, player: usize) -> Phrase {
    match session.kind.name(player) {
        Some(name) => name,
        None if session.is_bot(player) => bot_name(player),
        None => phrase!("player", number = player + 1),
    }
}

pub(super) fn ending(outcome: Outcome, session: &Session) -> Phrase {
    match outcome {
        Outcome::Won => "you-win".into(),
        Outcome::Over {
            winner: Some(winner),
        } => {
            let id = if session.kind.has_champion() {
                "wins-match"
            } else {
                "wins-round"
            };
            phrase!(id, player = player(session, winner))
        }
        Outcome::Over { winner: None } => "a-draw".into(),
        _ => "game-over".into(),
    }
}

/// What brought the run to its end, and when.
pub(super) fn story(run: &Run, death: Option<Cause>, mode: &Mode, crash: &'static str) -> Phrase {
    if mode.play.turns {
        return if run.is_won(mode) {
            "story-solved"
        } else {
            "story-unsolved"
        }
        .into();
    }
    let reached_goal = mode.food.goal.is_some_and(|goal| run.top_score() >= goal);
    let id = match (run.outcome(), death) {
        (Outcome::Lost, None | Some(Cause::Wall)) => crash,
        (Outcome::Lost, Some(Cause::Itself)) => "story-itself",
        (Outcome::Lost, Some(_)) => "story-died",
        (Outcome::Won, _) if reached_goal => "story-goal",
        (Outcome::Won, _) if mode.has_tile(MapTile::Exit) => "story-exit",
        (Outcome::Won, _) => "story-filled",
        _ if run.time_left(mode).is_some_and(|left| left.is_zero()) => "story-time",
        _ => "story-ended",
    };
    phrase!(id, time = clock(run.elapsed()))
}

/// The same for a run that was lost to a twist, or to a kind of thing, if there are words for that.
pub(super) fn story_of_killer(run: &Run, killer: &str) -> Option<Phrase> {
    let id = format!("story-by.{killer}");
    (run.outcome() == Outcome::Lost && Phrase::known(id.clone()).is_some())
        .then(|| phrase!(id, time = clock(run.elapsed())))
}

/// Who has won a race, with the player's figure first.
pub(super) fn verdict(own: &Run, ghost: &Run, mode: &Mode) -> Phrase {
    let both_won = [own, ghost].iter().all(|run| run.is_won(mode));
    let (order, [own, ghost]) = if mode.play.record == Record::Time && both_won {
        (
            ghost.elapsed().cmp(&own.elapsed()),
            [own, ghost].map(|run| time_taken(run.feat(mode))),
        )
    } else {
        (
            own.top_score().cmp(&ghost.top_score()),
            [own, ghost].map(|run| run.top_score().into()),
        )
    };
    let id = match order {
        Ordering::Greater => "race-won",
        Ordering::Equal => "race-tied",
        Ordering::Less => "race-lost",
    };
    phrase!(id, own, ghost)
}
