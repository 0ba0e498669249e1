//! What a twist can do to a whole snake. Each method acts on all the snakes of one player.

use bevy_ecs::{prelude::*, system::SystemParam};

use crate::{
    game::{
        Board, Body, Died, Head, Segment, components::new_segment,
        special_rules::swapping_ends::swap_ends,
    },
    grid::Cell,
    mode::Mode,
};

/// A system parameter that turns snakes round, moves, kills and revives them, and tells the
/// [`Board`].
#[derive(SystemParam)]
pub struct Bodies<'w, 's> {
    snakes: Query<'w, 's, (Entity, &'static mut Head, &'static mut Body)>,
    segments: Query<'w, 's, (&'static mut Cell, &'static mut Segment)>,
    board: ResMut<'w, Board>,
    mode: Res<'w, Mode>,
    commands: Commands<'w, 's>,
}

impl Bodies<'_, '_> {
    /// Makes the tail the head, and returns its cell. The snake forgets its queued presses, and
    /// stands still for one tick so that its player can find it.
    pub fn swap_ends(&mut self, player: usize) -> Option<Cell> {
        let mut new_head = None;
        for (entity, mut head, mut body) in &mut self.snakes {
            if head.player != player || !head.is_alive() {
                continue;
            }
            let away = swap_ends(entity, &mut body, &mut self.segments, &self.board)
                .unwrap_or(head.facing.opposite());
            head.heading = away;
            head.facing = away;
            head.queue.clear();
            body.moved = false;
            body.vacated = None;

            // In a turn-based mode, the player has all the time that they need already.
            if !self.mode.play.turns {
                head.refuse_move();
            }
            if head.is_main()
                && let Ok((&cell, _)) = self.segments.get(entity)
            {
                new_head = Some(cell);
            }
        }
        new_head
    }

    /// Lifts the head of this snake, which has just moved, to another cell. The player's other
    /// snakes go to the [tied cell](Board::tied_cell).
    pub fn jump(&mut self, player: usize, snake: usize, to: Cell) {
        for (entity, head, _) in &self.snakes {
            if head.player != player {
                continue;
            }
            let Ok((mut cell, _)) = self.segments.get_mut(entity) else {
                continue;
            };
            self.board.remove_segment(*cell, head.snake);
            if head.snake == snake {
                *cell = to;
            } else {
                *cell = self.board.tied_cell(to);
            }
            self.board.add_segment(*cell, head.snake);
        }
    }

    /// Puts all the segments of a player's snake on one cell.
    pub fn coil(&mut self, player: usize, place: Cell) {
        for (entity, head, mut body) in &mut self.snakes {
            if head.player != player || !head.is_alive() {
                continue;
            }
            for segment in body.with_head(entity) {
                if let Ok((mut cell, _)) = self.segments.get_mut(segment) {
                    self.board.remove_segment(*cell, head.snake);
                    self.board.add_segment(place, head.snake);
                    *cell = place;
                }
            }
            body.revision = body.revision.wrapping_add(1);
        }
    }

    /// Reports a death, and takes the player's snakes off the board at once. If a twist only writes
    /// [`Died`], they stay in the others' way until the tick ends.
    pub fn kill_at_once(&mut self, death: Died) {
        for (entity, mut head, body) in &mut self.snakes {
            if head.player != death.player || !head.is_alive() {
                continue;
            }
            head.note_death(&death);
            for (&cell, _) in self.segments.iter_many(body.with_head(entity)) {
                self.board.remove_segment(cell, head.snake);
            }
        }
        self.commands.write_message(death);
    }

    /// Puts a dead player's snake back on the board, where it stands still for one tick.
    ///
    /// `cells` are two or more neighbouring cells, head first.
    pub fn revive(&mut self, player: usize, cells: &[Cell]) {
        for (entity, mut head, mut body) in &mut self.snakes {
            if head.player != player || head.is_alive() {
                continue;
            }
            let mut cells = cells.to_vec();
            if head.snake != player {
                for cell in &mut cells {
                    *cell = self.board.tied_cell(*cell);
                }
            }

            let facing = self.board.direction(cells[1], cells[0]);
            *head = Head {
                is_wild: head.is_wild,
                ..Head::new(player, head.snake, facing.unwrap_or(head.facing))
            };
            head.refuse_move();
            self.commands
                .entity(entity)
                .insert((cells[0], Segment::default()));

            for old_segment in body.iter() {
                self.commands.entity(old_segment).despawn();
            }
            *body = body.emptied();
            body.revision = body.revision.wrapping_add(1);
            for &cell in &cells[1..] {
                body.push_tail(self.commands.spawn(new_segment(cell)).id());
            }
            for &cell in &cells {
                self.board.add_segment(cell, head.snake);
            }
        }
    }
}
