//! Smooths a rollback: the head backs out of the way that was guessed, and hurries along the true one.

use bevy::prelude::*;
use coil_rules::game::Body;

use super::ribbon::{Bead, Ribbon};

/// A longer wrong turn is not retraced.
const FURTHEST_FORK: usize = 8;
/// In cells a second.
const BACKING_SPEED: f32 = 24.0;
const LEAST_CATCHING_SPEED: f32 = 6.0;
/// The share of its lag that a head makes up in a second, compounded.
const CATCHING_RATE: f32 = 16.0;

#[derive(Default)]
pub(super) struct Correction {
    /// The numbers of the tail and the head, as they were last drawn.
    drawn: Vec2,
    /// Where the head carries on from, in cells behind the true head's cell.
    resumes_behind: Option<f32>,
    /// In cells, how far the head is drawn behind where it belongs.
    lag: f32,
}

impl Correction {
    /// Says whether the outdated ribbon has to stay for this frame, while the head backs along it.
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
        let truth = Vec::from_iter(from_head.take(FURTHEST_FORK).map(|bead| bead.cell));
        let guess = Vec::from_iter(ribbon.cells_from_head().take(FURTHEST_FORK));
        // The ways may cross again, so the last cell that they share is one that both came to alike.
        let fork = guess
            .iter()
            .enumerate()
            .find_map(|(place, &(number, cell))| {
                let behind = truth.iter().position(|&own| own == cell)?;
                let mut earlier = guess[place..].iter().zip(&truth[behind..]);
                earlier
                    .all(|(&(_, a), &b)| a == b)
                    .then_some((place, number as f32, behind as f32))
            });
        let Some((wrong_cells @ 1.., fork, behind)) = fork else {
            return false;
        };
        let speed = BACKING_SPEED * (wrong_cells as f32).sqrt();
        if self.drawn.y - speed * time.delta_secs() > fork {
            self.drawn.y -= speed * time.delta_secs();
            return true;
        }
        self.resumes_behind = Some(behind + (fork - self.drawn.y).max(0.0));
        false
    }

    /// The ends to draw, given those where the snake belongs.
    pub fn ends(&mut self, ribbon: &Ribbon, due: Vec2, backs_out: bool, time: &Time) -> Vec2 {
        if !backs_out {
            let caught = (self.lag * CATCHING_RATE).max(LEAST_CATCHING_SPEED) * time.delta_secs();
            self.lag = match self.resumes_behind.take() {
                Some(behind) => due.y - (ribbon.numbers().end as f32 - 1.0 - behind),
                None => self.lag - caught,
            }
            .max(0.0);
            self.drawn = due - Vec2::Y * self.lag;
        }
        // A short snake's whole body may have been a guess.
        self.drawn.with_x(self.drawn.x.min(self.drawn.y))
    }

    pub fn is_done(&self) -> bool {
        self.lag == 0.0 && self.resumes_behind.is_none()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use coil_rules::{game::Sim, grid::Direction, mode::Mode};

    #[derive(Default)]
    struct Picture(Ribbon, Correction);

    impl Picture {
        /// Where the head is drawn in the next sixtieth of a second.
        fn draw(&mut self, sim: &mut Sim, is_smoothed: bool) -> Vec2 {
            let (Self(ribbon, correction), mut time) = (self, Time::<()>::default());
            time.advance_by(Duration::from_secs(1) / 60);
            let cells = sim.snapshot().snakes()[0].body().to_vec();
            let beads = || cells.iter().map(|&cell| Bead::new(cell, false));
            let mut bodies = sim.world_mut().query::<&Body>();
            let body = bodies.single(sim.world()).unwrap();
            let backs_out = is_smoothed && correction.back_out(ribbon, body, beads(), &time);
            if !backs_out {
                ribbon.follow(body, beads());
            }
            let due = ribbon.ends(body, 1.0, false, sim.world().resource());
            let head = correction.ends(ribbon, due, backs_out, &time).y;
            let at = |wanted: f32| {
                ribbon
                    .cells_from_head()
                    .find(|&(number, _)| number == wanted as u32)
                    .unwrap()
                    .1
            };
            at(head.floor())
                .centre()
                .lerp(at(head.ceil()).centre(), head.fract())
        }
    }

    #[test]
    fn a_late_turn_moves_the_head_in_small_steps_and_a_right_guess_not_at_all() {
        let longest_step = |late: Direction, is_smoothed| {
            let mut sim = Sim::new(Mode::parse("test", "snake.length = 5").unwrap(), 1);
            let (mut picture, before) = (Picture::default(), sim.snapshot());
            (0..2).for_each(|_| sim.tick());
            let mut heads = vec![picture.draw(&mut sim, is_smoothed)];
            sim.restore(&before);
            sim.press(0, late);
            (0..2).for_each(|_| sim.tick());
            heads.extend((0..15).map(|_| picture.draw(&mut sim, is_smoothed)));
            assert_eq!(heads[15], sim.snapshot().snakes()[0].body()[0].centre());
            heads
                .windows(2)
                .map(|pair| pair[0].distance(pair[1]))
                .fold(0.0, f32::max)
        };
        assert!(longest_step(Direction::Up, false) > 2.8);
        assert!(longest_step(Direction::Up, true) < 0.6);
        assert_eq!(longest_step(Direction::Right, true), 0.0);
    }
}
