//! How times, records, players and endings are put into words.

use std::{cmp::Ordering, time::Duration};

use coil_bots::solver::Hint;
use coil_rules::{
    game::{Cause, Outcome, Run},
    keyfile::{clip, word},
    localization::{Phrase, phrase, verbatim},
    mode::{MapTile, Medals, Mode, Record, RunResult, rule_of, twist_name},
    twists::Rival,
};

use crate::{
    picture::Picture,
    session::{PlayKind, Session, ShownHint},
    storage::{Entry, FULL_PACE, Milestone},
    view::twist_icon,
};

/// The most characters of a player's own name for something that a narrow place shows.
const LONGEST_SHORT_NAME: usize = 14;

/// A time in whole seconds, such as "1:05" or "1:00:05".
pub(super) fn clock(time: Duration) -> Phrase {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;
    if hours == 0 {
        verbatim(format!("{minutes}:{seconds:02}"))
    } else {
        verbatim(format!("{hours}:{minutes:02}:{seconds:02}"))
    }
}

/// A time with tenths of a second, such as "1:05.3".
pub(super) fn stopwatch(time: Duration) -> Phrase {
    let tenths = time.subsec_millis() / 100;
    phrase!("stopwatch", clock = clock(time), tenths)
}

/// What an entry is ranked by: its time or its score.
pub(super) fn achievement(entry: &Entry, by_time: bool) -> Phrase {
    if by_time {
        time_taken(entry.into())
    } else {
        entry.score.into()
    }
}

/// A short time to the thousandth of a second, such as "0.135 s".
pub(super) fn exact_seconds(millis: u32) -> Phrase {
    let digits = format!("{:03}", millis % 1000);
    let fraction = verbatim(match digits.trim_end_matches('0') {
        "" => "0",
        digits => digits,
    });
    phrase!("exact-seconds", whole = millis / 1000, fraction)
}

/// How long a run took, which for a puzzle is counted in turns.
pub(super) fn time_taken(result: RunResult) -> Phrase {
    match result.turns {
        Some(count) => turns(count),
        None => stopwatch(Duration::from_millis(result.millis)),
    }
}

pub(super) fn turns(count: u32) -> Phrase {
    phrase!("turns", count)
}

/// A mode's record, such as "Best 12". It is empty if there is no record yet.
pub(super) fn best(entry: Option<&Entry>, mode: &Mode) -> Phrase {
    let Some(entry) = entry else {
        return Phrase::Empty;
    };
    let by_time = mode.play.record == Record::Time;
    phrase!("best", result = achievement(entry, by_time))
}

/// A daily's score, with its pace in percent if the game was slowed.
pub(super) fn daily_score(entry: &Entry, pace: u32) -> Phrase {
    if pace < FULL_PACE {
        phrase!("score-when-slowed", score = entry.score, percent = pace)
    } else {
        entry.score.into()
    }
}

/// Cuts a name to fit a narrow place. Coil's own words are made to fit, but a player's may not be.
pub(super) fn shortened(name: Phrase) -> Phrase {
    match name {
        Phrase::Verbatim(text) => verbatim(clip(&text, LONGEST_SHORT_NAME)),
        translated => translated,
    }
}

/// The name of a theme or a bot. One that Coil does not ship goes by its id, with a capital.
pub(super) fn name_of(kind: &str, id: &str) -> Phrase {
    if let Some(translated) = Phrase::known(format!("{kind}-{id}")) {
        return translated;
    }
    let spaced = id.replace('_', " ");
    let mut letters = spaced.chars();
    let name = match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()),
        None => String::new(),
    };
    shortened(verbatim(name))
}

/// What a snake is called, given the number of its player. A crowd's rival has a name of its own.
pub(super) fn snake_name(player: usize, session: &Session, mode: &Mode) -> Phrase {
    if mode.is_wild(player) {
        return verbatim(Rival::at(player - mode.players()).name);
    }
    session.name(player).phrase()
}

/// Sums up a list of twists for a narrow place: by name if there are one or two, or else by count.
pub(super) fn twists(twists: &[String]) -> Phrase {
    match twists.len() {
        0 => "off".into(),
        1 | 2 => Phrase::list("list-plus", twists.iter().map(|twist| twist_name(twist))),
        count => phrase!("mix.of", count),
    }
}

/// The picture and the rule of each twist and kind of tile that this kind of play explains.
pub(super) fn rules(mode: &Mode, kind: &PlayKind) -> Vec<(Picture, Phrase)> {
    let mut rules = Vec::new();
    for idea in mode.ideas() {
        if kind.explains(idea)
            && let Some(rule) = rule_in(mode, idea)
        {
            rules.push((twist_icon(idea), rule));
        }
    }
    rules
}

