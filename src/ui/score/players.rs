//! The cards that the score's bar shows when there are several players, one for each.

use bevy::prelude::*;
use coil_rules::{
    game::{Head, Run, Score},
    keyfile::clip,
    localization::{Locale, Phrase, phrase, verbatim},
    mode::{Mode, Theme},
    replay::PlayerName,
};

use super::bar::{Bar, is_narrow};
use crate::{
    screen::Showing,
    session::{Session, Settled, kinds::party::MOST_WINS},
    ui::{
        areas::WindowShape,
        localized::width_in_ems,
        widgets::{Parent, centred_row, column, label, square},
    },
};

/// The font size of a name, and the least to which a long one shrinks before it is cut.
const NAME_SIZE: f32 = 15.0;
const SMALLEST_NAME_SIZE: f32 = 9.0;
/// The width that the cards have for names all together, in UI units.
const ROOM_FOR_NAMES: f32 = 320.0;
const ROOM_FOR_NAMES_WHEN_CRAMPED: f32 = 250.0;
/// With more rounds than this, their dots shrink to fit beside a score.
const MOST_LARGE_DOTS: u32 = 4;
/// An upright window has room for the names of this many players.
const MOST_NAMES_WHEN_UPRIGHT: usize = 4;

/// What one player's card shows.
#[derive(PartialEq)]
pub(super) struct PlayerCard {
    name: Phrase,
    name_size: f32,
    /// Whether the name has a line to itself, as people's own names need.
    has_name_line: bool,
    score: u32,
    rounds_won: u32,
    /// How many rounds win the match. It is 0 outside a match.
    rounds_needed: u32,
    /// Whether the player is alive, or will come back.
    is_in_play: bool,
}

pub(super) fn describe_players(
    heads: Query<(&Head, &Score)>,
    run: Res<Run>,
    mode: Res<Mode>,
    session: Res<Session>,
    settled: Option<Res<Settled>>,
    showing: Showing,
    shape: Res<WindowShape>,
    locale: Res<Locale>,
    mut bar: ResMut<Bar>,
) {
    let mut snakes = Vec::new();
    if mode.players() > 1 {
        snakes.extend(heads.iter().filter(|(head, _)| head.is_main()));
        snakes.sort_by_cached_key(|(head, _)| head.player());
    }

    let is_typed = |name: &PlayerName| matches!(name, PlayerName::Person(_));
    // Where there is no room for names, a card's colour alone says whose it is.
    let is_crowded = shape.is_portrait && mode.players() > MOST_NAMES_WHEN_UPRIGHT;
    let has_names = !is_narrow(&shape, &showing) && !is_crowded;
    let has_name_line = has_names && session.names().iter().any(is_typed);
    let mut cards = Vec::new();
    for (head, score) in snakes {
        let player = head.player();
        let (name, name_size) = if has_names {
            fitted_name(session.name(player), mode.players(), &shape, &locale)
        } else {
            (Phrase::Empty, NAME_SIZE)
        };
        // Online, the latest ticks may yet be rolled back, so only what is settled is shown.
        let (score, is_alive) = match &settled {
            Some(settled) => (settled.score(player), settled.is_alive(player)),
            None => (score.0, head.is_alive()),
        };
        let will_respawn = mode.respawns_for().is_some() && !run.has_left(player);
        let (rounds_won, rounds_needed) = session.kind.wins(player).unwrap_or_default();
        cards.push(PlayerCard {
            name,
            name_size,
            has_name_line,
            score,
            rounds_won,
            rounds_needed,
            is_in_play: is_alive || will_respawn,
        });
    }
    if bar.players != cards {
        bar.players = cards;
    }
}

/// Returns a name and its font size for one of this many cards. A long name is first made smaller,
/// and then cut with an ellipsis.
fn fitted_name(
    name: PlayerName,
    cards: usize,
    shape: &WindowShape,
    locale: &Locale,
) -> (Phrase, f32) {
    let text = match name {
        PlayerName::Person(text) => text,
        PlayerName::Player(index) => {
            return (
                phrase!("player.short", number = u32::from(index) + 1),
                NAME_SIZE,
            );
        }
        PlayerName::Bot(_) => return (name.phrase(), NAME_SIZE),
    };
    let all_room = if shape.is_cramped {
        ROOM_FOR_NAMES_WHEN_CRAMPED
    } else {
        ROOM_FOR_NAMES
    };
    let room = all_room / cards as f32;

    let mut letters = text.chars().count();
    loop {
        let shown = verbatim(clip(&text, letters));
        let size = (room / width_in_ems(&shown, locale)).floor();
        if size >= SMALLEST_NAME_SIZE || letters <= 2 {
            return (shown, size.clamp(SMALLEST_NAME_SIZE, NAME_SIZE));
        }
        letters -= 1;
    }
}

impl PlayerCard {
    /// Spawns the card, underlined in the colour of the player's snake.
    pub fn draw(&self, bar: &mut Parent, colour: Color, theme: &Theme) {
        let node = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            height: px(44),
            overflow: Overflow::clip(),
            justify_content: JustifyContent::Center,
            border: UiRect::bottom(px(3)),
            border_radius: BorderRadius::all(px(9)),
            ..column(2.0)
        };
        bar.spawn((node, BackgroundColor(theme.card), BorderColor::all(colour)))
            .with_children(|card| self.draw_lines(card, theme));
    }

    fn draw_lines(&self, card: &mut Parent, theme: &Theme) {
        let (name_colour, score) = if self.is_in_play {
            (theme.text, self.score.into())
        } else {
            (theme.dim_text, verbatim('×'))
        };
        card.spawn(centred_row(4.0)).with_children(|line| {
            line.spawn(label(self.name.clone(), self.name_size, name_colour));
            if !self.has_name_line {
                line.spawn(label(score.clone(), 16.0, theme.dim_text));
            }
        });
        card.spawn(centred_row(4.0)).with_children(|line| {
            if self.has_name_line {
                line.spawn(label(score, 15.0, theme.dim_text));
            }
            self.draw_rounds(line, theme);
        });
    }

    /// Draws a dot for each round that the match needs, and fills those that the player has won.
    fn draw_rounds(&self, line: &mut Parent, theme: &Theme) {
        let is_crowded = self.has_name_line && self.rounds_needed > MOST_LARGE_DOTS;
        let size = if is_crowded { 5.0 } else { 8.0 };
        line.spawn(centred_row(size / 4.0)).with_children(|dots| {
            for round in 0..self.rounds_needed.min(MOST_WINS) {
                let fill = if round < self.rounds_won {
                    theme.accent
                } else {
                    Color::NONE
                };
                let dot = Node {
                    border: UiRect::all(px(size * 3.0 / 16.0)),
                    ..square(size, size / 2.0)
                };
                dots.spawn((dot, BackgroundColor(fill), BorderColor::all(theme.dim_text)));
            }
        });
    }
}
