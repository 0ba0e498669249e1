//! The page of a day's puzzle, and its result.

use chrono::{Datelike, Weekday};
use coil_rules::mode::{DailyPuzzle, Medal};

use super::{
    ended_run::EndedRun, friends::table_items, prelude::*, puzzle_calendar, sharing::lines_of_text,
};
use crate::{
    friends::ShowStandings,
    rewards::medal_held,
    session::{
        ContinueSlot, PlayKind, Session,
        events::{Continue, Launch},
        kinds::viewer::SolutionWithheld,
    },
    storage::{Contest, Feat},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_puzzle_instead);
}

/// Leads to the puzzle whose solution someone has sent, so that the player can try it first.
fn show_puzzle_instead(withheld: On<SolutionWithheld>, mut commands: Commands) {
    commands.trigger(ShowStandings::of_puzzle(withheld.0));
    commands.notify("puzzle.hidden");
}

/// Returns what the player's best win of a puzzle has achieved, if they have won it.
pub(super) fn own_best(puzzle: DailyPuzzle, facts: &Facts) -> Option<Feat> {
    let best = facts.circle().own_best(Contest::Puzzle(puzzle.day()))?;
    Some(best.feat)
}

pub(super) fn medal(puzzle: DailyPuzzle, facts: &Facts) -> Option<Medal> {
    let mode = puzzle.mode();
    medal_held(&facts.records, mode.fingerprint(), &mode.medals()?)
}

/// Says how hard a puzzle is, which goes by the day of the week, and what its par is.
pub(super) fn difficulty(puzzle: DailyPuzzle) -> Phrase {
    let level = match puzzle.day().weekday() {
        Weekday::Mon | Weekday::Tue => "puzzle.easy",
        Weekday::Wed | Weekday::Thu | Weekday::Fri => "puzzle.medium",
        Weekday::Sat | Weekday::Sun => "puzzle.hard",
    };
    let par = phrase!("puzzle.par", par = puzzle.par());
    Phrase::list("score-notes", [level.into(), par])
}

/// Says how a win compares with the par, and whether it had hints.
pub(super) fn against_par(puzzle: DailyPuzzle, turns: u32, hints: u32) -> Phrase {
    let turns = wording::turns(turns);
    let result = phrase!("puzzle.against-par", turns, par = puzzle.par());
    let hints = match hints {
        0 => "puzzle.no-hints".into(),
        count => phrase!("mark-hints", count),
    };
    Phrase::list("score-notes", [result, hints])
}

fn streak(facts: &Facts) -> Phrase {
    let count = facts.calendar.puzzle_streak(&facts.records);
    phrase!("puzzle.streak", count)
}

pub(super) fn describe(puzzle: DailyPuzzle, facts: &Facts) -> Page {
    let mut play = Item::action("play", move |commands| {
        commands.run_system_cached_with(play, puzzle);
    });
    if let Some(best) = own_best(puzzle, facts) {
        let mut parts = vec![phrase!("best", result = wording::time_taken(best.into()))];
        parts.extend(best.aids.marks());
        play = play.value(Phrase::list("list-comma", parts));
    }

    let mut items = vec![play.hero("icons/play").medal(medal(puzzle, facts))];
    if let Some(share) = share_result(puzzle, facts) {
        items.push(share.button("icons/share"));
    }
    items.push(puzzle_calendar::link(puzzle.day()).button("icons/daily"));
    let contest = Contest::Puzzle(puzzle.day());
    items.extend(table_items(contest, puzzle.title(), facts));

    let day = Phrase::list("score-notes", [puzzle.day().into(), difficulty(puzzle)]);
    Page {
        items,
        portrait_share: 0.7,
        ..Page::whole("puzzle.heading")
    }
    .saying(vec![day, streak(facts)])
}

/// Starts a puzzle, or goes on with an attempt at it that was left unfinished.
fn play(In(puzzle): In<DailyPuzzle>, saved: ContinueSlot, mut commands: Commands) {
    let launch = Launch::new(puzzle.mode(), Session::new(PlayKind::Solo));
    match saved.find(&launch) {
        Some(slot) => commands.trigger(Continue(slot)),
        None => commands.trigger(launch),
    }
}

/// Makes the item that copies the best win as a few lines and a link. Neither shows a move.
fn share_result(puzzle: DailyPuzzle, facts: &Facts) -> Option<Item> {
    let best = facts.circle().own_best(Contest::Puzzle(puzzle.day()))?;
    let replay = facts.catalog.twists.decode_replay(best.replay?).ok()?;
    let preface = lines_of_text([
        phrase!("labelled", label = verbatim("Coil"), value = puzzle.title()),
        against_par(puzzle, best.feat.turns?, best.feat.aids.hints),
        streak(facts),
    ]);
    let share = facts.share_own_run(preface, replay.into());
    Some(share.id("share-result").label("share-result"))
}

/// Describes the result of a puzzle that was won, and counts.
pub(super) fn result(ended: &EndedRun, puzzle: DailyPuzzle) -> Page {
    let mut items = match share_result(puzzle, &ended.facts) {
        Some(share) => vec![share.hero("icons/share"), ended.again_item()],
        None => ended.retry_items(),
    };
    let among_friends = ended.among_friends();
    items.extend(ended.watch_item());
    items.extend(among_friends.items);
    items.push(puzzle_calendar::link(puzzle.day()).button("icons/daily"));
    items.push(main_menu_button());

    let hints = ended.session.aids().hints;
    let mut lines = vec![
        against_par(puzzle, ended.run.tick(), hints),
        streak(&ended.facts),
    ];
    lines.extend(among_friends.lines);
    Page {
        heading: "story-solved".into(),
        figure: None,
        lines,
        ..ended.page(items)
    }
}
