//! What a twist can do to a whole snake. It does the same to all snakes of that player.

use bevy_ecs::{prelude::*, system::SystemParam};

use crate::{
    game::{Board, Body, Head, Segment, snake::segment, steering::swap_ends},
    grid::Cell,
    mode::Mode,
};

/// Turns round, moves and revives snakes, and keeps the [`Board`] up to date.
#[derive(SystemParam)]
pub struct Bodies<'w, 's> {
    heads: Query<'w, 's, (Entity, &'static mut Head, &'static mut Body)>,
    segments: Query<'w, 's, (&'static mut Cell, &'static mut Segment)>,
    board: ResMut<'w, Board>,
    mode: Res<'w, Mode>,
    commands: Commands<'w, 's>,
}

impl Bodies<'_, '_> {
    /// Makes the tail the head, which waits for a tick and has no presses queued. Gives its cell.
    pub fn swap_ends(&mut self, player: usize) -> Option<Cell> {
        let mut front = None;
        for (entity, mut head, mut body) in &mut self.heads {
            if head.player == player && head.is_alive() {
                let away = swap_ends(entity, &mut body, &mut self.segments, &self.board);
                let away = away.unwrap_or(head.facing.opposite());
                (head.heading, head.facing, head.queue) = (away, away, [None; 2]);
                (body.moved, body.left) = (false, None);
                // Someone who takes turns needs no time to find it.
                if !self.mode.play.turns {
                    head.refuse_move();
                }
                if head.is_main() {
                    front = self.segments.get(entity).ok().map(|(&cell, _)| cell);
                }
            }
        }
        front
    }

    /// Lifts the head of this snake, which has just moved, to another cell.
    pub fn jump(&mut self, player: usize, snake: usize, to: Cell) {
        for (entity, head, _) in self
            .heads
            .iter()
            .filter(|(_, head, _)| head.player == player)
        {
            if let Ok((mut cell, _)) = self.segments.get_mut(entity) {
                self.board.remove_segment(*cell, head.snake);
                *cell = if head.snake == snake {
                    to
                } else {
                    self.board.tied_cell(to)
                };
                self.board.add_segment(*cell, head.snake);
            }
        }
    }

    /// Puts a dead player's snake back on the board, on these neighbouring cells, head first. It
    /// waits for a tick.
    pub fn revive(&mut self, player: usize, cells: &[Cell]) {
        for (entity, mut head, mut body) in &mut self.heads {
            if head.player != player || head.is_alive() {
                continue;
            }
            let place = |&cell| {
                if head.is_main() {
                    cell
                } else {
                    self.board.tied_cell(cell)
                }
            };
            let cells = Vec::from_iter(cells.iter().map(place));
            let facing = self
                .board
                .direction(cells[1], cells[0])
                .unwrap_or(head.facing);
            *head = Head::new(player, head.snake, facing);
            head.refuse_move();
            body.iter()
                .for_each(|old| self.commands.entity(old).despawn());
            *body = Body::after(Some(&body), false, None);
            body.revision = body.revision.wrapping_add(1);
            self.commands
                .entity(entity)
                .insert((cells[0], Segment::default()));
            for &cell in &cells[1..] {
                body.push_tail(self.commands.spawn(segment(cell, false)).id());
            }
            cells
                .iter()
                .for_each(|&cell| self.board.add_segment(cell, head.snake));
        }
    }
}