/// The rule of a twist or a kind of tile. Some have other words for someone who plays alone.
fn rule_in(mode: &Mode, idea: &str) -> Option<Phrase> {
    if let Some(rule) = mode.tuned_rule_of(idea) {
        return Some(rule);
    }
    if mode.players() == 1
        && let Some(when_alone) = Phrase::known(format!("mode-{idea}.alone"))
    {
        return Some(when_alone);
    }
    rule_of(idea)
}

pub(super) fn milestone(milestone: Milestone) -> Phrase {
    match milestone.points() {
        Some(points) => points.into(),
        None => "full-board".into(),
    }
}

/// What a medal asks for, in points, turns or seconds.
pub(super) fn mark(medals: &Medals, mark: u32) -> Phrase {
    if !medals.by_time {
        mark.into()
    } else if medals.in_turns {
        turns(mark)
    } else {
        clock(Duration::from_secs(mark.into()))
    }
}

/// The headline of a result, which is a new record if it is one, and otherwise its [`ending`].
pub(super) fn headline(outcome: Outcome, session: &Session) -> Phrase {
    // A level's first win is always its best, and its stars say more.
    let is_level = matches!(session.kind, PlayKind::Journey(_));
    let is_first_win = is_level && session.attempt.best_before.is_none();
    // Among several snakes, who has won matters more.
    let is_contest = matches!(outcome, Outcome::Over { .. });
    if session.attempt.is_record && !is_first_win && !is_contest {
        return "new-record".into();
    }
    ending(outcome, session)
}

/// The words for how a run has ended, such as "Game over" or who has won.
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
            phrase!(id, player = session.name(winner).phrase())
        }
        Outcome::Over { winner: None } => "a-draw".into(),
        _ => "game-over".into(),
    }
}

/// Says what brought the run to its end, and when. `crash` is the message's id for hitting a wall.
pub(super) fn story(run: &Run, death: Option<Cause>, mode: &Mode, crash: &'static str) -> Phrase {
    if mode.play.turns {
        let id = if run.is_won(mode) {
            "story-solved"
        } else {
            "story-unsolved"
        };
        return id.into();
    }

    let reached_goal = mode.food.goal.is_some_and(|goal| run.top_score() >= goal);
    let is_out_of_time = run.time_left(mode).is_some_and(|left| left.is_zero());
    let id = match run.outcome() {
        Outcome::Lost => match death {
            None | Some(Cause::Wall) => crash,
            Some(Cause::Itself) => "story-itself",
            Some(_) => "story-died",
        },
        Outcome::Won if reached_goal => "story-goal",
        Outcome::Won if mode.has_tile(MapTile::Exit) => "story-exit",
        Outcome::Won => "story-filled",
        _ if is_out_of_time => "story-time",
        _ => "story-ended",
    };
    phrase!(id, time = clock(run.elapsed()))
}

/// The [`story`] of a run that was lost to a twist or a kind of thing, if there are words for that.
pub(super) fn story_of_killer(run: &Run, killer: &str) -> Option<Phrase> {
    let id = format!("story-by.{killer}");
    if run.outcome() != Outcome::Lost || Phrase::known(id.clone()).is_none() {
        return None;
    }
    Some(phrase!(id, time = clock(run.elapsed())))
}

/// Says who has won a race against a ghost, with the player's figure first.
pub(super) fn verdict(own: &Run, ghost: &Run, mode: &Mode) -> Phrase {
    let both_won = own.is_won(mode) && ghost.is_won(mode);
    if mode.play.record == Record::Time && both_won {
        // The shorter time is the better one.
        let id = race_message(ghost.elapsed().cmp(&own.elapsed()));
        let own = time_taken(own.result(mode));
        let ghost = time_taken(ghost.result(mode));
        phrase!(id, own, ghost)
    } else {
        let id = race_message(own.top_score().cmp(&ghost.top_score()));
        phrase!(id, own = own.top_score(), ghost = ghost.top_score())
    }
}

/// The id of the message for a race, in which `Greater` means that the player did better.
fn race_message(standing: Ordering) -> &'static str {
    match standing {
        Ordering::Greater => "race-won",
        Ordering::Equal => "race-tied",
        Ordering::Less => "race-lost",
    }
}

/// The hint that is on the board or on its way, if there is one.
pub(super) fn hint(shown: &ShownHint) -> Option<Phrase> {
    match shown.hint {
        Some(Hint::Move(direction)) => {
            let way = phrase!(format!("action-{}", word(&direction)));
            Some(phrase!("labelled", label = "action-hint", value = way))
        }
        Some(Hint::Undo(count)) => Some(phrase!("puzzle-hint.undo", turns = turns(count))),
        _ if shown.is_coming => Some("puzzle-hint.coming".into()),
        _ => None,
    }
}
