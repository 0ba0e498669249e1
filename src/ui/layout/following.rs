//! Decides whom the view follows, if it does not show the whole board.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{game::Head, mode::Mode};

use crate::{
    screen::{Menu, Phase, Showing},
    session::{OnlyBotsLeft, Session},
    view::{Following, Stage},
};

/// The size of a cell while a head is followed across a large board, in logical pixels.
const FOLLOWING_CELL: f32 = 18.0;
/// In a crowd, the shorter side of the view is this many cells long on any screen. So everyone sees
/// as far as a rival does, and a larger screen is no great help.
const CELLS_ACROSS_CROWD: f32 = 23.0;

/// All that decides whom to follow.
#[derive(SystemParam)]
pub(super) struct Followers<'w, 's> {
    showing: Showing<'w>,
    mode: Res<'w, Mode>,
    session: Res<'w, Session>,
    /// Whether every person is out of a run that bots still play.
    only_bots: Res<'w, OnlyBotsLeft>,
    heads: Query<'w, 's, &'static Head>,
}

impl Followers<'_, '_> {
    /// Chooses whom to follow, given the size of a cell at which the whole board fits, the room
    /// that the board could have, and the stage of the frame before.
    pub fn choose(&self, fitted_cell: f32, room: Vec2, before: &Stage) -> Option<Following> {
        let is_edited = self.showing.menu() == Some(Menu::Editor);
        if self.mode.wild_snakes() > 0 && !is_edited {
            return Some(Following {
                players: self.followed_in_crowd(before),
                cell: (room.min_element() / CELLS_ACROSS_CROWD).max(fitted_cell),
                keeps_middle: true,
            });
        }

        let is_readable = fitted_cell >= Stage::SMALLEST_CELL;
        let player = if is_readable || self.only_bots.0 {
            None
        } else if self.showing.menu().is_none() {
            self.only_local_player()
        } else if self.showing.is(Phase::Result) {
            // The crash stays in view beside the result.
            before.followed()
        } else {
            None
        };
        Some(Following {
            players: vec![player?],
            cell: FOLLOWING_CELL,
            keeps_middle: false,
        })
    }

    /// The player whom this window's only person steers. It is `None` if several people share the
    /// window, who then get the whole board.
    fn only_local_player(&self) -> Option<usize> {
        if !self.mode.has_snakes() {
            return None;
        }
        if self.mode.players() == 1 {
            return Some(0);
        }
        let mut people = (0..self.mode.players()).filter(|&player| self.session.is_local(player));
        let first = people.next();
        if people.next().is_some() { None } else { first }
    }

    /// The living people at this window. With none, it is one other player who lives, and with none
    /// of those either it is whoever was followed last.
    fn followed_in_crowd(&self, before: &Stage) -> Vec<usize> {
        let mut living = Vec::new();
        for head in &self.heads {
            if head.is_main() && head.is_alive() {
                living.push(head.player());
            }
        }
        living.sort_unstable();

        let is_here = |player: &usize| self.session.is_local(*player);
        if living.iter().any(is_here) {
            living.retain(is_here);
            return living;
        }
        let last = before
            .followed()
            .filter(|&player| !self.mode.is_wild(player));
        let is_last_alive = last.is_some_and(|player| living.contains(&player));
        match living.first() {
            Some(&first) if !is_last_alive => vec![first],
            _ => vec![last.unwrap_or(0)],
        }
    }
}
