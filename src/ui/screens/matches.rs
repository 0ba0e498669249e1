//! The matches that are kept, and the page of one: its players, its tally and its rounds.

use super::{ended_run::EndedRun, prelude::*};
use crate::{
    session::{
        events::Launch,
        kinds::{party::tally, viewer::OpenReplay},
    },
    storage::{KeptMatch, Matches, Stored},
};

/// A phone on its side has room for only the latest rounds on a result. The match's page has all.
const ROUNDS_IN_ONE_LINE: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Matches, describe_list)
        .add_menu(Menu::Match, describe_match);
}

/// The id of the match that its page shows.
#[derive(Resource, Clone)]
struct ShownMatch(u64);

/// Makes an item that opens a match, and shows its tally.
pub(super) fn link(label: impl Into<Phrase>, kept: &KeptMatch) -> Item {
    Item::link_with(label, Menu::Match, ShownMatch(kept.id))
        .value(tally_of(kept))
        .with_icon("icons/friends")
}

fn describe_list(matches: Res<Stored<Matches>>) -> Page {
    let mut items = Vec::new();
    for (index, kept) in matches.matches.iter().enumerate() {
        let names = kept.players.iter().map(|player| player.name.phrase());
        let item = link(kept.date, kept).note(Phrase::list("list-comma", names));
        items.push(item.id(format!("match-{}", index + 1)));
    }
    Page {
        lines: vec![phrase!("matches.about", most = Matches::MOST)],
        items,
        ..Page::list("matches", 0.72)
    }
}

fn describe_match(facts: Facts, shown: Res<ShownMatch>, matches: Res<Stored<Matches>>) -> Page {
    let Some(kept) = matches.find(shown.0) else {
        return Page::new("match.gone", 0.3);
    };
    Page {
        items: round_items(kept, None, &facts),
        ..page_of(kept)
    }
}

/// Describes the result of a match that has just been won. Its rounds follow these items.
pub(super) fn result(ended: &EndedRun, kept: &KeptMatch, items: Vec<Item>) -> Page {
    let mut page = page_of(kept).back(Navigate::Title);
    page.lines.push(ended.story_of_round());
    page.remembers_focus = false;
    page.is_shown_whole = true;
    page.portrait_share = 1.0;
    page.items = items;
    // Here each round is only its number, so that even a long match fits.
    let rounds = round_items(kept, ended.way_back(), &ended.facts);
    let left_out = if ended.shape.is_low() {
        rounds.len().saturating_sub(ROUNDS_IN_ONE_LINE)
    } else {
        0
    };
    for (round, number) in rounds.into_iter().zip(1_u32..).skip(left_out) {
        page.items.push(round.kind(ItemKind::Key(number.into())));
    }
    page
}

/// Describes a match's page, without its items.
fn page_of(kept: &KeptMatch) -> Page {
    let heading = match kept.name_of(kept.champion) {
        Some(champion) => phrase!("wins-match", player = champion.phrase()),
        None => "match.unfinished".into(),
    };
    let wins = kept
        .players
        .iter()
        .map(|player| (player.name.phrase(), player.wins));
    Page {
        figure: Some(tally_of(kept)),
        ..Page::list(heading, 0.72)
    }
    .saying(vec![standings(wins)])
}

/// Names each player with their wins, such as "Ann: 2 · Bob: 1".
pub(super) fn standings(players: impl Iterator<Item = (Phrase, u32)>) -> Phrase {
    let each = players.map(|(label, value)| phrase!("labelled", label, value));
    Phrase::list("score-notes", each)
}

fn tally_of(kept: &KeptMatch) -> Phrase {
    /// With more players than this, only the best of them are in the figure.
    const MOST_IN_TALLY: usize = 4;

    let mut wins: Vec<u32> = kept.players.iter().map(|player| player.wins).collect();
    if wins.len() > MOST_IN_TALLY {
        wins.sort_unstable();
        wins.reverse();
        wins.truncate(MOST_IN_TALLY);
    }
    tally(&wins)
}

/// Makes an item for each round, which names its winner, and offers to watch or share it.
fn round_items(kept: &KeptMatch, way_back: Option<Launch>, facts: &Facts) -> Vec<Item> {
    let mut items = Vec::new();
    for (number, round) in (1_u32..).zip(&kept.rounds) {
        let label = phrase!("match.round", number);
        let way_back = way_back.clone();
        let item = match &round.replay {
            Some(code) => facts.replay_item(label, code, move |commands, replay| {
                let mut open = OpenReplay::to_offer(replay);
                open.way_back.clone_from(&way_back);
                commands.trigger(open);
            }),
            None => Item::new(label).note("match.no-replay"),
        };
        let winner = match kept.name_of(round.winner) {
            Some(name) => name.phrase(),
            None => "a-draw".into(),
        };
        items.push(
            item.value(winner)
                .id(format!("round-{number}"))
                .group("match.rounds"),
        );
    }
    items
}
