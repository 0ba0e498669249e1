//! Smooths a rollback in an online round.
//!
//! When another player's turn arrives late, their snake has been drawn going the wrong way. Its
//! head does not jump: it backs out of the predicted path, and then hurries along the true one.

use bevy::prelude::*;
use coil_rules::game::Body;

use super::ribbon::{Bead, Ends, Ribbon};

/// How many cells behind the head the two paths are compared. After a longer mistake the head
/// jumps.
const FURTHEST_FORK: usize = 8;
/// The speed at which a head backs out of a single wrong cell, in cells a second.
const BACKING_SPEED: f32 = 24.0;
/// The lowest speed at which a head catches up, in cells a second.
const LEAST_CATCHING_SPEED: f32 = 6.0;
/// The speed at which a head catches up, in cells a second for each cell of its lag.
const CATCHING_RATE: f32 = 16.0;

/// How far a snake's picture is from where the rules have the snake, because of a rollback.
#[derive(Component, Default)]
pub(super) struct Correction {
    /// Whether the ribbon keeps the predicted path in this frame, while the head backs along it.
    pub is_backing_out: bool,
    /// Where the tail and the head were last drawn.
    drawn: Ends,
    /// Where a head that has just backed out carries on from, in cells behind its true cell.
    resumes_behind: Option<f32>,
    /// How many cells the head is drawn behind where it belongs.
    lag: f32,
}

/// The last cell that the predicted path and the true one have in common.
struct Fork {
    /// The number of its bead in the predicted ribbon.
    number: u32,
    /// How many cells the predicted path goes on from it.
    wrong_cells: usize,
    /// How many cells the true path goes on from it.
    true_cells: usize,
}

impl Correction {
    /// Moves the head back along an outdated ribbon, and says whether it has further to go.
    pub fn back_out(
        &mut self,
        ribbon: &Ribbon,
        body: &Body,
        from_head: impl Iterator<Item = Bead>,
        time: &Time,
    ) -> bool {
        if !ribbon.is_outdated(body) {
            return false;
        }
        let Some(fork) = find_fork(ribbon, from_head) else {
            return false;
        };
        if fork.wrong_cells == 0 {
            return false;
        }

        let speed = BACKING_SPEED * (fork.wrong_cells as f32).sqrt();
        let backed_to = self.drawn.head - speed * time.delta_secs();
        if backed_to > fork.number as f32 {
            self.drawn.head = backed_to;
            return true;
        }

        let short_of_fork = (fork.number as f32 - self.drawn.head).max(0.0);
        self.resumes_behind = Some(fork.true_cells as f32 + short_of_fork);
        false
    }

    /// Returns the places at which to draw the tail and the head, given those where they belong.
    pub fn ends(&mut self, ribbon: &Ribbon, true_ends: Ends, time: &Time) -> Ends {
        if !self.is_backing_out {
            let lag = if let Some(behind) = self.resumes_behind.take() {
                true_ends.head - (ribbon.head_number() - behind)
            } else {
                let speed = (self.lag * CATCHING_RATE).max(LEAST_CATCHING_SPEED);
                self.lag - speed * time.delta_secs()
            };
            self.lag = lag.max(0.0);
            self.drawn = Ends {
                tail: true_ends.tail,
                head: true_ends.head - self.lag,
            };
        }

        // A short snake's whole body may have been predicted, and its head must not pass its tail.
        Ends {
            tail: self.drawn.tail.min(self.drawn.head),
            head: self.drawn.head,
        }
    }

    /// Whether the head has caught up with where it belongs.
    pub fn is_done(&self) -> bool {
        self.lag == 0.0 && self.resumes_behind.is_none()
    }
}

fn find_fork(predicted: &Ribbon, from_head: impl Iterator<Item = Bead>) -> Option<Fork> {
    let true_path: Vec<_> = from_head
        .take(FURTHEST_FORK)
        .map(|bead| bead.cell)
        .collect();
    let predicted_path: Vec<_> = predicted.cells_from_head().take(FURTHEST_FORK).collect();

    for (wrong_cells, &(number, cell)) in predicted_path.iter().enumerate() {
        let Some(true_cells) = true_path.iter().position(|&other| other == cell) else {
            continue;
        };
        // The paths may cross again after the fork, so they must also agree on every earlier cell.
        let mut earlier = predicted_path[wrong_cells..]
            .iter()
            .zip(&true_path[true_cells..]);
        if earlier.all(|((_, predicted), actual)| predicted == actual) {
            return Some(Fork {
                number,
                wrong_cells,
                true_cells,
            });
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::view::stride::Stride;
    use coil_rules::{game::Sim, grid::Direction, mode::Mode};

    #[derive(Default)]
    struct Picture {
        ribbon: Ribbon,
        correction: Correction,
        is_smoothed: bool,
    }

    impl Picture {
        /// Draws the next sixtieth of a second, and returns where the head is.
        fn draw(&mut self, sim: &mut Sim) -> Vec2 {
            let mut time = Time::<()>::default();
            time.advance_by(Duration::from_secs(1) / 60);
            let cells = sim.snapshot().snakes()[0].body().to_vec();
            let beads = cells.iter().copied().map(Bead::new);
            let mut bodies = sim.world_mut().query::<&Body>();
            let body = bodies.single(sim.world()).unwrap();
            let stride = Stride::of(body, None, sim.run());

            let correction = &mut self.correction;
            correction.is_backing_out =
                self.is_smoothed && correction.back_out(&self.ribbon, body, beads.clone(), &time);
            if !correction.is_backing_out {
                self.ribbon.follow(body, stride, beads);
            }
            let true_ends = self.ribbon.ends(stride, 1.0, false, sim.world().resource());
            let head = correction.ends(&self.ribbon, true_ends, &time).head;

            let behind = self.centre_of(head.floor() as u32);
            let ahead = self.centre_of(head.ceil() as u32);
            behind.lerp(ahead, head.fract())
        }

        fn centre_of(&self, bead: u32) -> Vec2 {
            let mut cells = self.ribbon.cells_from_head();
            let (_, cell) = cells.find(|&(number, _)| number == bead).unwrap();
            cell.centre()
        }
    }

    /// The furthest that the head moves in one frame, after a press has arrived two ticks late.
    fn longest_step(late_press: Direction, mut picture: Picture) -> f32 {
        let mut sim = Sim::new(Mode::parse("test", "snake.length = 5").unwrap(), 1);
        let before = sim.snapshot();
        sim.tick();
        sim.tick();
        let mut head = picture.draw(&mut sim);

        sim.restore(&before);
        sim.press(0, late_press);
        sim.tick();
        sim.tick();

        let mut longest: f32 = 0.0;
        for _ in 0..15 {
            let next = picture.draw(&mut sim);
            longest = longest.max(head.distance(next));
            head = next;
        }
        assert_eq!(head, sim.snapshot().snakes()[0].body()[0].centre());
        longest
    }

    fn smoothed() -> Picture {
        Picture {
            is_smoothed: true,
            ..default()
        }
    }

    #[test]
    fn a_late_turn_moves_the_head_in_small_steps_and_a_right_guess_not_at_all() {
        assert!(longest_step(Direction::Up, Picture::default()) > 2.8);
        assert!(longest_step(Direction::Up, smoothed()) < 0.6);
        assert_eq!(longest_step(Direction::Right, smoothed()), 0.0);
    }
}
